"""`staged` is separable: a warp resamples depth and height into shared memory, and the width from there.

The first half reads whole vectors whatever the channel count, and a long filter costs the sum of its lengths
along the axes, not their product.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.integers import ceil_div
from numba_convk.interpolation import cost
from numba_convk.interpolation.problem import InterpolationProblem
from numba_convk.interpolation.recomputation import recomputer
from numba_convk.interpolation.samplers import sampler
from numba_convk.interpolation.tiles import Geometry, Grid, Rows, Tile, TileConfig, column_finder, tile_functions
from numba_convk.ptx import DeviceFunction, accumulation, cuda, device_function, int32
from numba_convk.runtime.launch import Kernel, Launch, Schedule


@dataclass(frozen=True, eq=False)
class StagedConfig(TileConfig):
    strategy = "staged"
    load_vector: int
    """One load reads this many elements."""


def _shared_offset(tile: Tile) -> DeviceFunction:
    """The rows are interleaved in groups of 32 elements, so that the next row is always a constant further on.

    The group before element 0 holds zeros, for the taps outside a window to read.
    """
    rows = tile.rows
    size = tile.accumulator.size

    @device_function
    def shared_offset(element: int) -> int:
        return (((element >> 5) + 1) * (32 * rows) + (element & 31)) * size

    return shared_offset


def _stager(tile: Tile, vector: int) -> DeviceFunction:
    """Resamples the source elements `start` to `end` of the tile's rows along depth and height."""
    rows = tile.rows
    taps = tile.taps(1)
    count = tile.rows * vector
    chunked = tile.chunked
    size = tile.accumulator.size
    real = ptx.register_type(tile.accumulator)
    index = ptx.index_type(tile.index64)
    divide = ptx.divider(tile.index64)
    depth_window, depth_weight = sampler(tile.kinds[0], tile.accumulator)
    row_weight = sampler(tile.kinds[1], tile.accumulator).weight
    load = tile.loader(vector)
    keep = ptx.storer(tile.accumulator, vector, "shared")
    shared_offset = _shared_offset(tile)
    row_windows = tile_functions(tile).row_windows
    clear = accumulation.clearer(count, tile.zero)
    drain = accumulation.drainer(count)

    @device_function
    def stage(
        grid: Grid, source: Rows, plane: int, depth: int, first_row: int, start: int, end: int, shared: int
    ) -> None:
        offsets = cuda.local.array(rows, index)
        counts = cuda.local.array(rows, int32)
        fractions = cuda.local.array(rows, real)
        accumulators = cuda.local.array(count, real)
        total = cuda.local.array(count, real)
        values = cuda.local.array(vector, real)
        first_depth, depths, depth_fraction = depth_window(grid.axes[0], depth)
        tallest = row_windows(grid, first_row, source.height, offsets, counts, fractions)
        element = index(start + cuda.threadIdx.x % 32 * vector)
        while element < end:
            column, channel = divide(element, grid.channels)
            clear(accumulators)
            clear(total)
            for z in range(depths):
                z_weight = depth_weight(grid.axes[0], depth, depth_fraction, z, True)
                top = plane + index((first_depth + z) * source.depth + column * source.width + channel * source.channel)
                for y0 in range(0, tallest, taps):
                    for i in range(rows):
                        row = min(index(first_row + i), index(grid.axes[1].results - 1))
                        for s in range(taps):
                            inside = int32(y0 + s) < counts[i]
                            weight = z_weight * row_weight(grid.axes[1], row, fractions[i], y0 + s, inside)
                            load(values, 0, top + index(offsets[i] + (y0 + s) * source.height), inside)
                            for v in range(vector):
                                accumulators[i * vector + v] += weight * values[v]
                    if chunked:
                        drain(accumulators, total)
            if chunked:
                drain(total, accumulators)
            for i in range(rows):
                keep(shared + shared_offset(int32(element - start)) + i * 32 * size, accumulators, i * vector)
            element = index(element + 32 * vector)

    return stage


