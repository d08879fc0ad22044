"""Edits LLVM IR and PTX as text, for what Numba cannot express.

Each edit checks its own result. A new compiler that spells things differently must not give slow or wrong kernels.
"""

import re
from functools import lru_cache

from numba_convk.errors import LaunchError


def _require(has_worked: bool, edit: str) -> None:
    if not has_worked:
        raise LaunchError(
            f"cannot {edit}, as this compiler's output has an unknown form; "
            "install an earlier numba-cuda or CUDA toolkit, and report what `convk doctor` prints"
        )


@lru_cache(256)  # Kernels share most of their device functions, each of which is a module.
def unroll_constant_loops(llvm: str) -> str:
    """Asks for every loop of constant length to be unrolled, whatever its size.

    A local array lives in registers only if every index is a constant, and Numba has no `#pragma unroll`. LLVM
    reads the request from a loop's back edge and ignores it on other branches and on loops of unknown length.
    """
    loop = max(map(int, re.findall(r"^!(\d+) = ", llvm, re.MULTILINE)), default=0) + 1
    branches = len(re.findall(r"\bbr\s+(?:label|i1)\b", llvm))
    marked, count = re.subn(r"^( +br [^;\n]*)$", rf"\1, !llvm.loop !{loop}", llvm, flags=re.MULTILINE)
    _require(0 < count == branches and "!llvm.loop" not in llvm, "ask for loops to be unrolled")
    return f'{marked}\n!{loop} = distinct !{{!{loop}, !{loop + 1}}}\n!{loop + 1} = !{{!"llvm.loop.unroll.full"}}\n'


def rename_entry(ptx: str, mangled: str, name: str) -> str:
    ptx = ptx.replace(mangled, name)
    _require(re.findall(r"\.entry\s+([\w$]+)", ptx) == [name], f"name the kernel {name}")
    return ptx


def pass_by_value(ptx: str, parameter: str) -> str:
    """Makes a parameter a 128-byte tensor map whose address the kernel sees, like `__grid_constant__` in C++."""
    uses = len(re.findall(rf"\b{parameter}\b", ptx))
    ptx, declarations = re.subn(rf"\.param \.[ub]64 {parameter}\b", f".param .align 64 .b8 {parameter}[128]", ptx)
    address = rf"mov.b64 \1, {parameter}; cvta.param.u64 \1, \1;"
    ptx, loads = re.subn(rf"ld\.param\.[ub]64\s+(%\w+), \[{parameter}\];", address, ptx)
    _require(declarations == 1 and loads == uses - 1, f"pass the tensor map {parameter} by value")
    return ptx


def require_cluster(ptx: str, blocks: int) -> str:
    """Fixes the size of the kernel's clusters, like `__cluster_dims__` in C++."""
    directives = f"\n.explicitcluster\n.reqnctapercluster {blocks}, 1, 1"
    ptx, entries = re.subn(r"\.entry\s+[\w$]+\s*\([^)]*\)", lambda entry: entry[0] + directives, ptx)
    _require(entries == 1, f"ask for clusters of {blocks} blocks")
    return ptx


def drop_dependent_launch(ptx: str) -> str:
    """Removes the instructions of programmatic dependent launch, which GPUs before Hopper lack."""
    ptx = re.sub(r"griddepcontrol\.\w+;", "", ptx)
    _require("griddepcontrol" not in ptx, "remove griddepcontrol")
    return ptx
