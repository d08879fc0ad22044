"""A config of `wgmma` decides how a call is lowered, and how the stages of its pipeline are laid out."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from numba_convk.convolution.common.index_maps import pixel_vector
from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.in_place import InPlace, can_gather, can_store_planes, should_copy_result
from numba_convk.convolution.gemm.lowering import (
    can_fold,
    lower,
    merging_for,
    with_prologue_in_main_loop,
    with_shared_taps,
)
from numba_convk.convolution.gemm.sm90 import planes, shared_x, stream_k
from numba_convk.convolution.gemm.sm90.pipeline import (
    CORNER_LIMITS,
    GATHERING_THREADS,
    ROW_PIXELS,
    OperandTile,
    Pipeline,
)
from numba_convk.convolution.gemm.tiling import Extent, GemmConfig
from numba_convk.convolution.gemm.transposition import BLOCK_PIXELS
from numba_convk.convolution.gemm.whole_windows import as_product
from numba_convk.convolution.problem import OUT, ConvProblem, Direction
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT32
from numba_convk.errors import ConfigError
from numba_convk.integers import INT32_MAX, power_of_two_above, round_up
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import VECTOR_BYTES, needs_64_bit_indices

MAX_SHARED_TAPS_IN_SPLIT_FLOAT32 = 15
"""Tensor cores round towards zero, so summing more taps in one step would break float32's error bound."""

MAX_PIXELS = INT32_MAX - 1024
MAX_TRANSPOSED_VECTOR = 4
VECTORS = (1, 2, 4, 8)


@dataclass(frozen=True, eq=False)
class WgmmaConfig(GemmConfig):
    strategy = "wgmma"
    retired = frozenset({"round_planes"})
    added = MappingProxyType(
        {
            "share_taps": False,
            "teams": 1,
            "gather_x": False,
            "gather_gradient": False,
            "store_planes": False,
            "vector": 1,
            "short_step": False,
            "keep_weight": False,
            "share_x": False,
            "stream_k": False,
            "cluster_m": 1,
            "cluster_n": 1,
            "tma_planes": False,
            "round_first": False,
            "tma_store": False,
            "gather_rows": False,
            "interleave": False,
        }
    )
    warpgroups: int
    """The warpgroups of a consumer set share the rows equally, or the columns of a weight gradient in float32."""
    fold_taps: bool
    """The taps along the last axis count as channels, where there are several and no dilation."""
    share_taps: bool
    """The pixels are loaded once for all taps along the last axis, where its stride is 1."""
    teams: int
    """This is the number of consumer sets. Two run ping-pong: one multiplies while the other runs its epilogue."""
    gather_x: bool = False
    """The operand under the windows is read in place, where it is channels-first in a half type."""
    gather_gradient: bool = False
    """So is `grad_output` in a weight gradient."""
    store_planes: bool = False
    """Stores run along the pixels of a channels-first result, in a copy after the main loop if phases interleave."""
    vector: int = 1
    """One access of channels-first memory covers up to this many pixels. Shared taps pad their lines for it."""
    short_step: bool = False
    """A tap's last step multiplies only the channels that are left, where they fill whole products."""
    keep_weight: bool = False
    """A small weight of a half type is read in place, once for each block. One tile must span its filters."""
    share_x: bool = False
    """A weight gradient loads `x` once for all taps along the last axis. A tile holds them all, of some channels."""
    stream_k: bool = False
    """The blocks share out the steps of the last waves equally, where whole tiles would leave some of them idle."""
    cluster_m: int = 1
    """With 2, the blocks of two row tiles make a cluster, and load the operand of their columns once for both."""
    cluster_n: int = 1
    """With 2, those of two column tiles do so with the operand of their rows."""
    tma_planes: bool = False
    """TMA reads the channels-first operands of a pointwise layer in place, where their planes are aligned."""
    round_first: bool = False
    """A half result is rounded before it passes through shared memory, where no operand but a bias is fused."""
    tma_store: bool = False
    """TMA stores such a result from there, where its rows are evenly spaced."""
    gather_rows: bool = False
    """A warpgroup copies the rows of a channels-last or packed `x` in a half type, in place of TMA."""
    interleave: bool = False
    """A weight gradient's split-K slices take the steps in turn, so that all read the same part of `x` at a time."""


class Reading(NamedTuple):
    """These fields of a config say how the operands are read and written, whatever the tile."""

    fold_taps: bool = False
    share_taps: bool = False
    gather_x: bool = False
    gather_gradient: bool = False
    store_planes: bool = False
    vector: int = 1
    keep_weight: bool = False
    tma_planes: bool = False
    gather_rows: bool = False


