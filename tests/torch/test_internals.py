"""Private PyTorch names stay in one file, and this version of PyTorch has them all."""

import ast
import inspect
import re
from pathlib import Path

import pytest

import numba_convk as ck
import numba_convk.tune
from numba_convk import torch_internals
from tests.support.helpers import run_python

torch = pytest.importorskip("torch")

from torch import nn
from torch.autograd import forward_ad

MODULES = [nn.Conv1d(1, 1, 1), nn.Conv2d(1, 1, 1), nn.Conv3d(1, 1, 1)]
TRANSPOSED = [nn.ConvTranspose1d(1, 1, 1), nn.ConvTranspose2d(1, 1, 1), nn.ConvTranspose3d(1, 1, 1)]
OWNERS = {
    "FORWARD_AD_LEVEL": [forward_ad],
    "CONV_FORWARD": MODULES,
    "MODULE_PAD": MODULES,
    "OUTPUT_PADDING": TRANSPOSED,
}


@pytest.mark.parametrize("alias", [*torch_internals.ALIASES, *torch_internals.CUDA_ALIASES])
def test_pytorch_has_each_private_object(alias):
    if alias in torch_internals.CUDA_ALIASES and not torch.backends.cuda.is_built():
        pytest.skip("needs a CUDA build of PyTorch")
    found = getattr(torch_internals, alias)
    assert callable(found) or inspect.ismodule(found)


@pytest.mark.parametrize(
    "constant", [name for name, value in vars(torch_internals).items() if name.isupper() and isinstance(value, str)]
)
def test_pytorch_has_each_private_attribute(constant):
    name = getattr(torch_internals, constant)
    for owner in OWNERS[constant]:
        assert hasattr(owner, name), f"in PyTorch {torch.__version__}, {owner} has no {name}"


@pytest.mark.parametrize("path", ["torch._C:_gone", "torch._gone:name"])
def test_a_name_that_is_gone_is_named(path, monkeypatch):
    monkeypatch.setitem(torch_internals.ALIASES, "gone", path)
    with pytest.raises(ImportError, match=f"needs {path.replace(':', '.')}, which this version of PyTorch lacks"):
        _ = torch_internals.gone


def private_names_in(source):
    """Finds private imports from PyTorch, private attributes of other objects, and those that a module inherits."""
    imported, foreign, on_self, assigned = set(), set(), set(), set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names=names):
                imported |= {name.name for name in names}
            case ast.ImportFrom(module=module, names=names):
                imported |= {f"{module}.{name.name}" for name in names}
            case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
                assigned.add(name)
            case ast.FunctionDef(name=name) | ast.Attribute(value=ast.Name(id="self"), attr=name):
                on_self.add(name)
            case ast.Attribute(attr=name):
                foreign.add(name)
            case ast.Call(func=ast.Name(id="getattr" | "hasattr" | "setattr"), args=[_, ast.Constant(value=name), *_]):
                foreign.add(name)
    from_torch = {part for path in imported if path.partition(".")[0] == "torch" for part in path.split(".")}
    inherited = {name for module in MODULES + TRANSPOSED for name in dir(module)} if from_torch else set()
    names = from_torch | (foreign - on_self) | ((on_self - assigned) & inherited)
    return {name for name in names if re.match("_[^_]", name)} - {"_replace"}  # That one is a named tuple's own.


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("sys.modules['torch']._C._has_storage(x)", {"_C", "_has_storage"}),
        ("from torch.utils._python_dispatch import TorchDispatchMode", {"_python_dispatch"}),
        ("import torch._dynamo", {"_dynamo"}),
        ("getattr(tensor, '_version')", {"_version"}),
        ("import torch\ndef _conv_forward(self): self._output_padding()", {"_conv_forward", "_output_padding"}),
        ("import torch\nself._ours = torch.__version__\nprint(self._ours)", set()),
    ],
)
def test_the_search_finds_each_way_to_use_a_private_name(source, names):
    assert private_names_in(source) == names


def test_no_other_file_uses_a_private_name():
    files = {file for package in (ck, ck.tune) for file in Path(package.__file__).parent.rglob("*.py")}
    sources = {file: file.read_text(encoding="utf-8") for file in files - {Path(torch_internals.__file__)}}
    found = {str(file): private_names_in(text) for file, text in sources.items() if re.search("torch(?!run)", text)}
    assert len(found) > 10
    assert not {file: names for file, names in found.items() if names}


OLD_PYTORCH = """
import sys, torch
del torch._C._get_fp32_precision_getter
import numba_convk as ck
from numba_convk.runtime.toolchain import EMULATED

x = torch.ones(1, 1, 3, device="cpu" if EMULATED else "cuda")
print(ck.conv(x, x, layout="channels_first").item(), "numba_convk.torch" in sys.modules)
"""


@pytest.mark.slow
def test_the_core_takes_tensors_without_the_drop_in_or_its_private_names():
    run = run_python("-c", OLD_PYTORCH)
    assert run.stdout == "3.0 False\n", run.stderr
