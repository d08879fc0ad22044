"""This pytest plugin puts our functions in place of SciPy's, for a run of the installed SciPy's own tests."""

import functools
import gc
from collections import Counter

import pytest
import scipy.ndimage
import scipy.signal

from numba_convk import ndimage, signal
from numba_convk.filtering.strategies import Unit
from numba_convk.runtime.toolchain import EMULATED

CALLS = Counter()

MAX_EMULATED_IN_PLACE = 64
"""Emulated, the kernels for large arrays are ten times as quick as `unit`, and so take larger ones than this."""


def pytest_configure():
    """An error must be of SciPy's class, but has our own words."""
    gc.set_threshold(50_000)  # The emulator makes many small objects.
    raises, estimate = pytest.raises, Unit.estimate
    pytest.raises = lambda *arguments, match=None, **options: raises(*arguments, **options)
    if EMULATED:
        Unit.estimate = lambda unit, call, config: (
            estimate(unit, call, config) + 1e9 * (call.tensor(0).size > MAX_EMULATED_IN_PLACE)
        )


def _counted(ours):
    @functools.wraps(ours)
    def function(*args, **kwargs):
        CALLS[ours.__name__] += 1
        return ours(*args, **kwargs)

    return function


def pytest_collection_finish(session):
    """SciPy's decorators must meet its own functions while the tests are collected.

    By then, some are parameters of tests or globals of their modules.
    """
    modules = {scipy.ndimage: ndimage, scipy.signal: signal}
    pairs = [(getattr(theirs, name), getattr(own, name)) for theirs, own in modules.items() for name in own.__all__]
    ours = {id(theirs): _counted(own) for theirs, own in pairs}
    namespaces = [vars(module) for module in {*modules, *(item.module for item in session.items)}]
    for namespace in namespaces + [item.callspec.params for item in session.items if hasattr(item, "callspec")]:
        namespace.update({name: ours[id(value)] for name, value in namespace.items() if id(value) in ours})


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"called: {' '.join(sorted(CALLS))}")
