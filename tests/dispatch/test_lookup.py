"""These tests check which config a call gets, and what the heuristic chooses on GPUs that need not be here."""

import itertools
import time

import numpy as np
import pytest

import numba_convk as ck
from numba_convk import dtypes
from numba_convk.convolution.direct.unit import UnitConfig
from numba_convk.dispatch import dispatcher, lookup, store
from numba_convk.runtime.device import get_device
from numba_convk.runtime.gpu_models import A100, H100, T4
from numba_convk.tune.problems.cases import Case
from tests.support import reference
from tests.support.compile_report import ONE_WAVE, is_supported, shipped_cases
from tests.support.helpers import assert_close, random

X = random((2, 8, 8, 8))
WEIGHT = random((8, 3, 3, 8))


def unit(warps):
    return {"strategy": "unit", "pixels": 2, "channels": 2, "pixel_lanes": 4, "warps": warps}


def entry(config, x=X, weight=WEIGHT, device=None, gain=100):
    problem = ck.explain(ck.conv, x, weight).problem.to_mapping()
    return store.Entry(device or get_device().limits.name, problem, config, 1.0, gain, "0")


def chosen(x=X, weight=WEIGHT, **options):
    explanation = ck.explain(ck.conv, x, weight, **options)
    return explanation.source, dict(explanation.config)


def test_order_of_the_sources(tuning_file, monkeypatch):
    assert chosen()[0] == "heuristic"
    store.merge_entries(tuning_file, [entry(unit(1), x=random((3, 8, 8, 8))), entry(unit(5), x=random((6, 8, 8, 8)))])
    assert chosen() == ("nearest", unit(1))
    shipped = entry(unit(2))
    monkeypatch.setattr(lookup, "shipped_winners", lambda: {shipped.key: shipped})
    assert chosen() == ("shipped", unit(2))
    store.merge_entries(tuning_file, [entry(unit(3))])
    assert chosen() == ("tuned", unit(3))
    assert chosen(config=unit(4)) == ("forced", unit(4))


def test_a_shipped_winner_serves_nearby_shapes(tuning_file, tmp_path, monkeypatch):
    index = store.merge_entries(tmp_path / "shipped.yaml", [entry(unit(1), x=random((3, 8, 8, 8)))])
    monkeypatch.setattr(lookup, "_shipped_indexes", lambda: [index])
    assert chosen() == ("nearest", unit(1))


@pytest.mark.parametrize(
    "make",
    [
        lambda: entry(unit(1), device="another GPU"),
        lambda: entry(unit(1), x=random((64, 8, 8, 8))),
        lambda: entry(unit(1), X.astype(np.float64), WEIGHT.astype(np.float64)),
    ],
    ids=["other-gpu", "far-away", "other-dtype"],
)
def test_entry_that_does_not_fit_is_passed_over(tuning_file, make):
    store.merge_entries(tuning_file, [make()])
    assert chosen()[0] == "heuristic"


@pytest.mark.parametrize(
    "config", [unit(64), {"strategy": "mma"}, {"strategy": "of a later release"}, unit(2) | {"warp": 2}]
)
def test_invalid_winner_is_passed_over_with_a_warning(tuning_file, config):
    store.merge_entries(tuning_file, [entry(config)])
    with pytest.warns(UserWarning, match="passed over"):
        assert chosen()[0] == "heuristic"


def test_nearest_winner_must_promise_more_than_the_heuristic(tuning_file):
    x = random((8, 16, 16, 64))
    weight = random((64, 3, 3, 64))
    slow = unit(1) | {"pixels": 1, "channels": 1}
    for gain, source in ((1.05, "heuristic"), (1000, "nearest")):
        store.merge_entries(tuning_file, [entry(slow, x[:6], weight, gain=gain)])
        assert chosen(x, weight)[0] == source


