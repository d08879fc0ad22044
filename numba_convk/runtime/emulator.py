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
RANK_SHIFT = 24
"""As on a GPU, a shared address holds the rank of its block in the cluster, from this bit on."""
UNWRITTEN = b"\xff"


class Region:
    """A region is host memory that stands in for one buffer of global memory."""

    def __init__(self, start: int, nbytes: int, writable: bool) -> None:
        self.start = start
        self.nbytes = nbytes
        self.writable = writable
        self.bytes = memoryview((ctypes.c_ubyte * nbytes).from_address(start)).cast("B")


class Thread(greenlet):  # type: ignore[misc]
    def __init__(self, body: Callable[[], None], block: "Block", index: int) -> None:
        super().__init__(body)
        self.block = block
        self.index = index
        self.gr_context = greenlet.getcurrent().gr_context  # NumPy keeps its error state there.
        self.queues: defaultdict[str, list[Any]] = defaultdict(list)
        """These hold, by kind, the asynchronous work that the thread has issued and not yet waited for."""


class Block:
    def __init__(self, launch: Launch, index: int, regions: Sequence[Region], cluster: "Cluster") -> None:
        self.index = index
        self.cluster = cluster
        self.rank = index % launch.kernel.cluster
        self.blocks = launch.blocks
        self.threads = launch.kernel.threads
        self.barriers: dict[int, Any] = {}
        """This holds the state of each mbarrier, by its shared address."""
        self._regions = regions
        self._shared = memoryview(bytearray(UNWRITTEN * launch.kernel.shared_bytes))
        self._shared_base = SHARED_BASE + (self.rank << RANK_SHIFT)
        self._ready = cluster.ready
        self._scheduler = greenlet.getcurrent()
        self._meetings: dict[Hashable, dict[Thread, Any]] = {}
        self.thread: Thread
        self.members: list[Thread] = []

    def shared_address(self, offset: int) -> int:
        return offset % (1 << RANK_SHIFT) + (self.rank << RANK_SHIFT)

    def owner_of(self, address: int) -> "Block":
        """Returns the block of this cluster whose shared memory has the address."""
        owner = self.cluster.blocks[address >> RANK_SHIFT]
        if owner is not self and all(thread.dead for thread in owner.members):
            raise self.fault(f"access to the shared memory of block {owner.index}, which has ended")
        return owner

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
        start = address - self._shared_base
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


class Cluster:
    """The blocks of a cluster run together. Without clusters, each block is one."""

    def __init__(self, launch: Launch, index: int, regions: Sequence[Region]) -> None:
        size = launch.kernel.cluster
        self.ready: deque[Thread] = deque()
        self.blocks = [Block(launch, index * size + rank, regions, self) for rank in range(size)]
        self._waiting: list[Thread] = []

    def meet(self) -> None:
        self._waiting.append(block.thread)
        if len(self._waiting) == len(self.blocks) * block.threads:
            block.wake(self._waiting)
            self._waiting = []
        block.sleep()

    def run(self, body: Callable[[], None]) -> None:
        global block
        for one in self.blocks:
            one.members = [Thread(body, one, index) for index in range(one.threads)]
            self.ready.extend(one.members)
        while self.ready:
            thread = self.ready.popleft()
            block = thread.block
            block.thread = thread
            thread.switch()
        for one in self.blocks:
            if stuck := [thread.index for thread in one.members if not thread.dead]:
                raise one.fault(f"deadlock: {len(stuck)} threads, from thread {stuck[0]} on, wait for ever")
            one.members.clear()  # The threads and their block would else wait for the garbage collector.


block: Block
"""This is the block that is running. The CPU twins of the intrinsics work on it."""


def starting_order(launch: Launch) -> Iterable[int]:
    """Lists the clusters. A GPU promises no order, so a test may put another in this one's place."""
    return range(launch.blocks // launch.kernel.cluster)


def run(launch: Launch, body: Callable[..., None], arguments: tuple[Any, ...], regions: Sequence[Region]) -> None:
    if launch.blocks % launch.kernel.cluster:
        raise LaunchError(f"{launch.blocks} blocks do not make clusters of {launch.kernel.cluster}")
    for index in starting_order(launch):
        Cluster(launch, index, regions).run(partial(body, *arguments))
