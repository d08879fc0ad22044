"""Extras are the inputs and results of an expression other than its first. They lie in tensors of their own.

A kernel finds its place in them from its address in `out`, so no main loop needs to know of them.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import Any, Literal, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.pointwise.evaluation import evaluator
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.dtypes import INT32, DType
from numba_convk.errors import ShapeError
from numba_convk.ptx import DeviceFunction, Divisor, Registers, cuda, device_function
from numba_convk.runtime.tensor import Tensor

Rows = Literal["one", "per image", "per pixel"]


@dataclass(frozen=True)
class Access:
    """This part of a kernel's key says how one extra is laid out."""

    dtype: DType
    rows: Rows
    has_channels: bool


class Places(NamedTuple):
    addresses: tuple[Any, ...]
    row_strides: tuple[int, ...]


class Extras(NamedTuple):
    pitch: Divisor
    """The pixels of `out` lie this many bytes apart."""
    image_pixels: Divisor
    places: Places


def rows_of(shape: Sequence[int], strides: Sequence[int], result_shape: Sequence[int]) -> Rows | None:
    """Says how a channels-last tensor spreads over the result's pixels, or returns None if no kernel could read it."""
    varies = [size > 1 and stride != 0 for size, stride in zip(shape[:-1], strides, strict=False)]
    if not any(varies[1:]):
        return "per image" if varies[0] else "one"
    return "per pixel" if varies == [size > 1 for size in result_shape[:-1]] else None


def _row_stride(tensor: Tensor, rows: Rows | None) -> int | None:
    return tensor.merged_stride(0, -1) if rows == "per pixel" else rows and tensor.strides[0]


def check(out: Tensor, extras: Sequence[Tensor], needs_rows: bool = False) -> None:
    """Kernels number the pixels by their place in `out`, so one with gaps between its lines has no extra per pixel."""
    for tensor in (out, *extras) if extras or needs_rows else ():
        fits = all(size in (1, whole) for size, whole in zip(tensor.shape, out.shape, strict=True))
        rows = rows_of(tensor.shape, tensor.strides, out.shape)
        stride = _pitch(out) - out.shape[-1] * out.dtype.size if tensor is out else _row_stride(tensor, rows)
        if rows == "per pixel" and tensor is not out and out.merged_stride(0, -1) is None:
            stride = None
        if not fits or stride is None or stride < 0 or tensor.strides[-1] not in (0, tensor.dtype.size):
            raise ShapeError(
                f"an epilogue over {out.shape} cannot take shape {tensor.shape} with byte strides {tensor.strides}: "
                "it needs channels-last rows, one in all, for each image or for each pixel"
            )


def _pitch(out: Tensor) -> int:
    """A lone pixel has no pitch, and then any that is beyond all channels will do."""
    return 0 if min(out.strides) < 0 else math.gcd(*out.strides[:-1]) or out.span


def accesses_of(extras: Sequence[Tensor], shape: Sequence[int]) -> tuple[tuple[Access, ...], Places]:
    rows = [rows_of(tensor.shape, tensor.strides, shape) or "one" for tensor in extras]
    pairs = list(zip(extras, rows, strict=True))
    return tuple(Access(tensor.dtype, own, tensor.strides[-1] > 0) for tensor, own in pairs), Places(
        tuple(tensor.pointer for tensor in extras), tuple(_row_stride(*pair) or 0 for pair in pairs)
    )


