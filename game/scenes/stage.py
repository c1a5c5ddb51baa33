"""The pile of open scenes, and the parts of the app that they may call on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVarTuple

from ..coasts import Campaign, code_of, load_either, read_either
from ..input.controls import Button, Controls
from ..rules.last_field import LastField
from ..rules.sea.coast import Coast
from ..settings.kinds import FileKind, examine
from ..settings.live import LiveSettings
from ..settings.shared import bare, read_shared
from ..settings.table import TABLE, Settings, Values
from ..sound.audio import Audio, Click, Tune
from ..storage import Save, Store
from ..storage.merging import looks_like_save, read_save
from ..storage.own_coasts import keep_copy
from ..system.host import Host
from ..ui.focus import Cursor, Focus, Target
from ..ui.layout import BACK, BACK_TARGET, FOOTER, Box, footer
from ..ui.menu import Layout, Menu
from ..view.notices import Notices
from ..view.overlays import Wipe
from ..view.seascape import Seascape

Arguments = TypeVarTuple("Arguments")
GO_BACK = Target("back-button", BACK, box=BACK_TARGET, presses=Button.BACK)


@dataclass
class Stage:
    """Only scenes hold it. They hand their helpers just the parts that those use."""

    coasts: Sequence[Coast]
    host: Host
    store: Store
    live: LiveSettings
    notices: Notices
    controls: Controls
    audio: Audio = field(default_factory=Audio)
    backdrop: Seascape = field(default_factory=Seascape)
    wipe: Wipe = field(default_factory=Wipe)
    scenes: list["Scene"] = field(default_factory=list)
    frame: int = 0
    last_field: LastField | None = None  # the latest that the player has enclosed
    waiting: Values = field(default_factory=dict)  # pasted while a game was under way
    saves_to_merge: list[Save] = field(default_factory=list)  # the player is yet to be asked

    @property
    def settings(self) -> Settings:
        return self.live.settings

    @property
    def scene(self) -> "Scene":
        return self.scenes[-1]

    def own_campaign(self) -> Campaign | None:
        """An export's or a config's, as its files now are. Raises PolderError."""
        choice = self.host.build.campaign or self.settings.coast
        found = load_either(choice) if choice else None
        return self.settings.worn_by(found) if isinstance(found, Campaign) else None

    def open(self, scene: "Scene", *, wipe: bool = True) -> None:
        self.scenes.append(scene)
        self._changed(wipe and not scene.is_overlay, scene.opens_deaf)

    def close(self, *, then: "Scene | None" = None, wipe: bool = True) -> None:
        left = self.scenes.pop()
        if then:
            then.link = left.link
            self.scenes.append(then)
        if left.holds_a_game and not any(scene.holds_a_game for scene in self.scenes):
            self.live.end_visit(keep_guest=any(scene.keeps_guest for scene in self.scenes))
        self._changed(wipe and not left.is_overlay, bool(then and then.opens_deaf))

    def opener(
        self, kind: Callable[["Stage", *Arguments], "Scene"], *given: *Arguments, wipe: bool = True
    ) -> Callable[[], None]:
        """An action that makes a scene and opens it."""
        return lambda: self.open(kind(self, *given), wipe=wipe)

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

    def keep(self, coasts: Sequence[Coast]) -> bool:
        """Returns whether they could be stored."""
        for coast in coasts:
            keep_copy(self.store, coast)
        which = f"{coasts[0].name} is" if len(coasts) == 1 else f"{len(coasts)} coasts are"
        self.store.retry()  # if they were kept before, but only in memory
        stored = not self.store.unsaved
        self.notices.add(f"{which} {'in your Workshop' if stored else 'not saved yet'}")
        return stored

    def show_address(self) -> None:
        """So that a reload loses neither the visit's settings nor an open invitation."""
        link = {name: value for scene in self.scenes for name, value in scene.link.items()}
        self.host.set_address(self.live.address(link), TABLE)

    def _changed(self, wipe: bool, deaf: bool = False) -> None:
        if wipe and self.frame and not self.settings.reduced_flashing:
            self.wipe.begin()
        self.notices.dismiss()
        self.controls.guard.new_screen(deaf)
        if self.scene.tune or self.scene.is_silent:
            self.audio.music(self.scene.tune)
        self.scene.enter()
        self.show_address()


