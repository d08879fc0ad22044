"""In `unit`, each thread gathers its tile straight from global memory. It runs every interpolation on every GPU."""

import itertools
import math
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
from numba_convk.interpolation.tiles import (
    MAX_CHANNEL_BLOCK,
    Geometry,
    Grid,
    Rows,
    Tile,
    TileConfig,
    column_finder,
    tile_functions,
)
from numba_convk.ptx import accumulation, cuda, int32
from numba_convk.runtime.launch import Kernel, Launch, Schedule


@dataclass(frozen=True, eq=False)
class UnitConfig(TileConfig):
    strategy = "unit"


@cache
def interpolate_unit(tile: Tile) -> Any:
    threads = tile.threads
    rows = tile.rows
    runs = tile.runs
    run = tile.run
    chunked = tile.chunked
    row_taps = tile.taps(1)
    column_taps = tile.taps(2)
    count = rows * runs * run
    weight_count = runs * column_taps
    real = ptx.register_type(tile.accumulator)
    index = ptx.index_type(tile.index64)
    depth_window, depth_weight = sampler(tile.kinds[0], tile.accumulator)
    row_weight = sampler(tile.kinds[1], tile.accumulator).weight
    column_weight = sampler(tile.kinds[2], tile.accumulator).weight
    work_tile, row_windows, _, store = tile_functions(tile)
    find_columns = column_finder(tile)
    recompute = recomputer(tile, lanes_share_work=False)
    load = tile.loader(run)
    clear = accumulation.clearer(count, tile.zero)
    clear_run = accumulation.clearer(run, tile.zero)
    drain = accumulation.drainer(count)

    @cuda.jit
    def kernel(source: Rows, out: Rows, grid: Grid) -> None:
        work = cuda.blockIdx.x * threads + cuda.threadIdx.x
        ptx.wait_for_previous_kernel()
        if work >= grid.work:
            return
        plane, out_slice, depth, first_row, lane = work_tile(grid, work, source, out)
        row_offsets = cuda.local.array(rows, index)
        row_counts = cuda.local.array(rows, int32)
        columns = cuda.local.array(runs, index)
        offsets = cuda.local.array(runs, index)
        counts = cuda.local.array(runs, int32)
        row_fractions = cuda.local.array(rows, real)
        fractions = cuda.local.array(runs, real)
        first_depth, depths, depth_fraction = depth_window(grid.axes[0], depth)
        tallest = row_windows(grid, first_row, source.height, row_offsets, row_counts, row_fractions)
        strides = source.width, source.channel
        widest = find_columns(grid, out, 0, lane, grid.strips.value, strides, columns, offsets, counts, fractions)

        accumulators = cuda.local.array(count, real)
        total = cuda.local.array(count, real)
        weights = cuda.local.array(weight_count, real)
        line = cuda.local.array(run, real)
        values = cuda.local.array(run, real)
        clear(accumulators)
        clear(total)
        for z in range(depths):
            z_weight = depth_weight(grid.axes[0], depth, depth_fraction, z, True)
            z_offset = (first_depth + z) * source.depth
            for y0 in range(0, tallest, row_taps):
                for x0 in range(0, widest, column_taps):
                    for j in range(runs):
                        for t in range(column_taps):
                            inside = int32(x0 + t) < counts[j]
                            weights[j * column_taps + t] = column_weight(
                                grid.axes[2], columns[j], fractions[j], x0 + t, inside
                            )
                    for i in range(rows):
                        row = min(index(first_row + i), index(grid.axes[1].results - 1))
                        for s in range(row_taps):
                            in_rows = int32(y0 + s) < row_counts[i]
                            y_weight = z_weight * row_weight(grid.axes[1], row, row_fractions[i], y0 + s, in_rows)
                            start = plane + index(z_offset + row_offsets[i] + (y0 + s) * source.height)
                            for j in range(runs):
                                clear_run(line)
                                for t in range(column_taps):
                                    address = start + index(offsets[j] + (x0 + t) * source.width)
                                    load(values, 0, address, in_rows & (int32(x0 + t) < counts[j]))
                                    for v in range(run):
                                        line[v] += weights[j * column_taps + t] * values[v]
                                for v in range(run):
                                    accumulators[(i * runs + j) * run + v] += y_weight * line[v]
                    if chunked:
                        drain(accumulators, total)
        if chunked:
            drain(total, accumulators)
        store(grid, out, out_slice, first_row, 0, lane, grid.strips.value, accumulators)
        recompute(grid, source, out, work, accumulators)

    return kernel


class Unit(Strategy[InterpolationProblem, UnitConfig]):
    name = "unit"

    def search_space(self, call: Call[InterpolationProblem]) -> dict[str, Sequence[Any]]:
        return cost.search_space(call) | {"columns": (1, 2, 4)}

    def shortlist(self, call: Call[InterpolationProblem]) -> Iterator[UnitConfig]:
        taps = cost.usual_taps(call)
        for vector, rows in itertools.product(cost.vectors(call), (1, 2, 4)):
            # All loads of a pass are in flight together, and each needs registers.
            if rows == 1 or rows * taps**2 * (vector * call.problem.accumulator.size // 4 + 2) <= 160:
                yield UnitConfig(4, rows, 1, vector, MAX_CHANNEL_BLOCK, taps)

    def estimate(self, call: Call[InterpolationProblem], config: UnitConfig) -> float:
        return cost.unit_time(Geometry(call, config.channel_block), config)

    def schedule(self, call: Call[InterpolationProblem], config: UnitConfig) -> Schedule:
        geometry = Geometry(call, config.channel_block)
        tile = geometry.tile(config, longest_sum=math.prod(geometry.longest))
        words = tile.accumulator.size // 4
        values = tile.rows * tile.columns * tile.vector * (1 + tile.chunked) + tile.runs * tile.taps(2)
        registers = values * words + 3 * (tile.rows + tile.runs) * (1 + tile.index64) + 32
        tile.check(call.limits, registers, taps=tile.taps(1) * tile.taps(2))

        def main(source: Rows, out: Rows, grid: Grid) -> Launch:
            return Launch(
                Kernel(interpolate_unit, tile, tile.threads), ceil_div(grid.work, tile.threads), (source, out, grid)
            )

        return geometry.schedule(tile, ceil_div(geometry.row_length, tile.columns * tile.vector), tile.run, main)
