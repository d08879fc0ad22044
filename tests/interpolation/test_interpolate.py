"""These tests hold `unit` and `staged`, forward and backward, to the float64 reference."""

import random as python_random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import numba_convk as ck
from numba_convk.dispatch.dispatcher import OPERATIONS, plan_of
from numba_convk.interpolation import tiles
from tests.support import reference
from tests.support.helpers import (
    INTERPOLATION_STRATEGIES,
    MEMORY_ORDERS,
    Placed,
    assert_close,
    dirty,
    first_valid,
    random,
)

FILTERS = ["bilinear", "bicubic", "lanczos3"]
VARIANTS = [{"mode": "nearest"}, {"mode": "nearest-exact"}] + [
    {"mode": mode, "align_corners": corners, "antialias": antialias}
    for mode in FILTERS
    for corners in (False, True)
    for antialias in (False, True)
]


@pytest.fixture(params=INTERPOLATION_STRATEGIES, scope="module")
def config(request):
    return {"strategy": request.param}


def check(config, shape, size, precision="float32", orders=("dense", "dense"), **options):
    x = random(shape, precision)
    expected = reference.interpolate(x, size, **options)
    out = dirty(expected.shape, precision, orders[1])
    ck.interpolate(Placed(x, orders[0]), size, out=out, config=config, **options)
    assert_close(out.read(), expected, precision)


def check_backward(config, shape, size, precision="float32", orders=("dense", "dense"), **options):
    gradient, out = random((shape[0], *size, shape[-1]), precision), dirty(shape, precision, orders[1])
    ck.interpolate_backward(Placed(gradient, orders[0]), shape, out=out, config=config, **options)
    assert_close(out.read(), reference.interpolate_backward(gradient, shape, **options), precision)


def signal(values, dtype=np.float32):
    return np.array(values, dtype).reshape(1, -1, 1)


@pytest.mark.parametrize("run", [check, check_backward])
@pytest.mark.parametrize("options", VARIANTS, ids=lambda options: "-".join(str(value) for value in options.values()))
def test_each_mode(config, run, options):
    run(config | {"rows": 2, "columns": 1, "vector": 2, "taps": 2}, (2, 7, 15, 3), (12, 6), **options)


@pytest.mark.parametrize("run", [check, check_backward])
@pytest.mark.parametrize(("shape", "size"), [((5, 90, 2), (140,)), ((1, 5, 3, 6, 4), (3, 7, 8))], ids=["1d", "3d"])
@pytest.mark.parametrize(
    "options", [{"mode": "nearest"}, {"mode": "bilinear"}, {"mode": "bicubic", "antialias": True}], ids=str
)
def test_each_rank(config, run, shape, size, options):
    run(config, shape, size, **options)


@pytest.mark.parametrize("precision", ["float16", "bfloat16", "float64", "uint8"])
@pytest.mark.parametrize("channels", [3, 16])
def test_each_dtype(config, precision, channels):
    check(config, (1, 6, 16, channels), (9, 32), precision)
    check(config, (1, 6, 16, channels), (4, 11), precision, mode="lanczos3")
    if precision != "uint8":
        check_backward(config, (1, 6, 16, channels), (4, 11), precision, mode="lanczos3")


@pytest.mark.parametrize("order", MEMORY_ORDERS[1:])
def test_any_strides_and_alignment(config, order):
    for orders in ((order, order), ("dense", order), (order, "dense")):
        check(config | {"rows": 2, "columns": 1, "vector": 4}, (2, 5, 8, 4), (7, 12), orders=orders)


def test_channel_blocks(config):
    check(config | {"channel_block": 16}, (2, 4, 5, 48), (7, 9))


@pytest.mark.parametrize(
    "options", [{"mode": "nearest"}, {"mode": "bilinear"}, {"mode": "bicubic", "antialias": True}], ids=str
)
def test_scale_factor_sets_the_positions(config, options):
    check(config, (1, 7, 9, 2), None, scale_factor=(1.7, 0.6), **options)
    check_backward(config, (1, 7, 9, 2), (11, 5), scale_factor=(1.7, 0.6), **options)


@st.composite
def problems(draw):
    rank = draw(st.integers(1, 3))
    extents = st.lists(st.integers(1, (0, 150, 20, 6)[rank]), min_size=rank, max_size=rank)
    return {
        "shape": (draw(st.integers(1, 2)), *draw(extents), draw(st.sampled_from([3, 1, 4, 8, 19]))),
        "size": draw(extents),
        "precision": draw(st.sampled_from(["float32", "float16", "float64"])),
        "orders": [draw(st.sampled_from(MEMORY_ORDERS)) for _ in range(2)],
    } | draw(st.sampled_from(VARIANTS))


