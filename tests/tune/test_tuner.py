"""The search is tested on tiny problems."""

import gc
import itertools
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import nullcontext
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import loky
import numpy as np
import pytest
import yaml

import numba_convk as ck
from numba_convk.convolution.direct.unit import Unit
from numba_convk.dispatch import lookup, store
from numba_convk.dispatch.dispatcher import OPERATIONS
from numba_convk.dtypes import FLOAT16, FLOAT32, FLOAT64, UINT8
from numba_convk.runtime import cubin_cache
from numba_convk.runtime.device import get_device
from numba_convk.runtime.gpu_models import A100, H100
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.toolchain import EMULATED, cuda
from numba_convk.tune import cli
from numba_convk.tune.measure import compile_pool, floor, freshness, meter, timing
from numba_convk.tune.measure.checks import Error
from numba_convk.tune.measure.compile_pool import CompilePool
from numba_convk.tune.measure.floor import Floor, flops_per_clock
from numba_convk.tune.measure.workers import IDLE_SECONDS, Workers
from numba_convk.tune.problems.cases import Case
from numba_convk.tune.search import history, proposals, tuner
from numba_convk.tune.search.proposals import Proposer, open_storage
from tests.support import planted, reference
from tests.support.helpers import assert_close, random

FIELDS = {"input": [1, 6, 6, 4], "weight": [8, 3, 3, 4], "padding": 1}
CASE = Case("tiny", "conv", FLOAT32, FIELDS)


@pytest.mark.slow
def test_winner_is_saved_and_then_dispatched(tuning_file):
    x, weight = random(FIELDS["input"]), random(FIELDS["weight"])
    default = ck.explain(ck.conv, x, weight, padding=1).config
    (outcome,) = tuner.tune([CASE], tuning_file, trials=4, jobs=2)
    assert (len(outcome.times), outcome.failures) == (4, {})
    assert next(iter(outcome.times)) == default
    assert outcome.time_us <= outcome.default_time_us

    (saved,) = store.read_entries(tuning_file)
    assert saved.problem == {"op": "conv", "dtype": "float32"} | FIELDS
    assert (saved.device, saved.fingerprint) == (get_device().limits.name, OPERATIONS["conv"].fingerprint)
    explanation = ck.explain(ck.conv, cuda.to_device(x), cuda.to_device(weight), padding=1)
    assert (explanation.source, explanation.config) == ("tuned", outcome.winner)
    assert_close(ck.conv(x, weight, padding=1), reference.conv(x, weight, padding=1))


@pytest.mark.slow
def test_shipped_winner_stays_if_the_search_finds_nothing_faster(tuning_file, monkeypatch):
    blueprint = CASE.blueprint(get_device().limits)
    shipped = blueprint.operation.complete(blueprint.call, {"strategy": "unit", "warps": 1, "pixels": 1})[0]
    entry = store.Entry(get_device().limits.name, blueprint.call.problem.to_mapping(), dict(shipped), 1.0, 2.0)
    monkeypatch.setattr(lookup, "shipped_winners", lambda: {entry.key: entry})
    monkeypatch.setattr(meter.Meter, "compare", lambda _, case, configs: [2.0 - (one == shipped) for one in configs])
    (outcome,) = tuner.tune([CASE], tuning_file, trials=1, jobs=1)
    assert shipped not in outcome.times
    assert outcome.winner == shipped


