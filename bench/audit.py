"""`pbem audit` as a whole process, beside the stock programs doing one turn's cryptography."""

import subprocess
from pathlib import Path
from statistics import median
from time import perf_counter

from bench.long_game import REFEREE, SEATS, LongGame
from bench.processes import PBEM, Cost, cost_of, typical
from pbem.audit.folder_audit import revealed_secrets
from pbem.documents.turn import Turn
from pbem.protocol.game import open_game
from pbem.protocol.secrets import round_key
from pbem.rulesets import find_ruleset
from pbem.storage.folder import TURNS, Folder, turn_name


def audit_cost(game: LongGame, runs: int = 3) -> Cost:
    return typical([cost_of(PBEM, "audit", "-C", game.folder) for _ in range(runs)])


def stock_seconds(game: LongGame, scratch: Path, runs: int = 21) -> float:
    """`age -d` on a turn's seven envelopes, and `ssh-keygen` on its two signatures."""
    folder = Folder(game.folder)
    turn = folder.document(TURNS, turn_name(20), Turn)
    secret = revealed_secrets(open_game(folder.first_turn(), find_ruleset), folder)[1]
    (scratch / "round-key").write_bytes(round_key(secret).file_text())
    sealed = [(game.machines[seat].home.own_key, turn.envelopes[seat]) for seat in SEATS]
    sealed += [(scratch / "round-key", text) for text in (turn.snapshot, turn.move.sealed)]
    calls = [(["age", "-d", "-i", key], text.encode()) for key, text in sealed]
    for signer, document in ((REFEREE, turn), (turn.move.seat, turn.move)):
        signers, signature = scratch / f"{signer}.signers", scratch / f"{signer}.sig"
        signers.write_text("x " + Path(f"{game.machines[signer].home.own_key}.pub").read_text())
        signature.write_text(document.signature)
        verify = ["ssh-keygen", "-Y", "verify", "-f", signers, "-I", "x", "-s", signature]
        calls.append(([*verify, "-n", f"pbem-{document.kind()}"], document.signed_bytes))
    times = []
    for _ in range(runs):
        began = perf_counter()
        for command, given in calls:
            subprocess.run(command, input=given, stdout=subprocess.DEVNULL, check=True)
        times.append(perf_counter() - began)
    return median(times)
