"""The English that people put round a move. Each pattern is matched against one line."""

import re


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_SUIT = "(?:club|diamond|heart|spade|star)s?"
_RANK = "(?:10|[2-9]|[ajqk]|ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)"
# In prose, a card is only what no ordinary word looks like: not "as", "ah" or "ad".
CARD = _pattern(
    rf"\b(?:(?:10|[2-9jqk])[cdhsx]|(?-i:[AT][CDHSX])|[cdhs](?:10|[2-9])|{_RANK} (?:of )?{_SUIT}"
    r"|joker|jk)\b|[♣♦♥♠★♧♢♡♤](?<=\w.)"
)
GREETING = _pattern(
    r"(?:(?:hi|hello|hey|dear|good \w+|morning|thanks|sorry)\b(?: [a-z]+){0,2}? ?[,.!:] *"
    r"|(?:yes|sure|ok|okay|right|well|great)[,.!] *)*"
    r"(?:my move(?: is)?:? +)?(?:(?:i|i['’]ll|i will|i['’]d like to|please|let['’]s) +)?"
)
_COURTESY = r"(?:please|thanks|thank you|thx|cheers|regards|best (?:wishes|regards)|sent from)\b"
TAIL = _pattern(
    rf",? {_COURTESY}| for me\b|[.!](?: |[.!]|$)| [:;]-?[)D]| [-–—] | \(| ?[\U0001f300-\U0001faff]"
)
SIGN_OFF = _pattern(rf"--$|{_COURTESY}|(?:kind regards|best|love|yours|bye)\W*$|get outlook")
DETAIL = _pattern(
    r"(?:and |[-–—]{1,2})?(?:(keep|give|discard|declare)\b:?|(?:the )?(starter)(?: is|:|\b)"
    r"|(hint|says|say)(?::|(?= |$))) *(.*)"
)
INLINE_DETAIL = _pattern(r"[ ,;.]+(starter|hint|says): *|[ ,;.]+(starter) (?=\w{2,3}\W*$)")
SECOND_THOUGHTS = _pattern(
    r"\W*(?:p\.?s\W+)?(?:or|not (?:really|yet|that)|no\W*$|no\W+wait|wait|actually|instead"
    r"|oops|(?:sorry\W+)?i meant?|scratch|ignore|cancel|never|nevermind|just kidding"
    r"|on second thought|make that)\b"
)
# A motto or a disclaimer may begin a line so, under a signature.
SMALL_PRINT = _pattern(r"\W*(?:or|never(?! ?mind))\b(?:\W+\w+){2}")
ADDRESS = _pattern(r"(?<!\S)\S*?(?:@\w|://)\S*")
CONDITION = _pattern(r".*\b(?:not|never|don['’]t|won['’]t|should i|shall i|if i|either)\W*$")
MOVE_TALK = _pattern(
    r"\bno[ -]?play\b|\b(?:call|verdict) (?:right|wrong)|\bbid (?:yes|no)\b|\b(?:card|last)\.\w"
    r"|^\W*(?:right|wrong)\W*$"
)
# What must follow a verb that also begins ordinary sentences: "No worries", "Call me".
SHAPES = {
    "play": _pattern(rf".*(?:{CARD.pattern})|\W*[at][cdhsx]\W*$"),
    "no": _pattern(r"\W*play\b"),
    "call": _pattern(r"\W*(?:it )?(?:right|wrong)\b"),
    "bid": _pattern(r"\W*(?:yes|no)\b"),
    "correct": _pattern(r"\W*[0-9]"),
    "away": _pattern(r"\W*(?:until )?[0-9]"),
    "key": _pattern(r"\W*ssh-"),
    "mail": _pattern(r"\W*(?:every|awaited)"),
}
ALONE = _pattern(r"[^\w?]*$")
FREE_TEXT = ("rule", "hypothesis", "says")


INLINE_SAY = _pattern(r"(?:(?<=[.!])|[,;]) +(?=say\b)| +(?=(?:--|[–—])say\b)")
FILLER = _pattern(r"\b(?:the|then|it)\b|[&+]|,(?= *(?:--|keep|give|discard))")
