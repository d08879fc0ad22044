"""This is SciPy's binary and grey morphology. The recipes are in `binary` and `ordering`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from numba_convk.errors import ArgumentError, shown
from numba_convk.filtering.binary import Packed
from numba_convk.filtering.strategies import Staged, Unit
from numba_convk.integers import INT32_MAX
from numba_convk.ndimage import arguments, binary, ordering
from numba_convk.ndimage.arguments import Axes, Modes, Numbers, warn_of_both
from numba_convk.ndimage.calls import FILTERS, define, input_of, on_host


def generate_binary_structure(rank: int, connectivity: int) -> NDArray[np.bool_]:
    """Gives the neighbours that differ from the centre along at most `connectivity` axes, as a NumPy array."""
    count = max(arguments.whole_number("rank", rank, -INT32_MAX, rank), 0)
    return binary.cross(count, arguments.real_number("connectivity", connectivity))


def iterate_structure(structure: Any, iterations: int, origin: Numbers | None = None) -> Any:
    """Gives the NumPy array that does the work of so many iterations in one, and with an `origin` that of the array."""
    given = on_host("structure", structure, None)
    count = arguments.whole_number("iterations", iterations, -INT32_MAX, iterations)
    if count < 2:
        return np.array(given)
    result = used = binary.structure_of("structure", given, 0)
    if np.prod(count * (np.array(used.shape, float) - 1) + 1) > binary.MAX_STRUCTURE:
        raise ArgumentError(f"iterations={shown(iterations)} would give more than {binary.MAX_STRUCTURE:,} elements")
    for _ in range(count - 1 if used.size > 1 else 0):
        grown = np.zeros(np.add(result.shape, used.shape) - 1, bool)
        for corner in np.argwhere(used):
            grown[tuple(map(slice, corner, corner + result.shape))] |= result
        result = grown
    return (
        result if origin is None else (result, [count * one for one in arguments.per_axis("origin", origin, used.ndim)])
    )


def binary_erosion(
    input: Any,
    structure: Any = None,
    iterations: int = 1,
    mask: Any = None,
    output: Any = None,
    border_value: int = 0,
    origin: Numbers = 0,
    brute_force: bool = False,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Keeps the elements whose neighbours under `structure` are all true.

    Args:
        input: Any element other than 0 is true.
        structure: The default is a cross: the centre, and its two neighbours along each axis.
        iterations: Below 1, it goes on until nothing changes.
        mask: Only the elements that are true here may change.
        output: This is an array to write to, which may be `input`. Otherwise the result is bool.
        border_value: This lies outside.
        brute_force: It makes no difference here.
        origin, axes, stream: These have the same meanings as for `correlate`.
    """
    return FILTERS["binary_erosion"].run(
        input,
        output,
        stream,
        structure,
        iterations,
        border_value,
        origin,
        brute_force,
        axes,
        second=None if mask is None else input_of(mask),
    )


