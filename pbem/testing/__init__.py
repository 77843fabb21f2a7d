"""The contract test for a ruleset, in pbem or in another package. See docs/adding-a-game.md."""

import sys

if pytest := sys.modules.get("pytest"):
    pytest.register_assert_rewrite("pbem.testing.contract", "pbem.testing.wild_play")
