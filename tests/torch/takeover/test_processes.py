"""Workers compile while the program goes on, and end with it. The program's own processes work as before."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional

import numba_convk.torch as ckt
from numba_convk.dispatch import background
from numba_convk.torch.takeover import choice
from tests.support.helpers import run_python
from tests.support.pytorch import DEVICE, assert_close, random, with_gradients
from tests.support.takeover import all_ours, repeat_until, rig_trials


def workers_of(process):
    found = []
    for child in process.children():
        try:
            found += [child] * ("background import work" in " ".join(child.cmdline()))
        except psutil.Error:
            continue
    return found


@pytest.mark.slow
def test_calls_go_to_pytorch_until_a_worker_has_their_kernels(monkeypatch):
    operands = random(1, 3, 7), random(2, 3, 3)
    expected = with_gradients(functional.conv1d(*operands), operands)
    reasons = []

    def step():
        for ours, theirs in zip(with_gradients(functional.conv1d(*operands), operands), expected, strict=True):
            assert_close(ours, theirs)
        reasons.append(ckt.report()[0].reason)

    rig_trials(monkeypatch, (1, 1, 2, 2))
    monkeypatch.setattr("numba_convk.dispatch.lookup.choose", None)  # Only the workers may plan.
    ckt.enable()
    repeat_until(step, lambda: {row.reason for row in ckt.report()} == {choice.FASTER})
    assert list(dict.fromkeys(reasons)) == [choice.SEEN_ONCE, choice.NOT_READY, choice.ON_TRIAL, choice.FASTER]
    assert all_ours()
    assert {row.calls for row in ckt.report()} == {len(reasons)}
    assert {worker.nice() for worker in workers_of(psutil.Process())} == {19}
    ckt.disable()
    assert workers_of(psutil.Process()) == []


def test_a_worker_that_dies_costs_one_warning(monkeypatch):
    operands = random(1, 3, 8), random(2, 3, 3)
    expected = functional.conv1d(*operands)
    monkeypatch.setattr(background, "_WORKER", "raise SystemExit")
    ckt.enable()
    with pytest.warns(UserWarning, match="the worker that compiles failed"):
        result = repeat_until(lambda: functional.conv1d(*operands), lambda: "failed" in ckt.report()[0].reason)
    assert torch.equal(result, expected)


BUSY_PROGRAM = f"""
import signal, sys, torch, numba_convk.torch as ckt
signal.signal(signal.SIGINT, signal.default_int_handler)
ckt.enable()
for length in [*range(3, 60)] * 2:
    torch.conv1d(torch.ones(1, 8, length, device="{DEVICE}"), torch.ones(8, 8, 3, device="{DEVICE}"))
print("asked", flush=True)
sys.stdin.readline()
"""


@pytest.mark.slow
@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_the_program(ending):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", BUSY_PROGRAM], text=True, **pipes) as program:
        assert program.stdout.readline() == "asked\n"
        while not (workers := workers_of(psutil.Process(program.pid))):
            time.sleep(0.05)
        if ending:
            program.send_signal(ending)
            program.wait(60)
        _, errors = program.communicate("\n", timeout=60)
    assert program.returncode == -(ending or 0)
    assert "numba_convk" not in errors
    _, alive = psutil.wait_procs(workers, timeout=60 if ending == signal.SIGKILL else 0.1)
    assert [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE] == []


GOES_NATIVE = f"""
import torch, numba_convk.torch as ckt
from tests.support.takeover import native_calls, repeat_until
x = torch.ones(1, 1, 3, device="{DEVICE}")
ckt.enable()
assert "numba_convk:0" not in torch._C._dispatch_dump("aten::convolution")
print(repeat_until(lambda: torch.conv1d(x, x), native_calls).item())
"""


@pytest.mark.slow
@pytest.mark.usefixtures("native_kernel")
def test_the_native_kernel_is_compiled_in_the_background_even_with_no_cache(tmp_path):
    (tmp_path / "file").touch()
    run = run_python("-c", GOES_NATIVE, NUMBA_CONVK_CACHE=str(tmp_path / "file" / "cache"))
    assert run.stdout == "3.0\n", run.stderr


class Shrunk(torch.utils.data.Dataset):
    def __len__(self):
        return 4

    def __getitem__(self, index):
        return functional.conv1d(torch.full((1, 3), float(index)), torch.ones(1, 1, 3))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("always", [False, True])
def test_forked_data_loaders(always):
    ckt.enable(always=always)
    for _ in range(2):
        functional.conv1d(random(1, 1, 3), random(1, 1, 3))
    loader = torch.utils.data.DataLoader(Shrunk(), num_workers=2, multiprocessing_context="fork", timeout=120)
    assert [batch.item() for batch in loader] == [0, 3, 6, 9]


DISTRIBUTED = f"""
import copy, torch, torch.distributed as dist, numba_convk.torch as ckt
dist.init_process_group("gloo")
torch.manual_seed(0)
model = torch.nn.Conv1d(2, 3, 2, dtype=torch.float64)
batches = torch.randn(2, 1, 2, 5, dtype=torch.float64)
reference = copy.deepcopy(model)
(reference(batches[:, 0]).square().sum() / 2).backward()
with ckt.enable(always=True):
    parallel = torch.nn.parallel.DistributedDataParallel(model.to("{DEVICE}"))
    for _ in range(2):
        parallel.zero_grad()
        parallel(batches[dist.get_rank()].to("{DEVICE}")).square().sum().backward()
    assert {{row.ran for row in ckt.report()}} == {{"convk"}}
torch.testing.assert_close(model.weight.grad.cpu(), reference.weight.grad)
dist.destroy_process_group()
"""


@pytest.mark.slow
def test_distributed_data_parallel_under_torchrun(tmp_path):
    (tmp_path / "train.py").write_text(DISTRIBUTED)
    torchrun = ("-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1", "--nproc-per-node=2")
    run = run_python(*torchrun, tmp_path / "train.py")
    assert run.returncode == 0, run.stderr
