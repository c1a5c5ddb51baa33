"""The frame loop: buttons in, the top scene run, and files that change or are dropped."""

import shutil
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import pyxel

from .config import Sources, read_config
from .files import PolderError, Watch
from .palette import palette_file
from .rules.level import Level
from .rules.units import SECOND
from .scenes.stage import Stage
from .scenes.title import Title
from .storage.shelves import Shelf

WATCH_EVERY = SECOND // 4


def load_resources(path: Path) -> None:
    """From a lone copy, or Pyxel would also read the .pyxpal beside it, and strictly."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            pyxel.load(str(shutil.copyfile(path, Path(folder, "resources.pyxres"))))
        except Exception as error:  # Pyxel has no class of its own for this
            raise PolderError(f"{path}: damaged; Pyxel cannot load it ({error})") from error


class App:
    def __init__(
        self, sources: Sources, shelf: Shelf, coasts: Sequence[Level], notices: Iterable[str] = ()
    ) -> None:
        self.stage = stage = Stage(sources, shelf, coasts)
        for notice in notices:
            stage.notices.add(notice)
        self._config = Watch(sources.config_path) if sources.config_path else None
        self._palette: Watch | None = None
        self._watch_files()
        title = Title(stage)
        stage.open(title, wipe=False)
        title.start(stage.settings.mode, wipe=False)

    def update(self) -> None:
        stage = self.stage
        stage.frame += 1
        stage.controls.poll()
        for path in _dropped_files():
            with stage.reporting():
                stage.scene.drop(path)
        if stage.frame % WATCH_EVERY == 0:
            with stage.reporting():
                self._watch_files()
        stage.scene.update()
        stage.audio.update()
        stage.wipe.update()
        stage.notices.update()

    def draw(self) -> None:
        self.stage.scene.draw()
        self.stage.wipe.draw()
        self.stage.notices.draw()

    def _watch_files(self) -> None:
        stage, sources = self.stage, self.stage.sources
        if self._config and self._config.changed():
            config = read_config(self._config.path)
            edited = {name for name, value in config.items() if sources.config.get(name) != value}
            chosen = {name: value for name, value in sources.chosen.items() if name not in edited}
            stage.use(config=config, chosen=chosen)
        path = palette_file(stage.settings.palette, stage.settings.resources)
        if self._palette is None or self._palette.path != path:
            self._palette = Watch(path) if path else None
        elif self._palette.changed():
            stage.show_palette(stage.settings)


def _dropped_files() -> list[Path]:
    """A browser's drops come by a list of their own, which is ours to empty."""
    from_page: list[str] = getattr(pyxel, "_dropped_files", [])
    paths = [Path(name) for name in dict.fromkeys([*pyxel.dropped_files, *from_page])]
    from_page.clear()
    return paths
