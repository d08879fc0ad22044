"""These intrinsics drive Hopper's TMA, and the mbarriers on which its copies complete."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from numba_convk.ptx import twins
from numba_convk.ptx.assembly import Span, instruction
from numba_convk.ptx.language import DeviceFunction, device_function
from numba_convk.ptx.twins import emulator


@dataclass
class _Barrier:
    count: int
    arrivals: int = 0
    bytes_due: int = 0
    parity: int = 0
    copies: list[tuple[memoryview, bytes]] = field(default_factory=list)
    sleepers: list[Any] = field(default_factory=list)

    def changed(self) -> None:
        if self.arrivals > self.count:
            raise emulator.block.fault("more arrivals than the barrier was set up for")
        if self.arrivals == self.count and not self.bytes_due:
            self.arrivals = 0
            self.parity = self.parity ^ 1
        emulator.block.wake(self.sleepers)
        self.sleepers = []


def _init(address: int, count: int) -> None:
    emulator.block.shared_bytes(address, 8, 8)
    emulator.block.barriers[address] = _Barrier(count)


def _arrive(address: int, nbytes: int = 0) -> None:
    barrier = emulator.block.barriers[address]
    barrier.arrivals += 1
    barrier.bytes_due += nbytes
    barrier.changed()


def _arrive_in_cluster(address: int) -> None:
    barrier = emulator.block.owner_of(address).barriers[address]
    barrier.arrivals += 1
    barrier.changed()


def _wait(address: int, parity: int) -> None:
    barrier = emulator.block.barriers[address]
    while barrier.parity == parity:
        if barrier.copies:
            destination, content = barrier.copies.pop()
            destination[:] = content
            barrier.bytes_due -= len(content)
            barrier.changed()
        else:
            barrier.sleepers.append(emulator.block.thread)
            emulator.block.sleep()


barrier_init = instruction("mbarrier.init.shared::cta.b64 [<barrier>], <count>;", _init, barrier="r", count="r")
barrier_arrive = instruction("mbarrier.arrive.shared::cta.b64 _, [<barrier>];", _arrive, barrier="r")
barrier_expect = instruction(
    "mbarrier.arrive.expect_tx.shared::cta.b64 _, [<barrier>], <nbytes>;", _arrive, barrier="r", nbytes="r"
)
barrier_wait = instruction(
    "{ .reg .pred p; WAIT: mbarrier.try_wait.parity.shared::cta.b64 p, [<barrier>], <parity>; @!p bra WAIT; }",
    _wait,
    barrier="r",
    parity="r",
)
"""Returns once the phase of that parity is over."""

publish_barriers = instruction("fence.mbarrier_init.release.cluster;", twins.nothing)
publish_stores = instruction("fence.proxy.async.shared::cta;", twins.nothing)
"""Makes this thread's stores to shared memory visible to TMA and to wgmma."""

in_block = instruction(
    "mapa.shared::cluster.u32 <result>, <address>, <rank>;",
    lambda address, rank: emulator.block.cluster.blocks[rank].shared_address(address),
    result="r",
    pure=True,
    address="r",
    rank="r",
)
"""Gives the same place in the shared memory of the cluster's block of that rank."""

barrier_arrive_in_cluster = instruction(
    "mbarrier.arrive.shared::cluster.b64 _, [<barrier>];", _arrive_in_cluster, barrier="r"
)
"""The barrier's block must not end before the arrival has counted."""

meet_cluster = instruction(
    "barrier.cluster.arrive.relaxed.aligned; barrier.cluster.wait.aligned;", lambda: emulator.block.cluster.meet()
)
"""All threads of the cluster meet. That orders only what `publish_barriers` has released."""

prefetch_map = instruction("prefetch.tensormap [<tensor_map>];", twins.nothing, tensor_map="l")


