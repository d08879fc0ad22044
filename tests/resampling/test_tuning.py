"""Resampling is explained, recorded, tuned and benchmarked like any other operation."""

import json

import numpy as np
import pytest
import scipy.ndimage

import numba_convk as ck
from numba_convk import ndimage
from numba_convk.runtime.gpu_models import H100
from numba_convk.tune import cli
from numba_convk.tune.families import family_of
from numba_convk.tune.problems import problem_files
from tests.support.helpers import random

PICTURE = random((5, 6, 3), "uint8")
CALLS = [
    (ndimage.zoom, PICTURE, (2, 1.5, 1), {"grid_mode": True, "mode": "mirror"}),
    (ndimage.rotate, PICTURE, 20, {"order": 1, "output": "float32"}),
    (ndimage.shift, PICTURE * np.complex64(1), (0, 0.5, 0), {"prefilter": False}),
    (ndimage.affine_transform, PICTURE, [2, 1, 1], {"output_shape": (3, 6, 3), "order": 0}),
    (ndimage.map_coordinates, PICTURE, np.ones((3, 4), np.float32), {"order": 1}),
    (ndimage.spline_filter1d, PICTURE, 2, {"axis": 1}),
]


def test_a_recorded_problem_is_the_call_s_own_and_has_an_equal_in_scipy(tmp_path):
    with ck.record(tmp_path / "problems.yaml"):
        results = [function(array, argument, **options) for function, array, argument, options in CALLS]
    cases = problem_files.read_cases(tmp_path / "problems.yaml")
    for case, result, (function, array, argument, options) in zip(cases, results, CALLS, strict=True):
        problem = case.blueprint(H100).call.problem
        assert problem == ck.explain(function, array, argument, **options).problem
        arrays = {"input": array, "coordinates": argument}
        theirs = family_of(problem).scipy_call(problem, scipy.ndimage, arrays, np.asarray)()
        assert (theirs.shape, theirs.dtype) == (result.shape, result.dtype)


@pytest.mark.slow
def test_a_winner_serves_every_angle(tuning_file):
    picture = random((12, 14))
    outcome = ck.autotune(ndimage.rotate, picture, 30, reshape=False, order=1, trials=3)
    explanation = ck.explain(ndimage.rotate, picture, -70, reshape=False, order=1)
    assert (explanation.source, dict(explanation.config)) == ("tuned", dict(outcome.winner))


@pytest.mark.slow
def test_each_operation_is_checked_and_timed(tmp_path):
    (tmp_path / "problems.yaml").write_text("""
problems:
  splines: {op: [zoom, shift, affine_transform, map_coordinates], input: [7, 9], size: 8, dtype: [int16, complex64]}
  prefilter: {op: spline_filter, input: [7, 9], output_dtype: float32}
  grid: {op: [grid_sample, grid_sample_backward_input, grid_sample_backward_grid], input: [2, 5, 6, 3], size: 4}
  labels: {input: [1, 5, 6, 1], size: [7, 9], mode: nearest, dtype: [bool, int64]}
  pictures: {input: [1, 5, 6, 1], size: [3, 4], mode: [area, bicubic], dtype: [int8, uint16]}
""")
    assert cli.main(["bench", str(tmp_path / "problems.yaml"), "--json", str(tmp_path / "results.json")]) == 0
    results = json.loads((tmp_path / "results.json").read_text())["results"]
    assert [result["correct"] for result in results] == [True] * 18
