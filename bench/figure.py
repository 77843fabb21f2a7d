"""One measured figure, and its target."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    detail: str = ""
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        target = verdict = ""
        if self.at_most is not None:
            target, verdict = f"at most {self.at_most:,}", _verdict(self.value <= self.at_most)
        elif self.at_least is not None:
            target, verdict = f"at least {self.at_least:,}", _verdict(self.value >= self.at_least)
        return f"{self.what:56}{self.value:9,.2f}  {target:15}{verdict:7}{self.detail}"


def _verdict(met: bool) -> str:
    return "met" if met else "MISSED"
