"""These tests compare the functions of the PyTorch drop-in with PyTorch's own."""

import inspect
import itertools

import numpy as np
import pytest

import numba_convk as ck
from numba_convk.dispatch.dispatcher import dispatch, plans
from numba_convk.interpolation.torch_rounding import TORCH_INTERPOLATE, TORCH_INTERPOLATE_BACKWARD
from numba_convk.tune.problems import problem_files
from tests.support.helpers import INTERPOLATION_STRATEGIES, run_python

torch = pytest.importorskip("torch")

from torch.nn import functional

import numba_convk.torch as ckt
from tests.support.pytorch import DEVICE, assert_close, assert_same_with_gradients, random

pytestmark = pytest.mark.filterwarnings("ignore:Using padding='same'")


@pytest.fixture
def problems():
    """Collects the problems of the calls that the test makes."""
    seen = []

    def watcher(plan):
        seen.append(plan.call.problem)

    plans.watch(watcher)
    yield seen
    plans.watchers.remove(watcher)


@pytest.mark.parametrize(
    ("name", "x", "weight", "filters", "options"),
    [
        ("conv1d", (2, 4, 7), (2, 2, 3), 2, {"stride": 2, "padding": (1,), "groups": 2}),
        ("conv1d", (2, 6), (3, 2, 4), 3, {"padding": "same"}),
        ("conv2d", (1, 2, 5, 4), (3, 2, 2, 3), 3, {"stride": [2, 1], "padding": (0, 1), "dilation": (2,)}),
        ("conv2d", (2, 4, 4), (2, 1, 3, 3), 2, {"padding": "valid", "groups": np.int64(2)}),
        ("conv2d", (0, 2, 4, 4), (3, 2, 3, 3), 3, {}),
        ("conv3d", (1, 2, 3, 2, 3), (2, 2, 2, 1, 3), 2, {"padding": "same"}),
        ("conv_transpose1d", (2, 4), (2, 3, 2), 3, {"dilation": 3, "output_padding": 2}),
        ("conv_transpose2d", (1, 4, 3, 2), (4, 1, 3, 3), 2, {"stride": 2, "output_padding": (1, 0), "groups": 2}),
        ("conv_transpose2d", (0, 2, 3, 3), (2, 3, 2, 2), 3, {"stride": 2}),
        ("conv_transpose3d", (1, 2, 2, 3, 2), (2, 1, 3, 2, 2), 1, {"stride": (2, 1, 1), "padding": (1, 1, 0)}),
    ],
)
def test_convolutions_and_their_gradients(name, x, weight, filters, options):
    operands = random(*x), random(*weight), random(filters)
    ours, theirs = (getattr(library, name)(*operands, **options) for library in (ckt, functional))
    assert_same_with_gradients(ours, theirs, operands)


@pytest.mark.parametrize(
    ("shape", "options"),
    [
        ((1, 2, 5), {"size": 8, "mode": "linear", "align_corners": True}),
        ((1, 1, 88), {"scale_factor": 120 / 88, "mode": "linear"}),
        ((1, 1, 5), {"scale_factor": 1.1, "mode": "linear"}),
        ((1, 2, 4, 5), {"scale_factor": (1.7, 2**-0.5), "mode": "bilinear"}),
        ((1, 2, 4, 5), {"scale_factor": 1.7, "mode": "bilinear", "recompute_scale_factor": True}),
        ((1, 1, 9, 7), {"scale_factor": 0.45, "mode": "bilinear", "antialias": True}),
        ((1, 1, 4, 5), {"size": [7, 3], "mode": "bicubic"}),
        ((1, 1, 9, 7), {"size": (4, np.int32(3)), "mode": "bicubic", "antialias": True}),
        ((1, 1, 2, 3, 4), {"size": 3, "mode": "trilinear"}),
        ((1, 1, 2, 3, 2), {"scale_factor": 2}),
        ((2, 1, 7), {"size": 3, "mode": "area"}),
        ((1, 2, 7, 3), {"scale_factor": (0.6, 2.5), "mode": "area"}),
        ((1, 1, 4, 3, 5), {"size": (1, 3, 2), "mode": "area"}),
        ((0, 2, 3, 3), {"scale_factor": 2}),
    ],
)
def test_interpolations_and_their_gradients(shape, options):
    x = random(*shape)
    assert_same_with_gradients(ckt.interpolate(x, **options), functional.interpolate(x, **options), [x])


def test_lanczos_is_the_library_s():
    x = random(1, 1, 9, 7)
    expected = ck.interpolate(x, (4, 5), mode="lanczos3", antialias=True, layout="channels_first")
    assert torch.equal(ckt.interpolate(x, (4, 5), mode="lanczos", antialias=True), expected)


def test_interpolate_has_pytorch_s_signature():
    ours, theirs = (inspect.signature(library.interpolate).parameters.values() for library in (ckt, functional))
    assert [(one.name, one.default) for one in ours] == [(one.name, one.default) for one in theirs]


