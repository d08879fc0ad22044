"""A plan sees an array as a shape and strides in one of the call's buffers, with no address yet."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from numba_convk.dtypes import DType
from numba_convk.integers import round_up

VECTOR_BYTES = 16
WORKSPACE = -1
MAX_COLOURS = 4
"""An axis as short as a pixel's colours stays whole in one thread."""


@dataclass(frozen=True)
class Pointer:
    """A pointer becomes an address at launch. Its slot is the position of an operand, or `WORKSPACE`.

    The slots after the last operand's stand for the call's values: 64 bits each, which may change with no new plan.
    """

    slot: int
    offset: int = 0


@dataclass(frozen=True)
class Tensor:
    pointer: Pointer
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    """Strides are in bytes."""
    dtype: DType
    alignment: int = VECTOR_BYTES
    """This is the largest power of two, up to 16, that divides the address."""

    def __post_init__(self) -> None:
        # An axis of size 1 may carry any stride; zero keeps it out of every test of alignment.
        strides = tuple(stride if size > 1 else 0 for size, stride in zip(self.shape, self.strides, strict=True))
        object.__setattr__(self, "strides", strides)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.size

    @property
    def bounds(self) -> tuple[int, int]:
        """Returns the first byte and the byte after the last, relative to the address."""
        if not self.size:
            return 0, 0
        steps = [(size - 1) * stride for size, stride in zip(self.shape, self.strides, strict=True)]
        return sum(min(step, 0) for step in steps), sum(max(step, 0) for step in steps) + self.dtype.size

    @property
    def span(self) -> int:
        low, high = self.bounds
        return high - low

    def permuted(self, axes: Sequence[int]) -> "Tensor":
        return replace(self, shape=tuple(self.shape[a] for a in axes), strides=tuple(self.strides[a] for a in axes))

    def sliced(self, starts: Sequence[int], shape: Sequence[int]) -> "Tensor":
        offset = sum(start * stride for start, stride in zip(starts, self.strides, strict=False))
        pointer = Pointer(self.pointer.slot, self.pointer.offset + offset)
        low_bits = offset | self.alignment
        return Tensor(pointer, tuple(shape), self.strides, self.dtype, low_bits & -low_bits)

    def first(self) -> "Tensor":
        """Returns the tensor at index 0 of the first axis."""
        return replace(self, shape=self.shape[1:], strides=self.strides[1:])

    def flipped(self, axes: Sequence[int]) -> "Tensor":
        corner = self.sliced([size - 1 if axis in axes else 0 for axis, size in enumerate(self.shape)], self.shape)
        return replace(corner, strides=tuple(-step if axis in axes else step for axis, step in enumerate(self.strides)))

    def merged(self, start: int, stop: int) -> "Tensor | None":
        """Returns the tensor with axes `start` to `stop` as one, or None if they are not evenly spaced."""
        stride = self.merged_stride(start, stop)
        if stride is None:
            return None
        shape = (*self.shape[:start], math.prod(self.shape[start:stop]), *self.shape[stop:])
        return replace(self, shape=shape, strides=(*self.strides[:start], stride, *self.strides[stop:]))

    def divided(self, axis: int, outer: int) -> "Tensor":
        """Returns the tensor with one axis split in two, of which the first has `outer` elements."""
        inner = self.shape[axis] // outer
        step = self.strides[axis]
        shape = (*self.shape[:axis], outer, inner, *self.shape[axis + 1 :])
        return replace(self, shape=shape, strides=(*self.strides[:axis], inner * step, step, *self.strides[axis + 1 :]))

    def memory_order(self, usual: Sequence[int]) -> list[int]:
        """Lists the axes from the outermost in memory inwards. One without a stride keeps its `usual` place."""
        strided = iter(sorted((a for a in usual if self.strides[a]), key=lambda a: -abs(self.strides[a])))
        return [next(strided) if self.strides[axis] else axis for axis in usual]

    def compacted(self) -> "Tensor":
        """Describes an aligned copy without gaps, in the same memory order."""
        strides = dense_strides(self.shape, self.dtype.size, self.memory_order(range(len(self.shape))))
        return replace(self, strides=strides, alignment=VECTOR_BYTES)

    def merged_stride(self, start: int, stop: int) -> int | None:
        """Returns the stride of axes `start` to `stop` read as one axis, or None if they are not evenly spaced."""
        stride, count = 0, 1
        for size, step in zip(self.shape[start:stop][::-1], self.strides[start:stop][::-1], strict=True):
            if count == 1:
                stride = step
            elif size > 1 and step != stride * count:
                return None
            count *= size
        return stride

    @property
    def last_axis_is_dense(self) -> bool:
        return self.shape[-1] == 1 or self.strides[-1] == self.dtype.size

    @property
    def last_axis_is_outer(self) -> bool:
        """Says whether channels (the last axis) lie further apart than pixels, as in channels-first memory."""
        return any(0 < abs(stride) < abs(self.strides[-1]) for stride in self.strides[1:-1])

    @property
    def shows_channel_order(self) -> bool:
        """With one channel or one pixel, channels-first memory is also channels-last."""
        return bool(self.strides[-1]) and any(self.strides[1:-1])

    def rows_align_to(self, nbytes: int) -> bool:
        """Says whether the last axis is dense and always starts at a multiple of `nbytes`."""
        return self.last_axis_is_dense and all(value % nbytes == 0 for value in (self.alignment, *self.strides[:-1]))

    def takes_vectors(self, width: int) -> bool:
        """Says whether the last axis divides into aligned vectors of `width` elements."""
        aligned = self.rows_align_to(min(width * self.dtype.size, VECTOR_BYTES))
        return width == 1 or (aligned and self.shape[-1] % width == 0)


def widest_vector(extent: int, *tensors: Tensor) -> int:
    """Returns the widest vector of elements, up to 16 bytes, that divides `extent` and that all the tensors take."""
    vector = math.gcd(extent, VECTOR_BYTES // tensors[0].dtype.size)
    while not all(tensor.takes_vectors(vector) for tensor in tensors):
        vector //= 2
    return vector


def dense_strides(shape: Sequence[int], itemsize: int, order: Sequence[int] | None = None) -> tuple[int, ...]:
    """Returns byte strides without gaps. `order` lists the axes from the outermost in memory to the innermost."""
    strides = [0] * len(shape)
    step = itemsize
    for axis in reversed(range(len(shape)) if order is None else order):
        strides[axis] = step
        step *= max(shape[axis], 1)
    return tuple(strides)


def needs_64_bit_indices(tensors: Sequence[Tensor | None], extents: Iterable[int] = ()) -> bool:
    """Counts get a bit of headroom, for ragged last tiles and for padding that repeats after twice the size."""
    present = [tensor for tensor in tensors if tensor]
    return max(tensor.span for tensor in present) >= 2**31 or max(0, *extents, *(t.size for t in present)) >= 2**30


class Workspace:
    """A workspace hands out the scratch tensors of one call from a single allocation."""

    def __init__(self, taken: int = 0) -> None:
        self.nbytes = taken

    def take(self, shape: Sequence[int], dtype: DType) -> Tensor:
        tensor = Tensor(Pointer(WORKSPACE, self.nbytes), tuple(shape), dense_strides(shape, dtype.size), dtype)
        self.nbytes += round_up(tensor.nbytes, 256)
        return tensor
