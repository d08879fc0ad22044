"""A problem with no winner may borrow that of a neighbour, which differs from it only a little in its extents."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from numba_convk.integers import INT32_MAX

MAX_DISTANCE = 2.0
"""The distance between two problems is the sum over their extents of |log2(one / other)|."""

MAX_EXTENTS = 12

_SHAPES = ("input", "weight", "size")
_INCIDENTAL = ("padding", "output_padding", "bias", "activation", "residual", "align_corners")

TABLE = np.dtype([("family", "<i8"), ("extents", "<i4", MAX_EXTENTS)])


class Position(NamedTuple):
    family: int
    """This digest covers all that neighbours must share: the GPU model, the ranks and the other options."""
    extents: tuple[int, ...]
    """Ones fill the extents up to `MAX_EXTENTS`."""


_NOWHERE = Position(0, (1,) * MAX_EXTENTS)


def position_of(device: str, problem: Mapping[str, Any]) -> Position | None:
    """Returns None for a problem that has no neighbours, as its batch is empty or an edit has spoilt its shapes."""
    # The one `size` of a filter for all its axes is no shape.
    named = [name for name in _SHAPES if name != "size" or not isinstance(problem.get(name), int)]
    shapes = [problem.get(name, []) for name in named]
    if not all(isinstance(shape, list | tuple) for shape in shapes):
        return None
    extents = [extent for shape in shapes for extent in shape]
    if len(extents) > MAX_EXTENTS or not all(type(one) in (int, float) and 1 <= one <= INT32_MAX for one in extents):
        return None
    options = {name: value for name, value in problem.items() if name not in named and name not in _INCIDENTAL}
    shared = json.dumps([device, list(map(len, shapes)), options], sort_keys=True, default=str)
    shared = repr(json.loads(shared, parse_int=float))  # A stride of 2.0 is as good as one of 2.
    family = int.from_bytes(hashlib.blake2b(shared.encode(), digest_size=8).digest(), signed=True)
    return Position(family, (*extents, *_NOWHERE.extents[len(extents) :]))


def table_of(positions: Sequence[Position | None]) -> NDArray[Any]:
    return np.array([position or _NOWHERE for position in positions], TABLE)


def nearest(table: NDArray[Any], position: Position, count: int) -> list[int]:
    """Returns the rows of up to `count` neighbours, the nearest first, and the earlier row of two that tie."""
    rows = np.flatnonzero(table["family"] == position.family)
    distances = np.abs(np.log2(position.extents / table["extents"][rows])).sum(axis=1).round(12)
    is_near = distances <= MAX_DISTANCE
    return rows[is_near][np.argsort(distances[is_near], kind="stable")[:count]].tolist()
