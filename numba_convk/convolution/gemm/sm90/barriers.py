"""The producer and the consumers of `wgmma` hand stages to each other through mbarriers, with CUTLASS's moves.

Each side keeps its own stage, and a parity that flips with each round of the stages.
"""

from functools import cache
from typing import NamedTuple

from numba_convk import ptx
from numba_convk.convolution.gemm.sm90.clusters import own_rank
from numba_convk.convolution.gemm.sm90.pipeline import BARRIER_BYTES, GATHERING_THREADS, Pipeline
from numba_convk.ptx import DeviceFunction, cuda, device_function, int32, macro


class Storage(NamedTuple):
    """These are shared addresses. Each stage has a full and an empty barrier, and the consumers' turns follow."""

    stages: int
    full: int
    empty: int


def set_up(pipeline: Pipeline) -> tuple[DeviceFunction, DeviceFunction]:
    """`find_storage()` gives a `Storage`, and `initialise(storage)` is for one thread to call."""
    stages = pipeline.stages
    barriers_at = pipeline.barriers_at
    consumer_sets = pipeline.teams
    set_warps = 4 * pipeline.warpgroups
    producers = (pipeline.tma_bytes > 0) + GATHERING_THREADS * pipeline.gathers
    cluster = pipeline.cluster

    @macro
    def find_storage() -> Storage:
        base = ptx.from_first_lane(ptx.shared_base())  # Without the shuffle, every step would compute it again.
        if cluster > 1:
            base = ptx.in_block(base, own_rank())
        full = base + barriers_at
        return Storage(base, full, full + BARRIER_BYTES * stages)

    @macro
    def initialise(storage: Storage) -> None:
        for i in range(stages):
            ptx.barrier_init(storage.full + BARRIER_BYTES * i, producers)
        for i in range(stages + consumer_sets):  # The turns follow the empty barriers, and count only own warps.
            ptx.barrier_init(storage.empty + BARRIER_BYTES * i, set_warps * (cluster if i < stages else 1))
        ptx.publish_barriers()

    return find_storage, initialise


@cache
def advancer(stages: int) -> DeviceFunction:
    @device_function
    def advance(stage: int, parity: int) -> tuple[int, int]:
        is_last = stage == stages - 1
        return int32(0 if is_last else stage + 1), int32(parity ^ is_last)

    return advance


@macro
def producer_acquire(storage: Storage, stage: int, parity: int, nbytes: int, drives_tma: bool) -> int:
    """Waits until the stage is empty, and returns the barrier on which `nbytes` of TMA loads must complete."""
    ptx.barrier_wait(storage.empty + BARRIER_BYTES * stage, parity)
    full = storage.full + BARRIER_BYTES * stage
    if drives_tma:
        ptx.barrier_expect(full, nbytes)
    return full


@macro
def producer_commit(full: int, has_stored: bool) -> None:
    """Each thread of a gathering producer arrives, after its own stores or else once its copies have landed."""
    if has_stored:
        ptx.publish_stores()
        ptx.barrier_arrive(full)
    else:
        ptx.barrier_arrive_after_copies(full)


@macro
def wait_until_empty(storage: Storage, stage: int, parity: int, stages: int) -> None:
    """Waits until every stage has been released for the last time. The parity is the producer's."""
    for i in range(stages):
        ptx.barrier_wait(storage.empty + BARRIER_BYTES * i, parity ^ (i < stage))


@macro
def consumer_wait(storage: Storage, stage: int, parity: int) -> None:
    ptx.barrier_wait(storage.full + BARRIER_BYTES * stage, parity)


@macro
def consumer_release(storage: Storage, stage: int, in_cluster: bool) -> None:
    ptx.barrier_arrive(storage.empty + BARRIER_BYTES * stage)
    if in_cluster:
        ptx.barrier_arrive_in_cluster(ptx.in_block(storage.empty + BARRIER_BYTES * stage, 1 - own_rank()))


@macro
def wait_for_turn(turns: int, consumer: int, parity: int) -> int:
    """Returns the parity of the next turn. Ping-pong consumers take turns, as a parity tells only two rounds apart."""
    ptx.barrier_wait(turns + BARRIER_BYTES * consumer, parity)
    following = int32(parity ^ 1)
    cuda.syncwarp()  # With no steps, the first lane could pass the turn on before all have seen it.
    return following


@macro
def pass_turn(turns: int, consumer: int) -> None:
    ptx.barrier_arrive(turns + BARRIER_BYTES * (1 - consumer))
