"""Windows slide in registers here: a thread loads each input once, for all its outputs and all their taps.

That takes one or two axes whose geometry is known when the kernel compiles. Axes before them are walked at run time.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common import phases
from numba_convk.convolution.common.index_maps import Sliding, border_rule
from numba_convk.convolution.pointwise.prologue import PrologueKey, transformer
from numba_convk.convolution.problem import Window
from numba_convk.dtypes import DType
from numba_convk.integers import round_up
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function


@dataclass(frozen=True)
class Strip:
    """A strip is a run of consecutive outputs along one axis. Each input that they read has a slot."""

    outputs: int = 1
    taps: int = 1
    stride: int = 1
    dilation: int = 1
    shift: int | None = None
    """Only the transposed direction has a shift, which is that of `phases.Phasing`."""

    @classmethod
    def of(cls, window: Window, outputs: int, transposed: bool) -> "Strip":
        if transposed:  # A strip covers whole strides, so that every strip starts in the same phase.
            return cls(
                round_up(outputs, window.stride), window.taps, window.stride, window.dilation, phases.shift_of(window)
            )
        return cls(min(outputs, window.outputs), window.taps, window.stride, window.dilation)

    @property
    def span(self) -> int:
        if self.shift is None:
            return (self.outputs - 1) * self.stride + (self.taps - 1) * self.dilation + 1
        return (self.outputs - 1 + self.shift) // self.stride + 1

    @property
    def slots(self) -> int:
        """Where the inputs lie far apart, each pair of output and tap has a slot of its own."""
        return min(self.span, self.outputs * self.taps)


class StripMap(NamedTuple):
    """These functions fold to constants at compile time. Where there is no such slot or tap, they give -1."""

    slot_of: DeviceFunction
    """`slot_of(output, tap)` is the slot that the tap reads."""
    tap_of: DeviceFunction
    """`tap_of(output, slot)` is the tap that reads the slot."""
    origin_of: DeviceFunction
    """`origin_of(first_output)` is where the strip's inputs start in the padded input."""
    slot_offset: DeviceFunction
    """`slot_offset(slot)` is the slot's distance from that origin."""


