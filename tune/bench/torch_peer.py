"""The benchmark times PyTorch beside our kernels through this module."""

from typing import Any

import torch

from numba_convk.dispatch.interface import Problem
from numba_convk.tune.families import family_of
from numba_convk.tune.measure import timing
from numba_convk.tune.measure.workload import sets_for


def description() -> str:
    return f"PyTorch {torch.__version__}, cuDNN {torch.backends.cudnn.version()}"


def is_available() -> bool:
    return bool(torch.cuda.is_available())


class Peer:
    """A peer holds a graph of PyTorch's call in one layout, or raises `NotImplementedError` if there is no call."""

    name = "PyTorch"

    def __init__(self, problem: Problem, nbytes: int, channels_last: bool, stream: int) -> None:
        torch.backends.cudnn.benchmark = True
        torch.backends.cudnn.benchmark_limit = 0
        torch.backends.cudnn.allow_tf32 = problem.precision == "tf32"
        self.layout = "channels_last" if channels_last else "channels_first"
        self._problem = problem
        self._stream = torch.cuda.ExternalStream(stream)
        with torch.cuda.stream(self._stream):
            self._calls = [family_of(problem).torch_call(problem, self._make) for _ in range(sets_for(nbytes))]
            try:
                for call in self._calls[:2]:
                    call()
            except (RuntimeError, ValueError) as error:
                raise NotImplementedError(str(error)) from error
            self._stream.synchronize()
            self._graph = torch.cuda.CUDAGraph()
            calls = timing.repeated(self._calls)
            self._graph.capture_begin(capture_error_mode="relaxed")
            self._results = {call: call() for call in calls}  # Keeping the outputs makes them rotate too.
            self._graph.capture_end()
        self._call_count = len(calls)

    def _make(self, shape: tuple[int, ...]) -> Any:
        dtype = getattr(torch, self._problem.dtype.name)
        tensor = (
            torch.randn(shape, dtype=dtype, device="cuda")
            if dtype.is_floating_point
            else torch.randint(256, shape, device="cuda").to(dtype)
        )
        if len(shape) == 1:
            return tensor
        tensor = tensor.movedim(-1, 1)
        return tensor if self.layout == "channels_last" else tensor.clone(memory_format=torch.contiguous_format)

    def sample(self) -> float:
        with torch.cuda.stream(self._stream):
            return timing.replay_sampler(self._graph.replay, self._call_count, self._stream.cuda_stream)()

    def host_microseconds(self, gpu_microseconds: float) -> float:
        with torch.cuda.stream(self._stream):
            return timing.host_microseconds(self._calls[0], gpu_microseconds, self._stream.cuda_stream)


def release_memory() -> None:
    torch.cuda.empty_cache()
