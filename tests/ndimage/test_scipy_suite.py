"""The installed SciPy's own tests pass with our functions in place of its own."""

import pytest
import scipy.ndimage

from numba_convk import ndimage
from tests.support.scipy_suites import check_suite

LARGE = "TestThreading or gh_5430 or gaussian_truncate"
"""These filter millions of elements, which takes the emulator too long."""


def morphology_names():
    return [name for name in ndimage.__all__ if getattr(ndimage, name).__module__.endswith("morphology")]


SUITES = [
    ("test_interpolation", "Boundaries or TestSpline or MapCoordinates", "map_coordinates spline_filter"),
    ("test_interpolation", "AffineTransform", "affine_transform"),
    ("test_interpolation", "TestShift or TestRotate", "shift rotate"),
    ("test_interpolation", "TestZoom", "zoom"),
    ("test_splines", "test", "spline_filter1d"),
    ("test_datatypes", "test", "map_coordinates affine_transform shift zoom"),
    ("test_morphology", "not distance_transform", " ".join(morphology_names())),
    ("test_filters", "TestNdimageFilters and correlate and not generic", "correlate convolve correlate1d convolve1d"),
    (
        "test_filters",
        "TestNdimageFilters and not correlate and not generic",
        "gaussian_filter gaussian_laplace gaussian_gradient_magnitude laplace sobel prewitt uniform_filter "
        "uniform_filter1d minimum_filter maximum_filter median_filter rank_filter percentile_filter",
    ),
    (
        "test_filters",
        f"not (TestNdimageFilters or generic or Vectorized or gaussian_filter_float16 or {LARGE})",
        "gaussian_filter1d minimum_filter1d maximum_filter1d",
    ),
    pytest.param("test_filters", LARGE, "median_filter gaussian_filter", marks=pytest.mark.gpu),
]


@pytest.mark.slow
@pytest.mark.parametrize(("module", "selection", "functions"), SUITES, ids=lambda text: text[:40])
def test_scipys_tests_pass(module, selection, functions, tmp_path):
    check_suite(scipy.ndimage, module, selection, functions, tmp_path)
