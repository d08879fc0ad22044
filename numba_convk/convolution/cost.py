"""The heuristic's model of time. Its constants are an H100's; only their ratios matter on other GPUs."""

from collections.abc import Sequence
from typing import Any

from numba_convk.convolution.gemm import Gemm, split_steps
from numba_convk.convolution.problem import ConvProblem
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.integers import ceil_div
from numba_convk.runtime.limits import DeviceLimits

CLOCKS_PER_MICROSECOND = 1700
MEMORY_BYTES_PER_CLOCK = 12.5
"""Per multiprocessor, as are all rates here."""
STORE_BYTES_PER_CLOCK = 24
LAUNCH_CLOCKS = 3500
EXTRA_LAUNCH_CLOCKS = 2500


def fma_per_clock(limits: DeviceLimits, dtype: DType) -> int:
    if dtype == FLOAT64:
        return {(8, 0): 32, (9, 0): 64, (10, 0): 64}.get(limits.capability, 2)
    return 64 if limits.capability <= (8, 0) else 128


def useful_widths(problem: ConvProblem, widths: Sequence[int]) -> list[int]:
    """Without the tile widths that would be more than half empty."""
    return [width for width in widths if width == widths[0] or width < 2 * problem.out_channels]


def useful_splits(call: Call[ConvProblem]) -> list[int]:
    """Splitting pays only while tiles are few and sums are long."""
    problem = call.problem
    tiles = ceil_div(problem.pixels, 128) * ceil_div(problem.out_channels, 128)
    most = min(8 * call.limits.multiprocessors // max(tiles, 1), problem.terms // 128)
    return [count for count in (1, 2, 3, 4, 6, 9, 12, 18, 32, 64, 128) if count <= max(most, 1)]


def _memory_clocks(limits: DeviceLimits, nbytes: float) -> float:
    return nbytes / (MEMORY_BYTES_PER_CLOCK * limits.multiprocessors)


def kernel_time(call: Call[ConvProblem], clocks: float) -> float:
    """Microseconds of a kernel that keeps its busiest multiprocessor for `clocks`, unless memory is slower."""
    memory = _memory_clocks(call.limits, call.nbytes)
    return (LAUNCH_CLOCKS + max(clocks, memory) + 0.15 * min(clocks, memory)) / CLOCKS_PER_MICROSECOND


def gemm_time(call: Call[ConvProblem], gemm: Gemm, config: Any, steps: int, step: float, alone: float) -> float:
    """`step` is the clocks of one step at full rate, and `alone` when no other block hides its latency."""
    problem, limits = call.problem, call.limits
    steps_each, splits = split_steps(steps, config.splits)
    work = ceil_div(problem.pixels, config.tile_m) * ceil_div(problem.out_channels, config.tile_n) * splits
    rounds = ceil_div(work, limits.multiprocessors)
    stored = problem.dtype.accumulator if splits > 1 else problem.dtype
    write = config.tile_m * config.tile_n * stored.size / STORE_BYTES_PER_CLOCK + 300
    together = max(min(rounds, config.resident), 1)
    clocks = max(rounds * steps_each * step + write, ceil_div(rounds, together) * (steps_each * alone + write))
    extra = 0.0
    if gemm.packings:
        extra += EXTRA_LAUNCH_CLOCKS + _memory_clocks(limits, gemm.packed_bytes)
    if splits > 1:
        extra += EXTRA_LAUNCH_CLOCKS + _memory_clocks(
            limits, splits * problem.pixels * problem.out_channels * stored.size
        )
    return kernel_time(call, clocks) + extra / CLOCKS_PER_MICROSECOND
