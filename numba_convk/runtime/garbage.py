"""Numba leaves tracebacks in cycles, and through their frames these keep every caller's arrays alive."""

import contextlib
import gc
import threading
from collections.abc import Iterator
from typing import ClassVar

from numba_convk.runtime import forking

_changing = forking.unlocked_in_child(threading.Lock())


class _Pause:
    """There is one collector, so all threads share one pause."""

    holders: ClassVar[set[object]] = set()
    must_enable = False


def _end_pause() -> None:
    _Pause.holders.clear()
    if _Pause.must_enable:
        gc.enable()
        _Pause.must_enable = False


@contextlib.contextmanager
def collected_afterwards() -> Iterator[None]:
    """With the collector paused, new cycles stay in the youngest generation, which is quick to collect."""
    holder = object()
    try:
        with _changing:
            _Pause.holders.add(holder)
            _Pause.must_enable |= gc.isenabled()
            gc.disable()
        yield
    finally:
        with _changing:
            _Pause.holders.discard(holder)
            if is_last := not _Pause.holders:
                _end_pause()
        if is_last:
            gc.collect(0)


forking.in_child(_end_pause)
