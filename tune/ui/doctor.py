"""`convk doctor` says what is installed, whether it works, and what to install if it does not."""

import platform
from collections.abc import Callable
from importlib import metadata

import numpy as np

import numba_convk as ck
from numba_convk.dispatch import lookup, store
from numba_convk.runtime import driver, paths
from numba_convk.runtime.compiler import versions
from numba_convk.runtime.device import get_device
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.tune.ui import display


def _limits() -> list[DeviceLimits]:
    return [get_device(ordinal).limits for ordinal in range(driver.device_count())]


def _capabilities() -> list[int]:
    """Without a GPU, the libraries are judged for one that all their releases support."""
    try:
        return [10 * gpu.capability[0] + gpu.capability[1] for gpu in _limits()] if not EMULATED else [80]
    except ck.ConvkError:
        return [80]


def _gpus() -> str:
    if EMULATED:
        return "emulated on the CPU, because NUMBA_ENABLE_CUDASIM is set"
    return "\n".join(f"{gpu.name}, {gpu.architecture}, {gpu.multiprocessors} multiprocessors" for gpu in _limits())


def _driver() -> str:
    try:
        driver.device_count()
    except ck.NoDeviceError as error:
        raise ck.NoDeviceError("install NVIDIA's driver, 525 or later; in a container, pass the GPU through") from error
    major, minor = divmod(driver.checked(driver.cu.cuDriverGetVersion()) // 10, 100)
    extras = "cu13 or cu12" if major >= 13 and min(_capabilities()) >= 75 else "cu12"
    return f"for CUDA {major}.{minor}; this machine takes the extra {extras}"


def _toolkit() -> str:
    try:
        found = versions.installed()
    except ck.LaunchError:
        if EMULATED:
            return "not installed, and the emulator needs none"
        raise
    for capability in _capabilities():
        if fault := versions.fault(found, capability):
            raise ck.LaunchError(fault)
    return versions.described()


def _tuning_file() -> str:
    path = paths.tuning_file()
    return f"{path} ({len(store.indexed(path))} entries)" if path.exists() else f"{path} (none yet)"


def _shipped() -> str:
    devices = [device for device, _ in lookup.shipped_winners()]
    return ", ".join(f"{devices.count(device)} for {device}" for device in dict.fromkeys(devices)) or "none"


def _peer() -> str:
    try:
        return metadata.version("torch")
    except metadata.PackageNotFoundError:
        return "not installed; only `convk bench` uses it, as a peer (pip install torch)"


def _trial_call() -> str:
    x, weight = (np.array(values, np.float32).reshape(1, -1, 1) for values in ([1, 2, 3], [1, 10]))
    result = ck.conv(x, weight, padding="same").ravel().tolist()
    if result != [21, 32, 3]:
        raise ck.LaunchError(f"a small convolution gave {result} instead of [21, 32, 3]")
    return "a small convolution gave the right result"


def _fft() -> str:
    result = ck.signal.fftconvolve(np.array([1.0, 2, 3]), np.array([1.0, 10])).round(9).tolist()
    if result != [1, 12, 23, 30]:
        raise ck.LaunchError(f"a small convolution by FFT gave {result} instead of [1, 12, 23, 30]")
    return f"{'NumPy, standing in for cuFFT,' if EMULATED else 'cuFFT'} gave the right result"


def run() -> bool:
    """Prints the checks, and returns whether all is well."""
    checks: dict[str, Callable[[], str]] = {
        "versions": lambda: f"numba_convk {ck.__version__}, Python {platform.python_version()}, NumPy {np.__version__}",
        "GPU": _gpus,
        **({} if EMULATED else {"driver": _driver}),
        "toolkit": _toolkit,
        "PyTorch": _peer,
        "tuning file": _tuning_file,
        "shipped winners": _shipped,
        "cubin cache": lambda: f"{paths.cubin_folder()} ({len(list(paths.cubin_folder().glob('*.cubin')))} kernels)",
        "trial call": _trial_call,
        "FFT": _fft,
    }
    rows = []
    for name, check in checks.items():
        try:
            rows.append((name, "ok", check()))
        except ck.ConvkError as error:
            rows.append((name, "PROBLEM", str(error)))
    display.table(["check", "", "found"], rows)
    return all(status == "ok" for _, status, _ in rows)
