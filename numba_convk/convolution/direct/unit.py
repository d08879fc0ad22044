"""In `unit`, each thread owns a register tile and reads global memory. It runs every convolution on every GPU."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common import padding_transpose, phases
from numba_convk.convolution.common.cost import kernel_time
from numba_convk.convolution.common.epilogue import Epilogue, Output, Target, finisher, output_of, row_finder
from numba_convk.convolution.common.index_maps import Sliding, View, border_rule, source_of, unflattener, view_of
from numba_convk.convolution.pointwise.prologue import Prologue, PrologueKey, transformer
from numba_convk.convolution.problem import OUT, WEIGHT, ConvProblem, Direction
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.estimates import Fitted, slowest
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.integers import ceil_div, power_of_two_above, round_up
from numba_convk.ptx import Divisor, Registers, accumulation, cuda, device_function
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.limits import registers_per_thread
from numba_convk.runtime.tensor import needs_64_bit_indices, widest_vector


@dataclass(frozen=True, eq=False)
class UnitConfig(Config):
    strategy = "unit"
    pixels: int
    channels: int
    """The register tile of one thread is `pixels` by `channels`."""
    pixel_lanes: int
    """This many neighbouring threads take neighbouring pixels, before the next take other channels."""
    warps: int


@dataclass(frozen=True)
class UnitKey:
    config: UnitConfig
    epilogue: Epilogue
    rank: int
    transposed: bool
    padding_mode: str
    vector: int
    """One load reads this many input channels."""
    weight_vector: int
    """One load reads this many weights along their last axis, which transposed runs over the result's channels."""
    chunked: bool
    prologue: PrologueKey | None


class Groups(NamedTuple):
    tiles: Divisor
    """All groups together have this many channel tiles."""
    tiles_each: Divisor
    in_channels: int
    out_channels: int
    weight_stride: int


