"""PyTorch's own samples of each operator give the same results, gradients, strides and errors."""

from functools import cache
from unittest import mock

import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("expecttest")

import numba_convk.torch as ckt
from tests.support.pytorch import DEVICE, with_gradients

pytestmark = pytest.mark.slow

CONVOLUTIONS = [(f"{kind}{rank}d", "") for kind in ("conv", "conv_transpose") for rank in (1, 2, 3)]
MODES = ("nearest", "nearest-exact", "linear", "bilinear", "bicubic", "trilinear")


@cache
def operator_info(name, variant):
    with mock.patch("torch.backends.disable_global_flags"):  # Other tests set those flags.
        from torch.testing._internal.common_methods_invocations import op_db

    return next(info for info in op_db if (info.name, info.variant_test_name) == (name, variant))


def outcome(info, sample):
    trained = [one for one in (sample.input, *sample.args) if isinstance(one, torch.Tensor) and one.requires_grad]
    return with_gradients(info(sample.input, *sample.args, **sample.kwargs), trained)


@pytest.mark.parametrize(
    ("name", "variant"),
    [
        *[(f"nn.functional.{name}", variant) for name, variant in CONVOLUTIONS],
        *[("nn.functional.interpolate", mode) for mode in MODES],
        ("_upsample_bilinear2d_aa", ""),
        ("nn.functional.grid_sample", ""),
    ],
)
@pytest.mark.filterwarnings("ignore:Using padding='same'")
def test_samples(name, variant):
    info = operator_info(name, variant)
    samples = list(info.sample_inputs(DEVICE, torch.float64, requires_grad=True))
    expected = [outcome(info, sample) for sample in samples]
    ckt.enable(always=True)
    for sample, results in zip(samples, expected, strict=True):
        for ours, theirs in zip(outcome(info, sample), results, strict=True):
            assert ours.stride() == theirs.stride(), sample.summary()
            assert (ours - theirs).norm() <= 1e-9 * max(theirs.norm(), 1), sample.summary()
    assert {row.reason for row in ckt.report() if row.ran == "torch"} <= {"a tensor is empty"}
    assert any(row.ran == "convk" for row in ckt.report())


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_error_samples(rank):
    info = operator_info(f"nn.functional.conv{rank}d", "")
    errors = list(info.error_inputs(DEVICE))
    ckt.enable(always=True)
    for error in errors:
        sample = error.sample_input
        with pytest.raises(error.error_type, match=error.error_regex or None):
            info(sample.input, *sample.args, **sample.kwargs)
