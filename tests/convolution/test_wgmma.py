"""What only `wgmma` does: float32 as a product and its correction, and taps that share their pixels."""

import numpy as np
import pytest

import numba_convk as ck
from numba_convk.dtypes import FLOAT16
from numba_convk.runtime.gpu_models import H100
from numba_convk.tune.problems.cases import Case
from tests.support import reference
from tests.support.convolution import DATA, WEIGHT, check_conv, check_gradient, check_transpose
from tests.support.helpers import assert_close, device_supports, random

pytestmark = pytest.mark.skipif(not device_supports("wgmma"), reason="this GPU cannot run wgmma")

WGMMA = {"strategy": "wgmma"}
SHARED = WGMMA | {"share_taps": True, "tile_m": 64, "warpgroups": 1}
SMALL = WGMMA | {"tile_m": 64, "tile_k": 32, "stages": 3, "splits": 1, "resident": 1, "warpgroups": 1, "teams": 1}
SMALL |= {"fold_taps": False}
SHARING_X = SMALL | {"share_x": True}


@pytest.mark.parametrize("function", [ck.conv, DATA, WEIGHT])
@pytest.mark.parametrize(
    ("channels", "filters", "options"),
    [(40, 12, {"stride": 2}), (3, 9, {"padding_mode": "reflect"}), (4, 16, {"groups": 2})],
)
def test_float32_keeps_its_accuracy(function, channels, filters, options):
    shapes = ((1, 6, 7, channels * options.get("groups", 1)), (filters, 2, 3, channels))
    if function is ck.conv:
        check_conv(WGMMA, *shapes, "float32", bias="float32", padding=1, **options)
    else:
        check_gradient(function, WGMMA, *shapes, "float32", padding=1, **options)


@pytest.mark.parametrize(("x_scale", "weight_scale"), [(1, 1), (1e33, 1e-33), (1e-33, 1e3), (1e18, 1e17)])
@pytest.mark.slow
def test_float32_of_one_sign_and_any_magnitude(x_scale, weight_scale):
    x = abs(random((1, 20, 128), "float32", 1)) * np.float32(x_scale)
    weight = abs(random((8, 3, 128), "float32", 2)) * np.float32(weight_scale)
    scale = np.float64(x_scale * weight_scale)
    assert_close(ck.conv(x, weight, config=WGMMA) / scale, reference.conv(x, weight) / scale, "float32")


@pytest.mark.parametrize("taps", [15, 45])
@pytest.mark.slow
def test_float32_of_one_sign_under_many_taps(taps):
    x, weight = abs(random((1, 60, 32), "float32", 1)), abs(random((8, taps, 32), "float32", 2))
    config = SHARED | {"tile_n": 8, "stages": 2, "splits": 1}
    assert_close(ck.conv(x, weight, config=config), reference.conv(x, weight), "float32")


def test_float32_keeps_infinities_and_the_largest_numbers():
    largest = np.finfo(np.float32).max
    x = np.ones((1, 10, 4), np.float32)
    x[0, ::2, 0] = np.inf, -np.inf, np.nan, largest, -largest
    y = ck.conv(x, np.full((1, 1, 4), 0.5, np.float32), config=WGMMA)
    np.testing.assert_allclose(y[0, :, 0], [np.inf, 2, -np.inf, 2, np.nan, 2, largest / 2, 2, -largest / 2, 2], 2e-5)


@pytest.mark.parametrize("function", [ck.conv, DATA])
@pytest.mark.parametrize(
    ("x_shape", "weight_shape", "precision", "options"),
    [
        ((2, 5, 9, 16), (16, 2, 3, 16), "float16", {"padding": 1, "stride": (2, 1)}),
        ((3, 30, 40), (24, 3, 40), "tf32", {"padding": [(1, 5)], "dilation": 2}),
        ((2, 40, 32), (16, 2, 32), "float32", {"padding": [(4, -2)]}),
        ((1, 2, 70, 8), (8, 1, 3, 8), "float16", {"padding": [(0, 0), (30, 41)], "dilation": 29}),
        ((1, 2, 1, 25, 8), (8, 1, 1, 2, 8), "float16", {"padding": [(0, 0), (0, 0), (-3, 14)], "dilation": 11}),
        ((1, 2, 3, 7, 32), (32, 2, 1, 4, 16), "bfloat16", {"padding": 2, "groups": 2, "padding_mode": "circular"}),
    ],
)
def test_taps_share_their_pixels(function, x_shape, weight_shape, precision, options):
    if function is ck.conv:
        check_conv(SHARED, x_shape, weight_shape, precision, residual=True, **options)
    else:
        check_gradient(function, SHARED, x_shape, weight_shape, precision, **options)


