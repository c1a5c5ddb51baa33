"""The title menu, with the bot playing behind it."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import pyxel

from ... import __version__
from ...coasts import find_code, load_coast, looks_like_coast, playable
from ...input.controls import Button
from ...palette.roles import GOLD, INK
from ...rules.game import Mode
from ...rules.level import Level
from ...rules.units import ONE, SECOND, sine
from ...settings.sources import MOST_SHARED, read_shared
from ...settings.table import TABLE, Values, settings_from
from ...system.files import Watch
from ...view import sprites, text
from ...view.audio import Tune
from ...view.screen import FIELD_HEIGHT, MIDDLE, WIDTH
from ..demo import Demo
from ..entry import Entry
from ..lab.lab import Lab
from ..menu import BIG_ROW, Item, Layout, Menu, neighbour
from ..play.chart import Chart
from ..play.play import Play, new_seed, plain_games
from ..play.resume import set_out
from ..stage import Scene, Stage
from ..workshop.home import Workshop
from .help import Help
from .options import Options
from .scores import Scores

DEMO_AFTER = 12 * SECOND
MENU = Layout(top=100)


def daily_seed(now: datetime) -> int:
    return int(now.astimezone(UTC).strftime("%Y%m%d"))


class Title(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)

        def mode(name: str, label: str, about: str) -> Item:
            return Item(label, partial(self.start, name), help=about)

        def screen(label: str, scene: Callable[[Stage], Scene], about: str) -> Item:
            return Item(label, lambda: stage.open(scene(stage)), help=about)

        def submenu(label: str, about: str, *items: Item) -> Item:
            self.submenus[label] = self.make_menu(MENU, *items, Item("Back", self._show))
            return Item(label, partial(self._show, label), help=about)

        self.submenus: dict[str, Menu] = {}
        self._beavers = Item(
            "", adjust=self._swap_players, help="Two can share a keyboard, or use pads"
        )
        self.menu = self._main = self.make_menu(
            MENU,
            mode("expedition", "Expedition", "Twelve new seas, with tools and bosses"),
            mode("voyage", "Voyage", "Chart the coasts, one by one"),
            submenu(
                "More seas",
                "The Daily Sea, Open Sea, or a friend's seed",
                mode("daily", "Daily Sea", "The same Expedition for everyone today"),
                mode("open-sea", "Open Sea", "The pure game: endless seas, ever harder"),
                Item(
                    "Seed or link",
                    self._ask_for_seed,
                    help="Play a seed or a coast that a friend has sent",
                ),
            ),
            self._beavers,
            mode("workshop", "Workshop", "Make a coast or a palette, and share it"),
            mode("lab", "Fill Lab", "Watch a flood fill think"),
            submenu(
                "Help, options",
                "The rules, the best scores, palettes, pumps and keys",
                screen("How to play", Help, "Rules, crops and creatures"),
                screen("Best scores", Scores, "The top ten of each mode"),
                screen("Options", Options, "Palettes, pumps, keys and more"),
            ),
            *[Item("Quit", pyxel.quit, help=f"Polder {__version__}")] * stage.host.can_quit,
        )
        self._name_beavers()
        self._idle = 0
        self._watched: Watch | None = None
        self.demo = Demo(stage.coasts)

    def start(self, mode: str, wipe: bool = True, seed: int | None = None) -> None:
        stage = self.stage

        def seeds() -> int:
            if mode == "daily":
                return daily_seed(datetime.now(UTC))
            return new_seed(stage) if seed is None else seed

        if mode in ("expedition", "daily"):
            stage.open(set_out(stage, Mode(mode), seeds), wipe=wipe)
        elif mode == "open-sea":
            stage.open(Play(stage, plain_games(stage, Mode(mode), seeds)), wipe=wipe)
        elif mode == "voyage":
            stage.open(Chart(stage, seeds), wipe=wipe)
        elif mode != "title":
            stage.open(Lab(stage) if mode == "lab" else Workshop(stage), wipe=wipe)

    def begin(self, values: Values | None = None, wipe: bool = True) -> None:
        """What a link's settings ask for, or else those in force: a coast, a map or a mode."""
        settings = self.stage.settings if values is None else settings_from(values)
        seed = settings.seed if isinstance(settings.seed, int) else None
        if coast := settings.coast:
            self._watched = None if find_code(coast) else Watch(Path(coast))
            self._play_coast(load_coast(coast), seed, wipe)
        elif settings.opens_lab:
            self.stage.open(Lab(self.stage, values), wipe=wipe)
        else:
            self.start(settings.mode, wipe, seed)
            settings.check()

    def paste(self, words: str) -> None:
        """Start what a friend has sent."""
        if looks_like_coast(words) or (find_code(words) and not re.search("seed[= ]", words)):
            super().paste(words)
            return
        values = read_shared(words)
        if "palette" in values:
            self.stage.live.choose({"palette": values["palette"]})
        self.begin({"mode": "expedition", **values} if "seed" in values else values)

    def receive(self, level: Level, path: Path | None = None) -> None:
        self._watched = Watch(path) if path else None
        self._play_coast(playable(level))

    def watch_coast(self) -> None:
        """A coast's file that is saved while it is being played starts again."""
        stage = self.stage
        playing = len(stage.scenes) > 1 and getattr(stage.scenes[1], "game", None)
        if self._watched and playing and playing.mode.name == "coast" and self._watched.changed():
            level = load_coast(str(self._watched.path))
            stage.close_all()
            self._play_coast(level)

    def _play_coast(self, level: Level, seed: int | None = None, wipe: bool = True) -> None:
        stage = self.stage
        games = plain_games(
            stage, Mode("coast", [level]), lambda: new_seed(stage) if seed is None else seed
        )
        stage.open(Play(stage, games), wipe=wipe)

    def enter(self) -> None:
        self._idle = 0
        self._name_beavers()
        self.stage.audio.music(Tune.TITLE)

    def update(self) -> None:
        self.demo.update()
        controls = self.controls
        if controls.pressed(Button.BACK):
            self._show()
        elif self._idle < DEMO_AFTER:
            self.menu.update()
        self._idle = (
            0 if controls.held or controls.click or controls.pointer_moved else self._idle + 1
        )

    def draw(self) -> None:
        self.demo.view.draw(self.stage.settings.reduced_flashing)
        if self._idle >= DEMO_AFTER:
            text.panel(48, 2, 160, 15)
            text.centred(7, self.controls.say("Demo: the bot plays. Press {build}"), GOLD)
            return
        text.panel(-4, 14, WIDTH + 8, 68)
        sprites.LOGO.draw(MIDDLE, 44 + 2 * sine(self.stage.frame * 2) // ONE)
        text.centred(70, "Lay dikes. Drain the sea. Grow tulips.")
        text.panel(56, 92, 144, BIG_ROW * len(self.menu.items) + 13)
        self.menu.draw()
        pyxel.rect(0, FIELD_HEIGHT - 4, WIDTH, 20, INK)
        text.centred(FIELD_HEIGHT - 1, self.menu.item.help, GOLD)
        self.footer("{move}: move    {build}: choose")

    def _show(self, submenu: str = "") -> None:
        self.menu = self.submenus.get(submenu, self._main)

    def _swap_players(self, step: int) -> None:
        players = neighbour(TABLE["players"].choices, self.stage.settings.players, step)
        self.stage.live.choose({"players": players})
        self._name_beavers()

    def _name_beavers(self) -> None:
        self._beavers.label = "One beaver" if self.stage.settings.players == 1 else "Two beavers"

    def _ask_for_seed(self) -> None:
        self.stage.open(Entry(self.stage, "Seed or link", MOST_SHARED, self.paste))
