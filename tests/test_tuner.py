"""The search, on tiny problems."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
import reference
from support import H100, assert_close, random

import numba_convk as ck
from numba_convk.convolution.unit import Unit, UnitConfig
from numba_convk.dispatch import lookup, store
from numba_convk.dispatch.dispatcher import OPERATIONS
from numba_convk.dtypes import FLOAT16, FLOAT32, UINT8
from numba_convk.runtime.device import get_device
from numba_convk.runtime.toolchain import cuda
from numba_convk.tune import search
from numba_convk.tune.cases import Case
from numba_convk.tune.checks import Error
from numba_convk.tune.proposals import Proposer

FIELDS = {"input": [1, 6, 6, 4], "weight": [8, 3, 3, 4], "padding": 1}
CASE = Case("tiny", "conv", FLOAT32, FIELDS)


def test_winner_is_saved_and_then_dispatched(tuning_file):
    x, weight = random(FIELDS["input"]), random(FIELDS["weight"])
    default = ck.explain(ck.conv, x, weight, padding=1).config
    (outcome,) = search.tune([CASE], tuning_file, trials=4, jobs=2)
    assert (len(outcome.times), outcome.failures) == (4, {})
    assert next(iter(outcome.times)) == default
    assert outcome.time_us <= outcome.default_time_us

    (saved,) = store.read_entries(tuning_file)
    assert saved.problem == {"op": "conv", "dtype": "float32"} | FIELDS
    assert (saved.device, saved.fingerprint) == (get_device().limits.name, OPERATIONS["conv"].fingerprint)
    explanation = ck.explain(ck.conv, cuda.to_device(x), cuda.to_device(weight), padding=1)
    assert (explanation.source, explanation.config) == ("tuned", outcome.winner)
    assert_close(ck.conv(x, weight, padding=1), reference.conv(x, weight, padding=1))


def test_each_operation_and_layout_is_found_again(tuning_file):
    fused = {"input": [1, 4, 5, 5], "weight": [8, 4, 1, 1], "layout": "channels_first", "bias": True, "residual": True}
    cases = [
        Case("fused", "conv", FLOAT16, fused),
        Case("pixels", "interpolate", UINT8, {"input": [1, 5, 5, 3], "size": [9, 8], "mode": "bicubic"}),
        Case("gradient", "interpolate_backward", FLOAT32, {"input": [1, 5, 2], "scale_factor": 1.5}),
    ]
    assert [outcome.failures for outcome in search.tune(cases, tuning_file, trials=2, jobs=2)] == [{}] * 3
    x, weight, bias, residual = (np.ones(shape, np.float16) for shape in ((1, 4, 5, 5), (8, 4, 1, 1), 8, (1, 8, 5, 5)))
    explanations = [
        ck.explain(ck.conv, x, weight, bias, residual=residual, layout="channels_first"),
        ck.explain(ck.resize, np.ones((5, 5, 3), np.uint8), (9, 8), mode="cubic", antialias=False),
        ck.explain(ck.interpolate_backward, np.ones((1, 7, 2), np.float32), (1, 5, 2), scale_factor=1.5),
    ]
    assert [explanation.source for explanation in explanations] == ["tuned"] * 3


@dataclass(frozen=True, eq=False)
class LazyConfig(UnitConfig):
    strategy = "lazy"


class Lazy(Unit):
    """Skips the last pixel. After a correct candidate, only the poisoned output can give it away."""

    name = "lazy"

    def shortlist(self, call):
        return [LazyConfig(**vars(next(super().shortlist(call))))]

    def estimate(self, call, config):
        return 1.01 * min(
            strategy.ranked(call)[0][0]
            for strategy in OPERATIONS["conv"].usable_strategies(call)
            if strategy is not self
        )

    def schedule(self, call, config):
        (launch,) = super().schedule(call, UnitConfig(**vars(config))).launches
        *others, output = launch.arguments
        skipping = replace(launch, arguments=(*others, output._replace(pixels=output.pixels - 1)))
        return replace(super().schedule(call, UnitConfig(**vars(config))), launches=(skipping,))


def test_candidate_that_skips_part_of_its_output_cannot_win(tuning_file, monkeypatch):
    monkeypatch.setitem(OPERATIONS["conv"].strategies, "lazy", Lazy())
    (outcome,) = search.tune([CASE], tuning_file, trials=8, jobs=2)
    assert {config.strategy for config in outcome.failures} == {"lazy"}
    assert all("wrong result" in cause for cause in outcome.failures.values())
    assert "lazy" not in {config.strategy for config in outcome.times}


def test_one_wrong_element_among_millions_fails_the_check():
    assert Error(relative=3e-4, peak=4e-4).is_within(6e-4)
    assert not Error(relative=3e-4, peak=0.2).is_within(6e-4)


def test_proposals_are_valid_and_new_and_approach_a_planted_optimum():
    blueprint = Case("layer", "conv", FLOAT16, {"input": [64, 28, 28, 128], "weight": [128, 3, 3, 128]}).blueprint(H100)
    optimum, proposer, seen = {"strategy": "wgmma", "tile_m": 128, "tile_n": 64, "stages": 4}, Proposer(blueprint), []
    for _ in range(4):
        for candidate in proposer.propose(12):
            seen.append(blueprint.operation.schedule(blueprint.call, candidate.config))
            distance = sum(
                abs(np.log2(candidate.config.get(k, 1) / v)) if k != "strategy" else 9 * (candidate.config[k] != v)
                for k, v in optimum.items()
            )
            proposer.report(candidate, 1 + distance)
    assert len(set(seen)) == 48
    assert seen[0] == lookup.heuristic(blueprint.operation, blueprint.call).schedule
    assert min(proposer.times.values()) == 1


def test_unwritable_output_fails_before_the_search(tmp_path):
    with pytest.raises(ck.TuningFileError, match="tuning file"):
        next(search.tune([CASE], tmp_path, on_trial=pytest.fail))
