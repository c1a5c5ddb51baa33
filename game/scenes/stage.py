"""What all scenes share, and the pile of scenes that are open."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyxel

from ..config import Sources, read_saved
from ..controls import Button, Controls
from ..files import PolderError
from ..palette import load_palette
from ..rules.level import Level
from ..settings import Settings
from ..storage import Store
from ..storage.shelves import Shelf
from ..view.audio import Audio, Click
from ..view.overlays import Notices, Wipe
from ..view.text import FIELD_HEIGHT
from ..view.water import Water


class Stage:
    def __init__(self, sources: Sources, shelf: Shelf, coasts: Sequence[Level]) -> None:
        self.coasts = coasts
        self.frame = 0
        self.controls = Controls()
        self.audio = Audio()
        self.notices = Notices()
        self.wipe = Wipe()
        self.store = Store(shelf, self.notices.add)
        self.scenes: list[Scene] = []
        self.introduced: set[str] = set()  # what the player has been told about
        self.show_stack = False
        self._water = Water()
        self.sources, self.settings = sources, sources.settings()
        self.show_palette(self.settings)
        self.use(saved=read_saved(self.store.save.options, self.notices.add))

    @property
    def scene(self) -> "Scene":
        return self.scenes[-1]

    def open(self, scene: "Scene", *, wipe: bool = True) -> None:
        self.scenes.append(scene)
        self._changed(wipe)

    def close(self, *, then: "Scene | None" = None, wipe: bool = True) -> None:
        self.scenes[-1:] = [then] if then else []
        self._changed(wipe)
        if wipe:
            # A scene and its menu refer to each other, and Python cannot see how big their images
            # are, so it would let dozens pile up. The wipe hides the time that this takes.
            gc.collect()

    def use(self, **layers: Any) -> None:
        """Replace some sources of settings. If the palette they name is bad, nothing changes."""
        sources = replace(self.sources, **layers)
        settings = sources.settings()
        if settings.palette != self.settings.palette:
            self.show_palette(settings)
        self.sources, self.settings = sources, settings
        self.audio.set_volumes(settings.music_volume, settings.effects_volume)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A user's mistake becomes a notice, and the game goes on."""
        try:
            yield
        except PolderError as error:
            self.notices.add(str(error))

    def show_palette(self, settings: Settings) -> None:
        for role, colour in enumerate(load_palette(settings.palette, settings.resources)):
            pyxel.colors[role] = colour

    def update_backdrop(self) -> None:
        self._water.update()

    def draw_backdrop(self) -> None:
        self._water.draw(FIELD_HEIGHT)
        self._water.draw()

    def _changed(self, wipe: bool) -> None:
        if wipe and not self.settings.reduced_flashing:
            self.wipe.begin()
        pyxel.mouse(self.scene.uses_mouse)
        self.scene.enter()


class Scene(ABC):
    uses_mouse = False

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.controls = stage.controls

    def enter(self) -> None:  # noqa: B027 - most scenes have nothing to do
        """Called whenever the scene comes to the top."""

    @abstractmethod
    def update(self) -> None: ...

    @abstractmethod
    def draw(self) -> None: ...

    def drop(self, path: Path) -> None:
        """A file dropped on the window is a palette."""
        stage = self.stage
        if stage.settings.palette == str(path):  # `use` reads only a palette that is new
            stage.show_palette(stage.settings)
        stage.use(chosen=stage.sources.chosen | {"palette": str(path)})
        stage.notices.add(f"Palette: {path.name}")

    def close_on(self, *buttons: Button) -> bool:
        pressed = any(map(self.controls.pressed, buttons))
        if pressed:
            self.stage.audio.click(Click.BACK)
            self.stage.close()
        return pressed
