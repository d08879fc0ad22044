"""The implicit GEMMs share this model of time, and these rules for which tiles and splits are worth a trial."""

import math
from collections.abc import Sequence

from numba_convk.convolution.common.cost import KernelFit, kernel_time
from numba_convk.convolution.common.epilogue import Target, plane_vector
from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.tiling import Extent, GemmConfig
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.convolution.problem import OUT, ConvProblem, Direction
from numba_convk.dispatch.estimates import CLOCKS_PER_MICROSECOND, Fitted, slowest
from numba_convk.dispatch.interface import Call
from numba_convk.integers import INT32_MAX, ceil_div
from numba_convk.ptx.elementary import TWINS
from numba_convk.runtime.gpu_models import memory_shares


class _Fit(Fitted):
    packed_bytes_per_clock = 9.9
    store_bytes_per_clock = 28.1
    tile_clocks = 489
    columns_per_residual_wait = 512
    warpgroup_tile_clocks = 282
    warpgroup_store_bytes_per_clock = 35.3
    clocks_per_output = 0.0274
    clocks_per_scattered_output = 0.22
    clocks_per_plane_output = 0.055
    clocks_per_rounded_plane_output = 0.0295
    clocks_per_plane_store = 0.091
    clocks_per_misaligned_output = 0.161
    clocks_per_interleaved_output = 0.715
    hidden_epilogue_factor = 2.02
    rolled_instructions = 4
    rolled_tile_instructions = 200
    statistics_tile_instructions = 300
    lone_warp_clocks = 2.5
    stream_latency = 500
    interleaving_factor = 0.8
    reordered_bytes_per_clock = 6.24
    packing_clocks = 3630
    crowding_exponent = 0.347
    warpgroup_rounding_factor = 0.834


def useful_widths(lines: int, widths: Sequence[int]) -> list[int]:
    """Leaves out the tile widths that would be more than half empty."""
    return [width for width in widths if width == widths[0] or width < 2 * lines]