@pytest.mark.slow
def test_each_operation_and_layout_is_found_again(tuning_file):
    fused = {"input": [1, 4, 5, 5], "weight": [8, 4, 1, 1], "layout": "channels_first", "bias": True, "residual": True}
    cases = [
        Case("fused", "conv", FLOAT16, fused),
        Case("pixels", "interpolate", UINT8, {"input": [1, 5, 5, 3], "size": [9, 8], "mode": "bicubic"}),
        Case("gradient", "interpolate_backward", FLOAT32, {"input": [1, 5, 2], "scale_factor": 1.5}),
    ]
    assert [outcome.failures for outcome in tuner.tune(cases, tuning_file, trials=2, jobs=2)] == [{}] * 3
    x, weight, bias, residual = (np.ones(shape, np.float16) for shape in ((1, 4, 5, 5), (8, 4, 1, 1), 8, (1, 8, 5, 5)))
    explanations = [
        ck.explain(ck.conv, x, weight, bias, residual=residual, layout="channels_first"),
        ck.explain(ck.resize, np.ones((5, 5, 3), np.uint8), (9, 8), mode="cubic", antialias=False),
        ck.explain(ck.interpolate_backward, np.ones((1, 7, 2), np.float32), (1, 5, 2), scale_factor=1.5),
    ]
    assert [explanation.source for explanation in explanations] == ["tuned"] * 3


@pytest.mark.slow
def test_bad_candidates_are_recorded_and_the_search_goes_on(tuning_file, monkeypatch, caplog):
    caplog.set_level("INFO", "numba_convk.tune")
    monkeypatch.setattr(meter, "MIN_PATIENCE_SECONDS", 2 if EMULATED else 5)
    monkeypatch.setattr(meter, "PATIENCE", 2)
    monkeypatch.setattr(OPERATIONS["conv"], "strategies", {one.name: one for one in (Unit(), *planted.STRATEGIES)})
    (outcome,) = tuner.tune([CASE], tuning_file, trials=12, jobs=2)
    causes = {config.strategy: cause for config, cause in outcome.failures.items()}
    assert causes.keys() == {one.name for one in planted.STRATEGIES}
    assert all(re.search(one.cause, causes[one.name]) for one in planted.STRATEGIES), causes
    assert all(cause in caplog.text for cause in causes.values())
    assert [config.strategy for config in outcome.times] == ["unit"] * (12 - len(causes))
    assert store.read_entries(tuning_file)[0].config == dict(outcome.winner)


@pytest.mark.slow
def test_crash_of_the_compiler_costs_only_its_own_kernel(tmp_path, monkeypatch):
    monkeypatch.setattr(compile_pool, "EMULATED", False)
    monkeypatch.setattr(cubin_cache, "load_or_compile", planted.compile_or_abort)
    monkeypatch.setattr(cubin_cache, "cubin_path", lambda launch, architecture: tmp_path / "missing")
    keys = [None, *(tmp_path / name for name in "abc")]
    with CompilePool("sm_80", jobs=2) as pool:
        bad, *good = pool.start(Launch(Kernel(planted.store_for_ever, key, 32), 1, ()) for key in keys)
        with pytest.raises(ck.LaunchError, match="compiler crashed or hung on store_for_ever"):
            pool.wait([bad])
        pool.wait(good)
    assert [key.exists() for key in keys[1:]] == [True] * 3


@pytest.mark.slow
def test_workers_do_not_collect_all_garbage_between_tasks():
    def full_collections():
        gc.disable()
        time.sleep(1.2)  # Loky looks at a worker's memory at most once a second.
        return gc.get_stats()[-1]["collections"]

    workers = Workers(1)
    try:
        _, second, third = (workers.submit(60, full_collections).result() for _ in range(3))
    finally:
        workers.stop()
    assert second == third


@pytest.mark.slow
def test_workers_may_grow_without_being_replaced():
    workers = Workers(1)
    try:
        assert workers.submit(60, lambda: loky.process_executor._MAX_MEMORY_LEAK_SIZE).result() > 1e9
    finally:
        workers.stop()


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*lock file")
def test_journal_opens_after_a_process_was_killed_holding_its_lock(tmp_path, monkeypatch):
    clock = itertools.count(step=10)  # Optuna waits half a minute before it takes a lock for dead.
    monkeypatch.setattr("optuna.storages.journal._file.time", SimpleNamespace(monotonic=clock.__next__, sleep=bool))
    (tmp_path / "journal.lock").touch()
    storage = open_storage(str(tmp_path / "journal"))
    storage.create_new_study([], "after the kill")
    assert [study.study_name for study in storage.get_all_studies()] == ["after the kill"]
    assert not (tmp_path / "journal.lock").exists()


