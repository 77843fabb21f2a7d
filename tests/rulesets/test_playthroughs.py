import pytest

from pbem.rulesets import REGISTRY, find_ruleset
from tests.support.playthrough import KINDS, path_of, replayed


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("name", "revision"), REGISTRY)
def test_the_recorded_moves_lead_to_the_recorded_game(name, revision, kind):
    recorded = path_of(name, revision, kind).read_text(encoding="utf-8")
    assert "game-ended" in recorded
    assert replayed(find_ruleset(name, revision), recorded) == recorded
