"""`pbem page`."""

from pathlib import Path
from typing import Annotated

import typer

from pbem.cli.output import nearby, say
from pbem.page.site.build import build, write_site


def page(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write the page on which friends with only a phone play."""
    write_site(build(), folder)
    say(f"The page is in {nearby(folder)}. Put those files on any static host.")
