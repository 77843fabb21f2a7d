"""The shipped contract test, on every built-in ruleset. The probes are in tests/support/."""

import pytest

from pbem.rulesets import REGISTRY
from pbem.testing.contract import Contract
from tests.support.probes import PROBES


class TestContract(Contract):
    @pytest.fixture(autouse=True, params=REGISTRY, ids="{0[0]}-{0[1]}".format)
    def each_ruleset(self, request):
        assert request.param in PROBES, "Give this ruleset a Probe in tests/support/probes.py."
        self.probe = PROBES[request.param]
