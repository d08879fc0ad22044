"""Each operator's Python kernel comes here, to prepare and time new calls and to hand settled ones to native code."""

import threading
import warnings
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import torch

from numba_convk.dispatch.dispatcher import plans
from numba_convk.errors import ConvkError
from numba_convk.runtime import forking
from numba_convk.torch.launching import Result
from numba_convk.torch.takeover.aten import Arguments, AtenOperator, Precision
from numba_convk.torch.takeover.choice import Choice, Layout, is_capturing
from numba_convk.torch.takeover.native_table import NativeKey, NativeTable, Record
from numba_convk.torch_internals import cudnn_benchmarks, cudnn_is_deterministic, cudnn_is_enabled, fp32_precision

MAX_SITES = 16384

_adding = forking.unlocked_in_child(threading.Lock())


class Flags(NamedTuple):
    """These settings of PyTorch decide what it runs. The native kernel's key holds the same."""

    cudnn: bool
    benchmark: bool
    deterministic: bool
    tf32: bool

    def precision(self, float32: str) -> Precision:
        return {"allow_tf32": self.tf32 and self.cudnn, "float32": float32}


def current_flags() -> Flags:
    deterministic = cudnn_is_deterministic() or torch.are_deterministic_algorithms_enabled()
    return Flags(cudnn_is_enabled(), cudnn_benchmarks(), deterministic, fp32_precision("cuda", "conv") == "tf32")


def _described(value: Any) -> Hashable:
    if isinstance(value, torch.Tensor):
        return Layout(value.shape, value.stride(), value.dtype, value.get_device(), value.data_ptr() & 15)
    return tuple(value) if type(value) is list else value


@dataclass(eq=False)
class Site:
    """A site stands for all calls of an operator with the same layouts, options and flags."""

    operator: AtenOperator
    choices: dict[int, Choice]
    record: Record = field(default_factory=Record)
    python_calls: int = 0
    fusion: str = ""
    calls_when_spared: int = 1
    lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def calls(self) -> int:
        return self.python_calls + self.record.calls


class Router:
    """A router holds all that one `enable` has seen and chosen."""

    def __init__(self, wait: bool, always: bool, float32: str, table: NativeTable | None) -> None:
        self.sites: OrderedDict[Hashable, Site] = OrderedDict()
        self.waits = wait or always
        self._always = always
        self._float32 = float32
        self._table = table
        self._has_warned = False

    def choices(self) -> list[Choice]:
        return [choice for site in list(self.sites.values()) for choice in site.choices.values()]

    def serve(self, operator: AtenOperator, arguments: Arguments, native_key: NativeKey | None) -> list[Any]:
        flags = current_flags()
        key = (operator, flags, *map(_described, arguments))
        waits = self.waits or flags.deterministic
        site = self.sites.get(key)
        results = None
        if site is None:
            # PyTorch runs first, so that the errors, shapes, strides and dtypes are its own.
            blank = operator.blank_results(arguments) if flags.deterministic else None
            results = None if blank else operator.original(arguments)
            site = self._add(key, self._new_site(operator, arguments, key[2:], blank or results or [], flags))
        site.python_calls += 1
        for choice in site.choices.values() if plans.recorders else ():
            choice.record()
        if results and not waits:
            return results  # Many shapes never come again, so only the second call starts any work.
        is_settled = all(choice.is_settled for choice in site.choices.values())
        if is_settled or not site.lock.acquire(blocking=waits):
            results = self._run(site, arguments, results, on_trial=None)
        else:
            try:
                for choice in site.choices.values():
                    self._warn(choice.advance(waits, partial(self._withdraw, site)))
                results = self._run(site, arguments, results, on_trial=waits)
            finally:
                site.lock.release()
        if native_key and not plans.recorders:
            self._publish(site, native_key)
        return results

    def _new_site(
        self, operator: AtenOperator, arguments: Arguments, layouts: Any, results: list[Any], flags: Flags
    ) -> Site:
        compared = None if self._always or flags.deterministic else flags
        try:
            steps = operator.steps(arguments, flags.precision(self._float32))
        except ValueError:  # PyTorch ignores the lengths of some lists where it does not need their items.
            return Site(operator, {})
        choices = {
            position: Choice(step, [layouts[at] for at in step.inputs], Result.like(results[position]), compared)
            for position, step in steps.items()
        }
        return Site(operator, choices)

    def _add(self, key: Hashable, site: Site) -> Site:
        """The oldest site that has not been called since it was last spared makes room."""
        with _adding:
            while len(self.sites) >= MAX_SITES:
                oldest_key, oldest = self.sites.popitem(last=False)
                if oldest.calls > oldest.calls_when_spared:
                    oldest.calls_when_spared = oldest.calls
                    self.sites[oldest_key] = oldest
                else:
                    self._withdraw(oldest)
            return self.sites.setdefault(key, site)

    def _run(self, site: Site, arguments: Arguments, theirs: list[Any] | None, on_trial: bool | None) -> list[Any]:
        """`on_trial` says whether a trial waits for its end, and is None if no trial may run."""
        ours = {}
        failures = []
        for position, choice in site.choices.items():
            try:
                result = self._result_of(site, position, choice, arguments, on_trial)
            except (torch.OutOfMemoryError, ConvkError) as error:
                failures.append((choice, str(error).partition("\n")[0]))
            else:
                if result is not None:
                    ours[position] = result
        rest = [position for position in site.choices if position not in ours]
        if theirs is None:
            theirs = site.operator.original(arguments, rest if ours else None) if rest or not ours else [None] * 3
        for choice, cause in failures:  # If PyTorch ran out of memory too, the fault was not ours.
            choice.give_up(cause)
            self._warn(cause)
        return [ours.get(position, result) for position, result in enumerate(theirs)]

    def _result_of(self, site: Site, position: int, choice: Choice, arguments: Arguments, on_trial: bool | None) -> Any:
        """Returns None to leave the result to PyTorch."""
        prepared = choice.prepared
        if prepared is None:
            return None
        inputs = (arguments[at] for at in choice.step.inputs)
        ours = partial(prepared.run, *[0 if tensor is None else tensor.data_ptr() for tensor in inputs])
        if not choice.is_settled and on_trial is not None and not is_capturing():
            theirs = partial(site.operator.original, arguments, [position])
            result = choice.try_out(ours, lambda: theirs()[position], waits=on_trial)
            if result is not None:
                return result
        return ours() if choice.picks_ours() else None

    def _warn(self, cause: str | None) -> None:
        if cause and not self._has_warned:
            self._has_warned = True
            warnings.warn(
                f"numba_convk leaves a call to PyTorch: {cause}\nckt.report() lists any others.", stacklevel=1
            )

    def _publish(self, site: Site, key: NativeKey) -> None:
        """While its kernels compile, a site goes to PyTorch natively too, so that waiting costs the host nothing."""
        choices = site.choices.values()
        if self._table and choices and all(choice.is_settled or choice.is_compiling for choice in choices):
            compiling = [choice for choice in choices if not choice.is_settled]
            self._table.publish(self, site.record, key, site.choices)
            if not all(choice.is_compiling for choice in compiling):
                self._withdraw(site)

    def _withdraw(self, site: Site) -> None:
        if self._table:
            self._table.withdraw(site.record)
