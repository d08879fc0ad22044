"""These are the recipes of the linear filters. As in SciPy, each pass rounds to the dtype of the output."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.polynomial import hermite_e, polynomial
from numpy.typing import NDArray

from numba_convk import dtypes
from numba_convk.dtypes import BOOL, UINT8, DType
from numba_convk.errors import ArgumentError, DTypeError, shown
from numba_convk.filtering.steps import INPUT, OUT, SCRATCH, Array, Combine, Norm, Pass, Step
from numba_convk.ndimage import arguments, windows
from numba_convk.ndimage.calls import Arrays, Recipe
from numba_convk.ndimage.errors import AlsoRaises, also

MAX_CACHED_FILTERS = 256
MAX_RADIUS = 1 << 20
MAX_ORDER = 100
MAX_MONOMIAL_ORDER = 4
MIN_SIGMA = 1e-15
"""SciPy leaves an axis alone up to this sigma."""

Term = Sequence[Pass]


def _result(arrays: Arrays, has_complex_weights: bool = False) -> DType:
    is_complex = arrays.dtype.is_complex or has_complex_weights
    promoted = dtypes.COMPLEX[not arrays.dtype.part.fits_float32]
    result = arrays.result or (promoted if is_complex else arrays.dtype)
    if result.is_complex != is_complex:
        cause = "the input or the weights are complex" if is_complex else "the input and the weights are real"
        raise DTypeError(f"output has dtype {result}, but {cause}")
    return result


def _fills(arrays: Arrays, cval: Any) -> list[float]:
    """Gives one for each part of the input."""
    if not arrays.dtype.is_complex:
        return [arguments.real_number("cval", cval)]
    fill = arguments.complex_number("cval", cval)
    return [fill.real, fill.imag]


def _between(result: DType) -> DType:
    return UINT8 if result == BOOL else result.part


def _recipe(arrays: Arrays, terms: Sequence[Term], cval: Any, is_norm: bool = False) -> Recipe:
    result = _result(arrays)
    parts = list(enumerate(_fills(arrays, cval)))
    if not any(terms) and len(terms) < 2 and not (is_norm and terms):
        copy = ((windows.copy(arrays.rank),),)
        return Recipe(
            [Step(Array(INPUT, part), Array(OUT, part), copy, 0, arrays.dtype.part) for part, _ in parts], result
        )
    chains = tuple(tuple(term) or (_line([1], 0, "nearest"),) for term in terms)
    if is_norm and result.is_complex:
        slots = tuple(range(SCRATCH, SCRATCH + len(chains)))
        steps = [
            Step(Array(INPUT, part), Array(slot, part), (chain,), fill, result.part)
            for slot, chain in zip(slots, chains, strict=True)
            for part, fill in parts
        ]
        return Recipe([*steps, Norm(slots)], result, (result,) * len(slots))
    combine = Combine(squares=is_norm, roots=is_norm)
    return Recipe(
        [Step(Array(INPUT, part), Array(OUT, part), chains, fill, _between(result), combine) for part, fill in parts],
        result,
    )


def _line(weights: Any, axis: int, mode: Any) -> Pass:
    return Pass("line", (windows.window(axis, len(weights), 0, mode),), windows.content_of(weights))


def _correlation(
    is_flipped: bool, is_line: bool, arrays: Arrays, given: Any, axes: Sequence[int], mode: Any, cval: Any, origin: Any
) -> Recipe:
    weights: Any = None if arrays.second else arguments.host_weights(given)
    shape = arrays.second.shape if arrays.second else np.shape(weights)
    with AlsoRaises(ArgumentError, TypeError):  # SciPy's functions for one axis take no sequence.
        extents, origins = windows.spread("weights", shape, axes, arrays.rank, origin)
    own = windows.dense_windows(extents, origins, mode, is_flipped)
    one = Pass("line" if is_line else "correlate", own, is_flipped=is_flipped and weights is None)
    if weights is None:
        return _recipe(arrays, [[one]], cval)
    weights = np.flip(weights) if is_flipped else weights.conj()
    real, imaginary = (((one._replace(content=windows.content_of(part)),),) for part in (weights.real, weights.imag))
    if weights.dtype.kind != "c":
        return _recipe(arrays, real, cval)
    result = _result(arrays, has_complex_weights=True)
    fills = _fills(arrays, cval)
    steps = [
        Step(Array(INPUT), Array(OUT, part), terms, fills[0], result.part)
        for part, terms in enumerate((real, imaginary))
    ]
    if arrays.dtype.is_complex:
        steps += [
            Step(
                Array(INPUT, 1),
                Array(OUT, part),
                terms,
                fills[1],
                result.part,
                Combine(sign, earlier=1),
                Array(OUT, part),
            )
            for part, terms, sign in ((0, imaginary, -1), (1, real, 1))
        ]
    return Recipe(steps, result)


def _along_axes(is_flipped: bool, arrays: Arrays, weights: Any, mode: Any, cval: Any, origin: Any, axes: Any) -> Recipe:
    return _correlation(
        is_flipped, False, arrays, weights, arguments.axes("axes", axes, arrays.rank), mode, cval, origin
    )


def _along_one_axis(
    is_flipped: bool, arrays: Arrays, weights: Any, axis: Any, mode: Any, cval: Any, origin: Any
) -> Recipe:
    return _correlation(is_flipped, True, arrays, weights, arguments.one_axis(axis, arrays.rank), mode, cval, origin)


correlate, convolve = (partial(_along_axes, is_flipped) for is_flipped in (False, True))
correlate1d, convolve1d = (partial(_along_one_axis, is_flipped) for is_flipped in (False, True))


@lru_cache(maxsize=MAX_CACHED_FILTERS, typed=True)
def _gaussian(sigma: Any, order: int, radius: int) -> NDArray[np.float64]:
    """Returns the weights to correlate with. A derivative of the bell is the bell times a polynomial.

    Low orders take it as a sum of powers, which rounds as SciPy's does. A float32 `sigma` is squared in float32.
    """
    offsets = np.arange(-radius, radius + 1)
    with np.errstate(over="ignore"):  # A huge sigma gives a flat filter, whose derivatives are zero.
        bell = np.exp(-0.5 / (sigma * sigma) * offsets**2)
        if order > MAX_MONOMIAL_ORDER:
            factor = hermite_e.hermeval(offsets / sigma, [0] * order + [1]) / np.float64(sigma) ** order
        else:
            terms = np.ones(1)
            for _ in range(order):
                terms = np.append(polynomial.polyder(terms)[: len(terms) - 1], [0, 0]) + np.append(
                    0, terms * (1 / -np.float64(sigma * sigma))
                )
            factor = (np.vander(offsets.astype(np.float64), order + 1, increasing=True) @ terms)[::-1]
        return np.asarray(bell / bell.sum() * factor, np.float64)


def _gaussian_radius(width: float, its_radius: Any, sigma: Any, truncate: Any, radius: Any) -> int:
    """Returns the radius along one axis. The last three arguments are the caller's, for all axes."""
    if its_radius is None:
        reach = arguments.real_number("truncate", truncate) * width + 0.5
    else:
        reach = arguments.whole_number("radius", its_radius, 0, radius)
    if not -1 < reach < MAX_RADIUS + 1:
        error = ArgumentError(
            f"sigma={shown(sigma)}, truncate={shown(truncate)} and radius={shown(radius)} give a radius of "
            f"{reach:,.10g}, but it must be from 0 to {MAX_RADIUS:,}"
        )
        raise also(error, OverflowError) if math.isinf(reach) else error
    return int(reach)


