"""Telling a person's own words from the mail that they quote, above or below."""

import re
from collections.abc import Collection

from pbem.mail.composing.text_body import REPLY_HERE
from pbem.mail.reading.tags import REPLY_CODE, ReplyCode, read_code

_MAX_READ = 256 * 1024
_QUOTED = re.compile(r"\s*(>(?!From )|\|)")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufffc]")
# Outlook and others put no mark before the lines that they quote, only a heading over them.
_LABEL = r"[^\n:：]{1,20}+[:：]"
# In any language: a few labelled lines, from the sender's address to the game's subject.
_HEADING = (
    rf"^{_LABEL}(?=[^\n]{{0,200}}@)[^\n]*+\n(?:{_LABEL}[^\n]*+\n){{0,3}}?"
    rf"{_LABEL}[^\n]{{0,200}}\[pbem"
)
_UNMARKED_QUOTE = re.compile(
    r"[-–—]{2} ?(original|forwarded|ursprüngliche|weitergeleitete) "
    r"|^_{10}|^\*?(from|von|de|van|da|från|fra) ?:\*? [^\n]{0,200}@"
    r"|^\*?from:[^\n]{0,200}\n\*?(sent|date|to):"
    + f"|{_HEADING}|"
    + r"\s+".join(REPLY_HERE.split()[:5]),
    re.IGNORECASE | re.MULTILINE,
)
_ATTRIBUTION = re.compile(r"\bOn (?=[^\n]{0,60}[0-9])[^\n]{0,200}?(\n[^\n]{0,100}?)?\bwrote:")
# In any language it ends in a colon, and has an address, or a date and a time; then it may wrap.
_DATED = r"(?=[^\n]{0,200}\d(?::\d\d|h))(?=[^\n]{0,200}(?:20\d\d|\d[./-]\d+[./-]\d))"
_ANY_ATTRIBUTION = re.compile(
    rf"^(?:{_DATED}[^\n]{{0,200}}+(?:(?<![:：])\n[^\n]{{1,100}}+)?"
    r"|(?=[^\n]{0,200}\w@\w)[^\n]{0,200}+)(?<=[:：])$",
    re.MULTILINE,
)
# A line of dashes, or what a phone or a mail program signs with.
_SIGNATURE = re.compile(
    r"(--|[–—])\s*|(sent (from|with|via|using)|get outlook|yahoo mail|von meine[mr]|gesendet"
    r"|envoyé|enviado|inviato|verstuurd|verzonden|skickat|sendt|wysłane)\b(?!.*play).{0,80}",
    re.IGNORECASE,
)


def own_lines(text: str, codes: Collection[ReplyCode]) -> list[str]:
    """Stripped lines, with an empty one wherever something was left out.

    `codes` are the genuine ones. A mail to a guest ends with one, so an unmarked quote does too.
    """
    lines = _INVISIBLE.sub("", text[:_MAX_READ]).split("\n")
    text = "\n".join("" if _QUOTED.match(line) else line.strip() for line in lines)
    pieces = [text]
    if quote := _UNMARKED_QUOTE.search(text):
        genuine = (each for each in REPLY_CODE.finditer(text) if read_code(each) in codes)
        end = max((each.end() for each in genuine), default=0)
        pieces = [text[: quote.start()].rstrip("-–— "), text[end:] if end > quote.start() else ""]
    own: list[str] = []
    for piece in pieces:
        words = _ANY_ATTRIBUTION.sub("", _ATTRIBUTION.sub("\n", REPLY_CODE.sub("", piece)))
        for line in words.split("\n"):
            own.append("--" if _SIGNATURE.fullmatch(line) else line.strip())
        own.append("")
    return own
