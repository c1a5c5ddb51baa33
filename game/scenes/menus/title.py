"""The game's title, with its few rows on a signpost. Left alone, it shows the bot playing."""

from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

import pyxel

from ... import __version__
from ...coasts import Campaign
from ...modes import Table
from ...palette.roles import GOLD
from ...resources.in_use import main_file
from ...rules.sea.coast import Coast
from ...rules.units import SECOND
from ...screen import MIDDLE
from ...settings.table import Settings, Values
from ...system.files import PolderError
from ...ui import text
from ...ui.focus import Target, button, id_of
from ...ui.layout import PAD
from ...view.readouts.results import EASIER
from ...view.title_picture import ABOUT, TAGLINE, TitlePicture, name_for, signpost
from ..demo import Demo
from ..play.resume import Resume, Waiting, go_on, waiting_games
from ..router import Router
from ..stage import Stage
from .campaign_title import campaign_chart
from .options import Options
from .title_scene import TitleScene
from .ways import Ways, ways_to_play

DEMO_AFTER = 12 * SECOND


class Title(TitleScene):
    """It wears the words of a maker's own game, and its Play is then that game's campaign."""

    def __init__(self, stage: Stage, router: Router) -> None:
        self._own: Campaign | None = None
        with suppress(PolderError):  # the router says what is wrong with it
            self._own = stage.own_campaign()
        self._worn = self._words(stage.settings)
        super().__init__(stage, TitlePicture(*self._worn))
        self._router = router
        self._first_id = ""
        self._idle = 0

    @cached_property
    def demo(self) -> Demo:
        return Demo(self.stage)

    def targets(self) -> list[Target]:
        stage, router = self.stage, self._router
        ways = stage.opener(Ways, router)
        rows = [
            self._first_row(),
            button("Ways to play", ways, "Every mode, two players, scores and help"),
            button("Workshop", partial(router.start, "workshop"), "Make a coast or a palette"),
            button("Fill Lab", partial(router.start, "lab"), "Watch a flood fill think"),
            button("Options", lambda: stage.open(Options(stage)), "Palettes, pumps, keys and more"),
        ]
        if stage.host.can_quit:
            rows.append(button("Quit", pyxel.quit, f"Polder {__version__}"))
        return signpost(rows)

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
            if self._worn != (words := self._words(self.stage.settings)):
                self._worn, self.picture = words, TitlePicture(*words)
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
        if own := self._own:  # Polder's own games may wait in the same save
            its = waiting_games(stage, lambda run: Table.of(run.table).campaign == own.key)
            game = next(its, None)
            return self._go_on(game) if game else button("Play", self._play_own, "To the chart")
        if games := list(islice(waiting_games(stage), 2)):
            return self._go_on(*games)
        name = "Expedition" if save.taught or save.scores else "The Harbour"
        way = ways_to_play(stage, self._router)[name]
        return Target(id_of(name), "Play", way.start, help=f"{name}. {way.line}")

    def _words(self, settings: Settings) -> tuple[str, str, str]:
        """The name, the tagline and the author."""
        own = self._own
        name, tagline, author = (own.name, own.tagline, own.author) if own else ("", TAGLINE, "")
        name = name_for(settings.title or name, main_file())
        return name, settings.tagline or tagline, settings.author or author

    def _play_own(self) -> None:
        if own := self.stage.own_campaign():
            self.stage.open(campaign_chart(self.stage, own))

    def _go_on(self, last: Waiting, other: Waiting | None = None) -> Target:
        stage = self.stage
        rest = f", {last.players}, " + ("or another game" if other else last.place)
        about = text.fit(last.mode.caption, ABOUT.inset(PAD, 0).width - text.width(rest)) + rest
        if other:
            return button("Go on", lambda: stage.open(Resume(stage)), about)
        return button("Go on", partial(go_on, stage, last), about)

    def _open_waiting(self) -> None:
        values, self.stage.waiting = self.stage.waiting, {}
        self.follow(values)
