"""pbem's messages are written for a terminal, which a player on the page does not have."""

import re


def without_commands(text: str) -> str:
    """Less any sentence that tells the reader to run a command."""
    return re.sub(r"\s*Run `pbem [^`]*`[^.]*\.", "", text)
