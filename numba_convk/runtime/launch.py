"""Kernels and launches are plain values, which can be checked, pickled and compiled without a GPU."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any

from numba_convk.dtypes import DType
from numba_convk.runtime.tensor import Pointer


@dataclass(frozen=True)
class TensorMap:
    """A tensor map is a kernel argument that describes a tensor to Hopper's TMA. Its axes are innermost first."""

    pointer: Pointer
    dtype: DType
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    """Every axis but the first has a stride, in bytes."""
    box: tuple[int, ...]
    """One copy moves a box, which is (channels, pixels) in an im2col map. Its rows are swizzled by their own width."""
    round_to_tf32: bool = False
    corners: tuple[tuple[int, int], ...] = ()
    """An im2col map has, per spatial axis, the first and last window position relative to the two ends."""
    steps: tuple[int, ...] = ()
    """These traversal strides are the distances between windows along each spatial axis."""


@dataclass(frozen=True)
class Kernel:
    """`factory(key)` returns the `@cuda.jit` kernel. The key holds all that shapes the code, and nothing else."""

    factory: Callable[[Any], Any]
    key: Hashable
    threads: int
    resident: int = 1
    """This many blocks must fit one multiprocessor together, which caps the registers of a thread."""
    shared_bytes: int = field(default=0, compare=False)
    """Shared memory is sized at launch, so it is no part of the code."""
    cluster: int = 1
    """This many consecutive blocks run together. The cubin says so, and a launch needs only a multiple of it."""

    @property
    def name(self) -> str:
        return self.factory.__name__


@dataclass(frozen=True)
class Launch:
    """Arguments are ints, pointers, tensor maps, and (named) tuples of these. A kernel sees each int as an int64."""

    kernel: Kernel
    blocks: int
    arguments: tuple[Any, ...]


@dataclass(frozen=True)
class Spectrum:
    """This describes the FFTs of `count` dense arrays. Of a real one, the last axis has only its first half of bins."""

    shape: tuple[int, ...]
    count: int
    dtype: DType


@dataclass(frozen=True)
class Transform:
    """An unnormalised FFT runs between two offsets in the workspace, before the launch at `position`."""

    position: int
    spectrum: Spectrum
    is_inverse: bool
    source: int
    target: int


@dataclass(frozen=True)
class Schedule:
    """A schedule is all that one call runs.

    A launch after the first may start early, so its kernel must call `ptx.wait_for_previous_kernel`.
    """

    launches: tuple[Launch, ...]
    workspace_bytes: int = 0
    tables_bytes: int = 0
    """No config can do without this part of the workspace, such as the tables. It is exempt from the limit."""
    also_written: tuple[int, ...] = ()
    """The launches write the operands in these slots, beside the last one."""
    overlaps: bool = True
    """If not, each launch starts only when the one before has ended, and no kernel needs to wait."""
    constant: bytes = b""
    """The device caches these bytes, such as a filter's weights. Their address is the call's first value."""
    transforms: tuple[Transform, ...] = ()


def leaves(arguments: tuple[Any, ...]) -> Iterator[Any]:
    """Yields the arguments in the flat order of the compiled kernel's parameters."""
    for argument in arguments:
        if isinstance(argument, tuple):
            yield from leaves(argument)
        else:
            yield argument


def map_leaves(function: Callable[[Any], Any], argument: Any) -> Any:
    if not isinstance(argument, tuple):
        return function(argument)
    items = [map_leaves(function, item) for item in argument]
    return type(argument)(*items) if hasattr(argument, "_fields") else tuple(items)
