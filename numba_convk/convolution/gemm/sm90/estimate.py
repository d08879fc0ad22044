"""A step of `wgmma` takes as long as the slowest of its products, its loads and its latency."""

import math

from numba_convk.convolution.gemm import cost
from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.in_place import MAX_VECTOR
from numba_convk.convolution.gemm.sm90.config import WgmmaConfig, extent_of, gemm_of, pipeline_of, shares_for
from numba_convk.convolution.gemm.sm90.pipeline import GATHERING_THREADS, OperandTile, Pipeline
from numba_convk.convolution.gemm.sm90.planes import ROW_BYTES
from numba_convk.convolution.gemm.sm90.stream_k import Shares
from numba_convk.convolution.problem import ConvProblem, Direction
from numba_convk.dispatch.estimates import CLOCKS_PER_MICROSECOND, Fitted
from numba_convk.dispatch.interface import Call
from numba_convk.integers import ceil_div, round_up
from numba_convk.runtime.gpu_models import half_flops_per_clock

NEIGHBOURS = 16
"""About this many consecutive blocks run in one of the GPU's processing clusters."""

SECTOR_BYTES = 32
SHARED_BYTES_PER_CLOCK = 128

CACHED_BYTES = 16 << 20
"""The L2 cache keeps about this much of what all multiprocessors stream through it."""


class _Fit(Fitted):
    idle_columns = 5.51
    idle_columns_sharing_x = 8.46
    tma_bytes_per_clock = 380
    row_overhead_bytes = 430
    overlapping_rows_factor = 1.12
    ragged_rows_factor = 2.13
    straddling_rows_factor = 1.31
    ragged_end_factor = 0.443
    matrix_factor = 0.85
    straddling_matrix_factor = 2.93
    ragged_matrix_factor = 1.51
    fragment_clocks = 4
    split_clocks = 50.0
    swapped_factor = 1.1
    swapped_warpgroups = 2.4
    step_latency = 1050
    copied_bytes_per_clock = 51.4
    clocks_per_narrow_copy = 0.151
    transposed_bytes_per_clock = 44.0
    clocks_per_load = 0.118
    load_latency = 803
    kept_weight_clocks = 209
    clocks_per_kept_weight = 0.244
    stream_k_clocks = 3920
    partial_bytes_per_clock = 25.6
    multicast_factor = 0.987
    cluster_clocks = 763
    planes_factor = 0.6
    straddling_planes_factor = 1.02
    straddling_panel_factor = 2.61
    strided_factor = 0.784
    clocks_per_gathered_line = 3.05
    row_copy_bytes_per_clock = 69.3
    clocks_per_copied_place = 16.0
    clocks_per_row_place = 24.5
    straddling_rows_term = 0.129
    cache_bytes_per_clock = 36.1
    sharing_exponent = 1.32
    cached_taps_factor = 0.468
    cached_rows_factor = 0.371
    producer_clocks = 27.5
    clocks_per_crowded_row = 13.0
    clocks_per_crowded_aligned_row = 2.16
    crowded_bytes = 11400
    tapped_rows_factor = 1.37


def _load_clocks(pipeline: Pipeline, tile: OperandTile, tma_factor: float) -> float:
    """TMA's time goes by rows more than by bytes, and a producer warpgroup's also by its accesses."""
    if not tile.vector:
        return tma_factor * tile.nbytes * (1 + _Fit.row_overhead_bytes / tile.row_bytes) / _Fit.tma_bytes_per_clock
    if pipeline.row_lanes and tile is pipeline.x:
        places = ceil_div(tile.rows * pipeline.row_lanes, GATHERING_THREADS)
        locating = _Fit.clocks_per_row_place * places * (pipeline.direction is Direction.WEIGHT)
        copying = tile.nbytes / _Fit.row_copy_bytes_per_clock + places * tile.panels * _Fit.clocks_per_copied_place
        return locating + copying
    accesses = tile.nbytes / tile.size / tile.vector
    if pipeline.transposes_x:
        return tile.nbytes / _Fit.transposed_bytes_per_clock + accesses * _Fit.clocks_per_load
    # Copies of less than 16 bytes pass through the L1 cache.
    return tile.nbytes / _Fit.copied_bytes_per_clock + accesses * _Fit.clocks_per_narrow_copy * (
        tile.vector < MAX_VECTOR
    )


