"""Loading the resource files, and loading them again when one is saved or dropped."""

import shutil
import tempfile
from pathlib import Path

import pyxel

from ..coasts import read_coasts
from ..resources.document import (
    BUILT_IN,
    art_file,
    art_names,
    bundled,
    completed,
    read_document,
    unpack,
    write_document,
)
from ..resources.files import GameFiles, is_main_file
from ..resources.in_use import art_changed, read_further, use_further
from ..scenes.stage import Stage
from ..system.files import PolderError, Watch, read_bytes


def load_resources(path: Path) -> None:
    """From a lone copy, or Pyxel would also read the .pyxpal beside it, and strictly."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, BUILT_IN)
        if path == bundled(BUILT_IN):
            shutil.copyfile(path, copy)
        else:
            write_document(completed(read_document(path)), copy)
        try:
            pyxel.load(str(copy))
        except Exception as error:  # Pyxel has no class of its own for this
            raise PolderError(f"{path}: damaged; Pyxel cannot load it ({error})") from error
    read_further()
    art_changed()


class LiveArt:
    """The game's files, and any that were dropped to take their place.

    A file that cannot be used changes nothing.
    """

    def __init__(self, stage: Stage) -> None:
        """The main file is already loaded."""
        self._stage = stage
        self._main = Watch(stage.settings.files.main)
        self._dropped: dict[str, Path] = {}
        self._further = {name: Watch(art_file(name)) for name in art_names()}
        for name, watch in self._further.items():
            use_further(name, read_bytes(watch.path))
        self._watch_further(announce=False)

    def use(self, path: Path) -> None:
        """A dropped file, which is watched from then on. Raises PolderError."""
        watch = Watch(path)
        if path.stem in self._further and not is_main_file(path):
            self._load_further(path.stem, path)
            self._dropped[path.stem], self._further[path.stem] = path, watch
        else:
            self._load_main(path)
            self._main = watch
            self._watch_further(announce=False)
        self._announce(path)

    def watch_files(self) -> None:
        if self._main.changed():
            try:
                self._load_main(self._main.path)
                self._announce(self._main.path)
            except PolderError as error:
                self._refuse(self._main.path, error)
        self._watch_further(announce=True)

    def _watch_further(self, announce: bool) -> None:
        files = GameFiles(self._main.path)
        for name, watch in self._further.items():
            path = self._dropped.get(name) or files.art(name)
            if path != watch.path:
                self._further[name] = Watch(path)
            elif not watch.changed():
                continue
            try:
                self._load_further(name, path)
                if announce:
                    self._announce(path)
            except PolderError as error:
                self._refuse(path, error)

    def _load_main(self, path: Path) -> None:
        coasts = read_coasts(path, self._stage.notices.add)
        load_resources(path)
        self._stage.coasts = coasts

    def _load_further(self, name: str, path: Path) -> None:
        data = read_bytes(path)
        unpack(data, path)  # which refuses a bad file
        use_further(name, data)

    def _announce(self, path: Path) -> None:
        self._stage.audio.follow_edits()
        self._stage.notices.add(f"Art and sound: {path.name}")

    def _refuse(self, path: Path, error: PolderError) -> None:
        self._stage.notices.add(str(error).replace(str(path), path.name))
