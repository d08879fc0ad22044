"""Numba's front end takes most of a compile. These shortcuts spare it work that cannot change a kernel's code."""

import contextlib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

_IDLE_PASSES = ("inline_closure_likes", "nopython_rewrites")
"""These serve inner functions and array expressions, which no kernel has, and analyse the whole function regardless."""


@lru_cache(1 << 14)
def _call_type(find: Any, function: Any, context: Any, arguments: tuple[Any, ...]) -> Any:
    """Numba would try every overload of `+`, those for arrays too, at each use and in each round of inference."""
    return find(function, context, arguments, {})


@contextlib.contextmanager
def shortcuts() -> Iterator[None]:
    """The caller must hold Numba's compiler lock, so that no other program's kernel sees them."""
    from numba.cuda import types
    from numba.cuda.compiler import CUDACompiler

    find, define = types.Function.get_call_type, CUDACompiler.define_pipelines

    def get_call_type(function: Any, context: Any, arguments: Any, keywords: Any) -> Any:
        if keywords:
            return find(function, context, arguments, keywords)
        return _call_type(find, function, context, tuple(arguments))

    def define_pipelines(compiler: Any) -> Any:
        (manager,) = define(compiler)
        if compiler.state.func_id.modname.startswith("numba_convk"):
            manager.passes = [one for one in manager.passes if one[0].name() not in _IDLE_PASSES]
        return [manager]

    types.Function.get_call_type, CUDACompiler.define_pipelines = get_call_type, define_pipelines
    try:
        yield
    finally:
        types.Function.get_call_type, CUDACompiler.define_pipelines = find, define
