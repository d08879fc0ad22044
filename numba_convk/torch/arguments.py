"""What the convolutions and `interpolate` share in reading their arguments. `torch.compile` traces all of it."""

import operator
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import torch
from torch.compiler import is_dynamo_compiling

from numba_convk.torch.errors import ArgumentTypeError

T = TypeVar("T")

RESULTS_KEPT = 4096


def remembering(function: Callable[..., T]) -> Callable[..., T]:
    """Caches a function of shapes and options, other than for lists, symbolic sizes and tensors."""

    @lru_cache(RESULTS_KEPT)
    def cached(*arguments: Any) -> T:
        items = (item for one in arguments for item in (one if isinstance(one, tuple) else (one,)))
        if any(isinstance(item, torch.Tensor) for item in items):
            raise TypeError("a tensor hashes by identity, and could change")
        return function(*arguments)

    def call(*arguments: Any) -> T:
        if not is_dynamo_compiling():
            try:
                return cached(*arguments)
            except TypeError:
                pass
        return function(*arguments)

    return call


def whole_number(name: str, value: Any) -> Any:
    if isinstance(value, (int, torch.SymInt)):
        return value
    try:
        return operator.index(value)
    except TypeError:
        raise ArgumentTypeError(f"{name} holds {value!r}: use whole numbers") from None


def not_a_tensor(**operands: Any) -> ArgumentTypeError:
    name = next(name for name, value in operands.items() if not isinstance(value, torch.Tensor))
    return ArgumentTypeError(f"{name} is a {type(operands[name]).__name__}: use a torch.Tensor")


def is_channels_last(shape: Sequence[int], strides: Sequence[int]) -> bool:
    """PyTorch's reading of the strides: gaps are allowed, and what fits both formats counts as contiguous."""
    if len(shape) < 4 or strides[1] == 0:
        return False
    least = 0
    for axis in (1, *range(len(shape) - 1, 1, -1), 0):
        if shape[axis] == 0 or strides[axis] < least or (axis == 0 and least == strides[1]):
            return False
        least = strides[axis] * shape[axis]
    return True


def dense_strides(shape: Sequence[int], channels_last: bool) -> tuple[int, ...]:
    spatial = range(len(shape) - 1, 1, -1)
    strides, step = [0] * len(shape), 1
    for axis in (1, *spatial, 0) if channels_last else (*spatial, 1, 0):
        strides[axis], step = step, step * shape[axis]
    return tuple(strides)
