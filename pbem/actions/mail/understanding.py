"""From a guest's own lines to the words of one move. What has two readings is never guessed at."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from pbem.errors import PbemError, quoted

MOST_LINES = 200
MOST_CHARACTERS = 12_000


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_SUIT = "(?:club|diamond|heart|spade|star)s?"
_RANK = "(?:10|[2-9]|[ajqk]|ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)"
# In prose, a card is only what no ordinary word looks like: not "as", "ah" or "ad".
_CARD = _pattern(
    rf"\b(?:(?:10|[2-9jqk])[cdhsx]|(?-i:[AT][CDHSX])|[cdhs](?:10|[2-9])|{_RANK} (?:of )?{_SUIT}"
    r"|joker|jk)\b|[♣♦♥♠★♧♢♡♤](?<=\w.)"
)
_GREETING = _pattern(
    r"(?:(?:hi|hello|hey|dear|good \w+|morning|thanks|ok|okay|sorry)\b(?: [\w.]+){0,2}? ?[,.!:] *)*"
    r"(?:my move(?: is)?:? +)?(?:(?:i|i['’]ll|i will|i['’]d like to|please|let['’]s) +)?"
)
_COURTESY = r"(?:please|thanks|thank you|thx|cheers|regards|best (?:wishes|regards)|sent from)\b"
_TAIL = _pattern(rf"[,.!]* +{_COURTESY}|[.!]+(?: +|$)| +[:;]-?[)D]| *[\U0001f300-\U0001faff]")
_SIGN_OFF = _pattern(rf"--$|{_COURTESY}|(?:kind regards|best|love|yours|bye)\W*$|get outlook")
_DETAIL = _pattern(
    r"[-–—]{0,2}(?:(keep|give|discard|declare)\b:?|(?:the )?(starter)(?: is|:|\b)"
    r"|(hint|says|say)(?::|(?= |$))) *(.*)"
)
_INLINE_DETAIL = _pattern(r"[ ,;.]+(starter|hint|says): *|[ ,;.]+(starter) (?=\w{2,3}\W*$)")
_SECOND_THOUGHTS = _pattern(
    r"\W*(?:p\.?s\W+)?(?:or|and|not|no\W*$|no\W+wait|wait|actually|instead|oops|sorry\W+i meant"
    r"|i meant?|scratch|ignore|cancel|never ?mind|just kidding|on second thought|make that)\b"
)
_CONDITION = _pattern(r".*\b(?:not|never|don['’]t|won['’]t|should i|shall i|if i|either)\W*$")
_MOVE_TALK = _pattern(
    r"\bno[ -]?play\b|\b(?:call|verdict) (?:right|wrong)|\bbid (?:yes|no)\b|\b(?:card|last)\.\w"
    r"|^\W*(?:right|wrong)\W*$"
)
# What must follow a verb that also begins ordinary sentences: "No worries", "Call me".
_SHAPES = {
    "play": _pattern(rf".*(?:{_CARD.pattern})|\W*[at][cdhsx]\W*$"),
    "no": _pattern(r"\W*play\b"),
    "call": _pattern(r"\W*(?:right|wrong)\b"),
    "bid": _pattern(r"\W*(?:yes|no)\b"),
    "correct": _pattern(r"\W*[0-9]"),
    "away": _pattern(r"\W*(?:until )?[0-9]"),
    "key": _pattern(r"\W*ssh-"),
    "mail": _pattern(r"\W*(?:every|awaited)"),
}
_ALONE = _pattern(r"\W*$")
_FREE_TEXT = ("rule", "hypothesis", "says")
_WRAPPED_AT = 68


@dataclass(frozen=True)
class Understood:
    words: tuple[str, ...]
    say: str | None = None


@dataclass
class _Statement:
    """A line that begins with a verb or a detail, with the lines that it was wrapped into."""

    keyword: str
    text: str
    line: str


@dataclass
class _Reading:
    moves: list[_Statement] = field(default_factory=list)
    perhaps: list[_Statement] = field(default_factory=list)
    """They begin with a verb, but read like prose."""
    details: list[_Statement] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def understand(
    lines: Sequence[str], verbs: Collection[str], asks: Collection[str], name: str
) -> Understood:
    """`asks` are what the guest is asked for, and `name` is what they may sign with."""
    lines = "\n".join(lines).strip().split("\n")
    if sum(map(bool, lines)) > MOST_LINES or sum(map(len, lines)) > MOST_CHARACTERS:
        raise PbemError("not-understood", "It is too long to read.", "Send the move by itself.")
    reading = _read([" ".join(line.split()) for line in lines], verbs, asks, name)
    moves = list({(each.keyword, each.text.lower()): each for each in reading.moves}.values())
    if len(moves) > 1:
        raise _two_readings(moves[0].line, moves[1].line)
    if not moves and len(reading.perhaps) != 1:
        raise _no_move(reading)
    move = (moves or reading.perhaps)[0]
    if reading.doubts:
        raise _two_readings(move.line, reading.doubts[0])
    return _joined(move, reading.details)


def _read(
    lines: Sequence[str], verbs: Collection[str], asks: Collection[str], name: str
) -> _Reading:
    reading, signed_off, previous = _Reading(), False, ""
    last: _Statement | None = None
    for line in lines:
        statement, tail = _statement(line, verbs)
        signs_off = bool(_SIGN_OFF.match(line)) or line.strip("-–— ").casefold() == name.casefold()
        is_move = statement and _is_move(statement, asks)
        is_detail = statement and statement.keyword not in verbs and _is_detail(statement)
        if (
            last
            and line
            and not (is_move or is_detail or signs_off)
            and _runs_on(last, previous, line)
        ):
            last.text, previous = f"{last.text} {line}".strip(), line
            continue
        last = statement if is_move or is_detail else None
        if statement and is_move:
            reading.moves.append(statement)
            reading.doubts += [previous] * bool(_CONDITION.match(previous))
        elif statement and is_detail:
            reading.details.append(statement)
        elif statement and statement.keyword in verbs and not reading.moves and not tail:
            reading.perhaps.append(statement)
            tail = ""
        else:
            tail = line
        signed_off = signed_off or (signs_off and bool(reading.moves))
        if tail:
            reading.prose.append(tail)
            reading.doubts += [tail] * _raises_doubt(tail, bool(reading.moves), signed_off)
        previous = line
    if reading.moves:
        reading.doubts += [each.line for each in reading.perhaps if _CARD.search(each.line)]
    return reading


def _statement(line: str, verbs: Collection[str]) -> tuple[_Statement | None, str]:
    """The statement that a line begins with, and the chat that follows it."""
    bare = line.strip("*_•` ")
    if bare[:1] + bare[-1:] in ('""', "“”", "''", "‘’"):
        bare = bare[1:-1]
    if detail := _DETAIL.fullmatch(bare):
        keyword, text = (detail[1] or detail[2] or detail[3]).lower(), detail[4]
    else:
        greeting = _GREETING.match(bare)
        bare = re.sub(r"^pbem (move )?", "", bare[greeting.end() if greeting else 0 :])
        verb = re.match(r"([A-Za-z]+(?:[-–][A-Za-z]+)?)(?![\w'’]):? *(.*)", bare)
        if not verb or verb[1].lower().replace("–", "-") not in verbs:
            return None, ""
        keyword, text = verb[1].lower().replace("–", "-"), verb[2]
    tail = None if keyword in (*_FREE_TEXT, "hint", "say", "key") else _TAIL.search(f" {text}")
    end = max(tail.start() - 1, 0) if tail else len(text)
    return _Statement(keyword, text[:end].strip(), line), text[end:].lstrip(",.! ")


def _is_move(statement: _Statement, asks: Collection[str]) -> bool:
    verb, text = statement.keyword, statement.text
    if verb in ("join", "resign", "prophet"):
        return bool(_ALONE.match(text))
    if shape := _SHAPES.get("call" if verb == "verdict" else verb):
        return bool(shape.match(text)) or (verb == "key" and not text)
    return verb in (*asks, "no-play", "noplay")


def _is_detail(statement: _Statement) -> bool:
    """`Give my love to Cy` and `Keep well` are none."""
    if statement.keyword == "declare":
        return bool(re.match("(?i)always|if", statement.text))
    is_text = statement.keyword in ("hint", "says", "say")
    return is_text or bool(_SHAPES["play"].match(statement.text))


def _runs_on(last: _Statement, previous: str, line: str) -> bool:
    """A rule goes on to the end of its paragraph; anything else only if it was wrapped."""
    wrapped = len(previous) + 1 + len(line.split()[0]) > _WRAPPED_AT
    return (
        last.keyword in _FREE_TEXT
        or (not last.text and last.keyword == "key")
        or (wrapped and last.keyword in ("hint", "say", "key"))
    )


def _raises_doubt(prose: str, after_move: bool, signed_off: bool) -> bool:
    """A signature may hold `Flat 4C`, but not `play 4C`."""
    card = _CARD.search(prose) and (not signed_off or re.search(r"(?i)\bplay|^\W*p\.?s\b", prose))
    return bool(card or _MOVE_TALK.search(prose) or (after_move and _SECOND_THOUGHTS.match(prose)))


def _joined(move: _Statement, details: Sequence[_Statement]) -> Understood:
    text, said = move.text, [each.text for each in details if each.keyword == "say"]
    given: dict[str, _Statement] = {}
    for detail in details:
        if detail.keyword != "say":
            first = given.setdefault(detail.keyword, detail)
            if first.text != detail.text:
                raise _two_readings(first.line, detail.line)
            text += f" --{detail.keyword} {detail.text}" * (first is detail)
    if move.keyword in _FREE_TEXT:
        text = _INLINE_DETAIL.sub(lambda found: f" --{found[1] or found[2]} ", f" {text}")
        text = re.sub(r"(?i)(--starter \w+)[.,!]", r"\1", text)
        text = re.sub(r"^ ?([\w-]+)[.!](?= --|$)", r"\1", text)
    elif move.keyword == "mail":
        text = "-".join(text.lower().split())
    elif move.keyword != "key":
        text = re.sub(r"(?i)(?<![-–—])\bdeclare\b", "--declare", text)
        text = re.sub(r"(?i)\bthe\b|,(?= *(?:--|keep|give|discard))", " ", text)
    return Understood((move.keyword, *text.split()), " ".join(said) or None)


def _two_readings(first: str, second: str) -> PbemError:
    return PbemError(
        "two-readings",
        f"It says both {quoted(first, 60)} and {quoted(second, 60)}, and nothing is guessed.",
        "Reply with just the one move that you mean; talk goes on a line that begins with `say`.",
    )


def _no_move(reading: _Reading) -> PbemError:
    if any(each.keyword == "say" for each in reading.details):
        message = "What you `say` goes to the table along with a move, and there is none."
        return PbemError("not-understood", message, "Send it with your next move.")
    shown = [*reading.doubts, *(each.line for each in (*reading.perhaps, *reading.details))]
    first = next(iter(shown or reading.prose), None)
    message = f"No move was found in {quoted(first, 60)}." if first else "It has no words of yours."
    return PbemError("not-understood", message, "Put the move on a line of its own, at the top.")
