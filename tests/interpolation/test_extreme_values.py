"""Rasters mark missing data with NaN or with the largest float, and neither may spoil more than it must."""

import numpy as np
import pytest
from ml_dtypes import finfo

import numba_convk as ck
from tests.support import reference
from tests.support.helpers import INTERPOLATION_STRATEGIES, TOLERANCES, assert_close, numpy_dtype, random

FILTERS = [
    {"mode": mode, "antialias": antialias}
    for mode in ("bilinear", "bicubic", "lanczos3")
    for antialias in (False, True)
]
each_filter = pytest.mark.parametrize("options", FILTERS, ids=lambda options: "-".join(map(str, options.values())))


@pytest.fixture(params=INTERPOLATION_STRATEGIES, scope="module")
def config(request):
    return {"strategy": request.param}


def test_resizing_to_the_same_size_gives_the_input():
    row = np.array([[1, 2, np.nan, 4, 5]], np.float32)
    np.testing.assert_array_equal(ck.resize(row, (1, 5), mode="bicubic"), row)


@each_filter
@pytest.mark.parametrize("marker", [np.nan, np.inf])
@pytest.mark.parametrize("size", [(7, 13), (3, 8), (21, 24)], ids=["same-height", "same-width", "threefold"])
@pytest.mark.slow
def test_tap_of_weight_zero_spreads_nothing(config, options, marker, size):
    x, impulse = random((1, 7, 8, 1)), np.zeros((1, 7, 8, 1))
    impulse[0, 3, 4] = 1
    reached = np.abs(reference.interpolate(impulse, size, **options)) > 1e-12
    expected = reference.interpolate(x, size, **options)
    x[0, 3, 4] = marker
    result = ck.interpolate(x, size, config=config, **options)
    np.testing.assert_array_equal(~np.isfinite(result), reached)
    assert_close(result[~reached], expected[~reached])


@each_filter
@pytest.mark.parametrize("align_corners", [False, True])
def test_gradient_spreads_no_nan_along_an_axis_that_keeps_its_size(config, options, align_corners):
    gradient = random((1, 7, 13, 1))
    gradient[0, 3, 4] = np.nan
    result = ck.interpolate_backward(gradient, (1, 7, 8, 1), config=config, align_corners=align_corners, **options)
    assert np.isnan(result).any(axis=(0, 2, 3)).tolist() == [row == 3 for row in range(7)]


@each_filter
@pytest.mark.parametrize("precision", ["float32", "bfloat16", "float64", "float16"])
@pytest.mark.parametrize(("shape", "size"), [((1, 5, 6, 1), (7, 4)), ((1, 2, 3, 2, 1), (3, 2, 5))], ids=["2d", "3d"])
def test_no_data_value_stays_itself(config, options, precision, shape, size):
    lowest = finfo(numpy_dtype(precision)).min
    result = ck.interpolate(np.full(shape, lowest), size, config=config, **options)
    np.testing.assert_allclose(result.astype(np.float64) / float(lowest), 1, rtol=TOLERANCES[precision])


@pytest.mark.parametrize("mode", ["bicubic", "lanczos3"])
@pytest.mark.parametrize("backward", [False, True])
def test_result_overflows_only_where_the_exact_one_does(config, mode, backward):
    largest = float(np.finfo(np.float32).max)
    x = random((1, 9, 10, 2))
    x[0, 2:8, 3:9] = -largest
    function, argument = ("interpolate_backward", (1, 13, 14, 2)) if backward else ("interpolate", (13, 14))
    expected = getattr(reference, function)(x, argument, mode=mode)
    result = getattr(ck, function)(x, argument, mode=mode, config=config)
    fits = np.abs(expected) <= largest
    np.testing.assert_allclose(result[fits], expected[fits], atol=5e-6 * largest)
    assert np.isneginf(result[expected < -1.001 * largest]).all()
