"""A prologue is an expression of `x`, evaluated as a kernel loads it. Padding with zeros comes after it."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.pointwise.evaluation import evaluator
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.convolution.pointwise.extras import Access, Places, accesses_of, mover, rows_of
from numba_convk.convolution.problem import ConvProblem
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import DType
from numba_convk.errors import ShapeError
from numba_convk.ptx import DeviceFunction, Divisor, Registers, cuda, device_function
from numba_convk.runtime.tensor import Tensor


@dataclass(frozen=True)
class PrologueKey:
    expression: Expression
    accesses: tuple[Access, ...]
    width: int
    """One load of an input may cover this many channels."""


class Inputs(NamedTuple):
    """A kernel finds these in its `Sliding`."""

    places: Places
    images: int
    image_pixels: Divisor
    """An image has this many windows."""


@dataclass(frozen=True)
class Prologue:
    expression: Expression
    inputs: tuple[Tensor, ...]
    """These are the expression's other inputs, each with one row of channels in all or for each image."""
    problem: ConvProblem

    @classmethod
    def of(cls, call: Call[ConvProblem]) -> "Prologue | None":
        """The inputs are the last of a call's tensors."""
        expression = call.problem.prologue
        if expression is None:
            return None
        return cls(expression, tuple(map(call.tensor, range(-expression.last_input, 0))), call.problem)

    def check(self, x: Tensor) -> None:
        for tensor in self.inputs:
            fits = all(size in (1, whole) for size, whole in zip(tensor.shape, x.shape, strict=True))
            has_rows = rows_of(tensor.shape, tensor.strides, x.shape) in ("one", "per image") and tensor.strides[0] >= 0
            if not (fits and has_rows and tensor.last_axis_is_dense):
                raise ShapeError(
                    f"a prologue over {x.shape} cannot take shape {tensor.shape} with byte strides {tensor.strides}: "
                    "it needs one row of channels in all, or for each image"
                )

    def _accesses(self) -> tuple[tuple[Access, ...], Places]:
        return accesses_of(self.inputs, self.problem.input_shape)

    def key(self, vector: int) -> PrologueKey:
        """A thread of the kernel transforms `vector` channels at a time."""
        while not all(tensor.takes_vectors(vector) for tensor in self.inputs if tensor.strides[-1]):
            vector //= 2
        return PrologueKey(self.expression, self._accesses()[0], vector)

    def argument(self) -> Inputs:
        windows = math.prod(self.problem.output_shape[1:-1])
        return Inputs(self._accesses()[1], self.problem.batch, ptx.divisor(min(windows, 2**31 - 1), False))


@cache
def transformer(key: PrologueKey | None, dtype: DType, vector: int, index64: bool) -> Any:
    """`transform(values, at, inputs, image, channel, exists, inside)` works on `vector` channels in place.

    `exists` says whether there are such an image and channel, and where `inside` is false the values become 0.
    """
    if key is None:
        return None
    real = ptx.accumulator_type(dtype)
    count = max(len(key.accesses), 1) * vector
    load = mover(key.accesses, range(len(key.accesses)), False, vector, key.width, index64)
    evaluate: DeviceFunction = evaluator(key.expression, dtype, vector, len(key.accesses))

    @device_function
    def transform(
        values: Registers, at: int, inputs: Inputs, image: int, channel: int, exists: bool, inside: bool
    ) -> None:
        others = cuda.local.array(count, real)
        load(others, inputs.places, image, 0, channel, exists)
        for i in range(vector):
            value = evaluate(values[at + i], others, i)
            values[at + i] = value if inside else real(0)

    return transform
