"""The pile of open scenes, and the parts of the app that they may call on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..coasts import find_code, looks_like_coast, read_coast
from ..ghosts import has_ghost
from ..input.controls import Button, Controls
from ..rules.level import Level
from ..settings.live import LiveSettings
from ..settings.table import Settings
from ..storage import Store
from ..storage.own_coasts import keep_coast
from ..system.files import PolderError, decode, read_bytes
from ..system.host import Host
from ..view.audio import Audio, Click
from ..view.layout import footer
from ..view.overlays import Notices, Wipe
from ..view.water import Backdrop
from .menu import Cursor, Item, Layout, Menu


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
        self.scenes.pop()
        self.scenes += [then] if then else []
        self._changed(wipe)

    def closing(self, then: Callable[[], None]) -> Callable[[], None]:
        """An action that closes the top scene, and hands back to the one beneath."""

        def act() -> None:
            self.close(wipe=False)
            then()

        return act

    def close_all(self) -> None:
        """Down to the title."""
        self.save_now()
        del self.scenes[1:]
        self._changed(wipe=False)

    def save_now(self) -> None:
        for scene in self.scenes:
            scene.save_now()

    def _changed(self, wipe: bool) -> None:
        if wipe and not self.settings.reduced_flashing:
            self.wipe.begin()
        self.scene.enter()


class Scene(ABC):
    shows_pointer = True
    takes_strokes = False  # a finger draws here, as a mouse does, and does not swipe

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.controls = stage.controls

    def enter(self) -> None:  # noqa: B027 - most scenes have nothing to do
        """Called whenever the scene comes to the top."""

    @abstractmethod
    def update(self) -> None:
        """A PolderError that it raises becomes a notice."""

    @abstractmethod
    def draw(self) -> None: ...

    def interrupt(self) -> None:  # noqa: B027 - only play needs to stop
        """Called when the player has looked away."""

    def save_now(self) -> None:  # noqa: B027 - other scenes save each change as it is made
        """Called when there may be no more frames."""

    def paste(self, words: str) -> None:
        """Raises PolderError."""
        if has_ghost(words):
            raise PolderError("To race a ghost, paste or drop it on the title screen")
        if find_code(words) or looks_like_coast(words):
            self.receive(read_coast(words))

    def drop(self, path: Path) -> None:
        """A file dropped on the window is a ghost, a coast or a palette. Raises PolderError."""
        words = decode(read_bytes(path))
        if has_ghost(words):
            self.paste(words)
        elif find_code(words) or looks_like_coast(words):
            self.receive(read_coast(words), path)
        else:
            self.stage.live.use_palette(path)
            self.stage.notices.add(f"Palette: {path.name}")

    def receive(self, level: Level, path: Path | None = None) -> None:
        """A coast that has been dropped or pasted."""
        keep_coast(self.stage.store, level)
        self.stage.notices.add(f"{level.name} is now among your coasts, in the Workshop")

    def share(self, values: Mapping[str, object]) -> None:
        """Hand over what starts the game with these settings."""
        host = self.stage.host
        host.copy(host.link(values))
        self.stage.notices.add(
            "The link is copied" if host.has_clipboard else "It is printed in the terminal"
        )

    def offer_file(self, name: str, words: str) -> None:
        self.stage.notices.add(f"Written to {self.stage.host.offer_file(name, words)}")

    def footer(self, words: str) -> None:
        """With the names of the player's own controls, and a way back for a mouse or a finger."""
        footer(self.controls.say(words), self.controls.pointing and len(self.stage.scenes) > 1)

    def close_on_anything(self) -> None:
        if not self.close_on(Button.CONFIRM, Button.BACK) and self.controls.click:
            self.stage.close()

    def close_on(self, *buttons: Button) -> bool:
        pressed = any(map(self.controls.pressed, buttons))
        if pressed:
            self.stage.audio.click(Click.BACK)
            self.stage.close()
        return pressed


class MenuScene(Scene):
    """A menu's items call their scene, so the scene keeps only its cursor. If it kept the items,
    it would outlive its closing, with all its pictures, until Python looked for cycles."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.cursor = Cursor()

    @abstractmethod
    def items(self) -> list[Item]: ...

    @property
    @abstractmethod
    def layout(self) -> Layout: ...

    @property
    def menu(self) -> Menu:
        return Menu(self.controls, self.stage.audio, self.layout, self.items(), self.cursor)
