"""These tests hold every convolution strategy to the float64 reference."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import numba_convk as ck
from numba_convk.convolution.problem import ACTIVATIONS
from numba_convk.dispatch.dispatcher import plan_of
from tests.support import reference
from tests.support.convolution import check_conv, force_64_bit_indices, problems, sampled_config
from tests.support.helpers import (
    CONV_STRATEGIES,
    MEMORY_ORDERS,
    Placed,
    assert_close,
    numpy_dtype,
    precisions_of,
    random,
    skip_unless_supported,
)


def conv_1d(strategy, x, weight, **options):
    precision = precisions_of(strategy)[0]
    x, weight = (np.array(values, numpy_dtype(precision)).reshape(1, -1, 1) for values in (x, weight))
    return ck.conv(x, weight, config={"strategy": strategy}, **options).ravel().astype(float)


@pytest.mark.parametrize(("name", "precision"), [(s, p) for s in CONV_STRATEGIES for p in precisions_of(s)])
def test_each_dtype(name, precision):
    skip_unless_supported(name)
    check_conv(name, (2, 7, 6, 16), (24, 3, 3, 16), precision, padding=1)


@pytest.mark.parametrize(
    ("x_shape", "weight_shape", "options"),
    [
        pytest.param((3, 29, 24), (8, 5, 24), {"stride": 2, "padding": [(3, 1)]}, id="1d"),
        pytest.param((1, 5, 4, 6, 8), (8, 3, 2, 3, 8), {"padding": "same", "stride": (2, 1, 1)}, id="3d"),
        pytest.param((2, 13, 14, 3), (16, 7, 7, 3), {"stride": 2, "padding": 3}, id="stem"),
        pytest.param((1, 6, 7, 37), (19, 3, 3, 37), {"padding": 1}, id="odd-channels"),
        pytest.param((1, 9, 9, 1), (1, 2, 4, 1), {"padding": "full"}, id="one-channel"),
        pytest.param((1, 11, 12, 8), (8, 3, 2, 8), {"dilation": (4, 3), "padding": (4, 0)}, id="dilated"),
        pytest.param((1, 10, 12, 8), (8, 2, 2, 8), {"stride": (3, 5), "padding": "valid"}, id="stride-past-filter"),
        pytest.param((1, 9, 9, 8), (8, 3, 3, 8), {"padding": [(-2, 1), (0, -3)]}, id="cropped"),
        pytest.param((2, 1, 2, 8), (8, 3, 3, 8), {"padding": 5}, id="mostly-padding"),
    ],
)
def test_geometry(strategy, x_shape, weight_shape, options):
    check_conv(strategy, x_shape, weight_shape, **options)


@pytest.mark.parametrize("padding_mode", ["reflect", "replicate", "circular", "symmetric"])
def test_padding_wider_than_the_input(strategy, padding_mode):
    check_conv(strategy, (2, 1, 4, 8), (8, 2, 3, 8), padding=[(2, 1), (9, 11)], padding_mode=padding_mode)


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_epilogue(strategy, activation):
    check_conv(strategy, (1, 6, 6, 8), (16, 1, 1, 8), bias="float32", residual=True, activation=activation)


@pytest.mark.parametrize("order", MEMORY_ORDERS[1:])
def test_any_strides_and_alignment(strategy, order):
    bias = precisions_of(strategy)[0]
    check_conv(strategy, (2, 5, 6, 8), (16, 3, 3, 8), bias=bias, residual=True, orders=(order,) * 3, padding=1)


@pytest.mark.parametrize(
    ("channels", "filters", "groups"), [(8, 8, 8), (6, 18, 6), (16, 24, 2), (15, 9, 3), (96, 72, 12)]
)
def test_groups(strategy, channels, filters, groups):
    check_conv(
        strategy,
        (1, 4, 5, channels),
        (filters, 2, 3, channels // groups),
        bias="float32",
        residual=True,
        groups=groups,
        padding=1,
    )


@pytest.mark.parametrize("name", CONV_STRATEGIES[1:])
@pytest.mark.parametrize(("splits", "order"), [(2, "dense"), (5, "channels_first"), (1000, "dense")])
def test_split_reduction(name, splits, order):
    skip_unless_supported(name)
    config, orders = {"strategy": name, "splits": splits}, ("dense", "dense", order)
    check_conv(
        config,
        (1, 5, 5, 40),
        (10, 3, 3, 40),
        bias="float32",
        residual=True,
        orders=orders,
        activation="relu",
        padding=1,
    )


@pytest.mark.parametrize(
    "fields",
    [
        {"tile_m": 64, "tile_n": 8, "tile_k": 16, "stages": 2, "warpgroups": 1, "resident": 1},
        {"tile_m": 192, "tile_n": 40, "tile_k": 32, "stages": 3, "warpgroups": 3, "resident": 1},
        {"tile_m": 256, "tile_n": 16, "tile_k": 64, "stages": 5, "warpgroups": 2, "resident": 1},
    ],
)
@pytest.mark.slow
def test_wgmma_blocks_take_several_tiles(fields):
    skip_unless_supported("wgmma")
    check_conv({"strategy": "wgmma", "splits": 1} | fields, (3, 15, 13, 24), (56, 2, 2, 24), padding=1)


@pytest.mark.parametrize("fold_taps", [False, True])
@pytest.mark.parametrize("precision", ["float16", "tf32"])
def test_wgmma_with_and_without_folding(fold_taps, precision):
    skip_unless_supported("wgmma")
    check_conv(
        {"strategy": "wgmma", "fold_taps": fold_taps}, (2, 9, 11, 5), (12, 3, 5, 5), precision, stride=(1, 2), padding=2
    )


@settings(max_examples=12)
@given(problem=problems(), seed=st.integers(0, 1000))
def test_random_problem_and_config(strategy, problem, seed):
    precision = precisions_of(strategy)[seed % 3]
    x, weight = random(problem["x_shape"], precision), random(problem["weight_shape"], precision)
    options = {name: problem[name] for name in ("stride", "dilation", "padding", "padding_mode", "groups")} | {
        "allow_tf32": precision == "tf32"
    }
    config = sampled_config(strategy, seed, ck.conv, x, weight, **options)
    check_conv(config, precision=precision, **problem)


def test_same_padding_puts_the_odd_one_after(strategy):
    assert conv_1d(strategy, [1, 2, 3], [1, 10], padding="same").tolist() == [21, 32, 3]


def test_nan_spoils_only_its_windows(strategy):
    np.testing.assert_array_equal(conv_1d(strategy, [1, np.nan, 1, 1, 1], [1, 1]), [np.nan, np.nan, 2, 2])


@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_non_finite_pixel_of_a_stem_stays_in_its_windows(strategy, bad):
    x, weight = (random(shape, precisions_of(strategy)[0]) for shape in ((1, 9, 20, 3), (8, 3, 7, 3)))
    x[0, 4, 11, 1] = bad
    result = ck.conv(x, weight, stride=2, padding=3, config={"strategy": strategy})
    with np.errstate(invalid="ignore"):
        np.testing.assert_array_equal(np.isfinite(result), np.isfinite(reference.conv(x, weight, stride=2, padding=3)))


@pytest.mark.parametrize("activation", ["relu", "relu6"])
def test_activations_keep_nan(activation):
    np.testing.assert_array_equal(conv_1d("unit", [-1, np.nan, 2], [1], activation=activation), [0, np.nan, 2])


@pytest.mark.parametrize("name", CONV_STRATEGIES[1:])
@pytest.mark.parametrize("stages", [2, 3, 5])
def test_steps_need_not_divide_by_stages(name, stages):
    skip_unless_supported(name)
    x, weight = (np.ones(shape, precisions_of(name)[0]) for shape in ((1, 3, 3, 104), (208, 1, 1, 104)))
    assert (ck.conv(x, weight, config={"strategy": name, "stages": stages}) == 104).all()


@pytest.mark.parametrize(
    "config",
    [
        {"strategy": "unit"},
        {"strategy": "staged", "splits": 1, "tile_m": 16, "tile_n": 16, "thread_m": 2, "thread_n": 4},
    ],
)
@pytest.mark.slow
def test_long_sums_go_in_chunks(config):
    skip_unless_supported(config["strategy"])
    x, weight = np.full((1, 1, 16384), 0.1, np.float32), np.ones((1, 1, 16384), np.float32)
    assert_close(ck.conv(x, weight, config=config), reference.conv(x, weight))


def test_tf32_is_rounded_not_truncated():
    """Truncation would shrink every result by about 7e-4, which compounds over the layers of a network."""
    x, weight = np.abs(random((1, 16, 64))), np.abs(random((16, 1, 64)))
    for name in ("mma", "wgmma"):
        skip_unless_supported(name)
        result = ck.conv(x, weight, allow_tf32=True, config={"strategy": name})
        assert abs(result.sum() / reference.conv(x, weight).sum() - 1) < 1e-4


def test_second_run_gives_the_same_bits(strategy):
    x, weight = (random(shape, precisions_of(strategy)[0]) for shape in ((1, 5, 5, 32), (16, 3, 3, 32)))
    config = {"strategy": strategy} | ({} if strategy == "unit" else {"splits": 3})
    assert ck.conv(x, weight, config=config).tobytes() == ck.conv(x, weight, config=config).tobytes()


def test_out_may_be_the_residual(strategy):
    precision = precisions_of(strategy)[0]
    x, weight, residual = (random(shape, precision) for shape in ((1, 6, 6, 8), (16, 1, 1, 8), (1, 6, 6, 16)))
    out = Placed(residual)
    ck.conv(Placed(x), Placed(weight), residual=out, out=out, config={"strategy": strategy})
    assert_close(out.read(), reference.conv(x, weight, residual=residual), precision)


def test_channels_first_names_pytorchs_axes():
    x, weight = random((2, 5, 6, 3)), random((4, 2, 3, 3))
    first = [np.ascontiguousarray(np.moveaxis(array, -1, 1)) for array in (x, weight)]
    result = ck.conv(*first, stride=(1, 2), layout="channels_first")
    assert result.flags.c_contiguous
    assert_close(np.moveaxis(result, 1, -1), reference.conv(x, weight, stride=(1, 2)))


def test_empty_batch(strategy):
    x, weight = (np.ones(shape, precisions_of(strategy)[0]) for shape in ((0, 5, 5, 3), (4, 3, 3, 3)))
    assert ck.conv(x, weight, config={"strategy": strategy}).shape == (0, 3, 3, 4)


@pytest.mark.parametrize("name", CONV_STRATEGIES[1:])
def test_slices_of_the_batch_share_a_small_workspace(name, monkeypatch):
    skip_unless_supported(name)
    monkeypatch.setattr("numba_convk.dispatch.interface.FREE_WORKSPACE_BYTES", 0)
    x, weight = (random(shape, precisions_of(name)[0]) for shape in ((7, 9, 11, 3), (1, 1, 1, 3)))
    plan = plan_of(ck.conv, x, weight, stride=2, config={"strategy": name})
    assert len(plan.schedule.launches) > 2
    assert plan.schedule.workspace_bytes <= plan.call.nbytes
    check_conv(name, x.shape, weight.shape, residual=True, stride=2)


def test_64_bit_indices_give_the_same_result(strategy, monkeypatch):
    """Otherwise only arrays of gigabytes reach the 64-bit form of each kernel."""
    force_64_bit_indices(monkeypatch)
    config = {"strategy": strategy} | ({} if strategy == "unit" else {"splits": 2})
    check_conv(
        config, (2, 7, 5, 11), (9, 3, 3, 11), orders=("channels_first",) * 3, padding=2, padding_mode="symmetric"
    )
    check_conv(config | ({} if strategy == "unit" else {"splits": 1}), (2, 7, 5, 16), (8, 3, 3, 16), padding=2)