@cache
def conv_unit(key: UnitKey) -> Any:
    config = key.config
    dtype = key.epilogue.dtype
    rank = key.rank
    index64 = key.epilogue.index64
    pixels = config.pixels
    channels = config.channels
    lanes = config.pixel_lanes
    threads = 32 * config.warps
    vector = key.vector
    weight_vector = key.weight_vector
    out_vector = key.epilogue.vector
    chunked = key.chunked
    count = pixels * channels
    pixel_vectors = pixels * vector
    corner_count = pixels * rank
    chunk_loads = accumulation.CHUNK_TERMS // vector
    weight_count = channels * vector
    filter_step, term_step = (1, channels) if key.transposed else (vector, 1)
    filters_per_load = weight_vector if key.transposed else 1
    real = ptx.accumulator_type(dtype)
    index = ptx.index_type(index64)
    int32 = ptx.int32
    divide = ptx.divider(index64)
    unflatten = unflattener(rank, index64)
    # Forwards a padding mode says what a window reads. Transposed, each copy of a pixel has windows of its own,
    # so a thread has only one pixel.
    transposes_padding = key.transposed and key.padding_mode != "zeros"
    source = border_rule("zeros" if transposes_padding else key.padding_mode, index64)
    first_copy, following_copy = padding_transpose.copy_walker(
        rank, index64, key.padding_mode if transposes_padding else "zeros"
    )
    walker = phases.walker(rank, index64, key.transposed)
    walk_size = walker.size
    start_phase = walker.start
    start_at = walker.start_at
    advance = walker.advance
    tap_of = walker.tap
    reach_of = walker.reach
    load_x = ptx.loader(dtype, vector, guarded=True)
    has_prologue = key.prologue is not None
    transform = transformer(key.prologue, dtype, vector, index64)
    load_weight = ptx.loader(dtype, weight_vector)
    clear = accumulation.clearer(count)
    drain = accumulation.drainer(count)
    find_row = row_finder(key.epilogue)
    finish = finisher(key.epilogue)

    @device_function
    def locate(
        x: Sliding, walk: Registers, images: Registers, corners: Registers, offsets: Registers, inside: Registers
    ) -> None:
        for i in range(pixels):
            offset, found = ptx.int64(images[i]), True
            for axis in range(rank):
                at, there = source(index(corners[i * rank + axis] + reach_of(x, walk, axis)), x.axes[axis])
                offset, found = offset + at * x.view.space[axis], found & there
            offsets[i], inside[i] = index(offset), found

    @cuda.jit
    def kernel(x: Sliding, margins: Any, phase_count: Divisor, weight: View, groups: Groups, output: Output) -> None:
        thread = cuda.blockIdx.x * threads + cuda.threadIdx.x
        rest, tile = divide(thread // lanes, groups.tiles)
        band, phase = divide(rest, phase_count)
        first_pixel = band * (lanes * pixels) + thread % lanes
        if first_pixel >= output.pixels:
            return
        group, tile_in_group = divide(tile, groups.tiles_each)
        first_filter = index(tile_in_group * channels)

        # Past a ragged edge the tile repeats the last pixel or channel, and does not store it.
        position = cuda.local.array(rank, index)
        corners = cuda.local.array(corner_count, index)
        images = cuda.local.array(pixels, index)
        numbers = cuda.local.array(pixels, index)
        filters = cuda.local.array(channels, index)
        for i in range(pixels):
            image = unflatten(min(first_pixel + i * lanes, output.pixels - 1), x.outputs, position)
            if has_prologue:
                numbers[i] = image
            images[i] = index(image * x.view.image + group * groups.in_channels * x.view.channel)
            for axis in range(rank):
                start = 0 if transposes_padding else position[axis] * x.axes[axis].stride
                corners[i * rank + axis] = index(start - x.axes[axis].before)
        for j in range(channels):
            filters[j] = index(
                group * groups.weight_stride
                + min(first_filter + j, groups.out_channels - filters_per_load) * weight.image
            )

        accumulators = cuda.local.array(count, real)
        total = cuda.local.array(count, real)
        offsets = cuda.local.array(pixels, index)
        inside = cuda.local.array(pixels, int32)
        a = cuda.local.array(pixel_vectors, real)
        b = cuda.local.array(weight_count, real)
        walk = cuda.local.array(walk_size, index)
        copy = cuda.local.array(rank, index)
        clear(accumulators)
        clear(total)
        loads = int32(0)
        more = first_copy(margins, position, copy)
        while more:
            for _tap in range(start_at(x, walk, copy) if transposes_padding else start_phase(x, walk, phase)):
                locate(x, walk, images, corners, offsets, inside)
                tap = 0
                for axis in range(rank):
                    tap += tap_of(x, walk, axis) * weight.space[axis]
                for step in range(index(groups.in_channels // vector)):
                    for i in range(pixels):
                        offset = index(offsets[i] + step * vector * x.view.channel)
                        load_x(a, i * vector, x.view.address + offset, inside[i])
                        if has_prologue:
                            summed = group * groups.in_channels + step * vector
                            transform(a, i * vector, x.prologue, numbers[i], summed, True, inside[i])
                    for at in range(0, weight_count, weight_vector):
                        j, v = at // filter_step % channels, at // term_step % vector
                        load_weight(
                            b, at, weight.address + index(filters[j] + tap + (step * vector + v) * weight.channel)
                        )
                    for j in range(channels):
                        for i in range(pixels):
                            for v in range(vector):
                                accumulators[i * channels + j] += a[i * vector + v] * b[j * filter_step + v * term_step]
                    loads = int32(loads + 1)
                    if chunked and loads % chunk_loads == 0:
                        drain(accumulators, total)
                advance(walk, True)
            more = following_copy(margins, position, copy)
        if chunked:
            drain(total, accumulators)

        for i in range(pixels):
            row = find_row(output, first_pixel + i * lanes, 0, phase, 0)
            for j in range(0, channels, out_vector):
                wanted = (first_pixel + i * lanes < output.pixels) & (first_filter + j < groups.out_channels)
                channel = index(group * groups.out_channels + first_filter + j)
                finish(output, row, channel, accumulators, i * channels + j, wanted)

    return kernel


def _group_channels(problem: ConvProblem) -> tuple[int, int]:
    """Returns how many channels of one group are summed over, and how many its result has."""
    pair = problem.in_channels // problem.groups, problem.out_channels // problem.groups
    return pair[::-1] if problem.direction is Direction.TRANSPOSED else pair


def _vector(call: Call[ConvProblem]) -> int:
    return widest_vector(math.gcd(4, _group_channels(call.problem)[0]), source_of(call)[0])


class _Fit(Fitted):
    load_clocks = 2
    spread_bytes_per_clock = 9
    tap_clocks = 3
    pixel_clocks = 30
    step_latency = 300


class Unit(Strategy[ConvProblem, UnitConfig]):
    name = "unit"

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        widest = power_of_two_above(_group_channels(call.problem)[1])
        return {
            "pixels": (1,) if call.problem.gathers_copies else (1, 2, 4, 8),
            "channels": [count for count in (1, 2, 4, 8) if count <= widest],
            "pixel_lanes": (1, 4, 8, 32),
            "warps": (2, 4, 8),
        }

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[UnitConfig]:
        problem = call.problem
        per_group = _group_channels(call.problem)[1]
        channels = min(4, power_of_two_above(per_group))
        tiles = problem.groups * ceil_div(per_group, channels)
        lanes = 1 if problem.groups >= 16 else 8
        if call.tensor(OUT).last_axis_is_outer or tiles == 1:
            lanes = 32
        for pixels in (1,) if problem.gathers_copies else (4, 1):
            yield UnitConfig(pixels, channels, lanes, warps=4)

    def estimate(self, call: Call[ConvProblem], config: UnitConfig) -> float:
        problem = call.problem
        summed, per_group = _group_channels(problem)
        pixels = max(math.prod(problem.result_shape[:-1]), 1)
        warps = ceil_div(pixels, config.pixels) * problem.groups * ceil_div(per_group, config.channels) / 32
        taps = math.prod(problem.weight_shape[1:-1]) * problem.pixels / pixels
        steps = taps * summed / _vector(call)
        # A load costs by the cache lines that its lanes touch, and so by the distance between pixels.
        per_load = _Fit.load_clocks + min(summed * problem.dtype.size, 128) / _Fit.spread_bytes_per_clock
        loads = steps * (config.pixels + config.channels) * per_load
        issue = loads + taps * config.pixels * _Fit.tap_clocks + _Fit.pixel_clocks * config.pixels
        latency = steps * _Fit.step_latency
        if problem.gathers_copies:  # The thread of a corner walks the windows of all its copies.
            latency *= math.prod(padding_transpose.max_copies(w, problem.padding_mode) for w in problem.windows)
        return kernel_time(call, slowest(warps / call.limits.multiprocessors * issue, latency))

    def schedule(self, call: Call[ConvProblem], config: UnitConfig) -> Schedule:
        problem = call.problem
        threads = 32 * config.warps
        weight = call.tensor(WEIGHT)
        transposed = problem.direction is Direction.TRANSPOSED
        transposes_padding = problem.gathers_copies
        summed, per_group = _group_channels(problem)
        x, windows = source_of(call)
        vector = _vector(call)
        config.require("pixel_lanes", among=(1, 2, 4, 8, 16, 32))
        if transposes_padding:
            config.require("pixels", among=(1,), because=f"as padding_mode={problem.padding_mode!r} sets pixels apart")
        chunked = transposes_padding or summed * math.prod(weight.shape[1:-1]) > accumulation.MAX_FMA_TERMS
        call.limits.require("threads per block", threads, call.limits.threads_per_block)
        values = config.pixels * (config.channels * (1 + chunked) + vector) * problem.dtype.accumulator.size // 4
        indices = config.pixels * (problem.rank + 2) + config.channels
        call.limits.require("registers per thread", values + indices + 24, registers_per_thread(threads))

        largest = phases.largest_index(windows) if transposed else max(window.padded for window in windows)
        phased = windows if transposed and not transposes_padding else ()
        # Short phases are as long as the others in the numbering of threads.
        places = (
            problem.batch * problem.in_channels * math.prod(round_up(w.size, phases.phase_count(w)) for w in phased)
        )
        index64 = needs_64_bit_indices(
            call.tensors, (largest, places, padding_transpose.largest_index(windows) if transposes_padding else 0)
        )
        epilogue, output = output_of(Target.of(call), math.gcd(config.channels, per_group), index64, phased)
        padding_mode = problem.padding_mode if problem.padding_holds_copies else "zeros"
        weight_vector = widest_vector(config.channels if transposed else vector, weight)
        weight_stride = problem.out_channels // problem.groups * weight.strides[0]
        sliding = phases.sliding_towards(problem.direction, x, windows, padding_mode, index64)
        if transposed:
            weight = weight.permuted((problem.rank + 1, *range(1, problem.rank + 1), 0))
        if transposes_padding:
            sliding = sliding._replace(outputs=tuple(ptx.divisor(window.size, index64) for window in problem.windows))
        margins = padding_transpose.margins_of(problem.windows, padding_mode, index64) if transposes_padding else ()
        phase_count = math.prod(map(phases.phase_count, phased))
        tiles_each = ceil_div(per_group, config.channels)
        tiles = problem.groups * tiles_each
        groups = Groups(ptx.divisor(tiles, index64), ptx.divisor(tiles_each, index64), summed, per_group, weight_stride)
        transform = None
        if prologue := Prologue.of(call):
            sliding, transform = sliding._replace(prologue=prologue.argument()), prologue.key(vector)
        key = UnitKey(
            config, epilogue, problem.rank, transposed, padding_mode, vector, weight_vector, chunked, transform
        )
        lanes = ceil_div(output.pixels, config.pixels * config.pixel_lanes) * config.pixel_lanes
        arguments = (sliding, margins, ptx.divisor(phase_count, index64), view_of(weight), groups, output)
        return Schedule(
            (Launch(Kernel(conv_unit, key, threads), ceil_div(lanes * phase_count * tiles, threads), arguments),)
        )
