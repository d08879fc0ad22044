"""The heuristic's model of time. Its constants are fitted to an H100; elsewhere only their ratios matter."""

from collections.abc import Sequence
from typing import Any

from numba_convk.convolution.gemm import Gemm, split_steps
from numba_convk.convolution.problem import ConvProblem
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.integers import ceil_div
from numba_convk.runtime.limits import DeviceLimits

CLOCKS_PER_MICROSECOND = 1700
MEMORY_BYTES_PER_CLOCK = 12
"""Per multiprocessor, as are all rates here."""
PACKED_BYTES_PER_CLOCK = 19
STORE_BYTES_PER_CLOCK = 29
LAUNCH_CLOCKS = 4400
EXTRA_LAUNCH_CLOCKS = 650
TILE_CLOCKS = 550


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


def slowest(*clocks: float) -> float:
    """Of limits that overlap, though not perfectly: a little more than the largest."""
    return sum(limit**3 for limit in clocks) ** (1 / 3)


def kernel_time(call: Call[ConvProblem], clocks: float) -> float:
    """Microseconds of a kernel that keeps its busiest multiprocessor for `clocks`, unless memory is slower."""
    memory = call.nbytes / call.limits.multiprocessors / MEMORY_BYTES_PER_CLOCK
    return (LAUNCH_CLOCKS + slowest(clocks, memory)) / CLOCKS_PER_MICROSECOND


def gemm_time(
    call: Call[ConvProblem], gemm: Gemm, config: Any, steps: int, *, products: float, loads: float = 0, latency: float
) -> float:
    """One step takes `products` clocks of arithmetic, and `loads` when all multiprocessors load together.

    It also takes at least `latency`, which blocks that are resident together hide for each other.
    """
    problem = call.problem
    multiprocessors = call.limits.multiprocessors
    area = config.tile_m * config.tile_n
    steps_each, splits = split_steps(steps, config.splits)
    work = max(ceil_div(problem.pixels, config.tile_m), 1) * ceil_div(problem.out_channels, config.tile_n) * splits
    rounds = ceil_div(work, multiprocessors)
    together, busy = min(rounds, config.resident), work / rounds / multiprocessors
    stored = problem.dtype.accumulator if splits > 1 else problem.dtype
    write = TILE_CLOCKS + area * stored.size / STORE_BYTES_PER_CLOCK
    if problem.residual and splits == 1:
        write += area * config.tile_n / 512  # A warp waits for the residual once per 32 channels.
    clocks = rounds * (steps_each * slowest(products, loads * busy, latency / together) + write / together**0.5)
    extra = 0.0
    if gemm.packings:
        extra += EXTRA_LAUNCH_CLOCKS + gemm.packed_bytes / multiprocessors / PACKED_BYTES_PER_CLOCK
    if splits > 1:
        partial_bytes = splits * problem.pixels * problem.out_channels * stored.size
        extra += EXTRA_LAUNCH_CLOCKS + partial_bytes / multiprocessors / MEMORY_BYTES_PER_CLOCK
    return kernel_time(call, clocks) + extra / CLOCKS_PER_MICROSECOND
