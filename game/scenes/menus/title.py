"""The title menu, with the bot playing behind it."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

import pyxel

from ... import __version__
from ...coasts.built_in import old_pumps
from ...input.controls import Button
from ...modes import Expedition
from ...palette.roles import GOLD, INK
from ...rules.sea.coast import Coast
from ...rules.units import SECOND
from ...screen import MIDDLE
from ...settings.table import TABLE, Values
from ...sound.audio import Tune
from ...ui import layout, text
from ...ui.focus import Target, id_of
from ...ui.layout import ABOVE_FOOTER, PAD, SCREEN
from ...ui.menu import BIG_ROW, Layout, neighbour
from ...view.readouts.results import EASIER
from ..demo import Demo
from ..entry import SharedEntry
from ..play.resume import Resume, Waiting, go_on, set_out, waiting_games
from ..router import Router
from ..stage import MenuScene, Scene, Stage
from .banner import BANNER, TAGLINE, draw_logo
from .campaign_title import Campaigns, CampaignTitle, campaign_codes
from .help import Help
from .options import Options
from .scores import Scores

DEMO_AFTER = 12 * SECOND
MORE, MAKE, HELP = "More seas", "Workshop, Lab", "Help, options"
MOST_ROWS = 6

_BELOW = ABOVE_FOOTER.split_top(BANNER.bottom)[1]
_MIDDLE, ABOUT = _BELOW.split_bottom(text.LINE + 2)
PANEL = _MIDDLE.centre(text.width(TAGLINE), MOST_ROWS * BIG_ROW + BIG_ROW + 2 * PAD)
ROWS, PLAYERS = PANEL.inset(PAD).split_bottom(BIG_ROW)


class Title(MenuScene):
    layout = Layout.within(ROWS)

    def __init__(self, stage: Stage, router: Router) -> None:
        super().__init__(stage)
        self._router = router
        self._submenu = self._first_id = ""
        self._idle = 0
        self.demo = Demo(stage.coasts)

    @property
    def submenus(self) -> dict[str, list[Target]]:
        quit_ = Target("quit", "Quit", pyxel.quit, help=f"Polder {__version__}")
        kept = self._screen("Campaigns", Campaigns, "Those that you have kept")
        return {
            MORE: [
                self._expedition(),
                self._mode("voyage", "Voyage", "Chart the coasts, one by one"),
                self._mode("open-sea", "Open Sea", "The pure game: endless seas, ever harder"),
                *([kept] if campaign_codes(self.stage) else []),
                Target(
                    "seed-or-link",
                    "Seed or link",
                    self._ask,
                    help="Play a seed or a coast from a friend",
                ),
            ],
            MAKE: [
                self._mode("workshop", "Workshop", "Make a coast or a palette, and share it"),
                self._mode("lab", "Fill Lab", "Watch a flood fill think"),
            ],
            HELP: [
                self._screen("How to play", Help, "Rules, crops and creatures"),
                self._harbour(),
                self._screen("Best scores", Scores, "The top ten of each mode"),
                self._screen("Options", Options, "Palettes, pumps, keys and more"),
                *([quit_] if self.stage.host.can_quit else []),
            ],
        }

    def items(self) -> list[Target]:
        about = "Alone, or with a second beaver"
        return [
            *self._rows(),
            Target("players", adjust=self._swap_players, help=about, box=PLAYERS, sideways=True),
        ]

    def _rows(self) -> list[Target]:
        if self._submenu:
            return self.submenus[self._submenu]
        return [
            self._first_row(),
            self._mode("daily", "Daily Sea", "The same twelve seas for everyone today"),
            self._screen(
                "The Old Pumps",
                lambda stage: CampaignTitle(stage, old_pumps()),
                "Six puzzles, for pumps with tiny stacks",
            ),
            Target(
                id_of(MORE),
                MORE,
                partial(self._show, MORE),
                help="A new Expedition, the Voyage and Open Sea",
            ),
            Target(
                id_of(MAKE),
                MAKE,
                partial(self._show, MAKE),
                help="Make your own, or watch a flood fill think",
            ),
            Target(
                id_of(HELP),
                HELP,
                partial(self._show, HELP),
                help="The rules, the best scores, and options",
            ),
        ]

    def follow(self, values: Values) -> None:
        self._router.follow(values)

    def receive(self, coast: Coast, path: Path | None = None) -> None:
        self._router.play_coast(coast, path)

    def enter(self) -> None:
        self._idle = 0
        self.stage.store.refresh()
        if self._first_id != (first := self._first_row().id):
            self._first_id, self._submenu, self.cursor.row = first, "", 0
        self.stage.live.end_visit()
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
            text.tag(MIDDLE, 1, self.controls.say("Demo: the bot plays. {build}: menu"), GOLD)
            return
        menu = self.menu
        draw_logo(self.stage.frame)
        self._draw_force_won()
        layout.panel(PANEL)
        menu.draw()
        players = "1 player" if self.stage.settings.players == 1 else "2 players"
        colour = GOLD if menu.target.id == "players" else text.QUIET
        text.centred(PLAYERS.bottom - text.CAPITAL, f"<  {players}  >", colour)
        layout.panel(SCREEN.split_top(ABOUT.y)[1].inset(-2), INK)  # over the demo's strip
        text.centred(ABOUT.text_y, menu.target.help, GOLD)
        back = "    {back}: back" if self._submenu else ""
        words = self.controls.prompts("{move}: move    {build}: choose" + back)
        layout.footer(words, self.controls.pointing and bool(self._submenu))

    def _draw_force_won(self) -> None:
        save = self.stage.store.save
        if save.force_won:
            mark = EASIER if save.force_won > save.force_won_in_full else ""
            text.tag(MIDDLE, BANNER.bottom + 2, f"Force {save.force_won} won{mark}", GOLD)

    def _first_row(self) -> Target:
        """What the player most likely wants: to go on, to learn, or to set out."""
        stage, save = self.stage, self.stage.store.save
        if stage.waiting:
            return Target(
                "from-a-friend",
                "From a friend",
                self._open_waiting,
                help="What you pasted in your game",
            )
        if games := list(islice(waiting_games(stage), 2)):
            return self._go_on(*games)
        return self._expedition() if save.taught or save.scores else self._harbour()

    def _go_on(self, last: Waiting, other: Waiting | None = None) -> Target:
        stage = self.stage
        rest = f", {last.players}, " + ("or another game" if other else last.place)
        about = text.fit(last.mode.caption, ABOUT.inset(PAD, 0).width - text.width(rest)) + rest
        if other:
            return self._screen("Go on", Resume, about)
        return Target("go-on", "Go on", partial(go_on, stage, last), help=about)

    def _open_waiting(self) -> None:
        values, self.stage.waiting = self.stage.waiting, {}
        self.follow(values)

    def _expedition(self) -> Target:
        def start() -> None:
            self.stage.open(set_out(self.stage, Expedition(), ask=True))

        return Target(
            "expedition", "Expedition", start, help="Twelve new seas, with tools and bosses"
        )

    def _harbour(self) -> Target:
        return self._mode("harbour", "The Harbour", "Learn to play, in a minute")

    def _mode(self, name: str, label: str, about: str) -> Target:
        return Target(id_of(label), label, partial(self._router.start, name), help=about)

    def _screen(self, label: str, scene: Callable[[Stage], Scene], about: str) -> Target:
        return Target(id_of(label), label, lambda: self.stage.open(scene(self.stage)), help=about)

    def _show(self, submenu: str = "") -> None:
        """Coming out of a submenu, the cursor is on its row."""
        left, self._submenu = self._submenu, submenu
        if submenu != left:
            self.cursor.row = 0 if submenu else self.menu.index_of(id_of(left))
            self.controls.guard.new_screen()

    def _swap_players(self, step: int) -> None:
        players = neighbour(TABLE["players"].choices, self.stage.settings.players, step)
        self.stage.live.choose({"players": players})

    def _ask(self) -> None:
        self.stage.open(SharedEntry(self.stage, "Seed or link", self.paste))
