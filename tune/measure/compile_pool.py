"""Compiles kernels into the cubin cache, in parallel processes."""

import math
import queue
import threading
import time
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor
from typing import Self

import loky

from numba_convk.errors import LaunchError
from numba_convk.runtime import cubin_cache
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.tune.measure.workers import Workers

MAX_JOBS = 32
MAX_COMPILE_SECONDS = 120.0


class CompilePool:
    """Each process has an executor to itself, so that a crash costs only the kernel that caused it."""

    def __init__(self, architecture: str, jobs: int | None = None) -> None:
        self._architecture = architecture
        self._workers = [Workers(1, NUMBA_ENABLE_CUDASIM="0") for _ in range(jobs or min(loky.cpu_count(), MAX_JOBS))]
        self._idle: queue.LifoQueue[Workers] = queue.LifoQueue()  # The last to be used is warmed up.
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(len(self._workers))
        self._started: dict[Kernel, Future[bytes]] = {}
        self._lock = threading.Lock()
        self._is_closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._is_closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.stop()

    def _run(self, launch: Launch) -> bytes:
        worker = self._idle.get()
        try:
            with self._lock:
                if self._is_closed:
                    raise CancelledError
                compiling = worker.submit(MAX_COMPILE_SECONDS, cubin_cache.load_or_compile, launch, self._architecture)
            return compiling.result()
        except BrokenExecutor:
            raise LaunchError(f"the compiler crashed or hung on {launch.kernel.name}") from None
        finally:
            self._idle.put(worker)

    def start(self, launches: Iterable[Launch], even_if_emulated: bool = False) -> list[Launch]:
        """Returns the launches to `wait` for before they can load without compiling."""
        if EMULATED and not even_if_emulated:
            return []
        missing = [one for one in launches if not cubin_cache.cubin_path(one, self._architecture).exists()]
        for launch in missing:
            if launch.kernel not in self._started:
                self._started[launch.kernel] = self._threads.submit(self._run, launch)
        return missing

    def wait(self, launches: Iterable[Launch], deadline: float = math.inf) -> None:
        """Raises `LaunchError` for a launch that does not compile, and `TimeoutError` at the deadline."""
        for launch in launches:
            self._started[launch.kernel].result(max(deadline - time.monotonic(), 0) if deadline < math.inf else None)

    def cubin(self, launch: Launch) -> bytes:
        """Returns the machine code of a launch, also under emulation."""
        self.wait(self.start([launch], even_if_emulated=True))
        # The cache may be damaged, or in a folder that cannot be written.
        return cubin_cache.load(launch, self._architecture) or self._threads.submit(self._run, launch).result()
