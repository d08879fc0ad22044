"""The Dask example gives SciPy's result, and holds only a few slabs in memory."""

import runpy
import sys
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
import scipy.ndimage

from numba_convk import ndimage
from tests.support.helpers import assert_close, random

pytest.importorskip("dask.array")

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "dask_filter.py"))


@pytest.fixture
def files(tmp_path):
    return tmp_path / "source.npy", tmp_path / "target.npy"


@pytest.mark.parametrize(
    ("shape", "rows", "mode"),
    [
        *(((14, 5), 4, mode) for mode in EXAMPLE["MODES"]),
        ((10, 3, 4), 1, "mirror"),
        ((23,), 10, "wrap"),
        ((2, 7), 1, "wrap"),
    ],
)
def test_seams_and_borders_are_scipys(files, shape, rows, mode):
    """The radius is 3, which is more than the height of some slabs and of one whole array."""
    source, target = files
    values = random(shape)
    np.save(source, values)
    EXAMPLE["filter_file"](
        source, target, "gaussian_filter", {"sigma": 0.8, "mode": mode}, slab_bytes=rows * values[0].nbytes
    )
    assert_close(np.load(target), scipy.ndimage.gaussian_filter(values.astype(np.float64), 0.8, mode=mode))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("median_filter", {"size": (4, 2), "origin": (1, 0), "mode": "wrap"}),
        ("white_tophat", {"size": 3}),
        ("sobel", {"output": "int16"}),
        ("binary_opening", {"iterations": 2, "border_value": 1}),
    ],
)
def test_any_filter_by_name(files, name, options):
    source, target = files
    values = random((17, 4), "uint8") // 16
    np.save(source, values)
    EXAMPLE["filter_file"](source, target, name, options, slab_bytes=1)
    np.testing.assert_array_equal(np.load(target), getattr(scipy.ndimage, name)(values, **options), strict=True)


@pytest.mark.parametrize(("name", "options"), [("binary_fill_holes", {}), ("shift", {"shift": 1})])
def test_a_function_of_the_whole_array_is_refused(files, name, options):
    np.save(files[0], random((5, 4)))
    with pytest.raises(ValueError, match="may depend on any part"):
        EXAMPLE["filter_file"](*files, name, options)
    assert not files[1].exists()


@pytest.mark.slow
def test_on_a_cluster_of_two_workers(files, monkeypatch):
    distributed = pytest.importorskip("distributed")
    source, target = files
    values = random((24, 5), "uint16")
    np.save(source, values)
    flags = ["--filter", "median_filter", "--option", "size=[3, 2]", "--slab-mib=0", "--scheduler"]
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as nodes:
        monkeypatch.setattr(sys, "argv", ["dask_filter.py", str(source), str(target), *flags, nodes.scheduler_address])
        EXAMPLE["main"]()
        with distributed.Client(nodes) as client:
            assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
    np.testing.assert_array_equal(np.load(target), scipy.ndimage.median_filter(values, (3, 2)))


@pytest.mark.parametrize("mode", ["reflect", "wrap"])
@pytest.mark.slow
def test_only_a_few_slabs_are_in_memory(files, mode, monkeypatch):
    """The emulator is too slow for so much data, so a negation stands in for the filter."""
    monkeypatch.setattr(ndimage.calls, "dispatch", lambda operation, arrays, *others: -arrays[0])
    source, target = files
    values = np.arange(16 << 20, dtype=np.int32).reshape(-1, 1024)
    slab_bytes = 1 << 20
    np.save(source, values[:2])
    EXAMPLE["filter_file"](source, target, "gaussian_filter", {"sigma": 1})  # Dask imports much at its first use.
    np.save(source, values)
    tracemalloc.start()
    try:
        EXAMPLE["filter_file"](source, target, "gaussian_filter", {"sigma": 1, "mode": mode}, slab_bytes)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20 * slab_bytes < values.nbytes / 3
    assert np.array_equal(np.load(target), -values)


def test_command_line_filters_bytes_exactly_and_spares_its_source(files, monkeypatch, capsys):
    source, target = files
    values = random((12, 4), "uint8")
    np.save(source, values)
    monkeypatch.setattr(sys, "argv", ["dask_filter.py", str(source), str(target), "--sigma=1", "--slab-mib=0"])
    EXAMPLE["main"]()
    assert np.array_equal(np.load(target), scipy.ndimage.gaussian_filter(values, 1))

    monkeypatch.setattr(sys, "argv", ["dask_filter.py", str(source), str(source)])
    with pytest.raises(SystemExit):
        EXAMPLE["main"]()
    assert "is also the source" in capsys.readouterr().err
    assert np.array_equal(np.load(source), values)
