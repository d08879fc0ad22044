"""The emulator catches the faults that the other tests count on it to catch, and the arithmetic is exact."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import numba_convk as ck
from numba_convk import ptx
from numba_convk.dtypes import FLOAT32
from numba_convk.interpolation.problem import Sampling
from numba_convk.interpolation.samplers import direct_axis, sampler
from numba_convk.ptx import accumulation, cuda
from numba_convk.runtime.device import get_device
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.tensor import Pointer, Tensor

pytestmark = pytest.mark.emulated

load, load_four, store = ptx.loader(FLOAT32, 1), ptx.loader(FLOAT32, 4), ptx.storer(FLOAT32, 1)
load_shared, store_shared = ptx.loader(FLOAT32, 1, "shared"), ptx.storer(FLOAT32, 1, "shared")


def launch(body, cluster=1):
    """Runs `body(source, target, thread, values)` on 64 threads, from 0 to 63 to a target of 64 floats."""
    source, target, device = np.arange(64, dtype=np.float32), np.zeros(64, np.float32), get_device()
    tensors = [Tensor(Pointer(slot), (64,), (4,), FLOAT32) for slot in range(2)]

    def kernel(source, target):
        body(source, target, cuda.threadIdx.x, cuda.local.array(4, ptx.float32))

    compiled = Kernel(lambda key: kernel, None, 64, shared_bytes=1024, cluster=cluster)
    schedule = Schedule((Launch(compiled, cluster, (Pointer(0), Pointer(1))),))
    with device:
        device.load(schedule, tensors)((source.ctypes.data, target.ctypes.data, 0), 0)
    return target


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (lambda source, target, t, v: load(v, 0, 256), "out-of-bounds read"),
        (lambda source, target, t, v: store(target + 4 * t + 4, v, 0), "out-of-bounds write.*thread 63"),
        (lambda source, target, t, v: store(source, v, 0), "out-of-bounds write"),
        (lambda source, target, t, v: load_four(v, 0, source + 4), "misaligned"),
        (lambda source, target, t, v: load_shared(v, 0, ptx.shared_base() + 1024), "out-of-bounds access"),
        (lambda source, target, t, v: ptx.copy_async(ptx.shared_base() + 8, source, 16), "misaligned"),
        (lambda source, target, t, v: t and cuda.syncthreads(), "deadlock"),
    ],
)
def test_fault(body, message):
    with pytest.raises(ck.LaunchError, match=message):
        launch(body)


def test_a_block_must_outlast_its_peers_signals():
    def signal(source, target, t, values):
        barrier = ptx.in_block(ptx.shared_base(), 0)
        if t == cuda.blockIdx.x == 0:
            ptx.barrier_init(barrier, 64)
        ptx.meet_cluster()
        if cuda.blockIdx.x == 1:
            ptx.barrier_arrive_in_cluster(barrier)

    with pytest.raises(ck.LaunchError, match="block 0, which has ended"):
        launch(signal, cluster=2)


@pytest.mark.parametrize("barrier", [False, True])
def test_missing_barrier_gives_wrong_values(barrier):
    def reverse(source, target, t, values):
        load(values, 0, source + 4 * t)
        store_shared(ptx.shared_base() + 4 * t, values, 0)
        if barrier:
            cuda.syncthreads()
        load_shared(values, 0, ptx.shared_base() + 4 * (63 - t))
        store(target + 4 * t, values, 0)

    assert np.array_equal(launch(reverse), np.arange(64)[::-1]) == barrier


@pytest.mark.parametrize("pending", [0, 1])
def test_copy_lands_only_when_waited_for(pending):
    def copy(source, target, t, values):
        ptx.copy_async(ptx.shared_base() + 16 * t, source + 16, 4)
        ptx.commit_copies()
        ptx.copy_waiter(pending)()
        load_shared(values, 0, ptx.shared_base() + 16 * t)
        store(target + 4 * t, values, 0)

    np.testing.assert_array_equal(launch(copy), np.nan if pending else 4)


@pytest.mark.parametrize("index64", [False, True])
@given(data=st.data())
def test_division_by_multiplying_is_exact(index64, data):
    top = 2 ** (63 if index64 else 31) - 1
    by = data.draw(st.integers(1, top))
    dividend = data.draw(st.integers(0, top) | st.sampled_from([top, top // by * by, top // by * by - 1]))
    assert ptx.divider(index64)(dividend, ptx.divisor(by, index64)) == divmod(dividend, by)


@given(inputs=st.integers(1, 2**31 - 1), outputs=st.integers(1, 2**31 - 1), data=st.data())
def test_fixed_point_positions_are_exact_on_the_longest_axes(inputs, outputs, data):
    result = data.draw(st.integers(0, outputs - 1) | st.just(outputs - 1))
    axis = direct_axis(Sampling(inputs, outputs, 2 * inputs, inputs, 2 * outputs, 0, 0, 0))
    assert sampler("nearest", FLOAT32).window(axis, result)[0] == (2 * result + 1) * inputs // (2 * outputs)


def test_a_clearer_keeps_the_sign_of_its_zero():
    for zero in (0.0, -0.0, 0.0):
        values = np.ones(2)
        accumulation.clearer(2, zero)(values)
        assert values.tobytes() == np.full(2, zero).tobytes()