def test_argument_that_changes_in_place_is_read_again():
    class Extent:
        value = 2

        def __index__(self):
            return self.value

    size = Extent()
    for size.value in (2, 6):
        assert ck.interpolate(X, size).shape == (2, size.value, size.value, 8)


def test_stem_past_the_workspace_limit_stays_on_tensor_cores():
    fields = {"input": [8, 2160, 3840, 3], "weight": [8, 7, 7, 3], "stride": 4, "padding": 3}
    blueprint = Case("", "conv", dtypes.FLOAT16, fields).blueprint(H100)
    schedule = lookup.choose(blueprint.operation, blueprint.call, {"strategy": "wgmma"}).schedule
    assert schedule.workspace_bytes <= blueprint.call.nbytes


def test_winner_for_128_channels_serves_126(tuning_file):
    operands = {channels: (random((1, 3, 3, channels)), random((channels, 1, 1, channels))) for channels in (128, 126)}
    store.merge_entries(tuning_file, [entry(unit(2) | {"channels": 8}, *operands[128])])
    assert chosen(*operands[126])[0] == "nearest"
    assert_close(ck.conv(*operands[126]), reference.conv(*operands[126]))


def test_running_program_picks_up_a_new_winner(tuning_file, monkeypatch):
    winner = entry(unit(3))
    ck.conv(X, WEIGHT)
    store.merge_entries(tuning_file, [winner])
    later = time.monotonic() + 1.01 * dispatcher.SECONDS_BETWEEN_FILE_CHECKS
    monkeypatch.setattr(dispatcher, "time", type("Clock", (), {"monotonic": staticmethod(lambda: later)}))
    assert_close(ck.conv(X, WEIGHT), reference.conv(X, WEIGHT))
    assert [dict(plan.explanation.config) for plan in dispatcher.plans.by_key.values()] == [unit(3)]


def test_damaged_file_warns_and_the_call_works(tuning_file):
    tuning_file.write_text("version: 1\nentries: [")
    with pytest.warns(UserWarning, match=r"tuned\.yaml is damaged: line \d") as warned:
        results = [ck.conv(X, WEIGHT, stride=stride) for stride in (3, 4)]
    assert_close(results[0], reference.conv(X, WEIGHT, stride=3))
    assert len([warning for warning in warned if "damaged" in str(warning.message)]) == 1


def test_config_takes_what_explain_returns():
    explanation = ck.explain(ck.conv, X, WEIGHT, config={"strategy": "unit", "pixels": np.int64(2)})
    assert explanation.config.pixels == 2
    for config in (explanation, explanation.config, dict(explanation.config)):
        assert ck.explain(ck.conv, X, WEIGHT, config=config) == explanation
        assert_close(ck.conv(X, WEIGHT, config=config), reference.conv(X, WEIGHT))


def test_retired_field_is_ignored(monkeypatch):
    monkeypatch.setattr(UnitConfig, "retired", frozenset({"unroll"}))
    assert chosen(config=unit(2) | {"unroll": 4}) == ("forced", unit(2))


def test_explain_launches_nothing_and_a_repeated_call_plans_nothing(monkeypatch):
    ck.conv(X, WEIGHT, padding=[1, 2])
    monkeypatch.setattr(type(get_device()), "load", None)
    assert ck.explain(ck.conv, X, WEIGHT, padding=3).problem.output_shape == (2, 12, 12, 8)
    monkeypatch.setattr(lookup, "choose", None)
    assert ck.conv(X, WEIGHT, padding=[1, 2]).shape == (2, 8, 10, 8)


@pytest.mark.parametrize(
    ("limits", "tensor_cores", "float32"), [(H100, "wgmma", "wgmma"), (A100, "mma", "staged"), (T4, "unit", "unit")]
)
@pytest.mark.slow
def test_heuristic_takes_the_gpus_best_strategy(limits, tensor_cores, float32):
    for case in (case for case in shipped_cases() if is_supported(case, limits)):
        blueprint = case.blueprint(limits)
        config, schedule, _ = lookup.heuristic(blueprint.operation, blueprint.call)
        assert schedule.workspace_bytes - schedule.tables_bytes <= max(256 << 20, blueprint.call.nbytes)
        if case.name.startswith(("resnet-28", "resnet-14", "vae-128/")):
            assert config.strategy == (float32 if case.name.endswith("float32") else tensor_cores), case.name


