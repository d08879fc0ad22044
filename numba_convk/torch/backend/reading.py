"""Pointwise nodes of a graph become an expression here, and the tensors that they read its operands."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import torch
from torch.fx import Node

from numba_convk.convolution.pointwise.building import Builder, Value
from numba_convk.torch.backend.aten_pointwise import ARITHMETIC, CAST, TRANSLATIONS, aten
from numba_convk.torch.backend.graphs import are_equal, is_in_memory, is_pinned, packet_of, tensor_of, unpermuted
from numba_convk.torch_internals import inductor_config

MAX_DEPTH = 12
"""An operand is followed back through at most this many of the nodes that make it."""

RESHAPES = (aten.reshape, aten.view, aten.squeeze, aten.unsqueeze)

_HALF_TYPES = (torch.float16, torch.bfloat16)
_BESIDE_FLOAT32 = (torch.float32, *_HALF_TYPES, torch.bool)

Shape = tuple[Any, ...]


class Operand(NamedTuple):
    node: Node
    shape: Shape
    """The node is read in this shape, which has the convolution's rank."""


def name_of(node: Node) -> str:
    return "cast" if packet_of(node) is CAST else getattr(packet_of(node) or node.target, "__name__", node.op)


def names_of(nodes: Iterable[Node]) -> list[str]:
    return [name for name in dict.fromkeys(map(name_of, nodes)) if name not in ("cast", "clone")]


class Domain:
    """This says what an expression over the elements of one tensor can compute and read."""

    def __init__(self, tensor: Any) -> None:
        self.tensor = tensor
        self.shape: Shape = tuple(tensor.shape)
        self._dtypes = (torch.float64, torch.bool) if tensor.dtype is torch.float64 else _BESIDE_FLOAT32

    def aligned(self, node: Node) -> Shape:
        shape = tuple(tensor_of(node).shape)
        return (1,) * (len(self.shape) - len(shape)) + shape

    def is_full(self, node: Node) -> bool:
        return are_equal(self.aligned(node), self.shape)

    def is_number(self, node: Node) -> bool:
        tensor = tensor_of(node)
        return tensor is not None and tensor.dtype in self._dtypes and tensor.device == self.tensor.device

    def is_pointwise(self, node: Node) -> bool:
        if packet_of(node) not in TRANSLATIONS or not all(map(self.is_number, (node, *node.all_input_nodes))):
            return False
        is_boolean_arithmetic = packet_of(node) in ARITHMETIC and tensor_of(node).dtype is torch.bool
        has_known_options = node.kwargs.keys() <= {"alpha", "value", "min", "max", "memory_format"}
        must_round = inductor_config.emulate_precision_casts and tensor_of(node).dtype in _HALF_TYPES
        return has_known_options and not (is_boolean_arithmetic or must_round or is_pinned(node))

    def is_readable(self, node: Node, shape: Shape) -> bool:
        """An expression reads a row of channels for the whole batch, for each image or for each pixel."""
        space = shape[2:]
        has_rows = are_equal(space, [1] * len(space)) or are_equal((shape[0], *space), (self.shape[0], *self.shape[2:]))
        can_be_reshaped = sum(not isinstance(size, int) for size in shape) <= 1
        return has_rows and (can_be_reshaped or are_equal(shape, tensor_of(node).shape))

    def origins(self, node: Node, is_full: bool) -> set[Node]:
        """Follows an operand back to the nodes that it is a pointwise function of, or to those of full size."""
        layer = {node}
        for _ in range(MAX_DEPTH):
            passes = (self.is_pointwise(one) or (not is_full and packet_of(one) in RESHAPES) for one in layer)
            inputs = (one.all_input_nodes if does else [one] for one, does in zip(layer, passes, strict=True))
            layer = {one for group in inputs for one in group if not is_full or self.is_full(one)}
        return layer

    def sources(self, node: Node, shape: Shape) -> dict[Node, Shape] | None:
        """Gives what to read in place of an operand, if computing it from those spares Inductor a kernel."""
        inputs = node.all_input_nodes
        is_full = are_equal(shape, self.shape)
        is_aligned = are_equal(shape, self.aligned(node))
        if packet_of(node) in RESHAPES and node.target is not aten.view.dtype and not is_full:
            return {inputs[0]: shape}
        if packet_of(node) is aten.expand and is_aligned:
            return {inputs[0]: self.aligned(inputs[0])}
        if not self.is_pointwise(node):
            return None
        widens = packet_of(node) is CAST and tensor_of(inputs[0]).itemsize <= tensor_of(node).itemsize
        origins = self.origins(node, is_full)
        is_cheap = (
            [unpermuted(one)[0].op for one in origins] == ["placeholder"]
            if is_full
            else all(map(is_in_memory, origins))
        )
        if not (widens or is_cheap or packet_of(node) is aten.clone):
            return None
        if is_aligned:
            return {one: self.aligned(one) for one in inputs}
        has_one_shape = all(are_equal(tensor_of(one).shape, tensor_of(node).shape) for one in inputs)
        return dict.fromkeys(inputs, shape) if has_one_shape else None


class Translation:
    """`first` is input 0 of the expression."""

    def __init__(self, domain: Domain, first: Node) -> None:
        self.builder = Builder()
        self.values = {first: self.builder.input(0)}
        self._domain = domain
        self._operands: dict[tuple[Node, str], Operand] = {}

    @property
    def operands(self) -> list[Operand]:
        return list(self._operands.values())

    def _translated(self, node: Node, inputs: dict[Node, Value]) -> Value:
        arguments, options = torch.fx.map_arg((node.args, node.kwargs), inputs.__getitem__)
        return self.builder.value_of(TRANSLATIONS[packet_of(node)](*arguments, **options))

    def read(self, node: Node, shape: Shape, depth: int = 0) -> Value:
        if packet_of(node) in (aten.full, aten.scalar_tensor) and isinstance(node.args[-1], int | float):
            return self.builder.value_of(torch.tensor(node.args[-1], dtype=tensor_of(node).dtype).item())
        sources = self._domain.sources(node, shape) if depth < MAX_DEPTH else None
        if sources and all(self._domain.is_readable(*source) for source in sources.items()):
            inputs = {one: self.read(one, own, depth + 1) for one, own in sources.items()}
            return self._translated(node, inputs) if packet_of(node) in TRANSLATIONS else next(iter(inputs.values()))
        self._operands.setdefault((node, str(shape)), Operand(node, shape))
        return self.builder.input(1 + list(self._operands).index((node, str(shape))))

    def add(self, nodes: Sequence[Node]) -> None:
        """The nodes come after those of their inputs that are no operands."""
        for node in nodes:
            inputs = {
                one: self.values[one] if one in self.values else self.read(one, self._domain.aligned(one))
                for one in node.all_input_nodes
            }
            self.values[node] = self._translated(node, inputs)
