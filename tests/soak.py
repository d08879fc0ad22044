"""Many calls over changing shapes, buffers and streams, to show that host and device memory stay flat."""

import argparse
import resource
import sys
from random import Random

import numpy as np
from numba import cuda

import numba_convk as ck
from numba_convk.runtime.driver import checked, cu

CALLS_PER_SHAPE = 40
REPORTS = 10
ALLOWED_GROWTH = 8 << 20
"""Over the second half. It has the shapes of the first, which are too many for the cache of plans to hold."""


def calls_of(generator, memory, streams):
    """One new shape, on buffers at changing addresses. With no `out`, the call allocates."""
    batch, height, width = generator.randint(1, 4), generator.randint(8, 40), generator.randint(8, 40)
    dtype, shape = generator.choice([np.float16, np.float32]), (batch, height, width, 32)

    def array(shape):
        start, nbytes = 256 * generator.randrange(1000), np.prod(shape) * np.dtype(dtype).itemsize
        view = memory[start : start + nbytes].gpu_data
        return cuda.devicearray.DeviceNDArray(shape, np.empty(shape, dtype).strides, np.dtype(dtype), gpu_data=view)

    weight, out = array((32, 3, 3, 32)), cuda.device_array(shape, dtype)
    call = generator.choice(
        [
            lambda x, stream: ck.conv(x, weight, padding=1, out=out, stream=stream),
            lambda x, stream: ck.conv_backward_data(x, weight, shape, padding=1, stream=stream),
            lambda x, stream: ck.conv_backward_weight(x, out, weight.shape, padding=1, stream=stream),
            lambda x, stream: ck.interpolate(x, scale_factor=1.5, mode="bicubic", stream=stream),
        ]
    )
    for _ in range(CALLS_PER_SHAPE):
        call(array(shape), generator.choice(streams))


def used_bytes():
    """The host's peak, and but for a constant all that is taken of the GPU."""
    cuda.synchronize()
    cuda.current_context().deallocations.clear()
    return np.array([resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024, -checked(cu.cuMemGetInfo())])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=100_000)
    calls = parser.parse_args().calls
    memory, streams = cuda.to_device(np.zeros(4 << 20, np.uint8)), [None, cuda.stream(), cuda.stream()]
    used = [used_bytes()]
    for report in range(1, REPORTS + 1):
        generator = Random((report - 1) % (REPORTS // 2))
        for _ in range(calls // REPORTS // CALLS_PER_SHAPE):
            calls_of(generator, memory, streams)
        used.append(used_bytes())
        host, device = (used[-1] - used[0]) / 2**20
        print(f"{calls * report // REPORTS:9,} calls: host {host:+7.1f} MiB, device {device:+7.1f} MiB", flush=True)
    return int((used[-1] - used[REPORTS // 2]).max() > ALLOWED_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
