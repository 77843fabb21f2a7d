"""DisCardGame's revision 2: five players, partners and queued plays."""

from msgspec.structs import replace

from pbem.rulesets.discard.model import Private2
from pbem.rulesets.discard.options import Options2, settle_2
from pbem.rulesets.discard.queueing import QUEUEING
from pbem.rulesets.discard.ruleset import RULESET as FIRST
from pbem.rulesets.discard.secrets import private_2, private_2_max_bytes

RULESET = replace(
    FIRST,
    revision=2,
    models=replace(FIRST.models, options=Options2, private=Private2),
    course=replace(FIRST.course, players=range(2, 6), settle=settle_2),
    rules=replace(FIRST.rules, private=private_2),
    sizes=replace(FIRST.sizes, private=private_2_max_bytes),
    queueing=QUEUEING,
)