@cache
def interpolate_staged(key: tuple[Tile, int]) -> Any:
    tile, load_vector = key
    warps = tile.threads // 32
    rows = tile.rows
    runs = tile.runs
    run = tile.run
    taps = tile.taps(2)
    chunked = tile.chunked
    count = rows * runs * run
    strip_length = 32 * runs * run
    size = tile.accumulator.size
    alignment = max(load_vector, run)
    real = ptx.register_type(tile.accumulator)
    index = ptx.index_type(tile.index64)
    divide = ptx.divider(tile.index64)
    work_tile = tile_functions(tile).work_tile
    store = tile_functions(tile).store
    find_columns = column_finder(tile)
    recompute = recomputer(tile, lanes_share_work=True)
    window, column_weight = sampler(tile.kinds[2], tile.accumulator)
    load = ptx.loader(tile.accumulator, run, "shared")
    stage_vectors = _stager(tile, load_vector)
    stage_elements = _stager(tile, 1)
    shared_offset = _shared_offset(tile)
    keep = ptx.storer(tile.accumulator, 1, "shared")
    clear = accumulation.clearer(count, tile.zero)
    drain = accumulation.drainer(count)

    @cuda.jit
    def kernel(source: Rows, out: Rows, grid: Grid, warp_bytes: int) -> None:
        warp = ptx.from_first_lane(cuda.threadIdx.x >> 5)
        lane = cuda.threadIdx.x % 32
        work = cuda.blockIdx.x * warps + warp
        shared = ptx.shared_base() + warp * warp_bytes
        ptx.wait_for_previous_kernel()
        if work >= grid.work:
            return
        plane, out_slice, depth, first_row, strip = work_tile(grid, work, source, out)
        origin = index(strip * strip_length)
        channels = grid.channels.value
        first = window(grid.axes[2], divide(origin, grid.channels)[0])[0]
        last, last_count, _ = window(
            grid.axes[2], divide(min(origin + strip_length, grid.row_length) - 1, grid.channels)[0]
        )
        start, end = index(first * channels & -alignment), index((last + last_count) * channels)
        if load_vector > 1 and source.takes_vectors:
            stage_vectors(grid, source, plane, depth, first_row, start, end, shared)
        else:
            stage_elements(grid, source, plane, depth, first_row, start, end, shared)

        columns = cuda.local.array(runs, index)
        offsets = cuda.local.array(runs, index)
        counts = cuda.local.array(runs, int32)
        fractions = cuda.local.array(runs, real)
        values = cuda.local.array(run, real)
        widest = find_columns(grid, out, origin, lane, 32, (channels, 1), columns, offsets, counts, fractions)
        accumulators = cuda.local.array(count, real)
        total = cuda.local.array(count, real)
        clear(accumulators)
        clear(total)
        values[0] = 0
        for i in range(rows):
            keep(shared + (i * 32 + lane) * size, values, 0)
        cuda.syncwarp()
        for x0 in range(0, widest, taps):
            for j in range(runs):
                for t in range(taps):
                    inside = int32(x0 + t) < counts[j]
                    weight = column_weight(grid.axes[2], columns[j], fractions[j], x0 + t, inside)
                    address = shared + (shared_offset(int32(offsets[j] - start + (x0 + t) * channels)) if inside else 0)
                    for i in range(rows):
                        load(values, 0, address + i * 32 * size)
                        for v in range(run):
                            accumulators[(i * runs + j) * run + v] += weight * values[v]
            if chunked:
                drain(accumulators, total)
        if chunked:
            drain(total, accumulators)
        store(grid, out, out_slice, first_row, origin, lane, 32, accumulators)
        recompute(grid, source, out, work, accumulators)

    return kernel


class Staged(Strategy[InterpolationProblem, StagedConfig]):
    name = "staged"

    def search_space(self, call: Call[InterpolationProblem]) -> dict[str, Sequence[Any]]:
        return cost.search_space(call) | {"columns": (1, 2, 4, 8), "load_vector": cost.vectors(call)[-2:]}

    def shortlist(self, call: Call[InterpolationProblem]) -> Iterator[StagedConfig]:
        load_vector = min(cost.vectors(call)[-1], 8)
        taps = cost.usual_taps(call)
        for vector, rows, columns in itertools.product(cost.vectors(call), (1, 2, 4, 8), (1, 2, 4)):
            tile_bytes = rows * columns * vector * call.problem.accumulator.size
            if tile_bytes <= (256 if vector < 4 else 128) and rows * taps <= 16:
                yield StagedConfig(4, rows, columns, vector, 64, taps, load_vector)

    def estimate(self, call: Call[InterpolationProblem], config: StagedConfig) -> float:
        return cost.staged_time(Geometry(call, config.channel_block), config, config.load_vector)

    def schedule(self, call: Call[InterpolationProblem], config: StagedConfig) -> Schedule:
        geometry = Geometry(call, config.channel_block)
        depth, height, width = geometry.longest
        tile = geometry.tile(config, longest_sum=max(depth * height, width))
        config.require("load_vector", among=cost.vectors(call), because=f"for {tile.dtype}")
        size = tile.accumulator.size
        strip_length = 32 * tile.columns * tile.vector
        values = tile.rows * max(tile.columns * tile.vector, config.load_vector) * (1 + tile.chunked)
        registers = values * size // 4 + 3 * max(tile.rows, tile.runs) * (1 + tile.index64) + 40
        tile.check(call.limits, registers, taps=tile.taps(2))
        length = geometry.staged_length(strip_length, max(config.load_vector, tile.run))
        warp_bytes = (ceil_div(length, 32) + 1) * 32 * tile.rows * size

        def main(source: Rows, out: Rows, grid: Grid) -> Launch:
            shared_bytes = config.warps * warp_bytes
            kernel = Kernel(interpolate_staged, (tile, config.load_vector), tile.threads, shared_bytes=shared_bytes)
            return Launch(kernel, ceil_div(grid.work, config.warps), (source, out, grid, warp_bytes))

        return geometry.schedule(tile, ceil_div(geometry.row_length, strip_length), config.load_vector, main)
