"""The backend is Inductor in all but its convolutions. On a CPU, Inductor needs a C++ compiler."""

import copy
from importlib.metadata import entry_points

import pytest

torch = pytest.importorskip("torch")

from torch import nn

import numba_convk.torch as ckt
from numba_convk.torch.backend import sites
from numba_convk.torch.backend.compiler import convk
from tests.support.blocks import check_against_eager, outcome, random_network
from tests.support.helpers import run_python
from tests.support.pytorch import DEVICE, assert_close, random
from tests.support.takeover import all_ours, repeat_until

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("inductor")]


def small_model(dtype=torch.float64):
    torch.manual_seed(0)
    layers = nn.Conv2d(2, 4, 3, padding=1), nn.BatchNorm2d(4), nn.ReLU(), nn.Conv2d(4, 3, 1)
    return nn.Sequential(*layers).to(DEVICE, dtype)


@pytest.mark.parametrize(("seed", "training"), [(1, False), (2, True), (6, True)])
def test_outputs_keep_their_strides(seed, training):
    model, x = random_network(seed)
    ours, exact = check_against_eager(model.train(training), [x, x], backend=convk)
    assert ours.stride() == exact.stride()
    assert all_ours()


@torch.library.custom_op("convk_tests::add_ten", mutates_args=("x",))
def add_ten(x: torch.Tensor) -> None:
    x.add_(10)


def with_a_mutated_view(x, weight):
    y = torch.conv1d(x, weight)
    add_ten(y.flatten(1)[:, 1:5])
    return [2 * y]


def with_branches(x, weight):
    return [torch.cond(x.abs().sum() > 0, lambda *both: torch.conv1d(*both).relu(), lambda x, _: x.sin(), (x, weight))]


def with_random_numbers(x, weight):
    torch.manual_seed(0)
    y = torch.conv1d(x, weight)
    return [y * torch.rand(y.shape, device=DEVICE), y + torch.rand(y.shape, device=DEVICE)]


@pytest.mark.parametrize(
    ("function", "training"),
    [
        (with_a_mutated_view, False),
        (with_branches, False),
        (with_random_numbers, False),
        (lambda x, weight: torch.conv1d(x, weight).flatten(1).chunk(2, 1), True),
        (lambda x, weight: torch.conv1d(x, weight).chunk(2, 1), False),
        (lambda x, weight: ((y := torch.conv1d(x, weight).flatten(1))[:, :6], y[:, 6:]), True),
    ],
)
def test_what_counts_on_strides_or_on_order_is_as_in_eager_mode(function, training):
    operands = [one.requires_grad_(training) for one in (random(2, 4, 3), random(4, 4, 1))]
    results = torch.compile(function, backend=convk, options={"fallback_random": True})(*operands)
    torch.testing.assert_close(results, function(*operands), check_stride=True)


def test_small_inputs_that_update_each_other_keep_their_order():
    def step(x, weight, a, b, c, d):
        results = torch.conv1d(x, weight), 2 * a, c + 1
        old = a.clone()
        a.mul_(b), b.add_(old), c.mul_(3), d.sub_(1)
        return *results, d * 2

    operands = [one.detach() for one in (random(2, 4, 3), random(4, 4, 1), *(random(4) + nth for nth in range(4)))]
    copies = copy.deepcopy(operands)
    torch.testing.assert_close((torch.compile(step, backend=convk)(*operands), operands), (step(*copies), copies))


def test_weights_stay_live():
    model, x = small_model().eval(), random(2, 2, 3, 4).detach()
    compiled = torch.compile(model, backend=convk)
    with torch.no_grad():
        compiled(x)
        model.load_state_dict(
            {name: 1 + value.flip(0) ** 2 if value.ndim else value for name, value in model.state_dict().items()}
        )
        assert_close(compiled(x), model(x))


