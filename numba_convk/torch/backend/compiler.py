"""This is the entry point of the backend."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from numba_convk.runtime import cubin_cache
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.torch.backend.norms import DECOMPOSITIONS
from numba_convk.torch.backend.operators import register_lowerings
from numba_convk.torch.backend.rewriting import rewrite
from numba_convk.torch.backend.substitutes import has_convolutions, substitute
from numba_convk.torch_internals import (
    CustomGraphPass,
    InductorBackend,
    compile_fx,
    custom_graph_pass,
    inductor_config,
    inductor_decompositions,
)

_HOOK = "post_grad_custom_post_pass"


class _Pass(CustomGraphPass):
    def __init__(self, *earlier: Any) -> None:
        self._earlier = earlier

    def __call__(self, graph: torch.fx.Graph) -> None:
        for run in (*self._earlier, rewrite):
            run(graph)

    def uuid(self) -> Any:
        """Inductor caches nothing if this is None."""
        others = [run.uuid() if isinstance(run, CustomGraphPass) else None for run in self._earlier]
        return None if None in others else (cubin_cache.library_version(), EMULATED, *others)


def _after(given: Any) -> Any:
    """The user's passes run first, as they may look for PyTorch's convolutions. Older releases take only one."""
    earlier = [*given] if isinstance(given, list | tuple) else [given] if given else []
    return [*earlier, _Pass()] if hasattr(custom_graph_pass, "get_custom_graph_passes") else _Pass(*earlier)


class _Decompositions(dict[Any, Any]):
    def __init__(self) -> None:
        super().__init__(inductor_decompositions() | DECOMPOSITIONS)

    def __reduce__(self) -> tuple[Any, ...]:
        """Inductor pickles the table for its cache key, and caches nothing if it meets one of the functions."""
        return _Decompositions, ()


def prepared(graph: torch.fx.GraphModule) -> dict[Any, Any] | None:
    """Makes the substitutions, and gives the decompositions. A graph with no convolution stays as Inductor has it."""
    if not has_convolutions(graph.graph):
        return None
    substitute(graph.graph)
    graph.recompile()
    return _Decompositions()


def convk(
    graph: torch.fx.GraphModule,
    inputs: Sequence[Any],
    *,
    mode: str | None = None,
    options: dict[str, Any] | None = None,
) -> Callable[..., Any]:
    inductor = InductorBackend(mode, options, None)
    inductor.config[_HOOK] = _after(inductor.config.get(_HOOK, getattr(inductor_config, _HOOK)))
    if EMULATED:  # Freezing would turn the convolutions of CPU tensors into oneDNN's before the pass sees them.
        inductor.config["cpp.weight_prepack"] = False
    register_lowerings()
    with inductor_config.patch(inductor.config):
        decompositions = prepared(graph)
    compiled: Callable[..., Any] = compile_fx(
        graph, inputs, config_patches=inductor.config, decompositions=decompositions
    )
    return compiled


vars(convk)["reset"] = lambda: InductorBackend("reduce-overhead", None, None).reset()
