"""PyTorch's features work as before, since our kernels lie beneath them all."""

import copy

import pytest

torch = pytest.importorskip("torch")

from torch import func, nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

import numba_convk.torch as ckt
from tests.support.pytorch import BACKEND, DEVICE, assert_close, random, with_gradients
from tests.support.takeover import all_ours


def small_model(dtype=torch.float64):
    torch.manual_seed(0)
    layers = nn.Conv2d(2, 4, 3, padding=1), nn.Tanh(), nn.Upsample(scale_factor=2), nn.ConvTranspose2d(4, 1, 2)
    return nn.Sequential(*layers).to(DEVICE, dtype)


def trained(model, x, call=None):
    return with_gradients((call or model)(x), [x, *model.parameters()])


def double_backward(model, x):
    (slope,) = torch.autograd.grad(model(x).square().sum(), x, create_graph=True)
    return torch.autograd.grad(slope.square().sum(), [x, *model.parameters()])


def per_sample_gradients(model, x):
    def loss(parameters, sample):
        return func.functional_call(model, parameters, sample[None]).square().sum()

    return func.vmap(func.grad(loss), (None, 0))(dict(model.named_parameters()), x).values()


def in_inference_mode(model, x):
    with torch.inference_mode():
        return [model(x)]


class Tagged(torch.Tensor):
    pass


def on_a_subclass(model, x):
    with torch.device(DEVICE):
        results = trained(model, x.detach().as_subclass(Tagged).requires_grad_())
    assert type(results[0]) is Tagged
    return results


FEATURES = {
    "double backward": double_backward,
    "per-sample gradients": per_sample_gradients,
    "forward mode": lambda model, x: func.jvp(model, (x,), (x.cos(),)),
    "checkpoint": lambda model, x: trained(model, x, lambda x: checkpoint(model, x, use_reentrant=False)),
    "inference mode": in_inference_mode,
    "subclass": on_a_subclass,
    "unbatched": lambda model, x: trained(model[0], x[0]),
    "expanded gradient": lambda model, x: torch.autograd.grad(model(x).sum(), [x, *model.parameters()]),
    "fx": lambda model, x: trained(model, x, torch.fx.symbolic_trace(model)),
    "compile": lambda model, x: trained(model, x, torch.compile(model, backend=BACKEND, fullgraph=True)),
    "compile, eagerly": lambda model, x: trained(model, x, torch.compile(model, backend="eager")),
}


@pytest.mark.slow
@pytest.mark.parametrize("feature", FEATURES)
def test_feature(feature):
    model, x = small_model(), random(2, 2, 2, 3)
    expected = list(FEATURES[feature](model, x))
    ckt.enable(always=True)
    for _ in range(2):
        for ours, theirs in zip(FEATURES[feature](model, x), expected, strict=True):
            assert ours.stride() == theirs.stride()
            assert_close(ours, theirs)
    assert all_ours()


@pytest.mark.slow
def test_code_that_dynamo_falls_back_from_is_not_traced():
    def broken(x, weight):
        for _ in range(2):
            torch._dynamo.graph_break()
            x = functional.interpolate(functional.conv1d(x, weight), 4)
        return x

    graphs = []
    operands = random(1, 1, 4), random(1, 1, 2)
    expected = broken(*operands)
    ckt.enable(always=True)
    assert_close(torch.compile(broken, backend=lambda graph, _: graphs.append(graph) or graph)(*operands), expected)
    assert all_ours()
    assert not graphs


@pytest.mark.filterwarnings("ignore:.*torch.jit.trace")
@pytest.mark.parametrize("warm_up_calls", [0, 2])
@pytest.mark.slow
def test_a_torchscript_trace_follows_its_input(kernel_kind, warm_up_calls):
    model, x = small_model(), random(2, 2, 2, 3).detach()
    expected = model(x.cos())
    ckt.enable(always=True)
    for _ in range(warm_up_calls):
        model(x)
    assert_close(torch.jit.trace(model, x)(x.cos()), expected)


def test_autocast():
    model, x = small_model(torch.float32), random(2, 2, 2, 3, dtype=torch.float32)
    exact = trained(copy.deepcopy(model).double(), x.double())

    def step():
        with torch.autocast(DEVICE, torch.bfloat16):
            result = model(x)
        return with_gradients(result, [x, *model.parameters()])

    dtypes = [result.dtype for result in step()]
    ckt.enable(always=True)
    results = step()
    assert [result.dtype for result in results] == dtypes
    assert all((ours - theirs).norm() < 0.03 * theirs.norm() for ours, theirs in zip(results, exact, strict=True))
    assert all_ours()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.slow
def test_quantisation_aware_training(set_tf32):
    quantization = pytest.importorskip("torch.ao.quantization")
    set_tf32(False)
    torch.manual_seed(0)
    model = nn.Sequential(nn.Conv2d(2, 3, 2), nn.BatchNorm2d(3), nn.ReLU()).to(DEVICE)
    model.qconfig = quantization.get_default_qat_qconfig("x86")
    x = random(2, 2, 3, 3, dtype=torch.float32)

    def step():
        prepared = quantization.prepare_qat(quantization.fuse_modules_qat(model, ["0", "1", "2"]))
        return with_gradients(prepared(x), [x, prepared[0].weight])

    expected = step()
    ckt.enable(always=True)
    torch.testing.assert_close(step(), expected, rtol=1e-4, atol=1e-4)
    assert all_ours()
