"""These are SciPy's linear and order filters. Their recipes are in `linear` and `ordering`."""

from collections.abc import Sequence
from typing import Any

from numba_convk.dispatch.plan import shape_and_dtype
from numba_convk.dtypes import BOOL
from numba_convk.filtering.strategies import Sliding, Staged, Unit
from numba_convk.ndimage import arguments, linear, ordering, stencil
from numba_convk.ndimage.arguments import Axes, Modes, Numbers, warn_of_both
from numba_convk.ndimage.calls import FILTERS, define, input_of, is_on_device

Reals = float | Sequence[float]


def _correlated(name: str, input: Any, output: Any, stream: Any, weights: Any, *others: Any) -> Any:
    """Weights stay on the device if `stencil` can read them there. Otherwise they are read back."""
    if is_on_device(weights):
        input = input_of(input)
        (shape, dtype), (_, own) = shape_and_dtype("input", input), shape_and_dtype("weights", weights)
        if arguments.is_array(output):
            result = shape_and_dtype("output", output)[1].name
        else:
            result = dtype.name if output is None else arguments.dtype_name(output)
        if 1 <= len(shape) <= stencil.MAX_RANK and all(shape) and not own.is_complex and result != BOOL.name:
            return FILTERS[name].run(input, output, stream, None, *others, second=weights)
    return FILTERS[name].run(input, output, stream, weights, *others)


def _extent(truncate: Any = 4.0, radius: Any = None) -> tuple[Any, Any]:
    return truncate, radius


