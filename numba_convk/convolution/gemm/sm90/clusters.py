"""The two blocks of a cluster take neighbouring tiles, and TMA brings the operand that they share to both at once.

Each block loads it for every other stage. So a stage is empty only when the consumers of both blocks have released it.
"""

from dataclasses import replace

from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.sm90.pipeline import BARRIER_BYTES, Pipeline
from numba_convk.convolution.gemm.tiling import Extent, GemmConfig, Tiling, WorkTile, tiling_of
from numba_convk.ptx import DeviceFunction, cuda, device_function, int32, uint32
from numba_convk.runtime.limits import DeviceLimits


def refusal(gemm: Gemm, pipeline: Pipeline) -> str | None:
    if pipeline.cluster > 2:
        return "a cluster has two blocks, so set only one of them to 2"
    if gemm.images or gemm.sums_matrix:
        return "clusters cannot be combined with statistics or the bias gradient"
    if pipeline.multicasts_x and pipeline.x.vector:
        return "the blocks would share x, which with gather_x or gather_rows does not come by TMA"
    if pipeline.multicasts_matrix and (gemm.gradient or gemm.keeps_weight):
        return "the blocks would share the operand of gather_gradient or keep_weight, which does not come by TMA"
    return None


def cluster_tiling(extent: Extent, config: GemmConfig, pipeline: Pipeline, limits: DeviceLimits) -> Tiling:
    """Work is numbered as if a cluster were one block with a larger tile, and then by the block's rank in it."""
    whole = replace(config, tile_m=config.tile_m * pipeline.cluster_m, tile_n=config.tile_n * pipeline.cluster_n)
    tiling = tiling_of(extent, whole, replace(limits, multiprocessors=limits.multiprocessors // pipeline.cluster))
    limits.require("tiles", tiling.work * pipeline.cluster, 2**30)
    return tiling._replace(work=tiling.work * pipeline.cluster)


@device_function
def own_rank() -> int:
    return int32(cuda.blockIdx.x & 1)


@device_function
def loads_for_both(full_barrier: int) -> bool:
    return int32(uint32(full_barrier) // BARRIER_BYTES & 1) == own_rank()


def block_tile_scheduler(pipeline: Pipeline) -> DeviceFunction:
    """Works as `tile_scheduler`. Past a ragged edge, a block goes through all steps of a tile that stores nothing."""
    cluster_tile_of = pipeline.cluster_tile_of
    if pipeline.cluster == 1:
        return cluster_tile_of
    rows, columns = pipeline.rows_and_columns
    down = rows.lines * (pipeline.cluster_m - 1)
    along = columns.lines * (pipeline.cluster_n - 1)

    @device_function
    def work_tile_of(work: int, tiling: Tiling) -> WorkTile:
        both = cluster_tile_of(int32(work >> 1), tiling)
        row, column = both.row + own_rank() * down, both.column + own_rank() * along
        return WorkTile(row, column, both.group, both.phase, both.split, both.row_tile, both.end)

    return work_tile_of
