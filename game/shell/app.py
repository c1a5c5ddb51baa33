"""The frame loop: buttons in, the top scene run, and files that change or are dropped."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

import pyxel

from ..input.controls import Button, Controls
from ..input.keys import keys_from
from ..palette import roles
from ..resources.document import art_names
from ..resources.in_use import contents, read_further
from ..rules.sea.coast import Coast
from ..rules.units import SECOND
from ..scenes.fit_offer import offer_fit, wear
from ..scenes.menus.save_options import ask_to_merge
from ..scenes.menus.title import Title
from ..scenes.router import Router
from ..scenes.stage import Scene, Stage
from ..settings.invitation import on_arrival
from ..settings.kinds import FileKind, examine
from ..settings.live import LiveSettings
from ..settings.sources import Sources
from ..settings.table import Values
from ..storage import Store
from ..system.files import PolderError
from ..system.host import Host
from ..ui import layout, sprites
from ..ui.focus import Target, row_at
from ..ui.font import glyphs
from ..ui.planks import draw_button
from ..view.notices import Notices
from ..view.overlays import UNSAVED_MARK, draw_unsaved
from .live_art import LiveArt

BACK_DRAWN = Target("back", layout.BACK, box=layout.BACK_BUTTON)
WATCH_EVERY = SECOND // 4
RETRY_EVERY = 3 * SECOND  # a write that has failed
MINIMISED_AFTER = 10  # frames
ICON_SCALE = 4
MUTE = pyxel.KEY_M, ord("ь")  # and the key in its place on a Russian keyboard
PAGE_ROLES = "ink", "deep", "sea", "earth", "sand", "paper", "gold"  # that the page's styles use
BRING_SAVE = "Played in Safari? Copy its save here: Options, Your save"


def set_icon() -> None:
    u, v, width, height, _ = sprites.PIP_DOWN
    rows = [
        [pyxel.images[sprites.SHEET].pget(u + x, v + y) for x in range(width)]
        for y in range(height)
    ]
    pyxel.icon(["".join(f"{role:x}" for role in row) for row in rows], ICON_SCALE, sprites.CLEAR)


def _lab(stage: Stage, given_map: str, page: int) -> Scene:
    """It is imported as it is opened, as the Workshop is, so that the game starts sooner."""
    from ..lab.screens.lab import Lab

    return Lab(stage, given_map, page)


def _workshop(stage: Stage) -> Scene:
    from ..workshop.screens.home import Workshop

    return Workshop(stage)


class App:
    def __init__(
        self,
        sources: Sources,
        host: Host,
        coasts: Sequence[Coast],
        notices: Iterable[str] = (),
        link: Values | None = None,
    ) -> None:
        """`link` is the page's address, or what was quoted after `polder`."""
        shown = Notices()
        host.notify = shown.add
        store = Store(host.save_place, shown.add)
        invitation, sources = on_arrival(sources, link or {}, shown.add)
        live = LiveSettings(sources, store, host, shown.add)
        self.stage = stage = Stage(coasts, host, store, live, shown, Controls(glyphs(False)))
        stage.controls.bind(keys_from(store.save.keys, host.has_latin_keys))
        self._pyxel_frame = pyxel.frame_count
        for notice in notices:
            shown.add(notice)
        if host.is_ios_app and store.save.is_empty:
            shown.add(BRING_SAVE)
        self._applied: object = None
        self._fullscreen = False
        self._muted: tuple[int, int] | None = None  # the volumes at which the sound was turned off
        self._art = LiveArt(stage)
        self._router = Router(stage, _lab, _workshop)
        stage.open(Title(stage, self._router))
        self._attempt(partial(self._router.accept, invitation))
        self._apply_settings()
        self._unread = [*art_names()]  # the title needs few, so it reads one in each frame
        if not isinstance(stage.scene, Title):
            read_further()

    def update(self) -> None:
        stage = self.stage
        controls, host = stage.controls, stage.host
        stage.frame += 1
        if self._unread:
            contents(self._unread.pop())
        controls.poll(host.touches(), stage.scene.takes_strokes)
        if stage.notices.waiting:
            self._dismiss_notices()
        if click := controls.click:
            targets = stage.scene.clickable()
            if (row := row_at(targets, click)) is not None and (button := targets[row].presses):
                controls.take_click_as(button)
        # Pyxel does not call us while the window is minimised, but it goes on counting.
        missed, self._pyxel_frame = pyxel.frame_count - self._pyxel_frame, pyxel.frame_count
        if host.lost_focus() or missed > MINIMISED_AFTER:
            stage.scene.interrupt()
        self._take_arrivals()
        if not host.covered:
            stage.scene.age += 1
            self._attempt(stage.scene.update)
        elif controls.on_pad and controls.pressed(Button.BACK):
            host.uncover()
        if pyxel.input_keys and not host.covered:
            self._take_shortcuts()
        scene, settings = stage.scene, stage.settings
        if self._applied != (settings, stage.live.colours):
            self._apply_settings()
        host.allow_pause(scene.can_pause)
        pyxel.mouse(controls.pointing and not host.has_touch and scene.shows_pointer)
        stage.backdrop.update(settings.reduced_flashing)
        stage.audio.update()
        stage.wipe.update()
        if stage.notices.waiting:
            boxes = (target.box for target in scene.clickable())
            marks = [UNSAVED_MARK] if stage.store.unsaved else []
            stage.notices.update(scene.hints() + marks, boxes)

    def draw(self) -> None:
        stage = self.stage
        scene = stage.scene
        scene.draw()
        if scene.shows_back:
            draw_button(BACK_DRAWN, lit=False)
        stage.wipe.draw()
        if stage.store.unsaved:
            draw_unsaved()
        stage.notices.draw()

    def save_now(self) -> None:
        self.stage.save_now()
        self.stage.store.retry()

    def _take_shortcuts(self) -> None:
        stage, settings = self.stage, self.stage.settings
        # Pyxel answers Alt+Enter itself and lets go of Enter, but leaves it in `input_keys`.
        alt_enter = pyxel.btn(pyxel.KEY_ALT) and pyxel.KEY_RETURN in pyxel.input_keys
        f11 = pyxel.btnp(pyxel.KEY_F11) and pyxel.KEY_F11 not in stage.controls.keys.values()
        if stage.host.can_quit and (alt_enter or f11):
            stage.live.choose({"fullscreen": not settings.fullscreen})
        if stage.controls.shortcut(*MUTE):
            self._muted = None if self._muted else (settings.music_volume, settings.effects_volume)
            self._apply_settings()
            stage.notices.withdraw("Sound o")
            stage.notices.add("Sound off. M turns it on" if self._muted else "Sound on")

    def _dismiss_notices(self) -> None:
        """On any press, except in play, where the presses are meant for the beaver."""
        controls, notices = self.stage.controls, self.stage.notices
        pressed = controls.click or pyxel.input_text or 0 in controls.held.values()
        if pressed and self.stage.scene.shows_pointer:
            if controls.click and notices.box.holds(controls.click):
                controls.click = None  # no button lies under it, but a map or a picture may
            notices.dismiss()

    def _take_arrivals(self) -> None:
        """Whatever has been dropped, pasted, or saved by another program."""
        stage = self.stage
        from_page: list[str] = getattr(pyxel, "_dropped_files", [])  # ours to empty
        if dropped := [*pyxel.dropped_files, *from_page]:
            from_page.clear()
            for path in map(Path, dict.fromkeys(dropped)):
                self._attempt(partial(self._drop, path), dropped=path)
        if pasted := stage.host.pasted():
            self._attempt(partial(stage.scene.paste, pasted))
        watches = stage.live.watch_files, self._art.watch_files, self._router.watch_coast
        if stage.host.files_change and (turn := -stage.frame % WATCH_EVERY) < len(watches):
            self._attempt(watches[turn])  # each in a frame of its own
        if stage.frame % RETRY_EVERY == 0:
            stage.store.retry()
        if stage.saves_to_merge:
            ask_to_merge(stage, stage.saves_to_merge.pop())
        offer_fit(stage)

    def _drop(self, path: Path) -> None:
        if path.is_file() and examine(path).kind is FileKind.RESOURCES:
            self._art.use(path)
        else:
            self.stage.scene.drop(path)

    def _attempt(self, act: Callable[[], None], dropped: Path | None = None) -> None:
        """A user's mistake becomes a notice, and the game goes on."""
        try:
            act()
        except PolderError as error:
            message = str(error)  # a page keeps a dropped file at a path that means nothing
            self.stage.notices.add(
                message.replace(str(dropped), dropped.name) if dropped else message
            )

    def _apply_settings(self) -> None:
        """Those that Pyxel and the page keep."""
        settings, colours = self.stage.settings, self.stage.live.colours
        self._applied = settings, colours
        self.stage.show_address()
        wear(colours)
        named = {name: colours[getattr(roles, name.upper())] for name in PAGE_ROLES}
        self.stage.host.surround(pyxel.width, pyxel.height, named)
        if self._muted != (volumes := (settings.music_volume, settings.effects_volume)):
            self._muted = None  # whoever changes a volume wants to hear it
        self.stage.audio.set_volumes(*((0, 0) if self._muted else volumes))
        if self.stage.host.can_quit and self._fullscreen != settings.fullscreen:
            self._fullscreen = settings.fullscreen
            pyxel.fullscreen(settings.fullscreen)
        if self.stage.host.has_touch:
            self.stage.host.show_pad(settings.touch == "pad")
            self.stage.controls.use_touch(swipes=settings.touch == "swipe")
