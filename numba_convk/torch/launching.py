"""A repeated call on plain tensors only describes them, finds the launch that was prepared for them, and runs it."""

import contextlib
import math
import struct
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch

from numba_convk import torch_internals
from numba_convk.convolution.float32_mode import switch
from numba_convk.dispatch.dispatcher import plans
from numba_convk.runtime import streams
from numba_convk.runtime.device import Device, Launcher
from numba_convk.runtime.launch import Schedule
from numba_convk.runtime.native.launcher import BUFFERS_IN_CALL, native_launcher
from numba_convk.runtime.native.packing import FIRST_OPERAND, Packed
from numba_convk.runtime.tensor import Tensor
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.torch_internals import fp32_precision

if torch.backends.cuda.is_built() and not EMULATED:
    # Inductor's code allocates in the same way, which neither parses arguments nor dispatches.
    allocate = torch_internals.empty_strided_cuda
    _current_ordinal = torch_internals.current_device
    _current_stream = torch_internals.current_raw_stream
else:
    allocate = torch_internals.empty_strided_cpu
    _current_ordinal, _current_stream = lambda: 0, lambda ordinal: streams.DEFAULT


def allows_tf32(tensor: Any) -> bool:
    """Reads the new TF32 flag. `cudnn.allow_tf32` sets it too, but cannot be read once both kinds have been set."""
    return tensor.dtype is torch.float32 and fp32_precision("cuda", "conv") == "tf32"


def _float32_math(tensor: Any) -> bool | str:
    """Gives a value that changes with any global setting that says how this tensor is multiplied."""
    return tensor.dtype is torch.float32 and (fp32_precision("cuda", "conv") == "tf32" or switch.mode)


def look_up(tensors: Sequence[Any], *parts: Any) -> tuple[Any, tuple[Any, ...], list[int]]:
    """Returns what `plans` holds for such tensors and `parts`, if anything, with its key and the tensors' addresses.

    This is quicker than `dispatch`, which would read the result as well, and look for aliases and streams.
    """
    key = (_float32_math(tensors[0]), *parts)
    addresses = []
    for tensor in tensors:
        if tensor is None:
            key += (None,)
            addresses.append(0)
            continue
        try:
            address = tensor.data_ptr()
        except RuntimeError:  # The tensor has no storage.
            address = 0
        if address:
            key += tensor.shape, tensor.stride(), tensor.dtype, tensor.get_device(), address & 15
        else:  # The tensor is empty, or else planning refuses it.
            key += tensor.shape, tensor.dtype, tensor.device, tensor.layout
        addresses.append(address)
    try:
        return plans.find(key), key, addresses
    except TypeError:  # No valid option is unhashable, and planning names the one that is.
        return None, key, addresses


def remember(tensors: Sequence[Any], key: tuple[Any, ...], prepared: object) -> None:
    """Keeps `prepared` under the key from `look_up`, unless another thread changed a setting while it was planned."""
    if key[0] == _float32_math(tensors[0]):
        plans.add(key, prepared)


class Result(NamedTuple):
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: Any

    @classmethod
    def like(cls, tensor: Any) -> "Result":
        return cls(tuple(tensor.shape), tensor.stride(), tensor.dtype)


class Prepared:
    """Allocates a schedule's result and launches it: from Python the first time, and from then on natively."""

    def __init__(self, device: Device, schedule: Schedule, operands: Sequence[Tensor | None], result: Result) -> None:
        self.result = result
        self.workspace_bytes = schedule.workspace_bytes
        self.packed: Packed | None = None
        self._device = device
        self._ordinal = device.ordinal
        self._schedule = schedule if math.prod(result.shape) else Schedule(())
        self._operands = operands
        self._launcher: Launcher | None = None
        self._launch: Any = None
        self._pack_call: Any = None

    def run(self, *operands: int, out: Any = None) -> Any:
        """Takes the addresses of the operands before the result, of which the last may be left out if absent."""
        if _current_ordinal() != self._ordinal:
            with torch.cuda.device(self._ordinal):
                return self.run(*operands, out=out)
        if out is None:
            out = allocate(*self.result)
        nbytes = self.workspace_bytes
        # PyTorch's allocator is quicker than the driver's, and gives a CUDA graph no allocations to replay.
        workspace = allocate((nbytes,), (1,), torch.uint8) if nbytes else None
        scratch = 0 if workspace is None else workspace.data_ptr()
        stream = _current_stream(self._ordinal)
        address = out.data_ptr()
        packed = self.packed
        if not packed or self._launch(self._pack_call(packed.address, stream, address, scratch, *operands)):
            self._launch_from_python(operands, address, scratch, stream)
        return out

    def _launch_from_python(self, operands: Sequence[int], result: int, workspace: int, stream: int) -> None:
        device = self._device
        addresses = (*operands, *[0] * (len(self._operands) - len(operands) - 1), result, workspace)
        with contextlib.nullcontext() if device.is_current() else device:
            self._launcher = self._launcher or device.load(self._schedule, self._operands)
            self._launcher(addresses, stream)
            if not self.packed and (launcher := native_launcher()):
                self._launch = launcher
                self._pack_call = struct.Struct(f"{BUFFERS_IN_CALL + FIRST_OPERAND + len(operands)}Q").pack
                self.packed = device.pack(self._schedule, self._operands, addresses)
