"""Polder's title, with every way in on two signposts. Left alone, it shows the bot playing."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

import pyxel

from ... import __version__
from ...coasts.built_in import old_pumps
from ...modes import Expedition
from ...palette.roles import GOLD
from ...rules.sea.coast import Coast
from ...rules.units import SECOND
from ...screen import MIDDLE, WIDTH
from ...settings.table import Values
from ...system.host import Build
from ...ui import text
from ...ui.focus import Target, button
from ...ui.layout import PAD, Box
from ...view.readouts.results import EASIER
from ...view.title_picture import ABOUT, TAGLINE, TitlePicture, signpost
from ..demo import Demo
from ..entry import SharedEntry
from ..play.resume import Resume, Waiting, go_on, set_out, waiting_games
from ..router import Router
from ..stage import Scene, Stage
from .campaign_title import Campaigns, CampaignTitle, campaign_codes
from .help import Help
from .options import Options
from .scores import Scores
from .title_scene import TitleScene

DEMO_AFTER = 12 * SECOND
PLAY_POST, OTHER_POST = Box(3, 95, 92, 0), Box(WIDTH - 75, 95, 72, 0)


def _picture_of(build: Build) -> TitlePicture:
    """An export wears its own words here, unless its campaign's title wears them."""
    if build.campaign:
        return TitlePicture()
    name = "" if build.title == Build.title else build.title
    return TitlePicture(name, build.tagline or TAGLINE, build.author)


class Title(TitleScene):
    def __init__(self, stage: Stage, router: Router) -> None:
        super().__init__(stage, _picture_of(stage.host.build))
        self._router = router
        self._first_id = ""
        self._idle = 0

    @cached_property
    def demo(self) -> Demo:
        return Demo(self.stage)

    def targets(self) -> list[Target]:
        first = self._first_row()
        ways, others = (
            [row for row in rows if row.id != first.id] for rows in (self._ways(), self._others())
        )
        return [*signpost([first, *ways], PLAY_POST), *signpost(others, OTHER_POST)]

    def _ways(self) -> list[Target]:
        kept = self._screen("Campaigns", Campaigns, "Those that you have kept")
        return [
            self._mode("daily", "Daily Sea", "The same twelve seas for everyone today"),
            self._screen(
                "The Old Pumps",
                lambda stage: CampaignTitle(stage, old_pumps()),
                "Six puzzles, for pumps with tiny stacks",
            ),
            self._mode("voyage", "Voyage", "Chart the coasts, one by one"),
            self._expedition(),
            self._mode("open-sea", "Open Sea", "The pure game: endless seas, ever harder"),
            *([kept] if campaign_codes(self.stage) else []),
            self.players_switch(),
        ]

    def _others(self) -> list[Target]:
        quit_ = button("Quit", pyxel.quit, f"Polder {__version__}")
        shared = "Play a friend's game number or coast"
        return [
            self._screen("How to play", Help, "Rules, crops and creatures"),
            self._screen("Options", Options, "Palettes, pumps, keys and more"),
            self._screen("Best scores", Scores, "The top ten of each mode"),
            self._mode("workshop", "Workshop", "Make a coast or a palette, and share it"),
            self._mode("lab", "Fill Lab", "Watch a flood fill think"),
            Target("seed-or-link", "Code or link", self._ask, help=shared),
            self._harbour(),
            *([quit_] if self.stage.host.can_quit else []),
        ]

    def follow(self, values: Values) -> None:
        self._router.follow(values)

    def receive(self, coast: Coast, path: Path | None = None) -> None:
        self._router.play_coast(coast, path)

    def enter(self) -> None:
        super().enter()
        self._idle = 0
        if self._first_id != (first := self._first_row().id):
            self._first_id, self.cursor.row = first, 0
        self.stage.live.end_visit()

    def update(self) -> None:
        controls = self.controls
        if self._idle >= DEMO_AFTER:
            self.demo.update()
        else:
            self.picture.update()
            self.focus.update()
        self._idle = (
            0 if controls.held or controls.click or controls.pointer_moved else self._idle + 1
        )

    def draw(self) -> None:
        if self._idle > DEMO_AFTER:
            self.demo.view.show()
            text.tag(MIDDLE, 1, self.controls.say("Demo: the bot plays. {build}: menu"), GOLD)
            return
        super().draw()
        save = self.stage.store.save
        if save.force_won:
            mark = EASIER if save.force_won > save.force_won_in_full else ""
            text.tag(MIDDLE, ABOUT.y - text.LINE, f"Force {save.force_won} won{mark}", GOLD)

    def _first_row(self) -> Target:
        """What the player most likely wants: to go on, to learn, or to set out."""
        stage, save = self.stage, self.stage.store.save
        if stage.waiting:
            return button("From a friend", self._open_waiting, "What you pasted in your game")
        if games := list(islice(waiting_games(stage), 2)):
            return self._go_on(*games)
        return self._expedition() if save.taught or save.scores else self._harbour()

    def _go_on(self, last: Waiting, other: Waiting | None = None) -> Target:
        stage = self.stage
        rest = f", {last.players}, " + ("or another game" if other else last.place)
        about = text.fit(last.mode.caption, ABOUT.inset(PAD, 0).width - text.width(rest)) + rest
        if other:
            return self._screen("Go on", Resume, about)
        return button("Go on", partial(go_on, stage, last), about)

    def _open_waiting(self) -> None:
        values, self.stage.waiting = self.stage.waiting, {}
        self.follow(values)

    def _expedition(self) -> Target:
        def start() -> None:
            self.stage.open(set_out(self.stage, Expedition(), ask=True))

        return button("Expedition", start, "Twelve new seas, with tools and bosses")

    def _harbour(self) -> Target:
        return self._mode("harbour", "The Harbour", "Learn to play, in a minute")

    def _mode(self, name: str, label: str, about: str) -> Target:
        return button(label, partial(self._router.start, name), about)

    def _screen(self, label: str, scene: Callable[[Stage], Scene], about: str) -> Target:
        return button(label, lambda: self.stage.open(scene(self.stage)), about)

    def _ask(self) -> None:
        self.stage.open(SharedEntry(self.stage, "Code or link", self.paste))
