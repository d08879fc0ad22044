"""Expressions take extras, find statistics and transform `x`, in every strategy that has channels-last rows."""

import numpy as np
import pytest

import numba_convk as ck
from numba_convk.convolution import operations
from numba_convk.convolution.fused import GATHERING_STRATEGIES, Fused
from numba_convk.dispatch import interface
from numba_convk.dispatch.dispatcher import plans
from tests.support.convolution import force_64_bit_indices
from tests.support.fusion import STATISTICS, Recipe, Trial, check_fused, fused_trial, gradients_trial, pass_trial
from tests.support.helpers import Placed, dirty, precisions_of, random, skip_unless_supported
from tests.tools.sweep import few_multiprocessors


@pytest.mark.parametrize(
    ("x_shape", "weight_shape", "options"),
    [
        ((2, 5, 4, 8), (16, 3, 2, 8), {"padding": 1}),
        ((3, 7, 6), (6, 2, 3), {"groups": 2, "stride": 2}),
        ((1, 1, 1, 1, 8), (16, 1, 1, 1, 4), {"groups": 2}),
        ((2, 3, 2, 2, 4), (1, 2, 1, 1, 4), {}),
        ((3, 1, 1, 8), (16, 1, 1, 8), {}),
    ],
)
def test_forward(strategy, x_shape, weight_shape, options):
    check_fused(operations.CONV, {"strategy": strategy}, x_shape, weight_shape, **options)


@pytest.mark.parametrize("channels", [8, 3])
def test_data_gradient_with_stride_phases(strategy, channels):
    shapes = (2, 5, 6, channels), (8, 3, 3, channels)
    check_fused(operations.BACKWARD_DATA, {"strategy": strategy}, *shapes, stride=2, padding=1)


@pytest.mark.parametrize("operation", [operations.CONV, operations.BACKWARD_DATA], ids=lambda one: one.name)
@pytest.mark.parametrize("precision", ["float64", "bfloat16"])
def test_depthwise(operation, precision):
    check_fused(operation, {"strategy": "depthwise"}, (2, 6, 5, 8), (8, 3, 3, 1), precision, groups=8, stride=2)


@pytest.mark.parametrize("config", [{"splits": 3}, {"share_taps": True}], ids=str)
def test_split_k_and_shared_taps(config):
    skip_unless_supported("wgmma")
    check_fused(operations.CONV, {"strategy": "wgmma", **config}, (2, 4, 5, 32), (8, 3, 3, 32), padding=1)


def test_64_bit_indices(strategy, monkeypatch):
    force_64_bit_indices(monkeypatch)
    monkeypatch.setattr(plans, "by_key", {})
    check_fused(operations.CONV, {"strategy": strategy}, (2, 6, 8), (8, 3, 8))


