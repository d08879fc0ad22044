"""Kernels and launches as plain values, which can be checked, pickled and compiled without a GPU."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any

from numba_convk.dtypes import DType
from numba_convk.runtime.tensor import Pointer


@dataclass(frozen=True)
class TensorMap:
    """A kernel argument that describes a tensor to Hopper's copy engine (TMA). Axes are innermost first."""

    pointer: Pointer
    dtype: DType
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    """In bytes, for every axis but the first."""
    box: tuple[int, ...]
    """What one copy moves; (channels, pixels) for an im2col map. Its rows are swizzled by their own width."""
    round_to_tf32: bool = False
    corners: tuple[tuple[int, int], ...] = ()
    """Makes this an im2col map: per spatial axis, the first and last window position relative to the two ends."""
    steps: tuple[int, ...] = ()
    """The distance between windows along each spatial axis."""


@dataclass(frozen=True)
class Kernel:
    """`factory(key)` returns the `@cuda.jit` kernel. The key holds all that shapes the code, and nothing else."""

    factory: Callable[[Any], Any]
    key: Hashable
    threads: int
    resident: int = 1
    """The blocks that must fit one multiprocessor together, which caps the registers of a thread."""
    shared_bytes: int = field(default=0, compare=False)
    """Set at launch, so it is no part of the code."""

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
class Schedule:
    """All that one call runs. A launch after the first may start early, so it must `ptx.wait_for_previous_kernel`."""

    launches: tuple[Launch, ...]
    workspace_bytes: int = 0
    tables_bytes: int = 0
    """The part of the workspace that grows only with the length of an axis, and is exempt from its limit."""


def leaves(arguments: tuple[Any, ...]) -> Iterator[Any]:
    """The arguments in the flat order of the compiled kernel's parameters."""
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
