import pytest

from pbem.page.site import publish as publishing
from pbem.page.site.publish import last_published, pages_address
from pbem.storage.home import find_home
from tests.support.clones import git, write_script
from tests.support.club import pbem
from tests.support.programs import needs

pytestmark = pytest.mark.usefixtures("builds")


@pytest.fixture
def remote(tmp_path, monkeypatch):
    needs("git")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    git(tmp_path, "init", "--quiet", "--bare", "--initial-branch=main", "remote.git")
    return tmp_path / "remote.git"


def push(remote, branch, files):
    """Someone else adds those files to that branch."""
    clone = remote.with_name(f"clone-{len(list(remote.parent.iterdir()))}")
    git(remote.parent, "clone", "--quiet", remote, clone)
    git(clone, "switch", "--quiet", *(() if branch in heads(remote) else ("--orphan",)), branch)
    for name, text in files.items():
        (clone / name).parent.mkdir(exist_ok=True)
        (clone / name).write_text(text)
    git(clone, "add", ".")
    git(clone, "commit", "--quiet", "-m", "Add files")
    git(clone, "push", "--quiet", "origin", branch)


def heads(remote):
    lines = git(remote, "for-each-ref", "--format=%(refname:short) %(objectname)").splitlines()
    return dict(map(str.split, lines))


def names(remote, branch="gh-pages"):
    return set(git(remote, "ls-tree", "-r", "--name-only", branch).splitlines())


def publish(url, *options):
    return pbem("page", "--publish", url, "--json", *options).json


def test_a_new_build_replaces_the_page_and_nothing_else(remote, builds):
    push(remote, "main", {"index.html": "mine"})
    main = heads(remote)["main"]
    first = publish(remote)
    assert (first["branch"], first["changed"], first["url"]) == ("gh-pages", True, None)
    assert names(remote) == set(builds())
    assert publish(remote) == first | {"changed": False}

    push(remote, "gh-pages", {"notes/rules.md": "ours", "app-mine.js": "mine"})
    before, site = heads(remote)["gh-pages"], builds("1")
    second = publish(remote)
    assert heads(remote) == {"main": main, "gh-pages": second["commit"]}
    assert git(remote, "rev-parse", "gh-pages^") == before
    assert names(remote) == {*site, "notes/rules.md", "app-mine.js"}
    assert last_published(find_home()).commit == second["commit"]
    git(remote, "fsck", "--strict")


def test_git_changes_no_line_end(remote, builds):
    git(remote, "config", "--global", "core.autocrlf", "true")
    publish(remote)
    for name, data in builds().items():
        assert int(git(remote, "cat-file", "-s", f"gh-pages:{name}")) == len(data)


@pytest.mark.parametrize("name", ["index.html", "index.md", "sw.js", "turns/000000.yaml"])
def test_a_branch_with_another_site_or_a_game_is_left_alone(remote, name):
    push(remote, "gh-pages", {name: "mine"})
    before = heads(remote)
    assert publish(remote)["error"]["code"] == "exists"
    assert heads(remote) == before
    assert publish(remote, "--branch", "other")["branch"] == "other"


def test_it_prints_the_address_for_new_and_never_the_password(remote):
    url = "https://ada:hunter2@github.com/Ada/Cards.git"
    git(remote, "config", "--global", f"url.{remote}.insteadOf", url)
    said = pbem("page", "--publish", url).out
    assert "  --page https://ada.github.io/Cards/\n" in said and "Settings" in said
    assert "hunter2" not in said + (find_home().path / "page.json").read_text()
    push(remote, "gh-pages", {"CNAME": "Cards.example\n"})
    assert publish(url)["url"] == "https://cards.example/"


def test_a_repository_of_sha_256(tmp_path):
    git(tmp_path, "init", "--quiet", "--object-format=sha256", "long")
    git(tmp_path / "long", "commit", "--quiet", "--allow-empty", "-m", "Begin")
    assert len(publish(tmp_path / "long")["commit"]) == 64


def test_a_push_made_meanwhile_is_not_lost(remote, builds, monkeypatch):
    publish(remote)

    def slow_build(progress):
        push(remote, "gh-pages", {"new.txt": "theirs"})
        return builds("1")

    monkeypatch.setattr(publishing, "build", slow_build)
    assert publish(remote)["error"]["code"] == "git-rejected"
    assert publish(remote)["changed"] and "new.txt" in names(remote)


def test_failures_name_the_cause_and_never_sync(remote):
    write_script(remote / "hooks/pre-receive", "echo closed for the holidays >&2; exit 1")
    for arguments, code, words in [
        ([remote], "git-rejected", "closed for the holidays"),
        ([remote.with_name("missing.git")], "git-unreachable", "must exist"),
        ([remote, "--branch", "a:main"], "usage", "not the name of a branch"),
        (["--upload-pack=x"], "usage", "not a git URL"),
        ([""], "usage", "not a git URL"),
    ]:
        error = publish(*arguments)["error"]
        said = error["message"] + error["hint"]
        assert error["code"] == code and words in said and "sync" not in said
    assert heads(remote) == {} and last_published(find_home()) is None


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("git@github.com:Ada/cards.git", "https://ada.github.io/cards/"),
        ("https://github.com/ada/my.cards/", "https://ada.github.io/my.cards/"),
        ("ssh://git@ssh.github.com:443/ada/Ada.github.io.git", "https://ada.github.io/"),
        ("git@github.com:42/cards", "https://42.github.io/cards/"),
        ("https://codeberg.org/ada/cards.git", "https://ada.codeberg.page/cards/"),
        ("git@codeberg.org:ada/pages.git", "https://ada.codeberg.page/"),
        ("https://github.com.example/ada/cards", None),
        ("https://git.example/github.com/ada/cards", None),
        ("/srv/cards.git", None),
    ],
)
def test_the_address_follows_from_the_repository(url, address):
    assert pages_address(url) == address
