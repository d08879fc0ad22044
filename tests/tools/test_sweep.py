"""A sample of `make sweep` passes, and the sweep notices the faults that it is there for."""

from unittest import mock

import pytest

from numba_convk.convolution.gemm.sm90 import results
from numba_convk.runtime.device import get_device
from tests.support.helpers import skip_unless_supported
from tests.tools import sweep

SERIES = sweep.KINDS.index(("conv_backward_bias", "unit"))


@pytest.mark.parametrize(
    "kind",
    [("conv_transpose", "wgmma"), ("conv", "stencil"), ("interpolate_backward", "unit"), ("interpolate", "mma")],
    ids="-".join,
)
@pytest.mark.parametrize("bare", [False, True])
def test_a_series_passes(kind, bare):
    skip_unless_supported(kind[1])
    assert sweep.failures_of(sweep.KINDS.index(kind), members=1, bare=bare) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "kind", [kind for kind in sweep.KINDS if not kind[0].startswith(("conv", "interp"))], ids="-".join
)
def test_a_series_of_resampling_or_filtering_passes_in_each_dtype(kind):
    skip_unless_supported(kind[1])
    for turn in range(7):
        assert sweep.failures_of(turn * len(sweep.KINDS) + sweep.KINDS.index(kind), members=1) == []


@pytest.mark.slow
@pytest.mark.parametrize("kind", sweep.FUSED_KINDS[::3], ids="-".join)
def test_a_fused_series_passes(kind):
    skip_unless_supported(kind[1])
    assert sweep.fused_failures_of(sweep.FUSED_KINDS.index(kind), members=1) == []


@pytest.mark.slow
@pytest.mark.parametrize("op", ["conv", "conv_transpose", "conv_backward_data"])
def test_some_series_stores_by_tma(op, monkeypatch):
    skip_unless_supported("wgmma")
    spy = mock.Mock(wraps=results.out_map_of)
    monkeypatch.setattr(results, "out_map_of", spy)
    for turn in (0, 1, 4, 5, 8, 9):  # These have the half types.
        assert sweep.failures_of(turn * len(sweep.KINDS) + sweep.KINDS.index((op, "wgmma")), members=1) == []
    assert spy.called


def test_a_wrong_value_is_found(monkeypatch):
    right = sweep.reference.conv_backward_bias
    monkeypatch.setattr(sweep.reference, "conv_backward_bias", lambda grad_output: 1.001 * right(grad_output))
    (failure,) = sweep.failures_of(SERIES, members=1)
    assert "a wrong value" in failure


def test_a_write_past_the_workspace_is_found():
    with get_device(), sweep.guarded_workspace():
        device = get_device()
        address = device.allocate(64, 0)
        device.fill(address, 0, 65, 0)
        with pytest.raises(AssertionError, match="outside the workspace"):
            device.free(address, 0)
