"""Two floods side by side on one map, at the same number of steps a second."""

from dataclasses import replace
from functools import partial
from typing import Any

import pyxel

from ...fill import Grid
from ...input.controls import Button
from ...palette.roles import DEEP, GOLD, INK
from ...rules.tuning import Pump
from ...rules.units import Direction
from ...scenes.stage import FocusScene, Stage
from ...settings.table import TABLE
from ...ui import layout, text
from ...ui.focus import Focus, Target, id_of
from ...ui.layout import ABOVE_FOOTER, GAP, Box
from ...ui.menu import as_row, draw_row, neighbour
from ..racing import SIDES, Track
from ..views import instruments
from ..views.lab_view import MapWindow
from .timeline import ROW

SPEEDS = (2, 6, 15, 60, 240, 1000, 4000, 20000)  # steps a second
ROWS = 3
COUNTS_HEIGHT = 4 * text.LINE
HEADER, _BODY = ABOVE_FOOTER.inset(1, 0).split_top(instruments.HEADER)
_UPPER, MENU = _BODY.split_bottom(GAP)[0].split_bottom(ROW * ROWS)
_TRACK, RESULT = _UPPER.split_bottom(text.LINE + GAP)
PLACES = [row for column in MENU.columns(2, GAP) for row in column.rows(ROWS)]
LANES = _TRACK.columns(2, GAP)


class TwoColumns(Focus):
    """Left and right step the settings, so up and down run on from one column to the other."""

    def next_from(self, index: int, way: Direction) -> int:
        return (index + way[1]) % len(self.targets)


class Race(FocusScene):
    def __init__(self, stage: Stage, grid: Grid, pump: Pump, speed: int) -> None:
        super().__init__(stage)
        self.track, self.speed = Track(grid), speed
        self.pumps = [pump, replace(pump, flood="queue" if pump.flood != "queue" else "span")]
        self._views = [MapWindow(*_places(lane)[1]) for lane in LANES]
        self._restart()

    @property
    def winner(self) -> int | None:
        return self.track.winner(self.lanes)

    @property
    def focus(self) -> Focus:
        return TwoColumns(self.controls, self.stage.audio, self.targets(), self.cursor)

    def targets(self) -> list[Target]:
        def row(label: str, name: str, *lanes: int) -> Target:
            value = partial(self._value, name, lanes[0])
            return Target(id_of(label), label, None, value, partial(self._adjust, name, lanes))

        rows = [
            *(row(side, "flood", lane) for lane, side in enumerate(SIDES)),
            row("Stack", "stack_bytes", 0, 1),
            row("Overflow", "overflow", 0, 1),
            Target("speed", "Speed", None, lambda: self.speed, self._adjust_speed),
            Target("again", "Again", self._restart),
        ]
        return [*map(as_row, rows, PLACES)]

    def _restart(self) -> None:
        self.lanes = [self.track.lane(pump) for pump in self.pumps]

    def update(self) -> None:
        if not self.close_on(Button.BACK):
            self.focus.update()
        for experiment, view in zip(self.lanes, self._views, strict=True):
            experiment.run(self.speed)
            view.look_at(self.track.grid, experiment.claim.flood.at)

    def draw(self) -> None:
        pyxel.cls(INK)
        instruments.draw_header(HEADER.inset(1, 0), "Race", self.track.words)
        for lane, (experiment, view) in enumerate(zip(self.lanes, self._views, strict=True)):
            name, _, counts = _places(LANES[lane])
            text.heading(name.y, self.track.heading(self.lanes, lane), GOLD, name.middle[0])
            view.draw(experiment)
            layout.draw_parts(instruments.counts(experiment), counts.inset(GAP, 0))
        text.centred(RESULT.text_y, self.track.result(self.lanes), GOLD)
        focus = self.focus
        for row in focus.targets:
            pyxel.rect(*row.box, DEEP)
            draw_row(row, row is focus.target)
        self.footer("{across}: change    {back}: back")

    def _value(self, name: str, lane: int) -> object:
        return getattr(self.pumps[lane], name)

    def _adjust(self, name: str, lanes: tuple[int, ...], step: int) -> None:
        value: Any = neighbour(TABLE[name].choices, self._value(name, lanes[0]), step)
        for lane in lanes:
            self.pumps[lane] = replace(self.pumps[lane], **{name: value})
        self._restart()

    def _adjust_speed(self, step: int) -> None:
        self.speed = neighbour(SPEEDS, self.speed, step)


def _places(lane: Box) -> tuple[Box, Box, Box]:
    """Of its name, its map and its counts."""
    name, rest = lane.split_top(text.LINE)
    return name, *rest.split_bottom(COUNTS_HEIGHT, GAP // 2)
