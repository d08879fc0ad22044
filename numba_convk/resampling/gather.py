"""A thread sums the taps of its windows: from global memory, or from a box that its block has staged."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from numba_convk import ptx
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.ptx import DeviceFunction, Registers, Rounding, cuda, device_function, float64, int32
from numba_convk.ptx.memory import Space
from numba_convk.ptx.recomputation import prober
from numba_convk.resampling.box import stager
from numba_convk.resampling.positions import Sampling, locator, run_locator, run_starter
from numba_convk.resampling.walk import IN_OUT, IN_SOURCE, Walk, pass_taker, walker
from numba_convk.resampling.windows import BROKEN, EXACT, Axis

MAX_UNROLLED_TAPS = 64
MAX_UNROLLED_PLACED_TAPS = 8
ROUNDING_ERROR = 2.0**-18


@dataclass(frozen=True)
class Gather:
    sampling: Sampling
    source: DType
    space: Space
    result: DType
    rounding: Rounding
    copies: bool
    source_scale: float
    """The source holds its values times this."""
    is_in_turn: bool
    """If so, each term is multiplied by its weights one at a time and added in turn, as in SciPy."""
    short_strides: tuple[int, ...]
    """A sampled axis has its stride here if that is short enough to be part of the code, and else 0."""
    box_order: tuple[int, ...] = ()
    """A staged box has the sampled axes in this order, the innermost last."""

    @property
    def real(self) -> DType:
        return self.sampling.window.real

    @property
    def register(self) -> Any:
        return ptx.register_type(self.source.carrier if self.copies else self.real)


class Arrays(NamedTuple):
    source: Any
    out: Any
    fills: tuple[Any, Any]
    """These are the bits of the fills of even and odd channels, which may be the parts of a complex number."""
    box_bytes: int


def _tap_reader(key: Gather, is_run: bool) -> DeviceFunction:
    axes = key.sampling.axes
    is_in_turn = key.is_in_turn
    fills = key.sampling.window.outer_taps == "fill" and not is_run
    register = key.register
    if key.copies:
        load = ptx.loader(key.source.carrier, 1, key.space, guarded=True)
    else:
        load = ptx.converting_loader(key.source, 1, key.real, key.space)

    @device_function
    def read(address: int, inside: bool, windows: Any, at: int, fill: float, total: Any) -> Any:
        loaded = cuda.local.array(1, register)
        load(loaded, 0, address, inside)
        value = register(fill) if fills and not inside else loaded[0]
        if is_in_turn:
            for axis in range(axes):
                value = register(ptx.rounded_product(value, windows[3][axis]))
            return register(total + value)
        return value

    return read


@cache
def _summer(key: Gather, axis: int, is_run: bool) -> DeviceFunction:
    """`total = add(address, inside, windows, at, fill, total)` sums over this axis and all after it.

    `windows` has the indices, the weights, the strides and room for one weight on each axis. A run needs no indices, as
    `address` is that of its first tap.
    """
    axes = key.sampling.axes
    if axis == axes:
        return _tap_reader(key, is_run)
    window = key.sampling.window
    taps = window.taps
    is_rolled = taps ** (axes - axis) > (MAX_UNROLLED_TAPS if is_run else MAX_UNROLLED_PLACED_TAPS)
    passes_on = key.is_in_turn or taps == 1
    may_be_outside = window.outer_taps == "fill" and not is_run
    short_stride = key.short_strides[axis]
    index = ptx.index_type(window.index64)
    register = key.register
    step = ptx.address_stepper(window.index64)
    fresh = ptx.refresher(False)
    inner = _summer(key, axis + 1, is_run)

    @device_function
    def add(address: int, inside: bool, windows: Any, at: int, fill: float, total: Any) -> Any:
        indices, weights, strides, chosen = windows
        for tap in range(fresh(taps) if is_rolled else taps):
            own = index(tap) if is_run else indices[at if is_rolled else at + tap]
            weight = weights[at if is_rolled else at + tap]
            if is_rolled:  # The window rotates, as an index that varies would move it out of the registers.
                for other in range(taps):
                    weights[at + other] = weights[at + other + 1] if other < taps - 1 else weight
                    if not is_run:
                        indices[at + other] = indices[at + other + 1] if other < taps - 1 else own
            chosen[axis] = weight
            is_read = inside & (own >= 0) if may_be_outside else inside
            if is_run:
                place = address + (tap * short_stride if short_stride else index(own * strides[axis]))
            else:
                place = step(address, own, strides[axis])
            part = inner(place, is_read, windows, at + taps, fill, total)
            total = register(part if passes_on else weight * part if tap == 0 else total + weight * part)
        return total

    return add


def _writer(key: Gather) -> DeviceFunction:
    """`write(address, value, fill, exists, inside)` undoes any scale, and stores the value or else the fill."""
    copies = key.copies
    scale = key.source_scale * key.sampling.window.scale**key.sampling.axes
    limit = float(np.finfo(np.float32).max) * scale
    is_scaled = scale != 1
    fill_type = FLOAT64 if copies else key.real
    register = key.register
    real = ptx.accumulator_type(fill_type)
    store = ptx.converting_storer(key.result, 1, fill_type, key.rounding)
    store_bits = ptx.storer(key.result.carrier, 1, guarded=True)

    def copy(address: int, value: Any, fill: float, exists: bool, inside: bool) -> None:
        bits = cuda.local.array(1, register)
        converted = cuda.local.array(1, float64)
        bits[0], converted[0] = value, fill
        store_bits(address, bits, 0, inside)
        store(address, converted, 0, exists & (not inside))

    def convert(address: int, value: float, fill: float, exists: bool, inside: bool) -> None:
        result = cuda.local.array(1, real)
        if is_scaled:
            if abs(value) <= real(
                limit * (1 + ROUNDING_ERROR)
            ):  # Rounding alone must not make the largest float infinite.
                value = min(max(value, real(-limit)), real(limit))
            value *= real(1 / scale)
        result[0] = value if inside else real(fill)
        store(address, result, 0, exists)

    return device_function(copy if copies else convert)


@device_function
def _fill_of(arrays: Arrays, channel: int) -> float:
    return ptx.float64_of_bits(arrays.fills[1] if channel & 1 else arrays.fills[0])


def _careful_gatherer(key: Gather) -> DeviceFunction:
    """`gather(walk, axes, numbers, arrays, at, source, strides)` gives one output's channels, with every tap placed."""
    sampling = key.sampling
    axes = sampling.axes
    slots = sampling.row_slots
    source_scale = key.source_scale
    register = key.register
    real = ptx.accumulator_type(key.real)
    index = ptx.index_type(sampling.tiling.index64)
    _, _, offset, first_channel = walker(sampling.tiling)
    locate = locator(sampling)
    add = _summer(key, 0, is_run=False)
    write = _writer(key)

    @device_function
    def gather(
        walk: Walk, source_axes: Any, numbers: Any, arrays: Arrays, at: Registers, source: int, strides: Registers
    ) -> None:
        indices = cuda.local.array(slots, index)
        weights = cuda.local.array(slots, real)
        windows = indices, weights, strides, cuda.local.array(axes, real)
        inside = locate(walk, source_axes, numbers, at, indices, weights)
        out = arrays.out + offset(walk, at, IN_OUT)
        channel = first_channel(at)
        while channel < index(walk.channels.total):
            fill = _fill_of(arrays, channel)
            write(out, add(source, inside, windows, 0, fill * source_scale, register(0)), fill, True, inside)
            channel = index(channel + walk.channels.groups)
            source += strides[axes]
            out += walk.channels.groups * walk.channels.strides[IN_OUT]

    return gather


