"""Adds up the parts of a split reduction, always in the same order, and applies the epilogue."""

from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.epilogue import Epilogue, Output, finisher, output_of, row_finder
from numba_convk.convolution.problem import ConvProblem
from numba_convk.dispatch.interface import Call
from numba_convk.integers import ceil_div
from numba_convk.ptx import Divisor, cuda, sums
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.tensor import Tensor

THREADS = 128
LOADS_IN_FLIGHT = 8
RUN = 4


class Partials(NamedTuple):
    address: Any
    splits: int
    split_stride: int
    pixel_stride: int
    vectors: Divisor
    """Per pixel of the output."""


@cache
def conv_reduce(epilogue: Epilogue) -> Any:
    vector, dtype = epilogue.vector, epilogue.dtype.accumulator
    real = ptx.accumulator_type(dtype)
    divide = ptx.divider(epilogue.wide)
    vector_bytes = vector * dtype.size
    count = LOADS_IN_FLIGHT * vector
    load, clear = ptx.loader(dtype, vector, "global", guarded=True), sums.clearer(vector)
    find_row, finish = row_finder(epilogue), finisher(epilogue)

    @cuda.jit
    def kernel(partials: Partials, output: Output) -> None:
        pixel, nth = divide(cuda.blockIdx.x * THREADS + cuda.threadIdx.x, partials.vectors)
        total, parts = cuda.local.array(vector, real), cuda.local.array(count, real)
        clear(total)
        ptx.wait_for_previous_kernel()
        if pixel >= output.pixels:
            return
        row = find_row(output, pixel, 0)
        address = partials.address + pixel * partials.pixel_stride + nth * vector_bytes
        for first in range(0, partials.splits, LOADS_IN_FLIGHT):
            for i in range(LOADS_IN_FLIGHT):
                load(parts, i * vector, address + (first + i) * partials.split_stride, first + i < partials.splits)
            for i in range(count):
                total[i % vector] += parts[i]
        finish(output, row, nth * vector, total, 0, True)

    return kernel


def reduce_launch(call: Call[ConvProblem], partials: Tensor, wide: bool) -> Launch:
    epilogue, output = output_of(call, RUN, wide)
    vectors = output.channels // epilogue.vector
    arguments = Partials(
        partials.pointer, partials.shape[0], partials.strides[0], partials.strides[1], ptx.divisor(vectors, wide)
    )
    return Launch(
        Kernel(conv_reduce, epilogue, THREADS), ceil_div(output.pixels * vectors, THREADS), (arguments, output)
    )
