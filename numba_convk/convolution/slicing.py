"""Where the copies of a whole batch would pass the workspace limit, slices of the batch take turns."""

from collections.abc import Callable
from dataclasses import replace

from numba_convk.convolution.epilogue import Target
from numba_convk.convolution.problem import GRADIENT, OUT, RESIDUAL, ConvProblem, Direction, X
from numba_convk.convolution.reduction import reduce_launch
from numba_convk.dispatch.interface import Call
from numba_convk.integers import ceil_div
from numba_convk.runtime.launch import Schedule
from numba_convk.runtime.tensor import Tensor, Workspace

MOST_SLICES = 16

Scheduler = Callable[[Call[ConvProblem]], Schedule]


def _images(call: Call[ConvProblem], first: int, count: int, totals: Tensor | None) -> Call[ConvProblem]:
    count, tensors = min(count, call.problem.batch - first), list(call.tensors)
    for slot in (X, GRADIENT) if totals else (X, RESIDUAL, OUT):
        if tensor := tensors[slot]:
            tensors[slot] = tensor.sliced([first], (count, *tensor.shape[1:]))
    tensors[OUT] = totals or tensors[OUT]
    return Call(replace(call.problem, batch=count), tuple(tensors), call.limits)


def _in_turns(call: Call[ConvProblem], schedule: Scheduler, images: int, totals: Tensor | None) -> Schedule:
    slices = [
        schedule(_images(call, first, images, totals and totals.sliced([nth], totals.shape).first()))
        for nth, first in enumerate(range(0, call.problem.batch, images))
    ]
    launches = tuple(launch for part in slices for launch in part.launches)
    return Schedule(launches, max((part.workspace_bytes for part in slices), default=0))


def _summed_in_turns(call: Call[ConvProblem], schedule: Scheduler, images: int) -> Schedule:
    """Each slice leaves its own weight gradient, after the workspace that they share. With no slices it is zero."""
    out, dtype = call.tensor(OUT), call.problem.dtype.accumulator
    shape = (ceil_div(call.problem.batch, images), *out.shape)
    workspace = Workspace(_in_turns(call, schedule, images, Workspace().take(shape, dtype)).workspace_bytes)
    totals = workspace.take(shape, dtype)
    launches = _in_turns(call, schedule, images, totals).launches
    return Schedule((*launches, reduce_launch(totals, Target(out), call.limits)), workspace.nbytes)


def within_workspace(call: Call[ConvProblem], schedule: Scheduler) -> Schedule:
    images, is_summed = call.problem.batch, call.problem.direction is Direction.WEIGHT
    whole = schedule(call)
    if is_summed and not images:
        return _summed_in_turns(call, schedule, 1)
    while whole.workspace_bytes > call.workspace_limit and images > ceil_div(call.problem.batch, MOST_SLICES):
        images = ceil_div(images, 2)
        whole = _summed_in_turns(call, schedule, images) if is_summed else _in_turns(call, schedule, images, None)
    return whole