def _quick_gatherer(key: Gather) -> DeviceFunction:
    """Its `gather` has the same arguments, and takes all rows as runs. It returns whether the results stand.

    They do not where a run is broken, or where a tap of weight 0 may have brought in a NaN.
    """
    sampling = key.sampling
    axes = sampling.axes
    rows = sampling.tiling.rows
    row_axis = sampling.tiling.row_axis
    has_channels = sampling.tiling.channel_axis >= 0
    is_guarded = bool(key.box_order)
    may_spread = sampling.window.may_shift and sampling.window.order > 0 and not key.source.is_integer
    row_slots = sampling.row_slots
    slots = rows * row_slots
    run_count = rows * axes
    register = key.register
    real = ptx.accumulator_type(key.real)
    index = ptx.index_type(sampling.tiling.index64)
    _, _, offset, first_channel = walker(sampling.tiling)
    locate = run_locator(sampling)
    find_starts = run_starter(sampling)
    probed = prober(key.real)
    add = _summer(key, 0, is_run=True)
    write = _writer(key)

    @device_function
    def gather(
        walk: Walk, source_axes: Any, numbers: Any, arrays: Arrays, at: Registers, source: int, strides: Registers
    ) -> bool:
        firsts = cuda.local.array(run_count, index)
        weights = cuda.local.array(slots, real)
        windows = firsts, weights, strides, cuda.local.array(axes, real)
        exists = cuda.local.array(rows, int32)
        inside = cuda.local.array(rows, int32)
        starts = cuda.local.array(rows, index)
        values = cuda.local.array(rows, register)
        exists[0] = 1
        fit = locate(walk, source_axes, numbers, at, firsts, weights, exists, inside)
        if fit == BROKEN:
            return False
        find_starts(firsts, inside, strides, starts)
        out = arrays.out + offset(walk, at, IN_OUT)
        channel = first_channel(at)
        probe = real(0)
        while True:
            fill = _fill_of(arrays, channel)
            for row in range(rows):
                is_read = not is_guarded or inside[row] != 0
                values[row] = add(source + starts[row], is_read, windows, row * row_slots, fill, register(0))
            for row in range(rows):
                address = out + index(row * walk.row_step * walk.steps[row_axis].strides[IN_OUT])
                write(address, values[row], fill, exists[row] != 0, inside[row] != 0)
                if may_spread:
                    probe = probed(probe, real(values[row]))
            channel = index(channel + walk.channels.groups)
            if not has_channels or channel >= index(walk.channels.total):
                return bool(fit == EXACT or probe == real(0))
            source += strides[axes]
            out += walk.channels.groups * walk.channels.strides[IN_OUT]

    return gather


