"""`pbem page`."""

import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from pbem.cli.options import AsJson
from pbem.cli.output import nearby, print_json, say, say_verbatim
from pbem.cli.progress import progress_bar
from pbem.errors import UsageError
from pbem.page.site.build import build
from pbem.page.site.check import check
from pbem.page.site.files import Site, write_site
from pbem.page.site.publish import Published, publish
from pbem.page.site.server import address_of, page_server
from pbem.storage.files import expand_user
from pbem.storage.machine import Machine, this_machine

# A browser keeps keys and games by address, so the port is the same each time.
_USUAL_PORT = 8052


def page(
    folder: Annotated[
        Path | None, typer.Argument(metavar="DIR", help="Write the page's files there.")
    ] = None,
    serve: Annotated[
        bool, typer.Option("--serve", help="Serve it to this machine alone, and open it.")
    ] = False,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help=f"For --serve. Default: {_USUAL_PORT}."),
    ] = None,
    git_url: Annotated[
        str | None,
        typer.Option("--publish", metavar="GIT-URL", help="Push it to that repository's Pages."),
    ] = None,
    branch: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="For --publish. Default: gh-pages; on Codeberg, pages."),
    ] = None,
    url: Annotated[
        str | None,
        typer.Option("--check", metavar="URL", help="Compare the page there with my own build."),
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Build the page on which friends with only a phone play."""
    if sum(each is not None for each in (folder, serve or None, git_url, url)) != 1:
        hint = "Give one of DIR, --serve, --publish GIT-URL and --check URL."
        raise UsageError("Say what to do with the page.", hint)
    if port is not None and not serve:
        raise UsageError("--port goes with --serve.")
    if branch is not None and git_url is None:
        raise UsageError("--branch goes with --publish.")
    machine = this_machine(progress=progress_bar)
    if url is not None:
        return _check(machine, url, as_json)
    if git_url is not None:
        _report_published(publish(machine, git_url, branch=branch), as_json)
    elif folder is not None:
        _write(build(machine.progress), expand_user(folder).absolute(), as_json)
    else:
        _serve(build(machine.progress), _USUAL_PORT if port is None else port, as_json)
    return 0


def _report_published(published: Published, as_json: bool) -> None:
    if as_json:
        print_json(published)
        return
    where = f"the branch {published.branch} of {published.repository}"
    say(f"Pushed the page to {where}." if published.changed else f"The page in {where} is current.")
    say(published.next_step)
    say("To have a game's mails link to it, add this to `pbem new`:")
    say_verbatim(f"  --page {published.url or 'THE-ADDRESS-OF-THAT-SITE'}")


def _write(site: Site, folder: Path, as_json: bool) -> None:
    write_site(site, folder)
    if as_json:
        print_json({"folder": folder, "files": sorted(site)})
    else:
        say_verbatim(f"The page is in {nearby(folder)}")
        say("Put those files on any https host, and give their address to `pbem new --page`.")


def _serve(site: Site, port: int, as_json: bool) -> None:
    with page_server(site, port) as server, suppress(KeyboardInterrupt):
        address = address_of(server)
        if as_json:
            print_json({"url": address})
        else:
            say(f"The page is at {address}, for this machine alone. Ctrl-C stops it.")
            # A browser that runs in the terminal does not return until it is closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        sys.stdout.flush()
        server.serve_forever()


def _check(machine: Machine, url: str, as_json: bool) -> int:
    checked = check(machine, url)
    if as_json:
        print_json(checked)
    elif checked.ok:
        say(f"All {len(checked.same)} files at {checked.url} are the same as in my own build.")
    else:
        say(f"The page at {checked.url} is NOT the same as my own build.")
        for what, names in (("Different", checked.different), ("Missing", checked.missing)):
            if names:
                say(f"{what}: {', '.join(names)}")
        say(
            "Another version of pbem builds another page: ask the host which they published, and"
            " check with that. Until it matches, trust the page only as far as you trust its host."
        )
    return 0 if checked.ok else 1
