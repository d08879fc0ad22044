"""These are the convolutions of `scipy.signal`, for arrays on the GPU.

Arguments are SciPy's and have its meanings. Each function also takes `stream`, as `conv` does.
"""

from numba_convk.signal.functions import (
    choose_conv_method,
    convolve,
    convolve2d,
    correlate,
    correlate2d,
    fftconvolve,
    oaconvolve,
)

__all__ = ["choose_conv_method", "convolve", "convolve2d", "correlate", "correlate2d", "fftconvolve", "oaconvolve"]
