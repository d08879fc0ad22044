"""The `staged` strategy multiplies each stage with plain FMAs, into a register tile per thread."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output, finisher, row_finder
from numba_convk.convolution.gemm import cost
from numba_convk.convolution.gemm.sm80.loaders import Pipeline, device_row_offset
from numba_convk.convolution.gemm.sm80.mainloop import TileMath, multistage_kernel
from numba_convk.convolution.gemm.sm80.strategy import MultistageStrategy, ThreadLayout
from numba_convk.convolution.gemm.tiling import GemmConfig, WorkTile
from numba_convk.convolution.problem import ConvProblem, Direction
from numba_convk.dispatch.estimates import Fitted
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.ptx import Registers, accumulation, cuda, device_function
from numba_convk.runtime.gpu_models import fma_per_clock

RUN = 4
"""A thread holds this many consecutive channels."""


@dataclass(frozen=True, eq=False)
class StagedConfig(GemmConfig):
    strategy = "staged"
    thread_m: int
    """A thread has this many rows."""
    thread_n: int
    """A thread has this many columns."""


def _lanes_across(tile_n: int, thread_n: int) -> int:
    """A warp is 4 by 8 threads if it can be, which makes the fewest distinct reads of shared memory."""
    return math.gcd(tile_n // thread_n, 8)


def _depth(dtype: DType) -> int:
    """Counts the terms in one read of shared memory."""
    return min(4, 16 // dtype.size)


def _fma_math(pipeline: Pipeline, thread_m: int, thread_n: int, epilogue: Epilogue) -> TileMath:
    tile_m = pipeline.tile_m
    row_bytes = pipeline.row_bytes
    depth = _depth(pipeline.dtype)
    vector = epilogue.vector
    across = _lanes_across(pipeline.tile_n, thread_n)
    down = 32 // across
    warps_across = pipeline.tile_n // (thread_n * across)
    real = ptx.accumulator_type(pipeline.dtype)
    index = ptx.index_type(pipeline.index64)
    depth_bytes = depth * pipeline.dtype.size
    a_count = thread_m * depth
    load = ptx.loader(pipeline.dtype, depth, "shared")
    load_run = ptx.loader(pipeline.dtype, RUN, "shared")
    size = pipeline.dtype.size
    tile_k = pipeline.tile_k
    row_run = RUN if pipeline.across else 1
    find_row = row_finder(epilogue)
    finish = finisher(epilogue)

    @device_function
    def first_row_and_column() -> tuple[int, int]:
        warp = cuda.threadIdx.x // 32
        lane = cuda.threadIdx.x % 32
        row = warp // warps_across * (down * thread_m) + lane // across * row_run
        return row, warp % warps_across * (across * thread_n) + lane % across * RUN

    @device_function
    def row_step(i: int) -> int:
        return i // row_run * (row_run * down) + i % row_run

    @device_function
    def column_step(j: int) -> int:
        return j // RUN * (RUN * across) + j % RUN

    @device_function
    def multiply(accumulators: Registers, stage: int) -> None:
        row, column = first_row_and_column()
        pixels = stage + device_row_offset(row, row_bytes)
        filters = stage + device_row_offset(tile_m + column, row_bytes)
        a = cuda.local.array(a_count, real)
        b = cuda.local.array(depth, real)
        for at in range(0, row_bytes, depth_bytes):
            for i in range(thread_m):
                load(a, i * depth, pixels + (device_row_offset(i * down, row_bytes) + at))
            for j in range(thread_n):
                load(b, 0, filters + (device_row_offset(column_step(j), row_bytes) + at))
                for k in range(depth):
                    for i in range(thread_m):
                        accumulators[i * thread_n + j] += a[i * depth + k] * b[k]

    @device_function
    def multiply_across(accumulators: Registers, stage: int) -> None:
        row, column = first_row_and_column()
        a = cuda.local.array(thread_m, real)
        b = cuda.local.array(thread_n, real)
        for k in range(tile_k):
            for i in range(0, thread_m, RUN):
                load_run(a, i, stage + row * size + (k * row_bytes + row_step(i) * size))
            for j in range(0, thread_n, RUN):
                load_run(b, j, stage + column * size + (k * row_bytes + (tile_m + column_step(j)) * size))
            for i in range(thread_m):
                for j in range(thread_n):
                    accumulators[i * thread_n + j] += a[i] * b[j]

    @device_function
    def write(accumulators: Registers, output: Output, work_tile: WorkTile) -> None:
        row, column = first_row_and_column()
        for i in range(thread_m):
            pixel = index(work_tile.row + row + row_step(i))
            addresses = find_row(output, pixel, work_tile.group, work_tile.phase, work_tile.split)
            for j in range(0, thread_n, vector):
                channel = index(work_tile.column + column) + column_step(j)
                inside = (pixel < index(output.pixels)) & (index(channel) < index(output.channels))
                finish(output, addresses, channel, accumulators, i * thread_n + j, inside)

    return TileMath(thread_m * thread_n, multiply_across if pipeline.across else multiply, write)


@cache
def conv_staged(key: tuple[Pipeline, tuple[int, int], Epilogue]) -> Any:
    pipeline, thread_tile, epilogue = key
    return multistage_kernel(pipeline, _fma_math(pipeline, *thread_tile, epilogue))


class _Fit(Fitted):
    issue_factor = 1.35
    term_instructions = 8.5
    product_latency = 1.7


class Staged(MultistageStrategy[StagedConfig]):
    name = "staged"
    max_terms = accumulation.MAX_FMA_TERMS

    def thread_layout(self, problem: ConvProblem, config: StagedConfig) -> ThreadLayout:
        thread_m = config.thread_m
        thread_n = config.thread_n
        dtype = problem.dtype
        config.require("thread_m", multiple_of=RUN if problem.direction is Direction.WEIGHT else 2)
        config.require("thread_n", multiple_of=RUN)
        config.require("tile_n", multiple_of=math.lcm(thread_n, 8), because=f"with thread_n={thread_n}")
        warp_m = 32 // _lanes_across(config.tile_n, thread_n) * thread_m
        config.require("tile_m", multiple_of=warp_m, because="so that it divides among whole warps")
        threads = config.tile_m // thread_m * (config.tile_n // thread_n)
        operands = min(thread_m, thread_n) * _depth(dtype) * dtype.accumulator.size // 4
        return ThreadLayout(conv_staged, (thread_m, thread_n), threads, thread_m * thread_n, operands, RUN)

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        gemm = self.gemm(call)
        return {
            "tile_m": (16, 32, 48, 64, 128, 256),
            "tile_n": cost.useful_widths(self.extent(gemm).columns, (8, 16, 24, 32, 48, 64, 80, 96, 128, 256)),
            "tile_k": self.depths(call.problem.dtype, 32, 64, 128),
            "stages": (3,),
            "splits": cost.useful_splits(call, gemm, self.extent(gemm)),
            "resident": (1, 2, 3, 4, 6),
            "thread_m": (4, 8, 16),
            "thread_n": (4, 8),
        }

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[StagedConfig]:
        dtype = call.problem.dtype
        gemm = self.gemm(call)
        shapes = [(64, 64, 4, 4, 2), (32, 32, 4, 4, 4), (128, 16, 4, 4, 2), (64, 64, 8, 4, 2)]
        if dtype != FLOAT64:
            shapes += [(64, 64, 8, 8, 4), (64, 96, 8, 8, 2), (128, 32, 8, 4, 3), (128, 48, 8, 8, 2)]
            if gemm.direction is Direction.WEIGHT:  # K-major operands need more registers, and would spill in these.
                shapes += [(128, 80, 8, 8, 2), (128, 128, 8, 8, 2), (128, 64, 8, 8, 3)]
        if call.problem.groups > 1 and dtype != FLOAT64:
            is_weight = gemm.direction is Direction.WEIGHT
            shapes += [(16, 128, 4, 4, 2), (32, 128, 8, 4, 3)] if is_weight else [(256, 8, 4, 4, 3), (128, 24, 4, 8, 3)]
        for tile_m, tile_n, thread_m, thread_n, resident in shapes:
            config = StagedConfig(tile_m, tile_n, 64 // dtype.size, 3, 1, resident, thread_m, thread_n)
            yield from self.with_splits(call, config)

    def estimate(self, call: Call[ConvProblem], config: StagedConfig) -> float:
        gemm = self.gemm(call, config)
        area = config.thread_m * config.thread_n
        rate = fma_per_clock(call.limits, call.problem.dtype) / (_Fit.issue_factor + _Fit.term_instructions / area)
        products = config.tile_m * config.tile_n * config.tile_k / rate
        extent = self.extent(gemm, config.tile_k)
        return cost.gemm_time(
            call, gemm, config, extent, products=products, latency=_Fit.product_latency * area * config.tile_k
        )