class Scene(ABC):
    tune: Tune | None = None  # with none the music goes on as it was, unless it `is_silent`
    is_silent = False
    is_overlay = False  # it lies over the scene beneath, so it comes and goes with no wipe
    shows_pointer = True
    has_back = True  # a Back button in its corner, for a mouse or a finger
    help_boxes: Sequence[Box] = ()  # its `hints`, besides the footer
    can_pause = False
    opens_deaf = False  # choosing is ignored for a moment, since buttons may still be mashed
    holds_a_game = False  # which would be lost if the scene were closed
    keeps_guest = False  # an invitation's settings hold for all the games that start here
    takes_strokes = False  # a finger draws here, as a mouse does, and does not swipe
    own_pump = ""  # says so, if its game has a pump that the settings do not change
    age = 0  # frames in which it has been updated, counting this one

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.controls = stage.controls
        self.link: Values = {}  # of the invitation that opened it, until the save holds its game

    @property
    def shows_back(self) -> bool:
        pointing = self.shows_pointer and self.controls.pointing
        return self.has_back and pointing and len(self.stage.scenes) > 1

    def clickable(self) -> list[Target]:
        """Every target that is on the screen now."""
        return [GO_BACK] if self.shows_back else []

    def hints(self) -> list[Box]:
        """Where it tells the player what to do. No notice covers these."""
        return [FOOTER, *self.help_boxes]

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
        if looks_like_save(words):
            self.stage.saves_to_merge.append(read_save(words))
        else:
            self._take_shared(read_shared(words))

    def drop(self, path: Path) -> None:
        """A campaign's folder, a save, a palette, or anything shared. Raises PolderError."""
        if path.is_dir():
            self._take_shared({"coast": code_of(load_either(str(path)))})
            return
        found = examine(path)
        if found.kind is FileKind.SAVE:
            self.stage.saves_to_merge.append(read_save(found.text))
        elif found.kind is FileKind.CONFIG:
            raise found.misplaced()
        elif found.kind in (FileKind.PALETTE, None) and FileKind.LINK not in found.kinds:
            self.stage.live.use_palette(path)
            self.stage.notices.add(f"Palette: {path.name}")
        else:
            self._take_shared(found.shared(), path)

    def receive(self, coast: Coast, path: Path | None = None) -> None:
        """A coast that has been dropped or pasted."""
        self.stage.keep([coast])

    def follow(self, values: Values) -> None:
        """Any other link or code. The title opens it once no game would be lost."""
        stage = self.stage
        if any(scene.holds_a_game for scene in stage.scenes):
            stage.waiting = values
            stage.notices.add("The link waits on the title screen")
        else:
            stage.close_all()
            stage.scene.follow(values)

    def _take_shared(self, values: Values, path: Path | None = None) -> None:
        if [*values] == ["palette"]:
            self.stage.live.choose(values)
            self.stage.notices.add("The pasted palette is in use")
            self.stage.live.offer_fit()
            return
        found = read_either(str(values["coast"])) if [*values] == ["coast"] else None
        if isinstance(found, Coast):
            self.receive(found, path)
        else:
            self.follow(values)

    def share(self, values: Mapping[str, object]) -> None:
        """Hand over what starts the game with these settings."""
        host = self.stage.host
        host.copy(host.link(values), bare(values), host.link_name)

    def footer(self, words: str) -> None:
        """With the names of the player's own controls."""
        footer(self.controls.prompts(words), self.stage.scene.shows_back)

    def back(self) -> None:
        if not self.is_overlay:
            self.stage.audio.click(Click.BACK)
        self.stage.close()

    def close_on(self, button: Button) -> bool:
        if pressed := self.controls.pressed(button):
            self.back()
        return pressed


class FocusScene(Scene):
    """Its targets call the scene, so it keeps only its cursor. If it kept the targets, it would
    outlive its closing, with all its pictures, until Python looked for cycles."""

    focus_kind = Focus

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.cursor = Cursor()

    @abstractmethod
    def targets(self) -> list[Target]: ...

    @property
    def focus(self) -> Focus:
        return self.focus_kind(self.controls, self.stage.audio, self.targets(), self.cursor)

    def clickable(self) -> list[Target]:
        return [*self.focus.targets, *super().clickable()]

    def update(self) -> None:
        if not self.close_on(Button.BACK):
            self.focus.update()


class MenuScene(FocusScene):
    """Its targets stand in a column."""

    @abstractmethod
    def items(self) -> list[Target]:
        """The rows, which need no boxes."""

    @property
    @abstractmethod
    def layout(self) -> Layout: ...

    def targets(self) -> list[Target]:
        return self.layout.place(self.items())

    @property
    def menu(self) -> Menu:
        return Menu(self.controls, self.stage.audio, self.targets(), self.cursor, self.layout)

    @property
    def focus(self) -> Focus:
        return self.menu
