"""`unit`: each thread owns a register tile and reads global memory. It runs every convolution on every GPU."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution import cost
from numba_convk.convolution.epilogue import Epilogue, Output, finisher, output_of, row_finder
from numba_convk.convolution.geometry import (
    Sliding,
    View,
    border_rule,
    cropped,
    sliding_of,
    unflattener,
    view_of,
)
from numba_convk.convolution.problem import OUT, WEIGHT, ConvProblem, X
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.integers import ceil_div, power_of_two_above
from numba_convk.ptx import Divisor, cuda, sums
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.limits import registers_per_thread
from numba_convk.runtime.tensor import needs_wide_indices


@dataclass(frozen=True, eq=False)
class UnitConfig(Config):
    strategy = "unit"
    pixels: int
    """Of one thread's tile."""
    channels: int
    """Of one thread's tile."""
    pixel_lanes: int
    """How many neighbouring threads take neighbouring pixels, before the next take other channels."""
    warps: int


@dataclass(frozen=True)
class UnitKey:
    config: UnitConfig
    epilogue: Epilogue
    padding_mode: str
    vector: int
    """Input channels per load."""
    chunked: bool


class Groups(NamedTuple):
    tiles: Divisor
    """Channel tiles over all groups."""
    tiles_each: Divisor
    in_channels: int
    out_channels: int
    taps: int


