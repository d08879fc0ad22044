"""A cached plan skips validation, so its key must tell 1 from 1.0 and True, and 0.0 from -0.0, at any depth."""

from collections.abc import Hashable, Mapping, Sequence
from numbers import Number
from typing import Any

import numpy as np

from numba_convk.dispatch.config import Config
from numba_convk.dispatch.plan import Explanation

_PLAIN = frozenset((int, str, type(None)))

Guards = tuple[tuple[int, Any, Hashable], ...]
"""Each guard holds an argument's position, its value and its exact key."""


def exact_key(value: Any) -> tuple[Any, ...]:
    """Returns a key that stands for the content of `value` and for every type in it.

    It raises TypeError for any other object, such as a tensor, which hashes by identity and could change under its key.
    """
    kind = type(value)
    if isinstance(value, (tuple, list)):
        if _PLAIN.issuperset(map(type, value)):
            return kind, *value
        return kind, *[item if type(item) in _PLAIN else exact_key(item) for item in value]
    if kind is bool or value is None or (kind is float and value):
        return kind, value
    if kind is np.ndarray or (isinstance(value, np.ndarray) and not np.ma.isMaskedArray(value)):
        return kind, value.dtype, value.shape, exact_key(value.tolist()) if value.dtype.hasobject else value.tobytes()
    if isinstance(value, (float, np.generic, str, range, Number)):
        return kind, value if value else repr(value)
    if isinstance(value, Config):  # Its fields were checked when it was made.
        return kind, *vars(value).values()
    if isinstance(value, Explanation):
        return kind, exact_key(value.config)
    if isinstance(value, Mapping):
        return kind, exact_key([*value, *value.values()])
    raise TypeError(f"{kind.__name__} is no plain value")


def guards_of(arguments: Sequence[Any]) -> Guards:
    """Returns a guard for each argument that could differ from an equal one of its own type."""
    return tuple(
        (position, value, exact_key(value))
        for position, value in enumerate(arguments)
        if not (value is None or isinstance(value, int | str | np.integer | np.bool_))
    )


def guards_hold(guards: Guards, arguments: Sequence[Any]) -> bool:
    for position, value, key in guards:
        if arguments[position] is not value and exact_key(arguments[position]) != key:
            return False
    return True
