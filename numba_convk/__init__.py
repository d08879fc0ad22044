"""numba_convk does convolution and interpolation on the GPU, in Python and with an autotuner."""

from numba_convk import interrupts as _interrupts  # noqa: F401  It must precede the imports that take seconds.

# isort: split
import importlib as _importlib
import os as _os
import typing as _typing
from pathlib import Path as _Path

from numba_convk import ndimage, signal
from numba_convk.convolution import released_paths as _released_paths  # noqa: F401
from numba_convk.convolution.float32_mode import get_float32, set_float32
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
_importlib.import_module("numba_convk.configs")  # An import within the first call would hang a child forked meanwhile.

if _typing.TYPE_CHECKING:
    from numba_convk.tune.hooks import autotune, record, tune_at_first_use
else:

    def __getattr__(name: str) -> object:
        """The tuner is imported only by those who ask for it."""
        if name not in ("autotune", "record", "tune_at_first_use"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(_importlib.import_module("numba_convk.tune.hooks"), name)

    if _os.environ.get("NUMBA_CONVK_AUTOTUNE", "").strip().lower() in ("1", "true", "yes", "on"):
        __getattr__("tune_at_first_use")()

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
    "autotune",
    "conv",
    "conv_backward_bias",
    "conv_backward_data",
    "conv_backward_weight",
    "conv_transpose",
    "explain",
    "get_float32",
    "interpolate",
    "interpolate_backward",
    "ndimage",
    "record",
    "resize",
    "set_float32",
    "signal",
    "tune_at_first_use",
]
