"""These operations have expressions with extras, statistics or a prologue. PyTorch's compiler backend builds them."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from numba_convk.convolution.common.epilogue import Target
from numba_convk.convolution.common.epilogue_pass import pass_launches
from numba_convk.convolution.common.statistics import SLOTS
from numba_convk.convolution.operations import BACKWARD_BIAS, BACKWARD_WEIGHT, Convolution, Prepared
from numba_convk.convolution.pointwise import extras
from numba_convk.convolution.pointwise.expression import IDENTITY, Expression
from numba_convk.convolution.pointwise.prologue import Prologue
from numba_convk.convolution.problem import GRADIENT, OUT, RESIDUAL, ConvProblem, Window, X
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.interface import Call, Operation, Strategy
from numba_convk.errors import ArgumentError, ConfigError, ShapeError
from numba_convk.runtime.launch import Schedule
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Tensor, Workspace

GATHERING_STRATEGIES = ("mma", "wgmma")
"""These find statistics in their own epilogue. A pass over the result does so for the others."""


def _extra_names(count: int) -> list[str]:
    return [f"extra {nth}" for nth in range(count)]


def _check_statistics(expression: Expression, target: Target) -> None:
    kinds = {statistic.kind for statistic in expression.statistics}
    if len(expression.terms) > SLOTS or (
        expression.has_moments and ("sum" in kinds or expression.terms != expression.results[:1])
    ):
        raise ArgumentError(f"an epilogue takes up to {SLOTS} sums, or the mean and the variance of its first result")
    batch, *space, channels = target.out.shape
    shape = (batch if target.images_apart > 1 else 1, *[1] * len(space), channels)
    for tensor in target.statistics:
        if tensor.shape != shape or tensor.span != tensor.nbytes or not tensor.last_axis_is_dense:
            raise ShapeError(f"a statistic of {target.out.shape} needs a dense array of {shape}, not {tensor.shape}")


def _with_expressions(
    call: Call[ConvProblem], given: Sequence[Tensor | None], text: str, prologue: str = IDENTITY
) -> Call[ConvProblem]:
    """`given` has the prologue's inputs first, and the call has them last."""
    expression, before = (None if one == IDENTITY else Expression(one) for one in (text, prologue))
    count = before.last_input if before else 0
    problem = replace(call.problem, activation=expression, prologue=before)
    call = Call(problem, (*call.tensors, *given[count:], *given[:count]), call.limits)
    target = Target.of(call)
    extras.check(target.out, target.extras, needs_rows=bool(target.statistics))
    if expression:
        _check_statistics(expression, target)
    if transform := Prologue.of(call):
        transform.check(call.tensor(X))
    return call


def _naming_results(schedule: Schedule, call: Call[ConvProblem]) -> Schedule:
    target = Target.of(call)
    count = len(target.activation.results) - 1 if isinstance(target.activation, Expression) else 0
    written = (*target.extras[len(target.extras) - count :], *target.statistics)
    return replace(schedule, also_written=tuple(tensor.pointer.slot for tensor in written))


class Fused(Convolution):
    """It takes the first two operands of `plain`, the prologue's inputs, the extras, the statistics and `out`.

    All have channels-last axes. Only the forward directions take a prologue.
    """

    def __init__(self, plain: Convolution, extra_count: int) -> None:
        super().__init__(plain.strategies.values())
        self.name = plain.name
        self.operands = (*plain.operands[:2], *_extra_names(extra_count), "out")
        self.options = (*plain.options, "expression", "prologue")
        self._plain = plain

    def prepare(self, operands: Sequence[Tensor | None], options: Mapping[str, Any], limits: DeviceLimits) -> Prepared:
        absent = [None] * (len(self._plain.operands) - 3)
        call, result = self._plain.prepare((*operands[:2], *absent, operands[-1]), options, limits)
        return _with_expressions(call, operands[2:-1], options["expression"], options["prologue"]), result

    def unchecked_schedule(
        self, call: Call[ConvProblem], strategy: Strategy[ConvProblem, Any], config: Config
    ) -> Schedule:
        target = Target.of(call)
        expression = target.activation
        if not (isinstance(expression, Expression) and target.statistics):
            return super().unchecked_schedule(call, strategy, config)
        if strategy.name in GATHERING_STRATEGIES:
            with contextlib.suppress(ConfigError):
                schedule = strategy.schedule(call, config)
                if schedule.workspace_bytes <= call.workspace_limit:
                    return schedule
        # The pass only reads if the statistics are of what is stored. Otherwise it takes the whole expression.
        only_reads = expression.terms == expression.results[:1]
        first = Expression.of(expression.nodes, expression.results) if only_reads else IDENTITY
        prologue = Prologue.of(call)
        tensors = (*call.tensors[: OUT + 1], *target.extras * only_reads, *(prologue.inputs if prologue else ()))
        problem = replace(call.problem, activation=None if first == IDENTITY else first)
        schedule = super().unchecked_schedule(Call(problem, tensors, call.limits), strategy, config)
        if only_reads:
            statistics = [statistic._replace(node=0) for statistic in expression.statistics]
            target = replace(target, activation=Expression.of(IDENTITY.nodes, [0], statistics), extras=())
        workspace = Workspace()  # The convolution has ended before the pass writes there.
        launches = pass_launches(target.out, target, workspace, call.limits, stores=not only_reads)
        return Schedule((*schedule.launches, *launches), max(schedule.workspace_bytes, workspace.nbytes))

    def schedule(self, call: Call[ConvProblem], config: Config) -> Schedule:
        return _naming_results(super().schedule(call, config), call)


