"""Figures beside their targets, as a Markdown table."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil


def p95(samples: Iterable[float]) -> float:
    """By nearest rank, so it is always one of the samples."""
    ordered = sorted(samples)
    return ordered[ceil(0.95 * len(ordered)) - 1]


def ms(seconds: float) -> str:
    return f"{1000 * seconds:.{2 if seconds < 0.002 else 1 if seconds < 0.1 else 0}f} ms"


@dataclass
class Report:
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[object, ...]] = field(default_factory=list)
    missed: int = 0

    def add(self, *cells: object, target: str = "", met: bool = True) -> None:
        self.rows.append((*cells, target, ("met" if met else "**missed**") if target else ""))
        self.missed += not met

    def __str__(self) -> str:
        head = (*self.columns, "Target", "Result")
        lines = (f"| {' | '.join(map(str, row))} |" for row in (head, ["---"] * len(head), *self.rows))
        return "\n".join([f"### {self.title}", "", *lines, ""])
