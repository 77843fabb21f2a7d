"""`pbem audit`."""

import msgspec

from pbem.actions import auditing
from pbem.cli.options import HERE, AsJson, GameFolder, KeyFile
from pbem.cli.output import draw, print_json
from pbem.cli.progress import progress_bar
from pbem.render.verdict import draw_audit


def audit(folder: GameFolder = HERE, key: KeyFile = None, as_json: AsJson = False) -> int:
    """Check the whole chain, and replay every revealed round. It needs no key."""
    with progress_bar("Auditing") as progress:
        audited = auditing.audit(folder, progress=progress)
    if as_json:
        print_json(audit_json(audited))
    else:
        draw(draw_audit(audited.audit, audited.game_id))
    return 0 if audited.audit.ok else 1


def audit_json(audited: auditing.Audited) -> dict[str, object]:
    return {"id": audited.game_id, **msgspec.structs.asdict(audited.audit)}