def float32_indices(inputs, outputs, scale, mode):
    """Applies PyTorch's CUDA formula, as its CPU kernels round in other places."""
    step = np.float32(1 / scale) if scale else np.float32(inputs) / np.float32(outputs)
    positions = (np.arange(outputs, dtype=np.float32) + np.float32(0.5 * (mode == "nearest-exact"))) * step
    return np.minimum(positions.astype(np.int64), inputs - 1)


NEAREST = [
    ("nearest", 26, {"size": 22}),
    ("nearest", 2, {"size": 82}),
    ("nearest", 88, {"scale_factor": 120 / 88}),
    ("nearest", 60, {"scale_factor": 1.08}),
    ("nearest", 5, {"scale_factor": 1.19}),
    ("nearest-exact", 2, {"size": 41}),
    ("nearest-exact", 26, {"size": 11}),
    ("nearest-exact", 50, {"scale_factor": 0.54}),
]


@pytest.mark.parametrize(("mode", "inputs", "options"), NEAREST)
def test_nearest_takes_pytorch_s_indices_and_the_gradient_follows_them(mode, inputs, options):
    x = torch.arange(inputs, dtype=torch.float32, device=DEVICE).view(1, 1, -1).requires_grad_()
    result, expected = (library.interpolate(x, mode=mode, **options) for library in (ckt, functional))
    indices = float32_indices(inputs, expected.shape[-1], options.get("scale_factor"), mode)
    assert result.flatten().tolist() == indices.tolist()
    assert DEVICE == "cpu" or torch.equal(result, expected)
    result.sum().backward()
    assert x.grad.flatten().tolist() == np.bincount(indices, minlength=inputs).tolist()


@pytest.mark.parametrize("strategy", INTERPOLATION_STRATEGIES)
def test_every_strategy_takes_float32_indices(strategy, problems):
    x = random(1, 3, 26, 2, dtype=torch.float32, channels_last=True)
    expected = x[:, :, float32_indices(26, 22, None, "nearest")][..., float32_indices(2, 82, None, "nearest")]
    grad = random(*expected.shape, dtype=torch.float32)
    for operation, operand, wanted in (
        (TORCH_INTERPOLATE, x, expected),
        (TORCH_INTERPOLATE_BACKWARD, grad, torch.autograd.grad(expected, x, grad)[0]),
    ):
        options = (wanted.shape, None, "nearest", False, False, "channels_first")
        assert_close(dispatch(operation, (operand, None), options, None, {"strategy": strategy}), wanted, "float32")
    assert all(problem.float32_steps for problem in problems)


@pytest.mark.gpu
@pytest.mark.parametrize("mode", ["nearest", "nearest-exact"])
def test_nearest_equals_pytorch_on_many_sizes(mode):
    generator = np.random.default_rng(0)
    cases = [((2**24 + 5,), {"size": 2**24 + 1001}), ((5, 30), {"scale_factor": 1.19}), ((5,), {"scale_factor": 1.19})]
    cases += [((5, 4, 5), {"scale_factor": 1.19})]
    for rank in (1, 2, 3) * 4:
        size = generator.integers(5, 60, rank).tolist()
        cases += [(size, {"size": generator.integers(1, 90, rank).tolist()})]
        cases += [(size, {"scale_factor": (generator.integers(20, 300, rank) / 100).tolist()})]
    for size, options in cases:
        x = torch.rand(1, 1, *size, device=DEVICE)
        ours, theirs = (library.interpolate(x, mode=mode, **options) for library in (ckt, functional))
        assert torch.equal(ours, theirs), (size, options)


def test_calls_can_be_recorded_for_tuning(tmp_path):
    x = random(1, 1, 26)
    with ck.record(tmp_path / "problems.yaml"):
        ckt.conv1d(ckt.interpolate(ckt.interpolate(x, 22), 4, mode="area"), random(1, 1, 2))
    cases = problem_files.read_cases(tmp_path / "problems.yaml")
    assert [case.fields.get("mode", case.op) for case in cases] == ["nearest", "area", "conv"]


@pytest.mark.parametrize("channels", [1, 2])
@pytest.mark.parametrize("taps", [1, 2])
@pytest.mark.parametrize(("x_last", "weight_last"), [(False, False), (True, False), (False, True)])
def test_memory_format_is_pytorch_s(channels, taps, x_last, weight_last):
    x = random(2, channels, 3, 3, dtype=torch.float32, channels_last=x_last)
    weight = random(3, channels, taps, taps, dtype=torch.float32, channels_last=weight_last)
    result = ckt.conv2d(x, weight)
    assert result.stride() == functional.conv2d(x, weight).stride()
    assert result.stride() == ckt.conv2d(x.to("meta"), weight.to("meta")).stride()
    assert torch.autograd.grad(result.sum(), weight)[0].stride() == weight.stride()
    assert ckt.interpolate(x, 4).stride() == functional.interpolate(x, 4).stride()


