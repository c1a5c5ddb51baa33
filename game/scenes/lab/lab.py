"""The Fill Lab: the game's own fill on any map, at any speed, with its insides showing."""

import re
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import pyxel

from ...fill import OPEN, Grid
from ...input.controls import Button
from ...lab.experiment import Experiment
from ...lab.maps import load_map, to_map_code
from ...lab.shapes import SHAPES, make_shape
from ...palette.roles import GOLD, INK
from ...settings.table import TABLE, Values, settings_from
from ...system.files import PolderError, read_map, read_text
from ...view import instruments, layout, text
from ...view.lab_view import ZOOMS, MapView
from ...view.layout import ABOVE_FOOTER, GAP
from ..menu import Item, Layout, Menu, neighbour
from ..stage import MenuScene, Stage
from .course import Course
from .drawings import Drawings
from .pencil import Pencil
from .race import SPEEDS, Race
from .tabs import TabMenu

SHAPE_SIZE, CELL = (41, 27), 4
MAP_WIDTH, MAP_HEIGHT = (cells * CELL for cells in SHAPE_SIZE)
_UPPER, _LOWER = ABOVE_FOOTER.inset(1, 0).split_top(
    instruments.HEADER + MAP_HEIGHT + instruments.TIMELINE, 1
)
_LEFT, _SIDE = _UPPER.split_left(MAP_WIDTH, GAP // 2)
HEADER, _UNDER_HEADER = _LEFT.split_top(instruments.HEADER)
WINDOW, TIMELINE = _UNDER_HEADER.split_top(MAP_HEIGHT)
TABS, LEGEND = _SIDE.split_bottom(instruments.LEGEND_HEIGHT)
CAPTION, PANEL = _LOWER.inset(1, 0).split_top(instruments.CAPTION, 1)
OWN = "your own"
PUMP_ROWS = {
    "stack_bytes": ("Stack", "Its size in bytes. A seed takes two"),
    "flood": ("Flood", "The way that it spreads"),
    "algorithm": ("Algorithm", "Survey one region, or all of them"),
    "paint": ("Paint", "Flood again, or copy B to A"),
    "overflow": ("Overflow", "If a seed does not fit: mark it, or forget it"),
}
_MAP_ROW = re.compile(r"\s*[#.KkOo]{2}")


class Lab(MenuScene):
    """`values` are settings from a link, which override those in force."""

    def __init__(self, stage: Stage, values: Values | None = None) -> None:
        super().__init__(stage)
        self.cursor.row = 1  # under the first tab's name
        values = values or {}
        settings = settings_from(vars(stage.settings), values)
        asked = stage.live.is_given("algorithm") or "algorithm" in values
        self.pump = settings.pump if asked else replace(settings.pump, algorithm="regions")
        self.speed = 60
        self.running, self.show_code = True, False
        self.view = MapView(*WINDOW)
        self.pencil = Pencil(stage.controls, self.view)
        self.drawings = Drawings(stage.store)
        self._load("midgame", make_shape("midgame", *SHAPE_SIZE))
        try:
            if settings.map:
                self._load("given", load_map(settings.map))
        except PolderError as error:
            stage.notices.add(str(error))

    def _load(self, shape: str, grid: Grid) -> None:
        self.shape, self.grid = shape, grid
        self.pencil.stroke = None
        self.drawings.begin_on(grid)
        self._restart()

    def _restart(self) -> None:
        self.experiment = Experiment(self.grid, self.pump)

    def enter(self) -> None:
        self.stage.audio.music(None)

    def drop(self, path: Path) -> None:
        """A text map, or else what any scene takes. If it is neither, its first line tells."""
        try:
            self._load(path.stem, read_map(path))
            self.pencil.cursor = None
        except PolderError as bad_map:
            try:
                super().drop(path)
            except PolderError:
                if _MAP_ROW.match(read_text(path)):
                    raise bad_map from None
                raise

    def update(self) -> None:
        controls, pencil = self.controls, self.pencil
        was_drawing, drew = pencil.stroke is not None, pencil.update(self.grid)
        if drew:
            self.running, self.shape = False, OWN
            self._restart()
        if (drew or was_drawing) and not pencil.stroke:
            self.drawings.keep(self.grid)
        if pencil.stroke:
            pass
        elif pencil.cursor:
            if controls.pressed(Button.BACK) or self.menu.follow_pointer():
                pencil.cursor = None
        elif not self.close_on(Button.BACK):
            self.menu.update()
            if controls.pressed(Button.EXTRA):
                self._toggle_map()
        self.experiment.run(self.speed if self.running else 0)
        claim = self.experiment.claim
        self.view.look_at(self.grid, pencil.cursor or (claim.flood.at if claim.steps else None))

    def draw(self) -> None:
        experiment, menu = self.experiment, self.menu
        pyxel.cls(INK)
        which = "Map B, the copy" if self.view.show_b else "Map A, the field"
        instruments.draw_header(HEADER.inset(GAP, 0), "Fill Lab", which)
        self.view.draw(experiment, self.pencil.cursor)
        menu.draw()
        instruments.draw_legend(LEGEND)
        text.paragraph(CAPTION.x, CAPTION.y, CAPTION.width, experiment.caption, GOLD)
        if self.show_code:
            code, stack = PANEL.split_left(instruments.CODE_WIDTH, 2 * GAP)
            instruments.draw_code(experiment, code)
            instruments.draw_stack(experiment, stack)
        else:
            counts, graph = PANEL.inset(0, GAP).split_right(instruments.GRAPH_WIDTH, 3 * GAP)
            layout.draw_parts(instruments.counts(experiment), counts)
            instruments.draw_graph(experiment, graph)
        drawing = "{build}: wall    {stack}: keeper    {back}: done"
        self.footer(drawing if self.pencil.cursor else menu.item.help)

    @property
    def menu(self) -> Menu:
        return TabMenu(self.controls, self.stage.audio, TABS, self._tabs(), self.cursor)

    @property
    def layout(self) -> Layout:
        return self.menu.layout

    def items(self) -> list[Item]:
        return list(self.menu.items)

    def _tabs(self) -> dict[str, list[Item]]:
        stage, view = self.stage, self.view
        going = self.running and not self.experiment.over
        keys = "{move}: move    {build}: choose    {back}: back"
        play = [
            Item(
                "Course", lambda: stage.open(Course(stage)), help="New to flood fills? Start here"
            ),
            Item("Pause" if going else "Run", self._run_or_pause, help=keys),
            Item("Step", self._step, help="Take one seed; hold to repeat", repeats=True),
            Item("Step back", self._step_back, help="Put it back; hold to repeat", repeats=True),
            Item("Restart", self._restart, help="Start this map again"),
            Item("Speed", None, lambda: self.speed, self._adjust_speed, "Steps a second"),
        ]
        map_rows = [
            Item("Shape", None, lambda: self.shape, self._adjust_shape, "Or drop a text map here"),
            Item("Show", None, self._shown, self._adjust_shown, "Map A or B, with gauges or code"),
            Item("Zoom", None, lambda: view.zoom or "fit", self._adjust_zoom, "A big map scrolls"),
            Item("Draw", self._draw_by_pad, help="Or click: left for walls, right for keepers"),
            Item("Undo", self._undo, help="Take back the last stroke"),
            Item("Share", self._share, help="This map and these settings, as a link"),
        ]
        fill = [
            Item(label, None, partial(self._pump_value, name), partial(self._adjust, name), about)
            for name, (label, about) in PUMP_ROWS.items()
        ]
        race = Item("Race", self._race, help="Two floods side by side on this map")
        return {"Play": play, "Map": map_rows, "Fill": [*fill, race]}

    def _undo(self) -> None:
        self.drawings.undo()
        if drawing := self.drawings.latest:
            self._load(OWN, drawing)

    def _run_or_pause(self) -> None:
        self.running = self.experiment.over or not self.running
        if self.experiment.over:
            self._restart()

    def _step(self) -> None:
        self.running = False
        self.experiment.step()

    def _step_back(self) -> None:
        self.running = False
        self.experiment.back()

    def _pump_value(self, name: str) -> object:
        return getattr(self.pump, name)

    def _adjust(self, name: str, step: int) -> None:
        value: Any = neighbour(TABLE[name].choices, self._pump_value(name), step)
        self.pump = replace(self.pump, **{name: value})
        self._restart()

    def _adjust_speed(self, step: int) -> None:
        self.speed = neighbour(SPEEDS, self.speed, step)

    def _adjust_shape(self, step: int) -> None:
        drawing = self.drawings.latest
        shape = neighbour([*SHAPES, *[OWN] * bool(drawing)], self.shape, step)
        self._load(shape, drawing if drawing and shape == OWN else make_shape(shape, *SHAPE_SIZE))

    def _adjust_zoom(self, step: int) -> None:
        self.view.zoom = neighbour((None, *ZOOMS), self.view.zoom, step)

    def _shown(self) -> str:
        return f"{'AB'[self.view.show_b]}, {'code' if self.show_code else 'gauges'}"

    def _adjust_shown(self, step: int) -> None:
        views = [(True, False), (True, True), (False, True), (False, False)]
        self.view.show_b, self.show_code = neighbour(
            views, (self.view.show_b, self.show_code), step
        )

    def _toggle_map(self) -> None:
        self.view.show_b = not self.view.show_b

    def _draw_by_pad(self) -> None:
        self.running = False
        self._restart()
        self.pencil.cursor = self.grid.width // 2, self.grid.height // 2

    def _race(self) -> None:
        if OPEN not in self.grid.cells:
            raise PolderError("this map has no open cell to race from")
        self.stage.open(Race(self.stage, self.grid, self.pump, self.speed))

    def _share(self) -> None:
        self.share({"mode": "lab", **asdict(self.pump), "map": to_map_code(self.grid)})