@pytest.mark.parametrize("batch", [4, 1])
def test_slices_of_the_batch_and_of_an_image(batch, monkeypatch):
    monkeypatch.setattr(interface, "FREE_WORKSPACE_BYTES", 0)
    config = {"strategy": "staged", "splits": 12}
    plan = check_fused(operations.CONV, config, (batch, 32 // batch, 2, 8), (32, 3, 3, 8), "float32", padding=1)
    assert sum(launch.kernel.name == "conv_reduce" for launch in plan.schedule.launches) > 1


def test_the_stencil_refuses_extras():
    with pytest.raises(ck.ConfigError, match="takes no tensor but the residual"):
        check_fused(operations.CONV, {"strategy": "stencil"}, (1, 4, 4, 2), (2, 3, 3, 2))


@pytest.mark.parametrize("statistics", STATISTICS)
@pytest.mark.parametrize("shape", [(2, 3, 4, 8), (3, 5, 3)])
def test_the_epilogue_alone(shape, statistics):
    pass_trial(shape, "float16", Recipe(statistics, per_image=len(shape) == 3)).run(None)


def names_of(plan):
    return [launch.kernel.name.removeprefix("conv_") for launch in plan.schedule.launches]


@pytest.mark.parametrize(
    ("recipe", "filters"),
    [
        (Recipe("moments"), 40),
        pytest.param(Recipe("moments", True), 6, marks=pytest.mark.slow),
        pytest.param(Recipe("sums", True), 16, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_statistics(strategy, recipe, filters):
    plan = check_fused(operations.CONV, {"strategy": strategy}, (2, 21, 8), (filters, 2, 8), recipe=recipe)
    assert ("epilogue" in names_of(plan)) == (strategy not in GATHERING_STRATEGIES or filters % 8 > 0)


@pytest.mark.slow
@pytest.mark.parametrize("statistics", STATISTICS[1:])
@pytest.mark.parametrize(
    ("plain", "config", "filters", "stride"),
    [
        (operations.CONV, {"share_taps": True, "tile_m": 128, "warpgroups": 1, "teams": 2}, 16, 1),
        (operations.CONV, {"tile_n": 144, "tile_m": 128, "warpgroups": 2}, 136, 1),
        (operations.CONV, {"splits": 2}, 8, 1),
        (operations.BACKWARD_DATA, {}, 8, 2),
    ],
)
def test_statistics_count_each_pixel_once(plain, config, filters, stride, statistics):
    skip_unless_supported("wgmma")
    shapes = (2, 13, 11, 32), (filters, 3, 3, 32)
    with few_multiprocessors(True):
        check_fused(
            plain, {"strategy": "wgmma", **config}, *shapes, None, Recipe(statistics, True), padding=1, stride=stride
        )


@pytest.mark.parametrize("config", [{"strategy": "wgmma", "share_taps": True}, {"strategy": "unit"}], ids=str)
def test_the_variance_is_accurate_far_from_zero(config):
    skip_unless_supported(config["strategy"])
    x = 10_000 + random((1, 9, 7, 8))
    weight = np.zeros((8, 1, 2, 8), np.float32)
    weight[:, 0, 1] = np.eye(8)
    out, variance, mean = dirty((1, 9, 6, 8), "float32"), dirty((1, 1, 1, 8), "float32"), dirty((1, 1, 1, 8), "float32")
    trial = fused_trial(operations.CONV, x.shape, weight.shape, "float32")
    options = trial.options | {"expression": "input 0 -> 0 | variance 0, mean 0"}
    Trial(Fused(operations.CONV, 2), (Placed(x), Placed(weight), variance, mean, out), options, lambda: None).run(
        config
    )
    stored = out.read().astype(float)
    np.testing.assert_allclose(variance.read().ravel(), stored.var((0, 1, 2)), rtol=2e-3)
    np.testing.assert_allclose(mean.read().ravel(), stored.mean((0, 1, 2)), rtol=3e-7)


@pytest.mark.parametrize("padding_mode", ["zeros", "reflect"])
def test_padding_comes_after_the_prologue(strategy, padding_mode):
    options = {"padding": 1, "padding_mode": padding_mode, "recipe": Recipe(prologue=True)}
    check_fused(operations.CONV, {"strategy": strategy}, (2, 5, 8), (8, 3, 8), **options)


def test_a_depthwise_prologue():
    options = {"padding": 1, "groups": 8, "recipe": Recipe("pooling", True, prologue=True)}
    plan = check_fused(operations.CONV, {"strategy": "depthwise"}, (2, 4, 5, 8), (8, 3, 3, 1), "bfloat16", **options)
    assert names_of(plan) == ["pack", "depthwise", "epilogue", "statistics"]


@pytest.mark.parametrize("precision", ["float16", "bfloat16"])
def test_a_prologue_before_one_tap_needs_no_copy(precision):
    skip_unless_supported("wgmma")
    plan = check_fused(operations.CONV, {"strategy": "wgmma"}, (3, 7, 72), (8, 1, 72), precision, Recipe(prologue=True))
    assert names_of(plan) == ["wgmma"]


def test_the_bias_gradient_comes_with_the_weight_s(strategy):
    plan = gradients_trial((2, 40, 24), (12, 3, 24), precisions_of(strategy)[0]).run({"strategy": strategy})
    assert ("sums_matrix=True" in str(plan.schedule)) == (strategy == "wgmma")


@pytest.mark.parametrize(
    ("slot", "shape", "order", "message"),
    [
        (4, (2, 4, 8), "channels_first", "it needs channels-last rows"),
        (4, (1, 4, 8), "dense", "it needs channels-last rows"),
        (4, (2, 4, 4), "dense", "it needs channels-last rows"),
        (2, (2, 4, 8), "dense", "it needs one row of channels in all, or for each image"),
        (-2, (1, 2, 8), "dense", "needs a dense array of"),
    ],
)
def test_an_extra_that_no_kernel_could_read_is_refused(slot, shape, order, message):
    trial = fused_trial(operations.CONV, (2, 4, 8), (8, 1, 8), "float32", Recipe("pooling", prologue=True))
    arrays = list(trial.arrays)
    arrays[slot] = Placed(np.zeros(shape, np.float32), order)
    with pytest.raises(ck.ShapeError, match=message):
        trial._replace(arrays=arrays).plan(None)
