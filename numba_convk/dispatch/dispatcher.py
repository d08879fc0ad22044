"""Every call takes this path: it reads the arrays, finds or makes the plan, and runs it."""

import inspect
import threading
import time
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from numba_convk.dispatch import lookup
from numba_convk.dispatch.interface import Operation, Problem
from numba_convk.dispatch.keys import exact_key, guards_hold, guards_of
from numba_convk.dispatch.plan import Explanation, Plan, naming
from numba_convk.errors import ArgumentError, one_of, shown
from numba_convk.runtime import driver, forking
from numba_convk.runtime.arrays import KINDS, kind_of

MAX_CACHED_PLANS = 1024
SECONDS_BETWEEN_FILE_CHECKS = 1.0

OPERATIONS: dict[str, Operation[Any]] = {}

PLAN_ONLY = object()
WRAPPERS: list[Callable[..., Any]] = []
"""These public functions restate their arguments for an operation. With `stream=PLAN_ONLY`, they return its plan."""


def register(operation: Operation[Any], function: Callable[..., Any]) -> None:
    operation.function = function
    OPERATIONS[operation.name] = operation


class _PlanCache:
    def __init__(self) -> None:
        self.by_key: dict[Hashable, Any] = {}
        """The values are plans, and what the PyTorch operators make of them."""
        self.check_due = 0.0
        self.watchers: list[Callable[[Plan], object]] = []
        """Watchers see every new plan before it runs. If one changes the tuning file, the call is planned again."""
        self.recorders: list[Callable[[Problem], object]] = []
        """Recorders see the problems of calls on meta tensors, which get no plan."""
        self.other_caches: list[Callable[[], object]] = []
        """These empty the caches of calls that get no plan here, so that a new watcher or recorder sees those too."""
        self._file_state: object = None
        self._changing = forking.unlocked_in_child(threading.Lock())
        forking.in_child(lambda: setattr(self, "check_due", 0.0))

    def find(self, key: Hashable) -> Any:
        if time.monotonic() > self.check_due:
            self.refresh()
        return self.by_key.get(key)

    def add(self, key: Hashable, plan: object) -> None:
        with self._changing:
            if len(self.by_key) >= MAX_CACHED_PLANS:
                del self.by_key[next(iter(self.by_key))]
            self.by_key[key] = plan

    def watch(self, watcher: Callable[[Plan], object]) -> None:
        with self._changing:
            self.watchers.append(watcher)
            # Planning again shows the watcher the calls that have a plan already, at no cost to a repeated call.
            self.by_key = {}
        for empty in self.other_caches:
            empty()

    def make(self, operation: Operation[Any], arrays: tuple[Any, ...], options: tuple[Any, ...], config: Any) -> Plan:
        plan = Plan(operation, arrays, options, config)
        state = self._file_state
        for watcher in tuple(self.watchers):
            watcher(plan)
        return plan if state == self._file_state else Plan(operation, arrays, options, config)

    def refresh(self) -> None:
        """Drops every plan if the tuning file has changed, so that a running program picks up new winners."""
        driver.refuse_if_forked()  # The first call in a forked child comes here, before it can meet an inherited plan.
        with self._changing:
            self.check_due = time.monotonic() + SECONDS_BETWEEN_FILE_CHECKS
            if (state := lookup.tuning_file_state()) != self._file_state:
                self.by_key = {}
                self._file_state = state


plans = _PlanCache()


def _plan_by_exact_key(
    operation: Operation[Any], arrays: tuple[Any, ...], arguments: tuple[Any, ...], parts: list[Any], free_key: Hashable
) -> Plan:
    """Finds or makes a plan that the quick key missed. A new plan is kept under `free_key`, unless that is None."""
    try:
        key = (operation, exact_key(arguments), *parts)
        plan: Plan | None = plans.find(key)
    except (TypeError, RecursionError):
        return plans.make(operation, arrays, arguments[:-1], arguments[-1])
    if plan is None:
        plan = plans.make(operation, arrays, arguments[:-1], arguments[-1])
        plan.guards = guards_of(arguments)
        plans.add(free_key or key, plan)
    return plan


def dispatch(
    operation: Operation[Any],
    arrays: tuple[Any, ...],
    options: tuple[Any, ...],
    stream: Any,
    config: Any,
    values: tuple[int, ...] = (),
) -> Any:
    """Kernels read the `values` through the pointers that follow the last operand's."""
    addresses = []
    parts = []
    for array in arrays:
        if array is None:
            addresses.append(0)
            parts.append(())
            continue
        try:
            kind = KINDS.get(type(array)) or kind_of(array)
            address, description = kind.read(array)
        except ArgumentError:
            with naming(operation.operands[len(addresses)]):
                raise
        addresses.append(address)
        parts.append((kind, description, address & 15))  # type: ignore[arg-type]
    arguments = (*options, config)
    # The types tell 1 from 1.0 and True, which compare equal but are not all valid. Guards do so inside tuples.
    key: Hashable = (operation, arguments, *parts, *map(type, arguments))
    try:
        plan = plans.find(key)
        if plan is not None and plan.guards and not guards_hold(plan.guards, arguments):
            plan = key = None
    except TypeError:
        plan = key = None
    if plan is None:
        plan = _plan_by_exact_key(operation, arrays, arguments, parts, key)
    return plan.run(arrays, addresses, stream, values)


def fresh_plan(operation: Operation[Any], arrays: Sequence[Any], options: Sequence[Any], config: Any) -> Plan:
    plans.refresh()
    plan = Plan(operation, arrays, options, config)
    plan.check_aliasing([0 if array is None else kind_of(array).read(array)[0] for array in arrays])
    return plan


def _public_name(function: Callable[..., Any]) -> str:
    package = function.__module__.split(".")[1]
    return f"ck.{package}.{function.__name__}" if function in WRAPPERS else f"ck.{function.__name__}"


def plan_of(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Plan:
    if any(function == wrapper for wrapper in WRAPPERS):
        return function(*args, **kwargs | {"stream": PLAN_ONLY})
    operation = next((known for known in OPERATIONS.values() if known.function is function), None)
    if operation is None:
        functions = [*(known.function for known in OPERATIONS.values()), *WRAPPERS]
        names = [_public_name(one) for one in functions if one.__name__[0] != "_"]
        raise ArgumentError(f"function={shown(function)}: {one_of(None, names)}")
    bound = inspect.signature(function).bind(*args, **kwargs)
    bound.apply_defaults()
    arrays = [bound.arguments[name] for name in operation.operands]
    options = [bound.arguments[name] for name in operation.options]
    return fresh_plan(operation, arrays, options, bound.arguments["config"])


def explain(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Explanation:
    """Says what `function(*args, **kwargs)` would run, without compiling or launching anything.

    The result has `.problem`, `.config`, `.source` and `.workspace_bytes`, and can be passed as `config=`.
    """
    return plan_of(function, *args, **kwargs).explanation
