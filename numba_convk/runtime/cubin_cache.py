"""Compiled kernels are kept on disk, keyed by everything that shapes their code."""

import contextlib
import hashlib
import inspect
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from filelock import FileLock

from numba_convk.runtime import compiler, garbage, paths
from numba_convk.runtime.compiler import versions
from numba_convk.runtime.launch import Kernel, Launch, map_leaves

PACKAGE = Path(__file__).parent.parent
MAX_WAIT_SECONDS = 60
"""A process waits this long for another that compiles the same kernel."""

_CHECKSUM_BYTES = 32


def digest_of(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(file.name.encode() + file.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


# This is taken at import, so that it describes the running code even if the files change under it. All of
# the library counts, because a device function in any file may be inlined into any kernel.
_LIBRARY = digest_of(file for file in PACKAGE.rglob("*.py") if file.relative_to(PACKAGE).parts[0] != "tune")


def library_version() -> str:
    return _LIBRARY


@cache
def _environment(factory_file: str) -> str:
    return f"{_LIBRARY} {digest_of([Path(factory_file)])} {versions.installed()}"


def cubin_path(launch: Launch, architecture: str) -> Path:
    kernel = launch.kernel
    signature = map_leaves(lambda leaf: type(leaf).__name__ == "TensorMap", launch.arguments)
    parts = (
        _environment(inspect.getfile(inspect.unwrap(kernel.factory))),
        kernel.key,
        kernel.threads,
        kernel.resident,
        kernel.cluster,
        signature,
    )
    key = hashlib.sha256(repr(parts).encode()).hexdigest()[:32]
    return paths.cubin_folder() / f"{kernel.name}-{architecture}-{key}.cubin"


def _read(path: Path) -> bytes | None:
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        content, checksum = stored[:-_CHECKSUM_BYTES], stored[-_CHECKSUM_BYTES:]
        if hashlib.sha256(content).digest() == checksum:
            return content
    return None


def _lock_path(path: Path) -> Path:
    return paths.cache_folder() / "locks" / path.name


def kept(path: Path, make: Callable[[], bytes]) -> bytes:
    """Returns what `make` gives, which only one of the processes that share the cache calls.

    The cache only saves time: one that is damaged or cannot be written costs a compile, not the call.
    """
    if content := _read(path):
        return content
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError):  # A timeout is one too.
            held.enter_context(FileLock(_lock_path(path), timeout=MAX_WAIT_SECONDS))
        if content := _read(path):
            return content
        with garbage.collected_afterwards():
            content = make()
        with contextlib.suppress(OSError):
            paths.replace_file(path, content + hashlib.sha256(content).digest())
        return content


def load(launch: Launch, architecture: str) -> bytes | None:
    return _read(cubin_path(launch, architecture))


def is_at_hand(launch: Launch, architecture: str) -> bool:
    """Says whether some process has compiled the kernel, or has begun to."""
    path = cubin_path(launch, architecture)
    return path.exists() or _lock_path(path).exists()


def load_or_compile(launch: Launch, architecture: str) -> bytes:
    return kept(cubin_path(launch, architecture), lambda: compiler.compile_to_cubin(launch, architecture))


def load_or_compile_all(launches: Iterable[Launch], architecture: str) -> dict[Kernel, bytes]:
    """The kernels that no other process has begun come first, so that this one waits as little as it can."""
    waiting = list(launches)
    cubins = {}
    while waiting:
        launch = min(waiting, key=lambda one: is_at_hand(one, architecture))
        waiting.remove(launch)
        cubins[launch.kernel] = load_or_compile(launch, architecture)
    return cubins