@cache
def conv_unit(key: UnitKey) -> Any:
    config, dtype, rank, wide = key.config, key.epilogue.dtype, key.epilogue.rank, key.epilogue.wide
    pixels = config.pixels
    channels = config.channels
    lanes = config.pixel_lanes
    threads = 32 * config.warps
    vector, out_vector, chunked, count = key.vector, key.epilogue.vector, key.chunked, pixels * channels
    pixel_vectors, corner_count, chunk_loads = pixels * vector, pixels * rank, sums.CHUNK_TERMS // vector
    real, index, int32 = ptx.accumulator_type(dtype), ptx.index_type(wide), ptx.int32
    divide = ptx.divider(wide)
    unflatten = unflattener(rank, wide)
    source = border_rule(key.padding_mode, wide)
    load_x, load_weight = ptx.loader(dtype, vector, guarded=True), ptx.loader(dtype, vector)
    clear = sums.clearer(count)
    drain = sums.drainer(count)
    find_row = row_finder(key.epilogue)
    finish = finisher(key.epilogue)

    @cuda.jit
    def kernel(x: Sliding, weight: View, groups: Groups, output: Output) -> None:
        thread = cuda.blockIdx.x * threads + cuda.threadIdx.x
        band, tile = divide(thread // lanes, groups.tiles)
        first_pixel = band * (lanes * pixels) + thread % lanes
        if first_pixel >= output.pixels:
            return
        group, tile_in_group = divide(tile, groups.tiles_each)
        first_channel = index(group * groups.out_channels + tile_in_group * channels)
        last_channel = index((group + 1) * groups.out_channels - 1)

        # Past a ragged edge the tile repeats the last pixel or channel, and does not store it.
        position, corners = cuda.local.array(rank, index), cuda.local.array(corner_count, index)
        images, filters = cuda.local.array(pixels, index), cuda.local.array(channels, index)
        for i in range(pixels):
            image = unflatten(min(first_pixel + i * lanes, output.pixels - 1), x.outputs, position)
            images[i] = index(image * x.view.image + group * groups.in_channels * x.view.channel)
            for axis in range(rank):
                corners[i * rank + axis] = index(position[axis] * x.axes[axis].stride - x.axes[axis].before)
        for j in range(channels):
            filters[j] = index(min(first_channel + j, last_channel) * weight.image)

        partial, total = cuda.local.array(count, real), cuda.local.array(count, real)
        offsets, inside = cuda.local.array(pixels, index), cuda.local.array(pixels, int32)
        a, b = cuda.local.array(pixel_vectors, real), cuda.local.array(vector, real)
        clear(partial)
        clear(total)
        loads = int32(0)
        for tap in range(index(groups.taps)):
            unflatten(tap, x.taps, position)
            tap_offset = 0
            for axis in range(rank):
                tap_offset += position[axis] * weight.space[axis]
            for i in range(pixels):
                offset, found = ptx.int64(images[i]), True
                for axis in range(rank):
                    at, there = source(
                        index(corners[i * rank + axis] + position[axis] * x.axes[axis].dilation), x.axes[axis]
                    )
                    offset, found = offset + at * x.view.space[axis], found & there
                offsets[i], inside[i] = index(offset), found
            for step in range(index(groups.in_channels // vector)):
                for i in range(pixels):
                    load_x(
                        a, i * vector, x.view.address + index(offsets[i] + step * vector * x.view.channel), inside[i]
                    )
                for j in range(channels):
                    load_weight(b, 0, weight.address + index(filters[j] + tap_offset + step * vector * weight.channel))
                    for i in range(pixels):
                        for v in range(vector):
                            partial[i * channels + j] += a[i * vector + v] * b[v]
                loads = int32(loads + 1)
                if chunked and loads % chunk_loads == 0:
                    drain(partial, total)
        if chunked:
            drain(total, partial)

        for i in range(pixels):
            row = find_row(output, first_pixel + i * lanes, 0)
            for j in range(0, channels, out_vector):
                wanted = (first_pixel + i * lanes < output.pixels) & (first_channel + j <= last_channel)
                finish(output, row, first_channel + j, partial, i * channels + j, wanted)

    return kernel


class Unit(Strategy[ConvProblem, UnitConfig]):
    name = "unit"

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        widest = power_of_two_above(call.problem.out_channels // call.problem.groups)
        return {
            "pixels": (1, 2, 4, 8),
            "channels": [count for count in (1, 2, 4, 8) if count <= widest],
            "pixel_lanes": (1, 4, 8, 32),
            "warps": (2, 4, 8),
        }

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[UnitConfig]:
        problem = call.problem
        per_group = problem.out_channels // problem.groups
        channels = min(4, power_of_two_above(per_group))
        tiles = problem.groups * ceil_div(per_group, channels)
        lanes = 1 if problem.groups >= 16 else 8
        if call.tensor(OUT).last_axis_is_outer or tiles == 1:
            lanes = 32
        for pixels in (4, 1):
            yield UnitConfig(pixels, channels, lanes, warps=4)

    def estimate(self, call: Call[ConvProblem], config: UnitConfig) -> float:
        problem, vector = call.problem, self._vector(call)
        tiles = problem.groups * ceil_div(problem.out_channels // problem.groups, config.channels)
        warps = ceil_div(problem.pixels, config.pixels) * tiles / 32
        steps, taps = problem.terms / vector, math.prod(problem.weight_shape[1:-1])
        # A load costs by the cache lines that its lanes touch, and so by the distance between pixels.
        per_load = 2 + min(problem.weight_shape[-1] * problem.dtype.size, 128) / 9
        issue = steps * (config.pixels + config.channels) * per_load + taps * config.pixels * 3 + 30 * config.pixels
        return cost.kernel_time(call, cost.slowest(warps / call.limits.multiprocessors * issue, steps * 300))

    def _vector(self, call: Call[ConvProblem]) -> int:
        vector = min(4, 16 // call.problem.dtype.size)
        x = cropped(call.tensor(X), call.problem.windows)[0]
        while not (x.takes_vectors(vector) and call.tensor(WEIGHT).takes_vectors(vector)):
            vector //= 2
        return vector

    def schedule(self, call: Call[ConvProblem], config: UnitConfig) -> Schedule:
        problem, threads = call.problem, 32 * config.warps
        config.require("pixel_lanes", among=(1, 2, 4, 8, 16, 32))
        vector, chunked = self._vector(call), problem.terms > sums.LONGEST_FMA_SUM
        call.limits.require("threads per block", threads, call.limits.threads_per_block)
        values = config.pixels * (config.channels * (1 + chunked) + vector) * problem.dtype.accumulator.size // 4
        indices = config.pixels * (problem.rank + 2) + config.channels
        call.limits.require("registers per thread", values + indices + 24, registers_per_thread(threads))

        x, windows = cropped(call.tensor(X), problem.windows)
        wide = needs_wide_indices(call.tensors, (w.padded for w in windows))
        per_group = problem.out_channels // problem.groups
        epilogue, output = output_of(call, config.channels, wide)
        tiles_each = ceil_div(per_group, config.channels)
        groups = Groups(
            ptx.divisor(problem.groups * tiles_each, wide),
            ptx.divisor(tiles_each, wide),
            problem.in_channels // problem.groups,
            per_group,
            math.prod(problem.weight_shape[1:-1]),
        )
        bands = ceil_div(problem.pixels, config.pixels * config.pixel_lanes)
        launch = Launch(
            Kernel(conv_unit, UnitKey(config, epilogue, problem.padding_mode, vector, chunked), threads),
            ceil_div(bands * config.pixel_lanes * groups.tiles.value, threads),
            (sliding_of(x, windows, problem.padding_mode, wide), view_of(call.tensor(WEIGHT)), groups, output),
        )
        return Schedule((launch,))
