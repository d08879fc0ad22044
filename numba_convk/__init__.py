"""GPU convolution and interpolation in Python, with an autotuner."""

from numba_convk.convolution.functions import conv
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.dispatcher import explain
from numba_convk.dispatch.plan import Explanation
from numba_convk.errors import (
    ArgumentError,
    ConfigError,
    ConvkError,
    DeviceLimitError,
    DTypeError,
    LaunchError,
    NoDeviceError,
    ShapeError,
    TuningFileError,
)
from numba_convk.interpolation.functions import interpolate, interpolate_backward, resize

__version__ = "0.1.0"

__all__ = [
    "ArgumentError",
    "Config",
    "ConfigError",
    "ConvkError",
    "DTypeError",
    "DeviceLimitError",
    "Explanation",
    "LaunchError",
    "NoDeviceError",
    "ShapeError",
    "TuningFileError",
    "conv",
    "explain",
    "interpolate",
    "interpolate_backward",
    "resize",
]
