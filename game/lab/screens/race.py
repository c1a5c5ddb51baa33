"""Two floods side by side on one map, at the same number of steps a second."""

from dataclasses import replace
from functools import partial
from typing import Any

import pyxel

from ...fill import Grid
from ...input.controls import Button
from ...palette.roles import GOLD, INK
from ...rules.tuning import Pump
from ...scenes.stage import MenuScene, Stage
from ...settings.table import TABLE
from ...ui import layout, text
from ...ui.focus import Target, id_of
from ...ui.layout import ABOVE_FOOTER, GAP, Box
from ...ui.menu import Layout, neighbour
from ..racing import SIDES, Track
from ..views import instruments
from ..views.lab_view import MapView
from .tabs import ROW, ColumnMenu

SPEEDS = (2, 6, 15, 60, 240, 1000, 4000, 20000)  # steps a second
ROWS = 3
COUNTS_HEIGHT = 4 * text.LINE
HEADER, _BODY = ABOVE_FOOTER.inset(1, 0).split_top(instruments.HEADER)
_UPPER, MENU = _BODY.split_bottom(GAP)[0].split_bottom(ROW * ROWS)
_TRACK, RESULT = _UPPER.split_bottom(text.LINE + GAP)
LANES = _TRACK.columns(2, GAP)


class Race(MenuScene):
    def __init__(self, stage: Stage, grid: Grid, pump: Pump, speed: int) -> None:
        super().__init__(stage)
        self.track, self.speed = Track(grid), speed
        self.pumps = [pump, replace(pump, flood="queue" if pump.flood != "queue" else "span")]
        self._views = [MapView(*_places(lane)[1]) for lane in LANES]
        self._restart()

    @property
    def winner(self) -> int | None:
        return self.track.winner(self.lanes)

    @property
    def menu(self) -> ColumnMenu:
        return ColumnMenu(self.controls, self.stage.audio, MENU, self.items(), self.cursor)

    @property
    def layout(self) -> Layout:
        return self.menu.layout

    def items(self) -> list[Target]:
        def row(label: str, name: str, *lanes: int) -> Target:
            value = partial(self._value, name, lanes[0])
            return Target(id_of(label), label, None, value, partial(self._adjust, name, lanes))

        return [
            *(row(side, "flood", lane) for lane, side in enumerate(SIDES)),
            row("Stack", "stack_bytes", 0, 1),
            row("Overflow", "overflow", 0, 1),
            Target("speed", "Speed", None, lambda: self.speed, self._adjust_speed),
            Target("again", "Again", self._restart),
        ]

    def _restart(self) -> None:
        self.lanes = [self.track.lane(pump) for pump in self.pumps]

    def update(self) -> None:
        if not self.close_on(Button.BACK):
            self.menu.update()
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
        self.menu.draw()
        self.footer("Left, right: change    {back}: back")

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
