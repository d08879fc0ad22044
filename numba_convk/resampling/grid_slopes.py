"""For the grid's gradient, a thread sums over all channels for each tap, and only then applies the weights' slopes."""

from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, int32
from numba_convk.ptx.recomputation import prober
from numba_convk.resampling.grid_gradients import Gradient, tap_lister
from numba_convk.resampling.positions import run_locator, run_starter
from numba_convk.resampling.walk import IN_OTHER, IN_OUT, IN_SOURCE, Walk, pass_taker, walker
from numba_convk.resampling.windows import BROKEN, EXACT, Axis


class Operands(NamedTuple):
    gradient: Any
    input: Any
    out: Any
    out_stride: int
    """This leads from one coordinate's gradient to the next."""


def _careful_finder(key: Gradient) -> DeviceFunction:
    """`find(walk, axes, numbers, operands, at)` gives one output's gradients, with every tap placed."""
    axis_count = key.sampling.axes
    row_slots = key.sampling.row_slots
    taps = key.taps
    is_flat = key.sampling.window.order == 0
    real = ptx.accumulator_type(key.dtype)
    index = ptx.index_type(key.sampling.tiling.index64)
    offset = walker(key.sampling.tiling).offset
    find_taps, weight_of = tap_lister(key)
    load = ptx.loader(key.dtype, 1, guarded=True)
    store = ptx.storer(key.dtype, 1)

    @device_function
    def find(walk: Walk, axes: Any, numbers: Any, operands: Operands, at: Registers) -> None:
        weights = cuda.local.array(row_slots, real)
        offsets = cuda.local.array(taps, index)
        is_read = cuda.local.array(taps, int32)
        products = cuda.local.array(taps, real)
        values = cuda.local.array(2, real)
        find_taps(walk, axes, numbers, at, weights, offsets, is_read)
        upstream = operands.gradient + offset(walk, at, IN_OUT)
        source = operands.input + offset(walk, at, IN_SOURCE)
        for tap in range(taps):
            products[tap] = 0
        remaining = index(0 if is_flat else walk.channels.total)
        while remaining > 0:
            load(values, 0, upstream, True)
            for tap in range(taps):
                load(values, 1, source + offsets[tap], is_read[tap])
                products[tap] += values[0] * values[1]
            remaining = index(remaining - 1)
            upstream += walk.channels.strides[IN_OUT]
            source += walk.channels.strides[IN_SOURCE]
        for axis in range(axis_count):
            values[0] = 0
            for tap in range(taps):
                values[0] += products[tap] * weight_of(weights, 0, tap, axis) if is_read[tap] else real(0)
            store(operands.out + offset(walk, at, IN_OTHER) + axis * operands.out_stride, values, 0)

    return find


def _quick_finder(key: Gradient, short_stride: int) -> DeviceFunction:
    """Its `find` has the same arguments, and takes all rows as runs. It returns whether the results stand."""
    sampling = key.sampling
    if not sampling.window.order:
        return device_function(lambda walk, axes, numbers, operands, at: False)
    axis_count = sampling.axes
    rows = sampling.tiling.rows
    row_axis = sampling.tiling.row_axis
    row_slots = sampling.row_slots
    slots = rows * row_slots
    run_count = rows * axis_count
    length = sampling.window.taps
    taps = key.taps
    product_count = rows * taps
    places = tuple(length ** (axis_count - 1 - axis) for axis in range(axis_count))
    real = ptx.accumulator_type(key.dtype)
    index = ptx.index_type(sampling.tiling.index64)
    offset = walker(sampling.tiling).offset
    locate = run_locator(sampling)
    find_starts = run_starter(sampling)
    probed = prober(key.dtype)
    weight_of = tap_lister(key)[1]
    load = ptx.loader(key.dtype, 1, guarded=True)
    store = ptx.storer(key.dtype, 1, guarded=True)

    @device_function
    def find(walk: Walk, axes: Any, numbers: Any, operands: Operands, at: Registers) -> bool:
        firsts = cuda.local.array(run_count, index)
        weights = cuda.local.array(slots, real)
        exists = cuda.local.array(rows, int32)
        inside = cuda.local.array(rows, int32)
        strides = cuda.local.array(axis_count, index)
        starts = cuda.local.array(rows, index)
        products = cuda.local.array(product_count, real)
        values = cuda.local.array(2, real)
        exists[0] = 1
        fit = locate(walk, axes, numbers, at, firsts, weights, exists, inside)
        if fit == BROKEN:
            return False
        for axis in range(axis_count):
            strides[axis] = axes[axis].stride
        find_starts(firsts, inside, strides, starts)
        for nth in range(product_count):
            products[nth] = 0
        upstream = operands.gradient + offset(walk, at, IN_OUT)
        source = operands.input + offset(walk, at, IN_SOURCE)
        remaining = index(walk.channels.total)
        while remaining > 0:
            for row in range(rows):
                load(
                    values, 0, upstream + index(row * walk.row_step * walk.steps[row_axis].strides[IN_OUT]), exists[row]
                )
                for tap in range(taps):
                    line = starts[row]
                    for axis in range(axis_count - 1):
                        line = index(line + tap // places[axis] % length * axes[axis].stride)
                    along = tap % length * short_stride if short_stride else index(tap % length * axes[-1].stride)
                    load(values, 1, source + line + along, True)
                    products[row * taps + tap] += values[0] * values[1]
            remaining = index(remaining - 1)
            upstream += walk.channels.strides[IN_OUT]
            source += walk.channels.strides[IN_SOURCE]
        probe = real(0)
        for row in range(rows):
            out = operands.out + index(
                offset(walk, at, IN_OTHER) + row * walk.row_step * walk.steps[row_axis].strides[IN_OTHER]
            )
            for axis in range(axis_count):
                total = real(0)
                for tap in range(taps):
                    total += products[row * taps + tap] * weight_of(weights, row * row_slots, tap, axis)
                values[0] = total if inside[row] else real(0)
                probe = probed(probe, values[0])
                store(out + axis * operands.out_stride, values, 0, exists[row])
        return bool(fit == EXACT or probe == real(0))

    return find


@cache
def grid_slopes(key: tuple[Gradient, int]) -> Any:
    """The key ends with the stride of the last sampled axis, if that is part of the code."""
    tiling = key[0].sampling.tiling
    rank = tiling.rank
    index = ptx.index_type(tiling.index64)
    start = walker(tiling).start
    take_passes = pass_taker(tiling, _quick_finder(*key), _careful_finder(key[0]), may_fail=True)

    @cuda.jit
    def kernel(walk: Walk, axes: tuple[Axis, ...], numbers: Any, operands: Operands) -> None:
        origin = cuda.local.array(rank, index)
        at = cuda.local.array(rank, index)
        start(walk, origin, at)
        take_passes(walk, axes, numbers, operands, at, ())

    return kernel