@pytest.mark.parametrize("backward", [False, True])
@settings(max_examples=12)
@given(problem=problems(), seed=st.integers(0, 1000))
def test_random_problem_and_config(config, backward, problem, seed):
    shape, size, generator = problem["shape"], problem["size"], python_random.Random(seed)
    function, source, target = (
        (ck.interpolate_backward, (shape[0], *size, shape[-1]), shape) if backward else (ck.interpolate, shape, size)
    )
    options = {name: problem[name] for name in ("mode", "align_corners", "antialias") if name in problem}
    x = Placed(random(source, problem["precision"]), problem["orders"][0])
    out = dirty(shape if backward else (shape[0], *size, shape[-1]), problem["precision"], problem["orders"][1])
    space = (
        OPERATIONS["interpolate"]
        .strategies[config["strategy"]]
        .search_space(plan_of(function, x, target, **options).call)
    )
    configs = (config | {field: generator.choice(values) for field, values in space.items()} for _ in range(500))
    (check_backward if backward else check)(first_valid(function, configs, x, target, out=out, **options), **problem)


@pytest.mark.parametrize("options", [VARIANTS[0], VARIANTS[2], VARIANTS[6], VARIANTS[11]], ids=str)
def test_backward_is_the_transpose_to_the_bit(config, options):
    """Unit impulses give the two matrices."""
    forward = ck.interpolate(np.eye(9, dtype=np.float32)[..., None], 14, config=config, **options)
    backward = ck.interpolate_backward(np.eye(14, dtype=np.float32)[..., None], (14, 9, 1), config=config, **options)
    np.testing.assert_array_equal(forward[..., 0], backward[..., 0].T)


