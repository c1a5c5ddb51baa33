"""The frame loop: buttons in, the top scene run, and files that change or are dropped."""

import shutil
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import pyxel

from .config import Sources
from .files import PolderError
from .live import LiveSettings
from .resources.document import BUILT_IN, bundled, completed, read_document, write_document
from .rules.level import Level
from .rules.units import SECOND
from .scenes.stage import Stage
from .scenes.title import Title
from .storage import Store
from .storage.shelves import Shelf
from .view.overlays import Notices

WATCH_EVERY = SECOND // 4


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


class App:
    def __init__(
        self, sources: Sources, shelf: Shelf, coasts: Sequence[Level], notices: Iterable[str] = ()
    ) -> None:
        shown = Notices()
        store = Store(shelf, shown.add)
        self.stage = stage = Stage(coasts, store, LiveSettings(sources, store, shown.add), shown)
        for notice in notices:
            shown.add(notice)
        self._applied: object = None
        self._apply_settings()
        title = Title(stage)
        stage.open(title, wipe=False)
        title.start(stage.settings.mode, wipe=False)

    def update(self) -> None:
        stage = self.stage
        stage.frame += 1
        stage.controls.poll()
        for path in _dropped_files():
            try:
                stage.scene.drop(path)
            except PolderError as error:
                stage.notices.add(str(error))
        if stage.frame % WATCH_EVERY == 0:
            stage.live.watch_files()
        stage.scene.update()
        self._apply_settings()
        for part in (stage.audio, stage.backdrop, stage.wipe, stage.notices):
            part.update()

    def draw(self) -> None:
        self.stage.scene.draw()
        self.stage.wipe.draw()
        self.stage.notices.draw()

    def _apply_settings(self) -> None:
        """Those that Pyxel keeps."""
        settings, colours = self.stage.settings, self.stage.live.colours
        if self._applied != (settings, colours):
            self._applied = settings, colours
            for role, colour in enumerate(colours):
                pyxel.colors[role] = colour
            self.stage.audio.set_volumes(settings.music_volume, settings.effects_volume)


def _dropped_files() -> list[Path]:
    """A browser's drops come by a list of their own, which is ours to empty."""
    from_page: list[str] = getattr(pyxel, "_dropped_files", [])
    paths = [Path(name) for name in dict.fromkeys([*pyxel.dropped_files, *from_page])]
    from_page.clear()
    return paths