@pytest.mark.parametrize("layer", ["resnet-28-3x3", "resnet-28-down", "resnet-14-3x3", "deeplab-dilated"])
def test_heuristic_takes_the_measured_tile_for_float32_weight_gradients(layer, tuning_file):
    cases = {case.name: case for case in shipped_cases(["dense"])}
    blueprint = cases[f"{layer}/conv_backward_weight/float32"].blueprint(H100)
    default = lookup.heuristic(blueprint.operation, blueprint.call).config
    winner, _, source = lookup.choose(blueprint.operation, blueprint.call, None)
    assert source == "shipped"
    assert (default.tile_m, default.tile_n) == (winner.tile_m, winner.tile_n)


@pytest.mark.parametrize("bias", [False, True])
def test_heuristic_fills_the_registers_only_where_the_epilogue_needs_few(bias):
    blueprint = Case("", "conv", dtypes.BFLOAT16, ONE_WAVE | {"bias": bias}).blueprint(H100)
    config = lookup.heuristic(blueprint.operation, blueprint.call).config
    assert ((config.tile_m, config.tile_n) == (192, 192)) != bias


@pytest.mark.slow
def test_heuristic_finds_a_config_for_extreme_shapes():
    shapes = [
        ([1, 2048, 2048, 514], [1, 3, 3, 514]),
        ([1, 2**31 - 1, 1], [1, 3, 1]),
        ([1, 1, 2**22], [2, 1, 2**22]),
        ([1, 10**6, 1], [1, 10**6, 1]),
        ([1, 40, 40, 40, 8], [8, 33, 33, 33, 8]),
        ([2, 1, 1, 3], [10**6, 1, 1, 3]),
    ]
    ops = ("conv", "conv_backward_data", "conv_backward_weight", "conv_backward_bias")
    for (x, weight), op, dtype, limits in itertools.product(shapes, ops, dtypes.FLOATS, (H100, A100)):
        blueprint = Case("", op, dtype, {"input": x, "weight": weight}).blueprint(limits)
        schedule = lookup.heuristic(blueprint.operation, blueprint.call).schedule
        assert schedule.workspace_bytes <= max(256 << 20, blueprint.call.nbytes)


@pytest.mark.slow
def test_every_case_of_the_benchmark_has_a_valid_shipped_winner(tuning_file):
    names = ("dense", "transposed", "depthwise", "grouped", "filter", "resize", "resize-more", "models")
    for case in shipped_cases(names):
        blueprint = case.blueprint(H100)
        assert lookup.choose(blueprint.operation, blueprint.call, None).source == "shipped", case.name


def test_no_unseen_layer_has_a_shipped_winner(tuning_file):
    for case in shipped_cases(["unseen"]):
        blueprint = case.blueprint(H100)
        assert lookup.choose(blueprint.operation, blueprint.call, None).source != "shipped", case.name


def test_the_half_types_share_winners_but_prefer_their_own(tuning_file):
    halves, brains = ((random(X.shape, name), random(WEIGHT.shape, name)) for name in ("float16", "bfloat16"))
    store.merge_entries(tuning_file, [entry(unit(1), *halves)])
    assert chosen(*brains) == ("tuned", unit(1))
    assert chosen(brains[0][:1], brains[1]) == ("nearest", unit(1))
    assert chosen()[0] == "heuristic"
    store.merge_entries(tuning_file, [entry(unit(2), *brains)])
    assert (chosen(*brains), chosen(*halves)) == (("tuned", unit(2)), ("tuned", unit(1)))