def useful_splits(
    call: Call[ConvProblem], gemm: Gemm, extent: Extent, config: GemmConfig | None = None, max_terms: int = 0
) -> list[int]:
    """Splitting pays only while tiles are few and sums are long. Here a step of `extent` is one term.

    For a weight gradient these are the counts that just fill the multiprocessors once or a few times over with the
    tiles of `config`, and keep each sum within `max_terms`.
    """
    multiprocessors = call.limits.multiprocessors
    if gemm.direction is not Direction.WEIGHT:
        most = min(8 * multiprocessors // max(extent.tiles(128, 128), 1), extent.steps // 128)
        return [count for count in (1, 2, 3, 4, 6, 9, 12, 18, 32, 64, 128) if count <= max(most, 1)]
    tiles = extent.tiles(config.tile_m, config.tile_n) if config else extent.tiles(128, 128)
    at_once = multiprocessors * (config.resident if config else 1)
    fewest = ceil_div(extent.steps, max_terms or INT32_MAX)
    first = ceil_div(fewest * tiles, at_once)
    counts = {max(min(waves * at_once // tiles, extent.steps // 64), 1) for waves in range(first, first + 4)}
    return sorted(counts | {max(fewest, 1)})


def streamed_extras(call: Call[ConvProblem]) -> int | None:
    """Counts the extras that are as large as the result, or gives None unless the epilogue is a rolled one."""
    target = Target.of(call)
    is_rolled = (target.extras or target.statistics) and target.out.takes_vectors(16 // target.out.dtype.size)
    if not is_rolled or not isinstance(target.activation, Expression):
        return None
    return sum(tensor.shape == target.out.shape for tensor in target.extras)


def _rolled_write_clocks(call: Call[ConvProblem], area: int, writers: int, streams: int) -> float:
    """A warp issues well under one instruction a clock, so few warps take as long as their share is large."""
    expression = call.problem.activation
    assert isinstance(expression, Expression)
    each = area / writers / 128
    operations = sum(4 if node.operation in TWINS else bool(node.operands) for node in expression.nodes)
    instructions = each * (_Fit.rolled_instructions + operations + 2 * streams + 2 * len(expression.terms))
    instructions += _Fit.rolled_tile_instructions + _Fit.statistics_tile_instructions * bool(expression.terms)
    return instructions * slowest(_Fit.lone_warp_clocks, writers) + each / 32 * _Fit.stream_latency * bool(streams)


def _store_clocks(call: Call[ConvProblem], gemm: Gemm, rounds_first: bool) -> tuple[float, float]:
    """Returns the clocks of one output in a warpgroup, and in the L2 cache if it fills only parts of sectors."""
    out = call.tensor(OUT)
    if gemm.copies_result or gemm.transposition or gemm.direction is Direction.WEIGHT or out.takes_vectors(2):
        return _Fit.clocks_per_output * (_Fit.warpgroup_rounding_factor if rounds_first else 1), 0
    is_interleaved = out.last_axis_is_outer and any(window.stride > 1 for window in gemm.phased_windows[-1:])
    sectors = _Fit.clocks_per_interleaved_output * is_interleaved
    if not gemm.pixel_run:
        return _Fit.clocks_per_output + _Fit.clocks_per_scattered_output, sectors
    vector = plane_vector(Target.of(call), gemm.pixel_run, gemm.phased_windows, gemm.line_width) or 1
    each = _Fit.clocks_per_rounded_plane_output if rounds_first and vector > 1 else _Fit.clocks_per_plane_output
    issue = each + _Fit.clocks_per_plane_store / vector
    return issue, sectors if is_interleaved else _Fit.clocks_per_misaligned_output * (vector == 1)


def gemm_time(
    call: Call[ConvProblem],
    gemm: Gemm,
    config: GemmConfig,
    extent: Extent,
    *,
    products: float,
    loads: float = 0,
    cache: float = 0,
    latency: float,
    writers: int = 0,
    overlaps: bool = False,
    balance: float = 1,
) -> float:
    """One step takes `products` clocks of arithmetic, `loads` to load, and `cache` if all multiprocessors are busy.

    It also takes at least `latency`, which blocks that are resident together hide for each other. Where few
    warpgroups, `writers`, write a tile, their own pace counts. That is hidden if the next tile's sum `overlaps` it.
    With stream-K, the busiest multiprocessor has only the part `balance` of the steps that whole tiles would give it.
    """
    problem = call.problem
    multiprocessors = call.limits.multiprocessors
    area = config.tile_m * config.tile_n
    steps_each, splits = extent.split(config.splits)
    work = max(extent.tiles(config.tile_m, config.tile_n) * splits, 1)
    rounds = ceil_div(work, multiprocessors)
    together = min(rounds, config.resident)
    busy = work / rounds / multiprocessors / balance
    is_reordered = gemm.direction is Direction.WEIGHT and not call.tensor(OUT).last_axis_is_dense
    is_reduced = splits > 1 or gemm.spread is not None or is_reordered
    stored = problem.dtype.accumulator if splits > 1 or gemm.spread else problem.dtype
    waits = config.tile_n / _Fit.columns_per_residual_wait if problem.residual and not is_reduced else 0
    streams = None if is_reduced else streamed_extras(call)
    if streams is not None:
        write = _rolled_write_clocks(call, area, writers or 1, streams)
    elif writers:
        each, sectors = (
            (_Fit.clocks_per_output, 0) if is_reduced else _store_clocks(call, gemm, config.get("round_first", False))
        )
        issue = (each + waits) / writers
        write = _Fit.warpgroup_tile_clocks + area * slowest(
            stored.size / _Fit.warpgroup_store_bytes_per_clock, issue, sectors
        )
    else:
        sectors = 0 if is_reduced else _Fit.interleaving_factor * _store_clocks(call, gemm, False)[1]
        write = _Fit.tile_clocks + area * (stored.size / _Fit.store_bytes_per_clock + waits + sectors)
    steps = max(rounds * gemm.taps / math.prod(gemm.phases_and_most_taps), 1) * steps_each * balance
    clocks = steps * slowest(products, loads * busy**_Fit.crowding_exponent, cache * busy, latency / together)
    if overlaps and streams is not None:
        clocks = slowest(clocks, (clocks + (rounds - 1) * write) / 2) + write
    elif overlaps:
        clocks = slowest(clocks, _Fit.hidden_epilogue_factor * (rounds - 1) * write) + write
    else:
        clocks += rounds * write / together**0.5
    shares = memory_shares(call.limits)
    extra = 0.0
    if gemm.packed_bytes:
        extra += _Fit.packing_clocks + gemm.packed_bytes / shares / _Fit.packed_bytes_per_clock
    if is_reduced:
        partial_bytes = splits * extent.groups * extent.phases * extent.rows * extent.columns * stored.size
        extra += KernelFit.extra_launch_clocks + partial_bytes / shares / KernelFit.memory_bytes_per_clock
    if is_reordered:
        extra += call.tensor(OUT).nbytes / shares / _Fit.reordered_bytes_per_clock
    if is_reduced and gemm.pixel_run:  # The reduction transposes, which costs as much as a copy.
        extra += 2 * call.tensor(OUT).nbytes / shares / _Fit.packed_bytes_per_clock
    if gemm.copies_result and not is_reduced:
        extra += KernelFit.extra_launch_clocks + 2 * call.tensor(OUT).nbytes / shares / _Fit.packed_bytes_per_clock
    if gemm.images and streams is None:
        extra += KernelFit.extra_launch_clocks + call.tensor(OUT).nbytes / shares / _Fit.packed_bytes_per_clock
    return kernel_time(call, clocks) + extra / CLOCKS_PER_MICROSECOND
