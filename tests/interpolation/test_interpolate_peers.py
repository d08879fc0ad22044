"""These tests compare interpolation with PyTorch, Pillow and ONNX, where the definitions coincide."""

import numpy as np
import pytest
from onnx import helper
from PIL import Image

import numba_convk as ck
from tests.support.helpers import assert_close, random

PYTORCH_CASES = [
    *[(rank, {"mode": mode}) for rank in (1, 2, 3) for mode in ("nearest", "nearest-exact")],
    *[
        (rank, {"mode": mode, "align_corners": corners, "antialias": antialias})
        for rank, mode in [(1, "linear"), (2, "bilinear"), (3, "trilinear"), (2, "bicubic")]
        for corners in (False, True)
        for antialias in (False, True)[: 1 + (rank == 2)]
    ],
]


@pytest.mark.parametrize(("rank", "options"), PYTORCH_CASES, ids=str)
@pytest.mark.parametrize("by_factor", [False, True], ids=["size", "scale_factor"])
@pytest.mark.slow
def test_pytorch_in_float64(rank, options, by_factor):
    torch = pytest.importorskip("torch")
    x = random((2, 2, *(5, 13, 7)[-rank:]), "float64")
    target = {"scale_factor": (1.25, 0.4375, 1.75)[-rank:]} if by_factor else {"size": (7, 5, 11)[-rank:]}
    leaf = torch.from_numpy(x).requires_grad_()
    expected = torch.nn.functional.interpolate(leaf, **target, **options)
    gradient = random(tuple(expected.shape), "float64", seed=1)
    expected.backward(torch.from_numpy(gradient))

    options = options | {"layout": "channels_first"}
    assert_close(ck.interpolate(x, **target, **options), expected.detach().numpy(), "float64")
    ours = ck.interpolate_backward(gradient, x.shape, scale_factor=target.get("scale_factor"), **options)
    assert_close(ours, leaf.grad.numpy(), "float64")


PILLOW_FILTERS = {
    "nearest-exact": Image.Resampling.NEAREST,
    "bilinear": Image.Resampling.BILINEAR,
    "bicubic": Image.Resampling.BICUBIC,
    "lanczos3": Image.Resampling.LANCZOS,
}


@pytest.mark.parametrize("mode", PILLOW_FILTERS)
@pytest.mark.parametrize("size", [(7, 10), (32, 8), (28, 40)])
@pytest.mark.slow
def test_pillow(mode, size):
    picture = random((23, 29))
    expected = Image.fromarray(picture).resize(size[::-1], PILLOW_FILTERS[mode])
    assert_close(ck.resize(picture, size, mode=mode), np.asarray(expected, np.float64))

    # Pillow rounds and clamps between its two passes. Mid-tones keep the clamp out of it, which leaves one level.
    pixels = random((23, 29, 3), "uint8") // 2 + 64
    expected = Image.fromarray(pixels).resize(size[::-1], PILLOW_FILTERS[mode])
    assert np.abs(ck.resize(pixels, size, mode=mode) - np.asarray(expected, int)).max() <= 1


ONNX_CASES = {
    "upsample_scales_nearest": {"mode": "nearest"},
    "downsample_scales_nearest": {"mode": "nearest-exact"},
    "upsample_scales_linear": {},
    "downsample_scales_linear": {},
    "upsample_scales_linear_align_corners": {"align_corners": True},
    "upsample_scales_cubic": {"mode": "bicubic"},
    "downsample_scales_cubic": {"mode": "bicubic"},
    "upsample_sizes_cubic": {"mode": "bicubic"},
    "downsample_sizes_cubic": {"mode": "bicubic"},
    "upsample_scales_cubic_align_corners": {"mode": "bicubic", "align_corners": True},
    "upsample_scales_cubic_A_n0p5_exclude_outside": {"mode": "bicubic", "antialias": True},
}


@pytest.mark.parametrize("name", ONNX_CASES)
def test_onnx(onnx_cases, name):
    case = onnx_cases[f"resize_{name}"]
    (x, amounts), (expected,) = case.data_sets[0]
    attributes = {a.name: helper.get_attribute_value(a) for a in case.model.graph.node[0].attribute}
    assert "axes" not in attributes
    target = {"size" if "sizes" in name else "scale_factor": [round(a, 6) for a in amounts[2:].tolist()]}
    result = ck.interpolate(x, **target, **ONNX_CASES[name], layout="channels_first")
    np.testing.assert_allclose(result, expected, rtol=case.rtol, atol=1e-5)
