"""A real GPU is driven through the driver API, on its primary context."""

import contextlib
import threading
import weakref
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from numpy.typing import NDArray

from numba_convk.integers import round_up
from numba_convk.runtime import cubin_cache, forking
from numba_convk.runtime.backends import gpu_memory
from numba_convk.runtime.backends.gpu_fft import FftPlans
from numba_convk.runtime.backends.gpu_launch import LoadedSchedule, driver_launch
from numba_convk.runtime.backends.gpu_lifetimes import Lifetimes
from numba_convk.runtime.backends.interface import Buffer, Device, Launcher
from numba_convk.runtime.driver import checked, cu, refuse_if_forked, relaxed_capture
from numba_convk.runtime.launch import Kernel, Launch, Schedule, Spectrum
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.native.packing import Packed
from numba_convk.runtime.tensor import Tensor

MAX_IDLE_BUFFERS = 64
BUFFER_GRANULE_BYTES = 512

_DEFAULT_STREAM = 0


def _attribute(handle: Any, name: str) -> int:
    return int(checked(cu.cuDeviceGetAttribute(getattr(cu.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_{name}"), handle)))


def _read_limits(handle: Any) -> DeviceLimits:
    return DeviceLimits(
        name=checked(cu.cuDeviceGetName(256, handle)).split(b"\0")[0].decode(),
        capability=(_attribute(handle, "COMPUTE_CAPABILITY_MAJOR"), _attribute(handle, "COMPUTE_CAPABILITY_MINOR")),
        multiprocessors=_attribute(handle, "MULTIPROCESSOR_COUNT"),
        shared_per_block=_attribute(handle, "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN"),
        shared_per_multiprocessor=_attribute(handle, "MAX_SHARED_MEMORY_PER_MULTIPROCESSOR"),
        threads_per_multiprocessor=_attribute(handle, "MAX_THREADS_PER_MULTIPROCESSOR"),
        threads_per_block=_attribute(handle, "MAX_THREADS_PER_BLOCK"),
        blocks_per_grid=_attribute(handle, "MAX_GRID_DIM_X"),
    )


class Gpu(Device):
    def __init__(self, ordinal: int, handle: Any) -> None:
        super().__init__()
        self.ordinal = ordinal
        self.limits = _read_limits(handle)
        self._handle = handle
        self._context: Any = None
        self._context_id: tuple[Any, ...] | None = None
        """This is the driver's whole answer. A context that was reset keeps its handle, but gets a new id."""
        self._opening = threading.RLock()
        self._loading = threading.Lock()
        self._schedules: weakref.WeakSet[LoadedSchedule] = weakref.WeakSet()
        forking.in_child(self._disown_context)
        self._open()

    def _disown_context(self) -> None:
        self._context_id = None

    def _open(self) -> None:
        refuse_if_forked()
        with self._opening:
            if self.is_open():
                return
            doing = f"opening GPU {self.ordinal}"
            self._context = checked(cu.cuDevicePrimaryCtxRetain(self._handle), doing)
            context_id = cu.cuCtxGetId(self._context)
            checked(context_id, doing)
            checked(cu.cuCtxPushCurrent(self._context), doing)
            try:
                self._begin_generation()
            finally:
                cu.cuCtxPopCurrent()
            self._context_id = context_id

    def _begin_generation(self) -> None:
        """Forgets every handle and address of the previous context."""
        self.generation += 1
        self._functions: dict[Kernel, Any] = {}
        """Modules are never unloaded, so a graph may name a kernel long after its plan has been evicted."""
        self._dropped_addresses: list[int] = []
        self._lifetimes = Lifetimes()
        self._fft_plans = FftPlans()
        self._constants.clear()
        for schedule in list(self._schedules):
            schedule.unload()

    def __enter__(self) -> None:
        if not self.is_open():
            self._open()
        checked(cu.cuCtxPushCurrent(self._context), "selecting the GPU")

    def __exit__(self, *exception: object) -> None:
        cu.cuCtxPopCurrent()

    def is_current(self) -> bool:
        return cu.cuCtxGetId(None) == self._context_id

    def is_open(self) -> bool:
        return self._context_id is not None and cu.cuCtxGetId(self._context) == self._context_id

    def _with_memory(self, call: Callable[[], tuple[Any, ...]], doing: str, stream: int = _DEFAULT_STREAM) -> Any:
        """Makes a driver call that needs memory, and makes it once more if caches stood in its way."""
        result = call()
        if result[0] == cu.CUresult.CUDA_ERROR_OUT_OF_MEMORY:
            self.release_unused_memory(stream)
            result = call()
        return checked(result, doing)

    def _function(self, launch: Launch, compiled: bytes = b"") -> Any:
        kernel = launch.kernel
        with self._loading:
            if kernel not in self._functions:
                cubin = compiled or cubin_cache.load_or_compile(launch, self.limits.architecture)
                doing = f"loading {kernel.name}"
                module = self._with_memory(lambda: cu.cuModuleLoadData(cubin), doing)
                function = self._with_memory(lambda: cu.cuModuleGetFunction(module, kernel.name.encode()), doing)
                shared = cu.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
                self._with_memory(lambda: cu.cuFuncSetAttribute(function, shared, self.limits.shared_per_block), doing)
                self._functions[kernel] = function
            return self._functions[kernel]

    def load(self, schedule: Schedule, operands: Sequence[Tensor | None]) -> Launcher:
        loaded = LoadedSchedule(
            schedule.launches, self._function, overlap=schedule.overlaps and self.limits.capability >= (9, 0)
        )
        self._schedules.add(loaded)
        return loaded.launch

    def transform(self, spectrum: Spectrum, is_inverse: bool, source: int, target: int, stream: int) -> None:
        self._fft_plans.run(spectrum, is_inverse, source, target, self, stream)

    def load_cubin(self, launch: Launch, cubin: bytes) -> None:
        self._function(launch, cubin)

    def pack(self, schedule: Schedule, operands: Sequence[Tensor | None], addresses: Sequence[int]) -> Packed:
        overlap = schedule.overlaps and self.limits.capability >= (9, 0)
        converted = [
            driver_launch(launch, self._function(launch), addresses, starts_early=overlap and position > 0)
            for position, launch in enumerate(schedule.launches)
        ]
        return Packed(self.context_id, schedule.launches, converted, len(operands) - 1)

    @property
    def context_id(self) -> int:
        return int(self._context_id[1]) if self._context_id else 0

    def _allocating(self, nbytes: int) -> str:
        return f"allocating {nbytes:,} bytes on {self.limits.name}"

    def new_buffer(self, nbytes: int, stream: int) -> Buffer:
        self._free_dropped_buffers(stream)
        with relaxed_capture():
            address = int(self._with_memory(lambda: cu.cuMemAlloc(nbytes), self._allocating(nbytes), stream))
        buffer = Buffer(address, nbytes)
        # The last reference may go in a capture, in a forked child or after a reset, so the driver is called later.
        weakref.finalize(buffer, self._dropped_addresses.append, address)
        return buffer

    def _free_dropped_buffers(self, stream: int) -> None:
        """Frees the buffers that nothing refers to. The driver first waits for the kernels that may still use them."""
        if self.is_capturing(stream):
            return
        self._lifetimes.drop_destroyed_graphs()
        with relaxed_capture(), contextlib.suppress(IndexError):
            while True:
                cu.cuMemFree(self._dropped_addresses.pop())

    @abstractmethod
    def _release_idle_memory(self) -> None: ...

    def release_unused_memory(self, stream: int) -> None:
        if self.is_capturing(stream):
            return
        cu.cuCtxSynchronize()  # Memory that is freed in stream order is idle only once the stream gets there.
        self._lifetimes.drop_finished_work()
        self._release_idle_memory()
        self._free_dropped_buffers(stream)
        gpu_memory.empty_other_libraries_caches()

    def fill(self, address: int, byte: int, nbytes: int, stream: int) -> None:
        checked(cu.cuMemsetD8Async(address, byte, nbytes, stream), "filling memory")

    def upload(self, address: int, host: NDArray[Any], stream: int) -> None:
        copy = partial(cu.cuMemcpyHtoDAsync, address, host.ctypes.data, host.nbytes, stream)
        self._with_memory(copy, "copying to the GPU", stream)

    def download(self, host: NDArray[Any], address: int, stream: int) -> None:
        copy = partial(cu.cuMemcpyDtoHAsync, host.ctypes.data, address, host.nbytes, stream)
        self._with_memory(copy, "copying from the GPU", stream)
        self.synchronize(stream)

    def synchronize(self, stream: int) -> None:
        checked(cu.cuStreamSynchronize(stream), "running on the GPU")

    def is_capturing(self, stream: int) -> bool:
        status, state = cu.cuStreamIsCapturing(stream)
        # The default stream answers with this error while a stream that synchronises with it is captured.
        return bool(status == cu.CUresult.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT if status else state)

    def order(self, earlier: int, later: int) -> None:
        # An edge to a stream outside a capture would invalidate the capture.
        if self.is_capturing(later) or self.is_capturing(earlier):
            return
        if not (earlier and later) and not checked(cu.cuStreamGetFlags(earlier or later)):
            return  # A blocking stream is in order with the default one already.
        event = checked(cu.cuEventCreate(cu.CUevent_flags.CU_EVENT_DISABLE_TIMING))
        try:
            checked(cu.cuEventRecord(event, earlier))
            checked(cu.cuStreamWaitEvent(later, event, 0))
        finally:
            cu.cuEventDestroy(event)

    def keep_alive(self, owner: object, stream: int) -> None:
        if self.is_capturing(stream):
            self._lifetimes.keep_for_graph(owner, stream)
        else:
            self._lifetimes.keep_for_queued_work(owner, stream)


class GpuWithPool(Gpu):
    _pool: Any = None

    def _begin_generation(self) -> None:
        super()._begin_generation()
        # A pool and its allocations outlive a reset. It is never destroyed, because driver 580 corrupts its own heap
        # after a stream has freed the last allocation of a destroyed pool.
        if self._pool is None:
            self._pool = gpu_memory.create_pool(self.ordinal)
        else:
            self._release_idle_memory()

    def allocate(self, nbytes: int, stream: int) -> int:
        status, address = cu.cuMemAllocFromPoolAsync(nbytes, self._pool, stream)
        if status:
            address = self._allocate_again(nbytes, stream)
        return int(address)

    def _allocate_again(self, nbytes: int, stream: int) -> Any:
        call = partial(cu.cuMemAllocFromPoolAsync, nbytes, self._pool, stream)
        return self._with_memory(call, self._allocating(nbytes), stream)

    def free(self, address: int, stream: int) -> None:
        cu.cuMemFreeAsync(address, stream)

    def free_after_reset(self, address: int) -> None:
        cu.cuMemFreeAsync(address, _DEFAULT_STREAM)

    def _release_idle_memory(self) -> None:
        cu.cuMemPoolTrimTo(self._pool, 0)


class GpuWithoutPool(Gpu):
    """Some vGPUs and Windows' TCC driver have no memory pools.

    A freed buffer is then cached for the stream that used it, whose own order makes reuse safe without waiting.
    A buffer that is allocated in a capture belongs to the graph, and is never reused.
    """

    def _begin_generation(self) -> None:
        super()._begin_generation()
        self._in_use: dict[int, tuple[Buffer, int | None]] = {}
        self._idle: dict[Buffer, int] = {}
        """Both hold the stream's id, because a new stream may get the handle of one that still has work queued."""

    def allocate(self, nbytes: int, stream: int) -> int:
        nbytes = round_up(nbytes, BUFFER_GRANULE_BYTES)
        if self.is_capturing(stream):
            stream_id = None
            buffer = self.new_buffer(nbytes, stream)
            self.keep_alive(buffer, stream)
        else:
            stream_id = int(checked(cu.cuStreamGetId(stream), "identifying the stream"))
            buffer = self._take_idle(nbytes, stream_id) or self.new_buffer(nbytes, stream)
        self._in_use[buffer.address] = buffer, stream_id
        return buffer.address

    def _take_idle(self, nbytes: int, stream_id: int) -> Buffer | None:
        # The garbage collector may free a result at any point, so this works on a copy rather than under a lock.
        for buffer, its_stream_id in reversed(self._idle.copy().items()):
            if (buffer.nbytes, its_stream_id) == (nbytes, stream_id) and self._idle.pop(buffer, None) is not None:
                return buffer
        return None

    def free(self, address: int, stream: int) -> None:
        buffer, stream_id = self._in_use.pop(address)
        if stream_id is not None:
            self._idle[buffer] = stream_id
        del buffer
        self._evict_idle()
        if self._dropped_addresses:
            self._free_dropped_buffers(stream)

    def _evict_idle(self) -> None:
        kept_count = kept_bytes = 0
        for buffer in reversed(self._idle.copy()):
            if kept_count < MAX_IDLE_BUFFERS and kept_bytes + buffer.nbytes <= gpu_memory.MAX_IDLE_BYTES:
                kept_count += 1
                kept_bytes += buffer.nbytes
            else:
                self._idle.pop(buffer, None)

    def _release_idle_memory(self) -> None:
        self._idle.clear()


def has_memory_pools(handle: Any) -> bool:
    return bool(_attribute(handle, "MEMORY_POOLS_SUPPORTED"))


def open_gpu(ordinal: int) -> Gpu:
    handle = checked(cu.cuDeviceGet(ordinal), f"opening GPU {ordinal}")
    return (GpuWithPool if has_memory_pools(handle) else GpuWithoutPool)(ordinal, handle)
