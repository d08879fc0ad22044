"""These tests close the context, fork, fill the GPU or start JAX, so each runs in a process of its own."""

import gc
import multiprocessing
import os
import signal
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from unittest import mock

import numpy as np
import pytest
from scipy import ndimage

import numba_convk as ck
from numba_convk.runtime.backends import gpu
from numba_convk.runtime.device import get_device
from numba_convk.runtime.driver import checked, cu
from numba_convk.runtime.toolchain import cuda
from tests.support import reference
from tests.support.helpers import assert_close, random

pytestmark = pytest.mark.gpu

X, WEIGHT = random((2, 9, 9, 16)), random((8, 3, 3, 16))
EXPECTED = reference.conv(X, WEIGHT)
PICTURE = random((20, 30))
SPLIT = {"strategy": "staged", "splits": 3}
MIB = 1 << 20


def needs(module):
    return pytest.mark.skipif(find_spec(module) is None, reason=f"needs {module}")


def run_in_new_process(scenario, *arguments):
    process = multiprocessing.get_context("spawn").Process(target=scenario, args=arguments)
    process.start()
    process.join(240)
    process.kill()
    assert process.exitcode == 0


def check_calls():
    """These calls use kernels, a workspace, resize tables, a result from our memory and cached weights."""
    assert_close(ck.conv(X, WEIGHT, config=SPLIT), EXPECTED)
    resized = ck.interpolate(cuda.to_device(X), 5, mode="bicubic")
    assert_close(resized.copy_to_host(), reference.interpolate(X, 5, mode="bicubic"))
    blurred = ck.ndimage.gaussian_filter(cuda.to_device(PICTURE), 1)
    assert_close(blurred.copy_to_host(), ndimage.gaussian_filter(PICTURE.astype(float), 1))
    return resized


def close_and_call_again(has_pools):
    with mock.patch.object(gpu, "has_memory_pools", return_value=has_pools):
        device = get_device()
    for generation in (1, 2, 3):
        dropped_while_closed = check_calls()
        dropped_after_reopening = check_calls()
        assert device.generation == generation
        cuda.close()
        del dropped_while_closed
        gc.collect()
        assert not device.is_open()
        with ThreadPoolExecutor(1) as pool:
            assert_close(pool.submit(ck.conv, X, WEIGHT, config=SPLIT).result(), EXPECTED)
        del dropped_after_reopening


@pytest.mark.parametrize("has_pools", [True, False])
def test_calls_work_after_numba_closed_the_context(has_pools, monkeypatch):
    # These make glibc overwrite freed memory, so that the driver crashes in every run if it uses any.
    monkeypatch.setenv("MALLOC_PERTURB_", "165")
    monkeypatch.setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0")
    run_in_new_process(close_and_call_again, has_pools)


def close_with_idle_memory():
    def reserved_bytes():
        reserved = cu.CUmemPool_attribute.CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT
        return int(checked(cu.cuMemPoolGetAttribute(device._pool, reserved)))

    device = get_device()
    with device:
        stream = int(checked(cu.cuStreamCreate(cu.CUstream_flags.CU_STREAM_NON_BLOCKING)))
        device.free(device.allocate(512 * MIB, stream), stream)
    assert reserved_bytes() >= 512 * MIB
    check_calls()
    cuda.close()
    check_calls()
    assert reserved_bytes() < 128 * MIB


def test_idle_memory_goes_back_to_the_driver_after_a_reset():
    run_in_new_process(close_with_idle_memory)


def check_forked_child_is_refused(*calls):
    child = os.fork()
    if not child:
        signal.alarm(60)
        try:
            for call in calls:
                with pytest.raises(ck.NoDeviceError, match="spawn"):
                    call()
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0


def fork_between_and_during_calls():
    x, weight, picture = map(cuda.to_device, (X, WEIGHT, PICTURE))
    results = [ck.conv(x, weight, config=SPLIT)]
    calls = (
        lambda: results.clear() or ck.conv(x, weight, config=SPLIT),
        lambda: ck.conv(X, WEIGHT, config=SPLIT),
        lambda: ck.interpolate(x, 7),
        lambda: ck.ndimage.gaussian_filter(picture, 3),
    )
    check_forked_child_is_refused(*calls)
    done = threading.Event()

    def keep_calling():
        while not done.is_set():
            ck.conv(x, weight, config=SPLIT).copy_to_host()

    with ThreadPoolExecutor(1) as pool:
        calling = pool.submit(keep_calling)
        try:
            for _ in range(5):
                check_forked_child_is_refused(*calls)
        finally:
            done.set()
        calling.result()
    assert_close(results[0].copy_to_host(), EXPECTED)


def fork_after_another_library_started_cuda():
    cuda.to_device(X)
    check_forked_child_is_refused(lambda: ck.conv(X, WEIGHT))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("scenario", [fork_between_and_during_calls, fork_after_another_library_started_cuda])
def test_forked_child_is_pointed_to_spawn(scenario):
    run_in_new_process(scenario)


