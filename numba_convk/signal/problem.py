"""Every function of `signal` correlates a signal with a filter along some axes. The other axes are a batch."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from numba_convk.dispatch.interface import Problem
from numba_convk.dtypes import DType

SIGNAL, FILTER, OUT = range(3)
"""These are the places of a call's tensors, whose pointers may have either operand's slot. All have the same axes."""


class Span(NamedTuple):
    """Along a filtered axis, output `i` reads `taps` elements of the signal from `i - before` on."""

    axis: int
    size: int
    taps: int
    before: int
    outputs: int


@dataclass(frozen=True)
class SignalProblem(Problem):
    dtype: DType
    result: DType
    spans: tuple[Span, ...]
    batch: int
    method: str
    boundary: str
    fill: complex | int
    conjugated: int | None
    """This is `SIGNAL` or `FILTER`, if either is complex and conjugated."""
    stated: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @property
    def taps(self) -> int:
        return math.prod(span.taps for span in self.spans)

    @property
    def outputs(self) -> int:
        return self.batch * math.prod(span.outputs for span in self.spans)

    @property
    def has_zeros_outside(self) -> bool:
        return self.boundary == "fill" and not self.fill

    @property
    def flops(self) -> int:
        """An FFT needs no product for each tap, so it sets no floor by arithmetic."""
        return 2 * self.outputs * (self.taps if self.method == "direct" else 1)

    def to_mapping(self) -> dict[str, Any]:
        return {"op": "signal_convolve", "dtype": self.precision, **self.stated}


def largest_of(dtype: DType) -> int:
    return 1 if dtype.name == "bool" else 2 ** (8 * dtype.size - dtype.ptx.startswith("s"))