def test_only_the_needed_gradients_are_computed_from_an_expanded_one(problems):
    x, weight, bias = random(1, 2, 4, 4).detach(), random(3, 2, 3, 3), random(3).detach()
    ours, theirs = (torch.autograd.grad(one.conv2d(x, weight, bias).sum(), weight)[0] for one in (ckt, functional))
    assert_close(ours, theirs)
    assert [problem.op for problem in problems] == ["conv", "conv_backward_weight"]


def test_tf32_follows_the_old_and_the_new_cudnn_flag(problems, monkeypatch):
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", True)  # This restores the flag afterwards.
    for size, (owner, flag, value) in enumerate(
        [
            (torch.backends.cudnn, "allow_tf32", False),
            (torch.backends.cudnn, "allow_tf32", True),
            (torch.backends.cudnn.conv, "fp32_precision", "ieee"),
            (torch.backends.cudnn.conv, "fp32_precision", "tf32"),
        ]
    ):
        setattr(owner, flag, value)
        ckt.conv1d(random(1, 1, 2 + size, dtype=torch.float32), random(1, 1, 1, dtype=torch.float32))
    assert [problem.allow_tf32 for problem in problems] == [False, True, False, True]


@pytest.mark.slow
def test_without_pytorch_the_import_says_what_to_install():
    run = run_python("-c", "import sys; sys.modules['torch'] = None; import numba_convk.torch")
    assert 'ImportError: numba_convk.torch needs PyTorch: pip install "numba_convk[torch]"' in run.stderr


def test_gradient_penalty_on_an_absolute_loss():
    """The second derivative of `abs` is a tensor of zeros with no memory."""

    def penalty(convolve, x, weight):
        (slope,) = torch.autograd.grad(convolve(x, weight).abs().sum(), x, create_graph=True)
        return torch.autograd.grad(slope.square().sum(), weight)[0]

    x, weight = (
        torch.randn(shape, dtype=torch.float64, device=DEVICE, requires_grad=True) for shape in ((1, 2, 5), (2, 2, 2))
    )
    torch.testing.assert_close(penalty(ckt.conv1d, x, weight), penalty(functional.conv1d, x, weight))
    with pytest.raises(ck.ArgumentError, match="no memory"):
        ck.conv(torch._efficientzerotensor((1, 2, 5), device=DEVICE), weight.float(), layout="channels_first")


def test_a_negated_view_and_a_wrong_bias():
    x = torch.randn(1, 2, 5, dtype=torch.complex128, device=DEVICE).conj().imag
    weight = torch.ones(2, 2, 2, device=DEVICE).double()
    torch.testing.assert_close(ckt.conv1d(x, weight), functional.conv1d(x, weight))
    with pytest.raises(RuntimeError, match=r"bias has shape \(3,\)"):
        ckt.conv1d(x, weight, weight.new_ones(3))


def test_a_size_in_a_tensor_may_change():
    x = torch.ones(1, 1, 2, 2, device=DEVICE)
    side = torch.tensor(4)
    assert ckt.interpolate(x, size=(side, side)).shape[2:] == (4, 4)
    side += 2
    assert ckt.interpolate(x, size=(side, side)).shape[2:] == (6, 6)


def test_a_repeated_call_notices_other_strides_alignment_and_freed_memory():
    memory = random(2 * 4 * 6 + 1, dtype=torch.float32).detach()
    weight = random(4, 4, 3).detach().float()
    for flat in (memory[:-1], memory[1:], memory[:-1].clone()):
        for x in (flat.view(2, 4, 6), flat.view(2, 6, 4).transpose(1, 2)):
            assert_close(ckt.conv1d(x, weight), functional.conv1d(x.double(), weight.double()), "tf32")
    x.untyped_storage().resize_(0)
    with pytest.raises(ck.ArgumentError, match="x cannot be used: it is a tensor with no memory"):
        ckt.conv1d(x, weight)


@pytest.mark.parametrize("name", ["conv1d", "conv_transpose1d"])
def test_a_repeated_backward_pass_notices_another_gradient_and_other_needs(name):
    operands = [random(*shape).detach() for shape in ((2, 3, 4), (3, 3, 3), (3,))]
    memory = random(2 * 3 * 4 + 1).detach()
    grads = (memory[:-1].view(2, 3, 4), memory[1:].view(2, 3, 4), memory[:-1].view(2, 4, 3).transpose(1, 2))
    for grad, needs in itertools.product(grads, ((True, False, False), (False, True, True), (True, True, True))):
        for operand, need in zip(operands, needs, strict=True):
            operand.requires_grad_(need)
        wanted = list(itertools.compress(operands, needs))
        ours, theirs = (
            torch.autograd.grad(getattr(library, name)(*operands, padding=1), wanted, grad)
            for library in (ckt, functional)
        )
        torch.testing.assert_close(ours, theirs)
