"""With `gather_rows`, the producer warpgroup of `wgmma` copies channels-last rows in place of TMA."""

import numpy as np
import pytest

import numba_convk as ck
from numba_convk.dispatch.dispatcher import plan_of
from tests.support import reference
from tests.support.convolution import DATA, WEIGHT, check_conv, check_gradient
from tests.support.fusion import gradients_trial
from tests.support.helpers import device_supports, random

pytestmark = pytest.mark.skipif(not device_supports("wgmma"), reason="this GPU cannot run wgmma")

ROWS = {"strategy": "wgmma", "tile_m": 64, "tile_n": 16, "tile_k": 32, "stages": 3, "splits": 1, "resident": 1}
ROWS |= {"warpgroups": 1, "fold_taps": False, "gather_rows": True}
STEM = {"stride": 2, "padding": 3}


@pytest.mark.parametrize(
    ("function", "x_shape", "weight_shape", "fields", "options"),
    [
        (ck.conv, (2, 13, 15, 3), (16, 7, 7, 3), {"fold_taps": True, "tile_m": 192}, STEM),
        (ck.conv, (1, 7, 12, 40), (12, 2, 3, 40), {"share_taps": True, "keep_weight": True}, {"padding": 1}),
        (ck.conv, (1, 70, 48), (16, 2, 24), {"tile_k": 64, "teams": 2}, {"groups": 2, "dilation": 2}),
        (ck.conv, (1, 30, 48), (8, 2, 48), {"short_step": True, "splits": 3}, {}),
        (DATA, (1, 3, 5, 6, 8), (13, 2, 3, 3, 8), {"tile_k": 16}, {"stride": 2, "padding": 1}),
        (DATA, (1, 5, 14, 16), (24, 3, 3, 16), {"share_taps": True}, {"padding": 1}),
        (WEIGHT, (2, 13, 15, 3), (16, 7, 7, 3), {"fold_taps": True, "tile_n": 96, "tile_k": 64}, STEM),
        (WEIGHT, (3, 50, 72), (8, 2, 72), {"tile_n": 128, "splits": 2, "interleave": True}, {"padding": 1}),
        (WEIGHT, (1, 150, 16), (16, 1, 8), {"tile_k": 128}, {"groups": 2}),
    ],
)
def test_gathered_rows(function, x_shape, weight_shape, fields, options):
    if function is ck.conv:
        check_conv(ROWS | fields, x_shape, weight_shape, "bfloat16", **options)
    else:
        check_gradient(function, ROWS | fields, x_shape, weight_shape, "float16", **options)


def test_gathered_rows_in_interleaved_slices_give_the_bias_gradient_too():
    config = ROWS | {"tile_n": 128, "splits": 2, "interleave": True}
    plan = gradients_trial((3, 50, 72), (8, 2, 72), "float16", padding=1).run(config)
    (pipeline,) = (launch.kernel.key[0] for launch in plan.schedule.launches if launch.kernel.name == "conv_wgmma")
    assert pipeline.row_lanes
    assert pipeline.interleaves
    assert pipeline.sums_matrix


def test_a_nan_reaches_only_the_windows_that_hold_it():
    x, weight = random((1, 3, 40, 3), "float16", 1), random((8, 3, 7, 3), "float16", 2)
    x[0, 1, 21, 0] = np.nan
    config = ROWS | {"fold_taps": True}
    pipeline, _ = plan_of(ck.conv, x, weight, stride=2, config=config).schedule.launches[-1].kernel.key
    assert pipeline.row_lanes
    result = ck.conv(x, weight, stride=2, config=config)
    assert np.array_equal(np.isnan(result), np.isnan(reference.conv(x, weight, stride=2)))
