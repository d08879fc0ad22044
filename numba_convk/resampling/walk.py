"""A walk deals the output's elements to blocks and threads, whatever its rank and memory order.

Threads lie along its last two axes. Each takes rows and passes along axes on which the position depends, and loops over
channels: elements of a kept axis, which share one window.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.dispatch.config import Config
from numba_convk.errors import ConfigError
from numba_convk.integers import ceil_div, power_of_two_above
from numba_convk.ptx import DeviceFunction, Divisor, Registers, cuda, device_function, flat, int32
from numba_convk.resampling.problem import ResamplingProblem
from numba_convk.runtime.tensor import MAX_COLOURS, Tensor

IN_OUT, IN_SOURCE, IN_COORDINATES, IN_OTHER = range(4)
"""Each axis has a stride in these arrays."""

MIN_ROWS = 4


@dataclass(frozen=True, eq=False)
class WalkConfig(Config):
    warps: int
    width: int
    """At most this many threads lie along the last axis."""
    lanes: int
    """Of those, at most this many are in one warp."""
    passes: int
    """A thread loops this many times, along the third axis from the end if that is sampled."""
    channels: int
    """A thread takes at most this many channels."""


@dataclass(frozen=True)
class Tiling:
    """This is the walk's part of a kernel's key. Its axes are positions in the walk."""

    rank: int
    columns: tuple[int, ...]
    row_axis: int
    pass_axis: int
    channel_axis: int
    """This is -1 if there are no channels."""
    rows: int
    threads: int
    index64: bool


class Step(NamedTuple):
    extent: int
    tiles: Divisor
    length: int
    """A block's tile is this long."""
    strides: tuple[int, ...]


class Channels(NamedTuple):
    """A thread starts at its index along the channel axis, and takes every `groups`th channel from there."""

    total: int
    groups: int
    strides: tuple[int, ...]


class Walk(NamedTuple):
    steps: tuple[Step, ...]
    channels: Channels
    lane_bits: int
    width_bits: int
    row_step: int
    pass_step: int
    passes: int


class _Axis(NamedTuple):
    flat: flat.Axis
    column: int = -1


def _axes(problem: ResamplingProblem, source: Tensor, out: Tensor, *others: Tensor | None) -> list[_Axis]:
    """Lists the output's axes in its memory order, with the kept ones merged where their strides allow it."""
    columns = problem.columns
    kept = iter(stride for axis, stride in enumerate(source.strides) if axis not in problem.axes)
    axes = [
        _Axis(
            flat.Axis(
                extent,
                (
                    out.strides[axis],
                    0 if axis in columns else next(kept),
                    *(one.strides[axis] if one else 0 for one in others),
                ),
            ),
            columns.index(axis) if axis in columns else -1,
        )
        for axis, extent in enumerate(out.shape)
    ]
    merged: list[_Axis] = []
    for axis in (axes[one] for one in out.memory_order(range(len(axes)))):
        if merged and axis.column == merged[-1].column and (both := flat.joined(merged[-1].flat, axis.flat)):
            merged[-1] = _Axis(both)
        elif axis.column >= 0 or axis.flat.extent != 1:
            merged.append(axis)
    return merged


def _channel_axis(axes: Sequence[_Axis]) -> int | None:
    """An innermost axis comes first, as that of a complex number's parts is."""
    sharing = [at for at, axis in enumerate(axes) if axis.column < 0 and not axis.flat.strides[IN_COORDINATES]]
    sharing = [at for at in sharing if not axes[at].flat.strides[IN_OTHER]]
    return max(sharing, key=lambda at: (at == len(axes) - 1, axes[at].flat.extent), default=None)


