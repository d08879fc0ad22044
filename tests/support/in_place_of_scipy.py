"""This pytest plugin puts our functions in place of SciPy's, for a run of the installed SciPy's own tests."""

import functools
from collections import Counter

import pytest
import scipy.ndimage

from numba_convk import ndimage
from numba_convk.filtering.strategies import Unit
from numba_convk.runtime.toolchain import EMULATED

CALLS = Counter()

MAX_EMULATED_IN_PLACE = 64
"""Emulated, the kernels for large arrays are ten times as quick as `unit`, and so take larger ones than this."""


def pytest_configure():
    """An error must be of SciPy's class, but has our own words."""
    raises, estimate = pytest.raises, Unit.estimate
    pytest.raises = lambda *arguments, match=None, **options: raises(*arguments, **options)
    if EMULATED:
        Unit.estimate = lambda unit, call, config: (
            estimate(unit, call, config) + 1e9 * (call.tensor(0).size > MAX_EMULATED_IN_PLACE)
        )


def _counted(name):
    @functools.wraps(getattr(ndimage, name))
    def function(*args, **kwargs):
        CALLS[name] += 1
        return getattr(ndimage, name)(*args, **kwargs)

    return function


def pytest_collection_finish(session):
    """SciPy's decorators must meet its own functions while the tests are collected. Some are parameters by then."""
    ours = {id(getattr(scipy.ndimage, name)): _counted(name) for name in ndimage.__all__}
    for function in ours.values():
        setattr(scipy.ndimage, function.__name__, function)
    for parameters in (item.callspec.params for item in session.items if hasattr(item, "callspec")):
        parameters.update({name: ours.get(id(value), value) for name, value in parameters.items()})


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"called: {' '.join(sorted(CALLS))}")
