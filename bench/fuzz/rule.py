"""Fuzz the rule language: any text is refused with a PbemError, or judges cards without raising.

pip install atheris
python bench/fuzz/rule.py -max_total_time=240
"""

import sys
import warnings

import atheris

with atheris.instrument_imports(include=["pbem"]):
    from pbem.engine.cards import DECK
    from pbem.errors import PbemError
    from pbem.rulesets.eleusis.language.program import program_of

# Random bytes seldom spell a word, so each byte past ASCII stands for a piece of the language.
PIECES = """card last line position a b c red hearts K True False 0 1 2 -1 13 2147483648
    .rank .suit .color .red .face and or not in if else for == != < >= + - * // %
    abs( min( max( sum( len( any( all( prime( fib( gap( runs( ( ) [ ] { } , : [] () {}
    'hearts' '7H' [-1] [0] [-2:] [::-1] for~c~in~line for~a~in if~c.red card.rank card.suit
    last.red c.rank [card] (1,2) {1:2} {red,black} (1,red) [c~for~c~in~line] ≤ “ ♥""".split()  # noqa: SIM905
LINES = ((), DECK[:1], DECK[::9], DECK[:2] * 3)


def one_input(data: bytes) -> None:
    pieces = (
        chr(byte) if byte < 128 else f" {PIECES[byte % len(PIECES)].replace('~', ' ')} "
        for byte in data
    )
    expression, *definitions = "".join(pieces).split("$", 2)
    try:
        program = program_of(expression, list(zip("ab", definitions, strict=False)))
    except PbemError as error:
        assert error.hint and "\n" not in error.message + error.hint
        return
    for line in LINES:
        assert program.outcome(line, DECK[20]) in (True, False, None)


if __name__ == "__main__":
    warnings.simplefilter("error")
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
