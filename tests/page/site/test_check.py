import socket
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.club import pbem

pytestmark = pytest.mark.usefixtures("builds")
SCRIPT = f"app-{'0' * 16}.js"


@contextmanager
def static_host(folder, handler=SimpleHTTPRequestHandler):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def served(tmp_path, builds):
    pbem("page", tmp_path / "cards")
    with static_host(tmp_path) as host:
        yield tmp_path / "cards", f"{host}/cards/"


def check(url):
    return pbem("page", "--check", url, "--json")


def test_a_true_copy_passes_however_its_address_is_typed(served):
    folder, url = served
    (folder / ".nojekyll").unlink()
    for typed in (url, url[:-1], f" {url}index.html\n", f"{url}#2.6.secretz"):
        ran = pbem("page", "--check", typed)
        assert ran.status == 0 and "All 3 files" in ran.out and "secret" not in ran.out + ran.err


@pytest.mark.parametrize("name", ["index.html", "sw.js", SCRIPT])
@pytest.mark.parametrize("change", [lambda data: data + b" ", lambda data: data[:-1] + b"?"])
def test_one_byte_in_any_file_is_found(served, name, change):
    folder, url = served
    (folder / name).write_bytes(change((folder / name).read_bytes()))
    ran = check(url)
    assert (ran.status, ran.json["ok"], ran.json["different"]) == (1, False, [name])


def test_another_version_is_not_the_same(served, builds):
    builds("1")
    ran = pbem("page", "--check", served[1])
    assert ran.status == 1
    assert f"Different: index.html, sw.js\nMissing: app-{'1' * 16}.js\n" in ran.out


def test_a_broken_download_is_not_called_a_difference(served):
    class Breaking(SimpleHTTPRequestHandler):
        def copyfile(self, source, output):
            output.write(source.read(5 if self.path.endswith(".js") else -1))

    with static_host(served[0], Breaking) as host:
        assert check(host).json["error"]["code"] == "page-unreachable"


def test_a_wrong_address_is_told_plainly(served):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for url, code in [
            (f"{served[1]}nothing/", "no-page"),
            (f"{served[1]}../", "no-page"),
            (f"http://127.0.0.1:{deaf.getsockname()[1]}/", "page-unreachable"),
            ("http://127.0.0.1:port/", "page-unreachable"),
            ("http://[/", "page-unreachable"),
            (served[0].as_uri(), "bad-page"),
            ("cards.example", "bad-page"),
        ]:
            assert check(url).json["error"]["code"] == code, url
