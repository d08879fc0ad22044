"""Compiles kernels into the cubin cache, in parallel processes."""

import math
import time
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor, Future
from typing import Self

import loky

from numba_convk.errors import LaunchError
from numba_convk.runtime import cubin_cache
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.tune.workers import Workers

MOST_JOBS = 32
LONGEST_COMPILE_SECONDS = 120.0


def _compile(launch: Launch, architecture: str) -> None:
    cubin_cache.load_or_compile(launch, architecture)


class CompilePool:
    def __init__(self, architecture: str, jobs: int | None = None) -> None:
        self._architecture = architecture
        self._workers, self._alone = Workers(jobs or min(loky.cpu_count(), MOST_JOBS)), Workers(1)
        self._started: dict[Kernel, Future[None]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._workers.stop()
        self._alone.stop()

    def _submit(self, workers: Workers, launch: Launch) -> Future[None]:
        return workers.submit(LONGEST_COMPILE_SECONDS, _compile, launch, self._architecture)

    def start(self, launches: Iterable[Launch]) -> list[Launch]:
        """Gives those to `wait` for before they can load without compiling."""
        missing = (
            []
            if EMULATED
            else [one for one in launches if not cubin_cache.cubin_path(one, self._architecture).exists()]
        )
        for launch in missing:
            if launch.kernel not in self._started:
                self._started[launch.kernel] = self._submit(self._workers, launch)
        return missing

    def wait(self, launches: Iterable[Launch], deadline: float = math.inf) -> None:
        """Raises `LaunchError` for one that does not compile, and `TimeoutError` at the deadline."""
        for launch in launches:
            try:
                self._started[launch.kernel].result(
                    max(deadline - time.monotonic(), 0) if deadline < math.inf else None
                )
            except BrokenExecutor:  # Any kernel in the pool may have been the cause.
                try:
                    self._submit(self._alone, launch).result()
                except BrokenExecutor:
                    raise LaunchError(f"the compiler crashed or hung on {launch.kernel.name}") from None
