"""The real app on headless Pyxel, worked by key presses. Tools and tests share it."""

import os
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import ClassVar

import pyxel
from bots import Bot
from PIL import Image

from game.coasts import read_coasts
from game.expedition.forces import USUAL_FORCE
from game.input.controls import FIXED_KEYS, PAD_KEYS, WAYS, Button
from game.input.keys import DEFAULT
from game.resources import bundled
from game.resources.in_use import read_further
from game.rules.sea.coast import Coast
from game.rules.sea.field import SEA
from game.rules.units import ahead
from game.rules.world import World
from game.scenes.menus.option_page import OptionPage
from game.scenes.menus.options import PAGES, Options
from game.scenes.menus.title import Title
from game.scenes.menus.ways import Ways
from game.scenes.play.force_picker import ForcePicker
from game.scenes.play.harbour import Harbour
from game.scenes.play.lessons import CARDS
from game.scenes.play.play import Play
from game.scenes.play.won import PANEL_AFTER
from game.scenes.stage import FocusScene, Scene
from game.screen import HEIGHT, WIDTH
from game.settings.sources import Sources, read_query
from game.settings.table import Value
from game.shell.app import App
from game.shell.live_art import load_resources
from game.system.host import Build, Host
from game.system.save_places import SaveFile
from game.ui.focus import Focus, id_of
from game.ui.sheets import pixels
from game.workshop.screens.trial import Trial

ARROWS = {way: key for button, way in WAYS.items() for key in FIXED_KEYS[button]}
BOT_KEYS = {button: ARROWS[way] for button, way in WAYS.items()} | {Button.BUILD: pyxel.KEY_SPACE}
ALL_KEYS = sorted(
    {key for keys in (*FIXED_KEYS.values(), *PAD_KEYS.values(), DEFAULT.values()) for key in keys}
)
BUTTONS = [
    getattr(pyxel, name) for name in dir(pyxel) if "_BUTTON_" in name
]  # pads' and the mouse's