def test_a_gate_on_pooled_channels_trains_in_a_half_type():
    """Its layers have one pixel in each image, and save a second result for the backward pass."""
    torch.manual_seed(0)
    gate = nn.AdaptiveAvgPool2d(1), nn.Conv2d(8, 16, 1), nn.Hardswish(), nn.Conv2d(16, 8, 1), nn.Hardsigmoid()
    model = nn.Sequential(nn.Conv2d(8, 8, 1), nn.BatchNorm2d(8), *gate).to(DEVICE, torch.float16)
    wide, x = copy.deepcopy(model).double(), random(5, 8, 2, 2, dtype=torch.float16)
    results = outcome(model, torch.compile(model, backend=convk), x)
    expected = outcome(wide, wide, x.detach().double().requires_grad_())
    torch.testing.assert_close(results, expected, rtol=0.02, atol=0.002, check_dtype=False)


def test_freezing_folds_the_norm():
    with torch._inductor.config.patch(freezing=True):
        check_against_eager(small_model().eval(), [random(2, 2, 3, 4)], backend=convk)
    assert ckt.report()[0].fusion.startswith("bias, relu;")


def test_dynamic_shapes_compile_once_and_never_wait():
    model = small_model()
    inputs = [random(batch, 2, height, width) for batch, height, width in ((3, 5, 6), (4, 3, 5), (2, 4, 3))]
    with torch._dynamo.config.patch(recompile_limit=1):
        check_against_eager(model, inputs, backend=convk, dynamic=True)
        assert any(row.ran == "torch" for row in ckt.report())
        repeat_until(lambda: check_against_eager(model, inputs, backend=convk, dynamic=True), all_ours)


def test_autocast_is_as_accurate_as_inductor():
    model, x = small_model(torch.float32), random(2, 2, 3, 4, dtype=torch.float32)

    def error_of(backend):
        own, wide = copy.deepcopy(model), copy.deepcopy(model).double()
        compiled = torch.compile(torch.autocast(DEVICE, torch.bfloat16)(own), backend=backend)
        pairs = zip(outcome(own, compiled, x), outcome(wide, wide, x.double()), strict=True)
        return max((one - exact).norm() / max(exact.norm(), 1) for one, exact in pairs if one.ndim)

    assert error_of(convk) <= 2 * error_of("inductor")
    assert all_ours()


def test_options_are_inductor_s_and_a_pass_of_the_user_s_runs_first():
    seen = []
    options = {"post_grad_custom_post_pass": lambda graph: seen.append(str(graph)), "max-autotune": False}
    check_against_eager(small_model().eval(), [random(2, 2, 3, 4)], backend=convk, options=options)
    assert ["aten.convolution" in text for text in seen] == [True]
    with pytest.raises(RuntimeError, match="Unexpected optimization option nonsense"):
        torch.compile(torch.cos, backend=convk, options={"nonsense": 1})(random(1))


@pytest.mark.gpu
@pytest.mark.parametrize("training", [False, True])
def test_reduce_overhead(training, monkeypatch):
    monkeypatch.setattr(sites, "COMPARES", True)
    inputs = [random(2, 2, 3, 4) * scale for scale in (1, 2, 3, 4)]
    check_against_eager(small_model().train(training), inputs, backend=convk, mode="reduce-overhead")
    assert max(row.calls for row in ckt.report()) < len(inputs)


BY_NAME = f"""
import torch
model = torch.nn.Sequential(torch.nn.Conv1d(1, 2, 1), torch.nn.ReLU()).to("{DEVICE}", torch.float64)
x = torch.randn(1, 1, 4, device="{DEVICE}", dtype=torch.float64)
with torch.no_grad():
    torch.testing.assert_close(torch.compile(model, backend="convk")(x), model(x))
import numba_convk.torch as ckt
print(ckt.report()[0].fusion, torch._dynamo.utils.counters["inductor"]["fxgraph_cache_hit"])
"""


@pytest.mark.skipif(not entry_points(group="torch_dynamo_backends", name="convk"), reason="needs an install")
def test_the_name_needs_no_import_and_a_second_process_finds_the_cache():
    runs = [run_python("-c", BY_NAME) for _ in range(2)]
    assert runs[1].stdout == "bias, relu 1\n", runs[1].stderr