def can_gather_rows(gemm: Gemm) -> bool:
    is_in_place = gemm.gathers_x or gemm.loads_planes
    return gemm.x.dtype.is_half and not is_in_place and not needs_64_bit_indices([gemm.x])


def _shared(gemm: Gemm, vector: int) -> Gemm:
    last = gemm.windows_over_x[-1]
    multiple = math.gcd(vector, last.size, MAX_TRANSPOSED_VECTOR) if gemm.gathers_x else math.gcd(vector, last.outputs)
    shared = with_shared_taps(gemm, multiple)
    fits = shared.windows_over_x[-1].after < CORNER_LIMITS[len(gemm.windows)] and shared.pixels <= MAX_PIXELS
    is_accurate = not gemm.pairs_offset or len(shared.shifts) <= MAX_SHARED_TAPS_IN_SPLIT_FLOAT32
    return shared if fits and is_accurate else gemm


@lru_cache(maxsize=64)
def lowered(call: Call[ConvProblem], reading: Reading, merged: int) -> Gemm:
    """Ignores the flags that do not apply to the call."""
    problem = call.problem
    fold = reading.fold_taps and can_fold(call)
    possible = can_gather(call, reading.vector)
    in_place = InPlace(
        reading.tma_planes or (reading.gather_x and possible.x and not fold),
        problem.direction is Direction.WEIGHT if reading.tma_planes else reading.gather_gradient and possible.gradient,
        reading.keep_weight and possible.weight and not fold,
    )
    split_float32 = problem.dtype == FLOAT32 and not problem.allow_tf32
    gemm = lower(call, fold, problem.dtype.is_half, merged, split_float32, in_place)
    gemm = planes.with_loaded_planes(gemm) if reading.tma_planes else gemm
    gemm = replace(gemm, gathers_rows=True) if reading.gather_rows and can_gather_rows(gemm) else gemm
    if gemm.direction is Direction.WEIGHT:
        sums_matrix = bool(call.tensors[OUT + 1 :]) and problem.dtype.is_half and problem.groups == 1
        return replace(gemm, sums_matrix=sums_matrix)
    gemm = gemm if gemm.gathers_rows else with_prologue_in_main_loop(gemm)
    if reading.store_planes and can_store_planes(call):
        gemm = replace(gemm, pixel_run=reading.vector, copies_result=should_copy_result(call))
    return _shared(gemm, reading.vector if gemm.gathers_x or gemm.pixel_run else 1) if reading.share_taps else gemm


def restated(call: Call[ConvProblem], config: WgmmaConfig) -> Call[ConvProblem]:
    """Returns the equivalent call that `gemm_of` and the launches take."""
    call = as_product(call)
    if not config.tma_planes:
        return call
    if reason := planes.refusal(call):
        raise ConfigError(f"config field tma_planes=True: {reason}")
    return planes.as_lines(call)


def gemm_of(call: Call[ConvProblem], config: WgmmaConfig) -> Gemm:
    gemm = lowered(call, Reading(*(config[name] for name in Reading._fields)), merging_for(call.problem, config))
    if not config.share_x:
        return gemm
    if reason := shared_x.refusal(gemm):
        raise ConfigError(f"config field share_x=True: {reason}")
    return replace(gemm, shares_x=True)


def row_width(channels: int, size: int) -> int:
    """Returns the narrowest row that holds the channels. Past 128 bytes, only 192 is better served by rows of 64."""
    nbytes = channels * size
    return (power_of_two_above(max(nbytes, 32)) if nbytes <= 128 else 64 if nbytes == 192 else 128) // size


def column_grain(gemm: Gemm) -> int:
    """A weight gradient takes each tap's channels in multiples of this. Other directions give 0."""
    if gemm.direction is not Direction.WEIGHT:
        return 0
    usual = (
        8 if gemm.loads_planes or (gemm.gathers_x and gemm.taps == 1) else row_width(gemm.channels, gemm.x.dtype.size)
    )
    return min(usual, shared_x.widest_panel(gemm)) if gemm.shares_x else usual


def extent_of(gemm: Gemm, tile_k: int) -> Extent:
    return gemm.extent(tile_k, grain=column_grain(gemm) or tile_k)


def workers_of(config: WgmmaConfig, limits: DeviceLimits) -> int:
    """Counts the blocks, or the clusters, that run at once."""
    return limits.multiprocessors // (config.cluster_m * config.cluster_n) * config.resident


def shares_for(extent: Extent, config: WgmmaConfig, limits: DeviceLimits) -> stream_k.Shares | None:
    if not config.stream_k:
        return None
    tiles = extent.tiles(config.tile_m * config.cluster_m, config.tile_n * config.cluster_n)
    return stream_k.shares_of(tiles, extent.steps, workers_of(config, limits))