@pytest.mark.parametrize(("inputs", "outputs"), [(214, 428), (26, 22)])
def test_nearest_indices_are_exact(config, inputs, outputs):
    result = ck.interpolate(signal(range(inputs)), outputs, mode="nearest", config=config)
    assert result.ravel().tolist() == [i * inputs // outputs for i in range(outputs)]


def test_nearest_copies_special_values(config):
    x = signal([-0.0, np.inf, 1e-45, -np.inf])
    assert ck.interpolate(x, 8, mode="nearest", config=config).tobytes() == x.repeat(2, 1).tobytes()


@pytest.mark.parametrize(("align_corners", "expected"), [(False, 2.5), (True, 1)])
def test_one_output(config, align_corners, expected):
    x = np.float32([[1, 2], [3, 4]]).reshape(1, 2, 2, 1)
    assert ck.interpolate(x, 1, align_corners=align_corners, config=config).item() == expected


def test_scale_factor_is_read_as_a_fraction():
    assert ck.interpolate(signal(range(88)), scale_factor=120 / 88).shape == (1, 120, 1)


def test_nearest_gradient_lands_on_one_element(config):
    out = dirty((1, 4, 4, 1), "float32")
    ck.interpolate_backward(np.ones((1, 1, 1, 1), np.float32), (1, 4, 4, 1), mode="nearest", out=out, config=config)
    assert out.read().ravel().tolist() == [1] + [0] * 15


def test_half_gradients_are_summed_in_float32(config):
    assert (
        ck.interpolate_backward(np.ones((1, 64, 64, 1), np.float16), (1, 1, 1, 1), mode="bicubic", config=config).item()
        == 4096
    )


@pytest.mark.slow
def test_antialias_has_no_cap_on_taps(config):
    result = ck.interpolate(np.ones((1, 3, 5000, 1), np.float32), (2, 2), antialias=True, config=config)
    np.testing.assert_allclose(result, 1, rtol=1e-6)


def test_uint8_is_rounded_and_clamped(config):
    result = ck.interpolate(signal([0, 0, 255, 255], np.uint8), 8, mode="bicubic", config=config)
    assert result.ravel().tolist() == [0, 0, 0, 58, 197, 255, 255, 255]


@pytest.mark.parametrize("precision", ["int8", "uint16", "int16", "int32", "uint32", "int64", "uint64"])
def test_every_integer_type_is_rounded_and_clamped(config, precision):
    check(config, (1, 3, 8, 4), (4, 12), precision, mode="bicubic")
    low, high = np.iinfo(precision).min, np.iinfo(precision).max
    result = ck.interpolate(signal([low, low, high, high], precision), 8, mode="bicubic", config=config)
    assert result.ravel()[[1, 2, 5, 6]].tolist() == [low, low, high, high]
    assert ck.interpolate(signal([1, 2, 2, 3], precision), 2, config=config).ravel().tolist() == [2, 2]


@pytest.mark.parametrize("precision", ["bool", "int8", "int16", "uint32", "int64", "uint64"])
@pytest.mark.parametrize("channels", [1, 4])
def test_nearest_copies_every_bit(config, precision, channels):
    words = np.random.default_rng(0).integers(0, 2 if precision == "bool" else 2**64, (2, 3, 4, channels), np.uint64)
    labels = words.astype(precision)
    result = ck.interpolate(labels, scale_factor=2, mode="nearest-exact", config=config)
    assert result.dtype == precision
    np.testing.assert_array_equal(result, labels.repeat(2, 1).repeat(2, 2))


def test_bool_cannot_be_blended():
    with pytest.raises(ck.DTypeError, match="bool, which mode='bilinear' cannot blend"):
        ck.resize(np.ones((3, 3), bool), (2, 2))


def test_area_is_the_mean_of_what_an_output_touches(config):
    check(config, (2, 7, 15, 3), (3, 20), mode="area")
    check_backward(config, (2, 7, 15, 3), (3, 20), mode="area")
    picture = np.array([[0, 10, 20, 40, 80]], np.uint16)
    assert ck.resize(picture, scale_factor=(1, 0.5), mode="area", config=config).tolist() == [[10, 47]]


@pytest.mark.parametrize("options", [VARIANTS[2], VARIANTS[6], VARIANTS[3]], ids=str)
@pytest.mark.parametrize("size", [(19, 30), (7, 5)])
def test_nan_spoils_only_its_windows(config, options, size):
    x, impulse = random((1, 12, 13, 2)), np.zeros((1, 12, 13, 2))
    x[0, 5, 6, 0], impulse[0, 5, 6, 0] = np.nan, 1
    result = ck.interpolate(x, size, config=config, **options)
    np.testing.assert_array_equal(np.isnan(result), reference.interpolate(impulse, size, **options) != 0)


@pytest.mark.parametrize(("alias", "mode"), [("linear", "bilinear"), ("trilinear", "bilinear"), ("cubic", "bicubic")])
def test_aliases_of_modes(alias, mode):
    assert_close(ck.interpolate(signal(range(5)), 8, mode=alias), reference.interpolate(signal(range(5)), 8, mode=mode))


def test_channels_first_names_pytorchs_axes():
    x = random((2, 3, 5, 6))
    result = ck.interpolate(x, (4, 9), layout="channels_first")
    assert result.flags.c_contiguous
    assert_close(np.moveaxis(result, 1, -1), reference.interpolate(np.moveaxis(x, 1, -1), (4, 9)))
    gradient = ck.interpolate_backward(result, x.shape, layout="channels_first")
    assert_close(np.moveaxis(gradient, 1, -1), reference.interpolate_backward(np.moveaxis(result, 1, -1), (2, 5, 6, 3)))


def test_empty_batch(config):
    assert ck.interpolate(np.ones((0, 4, 4, 3), np.float32), (2, 6), config=config).shape == (0, 2, 6, 3)
    assert ck.interpolate_backward(np.ones((0, 4, 3), np.float32), (0, 9, 3), config=config).shape == (0, 9, 3)


def test_64_bit_indices_give_the_same_result(config, monkeypatch):
    monkeypatch.setattr(tiles, "needs_64_bit_indices", lambda *_: True)
    check(config, (3, 6, 11, 3), (9, 17))
    check_backward(config, (3, 6, 11, 3), (9, 17), mode="bicubic")


def test_resize_takes_height_then_width_and_antialiases():
    image = random((14, 20, 3))
    expected = reference.interpolate(image[None], (5, 8), antialias=True)[0]
    assert_close(ck.resize(image, (5, 8)), expected)
    assert_close(ck.resize(image[..., 1], (5, 8)), expected[..., 1])
    assert_close(ck.resize(np.moveaxis(image, -1, 0), (5, 8), layout="channels_first"), np.moveaxis(expected, -1, 0))
    out = dirty((5, 8), "float32")
    assert ck.resize(Placed(image[..., 0]), (5, 8), out=out) is out
    assert_close(out.read(), expected[..., 0])


def test_resize_with_nearest_needs_no_other_argument():
    labels = random((4, 4), "uint8")
    np.testing.assert_array_equal(ck.resize(labels, (2, 2), mode="nearest"), labels[::2, ::2])
