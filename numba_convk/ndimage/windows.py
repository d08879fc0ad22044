"""SciPy's sizes, origins and footprints become the windows of a pass."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numba_convk.errors import ArgumentError, ShapeError, shown
from numba_convk.filtering.steps import Pass, Window
from numba_convk.integers import INT32_MAX
from numba_convk.ndimage import arguments
from numba_convk.ndimage.errors import also

_MODES: dict[str, Any] = {"grid-mirror": "reflect", "grid-constant": "constant", "grid-wrap": "wrap"}


def mode_of(given: Any) -> Any:
    name = arguments.mode_name(given)
    return _MODES.get(name, name)


def window(axis: int, taps: int, origin: Any, mode: Any, is_flipped: bool = False) -> Window:
    before = taps // 2 + arguments.whole_number("origin", origin, -INT32_MAX, origin)
    if not 0 <= before < taps:
        raise ArgumentError(f"origin={shown(origin)}: for {taps} weights, use {-(taps // 2)} to {(taps - 1) // 2}")
    return Window(axis, taps, taps - 1 - before if is_flipped else before, mode_of(mode))


def size_of(given: Any) -> int:
    """As in SciPy, a size may be a float."""
    size = arguments.real_number("size", given)
    if not size <= INT32_MAX:
        raise also(ArgumentError(f"size={shown(given)}: use up to {INT32_MAX:,}"), OverflowError, MemoryError)
    return int(max(size, 0))


def line_size(given: Any) -> int:
    if (size := size_of(given)) < 1:
        raise also(ArgumentError(f"size={shown(given)}: use 1 or more"), RuntimeError)
    return size


def box(axes: Sequence[int], size: Any, origin: Any, mode: Any, is_flipped: bool = False) -> list[Window]:
    """Lists a window for each of the axes, in their order, but for those of one tap."""
    named = {"size": size, "origin": origin, "mode": mode}
    each = zip(axes, *(arguments.per_axis(name, value, len(axes)) for name, value in named.items()), strict=True)
    return [
        window(axis, size_of(taps), own, its_mode, is_flipped)
        for axis, taps, own, its_mode in each
        if size_of(taps) > 1
    ]


def spread(name: str, shape: Sequence[int], axes: Sequence[int], rank: int, origin: Any) -> tuple[list[int], list[Any]]:
    """Gives an array's extents and origins along all axes. SciPy ignores the order of `axes` for the array.

    If they are all, it ignores their order for the origins too.
    """
    if len(shape) != len(axes) or 0 in shape:
        error = ShapeError(
            f"{name} has shape {tuple(shape)}, but needs one axis for each of the {len(axes)} filtered, none empty"
        )
        raise also(error, IndexError)
    extents = dict(zip(sorted(axes), shape, strict=True))
    origins = dict(
        zip(axes if len(axes) < rank else sorted(axes), arguments.per_axis("origin", origin, len(axes)), strict=True)
    )
    return [extents.get(axis, 1) for axis in range(rank)] or [1], [origins.get(axis, 0) for axis in range(rank)] or [0]


def dense_windows(
    extents: Sequence[int], origins: Sequence[Any], mode: Any, is_flipped: bool = False
) -> tuple[Window, ...]:
    windows = [
        window(axis, taps, origin, mode, is_flipped)
        for axis, (taps, origin) in enumerate(zip(extents, origins, strict=True))
    ]
    return tuple(one for one in windows if one.taps > 1) or (windows[-1],)


def content_of(numbers: NDArray[Any]) -> bytes:
    return np.ascontiguousarray(numbers, np.float64).tobytes()


def copy(rank: int) -> Pass:
    return Pass("minimum", (Window(max(rank - 1, 0), 1, 0, "nearest"),))
