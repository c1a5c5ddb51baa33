"""The title menu, with the bot playing behind it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pyxel

from ... import __version__
from ...input.controls import Button
from ...palette.roles import GOLD, INK
from ...rules.level import Level
from ...rules.units import ONE, SECOND, sine
from ...settings.sources import MOST_SHARED
from ...settings.table import TABLE
from ...view import sprites, text
from ...view.audio import Tune
from ...view.screen import FIELD_HEIGHT, MIDDLE, WIDTH
from ..demo import Demo
from ..entry import Entry
from ..menu import BIG_ROW, Item, Layout, neighbour
from ..router import Router
from ..stage import MenuScene, Scene, Stage
from .help import Help
from .options import Options
from .scores import Scores

DEMO_AFTER = 12 * SECOND
MORE, HELP = "More seas", "Help, options"


class Title(MenuScene):
    layout = Layout(top=100)

    def __init__(self, stage: Stage, router: Router) -> None:
        super().__init__(stage)
        self._router = router
        self._submenu = ""
        self._idle = 0
        self.demo = Demo(stage.coasts)

    @property
    def submenus(self) -> dict[str, list[Item]]:
        return {
            MORE: [
                self._mode("daily", "Daily Sea", "The same Expedition for everyone today"),
                self._mode("open-sea", "Open Sea", "The pure game: endless seas, ever harder"),
                Item("Seed or link", self._ask, help="Play a seed or a coast from a friend"),
            ],
            HELP: [
                self._screen("How to play", Help, "Rules, crops and creatures"),
                self._screen("Best scores", Scores, "The top ten of each mode"),
                self._screen("Options", Options, "Palettes, pumps, keys and more"),
            ],
        }

    def items(self) -> list[Item]:
        if self._submenu:
            return [*self.submenus[self._submenu], Item("Back", self._show)]
        beavers = "One beaver" if self.stage.settings.players == 1 else "Two beavers"
        items = [
            self._mode("expedition", "Expedition", "Twelve new seas, with tools and bosses"),
            self._mode("voyage", "Voyage", "Chart the coasts, one by one"),
            Item(MORE, partial(self._show, MORE), help="The Daily Sea, Open Sea, or a seed"),
            Item(beavers, adjust=self._swap_players, help="Two can share a keyboard, or use pads"),
            self._mode("workshop", "Workshop", "Make a coast or a palette, and share it"),
            self._mode("lab", "Fill Lab", "Watch a flood fill think"),
            Item(HELP, partial(self._show, HELP), help="The rules, the best scores, and options"),
        ]
        if self.stage.host.can_quit:
            items.append(Item("Quit", pyxel.quit, help=f"Polder {__version__}"))
        return items

    def paste(self, words: str) -> None:
        self._router.follow(words)

    def receive(self, level: Level, path: Path | None = None) -> None:
        self._router.play_coast(level, path)

    def enter(self) -> None:
        self._idle = 0
        self.stage.live.lend({})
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
        menu = self.menu
        text.panel(-4, 14, WIDTH + 8, 68)
        sprites.LOGO.draw(MIDDLE, 44 + 2 * sine(self.stage.frame * 2) // ONE)
        text.centred(70, "Lay dikes. Drain the sea. Grow tulips.")
        text.panel(56, 92, 144, BIG_ROW * len(menu.items) + 13)
        menu.draw()
        pyxel.rect(0, FIELD_HEIGHT - 4, WIDTH, 20, INK)
        text.centred(FIELD_HEIGHT - 1, menu.item.help, GOLD)
        self.footer("{move}: move    {build}: choose")

    def _mode(self, name: str, label: str, about: str) -> Item:
        return Item(label, partial(self._router.start, name), help=about)

    def _screen(self, label: str, scene: Callable[[Stage], Scene], about: str) -> Item:
        return Item(label, lambda: self.stage.open(scene(self.stage)), help=about)

    def _show(self, submenu: str = "") -> None:
        """Coming out of a submenu, the cursor is on its row."""
        left, self._submenu = self._submenu, submenu
        if submenu != left:
            self.cursor.row = 0 if submenu else [item.label for item in self.items()].index(left)

    def _swap_players(self, step: int) -> None:
        players = neighbour(TABLE["players"].choices, self.stage.settings.players, step)
        self.stage.live.choose({"players": players})

    def _ask(self) -> None:
        self.stage.open(Entry(self.stage, "Seed or link", MOST_SHARED, self.paste))
