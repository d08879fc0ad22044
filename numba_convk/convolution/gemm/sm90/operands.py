"""The kernel of `wgmma` gets its operands as TMA's tensor maps, or as views if it reads them itself."""

from dataclasses import replace

from numba_convk import ptx
from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.sm90 import planes, shared_x
from numba_convk.convolution.gemm.sm90.kept_weight import kept_weight_of
from numba_convk.convolution.gemm.sm90.pipeline import Operands, Pipeline
from numba_convk.convolution.problem import Direction
from numba_convk.dtypes import FLOAT32
from numba_convk.integers import ceil_div, round_up
from numba_convk.runtime.launch import TensorMap
from numba_convk.runtime.tensor import Tensor


def _tensor_map(tensor: Tensor, box: tuple[int, ...], runs_on: bool, rounds: bool) -> TensorMap:
    shape = (round_up(tensor.shape[-1], box[0] if runs_on else 1), *tensor.shape[-2::-1])
    strides = tuple(stride or 16 for stride in tensor.strides[-2::-1])
    return TensorMap(tensor.pointer, tensor.dtype, shape, strides, box, round_to_tf32=rounds)


def _x_map(gemm: Gemm, pipeline: Pipeline, rounds: bool) -> TensorMap:
    x = pipeline.x
    if gemm.loads_planes:
        return _tensor_map(planes.by_channel(gemm.x), (x.panel or x.depth, 1, x.rows), False, rounds)
    windows = shared_x.first_taps(gemm, with_padding=True).windows_over_x[::-1]
    return replace(
        _tensor_map(gemm.x, (x.panel or x.depth, x.rows), gemm.has_slack, rounds),
        corners=tuple((-window.before, window.after - window.reach) for window in windows),
        steps=tuple(window.stride for window in windows),
    )


def _matrix_maps(gemm: Gemm, pipeline: Pipeline, rounds: bool) -> tuple[TensorMap, ...]:
    matrix = pipeline.matrix
    if gemm.across:
        first = _tensor_map(gemm.matrix.permuted((2, 1, 0)), (matrix.panel, 1, matrix.depth), False, rounds)
    else:
        has_zeros = gemm.has_slack and gemm.direction is not Direction.WEIGHT
        first = _tensor_map(gemm.matrix, (matrix.depth, 1, matrix.lines), has_zeros, rounds)
    pairs = replace(first, pointer=replace(first.pointer, offset=first.pointer.offset + gemm.pairs_offset))
    return (first, pairs) if pipeline.split_float32 else (first,)


def operands_of(gemm: Gemm, pipeline: Pipeline) -> Operands:
    rounds = pipeline.dtype == FLOAT32 and not pipeline.split_float32
    loaded = shared_x.first_taps(gemm, with_padding=False)
    return Operands(
        () if pipeline.x.vector else _x_map(gemm, pipeline, rounds),
        () if gemm.gradient or gemm.keeps_weight else _matrix_maps(gemm, pipeline, rounds),
        loaded.sliding(index64=False),
        ptx.divisor(ceil_div(gemm.channels, pipeline.tap_lines or pipeline.x.depth), index64=False),
        loaded.taps,
        gemm.channels,
        gemm.filters,
        gemm.pixels if pipeline.gathers else (),
        gemm.gradient_sliding(index64=False),
        kept_weight_of(gemm.matrix, pipeline.x.depth) if gemm.keeps_weight else (),
        shared_x.line_ends_of(gemm.windows[-1], pipeline.x.depth) if gemm.shares_x else (),
    )
