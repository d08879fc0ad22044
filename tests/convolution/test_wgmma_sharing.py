"""The blocks of `wgmma` can share the sums of the last waves, and in clusters an operand."""

from dataclasses import replace

import numpy as np
import pytest

import numba_convk as ck
from numba_convk.convolution import operations
from numba_convk.dispatch.dispatcher import plan_of, plans
from numba_convk.runtime.device import get_device
from tests.support import reference
from tests.support.convolution import DATA, WEIGHT, check_conv, check_gradient
from tests.support.fusion import Recipe, check_fused, gradients_trial
from tests.support.helpers import assert_close, device_supports, random

pytestmark = pytest.mark.skipif(not device_supports("wgmma"), reason="this GPU cannot run wgmma")

SMALL = {"strategy": "wgmma", "tile_m": 64, "tile_n": 16, "tile_k": 16, "stages": 3, "splits": 1, "resident": 1}
SMALL |= {"warpgroups": 1, "fold_taps": False}
STREAM_K = SMALL | {"stream_k": True}


@pytest.fixture
def multiprocessors(monkeypatch):
    """Plans calls for so few multiprocessors that small problems have several waves."""

    def plan_for(count):
        monkeypatch.setattr(plans, "by_key", {})
        monkeypatch.setattr(get_device(), "limits", replace(get_device().limits, multiprocessors=count))

    plan_for(2)
    return plan_for


@pytest.mark.parametrize(
    ("count", "pixels", "fields", "precision"),
    [(2, 300, {"teams": 2}, "float16"), (5, 70, {}, "float32"), (3, 20, {"tile_m": 128, "warpgroups": 2}, "bfloat16")],
)
def test_stream_k_runs_the_epilogue_once_on_the_whole_sum(multiprocessors, count, pixels, fields, precision):
    multiprocessors(count)
    check_conv(STREAM_K | fields, (1, pixels, 16), (12, 5, 16), precision, bias="float32", residual=True)


def test_stream_k_in_the_gradients(multiprocessors):
    check_gradient(DATA, STREAM_K | {"keep_weight": True}, (1, 140, 8), (16, 3, 8), orders=("channels_first",) * 3)
    sharing_x = STREAM_K | {"share_x": True, "tile_n": 32, "tile_k": 32}
    check_gradient(WEIGHT, sharing_x, (1, 8, 9, 16), (8, 3, 2, 16))


def test_stream_k_with_extras_and_statistics(multiprocessors):
    plan = check_fused(operations.CONV, STREAM_K, (3, 20, 16), (16, 3, 16), recipe=Recipe("moments", per_image=True))
    assert plan.schedule.launches[0].kernel.name == "conv_clear_counters"


@pytest.mark.emulated
def test_stream_k_gives_the_same_bits_whichever_block_comes_last(multiprocessors, monkeypatch):
    multiprocessors(3)
    x, weight = random((1, 20, 16), "float32", 1), random((16, 6, 16), "float32", 2)
    results = set()
    for order in ((0, 1, 2), (2, 1, 0), (0, 2, 1)):
        monkeypatch.setattr("numba_convk.runtime.emulator.starting_order", lambda _, order=order: order)
        y = ck.conv(x, weight, allow_tf32=True, config=STREAM_K)
        results.add(y.tobytes())
    assert len(results) == 1
    assert_close(y, reference.conv(x, weight), "tf32")


def test_stream_k_changes_nothing_where_the_waves_are_full(multiprocessors):
    x, weight = np.zeros((1, 258, 16), np.float16), np.zeros((16, 3, 16), np.float16)
    assert plan_of(ck.conv, x, weight, config=STREAM_K).schedule == plan_of(ck.conv, x, weight, config=SMALL).schedule


