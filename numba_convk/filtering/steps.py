"""A filter is a list of steps, each of which reads one array and writes another. They are plain values."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from numba_convk.dispatch.interface import Problem
from numba_convk.dtypes import DType

INPUT, SECOND, OUT = range(3)
"""These are the slots of a call's operands. The second is a mask, or weights on the device. Scratch arrays follow."""

SCRATCH = CONSTANT = 3

NEGLIGIBLE = float(np.finfo(np.float64).eps)

Mode = Literal["reflect", "mirror", "wrap", "nearest", "constant"]


class Window(NamedTuple):
    """An output reads `taps` elements along one axis, from `before` elements before its own place on."""

    axis: int
    taps: int
    before: int
    mode: Mode


class Pass(NamedTuple):
    """A pass makes one value of each output's windows."""

    kind: Literal["line", "mean", "correlate", "minimum", "maximum", "rank"]
    """A `line` correlates along one axis, in the order that SciPy's filters along one axis add in."""
    windows: tuple[Window, ...]
    content: bytes = b""
    """This has a float64 for each tap: its weight, or else what is added to it, and NaN where a footprint has none.

    A correlation with no content has its weights on the device.
    """
    rank: int = 0
    has_offsets: bool = False
    is_flipped: bool = False
    """This says that weights on the device are read backwards."""

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(window.taps for window in self.windows)

    @property
    def taps(self) -> int:
        return math.prod(self.shape)

    @property
    def numbers(self) -> NDArray[np.float64]:
        return np.frombuffer(self.content).reshape(self.shape)

    @property
    def is_separable(self) -> bool:
        return self.kind in ("line", "mean") or (self.kind in ("minimum", "maximum") and not self.content)

    @property
    def is_ordering(self) -> bool:
        return self.kind in ("minimum", "maximum", "rank")

    @property
    def symmetry(self) -> int:
        """This is 1 for a line of even weights, -1 for odd ones, and else 0."""
        if self.kind != "line" or not self.content or self.taps % 2 == 0:
            return 0
        early, late = self.numbers[: self.taps // 2], self.numbers[: self.taps // 2 : -1]
        with np.errstate(invalid="ignore", over="ignore"):
            return next((sign for sign in (1, -1) if (abs(late - sign * early) <= NEGLIGIBLE).all()), 0)

    def used_taps(self) -> NDArray[np.bool_]:
        if not self.content:
            return np.ones(self.shape, bool)
        return ~np.isnan(self.numbers) if self.is_ordering else ~(abs(self.numbers) <= NEGLIGIBLE)


class Combine(NamedTuple):
    """The result is `sign` times the value, plus these multiples of two other arrays, in the target's arithmetic."""

    sign: int = 1
    earlier: int = 0
    input: int = 0
    squares: bool = False
    """If so, the value is squared first."""
    roots: bool = False
    """If so, the root of the whole is taken last."""


class Array(NamedTuple):
    slot: int
    part: int = 0
    """Of a complex array, this is 0 for the real part and 1 for the imaginary."""


class Step(NamedTuple):
    source: Array
    target: Array
    terms: tuple[tuple[Pass, ...], ...]
    """The value is the sum of the terms, or of their squares. Each is a chain of passes over the source."""
    fill: float | int
    between: DType
    """Each pass rounds to this type. One that orders also takes its source as this type."""
    combine: Combine = Combine()
    earlier: Array | None = None


class Norm(NamedTuple):
    """The output becomes the root of the sum of the squares of these complex scratch arrays."""

    slots: tuple[int, ...]


class Erosion(NamedTuple):
    """Each output is true if all the elements at `offsets` are, after those that are `negated` have been."""

    offsets: tuple[tuple[int, ...], ...]
    negated: tuple[bool, ...]
    negates: bool = False
    """A dilation negates all that it reads, and its result."""
    iterations: int = 1
    """With 0, it goes on until nothing changes."""


class Binary(NamedTuple):
    erosions: tuple[Erosion, ...]
    border: bool = False
    fills_holes: bool = False
    """If so, all starts as true, and only the input's false elements may change."""


@dataclass(frozen=True)
class FilterProblem(Problem):
    op: str
    dtype: DType
    result: DType
    shape: tuple[int, ...]
    steps: tuple[Step | Norm | Binary, ...]
    scratch: tuple[DType, ...] = ()
    stated: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """These are the arguments as a problem file has them."""

    @property
    def passes(self) -> list[Pass]:
        return [one for step in self.steps if isinstance(step, Step) for term in step.terms for one in term]

    @property
    def flops(self) -> int:
        return 2 * math.prod(self.shape) * sum(one.taps for one in self.passes if one.kind in ("line", "correlate"))

    def reach(self, axis: int) -> int | None:
        """No result depends on an input further away along an axis. It is None if iterations run until they settle."""
        total = 0
        for step in self.steps:
            if isinstance(step, Step):
                own = (w for term in step.terms for one in term for w in one.windows if w.axis == axis)
                total += max((max(window.before, window.taps - 1 - window.before) for window in own), default=0)
            for erosion in step.erosions if isinstance(step, Binary) else ():
                farthest = max((abs(offset[axis]) for offset in erosion.offsets), default=0)
                if farthest and not erosion.iterations:
                    return None
                total += farthest * erosion.iterations
        return total

    def to_mapping(self) -> dict[str, Any]:
        return {"op": self.op, "dtype": self.precision, "input": list(self.shape), **self.stated}