def depth_bytes(gemm: Gemm) -> tuple[int, ...]:
    if gemm.transposition:
        return (BLOCK_PIXELS * FLOAT32.size,)
    if gemm.direction is not Direction.WEIGHT:
        return (32, 64, 128)
    return (2 * ROW_PIXELS,) if gemm.gathers_x or gemm.gradient or gemm.loads_planes else (64, 128, 256)


def overlap_of(gemm: Gemm, tile_k: int) -> int:
    """Returns `Pipeline.overlap` for a short last step, or 0 if there can be none. TMA then never fills a row's end."""
    is_plain = not (gemm.direction is Direction.WEIGHT or gemm.has_slack or gemm.pairs_offset or gemm.prologue)
    is_plain &= gemm.x.dtype.is_half or not gemm.loads_planes
    return -gemm.channels % tile_k if is_plain and gemm.channels > tile_k and gemm.row_bytes % 32 == 0 else 0


def shared_bytes_of(gemm: Gemm, pipeline: Pipeline) -> int:
    if not gemm.keeps_weight:
        return pipeline.shared_bytes
    return pipeline.weight_at + extent_of(gemm, pipeline.x.depth).steps * pipeline.step_bytes


def _x_tile(gemm: Gemm, config: WgmmaConfig) -> OperandTile:
    size = gemm.x.dtype.size
    if gemm.loads_planes and gemm.direction is Direction.WEIGHT:
        return OperandTile(config.tile_n, config.tile_k, size)
    if gemm.loads_planes:
        return OperandTile(config.tile_m, config.tile_k, size, planes.ROW_BYTES // size)
    vector = pixel_vector(config.vector, gemm.x, gemm.windows_over_x) if gemm.gathers_x else int(gemm.gathers_rows)
    if gemm.direction is Direction.WEIGHT:
        panel = 0 if gemm.gathers_x else column_grain(gemm)
        tile = OperandTile(config.tile_n, config.tile_k, size, panel, vector=vector)
        return shared_x.sharing_tile(tile, gemm.windows[-1]) if gemm.shares_x else tile
    if vector > 1 and len(gemm.shifts) == 1:
        return OperandTile(config.tile_m, config.tile_k, size, ROW_PIXELS, vector=vector)
    vector = min(vector, MAX_TRANSPOSED_VECTOR)
    return OperandTile(config.tile_m, config.tile_k, size, 0, round_up(max(gemm.shifts), vector or 1), vector)


def _row_lanes(gemm: Gemm, x: OperandTile) -> int:
    """Neighbouring lanes should read neighbouring bytes, which are those of the next row where rows overlap."""
    apart = max(gemm.x.strides[-2] * gemm.windows_over_x[-1].stride, VECTOR_BYTES)
    lanes = max(power_of_two_above(apart // VECTOR_BYTES), GATHERING_THREADS // power_of_two_above(x.rows))
    return min(lanes, x.row_bytes // VECTOR_BYTES)


def pipeline_of(gemm: Gemm, config: WgmmaConfig) -> Pipeline:
    size = gemm.x.dtype.size
    sums_pixels = gemm.direction is Direction.WEIGHT
    x = _x_tile(gemm, config)
    lines = config.tile_m if sums_pixels else config.tile_n
    panel = row_width(min(gemm.filters, lines), size) if gemm.across else 0
    vector = pixel_vector(config.vector, gemm.gradient) if gemm.gradient else 0
    return Pipeline(
        gemm.direction,
        gemm.x.dtype,
        len(gemm.windows),
        x,
        OperandTile(lines, config.tile_k, size, panel, vector=vector),
        config.stages,
        config.warpgroups,
        config.teams,
        gemm.groups > 1,
        -gemm.row_bytes % x.row_bytes if gemm.has_slack and not (sums_pixels or gemm.gathers_rows) else 0,
        gemm.shifts,
        gemm.pairs_offset > 0,
        gemm.images > 0,
        gemm.prologue.key(2) if gemm.prologue else None,
        gemm.sums_matrix,
        tap_lines=x.lines if sums_pixels and gemm.gathers_x and gemm.taps == 1 else column_grain(gemm),
        has_ragged_chunks=not sums_pixels and gemm.gathers_x and not x.panel and gemm.channels % 8 > 0,
        overlap=overlap_of(gemm, config.tile_k) if config.short_step else 0,
        keeps_weight=gemm.keeps_weight,
        loads_planes=gemm.loads_planes,
        cluster_m=config.cluster_m,
        cluster_n=config.cluster_n,
        row_lanes=_row_lanes(gemm, x) if gemm.gathers_rows else 0,
    )
