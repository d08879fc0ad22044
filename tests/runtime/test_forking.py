"""A child that is forked while another thread imports a module hangs when it imports that module too."""

import pytest

from tests.support.helpers import run_python

FIRST_CALLS = """
import sys, numpy as np, numba_convk as ck
before = set(sys.modules)
x = np.ones((1, 4, 4, 2), np.float32)
ck.conv(x, x)
ck.interpolate(x, (3, 3), mode="bicubic")
ck.ndimage.gaussian_filter(x[0], 1)
print(sorted(set(sys.modules) - before))
"""


@pytest.mark.emulated
@pytest.mark.slow
def test_first_calls_import_nothing():
    assert run_python("-c", FIRST_CALLS).stdout.strip() == "[]"