class WeightAndBiasGradient(Convolution):
    """`wgmma` finds both in one pass over `grad_output`. Otherwise the bias gradient's own kernels follow."""

    name = BACKWARD_WEIGHT.name
    operands = ("x", "grad_output", "bias gradient", "out")
    options = BACKWARD_WEIGHT.options

    def __init__(self) -> None:
        super().__init__(BACKWARD_WEIGHT.strategies.values())

    def prepare(self, operands: Sequence[Tensor | None], options: Mapping[str, Any], limits: DeviceLimits) -> Prepared:
        x, gradient, bias, out = operands
        call, result = BACKWARD_WEIGHT.prepare((x, gradient, out), options, limits)
        row = BACKWARD_BIAS.prepare((gradient, bias), options, limits)[0].tensor(OUT)
        row = replace(row, shape=(1, 1, row.shape[0]), strides=(0, 0, row.strides[0]))
        return replace(call, tensors=(*call.tensors, row)), result

    def unchecked_schedule(
        self, call: Call[ConvProblem], strategy: Strategy[ConvProblem, Any], config: Config
    ) -> Schedule:
        *tensors, row = call.tensors
        assert row
        if strategy.name == "wgmma" and call.problem.dtype.is_half and call.problem.groups == 1:
            schedule = strategy.schedule(call, config)
            if schedule.workspace_bytes <= call.workspace_limit:
                return replace(schedule, also_written=(row.pointer.slot,))
        first = super().unchecked_schedule(replace(call, tensors=tuple(tensors)), strategy, config)
        operands = call.tensor(GRADIENT), row.first().first()
        bias_call = BACKWARD_BIAS.prepare(operands, {"layout": "channels_last"}, call.limits)[0]
        second = BACKWARD_BIAS.first_valid(bias_call, BACKWARD_BIAS.ranked(bias_call))[1]
        nbytes = max(first.workspace_bytes, second.workspace_bytes)
        return Schedule((*first.launches, *second.launches), nbytes, also_written=(row.pointer.slot,))


@dataclass(frozen=True, eq=False)
class PassConfig(Config):
    strategy = "pass"


class _Pass(Strategy[ConvProblem, PassConfig]):
    name = "pass"

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        return {}

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[PassConfig]:
        yield PassConfig()

    def estimate(self, call: Call[ConvProblem], config: PassConfig) -> float:
        return 0

    def schedule(self, call: Call[ConvProblem], config: PassConfig) -> Schedule:
        target = Target.of(call)
        workspace = Workspace()
        launches = pass_launches(call.tensor(RESIDUAL), target, workspace, call.limits)
        return _naming_results(Schedule(tuple(launches), workspace.nbytes), call)


class EpilogueAlone(Operation[ConvProblem]):
    """It evaluates an expression in one pass over the result of another library's convolution."""

    name = "epilogue"
    options = ("expression",)

    def __init__(self, extra_count: int) -> None:
        super().__init__([_Pass()])
        self.operands = ("convolved", *_extra_names(extra_count), "out")

    def prepare(self, operands: Sequence[Tensor | None], options: Mapping[str, Any], limits: DeviceLimits) -> Prepared:
        convolved, *given, out = operands
        assert convolved
        assert out
        for tensor in (convolved, out):
            extras.check(tensor, (), needs_rows=True)
        batch, *space, channels = out.shape
        windows = tuple(Window(size, 1) for size in space)
        problem = ConvProblem(out.dtype, batch, channels, channels, windows, channels, op=self.name)
        call = Call(problem, (None, None, None, convolved, out), limits)
        return _with_expressions(call, given, options["expression"]), out
