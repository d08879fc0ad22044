"""A call's arrays are freed with their last name, and the collector stays as the program set it."""

import gc
import os
import weakref

import numpy as np
import pytest

from numba_convk.dtypes import FLOAT16
from numba_convk.runtime.garbage import collected_afterwards
from numba_convk.runtime.gpu_models import H100
from numba_convk.tune.problems.cases import Case


@pytest.fixture(autouse=True)
def _collector_restored():
    thresholds = gc.get_threshold()
    yield
    gc.set_threshold(*thresholds)
    gc.enable()


def is_freed_after(work):
    def call():
        operand = np.zeros(1)
        work()
        return weakref.ref(operand)

    return call()() is None


def leave_a_cycle():
    errors = []
    try:
        raise ValueError
    except ValueError as error:
        errors.append(error)
    return [[] for _ in range(1000)]  # A running collector would move the cycle to an older generation here.


@pytest.mark.parametrize("is_enabled", [True, False])
def test_cycles_are_gone_afterwards_and_the_collector_is_as_it_was(is_enabled):
    gc.set_threshold(100, 1000, 1000)
    (gc.enable if is_enabled else gc.disable)()
    assert not is_freed_after(leave_a_cycle)
    assert is_freed_after(collected_afterwards()(leave_a_cycle))
    assert gc.isenabled() == is_enabled


def test_overlapping_pauses_end_with_the_last():
    first, second = collected_afterwards(), collected_afterwards()
    first.__enter__()
    with second:
        first.__exit__(None, None, None)
        assert not gc.isenabled()
    assert gc.isenabled()


def test_an_error_ends_the_pause():
    with pytest.raises(KeyboardInterrupt), collected_afterwards():
        raise KeyboardInterrupt
    assert gc.isenabled()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_during_a_pause_collects():
    with collected_afterwards():
        if not (child := os.fork()):
            os._exit(0 if gc.isenabled() else 1)
    assert os.waitpid(child, 0)[1] == 0


def test_refused_configs_keep_no_array():
    blueprint = Case("layer", "conv", FLOAT16, {"input": [2, 8, 8, 64], "weight": [64, 3, 3, 64]}).blueprint(H100)
    operation, call = blueprint.operation, blueprint.call
    valid, _ = operation.complete(call, {"strategy": "mma"})
    too_large = valid.with_fields({"tile_m": 256, "tile_n": 256, "tile_k": 64, "stages": 6})
    chosen = []
    gc.disable()
    assert is_freed_after(lambda: chosen.append(operation.first_valid(call, [too_large, valid])[0]))
    assert chosen == [valid]
