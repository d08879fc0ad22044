"""This package runs PyTorch's convolutions and resampling on our kernels: behind its operators, or by name."""

try:
    import torch as _torch
except ImportError as error:
    raise ImportError('numba_convk.torch needs PyTorch: pip install "numba_convk[torch]"', name="torch") from error

if _torch.__version__ < (2, 9):
    raise ImportError(f"numba_convk.torch needs PyTorch 2.9 or later, but found {_torch.__version__}", name="torch")

from numba_convk.torch.conversion import convert
from numba_convk.torch.convolution import conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d
from numba_convk.torch.grid_sampling import grid_sample
from numba_convk.torch.interpolation import interpolate
from numba_convk.torch.modules import (
    Conv1d,
    Conv2d,
    Conv3d,
    ConvTranspose1d,
    ConvTranspose2d,
    ConvTranspose3d,
    Upsample,
)
from numba_convk.torch.takeover.switch import disable, enable, load_ipython_extension, report, unload_ipython_extension

__all__ = [
    "Conv1d",
    "Conv2d",
    "Conv3d",
    "ConvTranspose1d",
    "ConvTranspose2d",
    "ConvTranspose3d",
    "Upsample",
    "conv1d",
    "conv2d",
    "conv3d",
    "conv_transpose1d",
    "conv_transpose2d",
    "conv_transpose3d",
    "convert",
    "disable",
    "enable",
    "grid_sample",
    "interpolate",
    "load_ipython_extension",
    "report",
    "unload_ipython_extension",
]
