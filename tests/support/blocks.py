"""These seeded random blocks hold what networks have between their convolutions."""

import copy
from random import Random

import torch
from torch import nn
from torch.nn import functional

from tests.support.pytorch import DEVICE, random

ACTIVATIONS = (nn.Identity, nn.ReLU, nn.ReLU6, nn.SiLU, nn.GELU, nn.Hardswish, nn.LeakyReLU, nn.ELU, nn.Tanh, nn.PReLU)
JOINS = ("none", "residual", "gate", "scale", "snake", "mask", "pool", "concatenate")
VIEWS = ("getitem", "permute", "reshape", "squeeze", "slice", "alias", "empty", "fused")


class Block(nn.Module):
    def __init__(self, generator, rank, channels):
        super().__init__()
        choose = generator.choice
        taps = choose([1, 3])
        options = {"padding": taps // 2, "groups": choose([1, 1, 2, channels]), "bias": choose([False, True])}
        self.join = choose(JOINS)
        options["stride"] = choose([1, 2]) if self.join in ("none", "scale", "snake") else 1
        kind = choose(["Conv", "Conv", "ConvTranspose"])
        self.conv = getattr(nn, f"{kind}{rank}d")(channels, channels, taps, **options)
        batch_norm = getattr(nn, f"BatchNorm{rank}d")(channels)
        self.norm = choose([nn.Identity(), batch_norm, batch_norm, nn.GroupNorm(2, channels)])
        self.activation = choose(ACTIVATIONS)()
        self.squeeze = getattr(nn, f"Conv{rank}d")(channels, channels, 1)
        self.gain = nn.Parameter(torch.rand(channels, *[1] * rank) + 0.5)

    def forward(self, x):
        y = self.norm(self.conv(x))
        space = list(range(2, x.ndim))
        if self.join == "residual":
            y = y + x
        elif self.join == "gate":
            y = y * self.squeeze(x.mean(space, keepdim=True)).sigmoid()
        elif self.join == "scale":
            y = y * self.gain / 2**0.5
        elif self.join == "snake":
            y = y + (self.gain * y).sin() ** 2 / (self.gain + 1e-9)
        elif self.join == "mask":
            y = y.masked_fill(x[:, :1] > 0.5, 0.25)
        y = self.activation(y)
        if self.join == "pool":
            return y + y.amax(space, keepdim=True)
        return torch.cat([y[:, ::2], functional.softplus(x[:, 1::2])], 1) if self.join == "concatenate" else y


def random_network(seed):
    """Returns two blocks in float64, and an input."""
    generator = Random(seed)
    torch.manual_seed(seed)
    rank = generator.randint(1, 3)
    channels = generator.choice([2, 4, 6])
    network = nn.Sequential(*(Block(generator, rank, channels) for _ in range(2))).to(DEVICE, torch.float64)
    for name, buffer in network.named_buffers():
        if "running" in name:
            buffer.uniform_(0.5, 1.5)
    space = [generator.randint(2, (0, 8, 4, 3)[rank]) for _ in range(rank)]
    return network, random(2, channels, *space, channels_last=rank > 1 and generator.random() < 0.5)


def outcome(model, call, x):
    """Gives the output, and in training the gradients and the running statistics."""
    if not model.training:
        with torch.no_grad():
            return [call(x)]
    y = call(x)
    used = [x, *model.parameters()]
    gradients = torch.autograd.grad(y, used, random(*y.shape, dtype=y.dtype).detach(), materialize_grads=True)
    return [y, *gradients, *(buffer.clone() for buffer in model.buffers())]


def check_against_eager(model, inputs, **options):
    """Returns the last outputs of the compiled model and of the eager one."""
    reference = copy.deepcopy(model)
    # On a GPU, PyTorch's own hardswish has its sixth in float32.
    tolerance = 1e-6 if any(isinstance(module, nn.Hardswish) for module in model.modules()) else 1e-10
    compiled = torch.compile(model, fullgraph=True, **options)
    for x in inputs:
        results, expected = outcome(model, compiled, x), outcome(reference, reference, x)
        for ours, exact in zip(results, expected, strict=True):
            torch.testing.assert_close(ours, exact, rtol=10 * tolerance, atol=tolerance)
    return results[0], expected[0]


class Then(nn.Module):
    """`function(self, y, x)` gets this module, the result of its convolution, and the input."""

    def __init__(self, function):
        super().__init__()
        torch.manual_seed(0)
        self.conv = nn.Conv2d(4, 4, 3, padding=1, device=DEVICE, dtype=torch.float64)
        self.norm = nn.BatchNorm2d(4, device=DEVICE, dtype=torch.float64)
        self.function = function
        self.eval()

    def forward(self, x):
        return self.function(self, self.conv(x), x)


def left_over(graph):
    return [name for name in graph if not any(view in name for view in VIEWS)]
