"""Telling a person's own words from the mail that they quote, above or below."""

import re
from collections.abc import Collection

from pbem.mail.composing.text_body import REPLY_HERE
from pbem.mail.guests.phrases import GLUED_SIGNATURE, INVISIBLE
from pbem.mail.reading.tags import REPLY_CODE, ReplyCode, read_code

SMALL_PRINT = "--"
"""The line above a signature. It also stands for the end of the quote, where footers follow."""

_MAX_READ = 256 * 1024
_QUOTED = re.compile(r">(?!From )|\|")
_AT_THE_ENDS = re.compile(rf"^[\s{INVISIBLE}]++|\ufffc")
_CODE_WITH_MARK = re.compile(rf"(?:{REPLY_CODE.pattern})(?:-ok[0-9a-f]{{8}})?", REPLY_CODE.flags)
_REPLY_HERE = re.compile(r"\s+".join(REPLY_HERE.split()[:5]), re.IGNORECASE)
# Outlook and others put no mark before the lines that they quote, only a heading over them.
_LABEL = r"[^\n:：]{1,20}+[:：]"
# In any language: a few labelled lines, with the sender's address and then the game's subject.
_HEADING = (
    rf"^(?:{_LABEL}(?=[^\n]{{0,60}}\d[:.h]\d\d)[^\n]*+\n)?"
    rf"{_LABEL}(?=[^\n]{{0,200}}@)[^\n]*+\n(?:{_LABEL}[^\n]*+\n){{0,3}}?"
    rf"{_LABEL}[^\n]{{0,200}}\[pbem"
)
_UNMARKED_QUOTE = re.compile(
    r"[-–—]{2} ?(original|forwarded|ursprüngliche|weitergeleitete) "
    r"|^_{10}|^\*?(from|von|de|van|da|från|fra) ?:\*? [^\n]{0,200}@"
    r"|^\*?from:[^\n]{0,200}\n\*?(sent|date|to):" + f"|{_HEADING}|{_REPLY_HERE.pattern}",
    re.IGNORECASE | re.MULTILINE,
)
_WHOLE_HEADING = re.compile(rf"[^\n]*+\n+(?:{_LABEL}[^\n]*+\n)*+")
_ATTRIBUTION = re.compile(r"\bOn (?=[^\n]{0,60}[0-9])[^\n]{0,200}?(\n[^\n]{0,100}?)?\bwrote:")
# In any language it ends in a colon, and has an address, or a date and a time; then it may wrap.
_DATED = r"(?=[^\n]{0,200}\d(?::\d\d|h))(?=[^\n]{0,200}(?:20\d\d|\d[./-]\d+[./-]\d))"
_ANY_ATTRIBUTION = re.compile(
    rf"^(?:{_DATED}[^\n]{{0,200}}+(?:(?<![:：])\n[^\n]{{1,100}}+)?"
    r"|(?=[^\n]{0,200}\w@\w)[^\n]{0,200}+)(?<=[:：])$",
    re.MULTILINE,
)


def own_lines(text: str, codes: Collection[ReplyCode], name: str) -> list[str]:
    """Stripped lines, with an empty one wherever something was left out.

    `codes` are the genuine ones: a mail to a guest ends with one, so an unmarked quote does too.
    `name` is the guest's, with which such a mail begins.
    """
    lines = [_AT_THE_ENDS.sub("", line).strip() for line in text[:_MAX_READ].split("\n")]
    last_quoted = max((n for n, line in enumerate(lines) if _QUOTED.match(line)), default=None)
    lines = ["" if _QUOTED.match(line) else line.removeprefix(">") for line in lines]
    if last_quoted is not None:
        lines[last_quoted] = f"\n{SMALL_PRINT}"
    words = f"\n\n{SMALL_PRINT}\n".join(_around_unmarked_quote("\n".join(lines), codes, name))
    words = _ATTRIBUTION.sub("\n", _CODE_WITH_MARK.sub("", words))
    words = GLUED_SIGNATURE.sub("\n", _ANY_ATTRIBUTION.sub("", words))
    own = [line.strip() for line in re.sub("\n{3,}", "\n\n", words).strip().split("\n")]
    return [SMALL_PRINT if line in ("–", "—") else line for line in own]


def _around_unmarked_quote(text: str, codes: Collection[ReplyCode], name: str) -> list[str]:
    quote = _UNMARKED_QUOTE.search(text)
    if quote is None:
        return [text]
    above = text[: quote.start()].rstrip("-–— ")
    if _REPLY_HERE.fullmatch(quote[0]):
        headline = rf"^(?:A reminder: )?\W?{re.escape(name)}\W?, [^\n]*+(?:\n[^\n]*+){{0,6}}\Z"
        above = re.sub(headline, "", above, flags=re.MULTILINE)
        # Labelled lines just above it are most likely a heading of a kind that is not known.
        above = re.sub(rf"\n(?=(?:{_LABEL}[^\n]*+\n){{1,5}}\n*\Z)", f"\n{SMALL_PRINT}\n", above)
    genuine = (each for each in _CODE_WITH_MARK.finditer(text) if read_code(each) in codes)
    end = max((each.end() for each in genuine), default=0)
    if end > quote.start():
        return [above, text[end:]]
    heading = _WHOLE_HEADING.match(text, quote.start())
    if heading and not above.strip() and not _REPLY_HERE.search(text):
        # The quote was deleted but for its heading, and the reply written in its place.
        return [text[heading.end() :]]
    return [above]
