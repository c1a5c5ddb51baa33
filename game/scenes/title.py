"""The title menu, with the bot playing behind it."""

import sys
from datetime import UTC, datetime
from functools import partial

import pyxel

from .. import __version__
from ..bot import Bot
from ..palette.roles import GOLD, INK
from ..rules.game import Game, Mode
from ..rules.tuning import Tuning
from ..rules.units import ONE, SECOND, sine
from ..screen import FIELD_HEIGHT, MIDDLE, WIDTH
from ..view import sprites, text
from ..view.audio import Tune
from ..view.world_view import WorldView
from .chart import Chart
from .help import Help
from .lab import Lab
from .menu import BIG_ROW, Item
from .options import Options
from .play import Play, new_seed
from .scores import Scores
from .stage import Scene, Stage

DEMO_AFTER = 12 * SECOND
DEMO_LINGERS = 3 * SECOND
MODES = {
    "open-sea": ("Open Sea", "Endless seas, ever harder"),
    "voyage": ("Voyage", "Chart the coasts, one by one"),
    "daily": ("Daily Sea", "The same Open Sea for everyone today"),
    "lab": ("Fill Lab", "Watch a flood fill think"),
}


def daily_seed(now: datetime) -> int:
    return int(now.astimezone(UTC).strftime("%Y%m%d"))


class Title(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        items = [
            Item(name, partial(self.start, mode), help=about)
            for mode, (name, about) in MODES.items()
        ]
        items += [
            Item("How to play", lambda: stage.open(Help(stage)), help="Rules, crops and creatures"),
            Item("Best scores", lambda: stage.open(Scores(stage)), help="The top ten of each mode"),
            Item("Options", lambda: stage.open(Options(stage)), help="Palettes, pumps and more"),
        ]
        if sys.platform != "emscripten":  # quitting would freeze the page
            items.append(Item("Quit", pyxel.quit, help=f"Polder {__version__}"))
        self.menu = self.make_menu(*items)
        self._idle = 0
        self._demos = 0
        self._bot = Bot("bold")
        self.demo = self._next_demo()

    def start(self, mode: str, wipe: bool = True) -> None:
        stage = self.stage
        if mode == "open-sea":
            stage.open(Play(stage, Mode(mode), lambda: new_seed(stage)), wipe=wipe)
        elif mode == "daily":
            stage.open(Play(stage, Mode(mode), lambda: daily_seed(datetime.now(UTC))), wipe=wipe)
        elif mode != "title":
            stage.open(Chart(stage) if mode == "voyage" else Lab(stage), wipe=wipe)

    def enter(self) -> None:
        self._idle = 0
        self.stage.audio.music(Tune.TITLE)

    def update(self) -> None:
        world = self.demo.world
        world.tick(self._bot.command(world))
        self.demo.follow_tick()
        self.demo.update()
        if world.over and world.state_age > DEMO_LINGERS:
            self.demo = self._next_demo()
        if self._idle < DEMO_AFTER:
            self.menu.update()
        self._idle = 0 if self.controls.held else self._idle + 1

    def draw(self) -> None:
        self.demo.draw(self.stage.settings.reduced_flashing)
        if self._idle >= DEMO_AFTER:
            text.panel(48, 2, 160, 15)
            text.centred(7, "Demo: the bot plays. Press Z or pad A", GOLD)
            return
        text.panel(-4, 14, WIDTH + 8, 68)
        sprites.LOGO.draw(MIDDLE, 44 + 2 * sine(self.stage.frame * 2) // ONE)
        text.centred(70, "Lay dikes. Drain the sea. Grow tulips.")
        text.panel(64, 92, 128, BIG_ROW * len(self.menu.items) + 13)
        self.menu.draw_big(100)
        pyxel.rect(0, FIELD_HEIGHT - 4, WIDTH, 20, INK)
        text.centred(FIELD_HEIGHT - 1, self.menu.item.help, GOLD)
        text.footer("Arrows or pad: move    Z, Enter or pad A: choose")

    def _next_demo(self) -> WorldView:
        coasts = self.stage.coasts
        self._demos += 1
        number = (2 * self._demos) % len(coasts) + 1
        return WorldView(Game(Mode("demo", coasts), self._demos, Tuning(), number).world)
