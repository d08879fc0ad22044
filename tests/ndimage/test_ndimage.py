"""`numba_convk.ndimage` beside `scipy.ndimage`. Integer results must be equal to the last bit."""

import inspect

import numpy as np
import pytest
import scipy.ndimage
from hypothesis import given, settings
from hypothesis import strategies as st

import numba_convk as ck
from numba_convk import ndimage
from numba_convk.dispatch import lookup
from numba_convk.dispatch.plan import operand_of
from numba_convk.ndimage.operation import CORRELATE
from numba_convk.runtime.gpu_models import T4
from numba_convk.runtime.toolchain import cuda
from tests.support.helpers import Placed, random

MODES = ["reflect", "constant", "nearest", "mirror", "wrap"]


def check(name, array, *args, **options):
    result, expected = (getattr(module, name)(array, *args, **options) for module in (ndimage, scipy.ndimage))
    assert (result.dtype, result.shape) == (expected.dtype, expected.shape)
    if expected.dtype.kind == "f":
        tolerance = 20 * np.finfo(expected.dtype).eps * np.abs(np.nan_to_num(expected)).max(initial=1)
        np.testing.assert_allclose(result, expected, rtol=0, atol=tolerance)
    else:
        np.testing.assert_array_equal(result, expected)


@pytest.mark.parametrize("name", ndimage.__all__)
def test_signature_is_scipys(name):
    ours, theirs = (
        list(inspect.signature(getattr(module, name)).parameters.values()) for module in (ndimage, scipy.ndimage)
    )
    kept = [parameter for parameter in ours if parameter.name != "stream"]
    assert [(p.name, p.kind, p.default) for p in kept] == [(p.name, p.kind, p.default) for p in theirs]
    assert (kept == ours) == (name in ("generate_binary_structure", "iterate_structure"))


def test_every_name_of_scipys_is_offered_or_points_to_cupy():
    others = [name for name in scipy.ndimage.__all__ if callable(getattr(scipy.ndimage, name))]
    assert len(ndimage.__all__) == 44
    for name in {*others} - {*ndimage.__all__}:
        with pytest.raises(AttributeError, match=f"{name} is not offered; CuPy's"):
            getattr(ndimage, name)


@pytest.mark.parametrize("mode", [*MODES, "grid-mirror", "grid-constant", "grid-wrap"])
@pytest.mark.parametrize("name", ["correlate", "convolve"])
def test_even_filter_with_an_origin(name, mode):
    check(name, random((6, 9)), random((2, 4)), mode=mode, cval=-2.5, origin=(-1, 1))


@pytest.mark.parametrize("mode", MODES)
def test_filter_larger_than_the_array(mode):
    check("correlate", random((3, 2)), random((8, 7)), mode=mode, cval=1)
    check("convolve1d", random((3, 2)), random((24,)), 0, mode=mode, cval=1)


