"""A job is what one launch does: part of a step, on tensors of real numbers."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.filtering.steps import (
    CONSTANT,
    INPUT,
    OUT,
    SCRATCH,
    Array,
    Combine,
    FilterProblem,
    Norm,
    Pass,
    Step,
    Window,
)
from numba_convk.integers import round_up
from numba_convk.ptx import flat
from numba_convk.ptx.extension import Extension, extension
from numba_convk.runtime.tensor import Pointer, Tensor, Workspace, dense_strides, needs_64_bit_indices

IN_TARGET, IN_SOURCE, IN_EARLIER, IN_INPUT = range(4)
"""Each axis has a stride in these arrays."""

ARRAYS = 4


class Constants:
    """This gathers the bytes that the launches of one schedule read from the device's cache of constants."""

    def __init__(self) -> None:
        self.content = b""

    def add(self, content: bytes) -> Any:
        if not content:
            return 0
        pointer = Pointer(CONSTANT, len(self.content))
        self.content += content.ljust(round_up(len(content), 16), b"\0")
        return pointer


class Edge(NamedTuple):
    """A kernel finds in this the element under any tap along one axis."""

    extension: Extension
    clamps: int
    fills: int
    before: int
    stride: int


class Addresses(NamedTuple):
    target: Any
    source: Any
    earlier: Any
    input: Any


@dataclass(frozen=True)
class Ending:
    """This part of a kernel's key says what becomes of a value of some type."""

    value: DType
    target: DType
    earlier: DType
    input: DType
    combine: Combine


@dataclass(frozen=True)
class Job:
    source: Tensor
    target: Tensor
    terms: tuple[tuple[Pass, ...], ...]
    fill: float | int
    between: DType
    combine: Combine
    earlier: Tensor | None
    input: Tensor | None
    """Either of these two is present only if `combine` reads it."""

    @property
    def passes(self) -> list[Pass]:
        return [one for term in self.terms for one in term]

    @property
    def windows(self) -> list[Window]:
        return [window for one in self.passes for window in one.windows]

    @property
    def tensors(self) -> tuple[Tensor, Tensor, Tensor | None, Tensor | None]:
        return self.target, self.source, self.earlier, self.input

    @property
    def addresses(self) -> Addresses:
        return Addresses(*(tensor.pointer if tensor else 0 for tensor in self.tensors))

    @property
    def ending(self) -> Ending:
        earlier, input = ((tensor or self.target).dtype for tensor in (self.earlier, self.input))
        value = FLOAT64 if self.passes[0].has_offsets else self.between
        return Ending(value, self.target.dtype, earlier, input, self.combine)

    @property
    def index64(self) -> bool:
        reaches = (4 * (self.source.shape[window.axis] + window.taps) for window in self.windows)
        return needs_64_bit_indices(self.tensors, reaches)

    @property
    def fill_bits(self) -> int:
        """An order filter of integers takes the fill as an integer, which keeps all 64 bits."""
        is_whole = self.passes[0].is_ordering and self.between.is_integer
        return (int(self.fill) + 2**63) % 2**64 - 2**63 if is_whole else ptx.bits_of(self.fill)[0]

    def edge(self, axis: int, before: int, mode: str) -> Edge:
        boundary: Any = mode if mode in ("mirror", "reflect") else "wrap"
        own = extension(self.source.shape[axis], boundary, self.index64, before)
        return Edge(
            own, int(mode in ("nearest", "constant")), int(mode == "constant"), before, self.source.strides[axis]
        )

    def axes(self) -> list[tuple[flat.Axis, int | None]]:
        """Lists the target's axes in memory order, each with its number if it is filtered. The others are merged."""
        filtered = {window.axis for window in self.windows}
        listed: list[tuple[flat.Axis, int | None]] = []
        for axis in self.target.memory_order(range(len(self.target.shape))):
            own = flat.Axis(self.target.shape[axis], tuple(one.strides[axis] if one else 0 for one in self.tensors))
            if axis in filtered:
                listed.append((own, axis))
            elif listed and listed[-1][1] is None and (both := flat.joined(listed[-1][0], own)):
                listed[-1] = both, None
            elif own.extent != 1:
                listed.append((own, None))
        return listed


def part_of(tensor: Tensor, part: int) -> Tensor:
    if not tensor.dtype.is_complex:
        return tensor
    dtype = tensor.dtype.part
    pointer = Pointer(tensor.pointer.slot, tensor.pointer.offset + part * dtype.size)
    return replace(tensor, pointer=pointer, dtype=dtype, alignment=min(tensor.alignment, dtype.size))


def _grouped(passes: Sequence[Pass], most: int) -> list[tuple[Pass, ...]]:
    """The last group is full, as it has the innermost axes of most arrays."""
    ends = range(len(passes), 0, -most)
    return [tuple(passes[max(end - most, 0) : end]) for end in reversed(ends)]


class Lowering:
    """A lowering places the scratch arrays, and cuts each step into jobs."""

    def __init__(self, call: Call[FilterProblem]) -> None:
        self.workspace = Workspace()
        self._call = call
        self._spare: dict[tuple[DType, int], Tensor] = {}
        self._scratch = [self._like_output(dtype) for dtype in call.problem.scratch]

    def _like_output(self, dtype: DType) -> Tensor:
        out = self._call.tensor(OUT)
        strides = dense_strides(out.shape, dtype.size, out.memory_order(range(len(out.shape))))
        return replace(self.workspace.take((math.prod(out.shape),), dtype), shape=out.shape, strides=strides)

    def whole(self, slot: int) -> Tensor:
        return self._scratch[slot - SCRATCH] if slot >= SCRATCH else self._call.tensor(slot)

    def _tensor(self, array: Array) -> Tensor:
        return part_of(self.whole(array.slot), array.part)

    def _between(self, dtype: DType, nth: int) -> Tensor:
        if (dtype, nth % 2) not in self._spare:
            self._spare[dtype, nth % 2] = self._like_output(dtype)
        return self._spare[dtype, nth % 2]

    def _jobs_of(self, step: Step, most: int, joins_terms: bool) -> Iterator[Job]:
        source, target = self._tensor(step.source), self._tensor(step.target)
        combine = step.combine
        earlier = step.earlier and self._tensor(step.earlier)
        input = self._call.tensor(INPUT) if combine.input else None
        whole = Job(source, target, step.terms, step.fill, step.between, combine, earlier, input)
        if joins_terms and len({window.axis for window in whole.windows}) <= most:
            yield whole
            return
        for nth, term in enumerate(step.terms):
            *first, last = _grouped(term, most)
            sources = [source, *(self._between(step.between, at) for at in range(len(first)))]
            for group, (read, written) in zip(first, itertools.pairwise(sources), strict=True):
                yield Job(read, written, (group,), step.fill, step.between, Combine(), None, None)
            own = combine._replace(
                earlier=1 if nth else combine.earlier, roots=combine.roots and nth == len(step.terms) - 1
            )
            yield replace(whole, source=sources[-1], terms=(last,), combine=own, earlier=target if nth else earlier)

    def jobs(self, most: int, can_join: Any = lambda step: False) -> Iterator[Job | Norm]:
        """A job has at most so many passes of a chain. `can_join(step)` says whether it may have several terms."""
        for step in self._call.problem.steps:
            if isinstance(step, Step):
                yield from self._jobs_of(step, most, len(step.terms) > 1 and can_join(step))
            elif isinstance(step, Norm):
                yield step
