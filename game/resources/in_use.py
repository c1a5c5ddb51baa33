"""The further resource files in use, and how whatever is made from any art is made afresh.

A function that makes something from sprites or sounds is cached with `from_art`. An object that
keeps such a picture asks its `ArtWatch` before it draws.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

from ..system.files import read_bytes
from .document import Document, art_file, art_names, unpack

Maker = TypeVar("Maker", bound=Callable[..., object])

_files: dict[str, bytes] = {}  # as last seen whole, since the one on disk may be half written
_clearers: list[Callable[[], None]] = []
_edition = 0


def from_art(most: int | None = None) -> Callable[[Maker], Maker]:
    """Like `lru_cache`, but it forgets when any art changes."""

    def decorate(make: Maker) -> Maker:
        cached = lru_cache(most)(make)
        _clearers.append(cached.cache_clear)
        return cast(Maker, cached)

    return decorate


class ArtWatch:
    def __init__(self) -> None:
        self._seen = _edition

    def changed(self) -> bool:
        """Since it was last asked."""
        before, self._seen = self._seen, _edition
        return before != _edition


def art_changed() -> None:
    global _edition
    _edition += 1
    for clear in _clearers:
        clear()


def use_further(name: str, data: bytes) -> None:
    if _files.setdefault(name, data) != data:
        _files[name] = data
        art_changed()


def further(name: str) -> Document:
    """It is shared between callers, so it must not be changed."""
    if name not in _files:
        _files[name] = read_bytes(art_file(name))
    return _unpacked(name, _files[name])


def read_further() -> None:
    """Before the first frame, since reading one takes most of a frame's time."""
    for name in art_names():
        further(name)


@lru_cache(len(art_names()))
def _unpacked(name: str, data: bytes) -> Document:
    return unpack(data, art_file(name))
