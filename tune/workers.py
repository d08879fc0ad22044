"""Processes for work that may crash or hang, so that the tuner outlives it."""

import faulthandler
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from typing import Any

import loky

IDLE_SECONDS = 120
"""After which a worker ends, as it must if the tuner was killed."""

ENVIRONMENT = {"NUMBA_CONVK_AUTOTUNE": "0", "LOKY_MAX_MEMORY_LEAK_SIZE": "4e9"}
"""By default loky replaces a worker that has grown by 300 MB, as loading kernels can make it, and its data is lost."""


def _die_quietly_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _watched(seconds: float, function: Callable[..., Any], *arguments: Any) -> Any:
    """The watchdog is a thread that needs no Python, so it also ends a process that is stuck in the driver."""
    with open(os.devnull, "w") as nowhere:
        faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        try:
            return function(*arguments)
        finally:
            faulthandler.cancel_dump_traceback_later()


class Workers:
    """If one dies, every unfinished future raises `BrokenExecutor`, and the next task gets new processes."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._executor: Any = None

    def submit(self, seconds: float, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        self._executor = self._executor or loky.ProcessPoolExecutor(
            self._count, timeout=IDLE_SECONDS, initializer=_die_quietly_on_interrupt, env=ENVIRONMENT
        )
        try:
            future: Future[Any] = self._executor.submit(_watched, seconds, function, *arguments)
        except BrokenExecutor:
            self.stop()
            return self.submit(seconds, function, *arguments)
        return future

    def stop(self) -> None:
        executor, self._executor = self._executor, None
        if executor:
            executor.shutdown(kill_workers=True)