def _kernel(key: Gather) -> Any:
    sampling = key.sampling
    axes = sampling.axes
    rank = sampling.tiling.rank
    stride_count = axes + 1
    index = ptx.index_type(sampling.tiling.index64)
    start, _, offset, _ = walker(sampling.tiling)
    stage = stager(sampling, key.source.size, key.box_order)
    take_passes = pass_taker(sampling.tiling, _quick_gatherer(key), _careful_gatherer(key), sampling.window.order > 0)

    @cuda.jit
    def kernel(walk: Walk, source_axes: tuple[Axis, ...], numbers: Any, arrays: Arrays) -> None:
        origin = cuda.local.array(rank, index)
        at = cuda.local.array(rank, index)
        strides = cuda.local.array(stride_count, index)
        start(walk, origin, at)
        for axis in range(axes):
            strides[axis] = source_axes[axis].stride
        strides[axes] = index(walk.channels.groups * walk.channels.strides[IN_SOURCE])
        ptx.wait_for_previous_kernel()
        source = stage(
            walk, source_axes, numbers, origin, arrays.source + offset(walk, at, IN_SOURCE), strides, arrays.box_bytes
        )
        take_passes(walk, source_axes, numbers, arrays, at, (source, strides))

    return kernel


@cache
def resample_unit(key: Gather) -> Any:
    return _kernel(key)


@cache
def resample_staged(key: Gather) -> Any:
    return _kernel(key)