@pytest.mark.parametrize("dtype", ["uint8", "int8", "uint16", "int16", "uint32", "int32", "uint64", "int64", "float64"])
def test_each_dtype(dtype):
    picture = (random((5, 12), "uint8") // 2).astype(dtype)
    check("correlate", picture, np.full((3, 3), 1 / 9))
    check("correlate", picture, [[1, -2], [3, 4]], output=np.float32)


def test_integers_lose_their_fraction_and_wrap_around():
    check("convolve", random((5, 12), "uint8"), [[0, -1.5, 0], [-1, 5, -1], [0, -1, 0]])
    check("correlate", 50 * random((5, 12)), [[1, 0.5]], output=np.int16)
    check("correlate", random((5, 12)) > 0, np.ones((3, 3)), output=np.uint8)


@pytest.mark.parametrize(
    "weights", [[1 / 3] * 3, [-0.1, -0.7, 0, 0.7, 0.1], [0.1, 0.2, 0.3, 0.4]], ids=["even", "odd", "neither"]
)
@pytest.mark.parametrize("axis", [0, 1, 2])
def test_one_axis_of_an_integer_picture(weights, axis):
    check("correlate1d", (random((7, 9, 3), "uint8") // 64 * 30).astype(np.int16), weights, axis)


@pytest.mark.parametrize("sigma", [0.7, 1, np.float32(1.1), 2])
def test_gaussian_of_flat_areas_rounds_as_scipy_does(sigma):
    check("gaussian_filter", np.repeat([255, 100, 7, 201], 20).astype(np.uint8)[None].repeat(2, 0), sigma)


@pytest.mark.parametrize(
    ("shape", "options"),
    [
        ((40,), {"sigma": 5}),
        ((9, 8, 3), {"sigma": (1, 0.5, 0)}),
        ((9, 8, 3), {"sigma": (1, 2), "axes": (1, 0), "mode": ("wrap", "constant"), "cval": 3, "radius": (2, None)}),
        ((4, 5, 6), {"sigma": 1, "truncate": 1.5}),
        ((8, 9), {"sigma": 1.5, "order": (1, 2)}),
        ((12,), {"sigma": 0.8, "order": 3, "output": np.float64}),
        ((4, 5), {"sigma": 0, "output": np.int8}),
    ],
)
def test_gaussian(shape, options):
    check("gaussian_filter", random(shape), **options)


@pytest.mark.parametrize("axes", [(0, 1), (2, 0), (-2,)])
def test_axes(axes):
    check("convolve", random((5, 6, 7)), random((3, 4)[: np.size(axes)]), origin=(1, -1)[: np.size(axes)], axes=axes)


def test_derivative_of_values_with_a_large_offset():
    check("gaussian_filter", random((40,), "uint8") // 100 + np.uint16(60000), 2, order=1, output=np.float32)
    assert not ndimage.gaussian_filter(np.full(9, 1000, np.float32), 2, order=1).any()


def test_any_iterable_gives_a_value_per_axis():
    result = ndimage.gaussian_filter(random((5, 6)), iter([1]), axes={0})
    np.testing.assert_array_equal(result, ndimage.gaussian_filter(random((5, 6)), (1, 0)))


@pytest.mark.parametrize(
    ("shape", "taps"), [((1080, 1920), (201, 1)), ((1080, 1920, 3), (25, 25, 1)), ((256,) * 3, (11,) * 3)]
)
def test_integer_filter_keeps_its_order_on_the_smallest_gpu(shape, taps):
    arrays = (np.empty(shape, np.uint8), np.empty(taps))
    tensors = [operand_of("", slot, array).tensor for slot, array in enumerate(arrays)]
    values = (tuple(range(len(shape))), 0, "wrap", "0", "uint8", False, False, False, None)
    call, _ = CORRELATE.prepare((*tensors, None), dict(zip(CORRELATE.options, values, strict=True)), T4)
    assert not lookup.heuristic(CORRELATE, call).schedule.launches[0].kernel.key.has_passes


def test_zero_weights_leave_out_a_nan():
    picture = random((5, 6))
    picture[2, 3] = np.nan
    check("correlate", picture, [[0, 1, 0], [1, 1, 1], [0, 1, 0]], mode="constant", cval=np.nan)


def test_lists_views_and_empty_arrays():
    check("correlate1d", [2, 8, 0, 4, 1, 9, 9, 0], [1, 3])
    check("correlate", random((9, 12))[::-2, 1::3].T, random((3, 2)).T)
    check("correlate", np.asfortranarray(random((4, 5, 6), "uint8")), np.full((2, 3, 2), 1 / 12))
    check("gaussian_filter", np.ones((0, 4), np.float32), 1)


@pytest.mark.parametrize(
    ("name", "argument"), [("correlate", random((3, 3))), ("gaussian_filter", 1), ("gaussian_filter", 0)]
)
def test_output_may_be_the_input(name, argument):
    picture = random((6, 8))
    placed = Placed(picture)
    assert getattr(ndimage, name)(placed, argument, output=placed) is placed
    np.testing.assert_allclose(placed.read(), getattr(scipy.ndimage, name)(picture, argument), atol=1e-5)


def test_device_arrays_give_a_device_array():
    picture, weights = random((6, 8), "uint8"), np.array([[1, 0], [2, -1]], np.int32)
    result = ndimage.convolve(cuda.to_device(picture), cuda.to_device(weights), np.int16)
    np.testing.assert_array_equal(result.copy_to_host(), scipy.ndimage.convolve(picture, weights, np.int16))


@settings(max_examples=25)
@given(
    data=st.data(), mode=st.sampled_from(MODES), name=st.sampled_from(["correlate", "convolve"]), rank=st.integers(1, 3)
)
def test_random_filter(data, mode, name, rank):
    shape, taps = ([data.draw(st.integers(1, most)) for _ in range(rank)] for most in (7, 4))
    origin = [data.draw(st.integers(-(count // 2), (count - 1) // 2)) for count in taps]
    array = random(shape, data.draw(st.sampled_from(["float32", "uint8"])))
    check(name, array, np.abs(random(taps)), mode=mode, cval=7, origin=origin)


PICTURE = random((4, 5))


@pytest.mark.parametrize(
    ("name", "options", "error", "message"),
    [
        ("correlate", {"input": np.ones((1,) * 9)}, ck.ShapeError, "up to 8 axes"),
        ("correlate", {"input": PICTURE.astype(complex), "output": PICTURE}, ck.DTypeError, "are complex"),
        (
            "correlate",
            {"weights": [1, 2]},
            ck.ShapeError,
            r"weights has shape \(2,\), but needs one axis for each of the 2",
        ),
        ("correlate", {"weights": [[]]}, ck.ShapeError, "none empty"),
        ("correlate", {"weights": [[1], [1, 2]]}, ck.ArgumentError, "weights cannot be used: its rows differ"),
        ("correlate", {"weights": [["1"]]}, ck.DTypeError, "weights has dtype <U1"),
        ("correlate", {"origin": 1}, ck.ArgumentError, "origin=1: for 2 weights, use -1 to 0"),
        ("correlate", {"mode": "symmetric"}, ck.ArgumentError, "mode='symmetric'.*'reflect'"),
        ("correlate", {"cval": "0"}, ck.ArgumentError, "cval='0'"),
        ("correlate", {"axes": (0, -2)}, ck.ArgumentError, "each once"),
        ("correlate", {"output": np.ones((5, 4))}, ck.ShapeError, r"output has shape \(5, 4\)"),
        ("correlate", {"output": "float33"}, ck.ArgumentError, "output='float33'"),
        ("correlate", {"output": complex}, ck.DTypeError, "output has dtype complex128"),
        ("correlate1d", {"weights": [1], "axis": 2}, ck.ArgumentError, "axis=2: input has 2 axes"),
        ("gaussian_filter", {"sigma": (1, 2, 3)}, ck.ArgumentError, "has 3 values"),
        ("gaussian_filter", {"sigma": np.nan}, ck.ArgumentError, "sigma=nan"),
        ("gaussian_filter", {"sigma": 1e9}, ck.ArgumentError, "must be from 0 to 1,048,576"),
        ("gaussian_filter", {"sigma": 1, "order": -1}, ck.ArgumentError, "order=-1"),
    ],
)
def test_refusal(name, options, error, message):
    defaults = {"input": PICTURE} | ({} if "sigma" in options else {"weights": np.ones((2, 2))})
    with pytest.raises(error, match=message):
        getattr(ndimage, name)(**defaults | options)


def test_an_iterator_survives_the_detour_of_an_output_that_is_the_input():
    picture = PICTURE.copy()
    ndimage.gaussian_filter(picture, (sigma / 2 for sigma in (1, 2)), output=picture)
    np.testing.assert_allclose(picture, scipy.ndimage.gaussian_filter(PICTURE, (0.5, 1)), atol=1e-6)


def test_an_infinite_offset_leaves_an_element_out():
    check("grey_dilation", np.arange(4.0), structure=[0, -np.inf, 0])


def test_an_array_with_two_empty_axes():
    assert ndimage.correlate(np.zeros((0, 0)), np.ones((3, 3))).shape == (0, 0)


@pytest.mark.parametrize("shape", [(9,), (3, 3)])
def test_a_rank_filter_casts_its_fill_to_the_input_s_type(shape):
    x = np.uint8([5, 250, 200] * 3).reshape(shape)
    options = {"rank": 1, "size": 5, "mode": "constant", "cval": 0.5, "output": np.float32}
    np.testing.assert_array_equal(ndimage.rank_filter(x, **options), scipy.ndimage.rank_filter(x, **options))


def test_an_empty_input_takes_weights_on_the_device():
    assert ndimage.correlate(cuda.to_device(np.zeros((0, 3))), cuda.to_device(np.ones((3, 2)))).shape == (0, 3)
