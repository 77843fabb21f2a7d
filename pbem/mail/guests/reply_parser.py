"""From a guest's own lines to the words of one move. What has two readings is never guessed at."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from pbem.errors import PbemError, quoted
from pbem.mail.guests import phrases

MAX_LINES = 200
MAX_CHARACTERS = 12_000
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
    if sum(map(bool, lines)) > MAX_LINES or sum(map(len, lines)) > MAX_CHARACTERS:
        raise PbemError("not-understood", "It is too long to read.", "Send the move by itself.")
    reading = _read([piece for line in lines for piece in _pieces(line)], verbs, asks, name)
    moves = list({(each.keyword, each.text.lower()): each for each in reading.moves}.values())
    if len(moves) > 1:
        raise _two_readings(moves[0].line, moves[1].line)
    if not moves and len(reading.perhaps) != 1:
        raise _no_move(reading)
    move = (moves or reading.perhaps)[0]
    if reading.doubts:
        raise _two_readings(move.line, reading.doubts[0])
    return _joined(move, reading.details)


def _pieces(line: str) -> list[str]:
    """Talk may follow a move on its line, but in a rule `say` is a word like any other."""
    line = " ".join(line.split())
    is_text = re.match(r"(?i)\W*(rule|hypothesis|says?|hint)\b", line)
    return [line] if is_text else phrases.INLINE_SAY.split(line, maxsplit=1)


def _read(
    lines: Sequence[str], verbs: Collection[str], asks: Collection[str], name: str
) -> _Reading:
    reading, signed_off, previous = _Reading(), False, ""
    signature = re.compile(rf"\W*{re.escape(name)}(?: \w+)?\W*", re.IGNORECASE)
    last: _Statement | None = None
    for line in lines:
        statement, chat = _statement(line, verbs)
        signs_off = bool(phrases.SIGN_OFF.match(line) or signature.fullmatch(line))
        if statement and _is_move(statement, asks):
            reading.moves.append(last := statement)
            reading.doubts += [previous] * _leads_into(previous, line)
        elif statement and statement.keyword not in verbs and _is_detail(statement):
            reading.details.append(last := statement)
        elif last and line and not signs_off and _runs_on(last, previous, line):
            last.text, chat = f"{last.text} {line}".strip(), ""
        elif statement and statement.keyword in verbs and not (reading.moves or chat):
            reading.perhaps.append(statement)
            last = None
        else:
            last, chat = None, line
        if chat:
            reading.prose.append(chat)
            reading.doubts += [chat] * _raises_doubt(chat, bool(reading.moves), signed_off)
        signed_off, previous = signed_off or (signs_off and bool(reading.moves)), line
    if reading.moves:
        reading.doubts += [each.line for each in reading.perhaps if phrases.CARD.search(each.line)]
    return reading


def _statement(line: str, verbs: Collection[str]) -> tuple[_Statement | None, str]:
    """The statement that a line begins with, and the chat that follows it."""
    bare = line.strip("*_•` ")
    if bare[:1] + bare[-1:] in ('""', "“”", "''", "‘’"):
        bare = bare[1:-1]
    if detail := phrases.DETAIL.fullmatch(bare):
        keyword, text = (detail[1] or detail[2] or detail[3]).lower(), detail[4]
    else:
        greeting = phrases.GREETING.match(bare)
        bare = re.sub(r"^pbem (move )?", "", bare[greeting.end() if greeting else 0 :])
        verb = re.match(r"([A-Za-z]+(?:[-–][A-Za-z]+)?)(?![\w'’]):? *(.*)", bare)
        if not verb or verb[1].lower().replace("–", "-") not in verbs:
            return None, ""
        keyword, text = verb[1].lower().replace("–", "-"), verb[2]
    if keyword in (*phrases.FREE_TEXT, "hint", "say", "key"):
        return _Statement(keyword, text, line), ""
    tail = phrases.TAIL.search(f" {text}")
    end = max(tail.start() - 1, 0) if tail else len(text)
    return _Statement(keyword, text[:end].strip(), line), text[end:].lstrip(",.! ")


def _is_move(statement: _Statement, asks: Collection[str]) -> bool:
    verb, text = statement.keyword, statement.text
    if verb in ("join", "resign", "prophet"):
        return bool(phrases.ALONE.match(text))
    if shape := phrases.SHAPES.get("call" if verb == "verdict" else verb):
        return bool(shape.match(text)) or (verb == "key" and not text)
    return verb in (*asks, "no-play", "noplay")


def _is_detail(statement: _Statement) -> bool:
    """`Give my love to Cy` and `Keep well` are none."""
    if statement.keyword == "declare":
        return bool(re.match("(?i)always|if", statement.text))
    is_text = statement.keyword in ("hint", "says", "say")
    return is_text or bool(phrases.SHAPES["play"].match(statement.text))


def _was_wrapped(previous: str, line: str) -> bool:
    return bool(previous) and len(previous) + 1 + len(line.split()[0]) > _WRAPPED_AT


def _leads_into(previous: str, line: str) -> bool:
    """What looks like a move may be the end of a sentence on the line before."""
    unfinished = previous[-1:].isalpha() and line[0].islower() and _was_wrapped(previous, line)
    return unfinished or bool(phrases.CONDITION.match(previous))


def _runs_on(last: _Statement, previous: str, line: str) -> bool:
    """A rule that is no name goes on to the end of its paragraph; other text only if wrapped."""
    if last.keyword in phrases.FREE_TEXT:
        return not re.fullmatch(r"\w+(-\w+)+\.?", last.text)
    is_text = last.keyword in ("hint", "say", "key")
    return is_text and (not last.text or _was_wrapped(previous, line))


def _raises_doubt(prose: str, after_move: bool, signed_off: bool) -> bool:
    """A signature may hold `Flat 4C`, but not `play 4C`."""
    prose = phrases.ADDRESS.sub("", prose)
    card = phrases.CARD.search(prose)
    means_card = card and (not signed_off or re.search(r"(?i)\bplay|^\W*p\.?s\b", prose))
    is_small_print = signed_off and not card and phrases.SMALL_PRINT.match(prose)
    wavers = after_move and not is_small_print and phrases.SECOND_THOUGHTS.match(prose)
    return bool(means_card or wavers or phrases.MOVE_TALK.search(prose))


def _joined(move: _Statement, details: Sequence[_Statement]) -> Understood:
    text, said = move.text, [each.text for each in details if each.keyword == "say"]
    given: dict[str, _Statement] = {}
    for detail in details:
        if detail.keyword != "say":
            first = given.setdefault(detail.keyword, detail)
            if first.text != detail.text:
                raise _two_readings(first.line, detail.line)
            text += f" --{detail.keyword} {detail.text}" * (first is detail)
    if move.keyword in phrases.FREE_TEXT:
        text = phrases.INLINE_DETAIL.sub(lambda found: f" --{found[1] or found[2]} ", f" {text}")
        text = re.sub(r"(?i)(--starter \w+)[.,!]", r"\1", text)
        text = re.sub(r"^ ?([\w-]+)[.!](?= --|$)", r"\1", text)
    elif move.keyword == "mail":
        text = "-".join(text.lower().split())
    elif move.keyword != "key":
        text = re.sub(r"(?i)(?<![-–—])\bdeclare\b", "--declare", text)
        text = phrases.FILLER.sub(" ", text)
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