def extras_of(out: Tensor, extras: Sequence[Tensor], index64: bool) -> tuple[tuple[Access, ...], Any]:
    """Returns the kernel's key and its argument, which are both empty if there are no extras."""
    if not extras:
        return (), ()
    accesses, places = accesses_of(extras, out.shape)
    beyond = (1 << (62 if index64 else 31)) - 1
    pitch = math.gcd(*out.strides[:-1]) or beyond
    return accesses, Extras(
        ptx.divisor(pitch, index64), ptx.divisor(out.strides[0] // pitch or beyond, index64), places
    )


@cache
def _locator(access: Access, place: int, index64: bool) -> DeviceFunction:
    index = ptx.index_type(index64)
    channel_bytes = access.dtype.size * access.has_channels
    has_rows = access.rows != "one"
    is_per_image = access.rows == "per image"

    @device_function
    def locate(places: Places, image: int, pixel: int, channel: int) -> Any:
        row = image if is_per_image else pixel
        return places.addresses[place] + index(has_rows * row * places.row_strides[place] + channel * channel_bytes)

    return locate


def _mover(access: Access, place: int, is_result: bool, vector: int, width: int, index64: bool) -> DeviceFunction:
    real = ptx.accumulator_type(access.dtype)
    count = vector if access.has_channels else 1
    piece = min(width, count)
    size = access.dtype.size
    first = place * vector
    locate = _locator(access, place, index64)
    load = ptx.loader(access.dtype, piece, guarded=True)
    store = ptx.storer(access.dtype, count, guarded=True)

    @device_function
    def move(others: Registers, places: Places, image: int, pixel: int, channel: int, inside: bool) -> None:
        own = cuda.local.array(count, real)
        address = locate(places, image, pixel, channel)
        if is_result:
            for i in range(count):
                own[i] = others[first + i]
            store(address, own, 0, inside)
        else:
            for i in range(0, count, piece):
                load(own, i, address + i * size, inside)
            for i in range(vector):
                others[first + i] = own[i % count]

    return move


def _in_turn(movers: Sequence[DeviceFunction]) -> DeviceFunction:
    def join(earlier: Callable[..., None], later: Callable[..., None]) -> DeviceFunction:
        @device_function
        def both(others: Registers, places: Places, image: int, pixel: int, channel: int, inside: bool) -> None:
            earlier(others, places, image, pixel, channel, inside)
            later(others, places, image, pixel, channel, inside)

        return both

    @device_function
    def none(others: Registers, places: Places, image: int, pixel: int, channel: int, inside: bool) -> None:
        pass

    return reduce(join, movers) if movers else none


@cache
def mover(
    accesses: tuple[Access, ...], some: Sequence[int], stores: bool, vector: int, width: int, index64: bool
) -> DeviceFunction:
    """`move(others, places, image, pixel, channel, inside)` loads or stores `vector` channels of `some` extras.

    One load covers `width` channels. The extras lie in `others` in their order, a vector apart.
    """
    return _in_turn([_mover(accesses[at], at, stores, vector, width, index64) for at in some])


@cache
def applier(
    expression: Expression, accesses: tuple[Access, ...], dtype: DType, vector: int, index64: bool
) -> DeviceFunction:
    """`apply(values, extras, offset, channel, inside)` works in place. `offset` is that of a row in `out`, in bytes.

    It leaves a vector of each term of the statistics in `values`, after the first result.
    """
    real = ptx.accumulator_type(dtype)
    index = ptx.index_type(index64)
    divide = ptx.divider(index64)
    shift = dtype.size.bit_length() - 1
    inputs = len(accesses) - len(expression.results[1:])
    terms_at = len(accesses) * vector
    term_count = len(expression.terms) * vector
    count = terms_at + term_count
    evaluate = evaluator(expression, dtype, vector, inputs if accesses else 1)
    load = mover(accesses, range(inputs), False, vector, vector, index64)
    store = mover(accesses, range(inputs, len(accesses)), True, vector, vector, index64)

    @device_function
    def apply_alone(values: Registers, extras: Extras, offset: int, channel: int, inside: bool) -> None:
        for i in range(vector):
            values[i] = evaluate(values[i], values, i)

    @device_function
    def apply(values: Registers, extras: Extras, offset: int, channel: int, inside: bool) -> None:
        others = cuda.local.array(count, real)
        pixel, bytes_before = divide(index(offset), extras.pitch)
        image = divide(pixel, extras.image_pixels)[0]
        first = index((bytes_before >> shift) + channel)
        load(others, extras.places, image, pixel, first, inside)
        for i in range(vector):
            values[i] = evaluate(values[i], others, i)
        store(others, extras.places, image, pixel, first, inside)
        for i in range(term_count):
            values[vector + i] = others[terms_at + i]

    return apply if accesses else apply_alone


def _words_mover(access: Access, place: int, first: int, words: int, index64: bool) -> DeviceFunction:
    locate = _locator(access, place, index64)
    load = ptx.loader(INT32, words, "global", guarded=True)  # The assembler would put a read-only load off.

    @device_function
    def move(into: tuple[Registers, int], places: Places, image: int, pixel: int, channel: int, inside: bool) -> None:
        load(into[0], into[1] + first, locate(places, image, pixel, channel), inside)

    return move


@cache
def words_loader(accesses: tuple[Access, ...], some: tuple[int, ...], words: int, index64: bool) -> DeviceFunction:
    """Works as a `mover`, but loads `words` words of each as they are, from a pair of registers and first index on."""
    return _in_turn([_words_mover(accesses[at], at, nth * words, words, index64) for nth, at in enumerate(some)])