@cache
def start_pyxel() -> list[Coast]:
    """Once in a process. Returns the coasts."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    folder = Path.cwd()
    # Pyxel keeps time in whole milliseconds: a higher rate gains nothing, and ends in a hang.
    pyxel.init(WIDTH, HEIGHT, headless=True, fps=1000, capture_sec=0, quit_key=pyxel.KEY_NONE)
    os.chdir(folder)
    load_resources(bundled("resources.pyxres"))
    read_further()  # as the title does in its first third of a second
    return read_coasts(bundled("resources.pyxres"))


class Driver:
    build = Build()
    host = Host
    draws = True  # every frame. If not, only a screen as it opens, and when `look` is called
    _ever_down: ClassVar[set[int]] = set()  # Pyxel's keys outlive a driver

    def __init__(self, folder: Path, sources: Sources | None = None, **flags: Value) -> None:
        """`folder` is where the game saves. The flag `address` stands for a page's query."""
        coasts = start_pyxel()
        self._down: set[int] = {*ALL_KEYS, *Driver._ever_down}
        self.hold()
        pyxel.set_mouse_pos(-99, -99)
        pyxel.flip()
        host = self.host(SaveFile(folder), self.build)
        link, problems = read_query(str(flags.pop("address", "")))
        self.app = App(sources or Sources(flags=flags), host, coasts, problems, link)
        self.stage = self.app.stage
        self._drawn: object = None  # the kind of scene last drawn, and whether behind a wipe
        self._undrawn = False
        self.frame_seconds = 0.0  # of the last update and draw
        self.after_frame: Callable[[], object] = lambda: None

    @property
    def scene(self) -> Scene:
        return self.stage.scene

    @property
    def world(self) -> World:
        return self.scene.world if isinstance(self.scene, Harbour) else self.play.game.world

    @property
    def play(self) -> Play | Trial:
        """The game that is open, whatever lies over it."""
        return next(scene for scene in self.stage.scenes if isinstance(scene, Play | Trial))

    def hold(self, *keys: int) -> None:
        for key in self._down ^ set(keys):
            pyxel.set_btn(key, key in keys)
        self._down = set(keys)
        Driver._ever_down |= self._down

    def run(self, frames: int, *keys: int) -> None:
        self.hold(*keys)
        for _ in range(frames):
            begun = time.perf_counter()
            self.app.update()
            self._undrawn = True
            if self.draws or self._drawn != (type(self.scene), self.stage.wipe.running):
                self.look()
            self.frame_seconds = time.perf_counter() - begun
            SaveFile.wait_for_disk()  # real frames have time between them
            self.after_frame()
            if _has_fresh_input():
                pyxel.flip()

    def look(self) -> None:
        """Draw the last frame, if it has not been drawn."""
        if self._undrawn:
            self._undrawn, self._drawn = False, (type(self.scene), self.stage.wipe.running)
            self.app.draw()

    def tap(self, *keys: int) -> None:
        """One after another."""
        for key in keys:
            self.run(1, key)
            self.run(1)

    def click(self, x: int, y: int) -> None:
        pyxel.set_mouse_pos(x, y)
        self.tap(pyxel.MOUSE_BUTTON_LEFT)

    def write(self, words: str) -> None:
        pyxel.set_input_text(words)
        self.run(1)

    @property
    def focus(self) -> Focus:
        if not isinstance(self.scene, FocusScene):
            raise ValueError(f"{type(self.scene).__name__} has no targets")
        return self.scene.focus

    @property
    def ids(self) -> list[str]:
        return [target.id for target in self.focus.targets]

    def select(self, id: str) -> None:
        """Move the focus there by pad. From the title or the options, open its page first."""
        if id not in self.ids:
            self._open_page_of(id)
        focus = self.focus
        routes, wanted = {focus.index: list[int]()}, focus.index_of(id)
        for index in (reached := [focus.index]):
            for button, way in WAYS.items():
                steps = way[0] and focus.targets[index].adjust
                if not steps and (onward := focus.next_from(index, way)) not in routes:
                    routes[onward] = [*routes[index], *PAD_KEYS[button]]
                    reached.append(onward)
        self.tap(*routes[wanted])

    def choose(self, id: str) -> None:
        """If that asks for a wind force, take the usual one."""
        self.select(id)
        self.settle()
        self.tap(pyxel.GAMEPAD1_BUTTON_A)
        if isinstance(self.scene, ForcePicker):
            self.choose(f"force-{USUAL_FORCE}")

    def click_on(self, id: str) -> None:
        self.settle()
        self.click(*self.focus[id].box.middle)

    def settle(self) -> None:
        """Wait until the screen takes presses."""
        while self.stage.controls.guard.deaf:
            self.run(1)

    def _open_page_of(self, id: str) -> None:
        scene = self.scene
        if isinstance(scene, Title):
            self.choose("ways-to-play")
        elif isinstance(scene, Ways):
            self.tap(pyxel.GAMEPAD1_BUTTON_B)
        if "tabs" in self.ids:
            self.select("tabs")
            for _ in self.ids:
                if id not in self.ids:
                    self.tap(pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT)
            return
        if not isinstance(scene, OptionPage):
            return
        pages = {name: page(self.stage).items() for name, (page, _) in PAGES.items()}
        if not isinstance(scene, Options):
            self.tap(pyxel.GAMEPAD1_BUTTON_B)
        for name, targets in pages.items():
            if id not in self.ids and id in [target.id for target in targets]:
                self.choose(id_of(name))

    def bot_keys(self, bot: Bot) -> list[int]:
        """What it holds in this frame. A key that it presses afresh while down is struck again."""
        command, pip = bot.command(self.world), self.world.pip
        held = bot.keys
        if held is None:  # an exact bot: it builds all the time, and afresh to begin a dike
            if not command.move:
                return []
            setting_out = not pip.dike and pip.field.at(*ahead(pip.place, command.move)) == SEA
            ages = {ARROWS[command.move]: 1, pyxel.KEY_SPACE: int(not setting_out)}
        else:
            ages = {BOT_KEYS[button]: age for button, age in held.items()}
        for key in self._down:
            if ages.get(key) == 0:
                pyxel.set_btn(key, True)
        return list(ages)

    def bot_plays(self, bot: Bot, until: Callable[[World], object] = lambda world: False) -> World:
        """Until the condition holds or the sea is won or lost."""
        world = self.world
        while not world.over and not until(world):
            self.read_cards()
            self.run(1, *self.bot_keys(bot))
        return world

    def read_cards(self) -> None:
        """And start a sea that is waiting to begin."""
        while isinstance(self.scene, Play) and self.scene.coach.opening:
            self.tap(pyxel.GAMEPAD1_BUTTON_A)

    def knows_the_game(self) -> None:
        """No lesson will be shown."""
        self.stage.store.change(lambda save: setattr(save, "taught", [*CARDS]))

    def after_a_win(self, id: str) -> None:
        self.run(PANEL_AFTER + 1)
        self.choose(id)

    def picture(self) -> Image.Image:
        self.look()
        return to_picture(pyxel.screen)


def _has_fresh_input() -> bool:
    """Whether Pyxel must start a new frame, which sleeps for up to a millisecond.

    It must after anything that lasts one frame, and while it repeats Backspace.
    """
    typed = pyxel.input_keys or pyxel.input_text or pyxel.btn(pyxel.KEY_BACKSPACE)
    mouse = pyxel.mouse_wheel or pyxel.dropped_files or pyxel.btnr(pyxel.MOUSE_BUTTON_LEFT)
    return bool(typed or mouse) or any(map(pyxel.btnp, BUTTONS))


def to_picture(source: pyxel.Image) -> Image.Image:
    image = Image.frombytes("P", (source.width, source.height), bytes(pixels(source)))
    image.putpalette(b"".join(colour.to_bytes(3) for colour in list(pyxel.colors)))
    return image
