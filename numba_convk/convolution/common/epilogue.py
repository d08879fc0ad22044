"""The epilogue computes `activation(accumulator + bias + residual)`, then rounds and stores it."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.index_maps import View, pixel_vector, unflattener, view_of
from numba_convk.convolution.common.phases import phase_count
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.convolution.pointwise.extras import Access, applier, extras_of
from numba_convk.convolution.problem import BIAS, OUT, RESIDUAL, ConvProblem, Window
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.integers import ceil_div
from numba_convk.ptx import DeviceFunction, Divisor, Registers, cuda, device_function
from numba_convk.runtime.tensor import Tensor, widest_vector


@dataclass(frozen=True)
class Target:
    """A target is the channels-last tensor that accumulators go to, with what is fused on the way."""

    out: Tensor
    bias: Tensor | None = None
    residual: Tensor | None = None
    activation: str | None = None
    split_stride: int = 0
    group_strides: tuple[int, ...] = (0, 0, 0)
    """If the tensors cover only the first group, these lead to the next group of `out`, `bias` and `residual`."""
    extras: tuple[Tensor, ...] = ()
    """If the activation is an expression, these are its other inputs, and then its other results."""
    statistics: tuple[Tensor, ...] = ()

    @classmethod
    def of(cls, call: Call[ConvProblem]) -> "Target":
        activation, prologue = call.problem.activation, call.problem.prologue
        end = len(call.tensors) - (prologue.last_input if prologue else 0)
        middle = end - (len(activation.statistics) if isinstance(activation, Expression) else 0)
        extras, statistics = (tuple(map(call.tensor, slots)) for slots in (range(OUT + 1, middle), range(middle, end)))
        fused = call.tensors[BIAS], call.tensors[RESIDUAL], activation
        return cls(call.tensor(OUT), *fused, extras=extras, statistics=statistics)

    @property
    def images_apart(self) -> int:
        """Counts the images that have statistics of their own, or is 1."""
        return self.statistics[0].shape[0] if self.statistics else 1

    @classmethod
    def for_partials(cls, partials: Tensor) -> "Target":
        """Returns a target that stores plain accumulators, in a tensor whose first axis is the split-K slice."""
        return cls(partials.first(), split_stride=partials.strides[0])

    def by_groups(self, groups: int, axis: int, each: int) -> "Target":
        """The groups take `each` places along the first or the last axis."""
        if groups == 1:
            return self
        tensors = (self.out, self.bias, self.residual)
        out, bias, residual = (
            t and t.sliced((), (*t.shape[:-1], each) if axis else (each, *t.shape[1:])) for t in tensors
        )
        assert out
        strides = tuple(each * tensor.strides[axis] if tensor else 0 for tensor in tensors)
        return replace(self, out=out, bias=bias, residual=residual, group_strides=strides)


@dataclass(frozen=True)
class Epilogue:
    """This part of a kernel's key shapes its epilogue."""

    dtype: DType
    rank: int
    """The rank is 0 if pixels are evenly spaced rows of channels, so that finding one takes no division."""
    index64: bool
    vector: int
    """One access covers this many channels."""
    phased: bool
    bias: DType | None
    residual: bool
    activation: str | None
    accesses: tuple[Access, ...] = ()
    along_planes: bool = False
    """If so, a vector is of pixels, in one channel."""

    @property
    def flat(self) -> bool:
        return self.rank == 0

    @property
    def term_count(self) -> int:
        return len(self.activation.terms) if isinstance(self.activation, Expression) else 0

    @property
    def has_moments(self) -> bool:
        return isinstance(self.activation, Expression) and self.activation.has_moments

    @property
    def streams(self) -> tuple[int, ...]:
        """Lists the expression's inputs that are like the result, and so come from memory rather than a cache."""
        results = len(self.activation.results) if isinstance(self.activation, Expression) else 1
        inputs = self.accesses[: len(self.accesses) + 1 - results]
        return tuple(at for at, access in enumerate(inputs) if access == Access(self.dtype, "per pixel", True))


class Interleaving(NamedTuple):
    """An interleaving describes how the stride phases of one axis make up the output."""

    phases: Divisor
    stride: int
    size: int


class GroupStrides(NamedTuple):
    out: int
    bias: int
    residual: int


class Output(NamedTuple):
    """A kernel sees each group and phase of the result as pixels by channels. In a flat view, `image` is a pixel."""

    out: View
    residual: View
    bias: Any
    bias_stride: int
    extents: tuple[Divisor, ...]
    interleavings: tuple[Interleaving, ...]
    pixels: int
    channels: int
    split_stride: int
    groups: GroupStrides
    extras: Any
    partials: Any = ()
    """With statistics, these are a `statistics.Partials`."""


