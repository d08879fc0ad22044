"""The pass keeps every result of a graph, and leaves little between its convolutions."""

import contextlib
import weakref

import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional

import numba_convk.torch as ckt
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.torch.backend import sites
from numba_convk.torch.backend.aten_pointwise import ARITHMETIC, evaluate_eagerly
from numba_convk.torch_internals import inductor_config
from tests.support.blocks import Then, check_against_eager, left_over, random_network
from tests.support.pytorch import assert_close, random
from tests.support.takeover import all_ours, rig_trials


@pytest.mark.parametrize("training", [False, True])
@pytest.mark.parametrize("seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 24))])
def test_random_blocks(without_codegen, graphs, seed, training):
    model, x = random_network(seed)
    check_against_eager(model.train(training), [x], backend=without_codegen)
    assert not [name for graph in graphs for name in graph if "convolution" in name]
    assert all_ours()


def test_norm_residual_and_activation_are_one_call(without_codegen, graphs):
    model = Then(lambda self, y, x: functional.relu(self.norm(y) + x))
    check_against_eager(model, [random(2, 4, 3, 2)], backend=without_codegen)
    assert left_over(*graphs) == []
    assert [row.fusion for row in ckt.report()] == ["bias, sub, mul, add, relu"]
    assert "fusion" in str(ckt.report()).splitlines()[0]


def test_an_intermediate_that_is_used_again_is_a_second_result(without_codegen, graphs):
    model = Then(lambda self, y, x: torch.cat([y.tanh(), y, y > 0]))
    check_against_eager(model, [random(2, 4, 3, 2)], backend=without_codegen)
    assert not {"aten.tanh.default", "aten.gt.Scalar"} & {*graphs[0]}


def test_the_activation_s_gradient_joins_the_data_gradient(without_codegen):
    model = Then(lambda self, y, x: self.conv(y.relu())).train()
    check_against_eager(model, [random(1, 4, 3, 2)], backend=without_codegen)
    assert next(row.fusion for row in ckt.report() if row.direction == "data gradient").startswith("where")


def test_a_gradient_that_is_a_function_of_a_saved_tensor_needs_no_pass(without_codegen, graphs):
    model = Then(lambda self, y, x: self.conv(functional.silu(y))).train()
    check_against_eager(model, [random(1, 4, 3, 2)], backend=without_codegen)
    assert {name.split(".")[1] for name in left_over(graphs[1])} <= {"add"}


def test_each_convolution_keeps_its_own_norm(without_codegen):
    model = Then(lambda self, y, x: y + self.norm(self.conv(x.flip(3))))
    check_against_eager(model, [random(1, 4, 3, 2)], backend=without_codegen)
    assert {row.fusion.partition(";")[0] for row in ckt.report()} == {"bias, sub, mul, add", "bias, add"}


def test_every_pointwise_operator(without_codegen, graphs):
    unary = [packet for packet in ARITHMETIC if len(getattr(packet, packet.overloads()[0])._schema.arguments) == 1]

    def function(self, y, x):
        positive = y.abs() + 0.5
        total = torch.sub(y.clamp(max=1), x.minimum(y) * y.maximum(x), alpha=3) + positive**x + 2**y + y**3
        total = total + ((y > 0) & ~(x <= 0) | (y == x)) + torch.logical_and(y.floor(), y >= -1)
        total = torch.addcmul(total, x, y.sign(), value=2) + y.log().nan_to_num()
        return total + sum(packet(positive) for packet in unary)

    check_against_eager(Then(function), [random(1, 4, 3, 2)], backend=without_codegen)
    assert left_over(*graphs) == []


@pytest.mark.parametrize(
    ("function", "ending"),
    [
        (lambda self, y, x: y + x[0, 0, 0], "add, whose operand varies along only some axes of the pixels"),
        (lambda self, y, x: y - y.amax(), "amax, which is no pointwise operation of ours"),
        (lambda self, y, x: y * x[:, None], "mul, which changes the shape"),
        (lambda self, y, x: y.div(0.3, rounding_mode="floor"), "div, which is no pointwise operation of ours"),
        (lambda self, y, x: y * (3 * x).long(), "mul, which is no pointwise operation of ours"),
    ],
)
def test_the_report_says_why_a_chain_ends(without_codegen, function, ending):
    check_against_eager(Then(function), [random(2, 4, 3, 2)], backend=without_codegen)
    assert [row.fusion for row in ckt.report()] == [f"bias; ends at {ending}"]


def test_a_chain_that_is_too_long_is_cut(without_codegen, graphs):
    def function(self, y, x):
        for nth in range(20):
            y = y.cos() + x[:1, :, :1, nth % 2 : nth % 2 + 1] * nth
        return y

    check_against_eager(Then(function), [random(1, 4, 3, 2)], backend=without_codegen)
    assert 0 < graphs[0].count("aten.cos.default") < 20


def test_casts_that_inductor_is_told_to_emulate_still_round(without_codegen):
    x = random(1, 4, 3, 2).half()
    with inductor_config.patch(emulate_precision_casts=True):
        compiled = torch.compile(lambda x: functional.conv2d(x, x) * 0.01 + 2048 - 2048, backend=without_codegen)
        assert compiled(x).item() == 0
    assert all_ours()


def test_pytorch_s_side_keeps_only_the_values_that_it_still_needs(monkeypatch):
    alive, counts = weakref.WeakSet(), []

    def counting(value):
        counts.append(len(alive))
        alive.add(result := -value)
        return result

    monkeypatch.setattr(torch, "neg", counting)
    chain = Expression("; ".join(["input 0", *(f"neg {number}" for number in range(9))]) + " -> 9")
    x = random(1, 2, 3)
    assert torch.equal(evaluate_eagerly(chain, [x], [None])[0], -x)
    assert counts == [0, *[1] * 8]


def test_an_operator_that_reads_strides_gets_pytorch_s(without_codegen):
    model = Then(lambda self, y, x: y.relu().as_strided((5, 3), (2, 7)))
    check_against_eager(model, [random(2, 4, 3, 2)], backend=without_codegen)
    assert all_ours()


def test_a_bit_cast_of_an_operand_is_kept(without_codegen):
    model = Then(lambda self, y, x: y * self.bits.view(torch.float64)[:, None, None])
    model.register_buffer("bits", random(4).detach().view(torch.int64))
    check_against_eager(model, [random(2, 4, 3, 2)], backend=without_codegen)
    assert ckt.report()[0].fusion == "bias, mul"


def test_a_wide_intermediate_is_not_stored(without_codegen):
    model = Then(lambda self, y, x: self.norm(y).relu()).bfloat16().train()
    torch.compile(model, backend=without_codegen)(random(2, 4, 3, 2, dtype=torch.bfloat16))
    assert [len(site.choices[0].inputs) for site in sites.SITES.values()] == [3 + 2]  # The two are the moments.


@pytest.mark.slow
@pytest.mark.parametrize("has_pass", [True, False])
@pytest.mark.parametrize("seed", [0, 5])
def test_a_layer_that_loses_runs_unfused(without_codegen, monkeypatch, seed, has_pass):
    monkeypatch.setattr(sites, "COMPARES", True)
    if not has_pass:
        monkeypatch.setattr(sites.EpilogueAlone, "prepare", lambda *_: int("no kernel"))
    rig_trials(monkeypatch, (2, 2, 1, 1))
    model, x = random_network(seed)
    with contextlib.nullcontext() if has_pass else pytest.warns(UserWarning, match="no kernel"):
        check_against_eager(model, [x, x], backend=without_codegen)
    assert {(row.ran, row.reason, row.torch_us) for row in ckt.report()} == {("torch", "PyTorch is faster", 1)}


def test_a_layer_that_wins_stays_fused(without_codegen, monkeypatch):
    monkeypatch.setattr(sites, "COMPARES", True)
    rig_trials(monkeypatch, (1, 1, 2, 2))
    model, x = Then(lambda self, y, x: y.relu()), random(1, 4, 3, 2)
    with torch.no_grad():
        assert_close(torch.compile(model, backend=without_codegen)(x), model(x))
    assert [(row.ran, row.reason) for row in ckt.report()] == [("convk", "faster")]


def test_small_outputs_that_share_memory_still_do(without_codegen):
    def function(x, weight, small):
        doubled = 2 * small
        return torch.conv1d(x, weight), doubled, doubled[:2], small + 1, small - 1

    operands = (one.detach() for one in (random(2, 4, 3), random(4, 4, 1), random(4)))
    _, whole, part, *_ = torch.compile(function, backend=without_codegen)(*operands)
    whole.zero_()
    assert not part.any()


def test_an_operand_of_two_layers_is_stored_once(without_codegen, graphs):
    model = Then(lambda self, y, x: self.conv(z := (x * x.flip(2)).sin()) + self.conv(z).flip(3))
    check_against_eager(model, [random(1, 4, 3, 2)], backend=without_codegen)
    assert graphs[0].count("aten.clone.default") == 1
