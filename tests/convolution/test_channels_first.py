"""The tensor-core strategies read and write channels-first memory in place."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import numba_convk as ck
from numba_convk.convolution.common.index_maps import pixel_vector
from numba_convk.convolution.problem import Window
from numba_convk.dtypes import BFLOAT16
from numba_convk.runtime.gpu_models import H100
from numba_convk.runtime.tensor import Pointer, Tensor, dense_strides
from numba_convk.tune.problems.cases import Case
from tests.support import reference
from tests.support.convolution import DATA, WEIGHT, check_conv, check_gradient, check_transpose
from tests.support.fusion import gradients_trial
from tests.support.helpers import Placed, dirty, random, skip_unless_supported

PLANES = ("channels_first",) * 3
IN_PLACE = {
    "wgmma": {"gather_x": True, "gather_gradient": True, "vector": 8, "share_taps": True, "fold_taps": False},
    "mma": {"gather": True},
}
SMALL_TILE = {"wgmma": {"warpgroups": 1, "teams": 1}, "mma": {"warp_m": 32, "warp_n": 16, "tile_n": 16}}


def in_place(strategy, **fields):
    skip_unless_supported(strategy)
    common = {"strategy": strategy, "store_planes": True, "tile_m": 64, "splits": 1}
    return common | IN_PLACE[strategy] | SMALL_TILE[strategy] | fields


def check(function, config, x_shape, weight_shape, **options):
    if function is ck.conv:
        fused = {"bias": "float32", "residual": True, "activation": "relu"}
        check_conv(config, x_shape, weight_shape, "bfloat16", orders=PLANES, **fused, **options)
    else:
        check_gradient(function, config, x_shape, weight_shape, "float16", orders=PLANES, **options)


@pytest.mark.parametrize(
    ("function", "x_shape", "groups", "precision", "fields"),
    [
        (ck.conv, (2, 3, 4, 13), 1, "float32", {"tile_k": 8}),
        (ck.conv, (2, 72, 48), 1, "float16", {"tile_m": 128, "tile_k": 32, "short_step": True, "keep_weight": True}),
        (DATA, (2, 2, 3, 6, 24), 2, "tf32", {"splits": 2, "tile_k": 8}),
        (WEIGHT, (2, 9, 8, 24), 2, "bfloat16", {"tile_k": 64}),
        (WEIGHT, (3, 2, 6, 13), 1, "tf32", {"tile_m": 16, "tile_n": 64, "tile_k": 32}),
    ],
)
def test_tma_reads_the_planes_of_one_tap(function, x_shape, groups, precision, fields):
    config = in_place("wgmma", tma_planes=True, tile_n=16, stages=3) | fields
    shapes = x_shape, (16, *[1] * (len(x_shape) - 2), x_shape[-1] // groups)
    if function is ck.conv:
        check_conv(config, *shapes, precision, orders=PLANES, bias="float32", residual=True)
    else:
        check_gradient(function, config, *shapes, precision, orders=PLANES, groups=groups)


def test_tma_planes_with_the_bias_gradient():
    config = in_place("wgmma", tma_planes=True, tile_n=8, tile_k=64)
    gradients_trial((2, 3, 8, 16), (8, 1, 1, 16), "float16", order="channels_first").run(config)


@pytest.mark.parametrize("strategy", IN_PLACE)
@pytest.mark.parametrize("out", ["float16", "float32"])
def test_a_weight_gradient_of_one_slice_is_only_reordered(strategy, out):
    check(WEIGHT, in_place(strategy), (1, 4, 6, 12), (8, 3, 2, 12), out=out)


@pytest.mark.parametrize(
    ("field", "x_shape", "options", "cause"),
    [
        ("tma_planes", (2, 8, 7), {}, "multiple of 16 bytes"),
        ("tma_planes", (2, 8, 16), {"stride": 2}, "no stride"),
    ],
)
def test_a_refusal_of_planes_names_its_cause(field, x_shape, options, cause):
    x, weight = np.zeros(x_shape, np.float16), np.zeros((8, 8, 1), np.float16)
    with pytest.raises(ck.ConfigError, match=cause):
        ck.explain(ck.conv, x, weight, layout="channels_first", config=in_place("wgmma") | {field: True}, **options)


@pytest.mark.parametrize("strategy", IN_PLACE)
@pytest.mark.parametrize(
    ("function", "x_shape", "groups"),
    [(ck.conv, (3, 4, 6, 24), 1), (DATA, (2, 18, 26), 2), (WEIGHT, (3, 1, 2, 14, 24), 2)],
)
def test_one_tap(strategy, function, x_shape, groups):
    weight_shape = (16, *[1] * (len(x_shape) - 2), x_shape[-1] // groups)
    check(function, in_place(strategy), x_shape, weight_shape, groups=groups)


@pytest.mark.parametrize(
    ("function", "x_shape", "weight_shape", "options"),
    [
        (ck.conv, (2, 7, 7, 13), (8, 1, 1, 13), {}),
        (ck.conv, (2, 3, 8, 16), (8, 2, 3, 16), {"padding": 1}),
        (ck.conv, (1, 5, 8, 8), (8, 2, 2, 8), {"stride": 2, "padding": [(0, 1), (-1, 1)]}),
        (DATA, (2, 38, 16), (16, 3, 16), {"padding": 3, "dilation": 3}),
        (DATA, (1, 5, 4, 16), (8, 3, 1, 16), {"stride": (2, 1), "padding": (1, 0), "padding_mode": "reflect"}),
        (WEIGHT, (2, 3, 2, 6, 13), (8, 3, 1, 1, 13), {"padding": (1, 0, 0)}),
        (WEIGHT, (2, 4, 6, 8), (8, 2, 3, 8), {"padding": (0, 1)}),
    ],
)
def test_taps_and_strides(function, x_shape, weight_shape, options):
    check(function, in_place("wgmma"), x_shape, weight_shape, **options)


def test_ping_pong_consumers_and_split_k():
    check_transpose(in_place("wgmma", teams=2), (1, 280, 16), (16, 1, 16), fused=True, order="channels_first")
    check(ck.conv, in_place("wgmma", splits=2, tile_k=16), (1, 3, 6, 32), (12, 1, 1, 32))


def test_interleaved_phases_go_through_a_copy():
    check(DATA, in_place("wgmma"), (2, 3, 6, 8), (8, 2, 2, 8), stride=(1, 2))


@pytest.mark.parametrize("splits", [1, 5])
def test_a_weight_gradient_gets_its_taps_innermost(splits):
    check(WEIGHT, in_place("mma", splits=splits, tile_k=16), (1, 82, 36), (3, 3, 36))


@pytest.mark.parametrize(("function", "gather_x"), [(ck.conv, True), (DATA, False)])
def test_a_kept_weight(function, gather_x):
    config = in_place("wgmma", keep_weight=True, gather_x=gather_x, tile_k=32, tile_n=48, short_step=True)
    check(function, config, (1, 3, 4, 48), (13, 2, 2, 48), dilation=(2, 1))


def test_the_bias_gradient_comes_from_the_gathered_stages():
    trial = gradients_trial((3, 28, 16), (40, 1, 16), "bfloat16", order="channels_first")
    assert [launch.kernel.name for launch in trial.run(in_place("wgmma")).schedule.launches].count("conv_pack") == 0


def test_nan_stays_in_its_windows():
    x, weight = random((2, 3, 4, 12), "float16", 1), random((8, 1, 3, 12), "float16", 2)
    x[0, 1, 0, 0] = x[1, 0, 3, 0] = np.nan
    out = dirty((2, 3, 4, 8), "float16", "channels_first")
    ck.conv(Placed(x, "channels_first"), weight, padding=(0, 1), out=out, config=in_place("wgmma"))
    np.testing.assert_array_equal(np.isnan(out.read()), np.isnan(reference.conv(x, weight, padding=(0, 1))))


@pytest.mark.parametrize(("function", "strategy"), [(ck.conv, "wgmma"), (DATA, "mma"), (WEIGHT, "wgmma")])
def test_a_filter_that_covers_its_input(function, strategy):
    check(function, in_place(strategy), (5, 2, 12, 3), (8, 2, 12, 3), stride=(2, 12))


@pytest.mark.parametrize("op", ["conv", "conv_backward_data", "conv_backward_weight"])
@pytest.mark.parametrize(
    "layer",
    [
        {"input": [64, 256, 56, 56], "weight": [64, 256, 1, 1]},
        {"input": [1024, 3, 2, 14, 14], "weight": [1280, 3, 2, 14, 14], "stride": [2, 14, 14]},
    ],
)
def test_the_heuristic_copies_nothing_for_a_plain_product(op, layer):
    blueprint = Case("", op, BFLOAT16, layer | {"layout": "channels_first"}).blueprint(H100)
    _, schedule = blueprint.operation.first_valid(blueprint.call, blueprint.operation.ranked(blueprint.call))
    assert "conv_pack" not in [launch.kernel.name for launch in schedule.launches]


@st.composite
def windows(draw):
    size = draw(st.sampled_from([8, 12, 6, 1, 3]))
    taps, stride, dilation = (draw(st.sampled_from(values)) for values in ([1, 1, 2], [1, 1, 1, 2], [1, 4]))
    before = draw(st.sampled_from([0, 0, 4, 2, 1]))
    return Window(size, taps, stride, dilation, before, (taps - 1) * dilation + draw(st.sampled_from([0, 0, 4, 1])))


@settings(max_examples=60)
@given(st.lists(windows(), min_size=1, max_size=3))
def test_a_vector_of_pixels_is_aligned_and_wholly_inside_or_outside(windows):
    shape = (2, *(window.size for window in windows), 3)
    strides = dense_strides(shape, 2, (0, len(shape) - 1, *range(1, len(shape) - 1)))
    vector = pixel_vector(8, Tensor(Pointer(0), shape, strides, BFLOAT16), windows)
    offsets = np.tensordot(strides, np.indices(shape), 1)[..., -1] // 2
    padded = np.pad(offsets, [(0, 0), *((w.before, w.after) for w in windows)], constant_values=-1)
    for tap in np.ndindex(*(window.taps for window in windows)):
        under = (slice(at * w.dilation, None, w.stride) for at, w in zip(tap, windows, strict=True))
        read = padded[:, *under][:, *(slice(window.outputs) for window in windows)].reshape(-1, vector)
        is_vector = (read == read[:, :1] // vector * vector + np.arange(vector)).all(1)
        assert (is_vector | (read < 0).all(1)).all()
