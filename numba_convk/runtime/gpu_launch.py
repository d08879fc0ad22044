"""Launches with their parameters packed beforehand, so that a repeated call is one driver call per kernel."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from numba_convk.runtime.device import Binder, Run
from numba_convk.runtime.driver import checked, cu
from numba_convk.runtime.launch import Launch, TensorMap, leaves
from numba_convk.runtime.tensor import Pointer

_MAP_TYPES = {"float16": "FLOAT16", "bfloat16": "BFLOAT16", "float32": "FLOAT32"}


def _map_encoder(tensor_map: TensorMap) -> Callable[[int], Any]:
    """From an address to the driver's 128-byte descriptor."""
    type_name = "TFLOAT32" if tensor_map.round_to_tf32 else _MAP_TYPES[tensor_map.dtype.name]
    rank, row_bytes = len(tensor_map.shape), tensor_map.box[0] * tensor_map.dtype.size
    if tensor_map.corners:
        encode, steps = cu.cuTensorMapEncodeIm2col, (1, *tensor_map.steps, 1)
        box = [*map(list, zip(*tensor_map.corners, strict=True)), *tensor_map.box]
    else:
        encode, steps = cu.cuTensorMapEncodeTiled, (1,) * rank
        box = [list(map(cu.cuuint32_t, tensor_map.box))]
    before = (getattr(cu.CUtensorMapDataType, f"CU_TENSOR_MAP_DATA_TYPE_{type_name}"), rank)
    after = (
        list(map(cu.cuuint64_t, tensor_map.shape)),
        list(map(cu.cuuint64_t, tensor_map.strides)),
        *box,
        list(map(cu.cuuint32_t, steps)),
        cu.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE,
        getattr(cu.CUtensorMapSwizzle, f"CU_TENSOR_MAP_SWIZZLE_{row_bytes}B"),
        cu.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
        cu.CUtensorMapFloatOOBfill.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
    )
    return lambda address: checked(encode(*before, address, *after), "encoding a tensor map")


class LoadedLaunch:
    def __init__(self, launch: Launch, function: Any, starts_early: bool) -> None:
        self.launch, self.function, self.starts_early = launch, function, starts_early
        flat = list(leaves(launch.arguments))
        self._values = np.array([leaf % 2**64 if isinstance(leaf, int) else 0 for leaf in flat], np.uint64)
        self._offsets = np.arange(len(flat), dtype=np.uint64) * 8
        self._pointers = [(at, leaf) for at, leaf in enumerate(flat) if isinstance(leaf, Pointer)]
        self._maps = [
            (at, leaf.pointer, _map_encoder(leaf)) for at, leaf in enumerate(flat) if isinstance(leaf, TensorMap)
        ]
        self._configs: dict[int, Any] = {}

    def _config(self, stream: int) -> Any:
        config = self._configs.get(stream)
        if config is None:
            config = cu.CUlaunchConfig()
            config.gridDimX, config.gridDimY, config.gridDimZ = self.launch.blocks, 1, 1
            config.blockDimX, config.blockDimY, config.blockDimZ = self.launch.kernel.threads, 1, 1
            config.sharedMemBytes, config.hStream = self.launch.kernel.shared_bytes, stream
            if self.starts_early:
                attribute = cu.CUlaunchAttribute()
                attribute.id = cu.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION
                attribute.value.programmaticStreamSerializationAllowed = 1
                config.attrs, config.numAttrs = [attribute], 1
            self._configs = {stream: config}
        return config

    def bind(self, addresses: Sequence[int], stream: int) -> tuple[Any, Any, int, object]:
        """The arguments of `cuLaunchKernelEx`, and the objects that own the memory behind them."""
        values = self._values.copy()
        table = self._offsets + values.ctypes.data
        for at, pointer in self._pointers:
            values[at] = addresses[pointer.slot] + pointer.offset
        maps = []
        for at, pointer, encode in self._maps:
            maps.append(encode(addresses[pointer.slot] + pointer.offset))
            table[at] = maps[-1].getPtr()
        return self._config(stream), self.function, table.ctypes.data, (values, table, maps)


def binder(launches: Sequence[LoadedLaunch]) -> Binder:
    launch_kernel = cu.cuLaunchKernelEx

    def bind(addresses: Sequence[int], stream: int) -> Run:
        bound = [launch.bind(addresses, stream) for launch in launches]

        def run() -> None:
            for config, function, parameters, _ in bound:
                result = launch_kernel(config, function, parameters, 0)
                if result[0]:
                    checked(result, "launching a kernel")

        return run

    return bind
