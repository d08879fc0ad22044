"""A workload is a case with data on the device: random operands in rotating sets, and a float64 reference."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from numba_convk.dispatch.config import Config
from numba_convk.integers import ceil_div
from numba_convk.runtime.device import Device
from numba_convk.runtime.driver import checked, cu
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.tune.families.interface import Blueprint
from numba_convk.tune.measure import timing
from numba_convk.tune.measure.checks import Checker, Error

ROTATED_BYTES = 150_000_000
"""The sets together are three times the L2 cache of an H100, so that no call finds its operands there."""

MAX_SETS = 16


def sets_for(nbytes: int) -> int:
    return 1 if EMULATED else max(2, min(MAX_SETS, ceil_div(ROTATED_BYTES, nbytes)))


class Workload:
    """A workload must be made and used inside `with device:`."""

    def __init__(self, blueprint: Blueprint, device: Device) -> None:
        family = blueprint.family
        self.blueprint = blueprint
        self.stream = timing.timing_stream(device.ordinal)
        self.tolerance = family.tolerance(blueprint.call.problem)
        self._checker = Checker(device, self.stream)
        self._emulated_microseconds: dict[Config | None, float] = {}
        self.sets = [
            {
                name: family.test_data(blueprint, name, self._checker, seed=8 * number + tensor.pointer.slot)
                for name, tensor in blueprint.tensors.items()
            }
            for number in range(sets_for(blueprint.call.nbytes))
        ]
        compute_reference = family.reference(blueprint, self.sets[0], self._checker)
        start = time.perf_counter()
        self._reference = compute_reference()
        if not EMULATED:
            checked(cu.cuStreamSynchronize(self.stream), "computing the reference")
        self.reference_seconds = time.perf_counter() - start

    def _call(self, arrays: dict[str, Any], config: Any) -> Callable[[], Any]:
        return partial(
            self.blueprint.operation.function, **arrays, **self.blueprint.options, stream=self.stream, config=config
        )

    def error(self, config: Config | None) -> Error:
        """Runs a config once and compares its result. `None` stands for the config that the dispatcher chooses."""
        name = self.blueprint.operation.operands[-1]
        out = self.sets[0][name]
        self._checker.poison(out)
        start = time.perf_counter()
        self._call(self.sets[0], config)()
        self._emulated_microseconds[config] = (time.perf_counter() - start) * 1e6
        return self._checker.error(out, self._reference, self.blueprint.tensors[name].dtype)

    def glance(self, config: Config) -> float:
        """Returns the microseconds of one call, launch included. `error` must have run the config first."""
        if EMULATED:
            return self._emulated_microseconds[config]
        return timing.replay_sampler(self._call(self.sets[0], config), 1, self.stream)()

    def sampler(self, config: Config | None) -> timing.Sampler:
        """`error` must have run the config first. Under emulation, that run is also the measurement."""
        if EMULATED:
            return lambda: self._emulated_microseconds[config]
        return timing.graph_sampler(timing.repeated([self._call(arrays, config) for arrays in self.sets]), self.stream)

    def plain_call(self) -> Callable[[], Any]:
        """Returns the call as a program would write it: with `out=`, and the stream that the arrays carry."""
        return partial(self.blueprint.operation.function, **self.sets[0], **self.blueprint.options)
