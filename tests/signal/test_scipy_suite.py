"""The installed SciPy's own tests pass with our functions in place of its own."""

import pytest
import scipy.signal

from numba_convk import signal
from tests.support.scipy_suites import check_suite

LARGE = "multidim_axes or many_sizes or test_large_array or test_convolve_method[ or (Complex and test_rank3)"
"""These take the emulator too long."""

WITH_ITSELF = "TestOAConvolve and (manylens or axes)"
"""These compare `oaconvolve` with `fftconvolve`, which are one function here."""

OURS = f"(Convolve or TestCorrelate) and not (Deconvolve or longdtype or ({WITH_ITSELF}))"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("selection", "functions"),
    [
        pytest.param(f"not ({LARGE})", " ".join(signal.__all__[1:]), id="small"),
        pytest.param(LARGE, "convolve fftconvolve", id="large", marks=pytest.mark.gpu),
    ],
)
def test_scipys_tests_pass(selection, functions, tmp_path):
    check_suite(scipy.signal, "test_signaltools", f"{OURS} and ({selection})", functions, tmp_path)