def swizzled(offsets: Any, row_bytes: int) -> Any:
    """Returns where TMA puts, and wgmma finds, the bytes at these shared addresses."""
    return offsets ^ (offsets >> 7 & row_bytes // 16 - 1) << 4


device_swizzled = device_function(swizzled)


def _copy_rows(shared: int, tensor_map: Any, barrier: int, channel: int, rows: list[list[int]], blocks: int) -> None:
    """Starts a copy of one box row from each of `rows`, the coordinates along the outer axes."""
    block = emulator.block
    size = tensor_map.dtype.size
    row_bytes = tensor_map.box[0] * size
    if any(value % 16 for value in (tensor_map.pointer, channel * size, *tensor_map.strides)):
        raise block.fault("misaligned tensor map")
    present = min(row_bytes, (tensor_map.shape[0] - channel) * size)
    box = np.zeros((len(rows), row_bytes), np.uint8)
    for row, coordinates in zip(box, rows, strict=True):
        if present > 0 and all(0 <= at < extent for at, extent in zip(coordinates, tensor_map.shape[1:], strict=True)):
            offset = sum(at * stride for at, stride in zip(coordinates, tensor_map.strides, strict=True))
            row[:present] = block.global_bytes(tensor_map.pointer + offset + channel * size, present, 16)
    if tensor_map.round_to_tf32:
        box = twins.rounded_to_tf32(box.view(np.float32)).view(np.uint8)
    content = box.ravel()[swizzled(np.arange(box.size), row_bytes)].tobytes()
    places = [(one.shared_address(shared), one.shared_address(barrier)) for one in block.cluster.blocks[:blocks]]
    for target, signal in places if blocks > 1 else [(shared, barrier)]:
        receiver = block.owner_of(target)
        destination = receiver.shared_bytes(target, box.size, 8 * row_bytes)
        destination[:] = emulator.UNWRITTEN * box.size
        state = receiver.barriers[signal]
        state.copies.append((destination, content))
        state.changed()


def _multicast(blocks: int) -> tuple[str, str]:
    """Returns the modifier and the last operand of a copy that reaches that many blocks."""
    return (".multicast::cluster", f", {2**blocks - 1}") if blocks > 1 else ("", "")


@cache
def box_loader(blocks: int = 1) -> DeviceFunction:
    """`load(shared, map, barrier, x, y, z)` starts to copy a box of a 3D tensor. What lies outside arrives as zeros.

    With several `blocks`, it lands at the same place in each block of the cluster, and counts on each one's barrier.
    """

    def twin(shared: int, tensor_map: Any, barrier: int, channel: int, *origin: int) -> None:
        rows = np.array(list(np.ndindex(*tensor_map.box[:0:-1])))[:, ::-1] + origin
        _copy_rows(shared, tensor_map, barrier, channel, rows.tolist(), blocks)

    modifier, mask = _multicast(blocks)
    return instruction(
        f"cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes{modifier}"
        f" [<shared>], [<tensor_map>, {{<x>, <y>, <z>}}], [<barrier>]{mask};",
        twin,
        shared="r",
        tensor_map="l",
        barrier="r",
        x="r",
        y="r",
        z="r",
    )


@cache
def im2col_loader(rank: int, blocks: int = 1) -> DeviceFunction:
    """`load(shared, map, barrier, channel, image, corner, at, offset, at)` starts to copy one tap of a run of windows.

    `corner` is the first window's position and `offset` the tap's place in it, each with the outermost axis first.
    `blocks` is as for `box_loader`.
    """

    def twin(shared: int, tensor_map: Any, barrier: int, channel: int, image: int, *spans: Any) -> None:
        corner, offset = (list(registers[at : at + rank])[::-1] for registers, at in (spans[:2], spans[2:]))
        position = [*corner, image]
        offset = [*offset, 0]
        rows = []
        if min(offset) < 0:
            raise emulator.block.fault("negative offset of a tap")
        for _ in range(tensor_map.box[1]):
            rows.append([at + shift for at, shift in zip(position, offset, strict=True)])
            for axis, ((first, last), step) in enumerate(zip(tensor_map.corners, tensor_map.steps, strict=True)):
                position[axis] += step
                if position[axis] < tensor_map.shape[1 + axis] + last:
                    break
                position[axis] = first
            else:
                position[-1] += 1
        _copy_rows(shared, tensor_map, barrier, channel, rows, blocks)

    axes = range(rank)[::-1]
    narrow = "".join(f".reg .b16 h{axis}; cvt.u16.u32 h{axis}, <offset.{axis}>; " for axis in axes)
    corner = ", ".join(f"<corner.{axis}>" for axis in axes)
    offset = ", ".join(f"h{axis}" for axis in axes)
    modifier, mask = _multicast(blocks)
    return instruction(
        f"{{ {narrow}cp.async.bulk.tensor.{rank + 2}d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes"
        f"{modifier} [<shared>], [<tensor_map>, {{<channel>, {corner}, <image>}}], [<barrier>], {{{offset}}}{mask}; }}",
        twin,
        shared="r",
        tensor_map="l",
        barrier="r",
        channel="r",
        image="r",
        corner=Span("r", rank),
        offset=Span("r", rank),
    )


def _store_box(tensor_map: Any, x: int, y: int, z: int, shared: int, wanted: bool) -> None:
    def finish() -> None:
        block = emulator.block
        size = tensor_map.dtype.size
        row_bytes = tensor_map.box[0] * size
        rows = np.array(list(np.ndindex(*tensor_map.box[:0:-1])))[:, ::-1] + (y, z)
        stored = np.frombuffer(block.shared_bytes(shared, len(rows) * row_bytes, 8 * row_bytes), np.uint8)
        box = stored[swizzled(np.arange(stored.size), row_bytes)].reshape(-1, row_bytes)
        present = min(row_bytes, (tensor_map.shape[0] - x) * size)
        for row, coordinates in zip(box, rows, strict=True):
            if present > 0 and all(coordinates < tensor_map.shape[1:]):
                address = tensor_map.pointer + int(coordinates @ tensor_map.strides) + x * size
                block.global_bytes(address, present, 16, write=True)[:] = row[:present].tobytes()

    if wanted:
        emulator.block.thread.queues["stores"].append(finish)


store_box = instruction(
    "{ .reg .pred p; setp.ne.b32 p, <wanted>, 0; "
    "@p cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [<tensor_map>, {<x>, <y>, <z>}], [<shared>]; }",
    _store_box,
    tensor_map="l",
    x="r",
    y="r",
    z="r",
    shared="r",
    wanted="r",
)
"""Starts to copy a box to a 3D tensor, but for what lies past its ends. The block must not end before it is read."""

commit_stores = instruction("cp.async.bulk.commit_group;", lambda: twins.commit("stores"))


@cache
def store_waiter(pending: int) -> DeviceFunction:
    """`wait()` returns when TMA has read the boxes of all but this thread's last `pending` committed groups."""

    def twin() -> None:
        for finish in twins.groups_due("stores", pending):
            finish()

    return instruction(f"cp.async.bulk.wait_group.read {pending};", twin)


def _arrive_after_copies(address: int) -> None:
    copies = emulator.block.thread.queues.pop("copies", [])
    emulator.block.barriers[address].copies += copies
    _arrive(address, sum(len(content) for _, content in copies))


barrier_arrive_after_copies = instruction(
    "cp.async.mbarrier.arrive.noinc.shared::cta.b64 [<barrier>];", _arrive_after_copies, barrier="r"
)
"""This thread's arrival counts once all that it has started with `cp.async` has landed."""
