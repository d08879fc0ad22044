"""SciPy's arguments are checked here, with errors of the classes that SciPy raises."""

import itertools
import warnings
from collections.abc import Iterable, Sequence
from decimal import Decimal
from numbers import Complex, Integral, Real
from typing import Any

import numpy as np
from numpy.exceptions import AxisError
from numpy.typing import NDArray

from numba_convk import arguments, dtypes
from numba_convk.dispatch.plan import naming
from numba_convk.errors import ArgumentError, DTypeError, LaunchError, ShapeError, one_of, shown
from numba_convk.integers import INT32_MAX
from numba_convk.ndimage.errors import AlsoRaises, also
from numba_convk.ndimage.operation import MODES
from numba_convk.runtime.arrays import KINDS, kind_of

MAX_ITEMS_READ = 64
"""An iterator may never end, and no argument has more than one item per axis."""

Numbers = int | Sequence[int]
Axes = Numbers | None
Modes = str | Sequence[str]

_PLAIN = frozenset((int, float, str, tuple, type(None)))
_NO_ARRAYS = (type, list, np.dtype)
_DTYPE_NAMES = {key: name for name, dtype in dtypes.BY_NAME.items() for key in (dtype.numpy, dtype.numpy.type)}
"""NumPy takes several microseconds to give a dtype's name."""
_ARRAY_MARKS = ("__dlpack__", "__cuda_ndarray__", "__cuda_array_interface__")


def is_array(value: Any) -> bool:
    if type(value) in _PLAIN or isinstance(value, _NO_ARRAYS):
        return False
    return type(value) in KINDS or any(hasattr(value, mark) for mark in _ARRAY_MARKS)


def listed(value: Any) -> Any:
    """Turns an iterable into a tuple, as SciPy takes any iterable for a value per axis."""
    if type(value) in _PLAIN or isinstance(value, str) or not isinstance(value, Iterable) or is_array(value):
        return value
    return tuple(itertools.islice(value, MAX_ITEMS_READ))


def per_axis(name: str, value: Any, count: int) -> list[Any]:
    try:
        return arguments.per_axis(name, listed(value), count)
    except ArgumentError as error:
        raise also(error, RuntimeError) from None


def whole_number(name: str, value: Any, lowest: int, within: Any) -> int:
    try:
        return arguments.whole_number(name, value, lowest, within)
    except ArgumentError as error:
        if not isinstance(value, Integral):
            raise also(error, TypeError) from None
        raise also(error, OverflowError) if abs(int(value)) > INT32_MAX else error from None


def real_number(name: str, value: Any) -> float:
    if type(value) is float:
        return value
    number = arguments.scalar(value)
    if not isinstance(number, float | int | Real | Decimal):
        raise also(ArgumentError(f"{name}={shown(value)}: use a real number"), TypeError)
    try:
        return float(number)
    except (OverflowError, ValueError):
        raise also(ArgumentError(f"{name}={shown(value)}: use a number that float64 holds"), OverflowError) from None


def complex_number(name: str, value: Any) -> complex:
    number = arguments.scalar(value)
    return complex(number if isinstance(number, Complex) and not isinstance(number, Real) else real_number(name, value))


def real_numbers(name: str, value: Any, count: int) -> list[float]:
    with AlsoRaises(ArgumentError, RuntimeError):
        return [real_number(name, item) for item in per_axis(name, value, count)]


def shape(name: str, value: Any) -> tuple[int, ...]:
    given = listed(value)
    if not arguments.is_sequence(given) or not 0 < len(given) <= MAX_ITEMS_READ:
        raise also(ArgumentError(f"{name}={shown(given)}: give an extent for each axis"), RuntimeError, TypeError)
    return tuple(whole_number(name, extent, 0, given) for extent in given)


def plane(value: Any, shape: tuple[int, ...]) -> tuple[int, ...]:
    """Returns the two axes of a rotation in order. As in SciPy, they may be whole floats."""
    given = listed(value)
    if len(shape) < 2:
        raise ShapeError(f"input has shape {shape}, but a rotation needs at least 2 axes")
    numbers = [real_number("axes", axis) for axis in given] if arguments.is_sequence(given) and len(given) == 2 else []
    if not numbers or not all(number.is_integer() for number in numbers):
        raise ArgumentError(f"axes={shown(given)}: give the two whole numbers of a plane's axes")
    return tuple(sorted(axes("axes", [int(number) for number in numbers], len(shape))))


def mode_name(value: Any) -> str:
    if type(value) is str and value in MODES:
        return value
    with AlsoRaises(ArgumentError, RuntimeError):
        return arguments.choice("mode", value, list(MODES))


