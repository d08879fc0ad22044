"""GPU convolution and interpolation in Python, with an autotuner."""

from pathlib import Path as _Path

from numba_convk import ndimage
from numba_convk.convolution.functions import (
    conv,
    conv_backward_bias,
    conv_backward_data,
    conv_backward_weight,
    conv_transpose,
)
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

# Python that starts in a checkout imports it rather than the installed copy. There, tune/ and configs/ lie beside us.
_checkout = _Path(__file__).parent.parent
if (_checkout / "configs" / "winners").is_dir():
    __path__.append(str(_checkout))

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
    "conv_backward_bias",
    "conv_backward_data",
    "conv_backward_weight",
    "conv_transpose",
    "explain",
    "interpolate",
    "interpolate_backward",
    "ndimage",
    "resize",
]