def correlate(
    input: Any,
    weights: Any,
    output: Any = None,
    mode: str = "reflect",
    cval: complex = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Slides `weights` over `input`.

    Args:
        input: This is a Numba, CuPy, PyTorch or NumPy array of up to 8 axes, of any real, complex or boolean type.
        weights: This array or nested list has an axis for each of `axes`. Complex weights are conjugated.
        output: This is an array to write to, which may be `input`, or a dtype. The default is the dtype of `input`.
            As in SciPy, an integer result loses its fraction, and is not clamped.
        mode: It says what lies outside: "reflect", "constant", "nearest", "mirror" or "wrap".
        cval: This value lies outside in the "constant" mode.
        origin: It moves the filter towards the start of each axis.
        axes: Only these axes are filtered. The default is all.
        stream: It has the same meaning as for `conv`.
    """
    return _correlated("correlate", input, output, stream, weights, mode, cval, origin, axes)


def convolve(
    input: Any,
    weights: Any,
    output: Any = None,
    mode: str = "reflect",
    cval: complex = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Does what `correlate` does, with the weights mirrored along every axis and not conjugated."""
    return _correlated("convolve", input, output, stream, weights, mode, cval, origin, axes)


def correlate1d(
    input: Any,
    weights: Any,
    axis: int = -1,
    output: Any = None,
    mode: str = "reflect",
    cval: complex = 0.0,
    origin: int = 0,
    *,
    stream: Any = None,
) -> Any:
    """Does what `correlate` does, along one axis."""
    return _correlated("correlate1d", input, output, stream, weights, axis, mode, cval, origin)


def convolve1d(
    input: Any,
    weights: Any,
    axis: int = -1,
    output: Any = None,
    mode: str = "reflect",
    cval: complex = 0.0,
    origin: int = 0,
    *,
    stream: Any = None,
) -> Any:
    """Does what `convolve` does, along one axis."""
    return _correlated("convolve1d", input, output, stream, weights, axis, mode, cval, origin)


def gaussian_filter(
    input: Any,
    sigma: Reals,
    order: Numbers = 0,
    output: Any = None,
    mode: Modes = "reflect",
    cval: complex = 0.0,
    truncate: float = 4.0,
    *,
    radius: int | Sequence[int | None] | None = None,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Blurs along each of `axes` in turn.

    Args:
        sigma: This is the standard deviation in elements. A sigma of 0 leaves an axis alone.
        order: The filter is the Gaussian's derivative of this order.
        truncate: The filter ends after this many standard deviations, unless `radius` gives its end in elements.
        input, output, mode, cval, axes, stream: These have the same meanings as for `correlate`.

    `sigma`, `order`, `mode` and `radius` are one value, or one for each of `axes`.
    """
    return FILTERS["gaussian_filter"].run(input, output, stream, sigma, order, mode, cval, truncate, radius, axes)


def gaussian_filter1d(
    input: Any,
    sigma: float,
    axis: int = -1,
    order: int = 0,
    output: Any = None,
    mode: str = "reflect",
    cval: complex = 0.0,
    truncate: float = 4.0,
    *,
    radius: int | None = None,
    stream: Any = None,
) -> Any:
    """Does what `gaussian_filter` does, along one axis."""
    return FILTERS["gaussian_filter1d"].run(input, output, stream, sigma, axis, order, mode, cval, truncate, radius)


def gaussian_laplace(
    input: Any,
    sigma: Reals,
    output: Any = None,
    mode: Modes = "reflect",
    cval: complex = 0.0,
    *,
    axes: Axes = None,
    stream: Any = None,
    **kwargs: Any,
) -> Any:
    """Adds up the Gaussian's second derivatives. It also takes `truncate` and `radius`."""
    return FILTERS["gaussian_laplace"].run(input, output, stream, sigma, mode, cval, axes, *_extent(**kwargs))


def gaussian_gradient_magnitude(
    input: Any,
    sigma: Reals,
    output: Any = None,
    mode: Modes = "reflect",
    cval: complex = 0.0,
    *,
    axes: Axes = None,
    stream: Any = None,
    **kwargs: Any,
) -> Any:
    """Gives the length of the Gaussian's gradient. It also takes `truncate` and `radius`."""
    return FILTERS["gaussian_gradient_magnitude"].run(
        input, output, stream, sigma, mode, cval, axes, *_extent(**kwargs)
    )


def laplace(
    input: Any,
    output: Any = None,
    mode: Modes = "reflect",
    cval: complex = 0.0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Adds up the second differences along each of `axes`."""
    return FILTERS["laplace"].run(input, output, stream, mode, cval, axes)


def sobel(
    input: Any, axis: int = -1, output: Any = None, mode: Modes = "reflect", cval: complex = 0.0, *, stream: Any = None
) -> Any:
    """Takes the central difference along `axis`, and weighs the neighbours along each other axis by 1, 2, 1."""
    return FILTERS["sobel"].run(input, output, stream, axis, mode, cval)


def prewitt(
    input: Any, axis: int = -1, output: Any = None, mode: Modes = "reflect", cval: complex = 0.0, *, stream: Any = None
) -> Any:
    """Takes the central difference along `axis`, and adds up three neighbours along each other axis."""
    return FILTERS["prewitt"].run(input, output, stream, axis, mode, cval)


def uniform_filter(
    input: Any,
    size: Numbers = 3,
    output: Any = None,
    mode: Modes = "reflect",
    cval: complex = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the mean of a box, one axis at a time. Its time hardly depends on `size`."""
    return FILTERS["uniform_filter"].run(input, output, stream, size, mode, cval, origin, axes)


def uniform_filter1d(
    input: Any,
    size: int,
    axis: int = -1,
    output: Any = None,
    mode: str = "reflect",
    cval: complex = 0.0,
    origin: int = 0,
    *,
    stream: Any = None,
) -> Any:
    """Does what `uniform_filter` does, along one axis."""
    return FILTERS["uniform_filter1d"].run(input, output, stream, size, axis, mode, cval, origin)


def minimum_filter(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the smallest element in a box of that `size`, or under a `footprint`.

    In all order filters, a NaN is larger than any number. The other arguments are those of `correlate`.
    """
    warn_of_both(size, footprint)
    return FILTERS["minimum_filter"].run(input, output, stream, size, footprint, mode, cval, origin, axes)


def maximum_filter(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the largest element in a box or under a footprint, as `minimum_filter` gives the smallest."""
    warn_of_both(size, footprint)
    return FILTERS["maximum_filter"].run(input, output, stream, size, footprint, mode, cval, origin, axes)


def minimum_filter1d(
    input: Any,
    size: int,
    axis: int = -1,
    output: Any = None,
    mode: str = "reflect",
    cval: float = 0.0,
    origin: int = 0,
    *,
    stream: Any = None,
) -> Any:
    """Does what `minimum_filter` does, along one axis."""
    return FILTERS["minimum_filter1d"].run(input, output, stream, size, axis, mode, cval, origin)


def maximum_filter1d(
    input: Any,
    size: int,
    axis: int = -1,
    output: Any = None,
    mode: str = "reflect",
    cval: float = 0.0,
    origin: int = 0,
    *,
    stream: Any = None,
) -> Any:
    """Does what `maximum_filter` does, along one axis."""
    return FILTERS["maximum_filter1d"].run(input, output, stream, size, axis, mode, cval, origin)


def rank_filter(
    input: Any,
    rank: int,
    size: Numbers | None = None,
    footprint: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the element of that `rank` in each sorted window. The other arguments are those of `minimum_filter`."""
    warn_of_both(size, footprint)
    return FILTERS["rank_filter"].run(input, output, stream, rank, size, footprint, mode, cval, origin, axes)


def median_filter(
    input: Any,
    size: Numbers | None = None,
    footprint: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the middle element of each sorted window, or the later of the two."""
    warn_of_both(size, footprint)
    return FILTERS["median_filter"].run(input, output, stream, size, footprint, mode, cval, origin, axes)


def percentile_filter(
    input: Any,
    percentile: float,
    size: Numbers | None = None,
    footprint: Any = None,
    output: Any = None,
    mode: Modes = "reflect",
    cval: float = 0.0,
    origin: Numbers = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Gives the element that this percentage of each sorted window comes before."""
    warn_of_both(size, footprint)
    return FILTERS["percentile_filter"].run(
        input, output, stream, percentile, size, footprint, mode, cval, origin, axes
    )


define(
    (Unit(), Staged(), stencil.Stencil(), stencil.Toeplitz()),
    {
        correlate: linear.correlate,
        convolve: linear.convolve,
        correlate1d: linear.correlate1d,
        convolve1d: linear.convolve1d,
        gaussian_filter: linear.gaussian_filter,
        gaussian_filter1d: linear.gaussian_filter1d,
        gaussian_laplace: linear.gaussian_laplace,
        gaussian_gradient_magnitude: linear.gaussian_gradient_magnitude,
        laplace: linear.laplace,
        sobel: linear.sobel,
        prewitt: linear.prewitt,
        uniform_filter: linear.uniform_filter,
        uniform_filter1d: linear.uniform_filter1d,
    },
)
define(
    (Unit(), Staged(), Sliding()),
    {
        minimum_filter: ordering.minimum_filter,
        maximum_filter: ordering.maximum_filter,
        minimum_filter1d: ordering.minimum_filter1d,
        maximum_filter1d: ordering.maximum_filter1d,
        rank_filter: ordering.rank_filter,
        median_filter: ordering.median_filter,
        percentile_filter: ordering.percentile_filter,
    },
)
