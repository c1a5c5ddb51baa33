"""Loading the resource files, and loading them again when one is saved or dropped."""

from pathlib import Path

import pyxel

from ..coasts import read_coasts
from ..resources.document import art_file, art_names
from ..resources.files import GameFiles, is_main_file
from ..resources.in_use import restore_further, use_further, use_main
from ..resources.migration import read_main
from ..scenes.stage import Stage
from ..system.files import PolderError, Watch
from ..ui.sheets import pixels


def load_resources(path: Path) -> None:
    main = read_main(path)
    for number, image in enumerate(main.contents.images[: pyxel.NUM_IMAGES]):
        pixels(pyxel.images[number])[:] = image
    use_main(main)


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
        restore_further()
        self._watch_further(announce=False)

    def use(self, path: Path) -> None:
        """A dropped file, which is watched from then on. Raises PolderError."""
        watch = Watch(path)
        if path.stem in self._further and not is_main_file(path):
            use_further(path.stem, path)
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
                use_further(name, path)
                if announce:
                    self._announce(path)
            except PolderError as error:
                self._refuse(path, error)

    def _load_main(self, path: Path) -> None:
        coasts = read_coasts(path, self._stage.notices.add)
        load_resources(path)
        self._stage.coasts = coasts

    def _announce(self, path: Path) -> None:
        self._stage.audio.follow_edits()
        self._stage.notices.add(f"Art and sound: {path.name}")

    def _refuse(self, path: Path, error: PolderError) -> None:
        self._stage.notices.add(str(error).replace(str(path), path.name))