STALLING_COMMAND = """
import os, signal, sys, threading
from numba_convk.tune import cli
from numba_convk.tune.search import tuner

signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job starts out ignoring it.
step = tuner._Search.step

def step_until_a_winner_is_saved(*arguments):
    if os.path.exists(os.environ["NUMBA_CONVK_CONFIGS"]):
        print("stalled", flush=True)
        threading.Event().wait(600)
    step(*arguments)

tuner._Search.step = step_until_a_winner_is_saved
sys.exit(cli.main())
"""


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("by_ctrl_c", [True, False], ids=["ctrl-c", "kill"])
@pytest.mark.slow
def test_same_command_resumes(tuning_file, tmp_path, capsys, by_ctrl_c):
    problems = {f"batch-{n}": {"input": [n, 4, 4], "weight": [4, 1, 4]} for n in (1, 2)}
    (tmp_path / "problems.yaml").write_text(yaml.safe_dump({"problems": problems}))
    command = ["tune", str(tmp_path / "problems.yaml"), "--trials", "1", "--jobs", "2"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-c", STALLING_COMMAND, *command], **options) as tuner:
        assert "stalled\n" in tuner.stdout
        if by_ctrl_c:
            os.killpg(tuner.pid, signal.SIGINT)
        else:
            tuner.kill()
        printed, _ = tuner.communicate(timeout=IDLE_SECONDS / 2)  # The pipe stays open while any worker lives.
    assert tuner.returncode == (130 if by_ctrl_c else -signal.SIGKILL)
    assert "Traceback" not in printed
    (finished,) = store.read_entries(tuning_file)

    assert cli.main(command) == 0
    assert capsys.readouterr().out.count("already tuned") == 1
    kept, added = store.read_entries(tuning_file)
    assert (kept, added.problem["input"]) == (finished, [2, 4, 4])


@pytest.mark.slow
def test_spent_budget_keeps_the_default_and_leaves_the_rest_for_later(tuning_file, monkeypatch):
    monkeypatch.setattr(tuner, "SEARCHES_AT_ONCE", 1)
    first, second = tuner.tune([CASE, replace(CASE, dtype=FLOAT16)], tuning_file, jobs=2, budget=1e-6)
    assert (first.ending, list(first.times)) == ("out of time", [first.winner])
    assert (second.ending, second.winner) == ("out of time", None)
    assert store.read_entries(tuning_file)[0].other["trials"] == 1


class Scripted:
    """Stands in for the meter, with times that the test chooses."""

    def __init__(self, measure, compare):
        self.measure = lambda case, config, best: measure(config)
        self.compare = lambda case, configs: list(map(compare, configs))
        self.prepare = self.forget = lambda case: None


def scripted_search(monkeypatch, path, measure, compare, **options):
    monkeypatch.setattr(tuner, "Meter", lambda ordinal: nullcontext(Scripted(measure, compare)))
    monkeypatch.setattr(CompilePool, "start", lambda pool, launches: [])
    monkeypatch.setattr(freshness, "_code", lambda schedule, pool: "0")
    return next(tuner.tune([CASE], path, **options))


def test_lucky_timing_does_not_displace_the_default(tuning_file, monkeypatch):
    blueprint = CASE.blueprint(get_device().limits)
    default = lookup.heuristic(blueprint.operation, blueprint.call).config
    outcome = scripted_search(
        monkeypatch, tuning_file, lambda c: 5 + (c == default), lambda c: 5.97 + 0.03 * (c == default)
    )
    assert (outcome.winner, outcome.time_us) == (default, outcome.default_time_us)


def test_the_floor_of_float32_counts_tensor_cores_where_a_strategy_uses_them():
    def rate(limits, **fields):
        case = Case("", "conv", FLOAT32, {"input": [1, 8, 8, 64], "weight": [64, 3, 3, 64]} | fields)
        return flops_per_clock(case.blueprint(limits).call.problem, limits)

    assert rate(H100) == rate(H100, allow_tf32=True) / 2
    assert rate(H100, weight=[64, 3, 3, 1], groups=64) == 2 * 128
    assert rate(A100) == 2 * 64


def test_search_ends_near_the_floor(tuning_file, monkeypatch):
    monkeypatch.setattr(tuner, "EMULATED", False)
    monkeypatch.setattr(tuner, "floor_of", lambda call, device: Floor(10, 1))
    outcome = scripted_search(monkeypatch, tuning_file, lambda config: 10.2, lambda config: 10.2)
    assert outcome.ending == "near the floor"
    assert len(outcome.times) <= tuner.MAX_BATCH


@pytest.mark.parametrize("storage", ["{}/study.log", "sqlite:///{}/study.db"])
@pytest.mark.slow
def test_second_machine_goes_on_from_a_shared_storage(tmp_path, monkeypatch, storage):
    if "sqlite" in storage:
        pytest.importorskip("alembic")
    measured, where = [], storage.format(tmp_path)

    def measure(config):
        measured.append(config)
        return 10 + len(measured) - 5 * (len(measured) == 2)

    def compare(config):
        return 10 - (config == measured[1])

    for machine, trials in (("a", 4), ("b", 7)):
        outcome = scripted_search(monkeypatch, tmp_path / machine, measure, compare, trials=trials, storage=where)
    assert len(measured) == len(set(measured)) == len(outcome.times) == 7
    assert outcome.winner == measured[1]


def test_two_searches_at_once_claim_different_configs(tmp_path):
    one, other = (Proposer(CASE.blueprint(H100), open_storage(f"{tmp_path}/study.log"), "shared") for _ in range(2))
    claimed = {candidate.config for candidate in one.propose(4)}
    other.catch_up()
    assert not claimed & {candidate.config for candidate in other.propose(4)}


def test_trials_that_a_killed_process_claimed_are_made_up_later(tuning_file, tmp_path, monkeypatch):
    limits, where = get_device().limits, f"{tmp_path}/study.log"
    blueprint = CASE.blueprint(limits)
    key = store.key_of(limits.name, blueprint.call.problem.to_mapping())
    Proposer(blueprint, open_storage(where), history.digest_of_key(*key, blueprint.operation.fingerprint)).propose(3)

    def times_measured():
        outcome = scripted_search(monkeypatch, tuning_file, lambda c: 1e4, lambda c: 1e4, trials=5, storage=where)
        return len(outcome.times), store.read_entries(tuning_file)[0].other["trials"]

    assert times_measured() == (2, 2)
    monkeypatch.setattr(proposals, "ABANDONED_AFTER", timedelta(0))
    assert times_measured() == (5, 5)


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


def test_proposals_run_out_quietly_when_every_candidate_fails():
    proposer = Proposer(Case("", "conv", FLOAT64, {"input": [1, 2, 1], "weight": [1, 1, 1]}).blueprint(H100))
    while batch := proposer.propose(16):
        for candidate in batch:
            proposer.report(candidate, "wrong")
    assert len(proposer.failures) == proposer.claimed > 16


@pytest.mark.gpu
def test_an_integrated_gpu_has_its_bandwidth_measured(monkeypatch):
    reported = floor._attribute
    lies = {"INTEGRATED": 1, "MEMORY_CLOCK_RATE": 1, "GLOBAL_MEMORY_BUS_WIDTH": 1}
    monkeypatch.setattr(floor, "_attribute", lambda device, name: lies.get(name) or reported(device, name))
    monkeypatch.setattr(timing, "replay_sampler", lambda copy, calls, stream: lambda: copy() or 100.0)
    assert floor.bytes_per_us.__wrapped__(get_device()) == 2 * floor.COPIED_BYTES / 100


def test_unwritable_output_fails_before_the_search(tmp_path):
    with pytest.raises(ck.TuningFileError, match="tuning file"):
        next(tuner.tune([CASE], tmp_path, on_trial=pytest.fail))
