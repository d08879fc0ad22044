"""The cache folder keeps the index of each large tuning file, under the digest of the content that it describes.

An index file is never changed and has a checksum, so one that is stale, damaged or missing is merely not used.
"""

import contextlib
import hashlib
import io
import json
import os
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from filelock import FileLock

from numba_convk.dispatch.index import Frame, Index
from numba_convk.runtime import paths

INDEX_VERSION = 1
"""It must rise whenever the same tuning file would give another index, as with a change to keys or neighbours."""

MIN_INDEXED_BYTES = 32 << 10
"""A smaller file is parsed in a few milliseconds."""

PARSING_LOCK_SECONDS = 120

_CHECKSUM_BYTES = 4
_KEY_SEPARATOR = b"\xff"
"""UTF-8 never holds this byte."""

_latest: tuple[Path, bytes, Index] | None = None
"""Comparing content is quicker than hashing it, and works where the cache folder cannot be written."""


def _folder_of(path: Path) -> Path:
    return paths.index_folder() / hashlib.blake2b(os.fsencode(os.path.realpath(path)), digest_size=8).hexdigest()


def _file_of(path: Path, content: bytes) -> Path:
    return _folder_of(path) / f"{hashlib.blake2b(content, digest_size=16).hexdigest()}-{INDEX_VERSION}.index"


def _checksum(file: Path, body: bytes | memoryview) -> bytes:
    return zlib.crc32(body, zlib.crc32(file.name.encode())).to_bytes(_CHECKSUM_BYTES)


def _saved(index: Index, content: bytes) -> bytes:
    stream = io.BytesIO()
    text = b"" if index.text == content else index.text
    for part in (json.dumps(index.frame).encode(), text, _KEY_SEPARATOR.join(index.sorted_keys)):
        np.save(stream, np.frombuffer(part, np.uint8))
    np.save(stream, index.table)
    return stream.getvalue()


def _loaded(file: Path, content: bytes) -> Index | None:
    try:
        saved = file.read_bytes()
    except OSError:
        return None
    if saved[-_CHECKSUM_BYTES:] != _checksum(file, memoryview(saved)[:-_CHECKSUM_BYTES]):
        return None
    stream = io.BytesIO(saved)
    frame, text, keys = (np.load(stream, allow_pickle=False).tobytes() for _ in range(3))
    table = np.load(stream, allow_pickle=False)
    return Index(Frame(*json.loads(frame)), text or content, keys.split(_KEY_SEPARATOR) if keys else [], table)


def _known(path: Path, content: bytes) -> Index | None:
    global _latest
    if (latest := _latest) and latest[:2] == (path, content):
        return latest[2]
    index = _loaded(_file_of(path, content), content)
    if index is not None:
        _latest = path, content, index
    return index


def keep(path: Path, content: bytes, index: Index) -> None:
    """Stores an index. Of the file's earlier ones only the one last read stays, since a save can still fail."""
    global _latest
    if len(content) < MIN_INDEXED_BYTES:
        return
    before, _latest = _latest, (path, content, index)
    file = _file_of(path, content)
    in_use = _file_of(*before[:2]) if before else None
    body = _saved(index, content)
    with contextlib.suppress(OSError):
        for earlier in sorted(file.parent.glob("*.index"), key=lambda one: (one == in_use, one.stat().st_mtime))[:-1]:
            earlier.unlink()
    with contextlib.suppress(OSError):
        paths.replace_file(file, body + _checksum(file, body))


def index_of(path: Path, read: Callable[[], bytes], parse: Callable[[bytes], Index]) -> Index:
    """Returns the index of what `read` gives. Of several processes that lack it, one parses and the others wait."""
    content = read()
    if len(content) < MIN_INDEXED_BYTES:
        return parse(content)
    if (index := _known(path, content)) is not None:
        return index
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):
            stack.enter_context(FileLock(_folder_of(path) / "parsing.lock", timeout=PARSING_LOCK_SECONDS))
        # Saves by others may have retired the index meanwhile, so only content that is still in place is parsed.
        while (index := _known(path, content)) is None:
            if (present := read()) == content:
                index = parse(content)
                keep(path, content, index)
                break
            content = present
        return index
