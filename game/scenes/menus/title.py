"""Polder's title, with its few rows on a signpost. Left alone, it shows the bot playing."""

from functools import cached_property, partial
from itertools import islice
from pathlib import Path

import pyxel

from ... import __version__
from ...palette.roles import GOLD
from ...rules.sea.coast import Coast
from ...rules.units import SECOND
from ...screen import MIDDLE
from ...settings.table import Values
from ...system.host import Build
from ...ui import text
from ...ui.focus import Target, button, id_of
from ...ui.layout import PAD
from ...view.readouts.results import EASIER
from ...view.title_picture import ABOUT, TAGLINE, TitlePicture, signpost
from ..demo import Demo
from ..play.resume import Resume, Waiting, go_on, waiting_games
from ..router import Router
from ..stage import Stage
from .options import Options
from .title_scene import TitleScene
from .ways import Ways, ways_to_play

DEMO_AFTER = 12 * SECOND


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
        stage, router = self.stage, self._router
        rows = [
            self._first_row(),
            button(
                "Ways to play",
                lambda: stage.open(Ways(stage, router)),
                "Every mode, two players, scores and help",
            ),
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
        name = "Expedition" if save.taught or save.scores else "The Harbour"
        way = ways_to_play(stage, self._router)[name]
        return Target(id_of(name), "Play", way.start, help=f"{name}. {way.line}")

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