def run_without_pools():
    with mock.patch.object(gpu, "has_memory_pools", return_value=False):
        device = get_device()
    for name in ("cuMemPoolCreate", "cuMemAllocFromPoolAsync", "cuMemFreeAsync", "cuMemPoolTrimTo"):
        setattr(cu, name, None)
    check_calls()
    x, weight, out = map(cuda.to_device, (X, WEIGHT, np.zeros(EXPECTED.shape, X.dtype)))
    first, second = cuda.stream(), cuda.stream()

    def address_of_dropped_result(stream):
        return ck.conv(x, weight, config=SPLIT, stream=stream).__cuda_array_interface__["data"][0]

    addresses = {address_of_dropped_result(first) for _ in range(20)}
    assert len(addresses) <= 2
    assert address_of_dropped_result(second) not in addresses

    handle = int(first.handle)
    ck.conv(x, weight, config=SPLIT, out=out, stream=first)
    checked(cu.cuStreamBeginCapture(handle, cu.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL))
    ck.conv(x, weight, config=SPLIT, out=out, stream=first)
    graph = checked(cu.cuStreamEndCapture(handle))
    executable = checked(cu.cuGraphInstantiate(graph, 0))
    checked(cu.cuGraphDestroy(graph))
    with pytest.raises(ck.LaunchError, match="allocating"):
        ck.interpolate(x, (200_000, 200_000))  # This frees every idle buffer, but must spare the graph's workspace.
    assert not device._idle
    x.copy_to_device(2 * X)
    checked(cu.cuGraphLaunch(executable, handle))
    first.synchronize()
    assert_close(out.copy_to_host(), 2 * EXPECTED)

    ((_, (workspace,)),) = device._lifetimes._by_capture.values()
    assert workspace.nbytes >= EXPECTED.size * 4
    checked(cu.cuGraphExecDestroy(executable))
    for _ in range(3000):  # The driver reports the end of a graph from a thread of its own.
        cuda.synchronize()
        device._lifetimes.drop_destroyed_graphs()
        if not device._lifetimes._by_capture:
            break
        time.sleep(0.01)
    assert not device._lifetimes._by_capture


def test_device_without_memory_pools():
    run_in_new_process(run_without_pools)


def cache_of(library):
    """Returns a function that allocates bytes in the library, and one that counts the bytes that it holds."""
    if library == "torch":
        import torch

        return lambda nbytes: torch.empty(nbytes, dtype=torch.uint8, device="cuda"), torch.cuda.memory_reserved
    import cupy

    return cupy.cuda.alloc, cupy.get_default_memory_pool().total_bytes


def run_as_if_full_while_cached(library):
    allocate, held_bytes = cache_of(library)
    x, weight, picture = map(cuda.to_device, (X, WEIGHT, PICTURE))
    blurred = ck.ndimage.gaussian_filter(picture, 1)

    def failing_while_cached(function):
        return lambda *arguments: (cu.CUresult.CUDA_ERROR_OUT_OF_MEMORY, None) if held_bytes() else function(*arguments)

    for name in ("cuMemAlloc", "cuMemAllocFromPoolAsync"):
        setattr(cu, name, failing_while_cached(getattr(cu, name)))
    allocate(32 * MIB)
    assert held_bytes()
    assert_close(ck.conv(x, weight, config=SPLIT).copy_to_host(), EXPECTED)
    in_use = allocate(32 * MIB)
    with pytest.raises(ck.LaunchError, match="allocating"):
        ck.ndimage.gaussian_filter(picture, 1.1, output=blurred)
    del in_use
    ck.ndimage.gaussian_filter(picture, 1.1, output=blurred)
    assert_close(blurred.copy_to_host(), ndimage.gaussian_filter(PICTURE.astype(float), 1.1))


def run_on_a_full_gpu(library):
    allocate, held_bytes = cache_of(library)
    allocate(1)
    x, picture = map(cuda.to_device, (X, PICTURE))
    blurred = ck.ndimage.gaussian_filter(picture, 1)
    ck.interpolate(x, 20, mode="nearest")
    allocate(int(cu.cuMemGetInfo()[1]) - 256 * MIB)
    assert held_bytes() > 1024 * MIB
    result = ck.interpolate(x, 9 * 256, mode="nearest")
    assert result.nbytes > 512 * MIB
    assert held_bytes() < 1024 * MIB

    for nbytes in (1024 * MIB, 32 * MIB, MIB, 4096, 512):
        while not cu.cuMemAlloc(nbytes)[0]:
            pass
    with pytest.raises(ck.LaunchError, match="allocating"):  # noqa: PT012
        for scale in range(200):  # Memory that the library finds unused may serve the first few.
            ck.ndimage.correlate1d(picture, np.full(1 << 17, float(scale)), output=blurred)


LIBRARIES = [pytest.param(name, marks=needs(name)) for name in ("torch", "cupy")]


@pytest.mark.parametrize("library", LIBRARIES)
def test_failed_allocation_is_tried_again_after_emptying_caches(library):
    run_in_new_process(run_as_if_full_while_cached, library)


@pytest.mark.skipif("PYTEST_XDIST_WORKER" in os.environ, reason="fills the GPU, so it must run alone")
@pytest.mark.parametrize("library", LIBRARIES)
def test_gpu_that_a_cache_has_filled(library):
    run_in_new_process(run_on_a_full_gpu, library)


def read_jax_arrays_that_are_not_ready():
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    import jax
    from jax import numpy as jnp

    @jax.jit
    def scaled_slowly(x, ones, factor):
        for _ in range(40):
            ones = ones @ ones / len(ones)
        return x * (factor * ones[0, 0]).astype(x.dtype)

    ones = jnp.ones((4096, 4096))
    for dtype in ("float32", "bfloat16"):  # JAX offers bfloat16 through DLPack only.
        x, weight = random(X.shape, dtype), random(WEIGHT.shape, dtype)
        on_jax = jnp.asarray(x), jnp.asarray(weight)
        for factor, stream in ((1.0, None), (2.0, None), (4.0, cuda.stream()), (8.0, cuda.stream())):
            result = ck.conv(scaled_slowly(on_jax[0], ones, factor), on_jax[1], stream=stream)
            cuda.synchronize()
            assert_close(result.copy_to_host(), factor * reference.conv(x, weight), dtype)


@needs("jax")
def test_jax_arrays_are_waited_for():
    run_in_new_process(read_jax_arrays_that_are_not_ready)
