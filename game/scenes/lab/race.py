"""Two floods side by side on one map, at the same number of steps a second."""

from dataclasses import replace
from functools import partial
from typing import Any

import pyxel

from ...fill import OPEN, Grid
from ...input.controls import Button
from ...lab.experiment import Experiment
from ...palette.roles import GOLD, INK
from ...rules.tuning import Pump
from ...settings.table import TABLE
from ...view import instruments, layout, text
from ...view.lab_view import MapView
from ...view.layout import ABOVE_FOOTER, GAP, Box
from ..menu import Item, Layout, neighbour
from ..stage import MenuScene, Stage

SPEEDS = (2, 6, 15, 60, 240, 1000, 4000, 20000)  # steps a second
ROW, ROWS = text.LINE + 1, 5
COUNTS_HEIGHT = 4 * text.LINE
HEADER, _BODY = ABOVE_FOOTER.inset(1, 0).split_top(instruments.HEADER)
_TRACK, _MENU = _BODY.split_bottom(ROW * ROWS, GAP)
LANES = _TRACK.columns(2, GAP)


class Race(MenuScene):
    """Both start from the map's first open cell."""

    layout = Layout.within(_MENU.centre(LANES[0].width, _MENU.height), ROW, big=False)

    def __init__(self, stage: Stage, grid: Grid, pump: Pump, speed: int) -> None:
        super().__init__(stage)
        self._grid, self.speed = Grid(grid.width, grid.height, grid.cells), speed
        self.pumps = [pump, replace(pump, flood="queue" if pump.flood != "queue" else "span")]
        self._views = [MapView(*_places(lane)[1]) for lane in LANES]
        self._restart()

    def items(self) -> list[Item]:
        return [
            *(
                Item(side, None, partial(self._flood, lane), partial(self._adjust_flood, lane))
                for lane, side in enumerate(("Left", "Right"))
            ),
            Item("Stack", None, lambda: self.pumps[0].stack_bytes, self._adjust_stack),
            Item("Speed", None, lambda: self.speed, self._adjust_speed),
            Item("Again", self._restart),
        ]

    def _restart(self) -> None:
        start = self._grid.cells.index(OPEN)
        self.lanes = [Experiment(self._grid, pump, start) for pump in self.pumps]
        self.winner: int | None = None

    def update(self) -> None:
        if not self.close_on(Button.BACK):
            self.menu.update()
        for lane, (experiment, view) in enumerate(zip(self.lanes, self._views, strict=True)):
            experiment.run(self.speed)
            view.look_at(self._grid, experiment.claim.flood.at)
            if experiment.claim.done and self.winner is None:
                self.winner = lane

    def draw(self) -> None:
        pyxel.cls(INK)
        instruments.draw_header(HEADER, "Race")
        for lane, (experiment, view) in enumerate(zip(self.lanes, self._views, strict=True)):
            name, _, counts = _places(LANES[lane])
            result = ": first!" if lane == self.winner else ""
            result = ": overflow!" if experiment.overflowed else result
            text.heading(name.y, experiment.pump.flood + result, GOLD, name.middle[0])
            view.draw(experiment)
            layout.draw_parts(instruments.counts(experiment), counts.inset(GAP, 0))
        self.menu.draw()
        self.footer("Left, right: change    {back}: back")

    def _flood(self, lane: int) -> str:
        return self.pumps[lane].flood

    def _adjust_flood(self, lane: int, step: int) -> None:
        flood: Any = neighbour(TABLE["flood"].choices, self._flood(lane), step)
        self.pumps[lane] = replace(self.pumps[lane], flood=flood)
        self._restart()

    def _adjust_stack(self, step: int) -> None:
        size = neighbour(TABLE["stack_bytes"].stops, self.pumps[0].stack_bytes, step)
        self.pumps = [replace(pump, stack_bytes=size) for pump in self.pumps]
        self._restart()

    def _adjust_speed(self, step: int) -> None:
        self.speed = neighbour(SPEEDS, self.speed, step)


def _places(lane: Box) -> tuple[Box, Box, Box]:
    """Of its name, its map and its counts."""
    name, rest = lane.split_top(text.LINE)
    return name, *rest.split_bottom(COUNTS_HEIGHT, GAP // 2)
