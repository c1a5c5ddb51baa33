"""The pile of open scenes, and the parts of the app that they may call on."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..controls import Button, Controls
from ..host import Host
from ..live import LiveSettings
from ..rules.level import Level
from ..settings import Settings
from ..storage import Store
from ..view import text
from ..view.audio import Audio, Click
from ..view.overlays import Notices, Wipe
from ..view.water import Backdrop
from .menu import Item, Layout, Menu


@dataclass
class Stage:
    """Only scenes hold it. They hand their helpers just the parts that those use."""

    coasts: Sequence[Level]
    host: Host
    store: Store
    live: LiveSettings
    notices: Notices
    controls: Controls
    audio: Audio = field(default_factory=Audio)
    backdrop: Backdrop = field(default_factory=Backdrop)
    wipe: Wipe = field(default_factory=Wipe)
    scenes: list["Scene"] = field(default_factory=list)
    frame: int = 0

    @property
    def settings(self) -> Settings:
        return self.live.settings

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

    def _changed(self, wipe: bool) -> None:
        if wipe and not self.settings.reduced_flashing:
            self.wipe.begin()
        self.scene.enter()


class Scene(ABC):
    shows_pointer = True

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.controls = stage.controls

    def enter(self) -> None:  # noqa: B027 - most scenes have nothing to do
        """Called whenever the scene comes to the top."""

    @abstractmethod
    def update(self) -> None: ...

    @abstractmethod
    def draw(self) -> None: ...

    def interrupt(self) -> None:  # noqa: B027 - only play needs to stop
        """Called when the player has looked away."""

    def paste(self, words: str) -> None:  # noqa: B027 - most scenes have no use for it
        """Raises PolderError."""

    def drop(self, path: Path) -> None:
        """A file dropped on the window is a palette."""
        self.stage.live.use_palette(path)
        self.stage.notices.add(f"Palette: {path.name}")

    def make_menu(self, layout: Layout, *items: Item) -> Menu:
        return Menu(self.controls, self.stage.audio, layout, items)

    def footer(self, words: str) -> None:
        """With the names of the player's own controls, and a way back for a mouse or a finger."""
        text.footer(self.controls.say(words), self.controls.pointing and len(self.stage.scenes) > 1)

    def close_on(self, *buttons: Button) -> bool:
        pressed = any(map(self.controls.pressed, buttons))
        if pressed:
            self.stage.audio.click(Click.BACK)
            self.stage.close()
        return pressed
