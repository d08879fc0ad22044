"""This interpolation has the signature, the checks and the output sizes of `torch.nn.functional.interpolate`."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from numba_convk.errors import ArgumentError, shown
from numba_convk.torch.arguments import is_channels_last, memoized, not_a_tensor, whole_number
from numba_convk.torch.errors import ArgumentTypeError, GeometryError, InputTypeError, ModeError, TooLargeError
from numba_convk.torch.operators import INTERPOLATE
from numba_convk.torch.registration import Options

_UNFILTERED = ("nearest", "nearest-exact", "area")
_FILTERS = {1: ("linear",), 2: ("bilinear", "bicubic", "lanczos"), 3: ("trilinear",)}


def _per_axis(name: str, value: Any, rank: int) -> Sequence[Any]:
    """Spreads a value over the axes. Unlike `ck.interpolate`, PyTorch does not take an array for a sequence."""
    if not isinstance(value, (tuple, list)):
        return [value] * rank
    if len(value) != rank:
        raise ArgumentError(f"{name}={value} has {len(value)} values, but input has {rank} spatial axes")
    return value


def _factor(value: Any) -> float:
    try:
        factor = float(value)
    except (TypeError, ValueError):
        raise ArgumentTypeError(f"scale_factor holds {shown(value)}: use numbers") from None
    except OverflowError:
        factor = math.inf
    if not 0 < factor < math.inf:
        error = TooLargeError if abs(factor) == math.inf else GeometryError
        raise error(f"scale_factor holds {factor}: use finite numbers above 0")
    return factor


def _check_mode(rank: int, mode: str, align_corners: bool | None, antialias: bool) -> None:
    for name, flag in (("align_corners", align_corners), ("antialias", antialias)):
        if getattr(flag, "ndim", 0) and math.prod(flag.shape) != 1:  # type: ignore[union-attr]
            raise ArgumentTypeError(f"{name}={shown(flag)}: use True or False")
    if mode in _UNFILTERED and align_corners is not None:
        raise ArgumentError(f"align_corners={align_corners} has no meaning for mode={mode!r}: leave it out")
    if antialias and (rank != 2 or mode not in _FILTERS[2]):
        raise ArgumentError(
            f"antialias=True takes a 4D input and a mode of {_FILTERS[2]}, not {rank + 2}D and {mode!r}"
        )
    if rank not in _FILTERS:
        raise ModeError(f"input has {rank + 2} axes: use (N, C, *space) with 1 to 3 spatial axes")
    if mode not in _UNFILTERED + _FILTERS[rank]:
        raise ModeError(f"mode={mode!r}: for a {rank + 2}D input, use one of {_UNFILTERED + _FILTERS[rank]}")
    if mode == "lanczos" and (align_corners or not antialias):
        raise ArgumentError("mode='lanczos' needs antialias=True, and does not take align_corners=True")


@memoized
def options_of(
    shape: Sequence[int],
    strides: Sequence[int],
    mode: str,
    align_corners: bool | None,
    recompute_scale_factor: bool | None,
    antialias: bool,
    size: Any,
    scale_factor: Any,
) -> Options:
    rank = len(shape) - 2
    scales = None
    if (size is None) == (scale_factor is None):
        raise ArgumentError(f"size={size} and scale_factor={scale_factor}: give exactly one of them")
    # The checks come in PyTorch's order, which decides the class of error when a call has two mistakes.
    given = _per_axis("scale_factor", scale_factor, rank) if size is None else _per_axis("size", size, rank)
    if size is not None and recompute_scale_factor:
        raise ArgumentError(f"recompute_scale_factor=True has no meaning with size={size}: leave it out")
    _check_mode(rank, mode, align_corners, antialias)
    if size is None:
        factors = tuple(_factor(factor) for factor in given)
        try:
            extents = [torch.sym_int(shape[2 + axis] * factors[axis]) for axis in range(rank)]
        except OverflowError:
            raise TooLargeError(f"scale_factor={scale_factor} makes the result too large: use less") from None
        scales = None if recompute_scale_factor or mode == "area" else factors
    else:
        extents = [whole_number("size", extent) for extent in given]
    if any(extent < 1 for extent in (*shape[1:], *extents)):
        raise GeometryError(f"from input of shape {tuple(shape)} to size {tuple(extents)}: only the batch may be empty")
    result = (shape[0], shape[1], *extents)
    return result, is_channels_last(shape, strides), scales, mode, bool(align_corners), bool(antialias)


def interpolate(
    input: Tensor,
    size: int | Sequence[int] | None = None,
    scale_factor: float | Sequence[float] | None = None,
    mode: str = "nearest",
    align_corners: bool | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
) -> Tensor:
    """Computes `torch.nn.functional.interpolate`, with the output sizes and nearest indices that it has on a GPU."""
    if not isinstance(input, Tensor):
        raise not_a_tensor(InputTypeError, input=input)
    untyped = input.shape, input.stride(), mode, align_corners, recompute_scale_factor, antialias
    return INTERPOLATE.call((input,), options_of(untyped, (size, scale_factor)))
