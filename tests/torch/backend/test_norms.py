"""The statistics of a norm come from the layer before it, and its gradient's sums from the layer after it."""

import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional

import numba_convk.torch as ckt
from tests.support.blocks import Then, check_against_eager, left_over
from tests.support.pytorch import DEVICE, random

NORMS = {
    "batch": lambda self, y: self.norm(y),
    "group": lambda self, y: functional.group_norm(y, 2, self.norm.weight, self.norm.bias),
    "plain group": lambda self, y: functional.group_norm(y, 1),
    "instance": lambda self, y: functional.instance_norm(y, weight=self.norm.weight),
}


def fusions(direction):
    return [row.fusion for row in ckt.report() if row.direction == direction]


@pytest.mark.parametrize("norm", ["batch", *(pytest.param(name, marks=pytest.mark.slow) for name in [*NORMS][1:])])
def test_training(without_codegen, graphs, norm):
    model = Then(lambda self, y, x: self.conv(functional.silu(NORMS[norm](self, y)))).train()
    check_against_eager(model, [random(2, 4, 3, 2)], backend=without_codegen)
    assert "aten.var_mean.correction" not in graphs[0]
    assert "sum" in fusions("data gradient")[0].partition(";")[0]
    assert fusions("weight gradient") == ["bias gradient"]


@pytest.mark.slow
def test_in_inference_the_next_layer_normalises_as_it_loads(without_codegen):
    model = Then(lambda self, y, x: self.conv(functional.relu(NORMS["group"](self, y))))
    check_against_eager(model, [random(2, 4, 3, 2)], backend=without_codegen)
    assert [fusion.partition("; ends")[0] for fusion in fusions("forward")] == [
        "bias, var_mean",
        "before: sub, mul, add, relu; after: bias",
    ]


def test_pooling_and_gating_leave_nothing_to_inductor(without_codegen, graphs):
    def function(self, y, x):
        y = y.relu()
        return self.conv(y * self.conv(y.mean((2, 3), keepdim=True)).sigmoid())

    check_against_eager(Then(function), [random(2, 4, 3, 2)], backend=without_codegen)
    assert left_over(*graphs) == []


@pytest.mark.parametrize(
    "function",
    [
        lambda self, y, x: y.sum((0, 2, 3)) + y.relu().mean((-1, -2)) + y.var((2, 3)),
        lambda self, y, x: sum((y + nth).square().mean((0, 2, 3)) for nth in range(6)),
        lambda self, y, x: y * torch.var_mean(y, (2, 3), correction=0, keepdim=True)[0] + (y > 0).sum((2, 3), True),
    ],
)
@pytest.mark.slow
def test_reductions_that_cannot_share_an_epilogue(without_codegen, function):
    check_against_eager(Then(function), [random(2, 4, 3, 2)], backend=without_codegen)
    assert {"sum", "mean", "var_mean"} & {*fusions("forward")[0].partition(";")[0].split(", ")}


def test_the_running_statistics_of_all_norms_are_one_batch(without_codegen, graphs):
    layers = [layer for _ in range(2) for layer in (torch.nn.Conv1d(2, 2, 1), torch.nn.BatchNorm1d(2))]
    model = torch.nn.Sequential(*layers).to(DEVICE, torch.float64)
    check_against_eager(model, [random(2, 2, 3)] * 2, backend=without_codegen)
    assert graphs[0].count("aten._foreach_copy.default") == 1
