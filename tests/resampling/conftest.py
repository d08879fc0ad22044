import contextlib

import pytest


@pytest.fixture(autouse=True)
def _float32_at_any_size(monkeypatch):
    monkeypatch.setattr("numba_convk.resampling.problem.MIN_FLOAT32_ELEMENTS", 0)


@pytest.fixture
def forced(monkeypatch):
    """SciPy's signatures have no `config`. In the block of `forced(fields)`, their calls take those fields."""
    from numba_convk.dispatch import lookup
    from numba_convk.dispatch.dispatcher import plans

    choose = lookup.choose

    @contextlib.contextmanager
    def force(**fields):
        with monkeypatch.context() as patch:
            patch.setattr(lookup, "choose", lambda operation, call, _: choose(operation, call, fields))
            patch.setattr(plans, "by_key", {})
            yield

    return force