def _gaussian_term(axes: Sequence[int], sigma: Any, order: Any, mode: Any, truncate: Any, radius: Any) -> Term:
    named = {"sigma": sigma, "order": order, "mode": mode, "radius": radius}
    per_axis = (arguments.per_axis(name, value, len(axes)) for name, value in named.items())
    passes = []
    for axis, its_sigma, its_order, its_mode, its_radius in zip(axes, *per_axis, strict=True):
        width = arguments.real_number("sigma", its_sigma)
        if not math.isfinite(width):
            raise also(ArgumentError(f"sigma={shown(sigma)}: use finite numbers"), OverflowError)
        if width <= MIN_SIGMA:
            continue
        reach = _gaussian_radius(width, its_radius, sigma, truncate, radius)
        derivative = arguments.whole_number("order", its_order, 0, order)
        if derivative > MAX_ORDER:
            raise ArgumentError(f"order={shown(order)}: use 0 to {MAX_ORDER}")
        typed = its_sigma[()] if isinstance(its_sigma, np.ndarray) else its_sigma
        passes.append(
            _line(_gaussian(typed if isinstance(typed, np.floating) else width, derivative, reach), axis, its_mode)
        )
    return passes


def gaussian_filter(
    arrays: Arrays, sigma: Any, order: Any, mode: Any, cval: Any, truncate: Any, radius: Any, axes: Any
) -> Recipe:
    return _recipe(
        arrays, [_gaussian_term(arguments.axes("axes", axes, arrays.rank), sigma, order, mode, truncate, radius)], cval
    )


