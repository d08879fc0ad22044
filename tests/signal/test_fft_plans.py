"""The cache of cuFFT's plans is bounded, and spares those of a graph. A stand-in takes the library's place."""

import itertools
from unittest import mock

import pytest

import numba_convk as ck
from numba_convk.dtypes import FLOAT32
from numba_convk.runtime.backends import gpu_fft
from numba_convk.runtime.backends.gpu_fft import MAX_CACHED_PLANS, FftPlans
from numba_convk.runtime.launch import Spectrum


@pytest.fixture
def cufft(monkeypatch):
    real = pytest.importorskip("nvmath.bindings.cufft")
    stand_in = mock.Mock(real, Type=real.Type, cuFFTError=real.cuFFTError)
    stand_in.create.side_effect = itertools.count()
    stand_in.make_plan_many64.return_value = 256
    monkeypatch.setattr(gpu_fft, "_bindings", lambda: stand_in)
    return stand_in


def run(plans, count, device):
    plans.run(Spectrum((8,), count, FLOAT32), False, 0, 256, device, 7)


def test_old_plans_are_destroyed_unless_a_graph_holds_them(cufft):
    plans = FftPlans()
    eager, capturing = (mock.Mock(**{"is_capturing.return_value": flag}) for flag in (False, True))
    run(plans, 1, eager)
    run(plans, 1, capturing)
    for count in range(2, MAX_CACHED_PLANS + 4):
        run(plans, count, eager)
    assert cufft.destroy.call_args_list == [mock.call(1)]
    assert eager.allocate.call_count == eager.free.call_count == MAX_CACHED_PLANS + 3
    with pytest.raises(ck.ArgumentError, match="make the same call once before"):
        run(plans, 1, capturing)


def test_a_missing_library_names_the_extras(cufft):
    cufft.create.side_effect = RuntimeError("libcufft.so.12 was not found")
    with pytest.raises(ck.LaunchError, match=r"libcufft.*cu12 or cu13"):
        run(FftPlans(), 1, mock.Mock(**{"is_capturing.return_value": False}))
