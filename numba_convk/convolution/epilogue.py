"""What happens to a finished sum: `activation(sum + bias + residual)`, rounded and stored."""

import math
import operator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.geometry import View, unflattener, view_of
from numba_convk.convolution.problem import BIAS, OUT, RESIDUAL, ConvProblem
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.ptx import DeviceFunction, Divisor, Registers, cuda, device_function
from numba_convk.runtime.tensor import VECTOR_BYTES, Tensor


@dataclass(frozen=True)
class Epilogue:
    """The part of a kernel's key that shapes its last step."""

    dtype: DType
    rank: int
    wide: bool
    vector: int
    """Channels per access."""
    flat: bool
    """Whether pixels are evenly spaced rows of channels, so that finding one takes no division."""
    bias: DType | None = None
    residual: bool = False
    activation: str | None = None


class Output(NamedTuple):
    """The result as a matrix of pixels by channels. In a flat view, `image` is the stride from pixel to pixel."""

    out: View
    residual: View
    bias: Any
    bias_stride: int
    extents: tuple[Divisor, ...]
    pixels: int
    channels: int
    split_stride: int


def output_of(call: Call[ConvProblem], run: int, wide: bool) -> tuple[Epilogue, Output]:
    """`run` is how many consecutive channels a thread holds."""
    problem, out, bias = call.problem, call.tensor(OUT), call.tensors[BIAS]
    residual = call.tensors[RESIDUAL] or out
    vector = math.gcd(run, problem.out_channels // problem.groups, VECTOR_BYTES // out.dtype.size)
    while not all(tensor.takes_vectors(vector) for tensor in (out, residual, bias or out)):
        vector //= 2
    row_strides = [tensor.merged_stride(0, -1) if tensor.last_axis_is_dense else None for tensor in (out, residual)]
    flat = None not in row_strides
    views = [
        view_of(tensor)._replace(image=stride or 0) if flat else view_of(tensor)
        for tensor, stride in zip((out, residual), row_strides, strict=True)
    ]
    epilogue = Epilogue(
        out.dtype, problem.rank, wide, vector, flat, bias.dtype if bias else None, problem.residual, problem.activation
    )
    extents = tuple(ptx.divisor(extent, wide) for extent in out.shape[1:-1])
    bias_address, bias_stride = (bias.pointer, bias.strides[0]) if bias else (0, 0)
    return epilogue, Output(views[0], views[1], bias_address, bias_stride, extents, problem.pixels, out.shape[-1], 0)


def partial_output_of(partials: Tensor, run: int, wide: bool) -> tuple[Epilogue, Output]:
    """Where a split reduction puts its plain sums: a dense tensor of (split, pixel, channel)."""
    view = View(partials.pointer, partials.strides[1], (0,), partials.dtype.size)
    epilogue = Epilogue(partials.dtype, 1, wide, min(run, VECTOR_BYTES // partials.dtype.size), flat=True)
    _, pixels, channels = partials.shape
    return epilogue, Output(view, view, 0, 0, (ptx.divisor(1, wide),), pixels, channels, partials.strides[0])


@cache
def row_finder(epilogue: Epilogue) -> DeviceFunction:
    """`find(output, pixel, split)` gives the pixel's addresses in the output and in the residual."""
    rank = epilogue.rank
    index = ptx.index_type(epilogue.wide)
    unflatten = unflattener(epilogue.rank, epilogue.wide)

    @device_function
    def find_flat(output: Output, pixel: int, split: int) -> tuple[int, int]:
        out = output.out.address + index(split * output.split_stride + pixel * output.out.image)
        return out, output.residual.address + index(pixel * output.residual.image)

    @device_function
    def find_strided(output: Output, pixel: int, split: int) -> tuple[int, int]:
        position = cuda.local.array(rank, index)
        image = unflatten(pixel, output.extents, position)
        out, residual = image * output.out.image, image * output.residual.image
        for axis in range(rank):
            out += position[axis] * output.out.space[axis]
            residual += position[axis] * output.residual.space[axis]
        return output.out.address + index(out), output.residual.address + index(residual)

    return find_flat if epilogue.flat else find_strided


@cache
def _activation(name: str | None, dtype: DType) -> DeviceFunction:
    real, exp = ptx.accumulator_type(dtype), ptx.exp
    divide = operator.truediv if dtype == FLOAT64 else ptx.quotient

    def identity(value: float) -> Any:
        return value

    # Written as comparisons, because max and min would turn NaN into a number.
    def relu(value: float) -> Any:
        return real(0) if value < real(0) else value

    def relu6(value: float) -> Any:
        return real(0) if value < real(0) else real(6) if value > real(6) else value

    def silu(value: float) -> Any:
        return divide(value, real(1) + exp(-value))

    def gelu(value: float) -> Any:
        return real(0.5) * value * (real(1) + math.erf(value * real(0.7071067811865476)))

    return device_function({None: identity, "relu": relu, "relu6": relu6, "silu": silu, "gelu": gelu}[name])


@cache
def finisher(epilogue: Epilogue) -> DeviceFunction:
    """`finish(output, row, channel, sums, at, inside)` completes `vector` channels of a row from `row_finder`."""
    dtype, vector, bias = epilogue.dtype, epilogue.vector, epilogue.bias or epilogue.dtype
    real = ptx.accumulator_type(dtype)
    index = ptx.index_type(epilogue.wide)
    activate = _activation(epilogue.activation, dtype)
    load_bias = ptx.loader(bias, vector, guarded=True)
    load_residual = ptx.loader(dtype, vector, guarded=True)
    store = ptx.storer(dtype, vector, guarded=True)
    has_bias = epilogue.bias is not None
    has_residual = epilogue.residual
    size = dtype.size
    bias_size = bias.size
    dense = vector > 1 or epilogue.flat

    @device_function
    def finish(output: Output, row: tuple[int, int], channel: int, sums: Registers, at: int, inside: bool) -> None:
        values, addend = cuda.local.array(vector, real), cuda.local.array(vector, real)
        for i in range(vector):
            values[i] = sums[at + i]
        if has_bias:
            load_bias(
                addend, 0, output.bias + channel * (bias_size if vector > 1 else index(output.bias_stride)), inside
            )
            for i in range(vector):
                values[i] += addend[i]
        if has_residual:
            # The read-only path is safe even if `out` is the residual: only this thread writes what it reads here.
            load_residual(addend, 0, row[1] + channel * (size if dense else index(output.residual.channel)), inside)
            for i in range(vector):
                values[i] += addend[i]
        for i in range(vector):
            values[i] = activate(values[i])
        store(row[0] + channel * (size if dense else index(output.out.channel)), values, 0, inside)

    return finish
