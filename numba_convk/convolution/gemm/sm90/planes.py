"""With `tma_planes`, TMA reads a pointwise layer's channels-first operands in place, and no warpgroup gathers them.

A row of a stage is a run of one plane. The planes count as padded to whole rows, so that none spans two images.
"""

import math
from dataclasses import replace

from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.problem import BIAS, GRADIENT, OUT, ConvProblem, Direction, Window, X
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT32
from numba_convk.integers import round_up
from numba_convk.runtime.tensor import VECTOR_BYTES, Tensor

ROW_BYTES = 128
MAX_BOX_ROWS = 256


def _lies_in_planes(tensor: Tensor) -> bool:
    merged = tensor.merged(1, len(tensor.shape) - 1)
    if not merged or merged.shape[1] == 1 or not by_channel(merged).rows_align_to(VECTOR_BYTES):
        return False
    return all(stride > 0 for size, stride in zip(merged.shape, merged.strides, strict=True) if size > 1)


def refusal(call: Call[ConvProblem]) -> str | None:
    problem = call.problem
    is_weight = problem.direction is Direction.WEIGHT
    if any((window.taps, window.stride, window.before, window.after) != (1, 1, 0, 0) for window in problem.windows):
        return "it is for layers of one tap, with no stride and no padding"
    if not all(_lies_in_planes(call.tensor(slot)) for slot in ((X, GRADIENT) if is_weight else (X,))):
        return "it reads dense channels-first planes that each start at a multiple of 16 bytes"
    if any(tensor and not tensor.merged(1, problem.rank + 1) for tensor in call.tensors[BIAS + 1 : OUT + 1]):
        return "the pixels of the result and of the residual must be evenly spaced"
    if is_weight and problem.dtype == FLOAT32 and not problem.allow_tf32:
        return "a float32 weight gradient needs allow_tf32, as it would else split a copy of grad_output"
    if problem.prologue or (call.tensors[OUT + 1 :] and not is_weight):
        return "it cannot be combined with a prologue, extras or statistics"
    return None


def as_lines(call: Call[ConvProblem]) -> Call[ConvProblem]:
    """Returns the same layer in one dimension, where a plane is a line."""
    problem = call.problem
    tensors = (
        tensor.merged(1, problem.rank + 1) if tensor and slot <= OUT and slot != BIAS else tensor
        for slot, tensor in enumerate(call.tensors)
    )
    line = Window(math.prod(window.size for window in problem.windows), 1)
    return Call(replace(problem, windows=(line,), stated_windows=()), tuple(tensors), call.limits)


def by_channel(lines: Tensor) -> Tensor:
    """Gives a tensor of lines the axes (channel, image, pixel), which are those of a weight gradient's matrix."""
    return lines.permuted((2, 0, 1))


def with_loaded_planes(gemm: Gemm) -> Gemm:
    """Takes a GEMM of lines that would gather its operands."""
    (line,) = gemm.windows
    width = round_up(line.size, ROW_BYTES // gemm.x.dtype.size)
    is_transposed = gemm.direction is Direction.TRANSPOSED
    padded = Window(width, 1, after=line.size - width) if is_transposed else replace(line, after=width - line.size)
    return replace(
        gemm,
        windows=(padded,),
        matrix=by_channel(gemm.gradient) if gemm.gradient else gemm.matrix,
        gathers_x=False,
        gradient=None,
        transposition=None,
        loads_planes=True,
    )
