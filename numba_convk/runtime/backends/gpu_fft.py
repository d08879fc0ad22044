"""cuFFT runs the transforms, through nvmath's bindings. A plan has no work area of its own, so streams can share it."""

import contextlib
import threading
import weakref
from collections import OrderedDict
from collections.abc import Iterator
from functools import cache
from typing import Any

from numba_convk.dtypes import FLOAT32
from numba_convk.errors import ArgumentError, LaunchError
from numba_convk.runtime.backends.interface import Device
from numba_convk.runtime.launch import Spectrum

MAX_CACHED_PLANS = 32

_ADVICE = "install numba_convk with the extra cu12 or cu13"
_TYPES = {"real": ("R2C", "D2Z"), "real inverse": ("C2R", "Z2D"), "complex": ("C2C", "Z2Z")}


@cache
def _bindings() -> Any:
    try:
        from nvmath.bindings import cufft
    except ImportError as error:
        raise LaunchError(f"an FFT needs nvmath-python: {_ADVICE}") from error
    return cufft


@contextlib.contextmanager
def _cufft() -> Iterator[Any]:
    cufft = _bindings()
    try:
        yield cufft
    except cufft.cuFFTError as error:
        raise LaunchError(f"cuFFT failed: {error}") from error
    except LaunchError:
        raise
    except RuntimeError as error:
        raise LaunchError(f"cuFFT cannot be loaded ({error}): {_ADVICE}") from error


class _Plan:
    def __init__(self, handle: int) -> None:
        self.handle = handle
        self.work_bytes = 0


class FftPlans:
    def __init__(self) -> None:
        self._plans: OrderedDict[tuple[Spectrum, str], _Plan] = OrderedDict()
        self._dropped: list[int] = []
        self._running = threading.Lock()

    def _new_plan(self, spectrum: Spectrum, kind: str, device: Device, stream: int) -> _Plan:
        if device.is_capturing(stream):
            raise ArgumentError(
                "an FFT cannot be planned while a CUDA graph is being captured; make the same call once before"
            )
        with _cufft() as cufft:
            while self._dropped:
                cufft.destroy(self._dropped.pop())
            plan = _Plan(cufft.create())
            # The last reference may go in a capture or after a reset, so cuFFT is called later.
            weakref.finalize(plan, self._dropped.append, plan.handle)
            cufft.set_auto_allocation(plan.handle, 0)
            code = cufft.Type[_TYPES[kind][spectrum.dtype.part != FLOAT32]]
            shape = list(spectrum.shape)
            plan.work_bytes = cufft.make_plan_many64(
                plan.handle, len(shape), shape, 0, 1, 0, 0, 1, 0, code, spectrum.count
            )
        device.synchronize(0)  # cuFFT fills its tables on the default stream, and any stream may read them next.
        return plan

    def run(self, spectrum: Spectrum, is_inverse: bool, source: int, target: int, device: Device, stream: int) -> None:
        key = spectrum, "complex" if spectrum.dtype.is_complex else "real inverse" if is_inverse else "real"
        with self._running:
            plan = self._plans[key] = self._plans.get(key) or self._new_plan(*key, device, stream)
            self._plans.move_to_end(key)
            if len(self._plans) > MAX_CACHED_PLANS:
                self._plans.popitem(last=False)
            work = device.allocate(plan.work_bytes, stream) if plan.work_bytes else 0
            try:
                with _cufft() as cufft:
                    cufft.set_stream(plan.handle, stream)
                    if work:
                        cufft.set_work_area(plan.handle, work)
                    cufft.xt_exec(plan.handle, source, target, 1 if is_inverse else -1)
            finally:
                if work:
                    device.free(work, stream)
        if device.is_capturing(stream):
            device.keep_alive(plan, stream)
