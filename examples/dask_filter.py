"""This example filters a .npy file that is larger than memory into another, on the GPU, with Dask's `map_overlap`.

python examples/dask_filter.py volume.npy blurred.npy --sigma 2
python examples/dask_filter.py volume.npy clean.npy --filter median_filter --option size=3 --scheduler ADDRESS
"""

import argparse
import contextlib
import math
from functools import partial
from pathlib import Path
from typing import Any

import dask.array as da
import numpy as np
import yaml
from numpy.typing import NDArray

import numba_convk as ck
from numba_convk import ndimage

MODES = ("reflect", "mirror", "nearest", "wrap", "constant")

THREADS = 2
"""One thread reads or writes while the other filters. Any further thread would hold slabs of its own."""


class NpyFile:
    """Each slab maps the file anew, since Dask would copy a whole `np.memmap`, and a map keeps what it has touched."""

    def __init__(self, path: Path) -> None:
        header = np.load(path, mmap_mode="r")
        self.path = path.resolve()  # A cluster's workers have other working folders.
        self.shape, self.dtype, self.ndim = header.shape, header.dtype, header.ndim

    def __getitem__(self, where: Any) -> NDArray[Any]:
        return np.array(np.load(self.path, mmap_mode="r")[where])

    def __setitem__(self, where: Any, values: NDArray[Any]) -> None:
        np.load(self.path, mmap_mode="r+")[where] = values


def slab_heights(length: int, min_height: int) -> tuple[int, ...]:
    """The heights are nearly equal, as `map_overlap` would rechunk around a last slab thinner than the overlap."""
    count = max(length // min_height, 1)
    return tuple((length + number) // count for number in range(count))


def filter_file(
    source: Path, target: Path, name: str, options: dict[str, Any], slab_bytes: int = 64 << 20, client: Any = None
) -> None:
    """Writes what SciPy's function of that name gives for the whole array. A `client`'s workers must see both files."""
    if target.exists() and target.samefile(source):
        raise ValueError(f"{target} is also the source, whose slabs are still needed: name another file")
    if not isinstance(options.get("mode", ""), str) or "mask" in options:
        raise ValueError("a mask, or a mode for each axis, would have to be cut into slabs too")
    function = getattr(ndimage, name)
    stored = NpyFile(source)
    column = np.broadcast_to(np.zeros((), stored.dtype), (*stored.shape[:1], *[1] * (stored.ndim - 1)))
    problem: Any = ck.explain(function, column, **options).problem
    reach = problem.reach(0) if hasattr(problem, "reach") and stored.ndim else None
    if reach is None:
        raise ValueError(f"with these options, a result of {name} may depend on any part of the array")
    row_bytes = math.prod(stored.shape[1:]) * stored.dtype.itemsize
    heights = slab_heights(stored.shape[0], max(slab_bytes // max(row_bytes, 1), reach, 1))
    # Dask keeps a chunk until its neighbours are done, so with tiles instead of slabs it would keep a whole layer.
    slabs = da.from_array(stored, chunks=(heights, *stored.shape[1:]), name=False)
    filtered = slabs.map_overlap(
        partial(function, **options),
        depth={0: reach if len(heights) > 1 else 0},
        # The filter extends the outer borders itself. Only "wrap" needs data from the far end.
        boundary={0: "periodic" if options.get("mode", "").endswith("wrap") else "none"},
        meta=np.empty((0,) * stored.ndim, problem.result.numpy),
    )
    np.lib.format.open_memmap(target, "w+", filtered.dtype, stored.shape)
    how = {"scheduler": client} if client else {"scheduler": "threads", "num_workers": THREADS}
    filtered.store(NpyFile(target), lock=False, **how)


def option(text: str) -> tuple[str, Any]:
    name, value = text.split("=", 1)
    try:
        return name.strip(), yaml.safe_load(value)
    except yaml.YAMLError as error:
        raise ValueError(text) from error


def cluster_at(address: str | None) -> Any:
    if address is None:
        return contextlib.nullcontext()
    from dask.distributed import Client

    return Client(address)


def main() -> None:
    parser = argparse.ArgumentParser(description="Filter a .npy file of any size on the GPU.")
    parser.add_argument("source", type=Path)
    parser.add_argument("target", type=Path)
    parser.add_argument("--filter", choices=ndimage.__all__, default="gaussian_filter", metavar="NAME")
    parser.add_argument("--option", type=option, action="append", default=[], help="such as size=[1,3,3]; repeatable")
    parser.add_argument("--sigma", type=float, default=2.0, help="of a Gaussian, in elements (default: %(default)s)")
    parser.add_argument("--mode", choices=MODES, help="at the borders (default: the filter's)")
    parser.add_argument("--slab-mib", type=float, default=64, help="filtered at a time (default: %(default)s)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="of a dask.distributed cluster")
    given = parser.parse_args()
    if not 0 <= given.sigma < math.inf:
        parser.error(f"--sigma {given.sigma}: use a number from 0 on")
    options = {"sigma": given.sigma} if given.filter.startswith("gaussian") else {}
    options |= ({"mode": given.mode} if given.mode else {}) | dict(given.option)
    try:
        with cluster_at(given.scheduler) as client:
            filter_file(given.source, given.target, given.filter, options, int(given.slab_mib * 2**20), client)
    except (OSError, ValueError, TypeError, ck.ConvkError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
