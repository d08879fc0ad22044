"""These are SciPy's functions. All are calls of one operation."""

import time
import warnings
from typing import Any

import numpy as np

from numba_convk.dispatch.dispatcher import PLAN_ONLY, WRAPPERS
from numba_convk.dispatch.plan import operand_of, shape_and_dtype
from numba_convk.errors import ShapeError
from numba_convk.ndimage.arguments import Axes, listed
from numba_convk.ndimage.calls import input_of
from numba_convk.runtime import streams
from numba_convk.signal.operation import CONVOLVE

MEASURED_CALLS = 3


def _run(in1: Any, in2: Any, stream: Any, **options: Any) -> Any:
    result = CONVOLVE.function(input_of(in1, "in1"), input_of(in2, "in2"), stream=stream, **options)
    return result[()] if type(result) is np.ndarray and not result.ndim else result


def _warning_of_nan(in1: Any, in2: Any, stream: Any, **options: Any) -> Any:
    """Only a result on the host is looked at, as that of the GPU would have to be waited for."""
    result = _run(in1, in2, stream, **options)
    is_spoilt = type(result) is np.ndarray and result.dtype.kind in "fc" and not np.isfinite(result).all()
    if is_spoilt and _run(in1, in2, PLAN_ONLY, **options).explanation.config.strategy == "fft":
        advice = "an FFT spreads a NaN or an infinity over its tile: use method='direct'"
        warnings.warn(f"Use of fft convolution on input with NAN or inf; {advice}", RuntimeWarning, stacklevel=3)
    return result


def convolve(in1: Any, in2: Any, mode: str = "full", method: str = "auto", *, stream: Any = None) -> Any:
    """Convolves two arrays along all their axes.

    Args:
        in1, in2: These are Numba, CuPy, PyTorch or NumPy arrays with as many axes, of any real, complex or boolean
            type. The result is of the first one's kind, and has the dtype that NumPy would give their product.
        mode: "full" has every overlap, "valid" only the whole ones, and "same" the middle, in the shape of `in1`.
        method: "direct" takes a product for each tap, "fft" uses cuFFT, and "auto" the faster that is exact enough.
        stream: It has the same meaning as for `conv`.
    """
    return _warning_of_nan(in1, in2, stream, mode=mode, method=method)


def correlate(in1: Any, in2: Any, mode: str = "full", method: str = "auto", *, stream: Any = None) -> Any:
    """Does what `convolve` does, with `in2` mirrored and conjugated."""
    return _warning_of_nan(in1, in2, stream, mode=mode, method=method, form="correlate")


def fftconvolve(in1: Any, in2: Any, mode: str = "full", axes: Axes = None, *, stream: Any = None) -> Any:
    """Convolves along `axes` with an FFT, and broadcasts the other axes. The result is float32 at least."""
    first, second = (operand_of(name, 0, input_of(one, name)) for name, one in (("in1", in1), ("in2", in2)))
    shapes = first.tensor.shape, second.tensor.shape
    if first.kind.on_host and len(shapes[0]) == len(shapes[1]) and 0 in (*shapes[0], *shapes[1]):
        return np.array([])
    return _run(in1, in2, stream, mode=mode, method="fft", axes=listed(axes), form="fftconvolve")


def oaconvolve(in1: Any, in2: Any, mode: str = "full", axes: Axes = None, *, stream: Any = None) -> Any:
    """This is `fftconvolve`, which works in tiles too wherever that is faster."""
    return fftconvolve(in1, in2, mode, axes, stream=stream)


def _planar(form: str, in1: Any, in2: Any, mode: Any, boundary: Any, fillvalue: Any, stream: Any) -> Any:
    for name, array in (("in1", in1), ("in2", in2)):
        if len(shape := shape_and_dtype(name, input_of(array, name))[0]) != 2:
            raise ShapeError(f"{name} has shape {shape}, but needs 2 axes")
    return _run(in1, in2, stream, mode=mode, method="direct", boundary=boundary, fillvalue=fillvalue, form=form)


def convolve2d(
    in1: Any, in2: Any, mode: str = "full", boundary: str = "fill", fillvalue: complex = 0, *, stream: Any = None
) -> Any:
    """Convolves two planes directly. Outside `in1` lies `fillvalue`, or with "wrap" or "symm" its own elements."""
    return _planar("convolve", in1, in2, mode, boundary, fillvalue, stream)


def correlate2d(
    in1: Any, in2: Any, mode: str = "full", boundary: str = "fill", fillvalue: complex = 0, *, stream: Any = None
) -> Any:
    """Does what `convolve2d` does, with `in2` mirrored and conjugated."""
    return _planar("correlate2d", in1, in2, mode, boundary, fillvalue, stream)


def _seconds(in1: Any, in2: Any, mode: str, method: str, stream: Any) -> float:
    device = _run(in1, in2, PLAN_ONLY, mode=mode, method=method).device
    handle = streams.DEFAULT if stream is None else streams.handle_of(stream)
    times = []
    for _ in range(1 + MEASURED_CALLS):  # The first call may compile.
        start = time.perf_counter()
        _run(in1, in2, handle, mode=mode, method=method)
        with device:
            device.synchronize(handle)
        times.append(time.perf_counter() - start)
    return min(times)


def choose_conv_method(in1: Any, in2: Any, mode: str = "full", measure: bool = False, *, stream: Any = None) -> Any:
    """Says whether "auto" takes "direct" or "fft". With `measure`, it gives the faster and the seconds of both."""
    if not measure:
        return "fft" if _run(in1, in2, PLAN_ONLY, mode=mode).explanation.config.strategy == "fft" else "direct"
    times = {method: _seconds(in1, in2, mode, method, stream) for method in ("fft", "direct")}
    return min(times, key=times.__getitem__), times


WRAPPERS.extend((convolve, correlate, fftconvolve, oaconvolve, convolve2d, correlate2d))
