"""The resource files in use, and how whatever is made from any art is made afresh.

A function that makes something from sprites or sounds is cached with `from_art`. An object that
keeps such a picture asks its `ArtWatch` before it draws.
"""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, cast

from ..system.files import PolderError, read_bytes
from .contents import Contents, contents_of
from .document import BUILT_IN, Document, art_file, art_names, bundled, unpack
from .migration import MainFile, read_main

Maker = TypeVar("Maker", bound=Callable[..., object])

_main: MainFile | None = None
_files: dict[str, Document] = {}  # as last seen whole, since the one on disk may be half written
_unpacked = lru_cache(2 * len(art_names()))(unpack)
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


def use_main(main: MainFile) -> None:
    global _main
    if main is not main_file():
        _main = main
        art_changed()


def use_further(name: str, path: Path) -> None:
    """Raises PolderError, and then changes nothing."""
    document = _unpacked(read_bytes(path), path)
    if _files.setdefault(name, document) is not document:
        _files[name] = document
        art_changed()


def restore_further() -> None:
    """Go back to our own art files."""
    for name in _files:
        use_further(name, art_file(name))


def main_file() -> MainFile:
    global _main
    _main = _main or read_main(bundled(BUILT_IN))
    return _main


@from_art()
def contents(name: str | None) -> Contents:
    """An art file's, or with no name the main file's. They are shared, so must not be changed."""
    if name is None:
        return main_file().contents
    if name not in _files:
        try:
            use_further(name, art_file(name))
        except PolderError as error:  # there is nothing to take the place of our own file
            raise SystemExit(f"polder: {error}") from error
    art = contents_of(_files[name])
    main_file().carry_into(name, art)
    return art


def read_further() -> None:
    """Before play, since reading one can take half of a frame's time."""
    for name in art_names():
        contents(name)
