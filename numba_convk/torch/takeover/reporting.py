"""The report says, for each problem and direction, which side runs it and why."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from numba_convk.dispatch.interface import Problem
from numba_convk.html_tables import html_table
from numba_convk.torch.backend.sites import FusedSite
from numba_convk.torch.takeover.choice import FASTER, SLOWER, Choice
from numba_convk.torch.takeover.router import Site

MAX_REASONS = 3

_HEADING = ("problem", "direction", "calls", "ran", "convk us", "torch us", "reason", "fusion")
_NUMBERS = (2, 4, 5)


@dataclass(frozen=True)
class ForeignProblem(Problem):
    """This stands for a call that no kernel of ours takes."""

    op: str
    dtype_name: str
    input_shape: tuple[int, ...]

    def to_mapping(self) -> dict[str, Any]:
        return {"op": self.op, "dtype": self.dtype_name, "input": list(self.input_shape)}

    @property
    def flops(self) -> int:
        return 0

    @property
    def precision(self) -> str:
        return self.dtype_name


@dataclass(frozen=True)
class Row:
    problem: Problem
    direction: str
    """This is "forward", "data gradient", "weight gradient", "bias gradient" or "grid gradient"."""
    calls: int
    ran: str
    """This is "convk" or "torch", for the latest call."""
    reason: str
    convk_us: float | None
    torch_us: float | None
    """Each time is the GPU's, or the host's if that is longer and the GPU had to wait for it."""
    fusion: str = ""
    """For a layer of the compiler backend, this lists what its epilogue holds, and says why it ends."""

    def cells(self) -> tuple[str, ...]:
        bare = ("op", "dtype", "mode")
        fields = self.problem.to_mapping().items()
        problem = " ".join((str(value) if key in bare else f"{key}={value}").replace(" ", "") for key, value in fields)
        times = ("-" if time is None else f"{time:,.1f}" for time in (self.convk_us, self.torch_us))
        return problem, self.direction, f"{self.calls:,}", self.ran, *times, self.reason, self.fusion


class Report(list[Row]):
    def summary(self) -> str:
        ours = [row for row in self if row.ran == "convk"]
        calls, all_calls = (sum(row.calls for row in rows) for rows in (ours, self))
        share = f"{len(ours):,} of {len(self):,} problems, which had {calls:,} of {all_calls:,} calls"
        reasons = Counter(row.reason for row in self if row.ran == "torch").most_common(MAX_REASONS)
        rest = "; ".join(f"{reason} ({count:,})" for reason, count in reasons)
        return f"numba_convk runs {share}." + (f" Left to PyTorch: {rest}." if rest else "")

    def _lines(self) -> list[tuple[str, ...]]:
        count = len(_HEADING) - (not any(row.fusion for row in self))
        return [line[:count] for line in (_HEADING, *(row.cells() for row in self))]

    def __repr__(self) -> str:
        lines = self._lines() if self else []
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        table = [
            "  ".join((str.rjust if at in _NUMBERS else str.ljust)(cell, widths[at]) for at, cell in enumerate(line))
            for line in lines
        ]
        return "\n".join([*map(str.rstrip, table), self.summary()])

    def _repr_html_(self) -> str:
        heading, *rows = self._lines()
        return html_table(rows, heading) + html_table([[self.summary()]])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))


def _problem_of(choice: Choice) -> Problem:
    first = choice.inputs[0]
    assert first
    dtype_name = str(first.dtype).removeprefix("torch.")
    return choice.problem or ForeignProblem(choice.step.operation.name, dtype_name, tuple(first.shape))


def report_of(sites: Iterable[Site | FusedSite]) -> Report:
    """Calls that differ only in strides, alignment or flags share a row, which the most frequent of them describes."""
    groups = defaultdict(list)
    for site in sites:
        for choice in site.choices.values():
            groups[_problem_of(choice), choice.step.direction, site.fusion].append((site.calls, choice))
    report = Report()
    for (problem, direction, fusion), members in groups.items():
        choice = max(reversed(members), key=lambda member: member[0])[1]
        ours, theirs = (times.eager_us for times in choice.times) if choice.times else (None, None)
        calls = sum(count for count, _ in members)
        reason = choice.reason
        if choice.differs_in_graphs and choice.ran_ours == choice.wins_in_graphs:
            reason = f"{FASTER if choice.ran_ours else SLOWER} in a CUDA graph"
        side = "convk" if choice.ran_ours else "torch"
        report.append(Row(problem, direction, calls, side, reason, ours, theirs, fusion))
    return report
