from pbem.testing.contract import Contract
from pbem.testing.probe import Probe


class TestHighcard(Contract):
    probe = Probe("highcard")
