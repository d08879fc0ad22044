"""Turns a kernel's Python source into a cubin. That needs the CUDA toolkit's libraries, but no GPU and no driver."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from numba_convk.errors import LaunchError
from numba_convk.runtime.compiler import rewrites, versions
from numba_convk.runtime.compiler.shortcuts import shortcuts
from numba_convk.runtime.launch import Launch, TensorMap, leaves

_FRONT_END_CAPABILITY = (7, 5)
"""Numba wants a capability that NVVM knows, although the LLVM IR does not depend on it."""


class Llvm(NamedTuple):
    modules: list[str]
    entry: str


@cache
def _device_dispatcher() -> Any:
    from numba.cuda.compiler import compile_cuda
    from numba.cuda.dispatcher import CUDADispatcher

    class DriverlessDispatcher(CUDADispatcher):  # type: ignore[misc]
        """Numba's dispatcher asks the driver for the architecture, which a device function's IR does not need."""

        def compile_device(self, args: tuple[Any, ...], return_type: Any = None) -> Any:
            if args not in self.overloads:
                result = compile_cuda(self.py_func, return_type, args, forceinline=True, cc=_FRONT_END_CAPABILITY)
                result.target_context.insert_user_function(result.entry_point, result.fndesc, [result.library])
                self.overloads[args] = result
            return self.overloads[args]

    return DriverlessDispatcher


def jit_device_function(function: Callable[..., Any], inline: str = "never") -> Any:
    """LLVM inlines the function in any case. Numba's `inline="always"` types it at every call, which is slower."""
    return _device_dispatcher()(function, targetoptions={"device": True, "nopython": True, "inline": inline})


def _numba_type(argument: Any) -> Any:
    from numba.cuda import types

    if not isinstance(argument, tuple):
        return types.int64
    return types.BaseTuple.from_types([_numba_type(item) for item in argument], type(argument))


def _targets(architecture: str) -> tuple[int, str]:
    """Returns the compute capability times ten, and the virtual architecture for which the PTX is made."""
    target = architecture.removeprefix("sm_")
    capability = int(target.rstrip("a"))
    # From release 13.3 on, NVVM ignores the request to unroll for Blackwell. PTX for Hopper runs there too.
    return capability, "compute_90" if capability >= 100 else f"compute_{target}"


def compile_to_llvm(launch: Launch) -> Llvm:
    """Runs Numba's front end, which takes most of a compile. Its result is the same for every architecture."""
    from numba.cuda import compiler, types
    from numba.cuda.core.compiler_lock import global_compiler_lock

    kernel = launch.kernel
    with global_compiler_lock, shortcuts():
        library, _ = compiler._compile_pyfunc_with_fixup(
            kernel.factory(kernel.key).py_func,
            types.void(*map(_numba_type, launch.arguments)),
            debug=False,
            opt=True,
            device=False,
            abi="numba",
            cc=_FRONT_END_CAPABILITY,
            launch_bounds=(kernel.threads, kernel.resident),
        )
        return Llvm([rewrites.unroll_constant_loops(module) for module in library.llvm_strs], library._entry_name)


def compile_to_ptx(launch: Launch, architecture: str, llvm: Llvm | None = None) -> str:
    from numba.cuda.cudadrv import nvvm

    llvm = llvm or compile_to_llvm(launch)
    capability, virtual_architecture = _targets(architecture)
    ptx: str = nvvm.compile_ir(llvm.modules, arch=virtual_architecture, opt=3).decode().rstrip("\0")
    if capability < 90:
        ptx = rewrites.drop_dependent_launch(ptx)
    ptx = rewrites.rename_entry(ptx, llvm.entry, launch.kernel.name)
    if launch.kernel.cluster > 1:
        ptx = rewrites.require_cluster(ptx, launch.kernel.cluster)
    for position, argument in enumerate(leaves(launch.arguments)):
        if isinstance(argument, TensorMap):
            ptx = rewrites.pass_by_value(ptx, f"{launch.kernel.name}_param_{position}")
    return ptx


def assemble(ptx: str, architecture: str) -> bytes:
    """Kernels are loaded as cubins, because a driver refuses PTX from a toolkit newer than itself."""
    from cuda.core import Linker, LinkerOptions, ObjectCode

    return bytes(Linker(ObjectCode.from_ptx(ptx.encode()), options=LinkerOptions(arch=architecture)).link("cubin").code)


def compile_to_cubin(launch: Launch, architecture: str) -> bytes:
    try:
        return assemble(compile_to_ptx(launch, architecture), architecture)
    except Exception as error:
        cause = versions.fault(versions.installed(), _targets(architecture)[0]) or error
        raise LaunchError(f"compiling {launch.kernel.name} for {architecture} failed: {cause}") from error