def plane_vector(target: Target, pixel_run: int, transposed: Sequence[Window], width: int) -> int:
    """Returns how many pixels one store to a channels-first target can cover, or 0 for another target."""
    out = target.out
    if not pixel_run or not out.last_axis_is_outer or target.extras or target.statistics:
        return 0
    strides = [window.stride for window in transposed] or [1] * (len(out.shape) - 2)
    *outer, last = (Window(size, 1, stride) for size, stride in zip(out.shape[1:-1], strides, strict=True))
    windows = (*outer, replace(last, after=max(width - last.size, 0)))
    return min(pixel_vector(pixel_run, tensor, windows) for tensor in (out, target.residual or out))


def output_of(
    target: Target,
    run: int,
    index64: bool,
    transposed: Sequence[Window] = (),
    may_be_flat: bool = True,
    width: int = 0,
    pixel_run: int = 0,
) -> tuple[Epilogue, Output]:
    """`run` is how many consecutive channels a thread holds. Accumulators come by the phases of `transposed`.

    With a `width`, they come in lines of that many pixels, of which the last may lie outside the result.
    With a `pixel_run`, a thread can hold that many consecutive pixels instead, if the result is channels-first.
    """
    out = target.out
    bias = target.bias
    residual = target.residual or target.out
    vector = widest_vector(run, out, residual, bias or out, *(extra for extra in target.extras if extra.strides[-1]))
    pixels_each = plane_vector(target, pixel_run, transposed, width)
    extents = out.shape[1:-1]
    interleavings = tuple[Interleaving, ...]()
    if phased := width > out.shape[-2] or any(window.stride > 1 for window in transposed):
        strides = [window.stride for window in transposed] or [1] * len(extents)
        windows = [Window(size, 1, stride) for size, stride in zip(extents, strides, strict=True)]
        *outer, last = (ceil_div(window.size, window.stride) for window in windows)
        extents = (*outer, width or last)
        interleavings = tuple(Interleaving(ptx.divisor(phase_count(w), index64), w.stride, w.size) for w in windows)
    pixels = out.shape[0] * math.prod(extents)
    views = [view_of(out), view_of(residual)]
    row_strides = [tensor.merged_stride(0, -1) if tensor.last_axis_is_dense else None for tensor in (out, residual)]
    if may_be_flat and None not in row_strides and not phased:
        extents = ()
        views = [view._replace(image=stride or 0, space=()) for view, stride in zip(views, row_strides, strict=True)]
    accesses, extras = extras_of(out, target.extras, index64)
    fused = (bias.dtype if bias else None, target.residual is not None, target.activation, accesses)
    return Epilogue(out.dtype, len(extents), index64, pixels_each or vector, phased, *fused, pixels_each > 0), Output(
        views[0],
        views[1],
        bias.pointer if bias else 0,
        bias.strides[0] if bias else 0,
        tuple(ptx.divisor(extent, index64) for extent in extents),
        interleavings,
        pixels,
        out.shape[-1],
        target.split_stride,
        GroupStrides(*target.group_strides),
        extras,
    )


class Row(NamedTuple):
    """A row holds the addresses of a pixel's first channel."""

    out: int
    residual: int
    bias: int
    exists: bool
    """A row can be missing, as some stride phases have one pixel less."""


@cache
def row_finder(epilogue: Epilogue) -> DeviceFunction:
    """`find(output, pixel, group, phase, split)` gives a `Row`."""
    rank = epilogue.rank
    phased = epilogue.phased
    index = ptx.index_type(epilogue.index64)
    divide = ptx.divider(epilogue.index64)
    unflatten = unflattener(epilogue.rank, epilogue.index64)

    @device_function
    def row_at(output: Output, out: int, residual: int, group: int, split: int, exists: bool) -> Row:
        return Row(
            output.out.address + index(out + group * output.groups.out + split * output.split_stride),
            output.residual.address + index(residual + group * output.groups.residual),
            output.bias + index(group * output.groups.bias),
            exists,
        )

    @device_function
    def find_flat(output: Output, pixel: int, group: int, phase: int, split: int) -> Row:
        return row_at(output, pixel * output.out.image, pixel * output.residual.image, group, split, True)

    @device_function
    def find_strided(output: Output, pixel: int, group: int, phase: int, split: int) -> Row:
        position = cuda.local.array(rank, index)
        rest = index(phase)
        exists = True
        image = unflatten(pixel, output.extents, position)
        out, residual = image * output.out.image, image * output.residual.image
        for axis in range(rank - 1, -1, -1):
            if phased:
                interleaving = output.interleavings[axis]
                rest, first = divide(rest, interleaving.phases)
                position[axis] = index(first + position[axis] * interleaving.stride)
                exists &= position[axis] < index(interleaving.size)
            out += position[axis] * output.out.space[axis]
            residual += position[axis] * output.residual.space[axis]
        return row_at(output, out, residual, group, split, exists)

    return find_flat if epilogue.flat else find_strided


