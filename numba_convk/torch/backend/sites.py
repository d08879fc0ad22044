"""A site runs a layer: in our fused kernels, or if that is slower as PyTorch's convolution between passes of ours."""

import threading
import warnings
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

import torch

from numba_convk.convolution.fused import EpilogueAlone, Fused, WeightAndBiasGradient
from numba_convk.convolution.pointwise.expression import IDENTITY, Expression
from numba_convk.errors import ConvkError
from numba_convk.runtime import forking
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.torch.arguments import strides_in_format
from numba_convk.torch.backend.aten_pointwise import evaluate_eagerly
from numba_convk.torch.backend.layer import WEIGHT_GRADIENT, Layer, channels_last_axes, layer_of
from numba_convk.torch.launching import Prepared, Result, allocate
from numba_convk.torch.takeover.aten import Step, convolution_options
from numba_convk.torch.takeover.choice import Choice, Layout, is_capturing
from numba_convk.torch.takeover.router import MAX_SITES, Flags, current_flags

COMPARES = not EMULATED
"""The emulator's times say nothing."""

SITES: dict[Hashable, "FusedSite"] = {}

_adding = forking.unlocked_in_child(threading.Lock())

Tensors = Sequence[Any]


def _stored(dtype: Any) -> Any:
    return torch.uint8 if dtype is torch.bool else dtype


def _with_channels_last(layout: Layout) -> Layout:
    axes = channels_last_axes(len(layout.shape))
    shape, strides = (tuple(values[axis] for axis in axes) for values in (layout.shape, layout.strides))
    return Layout(shape, strides, layout.dtype, layout.ordinal, layout.misalignment)


def _options(layer: Layer, shape: tuple[int, ...], flags: Flags) -> dict[str, Any]:
    options = convolution_options(len(shape) - 2, layer.geometry, flags.precision("exact"))
    margins = [*layer.margins, *[0] * 2 * len(shape)]
    padding = [
        (before + margins[2 * nth], after + margins[2 * nth + 1])
        for nth, (before, after) in enumerate(reversed(options["padding"]))
    ]
    return options | {
        "padding": tuple(reversed(padding)),
        "padding_mode": "zeros" if layer.padding_mode == "constant" else layer.padding_mode,
        "layout": "channels_last",
        "input_shape": shape,
        "weight_shape": shape,
        "expression": layer.expression,
        "prologue": layer.prologue,
    }


def _launch(prepared: Prepared, addresses: Sequence[int], others: Sequence[Result], given: Tensors) -> list[Any]:
    """Writes into the `given` results, if there are any."""
    if given:
        prepared.run(*addresses, *[other.data_ptr() for other in given[1:]], out=given[0])
        return list(given)
    if not others:
        return [prepared.run(*addresses)]
    made = [allocate(*result) for result in others]
    return [prepared.run(*addresses, *[other.data_ptr() for other in made]), *made]


def _pass(
    choice: Choice | None, expression: Expression, inputs: Tensors, results: Sequence[Result], given: Tensors
) -> list[Any]:
    if choice and choice.prepared:
        return _launch(choice.prepared, [tensor.data_ptr() for tensor in inputs], results[1:], given)
    values = evaluate_eagerly(expression, inputs, results)
    if not given and expression == IDENTITY:
        return values
    targets = given or [inputs[0].new_empty(result.shape, dtype=result.dtype) for result in results]
    return [target.copy_(value) for target, value in zip(targets, values, strict=True)]