def gaussian_filter1d(
    arrays: Arrays, sigma: Any, axis: Any, order: Any, mode: Any, cval: Any, truncate: Any, radius: Any
) -> Recipe:
    if not arguments.real_number("sigma", sigma) > MIN_SIGMA:
        raise also(ArgumentError(f"sigma={shown(sigma)}: use a number above 0"), ZeroDivisionError)
    return gaussian_filter(arrays, sigma, order, mode, cval, truncate, radius, arguments.one_axis(axis, arrays.rank))


def _gaussian_derivatives(
    order: int, arrays: Arrays, sigma: Any, mode: Any, cval: Any, axes: Any, truncate: Any, radius: Any
) -> Recipe:
    """Each term has one mode for all its axes. SciPy's gradient smooths along the axes that `axes` leaves out too."""
    chosen, every = arguments.axes("axes", axes, arrays.rank), range(arrays.rank)
    if order == 2 and len(chosen) < arrays.rank:
        given = dict(zip(chosen, arguments.per_axis("sigma", sigma, len(chosen)), strict=True))
        sigma = tuple(given.get(axis, 0) for axis in every)
    terms = [
        _gaussian_term(every, sigma, tuple(order * (other == axis) for other in every), its_mode, truncate, radius)
        for axis, its_mode in zip(chosen, arguments.per_axis("mode", mode, len(chosen)), strict=True)
    ]
    return _recipe(arrays, terms, cval, is_norm=order == 1)


gaussian_gradient_magnitude, gaussian_laplace = (partial(_gaussian_derivatives, order) for order in (1, 2))


def laplace(arrays: Arrays, mode: Any, cval: Any, axes: Any) -> Recipe:
    chosen = arguments.axes("axes", axes, arrays.rank)
    pairs = zip(chosen, arguments.per_axis("mode", mode, len(chosen)), strict=True)
    return _recipe(arrays, [[_line([1, -2, 1], axis, its_mode)] for axis, its_mode in pairs], cval)


def _edges(middle: int, arrays: Arrays, axis: Any, mode: Any, cval: Any) -> Recipe:
    (across,) = arguments.one_axis(axis, arrays.rank)
    modes = arguments.per_axis("mode", mode, arrays.rank)
    smoothing = [_line([1, middle, 1], other, modes[other]) for other in range(arrays.rank) if other != across]
    return _recipe(arrays, [[_line([-1, 0, 1], across, modes[across]), *smoothing]], cval)


prewitt, sobel = (partial(_edges, middle) for middle in (1, 2))


def uniform_filter(arrays: Arrays, size: Any, mode: Any, cval: Any, origin: Any, axes: Any) -> Recipe:
    box = windows.box(arguments.axes("axes", axes, arrays.rank), size, origin, mode)
    return _recipe(arrays, [[Pass("mean", (window,)) for window in box]], cval)


def uniform_filter1d(arrays: Arrays, size: Any, axis: Any, mode: Any, cval: Any, origin: Any) -> Recipe:
    window = windows.window(arguments.one_axis(axis, arrays.rank)[0], windows.line_size(size), origin, mode)
    return _recipe(arrays, [[Pass("mean", (window,))]], cval)
