"""A handler written for SciPy must catch our error for the same mistake."""

import inspect
import pickle

import numpy as np
import pytest
import scipy.ndimage

import numba_convk as ck
from tests.support.helpers import random

PICTURE = random((4, 5))
DEFAULTS = {
    "correlate": {"weights": np.ones((2, 2))},
    "convolve": {"weights": np.ones((2, 2))},
    "correlate1d": {"weights": [1, 2, 3]},
    "convolve1d": {"weights": [1, 2, 3]},
    "gaussian_filter": {"sigma": 1},
    "sobel": {},
    "uniform_filter": {},
    "maximum_filter": {"size": 3},
    "median_filter": {"size": 3},
    "grey_opening": {"size": 3},
}
MISTAKES = [
    {"mode": "symmetric"},
    {"mode": ("wrap", "wrap", "wrap")},
    {"cval": "0"},
    {"cval": 10**400},
    {"output": np.ones((5, 4))},
    {"output": "float33"},
    {"output": object},
    {"input": PICTURE.astype(str)},
    {"input": [[1], [1, 2]]},
    {"weights": [[[1]]]},
    {"weights": []},
    {"weights": [[]]},
    {"weights": 3},
    {"origin": 5},
    {"origin": (0, 0, 0)},
    {"origin": 0.5},
    {"axis": 2},
    {"axis": 0.5},
    {"axes": (0, 0)},
    {"axes": (0, 2)},
    {"axes": 2},
    {"sigma": (1, 2, 3)},
    {"sigma": "1"},
    {"sigma": 10**400},
    {"sigma": np.inf},
    {"order": -1},
    {"order": (0, 0, 0)},
    {"radius": -1},
    {"truncate": 10**400},
    {"size": (3, 3, 3)},
    {"footprint": np.zeros((2, 2)), "size": None},
    {"footprint": [1, 0, 1], "size": None},
]


def cases():
    for name, defaults in DEFAULTS.items():
        parameters = inspect.signature(getattr(scipy.ndimage, name)).parameters
        for mistake in MISTAKES:
            if (key := next(iter(mistake))) in parameters:
                yield pytest.param(name, {"input": PICTURE} | defaults | mistake, id=f"{name}-{key}")


@pytest.mark.parametrize(("name", "arguments"), list(cases()))
def test_error_is_ours_and_scipys(name, arguments):
    with pytest.raises(Exception) as theirs:  # noqa: PT011
        getattr(scipy.ndimage, name)(**arguments)
    with pytest.raises(ck.ConvkError) as ours:
        getattr(ck.ndimage, name)(**arguments)
    assert isinstance(ours.value, theirs.type)
    assert len(str(ours.value)) < 400
    copy = pickle.loads(pickle.dumps(ours.value))
    assert (type(copy), str(copy)) == (ours.type, str(ours.value))


@pytest.mark.parametrize("kind", [ck.DTypeError, OverflowError])
def test_weights_past_float64_keep_their_released_class(kind):
    with pytest.raises(kind, match="weights"):
        ck.ndimage.correlate1d(PICTURE, [10**400, 1])


def test_too_many_axes_are_named():
    with pytest.raises(ck.ShapeError, match="use 1 to 8 axes"):
        ck.ndimage.zoom(np.ones((1,) * 9), 2)


def test_a_list_of_arrays_that_refuse_the_host_must_be_stacked():
    class OnGpu:
        def __array__(self, *arguments, **options):
            raise TypeError("no implicit conversion")

    with pytest.raises(ck.ArgumentError, match=r"coordinates .* stack them"):
        ck.ndimage.map_coordinates(PICTURE, [OnGpu(), OnGpu()])


def test_a_structure_may_hold_nan_only_outside_its_footprint():
    options = {"footprint": [[1, 0, 1]], "structure": [[0, np.nan, 1]]}
    expected = scipy.ndimage.grey_dilation(PICTURE, **options)
    np.testing.assert_allclose(ck.ndimage.grey_dilation(PICTURE, **options), expected, rtol=1e-6)
    with pytest.raises(ck.ArgumentError, match="structure holds nan"):
        ck.ndimage.grey_dilation(PICTURE, structure=options["structure"])
