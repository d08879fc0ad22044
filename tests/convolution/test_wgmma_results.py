"""`wgmma` can round a half result before it passes through shared memory, and let TMA store it."""

import pytest

import numba_convk as ck
from numba_convk.dtypes import BFLOAT16
from numba_convk.runtime.gpu_models import H100
from numba_convk.tune.problems.cases import Case
from tests.support.convolution import DATA, check_conv, check_gradient, check_transpose
from tests.support.helpers import skip_unless_supported

PLANES = ("channels_first",) * 3
IN_PLANES = {"store_planes": True, "vector": 8}
BY_TMA = {"tma_store": True}


def rounding(**fields):
    skip_unless_supported("wgmma")
    tile = {"tile_m": 64, "tile_k": 16, "stages": 2, "splits": 1, "resident": 1, "warpgroups": 1, "teams": 1}
    return {"strategy": "wgmma", "fold_taps": False, "share_taps": False, "round_first": True} | tile | fields


@pytest.mark.parametrize(
    ("x_shape", "weight_shape", "fields", "options"),
    [
        ((1, 70, 8), (72, 1, 8), {"tile_n": 72}, {"bias": "float32", "activation": "gelu"}),
        ((2, 4, 5, 8), (48, 1, 3, 4), {"tile_n": 24, "share_taps": True}, {"bias": "bfloat16", "groups": 2}),
        ((1, 150, 8), (152, 1, 8), {"tile_m": 128, "tile_n": 136} | BY_TMA, {"bias": "bfloat16"}),
        ((1, 20, 16), (144, 2, 8), {"tile_n": 128} | BY_TMA, {"activation": "relu", "groups": 2}),
        ((1, 330, 8), (64, 1, 8), {"tile_n": 64, "teams": 2} | BY_TMA, {}),
    ],
)
def test_rows_of_channels(x_shape, weight_shape, fields, options):
    check_conv(rounding(**fields), x_shape, weight_shape, "bfloat16", **options)


@pytest.mark.parametrize(
    ("x_shape", "filters", "fields"),
    [
        ((3, 3, 6, 8), 20, {"tile_n": 24}),
        ((2, 5, 8, 8), 70, {"tile_n": 72, "tma_planes": True}),
        ((2, 8, 8, 8), 130, {"tile_n": 192} | BY_TMA),
    ],
)
def test_planes(x_shape, filters, fields):
    config = rounding(**IN_PLANES, **fields)
    check_conv(config, x_shape, (filters, 1, 1, 8), "float16", orders=PLANES, bias="float32", activation="silu")


@pytest.mark.parametrize("orders", [("dense",) * 3, PLANES])
def test_stride_phases(orders):
    config = rounding(tile_n=64, **IN_PLANES, **BY_TMA)
    check_gradient(DATA, config, (1, 5, 6, 64), (8, 2, 3, 64), "float16", orders=orders, stride=2)


def test_other_results_are_stored_as_usual():
    config = rounding(tile_n=64, **IN_PLANES, **BY_TMA)
    check_gradient(DATA, config, (2, 7, 8), (8, 1, 8), "float16", orders=PLANES)
    check_conv(config | {"tile_n": 8}, (1, 8, 88), (11, 1, 8), "float16", orders=PLANES, groups=11)
    check_gradient(DATA, config, (1, 7, 12), (8, 1, 12), "float16")
    check_conv(config | {"splits": 2}, (1, 7, 8), (64, 2, 8), "float16")
    check_transpose(config, (1, 7, 8), (8, 2, 64), fused=True)


@pytest.mark.parametrize(
    ("problem", "fields", "expected"),
    [
        ({"input": [8, 14, 14, 64], "weight": [128, 1, 1, 64], "bias": True}, {}, (True, True)),
        ({"input": [8, 14, 14, 64], "weight": [128, 1, 1, 64], "residual": True}, {}, (False, False)),
        ({"input": [8, 14, 14, 64], "weight": [128, 3, 3, 64]}, {"share_taps": True}, (True, False)),
        ({"input": [8, 64, 16, 16], "weight": [128, 64, 1, 1], "layout": "channels_first"}, IN_PLANES, (True, False)),
        ({"input": [8, 64, 7, 7], "weight": [128, 64, 1, 1], "layout": "channels_first"}, IN_PLANES, (False, False)),
    ],
)
def test_the_flags_reach_the_kernel_where_they_apply(problem, fields, expected):
    blueprint = Case("", ck.conv.__name__, BFLOAT16, problem).blueprint(H100)
    _, schedule = blueprint.operation.complete(blueprint.call, rounding(tile_n=64, **fields, **BY_TMA))
    pipeline, _ = schedule.launches[-1].kernel.key
    assert (pipeline.rounds_first, pipeline.store_buffers > 0) == expected