class FusedSite:
    """A site stands for all calls of a layer with the same shapes, alignments and flags.

    `meta` has the layer's narrowed tensors and any narrowed first result, with no data.
    """

    def __init__(
        self,
        layer: Layer,
        known: Sequence[int],
        meta: Tensors,
        into: Any,
        places: Sequence[int],
        ordinal: int,
        flags: Flags,
    ) -> None:
        self._layer = layer
        self.fusion = layer.summary
        self.calls = 0
        shape = layer.result_shape(meta, known)
        self._results = layer.results(shape, meta[0].dtype)
        self._others = self._results[1:]
        self._offsets = [tensor.storage_offset() * tensor.itemsize for tensor in meta] if layer.parts else []
        self._waits = layer.waits or flags.deterministic
        self._choosing = threading.Lock()
        self._fastest: Prepared | None = None

        layouts = [
            Layout(
                tuple(one.shape),
                one.stride(),
                _stored(one.dtype),
                ordinal,
                low + one.storage_offset() * one.itemsize & 15,
            )
            for one, low in zip(meta, places, strict=True)
        ]
        factors = [
            _with_channels_last(layout) if is_first else layout
            for layout, is_first in zip(layouts[:2], layer.is_channels_first, strict=False)
        ]
        self._first_extra = 2 + layer.prologue.last_input
        before = layouts[2 : self._first_extra]
        after = layouts[self._first_extra :] + [
            Layout(*one[:2], _stored(one.dtype), ordinal, 0) for one in self._others
        ]
        out = self._results[0] if into is None else Result.like(into)
        options = _options(layer, shape, flags)

        def choice(operation: Any, inputs: list[Any], result: Result, compared: object = None, **own: Any) -> Choice:
            step = Step(layer.direction, operation, (), {name: (options | own)[name] for name in operation.options})
            return Choice(step, inputs, result, compared)

        compares = COMPARES and not flags.deterministic
        self._sums_gradient = layer.direction == WEIGHT_GRADIENT and bool(layer.others)
        operation = WeightAndBiasGradient() if self._sums_gradient else Fused(layer.operation, len(before + after))
        self._fused = choice(operation, [*factors, *before, *after], out, flags if compares else None)
        self._transformed = Result(layouts[0].shape, strides_in_format(layouts[0].shape, False), meta[0].dtype)
        self._prologue = self._epilogue = None
        if compares and layer.prologue != IDENTITY:
            inputs = [layouts[0], *before]
            self._prologue = choice(EpilogueAlone(len(before)), inputs, self._transformed, expression=layer.prologue)
        if compares and layer.expression != IDENTITY:
            self._epilogue = choice(EpilogueAlone(len(after)), [Layout(*self._results[0], ordinal, 0), *after], out)
        self.choices = {0: self._fused}

    def all_choices(self) -> list[Choice]:
        return [choice for choice in (self._fused, self._prologue, self._epilogue) if choice]

    def prepare(self, waits: bool) -> None:
        for choice in self.all_choices():
            if cause := choice.advance(waits, lambda: None):
                warnings.warn(f"numba_convk leaves a layer to PyTorch: {cause}", stacklevel=1)

    def _unfused(self, whole: Tensors, given: Tensors) -> list[Any]:
        layer = self._layer
        tensors = layer.narrowed(whole)
        if layer.prologue != IDENTITY:
            inputs = [tensors[0], *tensors[2 : self._first_extra]]
            (tensors[0],) = _pass(self._prologue, layer.prologue, inputs, [self._transformed], ())
        convolved = layer.by_pytorch(tensors, self._results[0])
        if self._sums_gradient:
            axis = 1 if layer.is_channels_first[1] else convolved.ndim - 1
            return [convolved, tensors[1].sum([other for other in range(convolved.ndim) if other != axis])]
        return _pass(self._epilogue, layer.expression, [convolved, *tensors[self._first_extra :]], self._results, given)

    def _choose(self, tensors: Tensors, addresses: Sequence[int], given: Tensors) -> list[Any] | None:
        """Takes the choice a step further. Returns the results of any trial that this call was used for."""
        fused, *passes = self.all_choices()
        self.prepare(self._waits)
        if fused.is_settled or not fused.prepared or not all(choice.is_settled for choice in passes):
            return None
        ours = partial(_launch, fused.prepared, addresses, self._others, given)
        results: list[Any] | None = fused.try_out(ours, partial(self._unfused, tensors, given), self._waits)
        return results

    def run(self, tensors: Tensors, addresses: Sequence[int], given: Tensors = ()) -> list[Any]:
        """Allocates the results unless they are `given`, the first of them narrowed."""
        fused = self._fused
        self.calls += 1
        if self._offsets:
            addresses = [address + offset for address, offset in zip(addresses, self._offsets, strict=True)]
        try:
            if self._fastest:
                return _launch(self._fastest, addresses, self._others, given)
            is_open = not fused.is_settled or (
                not fused.wins_eagerly and not all(one.is_settled for one in self.all_choices())
            )
            if is_open and (self._waits or self.calls > 1) and not is_capturing():  # Many shapes never come again.
                with self._choosing:
                    if results := self._choose(tensors, addresses, given):
                        return results
            if fused.picks_ours() and fused.prepared:
                self._fastest = None if fused.differs_in_graphs else fused.prepared
                return _launch(fused.prepared, addresses, self._others, given)
        except (torch.OutOfMemoryError, ConvkError) as error:
            results = self._unfused(tensors, given)  # If this runs out of memory too, the fault was not ours.
            self._fastest = None
            fused.give_up(str(error).partition("\n")[0])
            warnings.warn(f"numba_convk leaves a layer to PyTorch: {fused.reason}", stacklevel=1)
            return results
        return self._unfused(tensors, given)


def site_for(text: str, known: Sequence[int], tensors: Tensors, addresses: Sequence[int], whole: Any) -> FusedSite:
    """`whole` is the tensor into a part of which the first result goes, or None."""
    ordinal = tensors[0].device.index or 0
    places = tuple(address & 15 for address in addresses)
    flags = current_flags()
    described = [(tuple(tensor.shape), tensor.dtype) for tensor in (*tensors, whole) if tensor is not None]
    key = (text, flags, tuple(known), ordinal, places, *described)
    with _adding:
        if key not in SITES:
            if len(SITES) >= MAX_SITES:
                del SITES[next(iter(SITES))]
            layer = layer_of(text)
            meta = [torch.empty(shape, dtype=dtype, device="meta") for shape, dtype in described]
            into = None if whole is None else layer.narrowed_result(meta.pop())
            SITES[key] = FusedSite(layer, known, layer.narrowed(meta), into, places, ordinal, flags)
        return SITES[key]