def binary_dilation(
    input: Any,
    structure: Any = None,
    iterations: int = 1,
    mask: Any = None,
    output: Any = None,
    border_value: int = 0,
    origin: Numbers = 0,
    brute_force: bool = False,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Puts `structure` around each true element. The arguments are those of `binary_erosion`."""
    return FILTERS["binary_dilation"].run(
        input,
        output,
        stream,
        structure,
        iterations,
        border_value,
        origin,
        brute_force,
        axes,
        second=None if mask is None else input_of(mask),
    )


def binary_opening(
    input: Any,
    structure: Any = None,
    iterations: int = 1,
    output: Any = None,
    origin: Numbers = 0,
    mask: Any = None,
    border_value: int = 0,
    brute_force: bool = False,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Erodes and then dilates, which removes what is smaller than `structure`."""
    return FILTERS["binary_opening"].run(
        input,
        output,
        stream,
        structure,
        iterations,
        origin,
        border_value,
        brute_force,
        axes,
        second=None if mask is None else input_of(mask),
    )


def binary_closing(
    input: Any,
    structure: Any = None,
    iterations: int = 1,
    output: Any = None,
    origin: Numbers = 0,
    mask: Any = None,
    border_value: int = 0,
    brute_force: bool = False,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Dilates and then erodes, which fills the gaps that are smaller than `structure`."""
    return FILTERS["binary_closing"].run(
        input,
        output,
        stream,
        structure,
        iterations,
        origin,
        border_value,
        brute_force,
        axes,
        second=None if mask is None else input_of(mask),
    )


def binary_hit_or_miss(
    input: Any,
    structure1: Any = None,
    structure2: Any = None,
    output: Any = None,
    origin1: Numbers = 0,
    origin2: Numbers | None = None,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Finds where all under `structure1` is true, and all under `structure2` is false."""
    return FILTERS["binary_hit_or_miss"].run(input, output, stream, structure1, structure2, origin1, origin2, axes)


def binary_propagation(
    input: Any,
    structure: Any = None,
    mask: Any = None,
    output: Any = None,
    border_value: int = 0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Dilates within `mask` until nothing changes."""
    return FILTERS["binary_propagation"].run(
        input, output, stream, structure, border_value, origin, axes, second=None if mask is None else input_of(mask)
    )


def binary_fill_holes(
    input: Any, structure: Any = None, output: Any = None, origin: Numbers = 0, *, axes: Axes = None, stream: Any = None
) -> Any:
    """Fills all that is false and has no path to the border."""
    return FILTERS["binary_fill_holes"].run(input, output, stream, structure, origin, axes)


def grey_erosion(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    structure: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the minimum of `input - structure` in each window. The other arguments are those of `minimum_filter`."""
    warn_of_both(size, footprint)
    return FILTERS["grey_erosion"].run(input, output, stream, size, footprint, structure, mode, cval, origin, axes)


def grey_dilation(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    structure: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the maximum of `input + structure` in each window, which is mirrored."""
    warn_of_both(size, footprint)
    return FILTERS["grey_dilation"].run(input, output, stream, size, footprint, structure, mode, cval, origin, axes)


def grey_opening(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    structure: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Runs `grey_erosion` and then `grey_dilation`."""
    warn_of_both(size, footprint)
    return FILTERS["grey_opening"].run(input, output, stream, size, footprint, structure, mode, cval, origin, axes)


def grey_closing(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    structure: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Runs `grey_dilation` and then `grey_erosion`."""
    warn_of_both(size, footprint)
    return FILTERS["grey_closing"].run(input, output, stream, size, footprint, structure, mode, cval, origin, axes)


def morphological_gradient(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    structure: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the dilation less the erosion."""
    warn_of_both(size, footprint)
    return FILTERS["morphological_gradient"].run(
        input, output, stream, size, footprint, structure, mode, cval, origin, axes
    )


def morphological_laplace(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    structure: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the dilation plus the erosion, less twice the input."""
    warn_of_both(size, footprint)
    return FILTERS["morphological_laplace"].run(
        input, output, stream, size, footprint, structure, mode, cval, origin, axes
    )


def white_tophat(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    structure: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the input less its opening."""
    warn_of_both(size, footprint)
    return FILTERS["white_tophat"].run(input, output, stream, size, footprint, structure, mode, cval, origin, axes)


def black_tophat(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    structure: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the closing less the input."""
    warn_of_both(size, footprint)
    return FILTERS["black_tophat"].run(input, output, stream, size, footprint, structure, mode, cval, origin, axes)


define(
    (Packed(),),
    {
        binary_erosion: binary.binary_erosion,
        binary_dilation: binary.binary_dilation,
        binary_opening: binary.binary_opening,
        binary_closing: binary.binary_closing,
        binary_hit_or_miss: binary.binary_hit_or_miss,
        binary_propagation: binary.binary_propagation,
        binary_fill_holes: binary.binary_fill_holes,
    },
)
define(
    (Unit(), Staged()),
    {
        grey_erosion: ordering.grey_erosion,
        grey_dilation: ordering.grey_dilation,
        grey_opening: ordering.grey_opening,
        grey_closing: ordering.grey_closing,
        morphological_gradient: ordering.morphological_gradient,
        morphological_laplace: ordering.morphological_laplace,
        white_tophat: ordering.white_tophat,
        black_tophat: ordering.black_tophat,
    },
)
