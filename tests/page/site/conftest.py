import pytest

from pbem.page.site.files import INDEX


def small_site(version="0" * 16):
    """It has the names of a build, and none of its weight."""
    return {
        INDEX: f'<meta name="generator" content="pbem"><script src="app-{version}.js">'.encode(),
        f"app-{version}.js": f"// {version}\r\n".encode(),
        "sw.js": f"// keeps {version}".encode(),
        ".nojekyll": b"",
    }


@pytest.fixture
def builds(monkeypatch):
    """Call it to say which version every command then builds. It returns that site."""

    def choose(version="0"):
        site = small_site(version * 16)
        for module in ("cli.page", "page.site.check", "page.site.publish"):
            monkeypatch.setattr(f"pbem.{module}.build", lambda progress: site)
        return site

    choose()
    return choose
