"""The engine of Safari, as Debian builds it for GTK, driven by WebDriver on a virtual screen."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from tests.support.browser import PATIENCE
from tests.support.programs import needs


@contextmanager
def webkit(home):
    driver, screen = needs("WebKitWebDriver", "webkit2gtk-driver"), needs("xvfb-run", "xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # With no graphics card, the page's animations would take most of the processor.
    (home / ".config/gtk-3.0").mkdir(parents=True)
    (home / ".config/gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    variables = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home)}
    command = [screen, "--auto-servernum", driver, f"--port={port}"]
    with subprocess.Popen(command, env=variables, start_new_session=True) as process:
        try:
            yield WebKit(f"http://127.0.0.1:{port}/session")
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class WebKit:
    def __init__(self, url):
        self.url = url
        self.url += f"/{self._new_session()}"
        self.call("/timeouts", implicit=PATIENCE)

    def _new_session(self):
        """The driver takes a moment to listen."""
        for _ in range(PATIENCE // 100):
            with suppress(URLError):
                return self.call("", capabilities={})["sessionId"]
            time.sleep(0.1)
        raise AssertionError("WebKitWebDriver did not start")

    def call(self, path, **values):
        try:
            with urlopen(Request(self.url + path, json.dumps(values).encode())) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise AssertionError(f"{path} {values}: {error.read().decode()}") from None

    def script(self, source):
        return self.call("/execute/sync", script=source, args=[])

    def find(self, xpath):
        """Waits for it."""
        return next(iter(self.call("/element", using="xpath", value=xpath).values()))

    def tap(self, xpath):
        self.call(f"/element/{self.find(xpath)}/click")
