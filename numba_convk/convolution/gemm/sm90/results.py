"""These rules say which results `wgmma` can round first, and which of those TMA can store."""

from dataclasses import replace

from numba_convk.convolution.common.epilogue import Output, Target, plane_vector
from numba_convk.convolution.gemm import fragments
from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.sm90.config import WgmmaConfig, shared_bytes_of
from numba_convk.convolution.gemm.sm90.pipeline import Pipeline
from numba_convk.convolution.gemm.sm90.rounded_writer import CHUNK
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.convolution.problem import OUT, ConvProblem, Direction
from numba_convk.dispatch.interface import Call
from numba_convk.runtime.launch import TensorMap
from numba_convk.runtime.tensor import VECTOR_BYTES

STREAMED_BYTES = 64 << 20


def can_round_first(call: Call[ConvProblem], gemm: Gemm) -> bool:
    """The accumulators must be the whole sums, and meet no operand but a bias."""
    problem = call.problem
    is_reduced = gemm.direction is Direction.WEIGHT or gemm.spread or problem.gathers_copies
    if not problem.dtype.is_half or is_reduced or problem.residual or isinstance(problem.activation, Expression):
        return False
    target = Target.of(call).by_groups(gemm.groups, -1, gemm.filters)
    if gemm.pixel_run and not gemm.copies_result:
        takes_bias = not target.bias or target.bias.takes_vectors(2)
        return takes_bias and plane_vector(target, gemm.pixel_run, gemm.phased_windows, gemm.line_width) > 1
    stored = (target.bias, None if gemm.copies_result else target.out)
    return gemm.filters % fragments.RUN == 0 and all(tensor.takes_vectors(fragments.RUN) for tensor in stored if tensor)


def can_store_by_tma(call: Call[ConvProblem], gemm: Gemm) -> bool:
    """The rows of a box must be evenly spaced pixels. TMA gains nothing on planes."""
    is_scattered = any(window.stride > 1 for window in gemm.phased_windows) or gemm.line_width or gemm.pixel_run
    has_rows = (call.tensor(OUT).merged_stride(0, -1) or 0) > 0
    return has_rows and not is_scattered and gemm.filters >= CHUNK and can_round_first(call, gemm)


def streams_out(call: Call[ConvProblem], gemm: Gemm) -> bool:
    """Where whole cache lines of the result set the pace of memory, rounding first is up to a sixth slower."""
    nbytes = call.tensor(OUT).nbytes
    is_large = nbytes > max(STREAMED_BYTES, 3 * gemm.x.nbytes)
    return is_large and gemm.filters % CHUNK == 0 and gemm.taps * len(gemm.shifts) == 1 and not gemm.folded_channels


def with_rounding(call: Call[ConvProblem], gemm: Gemm, config: WgmmaConfig, pipeline: Pipeline) -> Pipeline:
    """Applies `round_first` and `tma_store` as far as the call allows. TMA gets two buffers if they fit."""
    pipeline = replace(pipeline, rounds_first=can_round_first(call, gemm))
    if not (config.tma_store and config.tile_n >= CHUNK and can_store_by_tma(call, gemm)):
        return pipeline
    doubled = replace(pipeline, store_buffers=2)
    has_room = shared_bytes_of(gemm, doubled) <= call.limits.shared_for(config.resident)
    has_two_chunks = pipeline.accumulator_count > CHUNK // 2
    return doubled if has_room and has_two_chunks else replace(pipeline, store_buffers=1)


def out_map_of(gemm: Gemm, output: Output) -> TensorMap:
    shape = output.channels, output.pixels, gemm.groups
    strides = output.out.image, output.groups.out or VECTOR_BYTES
    return TensorMap(output.out.address, gemm.x.dtype, shape, strides, (CHUNK, fragments.ROWS, 1))
