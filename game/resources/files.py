"""Which files a game is made of. The window, the cover and the export all ask here."""

import os
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from ..system.files import PolderError, Stamp, read_bytes, stamp_of
from .document import BUILT_IN, art_file, art_names, bundled, has_coasts, read_document


class GameFiles(NamedTuple):
    """A main resource file, and those beside it that take the place of ours."""

    main: Path

    @classmethod
    def named(cls, resources: str) -> "GameFiles":
        """By the setting `resources`, which is empty for the built-in file."""
        return cls(Path(resources or bundled(BUILT_IN)))

    @property
    def palette(self) -> Path:
        beside = self.main.with_suffix(".pyxpal")
        return beside if beside.exists() else bundled(BUILT_IN).with_suffix(".pyxpal")

    def art(self, name: str) -> Path:
        """The file beside the main one that has this name, or else ours."""
        beside = _beside(self.main, name)
        is_there = os.access(beside, os.F_OK)  # much quicker than `exists` for a missing file
        return beside if is_there and not is_main_file(beside) else art_file(name)

    def edited_art(self) -> list[Path]:
        """Without the copies that are still the same as ours."""
        pairs = ((self.art(name), art_file(name)) for name in art_names())
        return [path for path, ours in pairs if read_bytes(path) != read_bytes(ours)]


def is_main_file(path: Path) -> bool:
    """A copy of the main file may happen to have an art file's name."""
    return _is_main_file(path, stamp_of(path))


@lru_cache
def _is_main_file(path: Path, stamp: Stamp) -> bool:
    try:
        return has_coasts(read_document(path))
    except PolderError:  # whoever loads the file reports that
        return False


@cache
def _beside(main: Path, name: str) -> Path:
    """It is asked for every file four times a second, and making a path is slow."""
    return main.with_name(art_file(name).name)
