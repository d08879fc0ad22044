"""Calls on meta tensors compute nothing, but `ck.record` sees their problems."""

import copy

import pytest

import numba_convk as ck
from numba_convk.dispatch.dispatcher import plans
from numba_convk.tune.problems import problem_files
from tests.support.helpers import run_python

torch = pytest.importorskip("torch")

from torch import nn

import numba_convk.torch as ckt
from tests.support.pytorch import DEVICE


def meta(*shape, **options):
    return torch.empty(shape, device="meta", **options)


def recorded(file):
    return [case.op for case in problem_files.read_cases(file)]


@pytest.mark.parametrize(
    ("memory_format", "autocast"), [(torch.contiguous_format, False), (torch.channels_last, True)], ids=str
)
def test_a_step_on_the_meta_device_records_what_a_real_step_does(memory_format, autocast, tmp_path):
    model = nn.Sequential(
        nn.Conv2d(2, 2, 2, padding=1, padding_mode="reflect"),
        nn.Upsample(scale_factor=1.5, mode="bilinear"),
        nn.ConvTranspose2d(2, 2, 1, bias=False),
    )
    for device in (DEVICE, "meta"):
        placed = ckt.convert(copy.deepcopy(model)).to(device, memory_format=memory_format)
        x = torch.ones(1, 2, 2, 2).to(device, memory_format=memory_format).requires_grad_()
        with ck.record(tmp_path / f"{device}.yaml"):
            with torch.autocast(DEVICE, torch.float16, enabled=autocast):
                result = placed(x)
            result.backward(torch.ones_like(result))
    assert len(set(recorded(tmp_path / "meta.yaml"))) == 7
    assert (tmp_path / "meta.yaml").read_text() == (tmp_path / f"{DEVICE}.yaml").read_text()
    assert not plans.recorders


def test_views_that_start_inside_a_meta_tensor_are_recorded_too(tmp_path):
    with ck.record(tmp_path / "problems.yaml"):
        ckt.conv1d(meta(1, 4, 5)[:, 2:], meta(6, 2, 2)[3:])
    assert recorded(tmp_path / "problems.yaml") == ["conv"]


def test_tracing_records_nothing_and_the_compiled_call_records_once(monkeypatch):
    seen = []
    monkeypatch.setattr(plans, "recorders", [seen.append])
    model = ckt.Conv1d(2, 3, 2, device="meta")
    torch.export.export(model, (meta(1, 2, 5),))
    assert not seen
    torch.compile(model, fullgraph=True, dynamic=True, backend="aot_eager")(meta(1, 2, 5))
    assert [problem.op for problem in seen] == ["conv"]


def test_a_call_that_could_not_run_is_refused_while_recording(tmp_path):
    with pytest.warns(UserWarning, match="added nothing"), ck.record(tmp_path / "problems.yaml"):  # noqa: PT031
        for dtype, cause in ((torch.float16, "as x is float32"), (torch.complex64, "weight has dtype complex64")):
            with pytest.raises(ck.DTypeError, match=cause):
                ckt.conv1d(meta(1, 2, 5), meta(3, 2, 2, dtype=dtype))


def test_real_data_is_not_convolved_with_a_meta_weight():
    x = torch.ones(1, 1, 2, device=DEVICE)
    assert ckt.conv1d(x.to("meta"), x).is_meta
    with pytest.raises(ck.ArgumentError, match="weight cannot be used: it is a meta tensor") as caught:
        ckt.conv1d(x, x.to("meta"))
    assert isinstance(caught.value, RuntimeError)


def test_the_core_refuses_a_meta_tensor():
    with pytest.raises(ck.ArgumentError, match=r"x cannot be used: it is a meta tensor.*numba_convk\.torch"):
        ck.interpolate(meta(1, 1, 2), 3, layout="channels_first")


WITHOUT_A_GPU = """
import os, sys
os.environ.update(NUMBA_ENABLE_CUDASIM="0", CUDA_VISIBLE_DEVICES="")
import torch
import numba_convk as ck
import numba_convk.torch as ckt

with torch.device("meta"), ck.record(sys.argv[1]):
    model = ckt.convert(torch.nn.Conv2d(64, 64, 3, bias=False)).bfloat16()
    model(torch.empty(4096, 64, 512, 512, dtype=torch.bfloat16)).sum().backward()
"""


@pytest.mark.slow
def test_recording_needs_neither_a_gpu_nor_emulation(tmp_path):
    run = run_python("-c", WITHOUT_A_GPU, str(tmp_path / "problems.yaml"))
    assert run.returncode == 0, run.stderr
    assert recorded(tmp_path / "problems.yaml") == ["conv", "conv_backward_weight"]
