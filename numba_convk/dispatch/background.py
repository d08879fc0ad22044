"""Processes of low priority plan and compile kernels, while the program goes on.

They are plain subprocesses, as a pool of `multiprocessing` cannot start in a daemonic process, and delays the exit.
"""

import atexit
import contextlib
import faulthandler
import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, BinaryIO

import loky

from numba_convk.dispatch.planner import Refusal
from numba_convk.runtime import forking

MAX_WORKERS = 14
CORES_LEFT_FREE = 2
IDLE_SECONDS = 20
MAX_TASK_SECONDS = 600

# The priority falls before the imports, which take seconds. Whatever they print must stay out of the answers.
_WORKER = """
import gc, os, sys
answers = open(os.dup(1), "wb")
os.dup2(2, 1)
if hasattr(os, "nice"):
    os.nice(19)
gc.set_threshold(100_000)
from numba_convk.dispatch.background import work
work(sys.stdin.buffer, answers, int(sys.argv[1]))
"""
_ENVIRONMENT = {"NUMBA_CONVK_AUTOTUNE": "0", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}

Task = Callable[[], Any]
Job = tuple[Future[Any], Callable[[], Task], Callable[[Any], Any]]


def work(tasks: BinaryIO, answers: BinaryIO, parent: int) -> None:
    def end_with_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    if os.name == "posix":  # A child that the parent forked may keep the pipe open.
        threading.Thread(target=end_with_parent, daemon=True).start()
    while True:
        task = pickle.load(tasks)
        faulthandler.dump_traceback_later(MAX_TASK_SECONDS, exit=True)
        answers.write(pickle.dumps(task()))
        answers.flush()
        faulthandler.cancel_dump_traceback_later()


def _worker_count() -> int:
    """The ranks that `torchrun` starts on one machine share its cores."""
    given = os.environ.get("LOCAL_WORLD_SIZE", "")
    ranks = max(int(given), 1) if given.isdecimal() else 1
    return min(max((loky.cpu_count() - CORES_LEFT_FREE) // ranks, 1), MAX_WORKERS)


def _start_worker() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _WORKER, str(os.getpid())],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | _ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        start_new_session=True,  # Ctrl-C is for the program, which may want to go on.
    )


def _end(worker: "subprocess.Popen[bytes]") -> None:
    worker.kill()
    with contextlib.suppress(OSError), worker:
        pass


class _Pool:
    """One thread talks to each worker. Both start when there is work for them, and end when there has been none."""

    def __init__(self) -> None:
        self.workers: set[subprocess.Popen[bytes]] = set()
        self._size = _worker_count()
        self._jobs: deque[Job] = deque()
        self._changed = threading.Condition()
        self._threads: set[threading.Thread] = set()
        self._idle = 0
        self._is_stopped = False

    def submit(self, job: Job) -> None:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify()
            if len(self._jobs) > self._idle and len(self._threads) < self._size:
                thread = threading.Thread(target=self._serve_jobs, name="numba_convk planner", daemon=True)
                try:
                    thread.start()
                except RuntimeError as error:  # The system may limit threads, or Python may be shutting down.
                    if not self._threads:
                        self._jobs.pop()[0].set_result(Refusal(f"no worker could start: {error}", is_failure=True))
                else:
                    self._threads.add(thread)

    def stop(self) -> None:
        with self._changed:
            self._is_stopped = True
            self._changed.notify_all()
            jobs, self._jobs = self._jobs, deque()
            threads = list(self._threads)
            for worker in self.workers:
                worker.kill()
        for future, _, _ in jobs:
            future.cancel()
        for thread in threads:
            thread.join(timeout=2)

    def _next_job(self) -> Job | None:
        with self._changed:
            self._idle += 1
            self._changed.wait_for(lambda: self._jobs or self._is_stopped, IDLE_SECONDS)
            self._idle -= 1
            if self._jobs:
                return self._jobs.popleft()
            self._threads.discard(threading.current_thread())
            return None

    def _new_worker(self) -> "subprocess.Popen[bytes]":
        worker = _start_worker()
        with self._changed:
            self.workers.add(worker)
            if self._is_stopped:
                worker.kill()
        return worker

    def _drop(self, worker: "subprocess.Popen[bytes] | None") -> None:
        if worker:
            _end(worker)
            with self._changed:
                self.workers.discard(worker)

    def _serve_jobs(self) -> None:
        worker: Any = None
        while job := self._next_job():
            future, make_task, finish = job
            try:
                task = pickle.dumps(make_task())
                worker = worker or self._new_worker()
                worker.stdin.write(task)
                worker.stdin.flush()
                outcome = finish(pickle.load(worker.stdout))
            except Exception as error:  # Whatever goes wrong, the program can go on without these kernels.
                self._drop(worker)
                worker = None
                outcome = Refusal(f"the worker that compiles failed: {error!r}", is_failure=True)
            if self._is_stopped:
                future.cancel()
            else:
                future.set_result(outcome)
        self._drop(worker)


_pools: list[_Pool] = []
_starting = forking.unlocked_in_child(threading.Lock())


def submit(make_task: Callable[[], Task], finish: Callable[[Any], Any]) -> Future[Any]:
    """A worker runs the task, and another thread both functions. The future gets what `finish` makes of the result.

    It gets a `Refusal` if anything fails, and is cancelled by `stop`.
    """
    future: Future[Any] = Future()
    with _starting:
        if not _pools:
            _pools.append(_Pool())
        _pools[0].submit((future, make_task, finish))
    return future


def stop() -> None:
    """Ends the workers at once, and cancels what they have not done. The next task starts new ones."""
    with _starting:
        pools = _pools.copy()
        _pools.clear()
    for pool in pools:
        pool.stop()


atexit.register(stop)
forking.in_child(_pools.clear)