def _product_clocks(gemm: Gemm, pipeline: Pipeline, flops_per_clock: int) -> float:
    """An instruction reads 64 lines of the left operand and the whole right one, which bounds narrow tiles."""
    left, right = pipeline.left_and_right
    idle = _Fit.idle_columns_sharing_x * pipeline.x.panels if gemm.shares_x else _Fit.idle_columns
    reading = 0 if pipeline.x_in_registers else (1 + right.lines / 64) / SHARED_BYTES_PER_CLOCK
    left_bytes = left.lines * pipeline.x.line_bytes * gemm.channels / (gemm.channels + pipeline.overlap)
    return left_bytes * max((right.lines + idle) / flops_per_clock, reading)


def _x_factor(gemm: Gemm, pipeline: Pipeline, ragged: float) -> float:
    if gemm.loads_planes:
        return _Fit.straddling_planes_factor if gemm.x.strides[-1] % ROW_BYTES else _Fit.planes_factor
    if gemm.has_slack:
        return _Fit.overlapping_rows_factor
    if not ragged or gemm.direction is Direction.WEIGHT or gemm.groups > 1:
        return 1 + _Fit.ragged_rows_factor * ragged + _Fit.straddling_rows_term * _straddles(gemm, pipeline.x)
    return _Fit.straddling_rows_factor + _Fit.ragged_end_factor * (0 if pipeline.overlap else ragged)


def _straddles(gemm: Gemm, x: OperandTile) -> bool:
    return gemm.row_bytes % x.row_bytes > 0


def _row_factors(gemm: Gemm, pipeline: Pipeline) -> tuple[float, float]:
    """Rows of `x` and of the matrix cost TMA more if they end early, straddle cache lines or overlap."""
    row_bytes = pipeline.x.row_bytes
    ragged = _straddles(gemm, pipeline.x) / ceil_div(gemm.row_bytes, row_bytes) / gemm.groups
    x = _x_factor(gemm, pipeline, ragged)
    matrix = 1.0
    if gemm.across:
        matrix = _Fit.straddling_panel_factor if gemm.filters * pipeline.x.size % pipeline.matrix.row_bytes else 1
    elif gemm.direction is Direction.WEIGHT:
        matrix = x if gemm.loads_planes else 1
    elif gemm.row_bytes % pipeline.matrix.row_bytes and not gemm.has_slack and gemm.groups == 1:
        ends = 0 if pipeline.overlap else 1 / ceil_div(gemm.channels, pipeline.x.depth)
        matrix = _Fit.straddling_matrix_factor + _Fit.ragged_matrix_factor * ends
    x *= _Fit.strided_factor if gemm.windows_over_x[-1].stride > 1 else 1
    x *= _Fit.multicast_factor if pipeline.multicasts_x else 1
    return x, matrix * _Fit.matrix_factor * (_Fit.multicast_factor if pipeline.multicasts_matrix else 1)


def _cache_clocks(gemm: Gemm, config: WgmmaConfig, pipeline: Pipeline) -> float:
    """Neighbouring blocks that load the same lines at the same time ask the L2 cache for them only once."""
    extent = extent_of(gemm, config.tile_k)
    columns = max(ceil_div(extent.columns, config.tile_n), 1)
    rows = max(extent.row_tiles(config.tile_m), 1) if gemm.groups == 1 else 1
    paired = min(config.cluster_m, rows)
    along_rows, along_columns = min(columns, NEIGHBOURS / paired), min(rows, max(paired, NEIGHBOURS / columns))
    is_weight = gemm.direction is Direction.WEIGHT
    x_sharers, matrix_sharers = (along_columns, along_rows) if is_weight else (along_rows, along_columns)
    x_bytes = pipeline.x.nbytes * (_Fit.cached_taps_factor if is_weight and gemm.taps > pipeline.x.taps else 1)
    x_bytes *= _Fit.cached_rows_factor if gemm.gathers_rows and gemm.has_slack else 1
    matrix_bytes = pipeline.loaded_bytes - pipeline.x.nbytes
    asked = x_bytes / x_sharers**_Fit.sharing_exponent + matrix_bytes / matrix_sharers**_Fit.sharing_exponent
    return asked / _Fit.cache_bytes_per_clock + (0 if is_weight else _crowding_clocks(gemm, pipeline))


def _crowding_clocks(gemm: Gemm, pipeline: Pipeline) -> float:
    """A small weight lies in few slices of the L2 cache, where the loads of all blocks queue."""
    if gemm.keeps_weight:
        return 0
    row_bytes = gemm.filters * pipeline.x.size if gemm.across else gemm.row_bytes
    each = _Fit.clocks_per_crowded_row if row_bytes % SECTOR_BYTES else _Fit.clocks_per_crowded_aligned_row
    rows = len(gemm.shifts) * min(pipeline.matrix.rows, gemm.channels if gemm.across else gemm.filters)
    return each * rows / (1 + gemm.matrix.nbytes / _Fit.crowded_bytes)