@cache
def strip_map(strip: Strip) -> StripMap:
    taps = strip.taps
    stride = strip.stride
    dilation = strip.dilation
    shift = strip.shift or 0
    transposed = strip.shift is not None
    is_dense = strip.slots == strip.span

    @device_function
    def offset_of(output: int, tap: int) -> int:
        if transposed:
            distance = output + shift - tap * dilation
            return -1 if distance % stride else distance // stride
        return output * stride + tap * dilation

    @device_function
    def slot_of(output: int, tap: int) -> int:
        offset = offset_of(output, tap)
        return offset if is_dense or offset < 0 else output * taps + tap

    @device_function
    def tap_of(output: int, slot: int) -> int:
        reach = output + shift - slot * stride if transposed else slot - output * stride
        tap = reach // dilation if is_dense else slot % taps
        return tap if 0 <= tap < taps and slot_of(output, tap) == slot else -1

    @device_function
    def origin_of(first: int) -> int:
        return first // stride if transposed else first * stride

    @device_function
    def slot_offset(slot: int) -> int:
        return slot if is_dense else offset_of(slot // taps, slot % taps)

    return StripMap(slot_of, tap_of, origin_of, slot_offset)


@dataclass(frozen=True)
class Patch:
    """A patch is what one thread multiplies at a time: `rows` by `columns` outputs, of `vector` channels."""

    dtype: DType
    rank: int
    index64: bool
    padding_mode: str
    rows: Strip | None
    columns: Strip
    vector: int
    prologue: PrologueKey | None

    @property
    def walked_axes(self) -> int:
        return self.rank - 1 - (self.rows is not None)

    @property
    def height(self) -> Strip:
        return self.rows or Strip()

    @property
    def output_count(self) -> int:
        return self.height.outputs * self.columns.outputs * self.vector

    @property
    def tap_count(self) -> int:
        return self.height.taps * self.columns.taps * self.vector

    @property
    def products(self) -> int:
        phase_count = 1 if self.columns.shift is None else self.height.stride * self.columns.stride
        return self.output_count * self.tap_count // self.vector // phase_count


@cache
def walked_finder(patch: Patch) -> DeviceFunction:
    """`find(x, walk, position)` gives the offset of what a tap reads along the walked axes, and whether it exists."""
    axes = patch.walked_axes
    transposed = patch.columns.shift is not None
    index = ptx.index_type(patch.index64)
    source = border_rule(patch.padding_mode, patch.index64)
    reach_of = phases.walker(axes, patch.index64, transposed).reach

    @device_function
    def find(x: Sliding, walk: Registers, position: Registers) -> tuple[int, bool]:
        offset, found = index(0), True
        for axis in range(axes):
            corner = (0 if transposed else position[axis] * x.axes[axis].stride) - x.axes[axis].before
            at, there = source(index(corner + reach_of(x, walk, axis)), x.axes[axis])
            offset, found = index(offset + at * x.view.space[axis]), found & there
        return offset, found

    return find


@cache
def patch_multiplier(patch: Patch, accumulates_by_tap: bool) -> DeviceFunction:
    """`multiply(by_output, by_tap, x, address, position, place)` adds to one array the inputs times the other.

    `address` is that of the patch's channels at the origin of its own axes, and `position` that of its first output.
    `place` has the image and the first channel, for a prologue.
    """
    rows = patch.height
    columns = patch.columns
    vector = patch.vector
    has_rows = patch.rows is not None
    height = rows.outputs
    row_slots = rows.slots
    width = columns.outputs
    column_slots = columns.slots
    column_taps = columns.taps
    _, row_tap_of, row_origin, row_offset = strip_map(rows)
    column_slot_of, _, column_origin, column_offset = strip_map(columns)
    step = ptx.address_stepper(patch.index64)
    fresh = ptx.refresher(patch.index64)
    is_plain = patch.padding_mode == "zeros"
    real = ptx.accumulator_type(patch.dtype)
    index = ptx.index_type(patch.index64)
    count = column_slots * vector
    last = patch.rank - 1
    source = border_rule(patch.padding_mode, patch.index64)
    load = ptx.loader(patch.dtype, vector, guarded=True)
    has_prologue = patch.prologue is not None
    transform = transformer(patch.prologue, patch.dtype, vector, patch.index64)

    @device_function
    def locate(x: Sliding, axis: int, address: int, origin: int, offset: int) -> tuple[int, bool]:
        at, there = source(index(origin + offset), x.axes[axis])
        if is_plain:  # With zeros for padding, the address of the origin serves all slots.
            return step(step(address, origin, x.view.space[axis]), offset, x.view.space[axis]), there
        return step(address, at, x.view.space[axis]), there

    @device_function
    def multiply_row(by_output: Registers, by_tap: Registers, inputs: Registers, row: int, row_tap: int) -> None:
        for t in range(column_taps):
            for j in range(width):
                slot = column_slot_of(j, t)
                output = (row * width + j) * vector
                tap = (row_tap * column_taps + t) * vector
                if slot >= 0:
                    for v in range(vector):
                        if accumulates_by_tap:
                            by_tap[tap + v] += inputs[slot * vector + v] * by_output[output + v]
                        else:
                            by_output[output + v] += inputs[slot * vector + v] * by_tap[tap + v]

    @device_function
    def multiply(
        by_output: Registers, by_tap: Registers, x: Sliding, address: int, position: Registers, place: tuple[int, int]
    ) -> None:
        inputs = cuda.local.array(count, real)
        row_axis, column_axis = index(max(last - 1, 0)), index(last)
        top = fresh(row_origin(position[row_axis]) - x.axes[row_axis].before)
        left = fresh(column_origin(position[column_axis]) - x.axes[column_axis].before)
        for row_slot in range(row_slots):
            line, found = locate(x, row_axis, address, top, row_offset(row_slot)) if has_rows else (address, True)
            for slot in range(column_slots):  # The compiler drops the loads of slots that nothing reads.
                element, there = locate(x, column_axis, line, left, column_offset(slot))
                load(inputs, slot * vector, element, found & there)
                if has_prologue:
                    transform(inputs, slot * vector, x.prologue, place[0], place[1], True, found & there)
            for row in range(height):
                if row_tap_of(row, row_slot) >= 0:
                    multiply_row(by_output, by_tap, inputs, row, row_tap_of(row, row_slot))

    return multiply
