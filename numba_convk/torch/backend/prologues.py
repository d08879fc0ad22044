"""What only prepares a convolution's input happens as the kernel loads it: pointwise nodes, and then padding."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch.fx import Node
from torch.nn import functional

from numba_convk.convolution.pointwise.expression import IDENTITY, Expression
from numba_convk.errors import ArgumentError
from numba_convk.torch.backend.aten_pointwise import aten
from numba_convk.torch.backend.graphs import are_equal, are_known, constant_value, is_in_memory, tensor_of
from numba_convk.torch.backend.reading import Domain, Operand, Translation, names_of
from numba_convk.torch_internals import unsafe_index, without_modes

MAX_MEMBERS = 32
MAX_OPERANDS = 6

_CONVOLUTIONS = (aten.convolution.default, aten.convolution_backward.default)


class Padding(NamedTuple):
    source: Node
    margins: Sequence[int] = ()
    """This is the `pad` of `functional.pad`."""
    mode: str = "constant"


class Prologue(NamedTuple):
    source: Node
    expression: Expression = IDENTITY
    operands: Sequence[Operand] = ()
    names: Sequence[str] = ()


def zero_margins(node: Node) -> list[int] | None:
    """Gives the margins if a node pads only spatial axes, with zeros."""
    if node.target is not aten.constant_pad_nd.default:
        return None
    _, margins, *value = node.args
    fits = isinstance(margins, Sequence) and are_known(margins) and len(margins) <= 2 * (tensor_of(node).ndim - 2)
    return list(margins) if fits and value in ([], [0]) else None


def _copying_padding(node: Node) -> Padding | None:
    """Inductor turns the other modes into a gather along each axis, which its indices give away."""
    source: Any = node
    rank = tensor_of(node).ndim
    margins = [0] * 2 * (rank - 2)
    modes = {"reflect", "replicate"}
    while source.target is unsafe_index.Tensor and (source is node or len(source.users) == 1):
        source, indices = source.args
        gathered = [(axis, constant_value(one)) for axis, one in enumerate(indices) if one is not None]
        axis, places = gathered[0]
        size = tensor_of(source).shape[axis]
        at = 2 * (rank - 1 - axis)
        if (
            len(gathered) > 1
            or axis < 2
            or places is None
            or places.ndim > 1
            or not are_known([size])
            or any(margins[at : at + 2])
        ):
            return None
        extra = places.numel() - size
        if extra <= 0 or size < 2:
            return None
        before = int((places.diff() == 1).int().argmax())
        margins[at : at + 2] = before, extra - before
        line = torch.arange(size, dtype=torch.float64)[None]
        fitting = (
            mode for mode in modes if 0 <= before <= extra and (mode == "replicate" or max(margins[at : at + 2]) < size)
        )
        modes = {mode for mode in fitting if functional.pad(line, margins[at : at + 2], mode)[0].equal(places.double())}
    return Padding(source, margins, min(modes)) if modes and source is not node else None


def padding_of(x: Node, geometry: Sequence[Any], copies: bool) -> Padding:
    """With `copies`, the padding may be one that copies elements, as long as the convolution adds none of its own."""
    if geometry[3] or not all(user.target in _CONVOLUTIONS for user in x.users):
        return Padding(x)
    if (margins := zero_margins(x)) and min(margins) >= 0:
        return Padding(x.all_input_nodes[0], margins)
    with without_modes():
        return (copies and not any(geometry[1]) and _copying_padding(x)) or Padding(x)


def _members(x: Node, domain: Domain) -> tuple[list[Node], set[Node]]:
    """Returns the pointwise nodes that serve only `x`, inputs first, and the other full-size nodes that they read."""
    members = {x: None}
    origins: set[Node] = set()
    waiting = [x]
    while waiting and len(members) <= MAX_MEMBERS:
        for one in filter(domain.is_full, waiting.pop().all_input_nodes):
            if one not in members and domain.is_pointwise(one) and one.users.keys() <= members.keys():
                members[one] = None
                waiting.append(one)
            origins.add(one)
    return list(reversed(members)), origins - members.keys()


def prologue_of(x: Node) -> Prologue:
    """A prologue pays if its one full-size input is stored anyway, as Inductor would else fuse it with more."""
    domain = Domain(tensor_of(x))
    if len(x.users) > 1 or not domain.is_pointwise(x):
        return Prologue(x)
    members, origins = _members(x, domain)
    small = [one for node in members for one in node.all_input_nodes if not domain.is_full(one)]
    has_rows = all(
        are_equal(shape[2:], [1] * len(shape[2:])) and domain.is_readable(one, shape)
        for one, shape in zip(small, map(domain.aligned, small), strict=True)
    )
    if len(origins) != 1 or len(members) > MAX_MEMBERS or not has_rows or not names_of(members):
        return Prologue(x)
    (source,) = origins
    tensor = tensor_of(source)
    is_stored = is_in_memory(source) or not source.users.keys() <= set(members)
    if not is_stored or tensor.dtype is not domain.tensor.dtype or tensor.ndim != len(domain.shape):
        return Prologue(x)
    translation = Translation(domain, source)
    try:
        translation.add(members)
        expression = translation.builder.expression(translation.values[x])
    except ArgumentError:
        return Prologue(x)
    operands = translation.operands[: expression.last_input]
    return Prologue(source, expression, operands, names_of(members)) if len(operands) <= MAX_OPERANDS else Prologue(x)