def _thread_extents(config: WalkConfig, height: int, width: int) -> tuple[int, int, int]:
    """Returns the threads down and across and a warp's width. Threads that a narrow array would leave idle move."""
    for name, largest in (("warps", 32), ("width", 1024), ("lanes", 32)):
        config.require(name, among=tuple(1 << bit for bit in range(largest.bit_length())))
    threads = 32 * config.warps
    across = max(min(config.width, power_of_two_above(width), threads), threads // power_of_two_above(height))
    down = threads // across
    return down, across, max(min(config.lanes, across), 32 // down)


def walk_of(
    problem: ResamplingProblem,
    tensors: tuple[Tensor, Tensor, Tensor | None, Tensor | None],
    config: WalkConfig,
    rows: int,
    index64: bool,
) -> tuple[Tiling, Walk, int]:
    """`tensors` are the source, the output, and any coordinates and other array. The last result counts the blocks."""
    axes = _axes(problem, *tensors)
    unmoved = (0,) * 4
    channels = Channels(1, 1, unmoved)
    channel_axis = None
    if (at := _channel_axis(axes)) is not None:
        total, strides = axes[at].flat
        channels = Channels(total, 1 if total <= MAX_COLOURS else ceil_div(total, config.channels), strides)
        channel_axis = axes[at] = _Axis(flat.Axis(channels.groups, strides))
    axes = sorted([*[_Axis(flat.Axis(1, unmoved))] * (len(axes) < 2), *axes], key=lambda axis: axis.flat.extent != 1)
    rank = len(axes)
    extents = [axis.flat.extent for axis in axes]
    down, across, lanes = _thread_extents(config, *extents[-2:])
    lengths = [*[1] * (rank - 2), down, across]

    columns = [at for at, axis in enumerate(axes) if axis.column >= 0]
    row_axis = rank - 2 if rank - 2 in columns and extents[-2] >= MIN_ROWS else columns[-1]
    pass_axis = rank - 3 if rank - 3 in columns and extents[-3] > 1 else row_axis
    row_step = lengths[row_axis]
    lengths[row_axis] *= rows
    pass_step = lengths[pass_axis]
    lengths[pass_axis] *= config.passes
    tiles = list(map(ceil_div, extents, lengths))
    steps = tuple(
        Step(axis.flat.extent, ptx.divisor(max(count, 1), False), length, axis.flat.strides)
        for axis, count, length in zip(axes, tiles, lengths, strict=True)
    )
    tiling = Tiling(
        rank,
        tuple(sorted(columns, key=lambda at: axes[at].column)),
        row_axis,
        pass_axis,
        next((at for at, axis in enumerate(axes) if axis is channel_axis), -1),
        rows,
        32 * config.warps,
        index64,
    )
    walk = Walk(steps, channels, lanes.bit_length() - 1, across.bit_length() - 1, row_step, pass_step, config.passes)
    return tiling, walk, math.prod(tiles)


def require_sampled_tile(tiling: Tiling, walk: Walk) -> None:
    """A block has one box, so its threads must differ only in their positions."""
    if any(step.extent > 1 and step.length > 1 and at not in tiling.columns for at, step in enumerate(walk.steps)):
        raise ConfigError(
            "config strategy='staged' needs a tile that spans only sampled axes of the output, and 4 channels at most"
        )


class Walker(NamedTuple):
    start: DeviceFunction
    """`start(walk, origin, at)` finds the first indices of the block and of the thread."""
    exists: DeviceFunction
    """`exists(walk, at)` says whether the output has an element there."""
    offset: DeviceFunction
    """`offset(walk, at, array)` is that element's offset in one of the arrays."""
    first_channel: DeviceFunction
    """`first_channel(at)` is where a thread's loop over channels starts."""


@cache
def walker(tiling: Tiling) -> Walker:
    rank = tiling.rank
    channel_axis = tiling.channel_axis
    index = ptx.index_type(tiling.index64)
    divide = ptx.divider(False)

    @device_function
    def start(walk: Walk, origin: Registers, at: Registers) -> None:
        rest = ptx.int32(cuda.blockIdx.x)
        for axis in range(rank - 1, -1, -1):
            tile = rest
            if axis > 0:
                rest, tile = divide(rest, walk.steps[axis].tiles)
            origin[axis] = at[axis] = index(tile * walk.steps[axis].length)
        lane = cuda.threadIdx.x & 31
        warp = cuda.threadIdx.x >> 5
        lane_bits = walk.lane_bits & 31
        warp_bits = walk.width_bits - lane_bits & 31
        at[rank - 1] += lane & (1 << lane_bits) - 1 | (warp & (1 << warp_bits) - 1) << lane_bits
        at[rank - 2] += lane >> lane_bits | warp >> warp_bits << (5 - lane_bits & 31)

    @device_function
    def exists(walk: Walk, at: Registers) -> bool:
        is_inside = True
        for axis in range(rank):
            is_inside &= at[axis] < index(walk.steps[axis].extent)
        return is_inside

    @device_function
    def offset(walk: Walk, at: Registers, array: int) -> Any:
        total = index(0)
        for axis in range(rank):
            total = index(total + at[axis] * walk.steps[axis].strides[ptx.int32(array)])
        return total

    @device_function
    def first_channel(at: Registers) -> Any:
        return at[max(channel_axis, 0)] if channel_axis >= 0 else index(0)

    return Walker(start, exists, offset, first_channel)


@cache
def row_stepper(tiling: Tiling) -> DeviceFunction:
    """`next_row(walk, at, row, own)` gives the indices of one of a thread's rows, and says whether it exists.

    It serves slow paths, so the compiler may neither unroll its loop nor keep registers for it.
    """
    rank = tiling.rank
    rows = tiling.rows
    row_axis = tiling.row_axis
    index = ptx.index_type(tiling.index64)
    fresh, fresh_count = ptx.refresher(tiling.index64), ptx.refresher(False)

    @device_function
    def next_row(walk: Walk, at: Registers, row: int, own: Registers) -> bool:
        for axis in range(rank):
            own[axis] = fresh(at[axis])
        own[row_axis] += row * walk.row_step
        return bool((row < fresh_count(rows)) & (own[row_axis] < index(walk.steps[row_axis].extent)))

    return next_row


def pass_taker(tiling: Tiling, quickly: DeviceFunction, carefully: DeviceFunction, may_fail: bool) -> DeviceFunction:
    """`take_passes(walk, axes, numbers, operands, at, rest)` hands each pass to `quickly`, with `rest` unpacked.

    Where that returns False, `carefully` takes the pass's rows again one by one.
    """
    rank = tiling.rank
    pass_axis = tiling.pass_axis
    index = ptx.index_type(tiling.index64)
    exists = walker(tiling).exists
    next_row = row_stepper(tiling)

    @ptx.macro
    def take_passes(walk: Walk, axes: Any, numbers: Any, operands: Any, at: Registers, rest: Any) -> None:
        own = cuda.local.array(rank, index)
        passes = int32(walk.passes)
        while (passes > 0) & exists(walk, at):
            if not quickly(walk, axes, numbers, operands, at, *rest) and may_fail:
                row = int32(0)
                while next_row(walk, at, row, own):
                    carefully(walk, axes, numbers, operands, own, *rest)
                    row = int32(row + 1)
            at[pass_axis] += walk.pass_step
            passes = int32(passes - 1)

    return take_passes
