"""Padding, concatenation, slices, pixel shuffle and nearest upsampling need no copy of their own."""

import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional

import numba_convk.torch as ckt
from numba_convk.torch.backend import dynamo_nodes, sites
from numba_convk.torch.backend.compiler import convk
from tests.support.blocks import Then, check_against_eager, left_over
from tests.support.pytorch import random
from tests.support.takeover import rig_trials


def then_padded(margins, mode="constant"):
    return lambda self, y, x: torch.conv2d(functional.pad(y, margins, mode), self.conv.weight)


def skip_connection(self, y, x):
    joined = torch.cat([y, self.conv(y).relu()], 1)
    return torch.conv2d(joined, self.conv.weight, groups=2)


def shuffled(self, y, x):
    y = functional.pixel_shuffle(torch.conv2d(y, self.wide.weight, self.wide.bias), 2)
    return torch.conv2d(torch.prelu(y, self.slopes), self.conv.weight)


def linear(self, y, x):
    hidden = functional.gelu(functional.linear(y.permute(0, 2, 3, 1).contiguous(), self.conv.weight[..., 0, 0]))
    y = functional.linear(hidden, self.conv.weight[..., 1, 1], self.norm.bias).permute(0, 3, 1, 2)
    return y * self.norm.weight[:, None, None] + x


CASES = {
    "zeros": (then_padded((2, 0, 0, 1)), "pad"),
    "reflect": (then_padded((2, 1, 0, 1), "reflect"), "index"),
    "replicate": (then_padded((3, 0, 1, 1), "replicate"), "index"),
    "cat": (skip_connection, "cat"),
    "cat of others": (lambda self, y, x: torch.cat([x.sin(), y, y, self.conv(y)], 2), "cat"),
    "split": (lambda self, y, x: sum(torch.conv2d(one, self.conv.weight[:, :2]) for one in y.split(2, 1)), "clone"),
    "nearest": (lambda self, y, x: self.conv(functional.interpolate(y, scale_factor=2.0)), "index"),
    "bilinear": (lambda self, y, x: functional.interpolate(y, (5, 7), mode="bilinear"), "index"),
    "shuffle": (shuffled, "cat"),
    "linear": (linear, "mm"),
}


@pytest.fixture(autouse=True)
def _small_tensors_count(monkeypatch):
    monkeypatch.setattr(dynamo_nodes, "MIN_PIXELS", 1)


def model_of(name):
    model = Then(CASES[name][0])
    model.wide = torch.nn.Conv2d(4, 16, 1).to(model.conv.weight)
    model.slopes = torch.nn.Parameter(model.conv.bias.detach() + 0.5)
    return model


@pytest.mark.parametrize(
    "name", [name if name == "cat" else pytest.param(name, marks=pytest.mark.slow) for name in CASES]
)
def test_inference(without_codegen, graphs, name):
    check_against_eager(model_of(name), [random(2, 4, 3, 4)], backend=without_codegen)
    assert not [target for target in left_over(*graphs) if CASES[name][1] in target]


@pytest.mark.slow
@pytest.mark.xdist_group("inductor")
@pytest.mark.parametrize("name", [name for name in CASES if name != "replicate"])
def test_training_in_inductor_s_code(name):
    """On a CPU, PyTorch misstates the strides of the gradient of "replicate", so that one is left out."""
    ours, exact = check_against_eager(model_of(name).train(), [random(2, 4, 3, 4)], backend=convk)
    assert ours.stride() == exact.stride()


@pytest.mark.slow
@pytest.mark.xdist_group("inductor")
@pytest.mark.parametrize("name", ["cat", "cat of others", "shuffle"])
def test_inference_in_inductor_s_code(name):
    inputs = [random(2, 4, 3, 4) * scale for scale in (1, 2)]
    ours, exact = check_against_eager(model_of(name), inputs, backend=convk)
    assert ours.stride() == exact.stride()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "training"), [("zeros", True), ("reflect", False), ("cat", False), ("cat", True)])
def test_pytorch_s_side_has_the_same_addressing(without_codegen, monkeypatch, name, training):
    monkeypatch.setattr(sites, "COMPARES", True)
    rig_trials(monkeypatch, (2, 2, 1, 1))
    check_against_eager(model_of(name).train(training), [random(2, 4, 3, 4)] * 2, backend=without_codegen)
    assert {row.ran for row in ckt.report()} == {"torch"}


@pytest.mark.slow
def test_pointwise_nodes_move_ahead_of_a_permute(without_codegen, graphs):
    model = Then(lambda self, y, x: (y.permute(0, 2, 3, 1) * self.norm.weight).tanh().permute(0, 3, 1, 2) + x)
    check_against_eager(model, [random(2, 4, 3, 2)], backend=without_codegen)
    assert [row.fusion for row in ckt.report()] == ["bias, mul, tanh, add"]


def upsampled_without_gradient(self, y, x):
    with torch.no_grad():
        large = functional.interpolate(y, scale_factor=2)
    return self.conv(large)


def upsampled_before_a_write(self, y, x):
    large = functional.interpolate(y, scale_factor=2)
    y.mul_(2)
    return self.conv(large) + y.sum()


@pytest.mark.slow
@pytest.mark.parametrize(
    "function",
    [
        upsampled_without_gradient,
        upsampled_before_a_write,
        lambda self, y, x: functional.prelu(functional.pixel_shuffle(self.wide(y), 2), weight=self.slopes),
        lambda self, y, x: torch.view_as_real(torch.fft.fft2(y).conj().resolve_conj()),
        lambda self, y, x: torch.func.grad(lambda z: functional.interpolate(z, (4, 5), mode="bilinear").sin().sum())(y),
    ],
)
def test_a_substitute_keeps_the_program_s_meaning(without_codegen, function):
    model = model_of("cat").train()
    model.function = function
    check_against_eager(model, [random(2, 4, 3, 4)], backend=without_codegen)


@pytest.mark.slow
def test_float32_linear_layers_stay_out_of_tf32(without_codegen, graphs):
    with torch.no_grad():
        torch.compile(model_of("linear").float(), backend=without_codegen)(random(2, 4, 3, 4, dtype=torch.float32))
    assert [target for target in graphs[0] if "mm" in target]


@pytest.mark.slow
def test_statistics_and_a_gate_per_image_with_gaps_between_the_lines(without_codegen, graphs):
    def function(x, weight, gate):
        y = torch.conv2d(x, weight) * gate
        return torch.cat([y, x], 3) + 0, y.mean((2, 3))

    operands = [random(*shape, dtype=torch.bfloat16) for shape in ((3, 32, 5, 6), (32, 32, 1, 1), (3, 32, 1, 1))]
    with torch.no_grad():
        results = torch.compile(function, backend=without_codegen)(*operands)
    for result, exact in zip(results, function(*(one.double() for one in operands)), strict=True):
        assert (result - exact).norm() < 0.01 * exact.norm()
    assert "numba_convk.fused_into.default" in graphs[0]
    assert [row.ran for row in ckt.report()] == ["convk"]
