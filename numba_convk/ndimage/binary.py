"""These are the recipes of binary morphology. Each is one or two erosions, with negations."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numba_convk.dtypes import BOOL
from numba_convk.errors import ArgumentError, DTypeError, ShapeError, shown
from numba_convk.filtering.steps import Binary, Erosion
from numba_convk.integers import INT32_MAX
from numba_convk.ndimage import arguments, windows
from numba_convk.ndimage.calls import Arrays, Recipe
from numba_convk.ndimage.errors import also
from numba_convk.ndimage.ordering import real_result
from numba_convk.resampling.problem import MAX_RANK

MAX_STRUCTURE = 1 << 20


def cross(rank: int, connectivity: Any = 1) -> NDArray[np.bool_]:
    """Holds the neighbours that differ from the centre along at most so many axes."""
    if rank > 2 * MAX_RANK:
        raise also(ArgumentError(f"rank={shown(rank)}: use up to {2 * MAX_RANK}"), MemoryError)
    return np.asarray(sum(abs(offsets - 1) for offsets in np.indices([3] * rank, sparse=True)) <= max(connectivity, 1))


def structure_of(name: str, given: Any, rank: int) -> NDArray[np.bool_]:
    structure = cross(rank) if given is None else arguments.host_numbers(name, given) != 0
    if structure.size > MAX_STRUCTURE:
        raise ShapeError(f"{name} has shape {structure.shape}, but may have up to {MAX_STRUCTURE:,} elements")
    return structure


def _offsets(arrays: Arrays, structure: Any, origin: Any, axes: Any, sign: int = 1) -> tuple[tuple[int, ...], ...]:
    chosen = arguments.axes("axes", axes, arrays.rank)
    used = structure_of("structure", structure, len(chosen))
    extents, origins = windows.spread("structure", used.shape, chosen, arrays.rank, origin)
    centre = [
        size // 2 + arguments.whole_number("origin", own, -(1 << 29), origin)
        for size, own in zip(extents, origins, strict=True)
    ]
    return tuple(map(tuple, (sign * (np.argwhere(used.reshape(extents)) - centre)).tolist()))


def _erosion(dilates: bool, arrays: Arrays, structure: Any, iterations: Any, origin: Any, axes: Any) -> Erosion:
    count = max(arguments.whole_number("iterations", iterations, -INT32_MAX, iterations), 0)
    offsets = _offsets(arrays, structure, origin, axes, -1 if dilates else 1)
    return Erosion(offsets, (dilates,) * len(offsets), dilates, count)


def _recipe(arrays: Arrays, binary: Binary) -> Recipe:
    """SciPy ignores an `output` that is only a dtype here."""
    result = real_result(arrays if arrays.has_output else arrays._replace(result=BOOL))
    if (mask := arrays.second) and mask.shape != arrays.shape:
        raise ShapeError(f"mask has shape {mask.shape}, but input has {arrays.shape}")
    if mask and mask.dtype.is_complex:
        raise DTypeError(f"mask has dtype {mask.dtype}: use bool")
    return Recipe([binary], result)


def _border(value: Any) -> bool:
    return bool(arguments.real_number("border_value", value))


def _once(
    dilates: bool,
    arrays: Arrays,
    structure: Any,
    iterations: Any,
    border: Any,
    origin: Any,
    brute_force: Any,
    axes: Any,
) -> Recipe:
    return _recipe(arrays, Binary((_erosion(dilates, arrays, structure, iterations, origin, axes),), _border(border)))


def _twice(
    dilates_first: bool,
    arrays: Arrays,
    structure: Any,
    iterations: Any,
    origin: Any,
    border: Any,
    brute_force: Any,
    axes: Any,
) -> Recipe:
    erosions = (
        _erosion(dilates, arrays, structure, iterations, origin, axes) for dilates in (dilates_first, not dilates_first)
    )
    return _recipe(arrays, Binary(tuple(erosions), _border(border)))


binary_erosion, binary_dilation = (partial(_once, dilates) for dilates in (False, True))
binary_opening, binary_closing = (partial(_twice, dilates_first) for dilates_first in (False, True))


def binary_hit_or_miss(
    arrays: Arrays, structure1: Any, structure2: Any, origin1: Any, origin2: Any, axes: Any
) -> Recipe:
    hit = structure_of("structure1", structure1, len(arguments.axes("axes", axes, arrays.rank)))
    hits = _offsets(arrays, hit, origin1, axes)
    misses = _offsets(arrays, ~hit if structure2 is None else structure2, origin1 if origin2 is None else origin2, axes)
    return _recipe(arrays, Binary((Erosion(hits + misses, (False,) * len(hits) + (True,) * len(misses)),)))


def binary_propagation(arrays: Arrays, structure: Any, border: Any, origin: Any, axes: Any) -> Recipe:
    return binary_dilation(arrays, structure, 0, border, origin, False, axes)


def binary_fill_holes(arrays: Arrays, structure: Any, origin: Any, axes: Any) -> Recipe:
    """The background eats its way in from the border, through all that is false."""
    offsets = _offsets(arrays, structure, origin, axes, -1)
    return _recipe(arrays, Binary((Erosion(offsets, (False,) * len(offsets), iterations=0),), fills_holes=True))
