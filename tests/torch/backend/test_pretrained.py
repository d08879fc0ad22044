"""Pretrained models in bfloat16 stay as close to float64 as they do under Inductor. Both come from the model hub."""

import copy

import pytest

torch = pytest.importorskip("torch")

from matplotlib import cbook
from PIL import Image

from numba_convk.torch.backend.compiler import convk

pytestmark = [pytest.mark.gpu, pytest.mark.xdist_group("models")]


def weights_of(repository, name):
    hub = pytest.importorskip("huggingface_hub")
    try:
        return hub.hf_hub_download(repository, name)
    except hub.errors.LocalEntryNotFoundError:
        pytest.skip("the weights are not cached, and the model hub cannot be reached")


def photograph(size):
    functional = pytest.importorskip("torchvision.transforms.functional")
    with cbook.get_sample_data("grace_hopper.jpg") as file:
        picture = functional.center_crop(functional.resize(Image.open(file).convert("RGB"), size), size)
    return functional.to_tensor(picture)[None].to("cuda", torch.float64)


@torch.no_grad()
def outputs_of(model, x):
    """Gives the output in float64, and then in bfloat16 from our backend and from Inductor."""
    halves = (torch.compile(copy.deepcopy(model).bfloat16(), backend=backend) for backend in (convk, "inductor"))
    return model(x), *(half(x.bfloat16()).double() for half in halves)


def test_resnet18_gives_the_same_top_five():
    model = pytest.importorskip("torchvision.models").resnet18()
    path = weights_of("timm/resnet18.a1_in1k", "model.safetensors")
    model.load_state_dict(pytest.importorskip("safetensors.torch").load_file(path))
    exact, ours, theirs = outputs_of(model.eval().to("cuda", torch.float64), (photograph(224) - 0.45) / 0.226)
    military_uniform = 652
    assert military_uniform in exact[0].topk(5).indices
    assert {*ours[0].topk(5).indices.tolist()} == {*exact[0].topk(5).indices.tolist()}
    assert (ours - exact).norm() <= 2 * (theirs - exact).norm()


def test_stable_diffusion_s_decoder_gives_the_same_picture():
    diffusers = pytest.importorskip("diffusers")
    repository = "stabilityai/sd-vae-ft-mse"
    weights_of(repository, "diffusion_pytorch_model.safetensors")
    model = diffusers.AutoencoderKL.from_pretrained(repository).requires_grad_(False).to("cuda", torch.float64)
    picture = 2 * photograph(256) - 1
    exact, ours, theirs = outputs_of(model.decoder, model.post_quant_conv(model.encode(picture).latent_dist.mean))
    assert (ours - picture).norm() < 0.2 * picture.norm()
    assert (ours - exact).norm() <= 2 * (theirs - exact).norm()
