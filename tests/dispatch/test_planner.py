"""Requests are served with as few compiles as may be."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from numba_convk.dispatch import background, lookup, planner
from numba_convk.dtypes import FLOAT16
from numba_convk.runtime import cubin_cache
from numba_convk.runtime.gpu_models import H200
from numba_convk.tune.problems.cases import Case


def test_those_who_share_a_cache_make_each_entry_once(tmp_path):
    makers = []

    def make():
        makers.append(threading.get_ident())
        time.sleep(0.2)
        return b"code"

    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: cubin_cache.kept(tmp_path / "entry", make), range(4)))
    assert (results, len(makers)) == ([b"code"] * 4, 1)


def test_a_compiled_kernel_is_preferred_only_if_it_is_nearly_as_good(monkeypatch):
    blueprint = Case("", "conv", FLOAT16, {"input": [8, 50, 38, 256], "weight": [256, 3, 3, 256]}).blueprint(H200)
    operation, call = blueprint.operation, blueprint.call
    best = lookup.heuristic(operation, call)
    others = (operation.first_valid(call, [config]) for config in operation.ranked(call))
    config, schedule = next(one for one in others if one[1].launches[0].kernel != best.schedule.launches[0].kernel)
    monkeypatch.setattr(cubin_cache, "is_at_hand", lambda launch, _: launch in schedule.launches)
    estimates = [operation.strategies[one.strategy].estimate(call, one) for one in (best.config, config)]
    for margin, expected in ((1.001, config), (0.999, best.config)):
        monkeypatch.setattr(planner, "NEARLY_AS_GOOD", margin * estimates[1] / estimates[0])
        assert planner._sparing_compiles(operation, call, best)[0] == expected


def test_a_thread_that_cannot_start_is_a_refusal(monkeypatch):
    background.stop()
    monkeypatch.setattr(threading.Thread, "start", mock.Mock(side_effect=RuntimeError("can't start new thread")))
    assert "can't start new thread" in background.submit(list, list).result(timeout=0).reason
