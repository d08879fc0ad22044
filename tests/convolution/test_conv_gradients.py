"""These tests hold the gradients and the transposed convolution of every strategy to the float64 reference."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import numba_convk as ck
from numba_convk.dispatch import lookup
from numba_convk.dispatch.dispatcher import plan_of
from numba_convk.dtypes import FLOAT16
from numba_convk.runtime.gpu_models import H100
from numba_convk.tune.problems.cases import Case
from tests.support import reference
from tests.support.convolution import (
    DATA,
    WEIGHT,
    check_conv,
    check_gradient,
    check_transpose,
    force_64_bit_indices,
    operands,
    problems,
    sampled_config,
)
from tests.support.helpers import (
    CONV_STRATEGIES,
    MEMORY_ORDERS,
    TOLERANCES,
    Placed,
    assert_close,
    dirty,
    numpy_dtype,
    precisions_of,
    random,
    skip_unless_supported,
)


@pytest.fixture(params=[DATA, WEIGHT], ids=["data", "weight"], scope="module")
def function(request):
    return request.param


@pytest.mark.parametrize(("name", "precision"), [(s, p) for s in CONV_STRATEGIES for p in precisions_of(s)])
def test_each_dtype(function, name, precision):
    skip_unless_supported(name)
    check_gradient(function, name, (2, 7, 6, 16), (24, 3, 3, 16), precision, stride=2, padding=1)


@pytest.mark.parametrize(
    ("x_shape", "weight_shape", "options"),
    [
        pytest.param((3, 29, 24), (8, 5, 24), {"stride": 2, "padding": [(3, 1)]}, id="1d"),
        pytest.param((1, 5, 4, 6, 8), (8, 3, 2, 3, 8), {"padding": "same", "stride": (2, 1, 1)}, id="3d"),
        pytest.param((1, 13, 14, 3), (16, 7, 7, 3), {"stride": 2, "padding": 3}, id="stem"),
        pytest.param((1, 6, 7, 21), (19, 3, 3, 21), {"padding": 1}, id="odd-channels"),
        pytest.param((1, 9, 9, 1), (1, 2, 4, 1), {"padding": "full"}, id="one-channel"),
        pytest.param((1, 13, 14, 8), (8, 3, 4, 8), {"dilation": (4, 3), "stride": (6, 2), "padding": 2}, id="dilated"),
        pytest.param((1, 10, 13, 8), (8, 2, 2, 8), {"stride": (3, 5)}, id="stride-past-filter"),
        pytest.param((2, 3, 8), (8, 2, 8), {"stride": 7, "padding": 4}, id="stride-past-input"),
        pytest.param((1, 9, 9, 8), (8, 3, 3, 8), {"padding": [(-2, 1), (0, -3)]}, id="cropped"),
        pytest.param((2, 1, 2, 8), (8, 3, 3, 8), {"padding": 5}, id="mostly-padding"),
    ],
)
def test_geometry(function, strategy, x_shape, weight_shape, options):
    check_gradient(function, strategy, x_shape, weight_shape, **options)


@pytest.mark.parametrize("padding_mode", ["reflect", "replicate", "circular", "symmetric"])
def test_padding_wider_than_the_input(function, strategy, padding_mode):
    options = {"padding": [(2, -1), (9, 11)], "padding_mode": padding_mode, "stride": (1, 2)}
    check_gradient(function, strategy, (1, 2, 4, 8), (8, 2, 3, 8), **options)


def test_few_channels_with_a_padding_mode_and_splits(strategy):
    config = {"strategy": strategy} | ({} if strategy == "unit" else {"splits": 2})
    check_gradient(DATA, config, (1, 5, 9, 2), (40, 3, 11, 2), stride=2, padding=(1, 5), padding_mode="reflect")


@pytest.mark.parametrize("order", MEMORY_ORDERS[1:])
@pytest.mark.slow
def test_any_strides_and_alignment(function, strategy, order):
    check_gradient(function, strategy, (2, 5, 6, 8), (16, 3, 3, 8), orders=(order,) * 3, stride=(1, 2), padding=1)


@pytest.mark.parametrize("order", MEMORY_ORDERS[1:3])
def test_any_strides_in_tf32(function, order):
    skip_unless_supported("wgmma")
    check_gradient(function, "wgmma", (2, 5, 6, 8), (13, 3, 3, 8), "tf32", orders=(order,) * 3, padding=1)


@pytest.mark.parametrize(
    ("channels", "filters", "groups"), [(8, 8, 8), (6, 18, 6), (16, 24, 2), (15, 9, 3), (96, 72, 12)]
)
@pytest.mark.slow
def test_groups(function, strategy, channels, filters, groups):
    check_gradient(
        function, strategy, (1, 4, 5, channels), (filters, 2, 3, channels // groups), groups=groups, stride=2, padding=1
    )


@pytest.mark.parametrize("splits", [1, 3, 1000])
@pytest.mark.slow
def test_weight_gradient_may_be_float32_beside_halves(strategy, splits):
    check_gradient(
        WEIGHT, {"strategy": strategy, "splits": splits}, (3, 9, 8, 16), (8, 2, 2, 16), "float16", out="float32"
    )


@pytest.mark.parametrize("name", CONV_STRATEGIES[1:])
@pytest.mark.slow
def test_phases_with_fewer_steps_than_splits(name):
    skip_unless_supported(name)
    check_gradient(DATA, {"strategy": name, "splits": 3}, (1, 7, 8, 16), (72, 3, 3, 16), stride=(2, 4), padding=1)


@pytest.mark.parametrize(
    ("precision", "fields"),
    [
        ("float16", {"tile_m": 64, "tile_n": 128, "tile_k": 32, "stages": 2, "warpgroups": 1}),
        ("float16", {"tile_m": 256, "tile_n": 64, "tile_k": 64, "stages": 3, "warpgroups": 2}),
        ("tf32", {"tile_m": 128, "tile_n": 128, "tile_k": 32, "stages": 2, "warpgroups": 1}),
    ],
)
@pytest.mark.slow
def test_wgmma_blocks_take_several_tiles(function, precision, fields):
    skip_unless_supported("wgmma")
    config = {"strategy": "wgmma", "splits": 1, "resident": 1} | fields
    check_gradient(function, config, (2, 17, 13, 72), (136, 2, 1, 72), precision, stride=(2, 1))


@pytest.mark.parametrize("fold_taps", [False, True])
@pytest.mark.parametrize("precision", ["float16", "tf32"])
def test_wgmma_with_and_without_folding(function, fold_taps, precision):
    skip_unless_supported("wgmma")
    config = {"strategy": "wgmma", "fold_taps": fold_taps}
    check_gradient(function, config, (2, 6, 11, 5), (6, 3, 5, 5), precision, dilation=(2, 1), padding=[(1, 2), (3, 0)])


@pytest.mark.parametrize(
    ("x_shape", "weight_shape", "options"),
    [
        pytest.param((2, 4, 5, 16), (16, 4, 4, 8), {"stride": 2, "padding": 1}, id="dcgan"),
        pytest.param(
            (1, 4, 3, 8), (8, 3, 3, 8), {"stride": (2, 3), "padding": 1, "output_padding": (1, 2)}, id="extra"
        ),
        pytest.param((1, 4, 3, 8), (8, 2, 2, 8), {"dilation": 3, "output_padding": 2}, id="extra-past-stride"),
        pytest.param((1, 4, 3, 8), (8, 5, 2, 8), {"stride": (2, 4), "padding": "same"}, id="same"),
        pytest.param((2, 9, 8), (8, 16, 8), {"stride": 8, "padding": [(-2, 9)]}, id="1d"),
        pytest.param((1, 2, 3, 2, 8), (8, 2, 3, 2, 8), {"stride": 2, "padding": "full"}, id="3d"),
        pytest.param((1, 4, 5, 16), (16, 4, 4, 3), {"stride": 2, "padding": 1}, id="to-a-picture"),
    ],
)
def test_transposed_geometry(strategy, x_shape, weight_shape, options):
    check_transpose(strategy, x_shape, weight_shape, **options)


@pytest.mark.parametrize(("order", "channels"), [("dense", 8), ("channels_first", 8), ("dense", 2)])
def test_transposed_epilogue_in_place(strategy, order, channels):
    check_transpose(strategy, (1, 4, 4, 8), (8, 3, 3, channels), fused=True, order=order, stride=2, activation="silu")


def test_transposed_groups(strategy):
    check_transpose(strategy, (1, 4, 4, 6), (6, 3, 3, 5), fused=True, stride=2, groups=3)


def test_same_gives_the_input_times_the_stride():
    x, weight = np.ones((1, 5, 3, 1), np.float32), np.ones((1, 4, 1, 1), np.float32)
    assert ck.conv_transpose(x, weight, stride=3, padding="same").shape == (1, 15, 9, 1)


@pytest.mark.parametrize("order", MEMORY_ORDERS)
@pytest.mark.parametrize(
    ("shape", "precision", "out"),
    [
        ((3, 300, 24), "float16", "float32"),
        ((2, 9, 7, 5), "float32", "float32"),
        ((1, 3, 4, 5, 8), "bfloat16", "bfloat16"),
    ],
)
def test_bias_gradient(shape, precision, out, order):
    gradient, result = random(shape, precision), dirty(shape[-1:], out, order)
    ck.conv_backward_bias(Placed(gradient, order), out=result)
    assert_close(result.read(), gradient.astype(np.float64).reshape(-1, shape[-1]).sum(0), out)


def test_bias_gradient_of_halves_does_not_stall():
    result = ck.conv_backward_bias(np.ones((2, 1, 2048), np.float16), layout="channels_first")
    assert (result.dtype, result.tolist()) == (np.float16, [4096])


@settings(max_examples=5)
@given(problem=problems(), seed=st.integers(0, 1000))
def test_random_problem_and_config(function, strategy, problem, seed):
    precision = precisions_of(strategy)[seed % 3]
    options = {name: problem[name] for name in ("stride", "dilation", "padding", "padding_mode", "groups")}
    arguments = operands(function, problem["x_shape"], problem["weight_shape"], precision, **options)
    config = sampled_config(strategy, seed, function, *arguments, **options, allow_tf32=precision == "tf32")
    check_gradient(function, config, precision=precision, **problem)


@settings(max_examples=4)
@given(problem=problems())
@pytest.mark.slow
def test_gradients_are_the_transposes_of_conv(strategy, problem):
    precision = "float16" if "mma" in strategy else "float64"
    options = {name: problem[name] for name in ("stride", "dilation", "padding", "padding_mode", "groups")}
    options["config"] = {"strategy": strategy}
    x, weight = random(problem["x_shape"], precision, 1), random(problem["weight_shape"], precision, 2)
    y = ck.conv(x, weight, **options)
    gradient = random(y.shape, precision, 3)
    pairs = [
        (y, gradient),
        (x, DATA(gradient, weight, x.shape, **options)),
        (weight, WEIGHT(x, gradient, weight.shape, **options)),
    ]
    products = [one.astype(np.float64) * other for one, other in pairs]
    assert np.ptp([terms.sum() for terms in products]) <= 4 * TOLERANCES[precision] * max(map(np.linalg.norm, products))


def backward_1d(strategy, gradient, weight, length, **options):
    precision = precisions_of(strategy)[0]
    gradient, weight = (np.array(values, numpy_dtype(precision)).reshape(1, -1, 1) for values in (gradient, weight))
    out = dirty((1, length, 1), precision)
    DATA(Placed(gradient), weight, (1, length, 1), out=out, config={"strategy": strategy}, **options)
    return out.read().ravel().astype(float)


def test_unused_inputs_get_a_gradient_of_zero(strategy):
    assert str(backward_1d(strategy, [1], [1, 2, 3, 4], 7, stride=4).tolist()) == "[1.0, 2.0, 3.0, 4.0, 0.0, 0.0, 0.0]"
    assert str(backward_1d(strategy, [1, 10], [2], 6, stride=3).tolist()) == "[2.0, 0.0, 0.0, 20.0, 0.0, 0.0]"


def test_data_gradient_without_padding_reads_nothing_outside(strategy):
    assert backward_1d(strategy, [1, 10], [1, 2, 3], 4).tolist() == [1, 12, 23, 30]


@pytest.mark.parametrize(("channels", "stride"), [(3, 2), (8, 2), (5, 1)])
@pytest.mark.slow
def test_non_finite_value_stays_in_its_windows(function, strategy, channels, stride):
    options = {"stride": stride, "padding": (0, 3)}
    first, second, shape = operands(
        function, (1, 5, 12, channels), (14, 3, 7, channels), precisions_of(strategy)[0], **options
    )
    first[0, 1, 1, 2] = np.inf
    result = function(first, second, shape, config={"strategy": strategy}, **options)
    with np.errstate(invalid="ignore"):
        expected = getattr(reference, function.__name__)(first, second, shape, **options)
    np.testing.assert_array_equal(np.isfinite(result), np.isfinite(expected))


def test_second_run_gives_the_same_bits(function, strategy):
    arguments = operands(function, (1, 8, 9, 8), (16, 3, 1, 8), precisions_of(strategy)[0], padding=1)
    config = {"strategy": strategy} | ({} if (strategy, function) == ("unit", DATA) else {"splits": 3})
    runs = [function(*arguments, padding=1, padding_mode="reflect", config=config).tobytes() for _ in range(2)]
    assert runs[0] == runs[1]


@pytest.mark.parametrize(
    "config",
    [
        {"strategy": "unit", "splits": 1, "pixel_lanes": 1},
        {"strategy": "staged", "splits": 1, "tile_m": 32, "tile_n": 16, "thread_m": 4, "thread_n": 4, "tile_k": 16},
    ],
)
@pytest.mark.slow
def test_long_sums_over_pixels_go_in_chunks(config):
    skip_unless_supported(config["strategy"])
    x, gradient = np.full((1, 10000, 4), 0.1, np.float32), np.ones((1, 10000, 4), np.float32)
    assert_close(WEIGHT(x, gradient, (4, 1, 4), config=config), reference.conv_backward_weight(x, gradient, (4, 1, 4)))


def test_tf32_weight_gradient_is_rounded_not_truncated():
    x, gradient = np.abs(random((1, 64, 16))), np.abs(random((1, 64, 16), seed=1))
    for name in ("mma", "wgmma"):
        skip_unless_supported(name)
        result = WEIGHT(x, gradient, (16, 1, 16), allow_tf32=True, config={"strategy": name})
        assert abs(result.sum() / reference.conv_backward_weight(x, gradient, (16, 1, 16)).sum() - 1) < 1e-4


def test_empty_batch(strategy):
    x, gradient, weight = (np.ones(shape, precisions_of(strategy)[0]) for shape in ((0, 5, 3), (0, 3, 4), (4, 3, 3)))
    config = {"strategy": strategy}
    assert DATA(gradient, weight, x.shape, config=config).shape == x.shape
    assert ck.conv_transpose(gradient, weight, config=config).shape == x.shape
    np.testing.assert_array_equal(WEIGHT(x, gradient, weight.shape, config=config), 0 * weight)
    assert ck.conv_backward_bias(gradient).tolist() == [0] * 4


@pytest.mark.parametrize("name", CONV_STRATEGIES[1:])
@pytest.mark.slow
def test_slices_of_the_batch_share_a_small_workspace(function, name, monkeypatch):
    skip_unless_supported(name)
    monkeypatch.setattr("numba_convk.dispatch.interface.FREE_WORKSPACE_BYTES", 0)
    shapes, config = ((5, 16, 16, 1), (1, 1, 1, 1)), {"strategy": name, "splits": 1}
    config |= {"tma_planes": False} if name == "wgmma" else {}  # Planes would need no workspace.
    plan = plan_of(function, *operands(function, *shapes, precisions_of(name)[0]), config=config)
    assert len(plan.schedule.launches) > 3
    assert plan.schedule.workspace_bytes <= plan.call.nbytes
    check_gradient(function, config, *shapes)


@pytest.mark.slow
def test_64_bit_indices_give_the_same_result(function, strategy, monkeypatch):
    force_64_bit_indices(monkeypatch)
    precision = precisions_of(strategy)[-1]
    options = {"stride": 2, "padding": 2, "padding_mode": "symmetric"}
    check_gradient(function, strategy, (2, 7, 5, 2), (9, 3, 3, 2), precision, orders=("channels_first",) * 3, **options)
    check_gradient(function, strategy, (2, 7, 5, 16), (8, 3, 3, 16), precision, stride=2, padding=2)


def test_split_count_follows_the_multiprocessors():
    case = Case("", "conv_backward_weight", FLOAT16, {"input": [64, 56, 56, 64], "weight": [128, 1, 1, 64]})
    for count in (60, 114, 132):
        blueprint = case.blueprint(replace(H100, multiprocessors=count))
        config, schedule, _ = lookup.heuristic(blueprint.operation, blueprint.call)
        assert 0.9 * count * config.resident <= schedule.launches[0].blocks <= count * config.resident


@pytest.mark.parametrize("padding_mode", ["zeros", "reflect"])
@pytest.mark.slow
def test_rows_of_one_image_share_a_small_workspace(padding_mode, monkeypatch):
    skip_unless_supported("staged")
    monkeypatch.setattr("numba_convk.dispatch.interface.FREE_WORKSPACE_BYTES", 0)
    config = {"strategy": "staged", "splits": 1}
    options = {"stride": (2, 1), "padding": (2, 0), "padding_mode": padding_mode}
    check_gradient(WEIGHT, config, (1, 61, 11, 1), (1, 3, 1, 1), **options)
    check_conv(config, (1, 61, 11, 1), (1, 3, 1, 1), residual=True, **options)


def test_padded_gradient_of_one_large_image_is_kept_in_halves(monkeypatch):
    skip_unless_supported("mma")
    monkeypatch.setattr("numba_convk.dispatch.interface.FREE_WORKSPACE_BYTES", 0)
    check_gradient(
        DATA, {"strategy": "mma", "splits": 1}, (1, 16, 15, 16), (16, 2, 1, 16), padding=(1, 0), padding_mode="reflect"
    )


def test_results_are_dense_where_the_first_operand_hides_the_order():
    gradient, weight = (np.moveaxis(random(shape), -1, 1) for shape in ((2, 3, 3, 1), (1, 3, 3, 4)))
    assert np.moveaxis(DATA(gradient, weight, (2, 4, 5, 5), layout="channels_first"), 1, -1).flags.c_contiguous
    assert WEIGHT(random((9, 2, 4)).swapaxes(0, 1), random((2, 7, 6)), (6, 3, 4)).flags.c_contiguous


@pytest.mark.parametrize(
    ("op", "fields"),
    [
        (
            "conv_backward_weight",
            {"input": [1, 64, 128, 128, 128], "weight": [64, 64, 3, 3, 3], "layout": "channels_first"},
        ),
        ("conv_backward_data", {"input": [1, 1024, 1024, 64], "weight": [64, 3, 3, 64], "padding_mode": "reflect"}),
    ],
)
def test_one_large_image_stays_on_tensor_cores(op, fields):
    blueprint = Case("", op, FLOAT16, fields | {"padding": 1}).blueprint(H100)
    assert lookup.heuristic(blueprint.operation, blueprint.call).config.strategy == "wgmma"
