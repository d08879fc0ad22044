"""A layer is one direction of a convolution with all that is fused into it. A compiled graph holds it in a string."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import torch
from torch.nn import functional

from numba_convk.convolution import operations
from numba_convk.convolution.operations import Convolution
from numba_convk.convolution.pointwise.expression import IDENTITY, Expression
from numba_convk.torch.arguments import strides_in_format
from numba_convk.torch.launching import Result

FORWARD, DATA_GRADIENT, WEIGHT_GRADIENT = DIRECTIONS = ("forward", "data gradient", "weight gradient")
PER_PIXEL, PER_IMAGE, PER_CHANNEL, PER_FILTER = "per pixel", "per image", "per channel", "per filter"


def channels_last_axes(rank: int) -> list[int]:
    return [0, *range(2, rank), 1]


def channels_first_axes(rank: int) -> list[int]:
    return [0, rank - 1, *range(1, rank - 1)]


class Part(NamedTuple):
    """The layer takes only this part of one of its tensors. Position -1 is that of its first result."""

    position: int
    axis: int
    start: int
    length: int


class Layer(NamedTuple):
    """Its tensors are the two that it multiplies, then the other inputs of the prologue and of the epilogue.

    All are contiguous.
    """

    direction: str
    geometry: Sequence[Any]
    """These are the arguments of `aten.convolution` from `stride` on."""
    is_channels_first: Sequence[bool]
    """This is said of the first two tensors and of the first result. All others have their channels last."""
    expression: Expression = IDENTITY
    others: Sequence[Sequence[str]] = ()
    """Each of the other results has a dtype and an extent. The one that is `PER_FILTER` is a bias gradient."""
    summary: str = "nothing"
    prologue: Expression = IDENTITY
    margins: Sequence[int] = ()
    """This is the `pad` of `functional.pad`, which comes after the prologue and before the convolution's own."""
    padding_mode: str = "constant"
    parts: Sequence[Part] = ()
    waits: bool = False
    """If so, the first call of a shape waits for its kernels."""
    signature: str = ""
    """If the tensors' shapes and dtypes are fixed, this stands for them, and a call need not read them."""

    def text(self) -> str:
        return json.dumps(self, separators=(",", ":"))

    @property
    def is_transposed(self) -> bool:
        return bool(self.geometry[3])

    @property
    def operation(self) -> Convolution:
        if self.direction == WEIGHT_GRADIENT:
            return operations.BACKWARD_WEIGHT
        if self.direction == FORWARD:
            return operations.TRANSPOSE if self.is_transposed else operations.CONV
        return operations.CONV if self.is_transposed else operations.BACKWARD_DATA

    def narrowed(self, tensors: Sequence[Any]) -> list[Any]:
        narrowed = list(tensors)
        for position, *where in self.parts:
            if position >= 0:
                narrowed[position] = narrowed[position].narrow(*where)
        return narrowed

    def narrowed_result(self, whole: Any) -> Any:
        return next((whole.narrow(*where) for position, *where in self.parts if position < 0), whole)

    def result_shape(self, tensors: Sequence[Any], known: Sequence[Any]) -> tuple[Any, ...]:
        """A gradient's shape is `known`. Either has channels-last axes, and the tensors are narrowed."""
        if self.direction != FORWARD:
            return tuple(known)
        x, weight = (one.new_empty(one.shape, device="meta") for one in self._factors(tensors))
        shape = torch.convolution(functional.pad(x, list(self.margins)), weight, None, *self.geometry).shape
        return tuple(shape[axis] for axis in channels_last_axes(len(shape)))

    def _factors(self, tensors: Sequence[Any]) -> list[Any]:
        """Gives the first two tensors with PyTorch's axes."""
        pairs = zip(tensors[:2], self.is_channels_first, strict=False)
        return [one if is_first else one.permute(channels_first_axes(one.ndim)) for one, is_first in pairs]

    def results(self, shape: Sequence[Any], dtype: Any) -> list[Result]:
        """All results have channels-last axes, as `shape` has, whatever their memory order."""
        row = (*[1] * len(shape[2:]), shape[-1])
        shapes = {PER_PIXEL: tuple(shape), PER_IMAGE: (shape[0], *row), PER_CHANNEL: (1, *row), PER_FILTER: (shape[0],)}
        others = [
            Result(shapes[extent], strides_in_format(shapes[extent], False), getattr(torch, name))
            for name, extent in self.others
        ]
        strides = strides_in_format(shape, channels_last=False)
        if self.is_channels_first[2]:
            own = strides_in_format([shape[axis] for axis in channels_first_axes(len(shape))], channels_last=False)
            strides = tuple(own[axis] for axis in channels_last_axes(len(shape)))
        return [Result(tuple(shape), strides, dtype), *others]

    def by_pytorch(self, tensors: Sequence[Any], result: Result) -> Any:
        """Runs the padding and the convolution alone."""
        rank = len(result.shape)
        first, second = self._factors(tensors)
        margins = list(self.margins)
        if margins and self.direction != DATA_GRADIENT:
            first = functional.pad(first, margins, self.padding_mode)
        if self.direction == FORWARD:
            convolved = torch.convolution(first, second, None, *self.geometry)
        else:
            # Only the shape and the memory format of the operand whose gradient is wanted count.
            unread = first.new_empty_strided(*result[:2]).permute(channels_first_axes(rank))
            position = DIRECTIONS.index(self.direction) - 1
            crops = margins and not position
            unread = functional.pad(unread, margins) if crops else unread
            x, grad = (second, first) if self.is_transposed else (first, second)
            operands = (grad, x, unread) if position else (first, unread, second)
            mask = [position == 0, position == 1, False]
            convolved = torch.ops.aten.convolution_backward.default(*operands, None, *self.geometry, mask)[position]
            convolved = functional.pad(convolved, [-width for width in margins]) if crops else convolved
        convolved = convolved.permute(channels_last_axes(rank))
        if convolved.stride() == result.strides:
            return convolved
        return convolved.new_empty_strided(*result[:2]).copy_(convolved)


@lru_cache(1024)
def layer_of(text: str) -> Layer:
    layer = Layer(*json.loads(text))
    expression, prologue = Expression(layer.expression), Expression(layer.prologue)
    return layer._replace(expression=expression, prologue=prologue, parts=[Part(*part) for part in layer.parts])
