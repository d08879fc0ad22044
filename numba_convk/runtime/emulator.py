"""The emulator runs a kernel's Python source on the CPU, one greenlet per thread, and checks every memory access.

A thread runs until it must wait, so the order is the same on every run and a missing barrier shows as a wrong
value. Memory that nothing wrote reads as NaN.
"""

import ctypes
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any

from greenlet import greenlet

from numba_convk.errors import LaunchError
from numba_convk.runtime.launch import Launch

SHARED_BASE = 1024
SHARED_END = 1 << 18
"""No memory of the host has an address below this."""
UNWRITTEN = b"\xff"


class Region:
    """A region is host memory that stands in for one buffer of global memory."""

    def __init__(self, start: int, nbytes: int, writable: bool) -> None:
        self.start = start
        self.nbytes = nbytes
        self.writable = writable
        self.bytes = memoryview((ctypes.c_ubyte * nbytes).from_address(start)).cast("B")


class Thread(greenlet):  # type: ignore[misc]
    def __init__(self, body: Callable[[], None], index: int) -> None:
        super().__init__(body)
        self.index = index
        self.gr_context = greenlet.getcurrent().gr_context  # NumPy keeps its error state there.
        self.queues: defaultdict[str, list[Any]] = defaultdict(list)
        """These hold, by kind, the asynchronous work that the thread has issued and not yet waited for."""


class Block:
    def __init__(self, launch: Launch, index: int, regions: Sequence[Region]) -> None:
        self.index = index
        self.blocks = launch.blocks
        self.threads = launch.kernel.threads
        self.barriers: dict[int, Any] = {}
        """This holds the state of each mbarrier, by its shared address."""
        self._regions = regions
        self._shared = memoryview(bytearray(UNWRITTEN * launch.kernel.shared_bytes))
        self._ready: deque[Thread] = deque()
        self._meetings: dict[Hashable, dict[Thread, Any]] = {}

    def run(self, body: Callable[[], None]) -> None:
        self._scheduler = greenlet.getcurrent()
        threads = [Thread(body, index) for index in range(self.threads)]
        self._ready.extend(threads)
        while self._ready:
            self.thread = self._ready.popleft()
            self.thread.switch()
        if stuck := [thread.index for thread in threads if not thread.dead]:
            raise self.fault(f"deadlock: {len(stuck)} threads, from thread {stuck[0]} on, wait for ever")

    def fault(self, what: str) -> LaunchError:
        return LaunchError(f"{what} (emulated block {self.index}, thread {self.thread.index})")

    def sleep(self) -> None:
        self._scheduler.switch()

    def wake(self, threads: Sequence[Thread]) -> None:
        # They go to the front, so that a warp that can run ahead of the others does, which exposes races.
        self._ready.extendleft(reversed(threads))

    def meet(self, place: Hashable, count: int, value: Any = None, then: Callable[[list[Any]], Any] = list) -> Any:
        """Waits until `count` threads are at `place`, and gives each `then(their values in thread order)`."""
        meeting = self._meetings.setdefault(place, {})
        me = self.thread
        meeting[me] = value
        if len(meeting) == count:
            del self._meetings[place]
            threads = sorted(meeting, key=lambda thread: thread.index)
            meeting.update(dict.fromkeys(threads, then([meeting[thread] for thread in threads])))
            self.wake(threads)
        self.sleep()
        return meeting[me]

    def meet_warp(self, name: str, value: Any = None, then: Callable[[list[Any]], Any] = list) -> Any:
        return self.meet((name, self.thread.index >> 5), 32, value, then)

    def shared_bytes(self, address: int, nbytes: int, alignment: int) -> memoryview:
        start = address - SHARED_BASE
        if address % alignment:
            raise self.fault(f"misaligned access of {nbytes} bytes of shared memory at {start}")
        if not 0 <= start <= len(self._shared) - nbytes:
            raise self.fault(f"out-of-bounds access of {nbytes} bytes at {start} of {len(self._shared)} shared bytes")
        return self._shared[start : start + nbytes]

    def global_bytes(self, address: int, nbytes: int, alignment: int, write: bool = False) -> memoryview:
        if address % alignment:
            raise self.fault(f"misaligned access of {nbytes} bytes of global memory at {address:#x}")
        for region in self._regions:
            start = address - region.start
            if 0 <= start <= region.nbytes - nbytes and (region.writable or not write):
                return region.bytes[start : start + nbytes]
        raise self.fault(f"out-of-bounds {'write' if write else 'read'} of {nbytes} global bytes at {address:#x}")


block: Block
"""This is the block that is running. The CPU twins of the intrinsics work on it."""


def starting_order(launch: Launch) -> Iterable[int]:
    """A GPU promises no order, so a test may put another in this one's place."""
    return range(launch.blocks)


def run(launch: Launch, body: Callable[..., None], arguments: tuple[Any, ...], regions: Sequence[Region]) -> None:
    global block
    for index in starting_order(launch):
        block = Block(launch, index, regions)
        block.run(partial(body, *arguments))
