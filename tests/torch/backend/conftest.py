import pytest


@pytest.fixture(autouse=True)
def _own_sites(monkeypatch, tmp_path):
    """Each test compiles anew, measures anew, and gets a report of its own."""
    import torch

    import numba_convk.torch as ckt
    from numba_convk.dispatch.dispatcher import plans
    from numba_convk.runtime import paths
    from numba_convk.torch.backend import sites

    torch.compiler.reset()
    monkeypatch.setattr(sites, "SITES", {})
    monkeypatch.setattr(sites, "COMPARES", False)
    monkeypatch.setattr(plans, "by_key", {})
    monkeypatch.setattr(paths, "choices_folder", lambda: tmp_path / "choices")
    with ckt.enable():
        pass


@pytest.fixture
def graphs():
    return []


@pytest.fixture
def without_codegen(graphs, monkeypatch):
    """This backend rewrites the graphs that Inductor would get, and then interprets them, which is far quicker."""
    from torch._dynamo.backends.common import aot_autograd
    from torch._functorch.aot_autograd import make_boxed_func
    from torch._functorch.partitioners import min_cut_rematerialization_partition
    from torch._inductor.decomposition import select_decomp_table
    from torch._inductor.fx_passes.post_grad import view_to_reshape

    from numba_convk.torch.backend.compiler import prepared
    from numba_convk.torch.backend.rewriting import rewrite
    from numba_convk.torch.backend.sites import FusedSite

    prepare = FusedSite.prepare
    monkeypatch.setattr(FusedSite, "prepare", lambda site, waits: prepare(site, True) if waits or site.calls else None)

    def compiler(module, inputs):
        view_to_reshape(module)
        output = module.graph.output_node()
        output.meta["user_visible_output_idxs"] = range(len(output.args[0]))
        rewrite(module.graph)
        module.graph.lint()
        module.recompile()
        graphs.append([str(node.target) for node in module.graph.nodes if node.op == "call_function"])
        return make_boxed_func(module)

    partition = min_cut_rematerialization_partition

    def backend(module, inputs):
        decompositions = prepared(module) or select_decomp_table()
        return aot_autograd(fw_compiler=compiler, decompositions=decompositions, partition_fn=partition)(module, inputs)

    return backend
