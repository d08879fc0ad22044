"""This example sharpens a synthetic volume of blurred beads by Richardson-Lucy deconvolution.

python examples/deconvolve_volume.py
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from numba_convk import signal


def deconvolved(observed: Any, psf: Any, iterations: int) -> Any:
    """CuPy arrays and PyTorch tensors stay on the GPU throughout. NumPy's are copied at each call."""
    estimate = 0 * observed + 1
    seen = signal.correlate(estimate, psf, "same")  # Near the border, part of the light leaves the volume.
    for _ in range(iterations):
        blurred = signal.convolve(estimate, psf, "same").clip(1e-6)  # An FFT's rounding can give less than 0.
        estimate = estimate * signal.correlate(observed / blurred, psf, "same").clip(0) / seen
    return estimate


def beads(side: int, radius: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Gives the true volume, and a point spread function that is longer along the first axis."""
    volume = np.ones((side,) * 3, np.float32)
    volume[tuple(np.random.default_rng(0).integers(radius, side - radius, (3, side // 4)))] = 5000
    z, y, x = np.indices((2 * radius + 1,) * 3) / radius - 1
    psf = np.exp(-2 * z**2 - 4 * y**2 - 4 * x**2)
    return volume, (psf / psf.sum()).astype(np.float32)


def main(side: int = 128, radius: int = 7, iterations: int = 30) -> None:
    volume, psf = beads(side, radius)
    observed = np.random.default_rng(1).poisson(signal.convolve(volume, psf, "same").clip(0)).astype(np.float32)
    sharpened = deconvolved(observed, psf, iterations)
    print(f"method: {signal.choose_conv_method(observed, psf, 'same')}")
    for name, array in (("observed", observed), ("deconvolved", sharpened)):
        print(f"{name}: the beads have {array[volume > 1].mean() / 5000:.1%} of their true height")


if __name__ == "__main__":
    main()
