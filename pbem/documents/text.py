"""Text as people's machines save it, and what the text in a document may hold."""

import codecs
import unicodedata

from pbem.engine.model import FORBIDDEN
from pbem.errors import PbemError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, source: str) -> str:
    """The text of a file, whatever its BOM and line ends, with no white space ending a line."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise PbemError(
            "bad-encoding",
            f"{source}, line {line}: this is not {encoding.upper()} text.",
            "Save it as plain text, in UTF-8.",
        ) from None
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\ufeff", "").replace("\xa0", " ").removesuffix("\x1a")
    return "\n".join([line.rstrip(" \t") for line in text.split("\n")])


def _encoding(data: bytes) -> str:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    if data[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if data[0:4:2] == b"\0\0" else "utf-8"


def one_line(text: str) -> str:
    """What someone typed, fit for a document: composed, on one line, with no control codes."""
    return unicodedata.normalize("NFC", " ".join(FORBIDDEN.sub(" ", text).split()))
