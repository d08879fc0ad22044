"""In `unit`'s weight and bias gradients, a thread sums a register tile of one tap over some of the pixels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.cost import KernelFit, kernel_time
from numba_convk.convolution.common.epilogue import Epilogue, Output, Target, finisher, output_of, row_finder
from numba_convk.convolution.common.index_maps import (
    Sliding,
    View,
    border_rule,
    cropped,
    sliding_of,
    unflattener,
    view_of,
)
from numba_convk.convolution.common.reduction import reduce_launch
from numba_convk.convolution.problem import GRADIENT, OUT, ConvProblem, X
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.estimates import Fitted, slowest
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import DType
from numba_convk.integers import ceil_div, power_of_two_above
from numba_convk.ptx import Divisor, Registers, accumulation, cuda, device_function
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.limits import registers_per_thread
from numba_convk.runtime.tensor import VECTOR_BYTES, Workspace, needs_64_bit_indices, widest_vector


@dataclass(frozen=True, eq=False)
class UnitWeightConfig(Config):
    strategy = "unit"
    filters: int
    channels: int
    """The register tile of one thread is `filters` by `channels`."""
    pixels: int
    """A thread loads this many pixels together."""
    pixel_lanes: int
    """This many neighbouring threads share a tile, and take neighbouring pixels."""
    splits: int
    """The pixels are cut into this many split-K slices."""


@dataclass(frozen=True)
class UnitWeightKey:
    tile: tuple[int, int, int, int]
    """The tile is the config without its splits, which do not shape the code."""
    dtype: DType
    epilogue: Epilogue
    rank: int
    padding_mode: str
    gradient_vector: int
    x_vector: int
    """This is 0 for a bias gradient, which reads no `x`."""
    chunked: bool


class Shares(NamedTuple):
    """Threads are numbered by split-K slice, tap, group, filter tile, channel tile and lane."""

    channel_tiles: Divisor
    filter_tiles: Divisor
    groups: Divisor
    taps: Divisor
    filters: int
    """One group has this many filters."""
    pixels: int
    pixels_each: int


THREADS = 128


@cache
def conv_unit_weight(key: UnitWeightKey) -> Any:
    filters, channels, pixels, lanes = key.tile
    rank = key.rank
    index64 = key.epilogue.index64
    chunked = key.chunked
    gradient_vector = key.gradient_vector
    x_vector = key.x_vector
    out_vector = key.epilogue.vector
    has_x = key.x_vector > 0
    count = filters * channels
    a_count = pixels * filters
    b_count = pixels * channels
    lane_bits = lanes.bit_length() - 1
    chunk_steps = max(accumulation.CHUNK_TERMS // pixels, 1)
    real = ptx.accumulator_type(key.dtype)
    index = ptx.index_type(index64)
    divide = ptx.divider(index64)
    unflatten = unflattener(rank, index64)
    source = border_rule(key.padding_mode, index64)
    load_gradient = ptx.loader(key.dtype, gradient_vector, guarded=True)
    load_x = ptx.loader(key.dtype, x_vector or 1, guarded=True)
    clear = accumulation.clearer(count)
    drain = accumulation.drainer(count)
    exchange = ptx.exchanger(key.dtype.accumulator)
    find_row = row_finder(key.epilogue)
    finish = finisher(key.epilogue)

    @device_function
    def locate(x: Sliding, gradient: View, pixel: int, tap: Registers) -> tuple[int, int, bool]:
        position = cuda.local.array(rank, index)
        image = unflatten(pixel, x.outputs, position)
        in_gradient = image * gradient.image
        in_x = image * x.view.image
        found = True
        for i in range(rank):
            axis = x.axes[i]
            at, there = source(index(position[i] * axis.stride - axis.before + tap[i] * axis.dilation), axis)
            in_gradient += position[i] * gradient.space[i]
            in_x = in_x + at * x.view.space[i]
            found = found & there
        return in_gradient, in_x, found

    @cuda.jit
    def kernel(x: Sliding, gradient: View, shares: Shares, output: Output) -> None:
        thread = cuda.blockIdx.x * THREADS + cuda.threadIdx.x
        tap = cuda.local.array(rank, index)
        rest, channel_tile = divide(thread // lanes, shares.channel_tiles)
        rest, filter_tile = divide(rest, shares.filter_tiles)
        rest, group = divide(rest, shares.groups)
        split, flat_tap = divide(rest, shares.taps)
        unflatten(flat_tap, x.taps, tap)
        first_filter = group * shares.filters + filter_tile * filters
        channel = index(channel_tile * channels)
        filters_left = index(shares.filters - filter_tile * filters)
        channels_left = index(output.channels - channel)
        start = min(split * shares.pixels_each, shares.pixels)
        pixel = index(start + thread % lanes)
        end = index(min(start + shares.pixels_each, shares.pixels))

        accumulators = cuda.local.array(count, real)
        total = cuda.local.array(count, real)
        steps = ptx.int32(0)
        a = cuda.local.array(a_count, real)
        b = cuda.local.array(b_count, real)
        clear(accumulators)
        clear(total)
        ptx.wait_for_previous_kernel()
        ptx.release_next_kernel()
        while pixel < end:
            for p in range(pixels):
                in_gradient, in_x, found = locate(x, gradient, pixel, tap)
                for i in range(0, filters, gradient_vector):
                    address = gradient.address + index(in_gradient + (first_filter + i) * gradient.channel)
                    load_gradient(a, p * filters + i, address, (pixel < end) & (i < filters_left))
                if has_x:
                    for j in range(0, channels, x_vector):
                        address = x.view.address + index(
                            in_x + (group * output.channels + channel + j) * x.view.channel
                        )
                        load_x(b, p * channels + j, address, (pixel < end) & found & (j < channels_left))
                pixel = index(pixel + lanes)
            for p in range(pixels):
                for i in range(count):
                    accumulators[i] += a[p * filters + i // channels] * (
                        b[p * channels + i % channels] if has_x else real(1)
                    )
            steps = ptx.int32(steps + 1)
            if chunked and steps % chunk_steps == 0:
                drain(accumulators, total)
        if chunked:
            drain(total, accumulators)
        for bit in range(lane_bits):
            for i in range(count):
                accumulators[i] += exchange(accumulators[i], 1 << bit)

        writes = (start < shares.pixels) & (thread % lanes == 0)
        for i in range(filters):
            row = find_row(output, index((first_filter + i) * shares.taps.value + flat_tap), 0, 0, split)
            for j in range(0, channels, out_vector):
                wanted = writes & (i < filters_left) & (j < channels_left)
                finish(output, row, channel + j, accumulators, i * channels + j, wanted)

    return kernel


def _tiles(problem: ConvProblem, filters: int, channels: int) -> int:
    per_tap = ceil_div(problem.out_channels // problem.groups, filters) * ceil_div(problem.weight_shape[-1], channels)
    return per_tap * problem.groups * math.prod(problem.weight_shape[1:-1])


class _Fit(Fitted):
    step_clocks = 15.5
    products_per_clock = 2.7
    step_latency = 620


class UnitWeight(Strategy[ConvProblem, UnitWeightConfig]):
    name = "unit"

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        problem = call.problem
        splits = next(self.shortlist(call)).splits
        return {
            "filters": [n for n in (1, 2, 4, 8) if n <= power_of_two_above(problem.out_channels // problem.groups)],
            "channels": [n for n in (1, 2, 4, 8) if n <= power_of_two_above(problem.weight_shape[-1])],
            "pixels": (1, 2, 4, 8),
            "pixel_lanes": (1, 4, 8, 32),
            "splits": sorted({max(splits * quarters // 4, 1) for quarters in (1, 2, 4, 8, 16)}),
        }

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[UnitWeightConfig]:
        problem = call.problem
        channels = min(4, power_of_two_above(problem.weight_shape[-1]))
        widest = 4 if channels > 1 else max(VECTOR_BYTES // problem.dtype.size, 4)
        is_channels_first = call.tensor(GRADIENT).last_axis_is_outer
        filters = min(4 if is_channels_first else widest, power_of_two_above(problem.out_channels // problem.groups))
        tiles = _tiles(problem, filters, channels)
        lanes = 32 if is_channels_first else max(32 // power_of_two_above(tiles), 1)
        filling = call.limits.multiprocessors * call.limits.threads_per_multiprocessor // 2 // (tiles * lanes)
        splits = max(min(filling, problem.pixels // (16 * lanes)), 1)
        yield UnitWeightConfig(filters, channels, 4 if channels == 1 else 2, lanes, splits)

    def estimate(self, call: Call[ConvProblem], config: UnitWeightConfig) -> float:
        problem = call.problem
        warp_steps = _tiles(problem, config.filters, config.channels) * problem.pixels / 32
        step_clocks = _Fit.step_clocks + config.filters * config.channels / _Fit.products_per_clock
        issue = warp_steps * step_clocks / call.limits.multiprocessors
        latency = _Fit.step_latency * problem.pixels / (config.splits * config.pixel_lanes * config.pixels)
        return kernel_time(call, slowest(issue, latency) + KernelFit.extra_launch_clocks * (config.splits > 1))

    def schedule(self, call: Call[ConvProblem], config: UnitWeightConfig) -> Schedule:
        problem = call.problem
        gradient = call.tensor(GRADIENT)
        out = call.tensor(OUT)
        workspace = Workspace()
        filters, channels = problem.out_channels // problem.groups, problem.weight_shape[-1]
        config.require("pixel_lanes", among=(1, 2, 4, 8, 16, 32))
        pixels_each = max(ceil_div(problem.pixels, config.splits), 1)
        splits = ceil_div(problem.pixels, pixels_each)
        chunked = pixels_each > accumulation.MAX_FMA_TERMS * config.pixel_lanes
        values = config.filters * config.channels * (1 + chunked) + config.pixels * (config.filters + config.channels)
        registers = values * problem.dtype.accumulator.size // 4 + 40
        call.limits.require("registers per thread", registers, registers_per_thread(THREADS))

        has_x = call.tensors[X] is not None
        x, windows = cropped(call.tensor(X), problem.windows) if has_x else (gradient, problem.windows)
        partials = workspace.take((splits, *out.shape), problem.dtype.accumulator) if splits > 1 else None
        index64 = needs_64_bit_indices((*call.tensors, partials), (window.padded for window in windows))
        epilogue, output = output_of(
            Target.for_partials(partials) if partials else Target(out), config.channels, index64
        )
        key = UnitWeightKey(
            (config.filters, config.channels, config.pixels, config.pixel_lanes),
            problem.dtype,
            epilogue,
            problem.rank,
            problem.padding_mode,
            widest_vector(math.gcd(config.filters, filters), gradient),
            widest_vector(math.gcd(config.channels, channels), x) if has_x else 0,
            chunked,
        )
        counts = (
            ceil_div(channels, config.channels),
            ceil_div(filters, config.filters),
            problem.groups,
            problem.terms // channels,
        )
        channel_tiles, filter_tiles, groups, taps = (ptx.divisor(count, index64) for count in counts)
        shares = Shares(channel_tiles, filter_tiles, groups, taps, filters, problem.pixels, pixels_each)
        arguments = (sliding_of(x, windows, problem.padding_mode, index64), view_of(gradient), shares, output)
        blocks = ceil_div(math.prod(counts) * splits * config.pixel_lanes, THREADS)
        main = Launch(Kernel(conv_unit_weight, key, THREADS), blocks, arguments)
        return Schedule(
            (main, reduce_launch(partials, Target(out), call.limits)) if partials else (main,), workspace.nbytes
        )