def evicts_between_taps(gemm: Gemm, splits: int) -> bool:
    """Says whether split-K slices of consecutive pixels would push `x` out of the cache before its last tap."""
    if gemm.direction is not Direction.WEIGHT:
        return False
    line = math.prod(window.outputs for window in gemm.windows[1:])
    apart = min(gemm.windows[0].reach // gemm.windows[0].stride * line, gemm.pixels // splits)
    return (splits - 1) * apart * gemm.groups * (gemm.channels + gemm.filters) * gemm.x.dtype.size > CACHED_BYTES


def _stream_k_terms(shares: Shares, steps: int, config: WgmmaConfig, multiprocessors: int) -> tuple[float, float]:
    """Returns `gemm_time`'s balance, and the clocks for storing one part of a tile and for loading the others."""
    cluster = config.cluster_m * config.cluster_n
    rounds = ceil_div((shares.whole + shares.steps // steps) * cluster, multiprocessors)
    own_steps = shares.whole // shares.workers * steps + shares.each
    balance = own_steps * ceil_div(shares.workers * cluster, multiprocessors) / (rounds * steps)
    moved_bytes = (1 + ceil_div(steps, shares.each)) * config.tile_m * config.tile_n * 4
    return balance, _Fit.stream_k_clocks + moved_bytes / _Fit.partial_bytes_per_clock


def wgmma_time(call: Call[ConvProblem], config: WgmmaConfig) -> float:
    gemm = gemm_of(call, config)
    pipeline = pipeline_of(gemm, config)
    x = pipeline.x
    taps = len(gemm.shifts)
    passes = taps * (1 + pipeline.split_float32)
    products = passes * _product_clocks(gemm, pipeline, half_flops_per_clock(call.limits))
    x_factor, matrix_factor = _row_factors(gemm, pipeline)
    x_loads = _load_clocks(pipeline, x, x_factor)
    if gemm.gathers_rows and gemm.taps > 1 and gemm.direction is not Direction.WEIGHT:
        x_loads *= _Fit.tapped_rows_factor
    extent = extent_of(gemm, config.tile_k)
    loads = x_loads + (not gemm.keeps_weight) * _load_clocks(pipeline, pipeline.matrix, matrix_factor * passes)
    # A warpgroup loads its registers between its products, and only other warpgroups fill those gaps.
    preparing = taps * x.nbytes / 2048 * (_Fit.split_clocks if pipeline.split_float32 else _Fit.fragment_clocks)
    preparing *= _Fit.swapped_factor if pipeline.swapped else 1
    latency = _Fit.step_latency / max(config.stages - 1, 1)
    # In a float32 weight gradient, a third warpgroup fills little more than two do.
    filling = min(config.warpgroups, _Fit.swapped_warpgroups) if pipeline.swapped else config.warpgroups
    latency += pipeline.x_in_registers * (products + preparing) / filling
    latency += pipeline.transposes_x * (_Fit.load_latency + x_loads)
    if x.vector and gemm.direction is not Direction.WEIGHT:  # The producer locates each tile's pixels once.
        latency += _Fit.clocks_per_gathered_line * x.lines / max(extent.split(config.splits)[0], 1)
    keeping = gemm.keeps_weight * (_Fit.kept_weight_clocks + gemm.matrix.size * _Fit.clocks_per_kept_weight)
    shares = shares_for(extent, config, call.limits)
    balance, sharing = _stream_k_terms(shares, extent.steps, config, call.limits.multiprocessors) if shares else (1, 0)
    if pipeline.cluster > 1:  # The tiles past a ragged edge take as long as the others.
        rows = round_up(extent.rows, config.tile_m * config.cluster_m)
        extent = extent._replace(rows=rows, columns=round_up(extent.columns, config.tile_n * config.cluster_n))
        sharing += _Fit.cluster_clocks
    return (keeping + sharing) / CLOCKS_PER_MICROSECOND + cost.gemm_time(
        call,
        gemm,
        config,
        extent,
        products=products,
        loads=_Fit.producer_clocks + loads,
        cache=_cache_clocks(gemm, config, pipeline),
        latency=latency,
        writers=config.warpgroups,
        overlaps=config.teams > 1,
        balance=balance,
    )