@pytest.mark.parametrize("cluster", [{"cluster_m": 2}, {"cluster_n": 2}], ids=str)
@pytest.mark.parametrize(
    ("function", "x_shape", "weight_shape", "precision", "fields", "options"),
    [
        (ck.conv, (1, 140, 8), (24, 2, 8), "float32", {"teams": 2, "tile_k": 8}, {}),
        (DATA, (1, 5, 6, 40), (16, 3, 1, 40), "float16", {"tile_n": 32, "stages": 2}, {"stride": (2, 1)}),
        (WEIGHT, (1, 70, 16), (72, 2, 16), "bfloat16", {"tile_n": 32, "tile_k": 32, "splits": 2}, {}),
    ],
)
def test_a_cluster_shares_an_operand(
    multiprocessors, cluster, function, x_shape, weight_shape, precision, fields, options
):
    if function is ck.conv:
        check_conv(SMALL | cluster | fields, x_shape, weight_shape, precision, bias="float32", **options)
    else:
        check_gradient(function, SMALL | cluster | fields, x_shape, weight_shape, precision, **options)


def test_clusters_with_stream_k_and_a_gathered_x(multiprocessors):
    multiprocessors(4)
    config = STREAM_K | {"cluster_m": 2, "gather_x": True, "store_planes": True, "vector": 4}
    check_conv(config, (1, 72, 48), (8, 1, 48), orders=("channels_first",) * 3)


@pytest.mark.parametrize(
    ("function", "fields", "options", "cause"),
    [
        (DATA, {"share_x": True}, {}, "for weight gradients"),
        (WEIGHT, {"share_x": True}, {"stride": 2}, "a stride of 1"),
        (WEIGHT, {"share_x": True}, {"padding": 1}, "a multiple of 8 outputs, not 18"),
        (WEIGHT, {"share_x": True, "fold_taps": True}, {}, "fold_taps"),
        (WEIGHT, {"share_x": True}, {}, "multiple of 48 .* under all taps"),
        (WEIGHT, {"stream_k": True, "splits": 2}, {}, "splits=1"),
        (DATA, {"stream_k": True}, {"stride": 2}, "phases"),
        (DATA, {"cluster_m": 2, "cluster_n": 2}, {}, "two blocks"),
        (DATA, {"cluster_m": 2, "keep_weight": True}, {}, "does not come by TMA"),
    ],
)
def test_a_refusal_names_its_cause(function, fields, options, cause):
    x, weight = np.zeros((1, 18, 16), np.float16), np.zeros((16, 3, 16), np.float16)
    gradient = reference.conv(x, weight, **options).astype(np.float16)
    arguments = (gradient, weight, x.shape) if function is DATA else (x, gradient, weight.shape)
    with pytest.raises(ck.ConfigError, match=cause):
        ck.explain(function, *arguments, **options, config=SMALL | {"tile_k": 32} | fields)


@pytest.mark.parametrize("fields", [{"stream_k": True}, {"cluster_n": 2}], ids=str)
def test_the_bias_gradient_needs_a_block_for_each_tile(fields):
    with pytest.raises(ck.ConfigError, match="bias gradient"):
        gradients_trial((1, 18, 16), (16, 3, 16), "float16").plan(SMALL | {"tile_k": 32} | fields)


@pytest.mark.parametrize(
    ("x_shape", "weight_shape", "precision", "order", "fields"),
    [
        ((2, 9, 13, 16), (8, 2, 2, 16), "float16", "dense", {}),
        ((2, 10, 9, 16), (8, 2, 2, 16), "bfloat16", "dense", {"share_x": True, "tile_n": 32, "teams": 2}),
        ((1, 150, 8), (8, 2, 8), "float32", "dense", {"tile_m": 8, "tile_n": 64}),
        ((5, 40, 16), (8, 1, 16), "float16", "channels_first", {"tma_planes": True, "tile_k": 64}),
    ],
)
def test_split_k_slices_can_take_the_steps_in_turn(multiprocessors, x_shape, weight_shape, precision, order, fields):
    config = SMALL | {"interleave": True, "splits": 3, "tile_k": 32} | fields
    check_gradient(WEIGHT, config, x_shape, weight_shape, precision, orders=(order,) * 3)