def axes(name: str, value: Any, rank: int) -> tuple[int, ...]:
    if value is None:
        return tuple(range(rank))
    given = listed(value)
    items = itertools.islice(given, MAX_ITEMS_READ) if arguments.is_sequence(given) else [given]
    numbers = [whole_number(name, item, -INT32_MAX, given) for item in items]
    chosen = tuple(number % max(rank, 1) for number in numbers)
    if not all(-rank <= number < rank for number in numbers) or len(set(chosen)) < len(chosen):
        error = ArgumentError(f"{name}={shown(given)}: input has {rank} axes, so use {-rank} to {rank - 1}, each once")
        # SciPy does not check a lone axis, and fails later in one of two ways.
        raise error if arguments.is_sequence(given) else also(error, AxisError, RuntimeError)
    return chosen


def one_axis(value: Any, rank: int) -> tuple[int, ...]:
    number = arguments.scalar(value)
    if not isinstance(number, int | Integral):
        raise also(ArgumentError(f"axis={shown(value)}: use one whole number from {-rank} to {rank - 1}"), TypeError)
    with AlsoRaises(ArgumentError, AxisError):
        return axes("axis", number, rank)


def dtype_name(output: Any) -> str:
    if isinstance(output, np.dtype | type) and output in _DTYPE_NAMES:
        return _DTYPE_NAMES[output]
    name = str(output).removeprefix("torch.") if not isinstance(output, Real) else ""
    if name not in dtypes.BY_NAME:
        try:
            name = np.dtype(output).name
        except (TypeError, ValueError, SyntaxError, OverflowError):
            # SciPy reads a string as a dtype, and anything else as an array of the wrong shape.
            error = ArgumentError(f"output={shown(output)}: use an array or a dtype")
            raise also(error, TypeError if isinstance(output, str) else RuntimeError) from None
    if name not in dtypes.BY_NAME:
        raise also(DTypeError(f"output={shown(output)}: {one_of(None, dtypes.BY_NAME)}"), RuntimeError)
    return name


def _as_array(name: str, value: Any) -> NDArray[Any]:
    try:
        array = np.asanyarray(value)
        kind_of(array)
    except ValueError as error:
        with naming(name):
            if isinstance(error, ArgumentError):
                raise
            raise ArgumentError(f"its rows differ in length: {shown(value)}") from error
    except TypeError as error:
        raise also(
            ArgumentError(f"{name} cannot be read on the host. If it is a list of GPU arrays, stack them into one"),
            TypeError,
        ) from error
    return array


def _refusal_of_dtype(name: str, array: NDArray[Any]) -> DTypeError:
    return DTypeError(f"{name} has dtype {array.dtype}: use real numbers")


def _too_large(name: str, error: Exception) -> Exception:
    return also(LaunchError(f"allocating {name} on the host failed: {error}"), MemoryError)


def host_input(value: Any, name: str) -> NDArray[Any]:
    try:
        array = _as_array(name, value)
    except MemoryError as error:
        raise _too_large(name, error) from error
    if not np.can_cast(array.dtype, np.complex128, "same_kind"):
        raise also(_refusal_of_dtype(name, array), RuntimeError)
    return array


def coordinates(value: Any) -> Any:
    array = value if is_array(value) else host_numbers("coordinates", value)
    dtype = getattr(array, "dtype", None)
    if getattr(dtype, "kind", None) == "c" or getattr(dtype, "is_complex", False):
        raise _refusal_of_dtype("coordinates", array)
    return array


def host_numbers(name: str, value: Any) -> NDArray[np.float64]:
    try:
        array = _as_array(name, value)
        if array.dtype == object and all(isinstance(item, Real | Decimal) for item in array.flat):
            with AlsoRaises(ArgumentError, DTypeError):
                return np.reshape([real_number(name, item) for item in array.flat], array.shape)
        if not np.can_cast(array.dtype, np.float64, "same_kind"):
            raise also(_refusal_of_dtype(name, array), ValueError, RuntimeError)
        return array.astype(np.float64, copy=False)
    except MemoryError as error:
        raise _too_large(name, error) from error


def host_weights(value: Any, name: str = "weights") -> NDArray[Any]:
    array = _as_array(name, value)
    return array.astype(np.complex128) if array.dtype.kind == "c" else host_numbers(name, array)


def warn_of_both(size: Any, footprint: Any) -> None:
    if size is not None and footprint is not None:
        warnings.warn("ignoring size because footprint is set", stacklevel=3)
