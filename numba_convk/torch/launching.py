"""All that a repeated call on plain tensors does: describe them, find what was prepared for their like, and launch."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import torch

from numba_convk.dispatch.dispatcher import plans
from numba_convk.dispatch.plan import Plan
from numba_convk.runtime import streams
from numba_convk.runtime.toolchain import EMULATED

_has_storage, _float32_precision = torch._C._has_storage, torch._C._get_fp32_precision_getter

if torch.backends.cuda.is_built() and not EMULATED:
    # As in the code that `torch.compile` writes: this allocates without parsing arguments or dispatching.
    _empty = torch._C._dynamo.guards._empty_strided_cuda
    _current_ordinal, _current_stream = torch._C._cuda_getDevice, torch._C._cuda_getCurrentRawStream
else:
    _empty = torch._C._dynamo.guards._empty_strided_cpu
    _current_ordinal, _current_stream = lambda: 0, lambda ordinal: streams.DEFAULT


def allows_tf32(tensor: Any) -> bool:
    """`cudnn.allow_tf32` sets this too, and unlike it this can be read when old and new flags are mixed."""
    return tensor.dtype is torch.float32 and _float32_precision("cuda", "conv") == "tf32"


def look_up(tensors: Sequence[Any], *parts: Any) -> tuple[Any, Hashable, list[int]]:
    """What `plans` holds for such tensors and `parts`, if anything; its key; and the tensors' addresses.

    `dispatch` would read the result as well, and look for aliases and streams.
    """
    key, addresses = (*parts, allows_tf32(tensors[0])), []
    for tensor in tensors:
        if tensor is None:
            address = 0
            key += (None,)
        elif address := _has_storage(tensor) and tensor.data_ptr():
            key += tensor.shape, tensor.stride(), tensor.dtype, tensor.get_device(), address & 15
        else:  # Empty, or else planning refuses it.
            key += tensor.shape, tensor.dtype, tensor.device, tensor.layout
        addresses.append(address or 0)
    try:
        return plans.find(key), key, addresses
    except TypeError:  # No valid option is unhashable, and planning names the one that is.
        return None, key, addresses


class Prepared:
    """A plan, with the form of its result and the number of its operands that PyTorch never passes."""

    def __init__(self, plan: Plan, out: Any, absent: int) -> None:
        self._shape, self._strides, self._dtype = tuple(out.shape), out.stride(), out.dtype
        self._launch, self._ordinal, self._absent = plan.launch, plan.device.ordinal, (0,) * absent
        self._workspace_bytes = plan.schedule.workspace_bytes

    def run(self, addresses: Iterable[int]) -> Any:
        if _current_ordinal() != self._ordinal:
            with torch.cuda.device(self._ordinal):
                return self.run(addresses)
        out, nbytes = _empty(self._shape, self._strides, self._dtype), self._workspace_bytes
        # PyTorch's allocator is quicker than the driver's, and gives a CUDA graph no allocations to replay.
        workspace = _empty((nbytes,), (1,), torch.uint8) if nbytes else None
        own = out.data_ptr(), 0 if workspace is None else workspace.data_ptr()
        self._launch([*addresses, *self._absent, *own], _current_stream(self._ordinal))
        return out