def test_shared_taps_in_splits_and_transposed():
    check_conv(SHARED | {"splits": 2}, (2, 4, 6, 16), (8, 3, 3, 16), padding=1, bias="float32")
    check_transpose(SHARED, (2, 3, 6, 16), (16, 3, 3, 16), fused=True, stride=(2, 1), padding=1)


def test_shared_taps_keep_nan_from_the_neighbouring_lines():
    x, weight = random((2, 3, 5, 16), "float16", 1), random((8, 1, 3, 16), "float16", 2)
    x[0, 1, 0, 0] = x[0, 2, 4, 0] = np.nan
    spoilt = np.isnan(ck.conv(x, weight, padding=(0, 1), config=SHARED))
    np.testing.assert_array_equal(spoilt, np.isnan(reference.conv(x, weight, padding=(0, 1))))


@pytest.mark.parametrize(
    ("x_shape", "weight_shape", "fields", "options"),
    [
        ((2, 2, 24, 16), (8, 3, 3, 16), {"tile_n": 96, "splits": 2}, {"padding": 1}),
        ((3, 8, 96), (8, 2, 96), {"tile_n": 128}, {"padding": [(4, -1)], "dilation": 3}),
        ((1, 2, 3, 10, 64), (8, 1, 2, 3, 64), {"tile_n": 384}, {"stride": (1, 2, 1)}),
        ((1, 40, 80), (16, 5, 40), {"tile_n": 160}, {"padding": 2, "groups": 2, "padding_mode": "reflect"}),
    ],
)
def test_a_weight_gradient_shares_x_among_its_taps(x_shape, weight_shape, fields, options):
    check_gradient(WEIGHT, SHARING_X | fields, x_shape, weight_shape, **options)


def test_a_shared_x_keeps_nan_from_the_taps_that_never_read_it():
    x, gradient = random((1, 3, 8, 8), "float16", 1), random((1, 3, 8, 8), "float16", 2)
    x[0, 1, 0, 0] = x[0, 1, 7, 1] = np.nan
    arguments = x, gradient, (8, 1, 3, 8)
    spoilt = np.isnan(WEIGHT(*arguments, padding=(0, 1), config=SHARING_X | {"tile_n": 48}))
    np.testing.assert_array_equal(spoilt, np.isnan(reference.conv_backward_weight(*arguments, padding=(0, 1))))


@pytest.mark.parametrize(("precision", "stages"), [("float16", 3), ("float32", 2)])
@pytest.mark.slow
def test_two_teams_take_tiles_in_turn(precision, stages):
    config = WGMMA | {"teams": 2, "tile_m": 64, "tile_n": 16, "warpgroups": 1, "resident": 1, "stages": stages}
    check_conv(config | {"splits": 2}, (1, 280, 16), (16, 5, 16), precision)
    # Its phases have two taps, one and none.
    check_gradient(DATA, config, (1, 19, 20, 8), (8, 3, 1, 8), precision, stride=2)
    check_gradient(WEIGHT, config | {"tile_n": 64, "splits": 7}, (1, 450, 8), (8, 1, 8), precision)


@pytest.mark.parametrize(("precision", "channels", "tile_k"), [("float16", 48, 32), ("tf32", 40, 32)])
def test_a_short_last_step_counts_each_channel_once(precision, channels, tile_k):
    config = SHARED | {"short_step": True, "tile_k": tile_k, "tile_n": 16}
    check_conv(config | {"splits": 4}, (1, 2, 5, channels), (8, 2, 2, channels), precision)
    check_gradient(DATA, config, (1, 9, 16), (2 * channels, 2, 8), precision, groups=2)


def completed(config, **fields):
    blueprint = Case("", "conv", FLOAT16, fields).blueprint(H100)
    return blueprint.operation.complete(blueprint.call, config)


def test_a_whole_config_without_the_added_fields_keeps_its_meaning():
    layer = {"input": [64, 56, 56, 64], "weight": [64, 3, 3, 64], "padding": 1}
    newer = completed(WGMMA | {"share_taps": True, "teams": 2}, **layer)[0]
    older = {name: value for name, value in newer.items() if name not in ("share_taps", "teams")}
    assert dict(completed(older, **layer)[0]) == older | {"share_taps": False, "teams": 1}


def test_taps_are_not_shared_where_the_padded_lines_would_pass_32_bits():
    _, schedule = completed(SHARED, input=[22_000_000, 1, 8], weight=[8, 3, 8], padding=100, dilation=100)
    assert schedule.launches[-1].arguments[-1].pixels == 22_000_000
