"""This pytest plugin puts our functions in place of SciPy's, for a run of the installed SciPy's own tests."""

import functools
from collections import Counter

import scipy.ndimage

from numba_convk import ndimage

CALLS = Counter()


def _counted(name):
    @functools.wraps(getattr(ndimage, name))
    def function(*args, **kwargs):
        CALLS[name] += 1
        return getattr(ndimage, name)(*args, **kwargs)

    return function


def pytest_collection_finish():
    """SciPy's decorators must meet its own functions while the tests are collected."""
    for name in ndimage.__all__:
        setattr(scipy.ndimage, name, _counted(name))


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"called: {' '.join(sorted(CALLS))}")
