"""Bad input is refused before any launch, with the argument, its value and what would be right."""

from functools import partial

import numpy as np
import pytest

import numba_convk as ck
from tests.support.helpers import run_python, skip_unless_supported


def ones(*shape, dtype=np.float32):
    return np.ones(shape, dtype)


X, WEIGHT = ones(1, 6, 6, 4), ones(8, 3, 3, 4)
conv = partial(partial, ck.conv, x=X, weight=WEIGHT)
GRADIENT = ones(1, 4, 4, 8)
transpose = partial(partial, ck.conv_transpose, x=GRADIENT, weight=WEIGHT)
backward_data = partial(partial, ck.conv_backward_data, grad_output=GRADIENT, weight=WEIGHT, input_shape=X.shape)
backward_weight = partial(partial, ck.conv_backward_weight, x=X, grad_output=GRADIENT, weight_shape=WEIGHT.shape)
backward_bias = partial(partial, ck.conv_backward_bias, grad_output=GRADIENT)
interpolate = partial(partial, ck.interpolate, x=X, size=3)
backward = partial(partial, ck.interpolate_backward, grad_output=X, input_shape=(1, 3, 3, 4))
resize = partial(partial, ck.resize, image=X[0], size=(3, 3))

REFUSALS = [
    (conv(x=[[1.0]]), ck.ArgumentError, "x cannot be used: it is a list"),
    (conv(x=None), ck.ArgumentError, "x cannot be used"),
    (conv(weight=None), ck.ArgumentError, "weight=None"),
    (conv(x=np.ma.masked_array(X)), ck.ArgumentError, "mask"),
    (conv(x=ones(6, 4)), ck.ShapeError, r"x has shape \(6, 4\).*3, 4 or 5 axes"),
    (conv(x=ones(1, 0, 6, 4)), ck.ShapeError, "only the batch may be empty"),
    (conv(x=np.broadcast_to(ones(1), (1, 2**31, 1, 4))), ck.ShapeError, "an axis ends at 2,147,483,647"),
    (conv(weight=ones(8, 3, 4)), ck.ShapeError, r"shape of weight is \(8, 3, 4\), but for 2D data"),
    (conv(weight=ones(8, 3, 3, 5)), ck.ShapeError, "5 channels per group, but x has 4"),
    (conv(weight=ones(8, 7, 3, 4)), ck.ShapeError, "spans 7 elements.*only 6"),
    (conv(groups=3), ck.ShapeError, "groups=3 must divide"),
    (conv(groups=0), ck.ArgumentError, "groups=0"),
    (conv(bias=ones(4)), ck.ShapeError, r"bias has shape \(4,\), but needs \(8,\)"),
    (conv(residual=X), ck.ShapeError, r"residual has shape .* \(1, 4, 4, 8\)"),
    (conv(out=ones(1, 4, 4, 7)), ck.ShapeError, "channel count differs"),
    (conv(stride=0), ck.ArgumentError, "stride=0"),
    (conv(stride=1.0), ck.ArgumentError, "stride=1.0"),
    (conv(stride=True), ck.ArgumentError, "stride=True"),
    (conv(dilation=(1, 2, 3)), ck.ArgumentError, r"dilation=\(1, 2, 3\) has 3 values"),
    (conv(padding="Same"), ck.ArgumentError, "did you mean 'same'"),
    (conv(padding=[(1, 2, 3), 1]), ck.ArgumentError, r"\(before, after\) pair"),
    (conv(padding=-3), ck.ShapeError, "crops all 6"),
    (conv(x=X[0], weight=WEIGHT[:, 0], padding=(1, 2)), ck.ArgumentError, r"\[\(before, after\)\]"),
    (conv(padding_mode="wrap"), ck.ArgumentError, "padding_mode='wrap'.*'circular'"),
    (conv(activation="tanh"), ck.ArgumentError, "activation='tanh'.*'gelu'"),
    (conv(layout="NHWC"), ck.ArgumentError, "layout='NHWC'.*'channels_last'"),
    (conv(allow_tf32="no"), ck.ArgumentError, "allow_tf32='no'"),
    (conv(stream="main"), ck.ArgumentError, "stream='main'"),
    (conv(x=X.astype(int)), ck.DTypeError, "x has dtype int64"),
    (conv(x=X.astype(np.uint8)), ck.DTypeError, "x has dtype uint8"),
    (conv(weight=WEIGHT.astype(np.float16)), ck.DTypeError, "weight has dtype float16.*use float32"),
    (conv(bias=ones(8, dtype=np.float64)), ck.DTypeError, "bias has dtype float64"),
    (conv(config="unit"), ck.ConfigError, "config='unit'"),
    (conv(config={}), ck.ConfigError, "strategy=None"),
    (conv(config={"strategy": "stagd"}), ck.ConfigError, "did you mean 'staged'"),
    (conv(config={"strategy": "unit", "pixel": 2}), ck.ConfigError, "did you mean 'pixels'"),
    (conv(config={"strategy": "unit", "pixels": 0}), ck.ConfigError, "pixels=0"),
    (conv(config={"strategy": "unit", "pixels": [2]}), ck.ConfigError, r"pixels=\[2\]"),
    (
        conv(config={"strategy": "unit", "warps": 64}),
        ck.DeviceLimitError,
        "threads per block: 2,048 requested, 1,024 available",
    ),
    (conv(config={"strategy": "unit", "pixels": 10**9}), ck.DeviceLimitError, "registers per thread"),
    (conv(config={"strategy": "mma"}), ck.ConfigError, "cannot run this call"),
    (transpose(x=X), ck.ShapeError, r"but x has 4 channels.*\(C, \*taps, K/groups\) with C = 4"),
    (transpose(groups=3), ck.ShapeError, "groups=3 must divide the 8 channels"),
    (transpose(bias=ones(8)), ck.ShapeError, r"bias has shape \(8,\), but needs \(4,\)"),
    (transpose(stride=2, output_padding=2), ck.ArgumentError, r"output_padding=2.*less than the stride \(2\)"),
    (transpose(stride=2, output_padding=-1), ck.ArgumentError, "output_padding=-1"),
    (transpose(padding=3), ck.ShapeError, "would have 0 elements"),
    (transpose(stride=2**30), ck.ShapeError, "needs from 1 to 2,147,483,647"),
    (backward_data(input_shape=(6, 6)), ck.ShapeError, r"input_shape=\(6, 6\).*whole shape"),
    (backward_data(input_shape=(1, 7, 6, 4)), ck.ShapeError, r"grad_output .* \(1, 5, 4, 8\): the spatial size"),
    (backward_data(input_shape=(2, 6, 6, 4)), ck.ShapeError, "grad_output .* the batch differs"),
    (backward_data(input_shape=(1, 6, 6, 5)), ck.ShapeError, "but input_shape has 5 channels"),
    (backward_data(grad_output=ones(1, 4, 4, 7)), ck.ShapeError, "grad_output .* channel count differs"),
    (backward_data(out=ones(*X.shape, dtype=np.float64)), ck.DTypeError, "out has dtype float64: as grad_output is"),
    (
        backward_data(
            padding_mode="reflect", padding=1, input_shape=(1, 4, 4, 4), config={"strategy": "unit", "pixels": 2}
        ),
        ck.ConfigError,
        "pixels=2.*'reflect'",
    ),
    (backward_weight(grad_output=None), ck.ArgumentError, "grad_output=None"),
    (backward_weight(weight_shape=(3, 3)), ck.ShapeError, r"weight_shape=\(3, 3\).*whole shape"),
    (backward_weight(weight_shape=(8, 3, 3.0, 4)), ck.ArgumentError, "weight_shape=.*whole numbers"),
    (backward_weight(weight_shape=(7, 3, 3, 4)), ck.ShapeError, "grad_output .* channel count differs"),
    (backward_weight(stride=2), ck.ShapeError, r"forward result has \(1, 2, 2, 8\)"),
    (backward_weight(out=ones(8, 4, 3, 3)), ck.ShapeError, r"out has shape \(8, 4, 3, 3\), but weight_shape"),
    (backward_weight(grad_output=GRADIENT.astype(np.float16)), ck.DTypeError, "grad_output has dtype float16"),
    (backward_weight(out=ones(8, 3, 3, 4, dtype=np.float16)), ck.DTypeError, "out has dtype float16"),
    (backward_bias(out=ones(4)), ck.ShapeError, r"out has shape \(4,\), but needs \(8,\)"),
    (backward_bias(out=GRADIENT[0, 0, 0]), ck.ArgumentError, "out overlaps grad_output"),
    (backward_bias(config={"strategy": "staged"}), ck.ConfigError, "no products to tile|needs sm_80"),
    (interpolate(size=None), ck.ArgumentError, "exactly one"),
    (interpolate(scale_factor=2), ck.ArgumentError, "exactly one"),
    (interpolate(size=(0, 3)), ck.ArgumentError, r"size=\(0, 3\)"),
    (interpolate(size=2**31), ck.ArgumentError, "size=2147483648"),
    (interpolate(size=(3, 3, 3)), ck.ArgumentError, "has 3 values"),
    (interpolate(size=None, scale_factor=0.1), ck.ArgumentError, r"into \(0, 0\)"),
    (interpolate(size=None, scale_factor=1e300), ck.ArgumentError, "each extent must be"),
    *[
        (interpolate(size=None, scale_factor=bad), ck.ArgumentError, "finite numbers above 0")
        for bad in (0, -1, np.nan, np.inf, "2")
    ],
    (interpolate(mode="box"), ck.ArgumentError, "mode='box'.*'lanczos3'"),
    (interpolate(mode="nearest", align_corners=True), ck.ArgumentError, "align_corners=True has no meaning"),
    (interpolate(mode="nearest", antialias=True), ck.ArgumentError, "antialias=True has no meaning"),
    (interpolate(x=ones(6, 6)), ck.ShapeError, "3, 4 or 5 axes"),
    (interpolate(x=ones(1, 6, 0, 4)), ck.ShapeError, "only the batch may be empty"),
    (interpolate(out=ones(2, 3, 3, 4)), ck.ShapeError, "batch differs"),
    (interpolate(out=ones(1, 3, 3, 5)), ck.ShapeError, "channel count differs"),
    (interpolate(out=ones(1, 3, 4, 4)), ck.ShapeError, "spatial size differs"),
    (interpolate(out=ones(1, 3, 3, 4, dtype=np.uint8)), ck.DTypeError, "out has dtype uint8"),
    *[
        (interpolate(config={"strategy": strategy, field: value}), error, message or f"{field}=0")
        for strategy in ("unit", "staged")
        for field, value, error, message in [
            *[(field, 0, ck.ConfigError, None) for field in ("warps", "rows", "columns", "channel_block")],
            ("warps", 33, ck.DeviceLimitError, "threads per block: 1,056 requested"),
            ("rows", 10**6, ck.DeviceLimitError, "registers per thread.*rows=1000000"),
            ("columns", 10**6, ck.DeviceLimitError, "registers per thread.*columns=1000000"),
            ("channel_block", 10**6, ck.DeviceLimitError, "channel_block.*1,024 available"),
            ("vector", 8, ck.ConfigError, "vector=8"),
        ]
    ],
    (
        interpolate(x=ones(1, 10**6, 1), size=2, antialias=True, config={"strategy": "staged"}),
        ck.DeviceLimitError,
        "shared memory",
    ),
    (backward(input_shape=(3, 3)), ck.ShapeError, "give the whole shape"),
    (backward(input_shape=(2, 3, 3, 4)), ck.ShapeError, "does not fit input_shape.*batch differs"),
    (backward(input_shape=(1, 3, 3, 5)), ck.ShapeError, "does not fit input_shape.*channel count differs"),
    (backward(input_shape=(1, 0, 3, 4)), ck.ShapeError, "has an empty axis"),
    (backward(scale_factor=3), ck.ShapeError, r"gives the size \(9, 9\)"),
    (backward(grad_output=X.astype(np.uint8)), ck.DTypeError, "grad_output has dtype uint8"),
    (resize(image=X), ck.ShapeError, r"\(H, W\) or \(H, W, C\)"),
    (resize(align_corners=True), ck.ArgumentError, "antialias=False too"),
    (interpolate(size=10**6, mode="nearest"), ck.LaunchError, "allocating"),
    (resize(size=3), ck.ArgumentError, r"\(height, width\)"),
    (resize(out=ones(3, 3, 5)), ck.ShapeError, r"out has shape \(3, 3, 5\), but the result has \(3, 3, 4\)"),
    (partial(ck.explain, print, X), ck.ArgumentError, "'ck.conv'"),
]


