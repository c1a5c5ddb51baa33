"""Two floods side by side on one map, at the same number of steps a second."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

import pyxel

from ...fill import Grid
from ...palette.roles import GOLD, INK, PAPER
from ...rules.tuning import Pump
from ...rules.units import Direction
from ...scenes.stage import FocusScene, Stage
from ...settings.maps import Rival, to_map_code
from ...settings.table import TABLE
from ...ui import layout, text
from ...ui.focus import Focus, Target, button, id_of
from ...ui.layout import ABOVE_FOOTER, GAP, Box
from ...ui.menu import as_row, neighbour
from ...ui.planks import draw_planks
from ..racing import SIDES, Track
from ..views import instruments
from ..views.maps import MapWindow
from .timeline import ROW

SPEEDS = (2, 6, 15, 60, 240, 1000, 4000, 20000)  # steps a second
ROWS = 3
COUNTS_HEIGHT = 4 * text.LINE
HEADER, _BODY = ABOVE_FOOTER.inset(1, 0).split_top(instruments.HEADER)
_UPPER, MENU = _BODY.split_bottom(GAP)[0].split_bottom(ROW * ROWS)
_TRACK, RESULT = _UPPER.split_bottom(text.LINE + GAP)
*_SETTINGS, _LAST_ROW = MENU.rows(ROWS)
_SPEED, _BUTTONS = _LAST_ROW.split_left(MENU.width // 3, 1)
PLACES = [*(box for row in _SETTINGS for box in row.columns(2, 1)), _SPEED, *_BUTTONS.columns(4, 1)]
LANES = _TRACK.columns(2, GAP)
USUAL_SPEED = 60


class ReadingOrder(Focus):
    """Left and right step the settings, so up and down visit every target in turn."""

    def next_from(self, index: int, way: Direction) -> int:
        return (index + sum(way)) % len(self.targets)


class Race(FocusScene):
    focus_kind = ReadingOrder

    def __init__(self, stage: Stage, grid: Grid, pump: Pump, rival: Rival | None = None) -> None:
        super().__init__(stage)
        flood: Any
        flood, self.speed = rival or ("queue" if pump.flood != "queue" else "span", USUAL_SPEED)
        self.track, self._grid = Track(grid, [pump, replace(pump, flood=flood)]), grid
        self._views = [MapWindow(_places(lane)[1]) for lane in LANES]
        self.focus.move_to("run")

    def targets(self) -> list[Target]:
        def row(label: str, name: str, *lanes: int) -> Target:
            value = partial(getattr, self.track.pumps[lanes[0]], name)
            return Target(id_of(label), label, None, value, partial(self._adjust, name, lanes))

        track = self.track
        rows = [
            *(row(side, "flood", lane) for lane, side in enumerate(SIDES)),
            row("Stack", "stack_bytes", 0, 1),
            row("Overflow", "overflow", 0, 1),
            Target("speed", "Speed", None, lambda: self.speed, stepper(self, "speed", SPEEDS)),
            Target("run", "Pause" if track.playing else "Run", track.play_or_pause),
            Target("step", "Step", track.step, repeats=True),
            button("Again", track.restart),
            button("Share", self._share),
        ]
        return [*map(as_row, rows, PLACES)]

    def update(self) -> None:
        super().update()
        self.track.run(self.speed)
        # Both windows show one part of a large map: that of the first flood still at work.
        at = next((lane.flood.at for lane in self.track.lanes if not lane.over), None)
        left, right = self._views
        left.look_at(self.track.grid, at)
        right.first = left.first

    def draw(self) -> None:
        track, focus = self.track, self.focus
        pyxel.cls(INK)
        instruments.draw_header(HEADER.inset(1, 0), "Race", track.words)
        for number, (lane, view) in enumerate(zip(track.lanes, self._views, strict=True)):
            name, _, counts = _places(LANES[number])
            colour = GOLD if track.winner == number else PAPER
            text.heading(name.y, track.heading(number), colour, name.middle[0])
            view.draw(track.grid, lane.flood.grid.cells, lane.shot)
            parts = instruments.counts(lane.flood.stack, lane.steps, lane.spilling)
            layout.draw_parts(parts, counts.inset(GAP, 0))
        text.centred(RESULT.text_y, track.result, GOLD)
        draw_planks(focus)
        how = "{across}: change" if focus.target.adjust else "{build}: choose"
        self.footer(how + "    {back}: back")

    def _adjust(self, name: str, lanes: tuple[int, ...], step: int) -> None:
        for lane in lanes:
            self.track.pumps[lane] = stepped(self.track.pumps[lane], name, step)
        self.track.restart()

    def _share(self) -> None:
        left, right = self.track.pumps
        code = to_map_code(self._grid, Rival(right.flood, self.speed))
        self.share({"mode": "lab", **asdict(left), "map": code})


def stepped(pump: Pump, name: str, step: int) -> Pump:
    value: Any = neighbour(TABLE[name].choices, getattr(pump, name), step)
    return replace(pump, **{name: value})


def stepper(owner: object, name: str, choices: Sequence[object]) -> Callable[[int], None]:
    """What a row does to step an attribute through its choices."""
    return lambda step: setattr(owner, name, neighbour(choices, getattr(owner, name), step))


def _places(lane: Box) -> tuple[Box, Box, Box]:
    """Of its name, its map and its counts."""
    name, rest = lane.split_top(text.LINE)
    return name, *rest.split_bottom(COUNTS_HEIGHT, GAP // 2)
