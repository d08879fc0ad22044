"""The installed SciPy's own tests pass with our functions in place of its own."""

import re
from pathlib import Path

import pytest
import scipy.ndimage

from tests.support.helpers import run_python

SUITES = [
    ("test_interpolation", "Boundaries or TestSpline or MapCoordinates", "map_coordinates spline_filter"),
    ("test_interpolation", "AffineTransform", "affine_transform"),
    ("test_interpolation", "TestShift or TestRotate", "shift rotate"),
    ("test_interpolation", "TestZoom", "zoom"),
    ("test_splines", "test", "spline_filter1d"),
    ("test_datatypes", "test", "map_coordinates affine_transform shift zoom"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("module", "selection", "functions"), SUITES)
def test_scipys_tests_pass(module, selection, functions, tmp_path):
    file = Path(scipy.ndimage.__file__).parent / "tests" / f"{module}.py"
    (tmp_path / "pytest.ini").touch()
    options = [
        "-c",
        tmp_path / "pytest.ini",
        "--confcutdir",
        file.parents[2],
        "-p",
        "no:cacheprovider",
        "-q",
        "--tb=short",
    ]
    run = run_python("-m", "pytest", "-p", "tests.support.in_place_of_scipy", *options, "-k", selection, file)
    assert run.returncode == 0, run.stdout[-5000:] + run.stderr[-2000:]
    assert set(functions.split()) <= set(re.search("called: (.*)", run.stdout)[1].split())
