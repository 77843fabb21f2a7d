"""Text as people's machines save it, and what the text in a document may hold."""

import codecs
import json
import unicodedata

from pbem.engine.model import FORBIDDEN
from pbem.errors import PbemError

_AS_WINDOWS = "pbem-windows-1252"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS, _as_windows)


def to_text(data: bytes, charset: str = "utf-8", *, strict: bool = False) -> str:
    """Bytes as text: in the UTF that their BOM or zero bytes show, or else in `charset`.

    Unless `strict`, a byte that does not fit is read as Windows-1252, and spoils no other.
    """
    shown = json.detect_encoding(data)
    return data.decode(charset if shown == "utf-8" else shown, "strict" if strict else _AS_WINDOWS)


def tidied(text: str) -> str:
    """With plain line ends and spaces, and no white space ending a line."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\ufeff", "").replace("\xa0", " ").removesuffix("\x1a")
    return "\n".join([line.rstrip(" \t") for line in text.split("\n")])


def decode(data: bytes, source: str) -> str:
    """The tidied text of a file in which no character may be guessed, such as a key or a turn."""
    try:
        return tidied(to_text(data, strict=True))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise PbemError(
            "bad-encoding",
            f"{source}, line {line}: this is not {error.encoding.upper()} text.",
            "Save it as plain text, in UTF-8.",
        ) from None


def one_line(text: str) -> str:
    """What someone typed, fit for a document: composed, on one line, with no control codes."""
    return unicodedata.normalize("NFC", " ".join(FORBIDDEN.sub(" ", text).split()))
