"""Compiles kernels into the cubin cache, in parallel processes."""

import multiprocessing
import os
import signal
from collections.abc import Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Self

from numba_convk.runtime import cubin_cache
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.toolchain import EMULATED

MOST_JOBS = 32


def _die_quietly_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _compile(launch: Launch, architecture: str) -> None:
    cubin_cache.load_or_compile(launch, architecture)


class CompilePool:
    def __init__(self, architecture: str, jobs: int | None = None) -> None:
        self.jobs = jobs or min(os.cpu_count() or 1, MOST_JOBS)
        self._architecture = architecture
        self._started: dict[Kernel, Future[None]] = {}
        # Spawned, because a CUDA context does not survive a fork.
        self._executor = ProcessPoolExecutor(self.jobs, multiprocessing.get_context("spawn"), _die_quietly_on_interrupt)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._executor.shutdown(cancel_futures=True)

    def start(self, launches: Iterable[Launch]) -> list[Future[None]]:
        """What must finish before these launches can load without compiling."""
        futures = []
        for launch in () if EMULATED else launches:
            if launch.kernel not in self._started:
                if cubin_cache.cubin_path(launch, self._architecture).exists():
                    continue
                self._started[launch.kernel] = self._executor.submit(_compile, launch, self._architecture)
            futures.append(self._started[launch.kernel])
        return futures
