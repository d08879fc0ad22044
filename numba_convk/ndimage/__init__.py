"""These are the linear filters and the geometric transforms of `scipy.ndimage`, for plain arrays on the GPU.

Arguments are SciPy's and have its meanings. Each function also takes `stream`, as `conv` does.
"""

from numba_convk.ndimage.functions import convolve, convolve1d, correlate, correlate1d, gaussian_filter
from numba_convk.ndimage.interpolation import (
    affine_transform,
    map_coordinates,
    rotate,
    shift,
    spline_filter,
    spline_filter1d,
    zoom,
)

__all__ = [
    "affine_transform",
    "convolve",
    "convolve1d",
    "correlate",
    "correlate1d",
    "gaussian_filter",
    "map_coordinates",
    "rotate",
    "shift",
    "spline_filter",
    "spline_filter1d",
    "zoom",
]
