"""Finds the kernels that PyTorch code would launch through the drop-in, so that they can compile side by side."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from torch.utils._python_dispatch import TorchDispatchMode

from numba_convk import dtypes
from numba_convk.dispatch import lookup
from numba_convk.dispatch.dispatcher import OPERATIONS
from numba_convk.dispatch.interface import Call, Operation
from numba_convk.runtime.device import get_device
from numba_convk.runtime.launch import Launch
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import VECTOR_BYTES, Pointer, Tensor
from numba_convk.torch.registration import OPERATORS
from numba_convk.tune.compile_pool import CompilePool


def _described(slot: int, tensor: Any) -> Tensor:
    """Reads no address, so that fake tensors will do."""
    dtype = dtypes.BY_NAME[str(tensor.dtype).removeprefix("torch.")]
    low_bits = tensor.storage_offset() * dtype.size | VECTOR_BYTES
    strides = tuple(stride * dtype.size for stride in tensor.stride())
    return Tensor(Pointer(slot), tuple(tensor.shape), strides, dtype, alignment=low_bits & -low_bits)


class _Planner:
    """Has the library's functions, but only chooses their launches."""

    def __init__(self, limits: DeviceLimits) -> None:
        self._limits = limits
        self.launches: dict[Call[Any], tuple[Launch, ...]] = {}

    def __getattr__(self, name: str) -> Callable[..., None]:
        return partial(self._call, OPERATIONS[name])

    def _call(self, operation: Operation[Any], *args: Any, **kwargs: Any) -> None:
        bound = inspect.signature(operation.function).bind(*args, **kwargs)
        bound.apply_defaults()
        given = bound.arguments
        self.dispatch(operation, [given[name] for name in operation.operands], [given[n] for n in operation.options])

    def dispatch(self, operation: Operation[Any], arrays: Sequence[Any], options: Sequence[Any], *unused: Any) -> None:
        tensors = [None if array is None else _described(slot, array) for slot, array in enumerate(arrays)]
        call, _ = operation.prepare(tensors, dict(zip(operation.options, options, strict=True)), self._limits)
        if call not in self.launches:
            self.launches[call] = lookup.choose(operation, call, None).schedule.launches


class _DryRun(TorchDispatchMode):
    def __init__(self, planner: _Planner) -> None:
        super().__init__()
        self._planner = planner

    def __torch_dispatch__(self, function: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None) -> Any:
        operator = OPERATORS.get(function)
        if operator is None:
            return function(*args, **(kwargs or {}))
        tensors, options = operator.split(args)
        out = operator.allocate(tensors, options).zero_()
        operator.launch(self._planner, out, tensors, options)
        return out


def launches_of(step: Callable[[], object], limits: DeviceLimits) -> list[Launch]:
    """Runs `step` with zeros for each result of ours, so it must be on a model that can be thrown away."""
    planner = _Planner(limits)
    with _DryRun(planner):
        step()
    return [launch for launches in planner.launches.values() for launch in launches]


def precompile(steps: Iterable[Callable[[], object]], jobs: int | None = None) -> None:
    limits = get_device().limits
    with CompilePool(limits.architecture, jobs) as pool:
        pool.wait([launch for step in steps for launch in pool.start(launches_of(step, limits))])