@cache
def named_activation(name: str | None, dtype: DType) -> DeviceFunction:
    real = ptx.accumulator_type(dtype)
    exp = ptx.exp
    divide = operator.truediv if dtype == FLOAT64 else ptx.quotient

    def identity(value: float) -> Any:
        return value

    # These are written as comparisons, because max and min would turn NaN into a number.
    def relu(value: float) -> Any:
        return real(0) if value < real(0) else value

    def relu6(value: float) -> Any:
        return real(0) if value < real(0) else real(6) if value > real(6) else value

    def silu(value: float) -> Any:
        return divide(value, real(1) + exp(-value))

    def gelu(value: float) -> Any:
        return real(0.5) * value * (real(1) + math.erf(value * real(0.7071067811865476)))

    return device_function({None: identity, "relu": relu, "relu6": relu6, "silu": silu, "gelu": gelu}[name])


def _activator(epilogue: Epilogue) -> DeviceFunction:
    """`activate(values, output, row, channel, inside)` works in place."""
    activation = epilogue.activation
    vector = epilogue.vector
    if isinstance(activation, Expression):
        apply = applier(activation, epilogue.accesses, epilogue.dtype, vector, epilogue.index64)

        @ptx.macro
        def evaluate(values: Registers, output: Output, row: Row, channel: int, inside: bool) -> None:
            apply(values, output.extras, row.out - output.out.address, channel, inside)

        return evaluate
    function = named_activation(activation, epilogue.dtype)

    @ptx.macro
    def activate(values: Registers, output: Output, row: Row, channel: int, inside: bool) -> None:
        for i in range(vector):
            values[i] = function(values[i])

    return activate


@cache
def finisher(epilogue: Epilogue) -> DeviceFunction:
    """`finish(output, row, channel, accumulators, at, wanted)` completes one vector of a `Row`.

    A vector of each term of the statistics then takes the place of the accumulators.
    """
    dtype = epilogue.dtype
    vector = epilogue.vector
    bias = epilogue.bias or epilogue.dtype
    real = ptx.float64 if dtype.is_integer else ptx.accumulator_type(dtype)
    index = ptx.index_type(epilogue.index64)
    activate = _activator(epilogue)
    channels = 1 if epilogue.along_planes else vector
    load_bias = ptx.loader(bias, channels, guarded=True)
    load_residual = ptx.loader(dtype, vector, guarded=True)
    store = ptx.truncating_storer(dtype, vector) if dtype.is_integer else ptx.storer(dtype, vector, guarded=True)
    has_bias = epilogue.bias is not None
    has_residual = epilogue.residual
    size = dtype.size
    bias_size = bias.size
    dense = channels > 1 or epilogue.flat
    term_count = epilogue.term_count * vector
    count = vector + term_count
    as_stored = ptx.rounder(dtype if epilogue.has_moments else FLOAT64)

    @device_function
    def finish(output: Output, row: Row, channel: int, accumulators: Registers, at: int, wanted: bool) -> None:
        inside = wanted & row.exists
        values = cuda.local.array(count, real)
        addend = cuda.local.array(vector, real)
        for i in range(vector):
            values[i] = accumulators[at + i]
        if has_bias:
            load_bias(
                addend, 0, row.bias + channel * (bias_size if channels > 1 else index(output.bias_stride)), inside
            )
            for i in range(vector):
                values[i] += addend[i % channels]
        if has_residual:
            # The read-only path is safe even if `out` is the residual: only this thread writes what it reads here.
            load_residual(
                addend, 0, row.residual + channel * (size if dense else index(output.residual.channel)), inside
            )
            for i in range(vector):
                values[i] += addend[i]
        activate(values, output, row, channel, inside)
        store(row.out + channel * (size if dense else index(output.out.channel)), values, 0, inside)
        if term_count:
            for i in range(term_count):
                accumulators[at + i] = as_stored(values[vector + i])

    return finish