@pytest.mark.parametrize(("call", "error", "message"), REFUSALS, ids=[message for _, _, message in REFUSALS])
def test_refusal(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("strategy", ["staged", "mma", "wgmma"])
@pytest.mark.parametrize(
    ("fields", "error", "message"),
    [
        ({"tile_m": 0}, ck.ConfigError, "tile_m=0"),
        ({"tile_n": 12}, ck.ConfigError, "tile_n=12.*multiple of"),
        ({"tile_k": 24}, ck.ConfigError, "tile_k=24.*16, 32, 64"),
        ({"stages": 1}, ck.ConfigError, "stages=1"),
        ({"stages": 500}, ck.DeviceLimitError, r"shared memory per block: [\d,]+ requested, [\d,]+ available"),
    ],
)
def test_gemm_config_is_checked(strategy, fields, error, message):
    skip_unless_supported(strategy)
    with pytest.raises(error, match=message):
        ck.conv(X.astype(np.float16), WEIGHT.astype(np.float16), config={"strategy": strategy} | fields)


def test_grid_is_checked():
    config = {"strategy": "unit", "warps": 1, "rows": 1, "columns": 1, "vector": 1}
    with pytest.raises(ck.DeviceLimitError, match=r"blocks in the grid.*2,147,483,647 available"):
        ck.explain(ck.interpolate, X, 10**6, config=config)


def test_a_valid_call_does_not_let_an_equal_invalid_one_through():
    ck.conv(X, WEIGHT, stride=(2, 2), groups=1)
    for options in ({"stride": (2, 2), "groups": True}, {"stride": (2, 2), "groups": 1.0}):
        with pytest.raises(ck.ArgumentError, match="groups="):
            ck.conv(X, WEIGHT, **options)


@pytest.mark.parametrize(
    ("error", "built_in"),
    [
        *[
            (error, ValueError)
            for error in (ck.ArgumentError, ck.ShapeError, ck.ConfigError, ck.DeviceLimitError, ck.TuningFileError)
        ],
        (ck.DTypeError, TypeError),
        (ck.NoDeviceError, RuntimeError),
        (ck.LaunchError, RuntimeError),
    ],
)
def test_each_error_is_also_a_built_in(error, built_in):
    assert issubclass(error, ck.ConvkError)
    assert issubclass(error, built_in)


@pytest.mark.slow
def test_without_a_gpu_import_works_and_a_call_names_the_way_out():
    program = "import numpy as np, numba_convk as ck; print('imported'); ck.interpolate(np.ones((1, 2, 1)), 4)"
    run = run_python("-c", program, emulated=False, CUDA_VISIBLE_DEVICES="")
    assert run.stdout == "imported\n"
    assert "NoDeviceError" in run.stderr.splitlines()[-1]
    assert "NUMBA_ENABLE_CUDASIM=1" in run.stderr.splitlines()[-1]
