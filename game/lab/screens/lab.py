"""The Fill Lab: the game's own fill on any map, at any speed, with its insides showing."""

import re
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import pyxel

from ...fill import OPEN, Grid
from ...input.controls import Button
from ...palette.roles import GOLD, INK
from ...rules.tuning import Pump
from ...scenes.confirm import Confirm
from ...scenes.stage import MenuScene, Stage
from ...settings.maps import load_map, to_map_code
from ...settings.table import TABLE, Values, settings_from
from ...system.files import PolderError, read_map, read_text
from ...ui import text
from ...ui.focus import Target, id_of
from ...ui.layout import GAP
from ...ui.menu import Layout, neighbour
from ..experiment import Experiment
from ..views import instruments
from ..views.lab_view import ZOOMS, MapView
from .bench import CAPTION, HEADER, PANEL, PANELS, TABS, TIMELINE, WINDOW
from .course import Course
from .drawings import OWN, Drawings
from .pencil import Pencil
from .race import SPEEDS, Race
from .tabs import TabMenu
from .timeline import Timeline

TIME = "Time"
SKETCHING = (
    "This is a sketch, and is not saved. "
    "To save it in place of your own drawing, choose Keep in the Pen tab."
)
PUMP_ROWS = {
    "stack_bytes": ("Stack", "Its size in bytes. A seed takes two"),
    "flood": ("Flood", "The way that it spreads"),
    "algorithm": ("Algorithm", "Survey one region, or all of them"),
    "paint": ("Paint", "Flood again, or copy B to A"),
    "overflow": ("Overflow", "If a seed does not fit: mark it, or forget it"),
}
_MAP_ROW = re.compile(r"\s*[#.KkOo]{2}")


class Lab(MenuScene):
    """It opens on a map's file or code, or at a page of the course, if either is given."""

    takes_strokes = True

    def __init__(self, stage: Stage, given_map: str = "", page: int = 0) -> None:
        super().__init__(stage)
        self.cursor.row = 1  # under the first tab's name
        self.pump, self._page = stage.settings.pump, page
        if not stage.live.was_asked_for("algorithm"):  # the usual one is only for Open Sea
            self.pump = replace(self.pump, algorithm=Pump.algorithm)
        self.speed, self.running, self.panel = 60, True, "key"
        self.view = MapView(*WINDOW)
        self.pencil = Pencil(stage.controls, self.view)
        self.timeline = Timeline(stage.controls, TIMELINE)
        # It takes the room that a finger needs from the caption, and none from the map.
        self.timeline.target = self.timeline.target._replace(y=TIMELINE.y)
        self.drawings = Drawings(stage.store, stage.notices.add)
        try:
            if given_map:
                self.drawings.add("given", load_map(given_map))
        except PolderError as error:
            stage.notices.add(str(error))
        self._restart()

    @property
    def shape(self) -> str:
        return self.drawings.name

    @property
    def grid(self) -> Grid:
        return self.drawings.grid

    @property
    def holds_a_game(self) -> bool:  # type: ignore[override]
        return bool(self.drawings.unsaved)

    def _restart(self) -> None:
        self.experiment = Experiment(self.grid, self.pump)

    def enter(self) -> None:
        self.stage.audio.music(None)
        page, self._page = self._page, 0
        if page:
            self.stage.open(Course(self.stage, page), wipe=False)

    def drop(self, path: Path) -> None:
        """A text map, or else what any scene takes. If it is neither, its first line tells."""
        try:
            grid = read_map(path)
        except PolderError as bad_map:
            try:
                super().drop(path)
            except PolderError:
                if _MAP_ROW.match(read_text(path)):
                    raise bad_map from None
                raise
        else:
            self._add(path.stem, grid)

    def follow(self, values: Values) -> None:
        """A map joins the list, with its link's pump. The drawings and their undo stay."""
        is_a_map = "map" in values and values.keys() <= {"mode", "map", *PUMP_ROWS}
        if not (is_a_map and settings_from(values).opens_lab):
            super().follow(values)
            return
        pump: dict[str, Any] = {name: values[name] for name in values.keys() & PUMP_ROWS}
        self.pump = replace(self.pump, **pump)
        self._add("given", load_map(str(values["map"])))

    def _add(self, name: str, grid: Grid) -> None:
        self.drawings.end_stroke()
        self.drawings.add(name, grid)
        self.pencil.cursor = self.pencil.stroke = None
        self._restart()

    def update(self) -> None:
        pencil = self.pencil
        was_drawing, drew = pencil.stroke is not None, pencil.update(self.grid)
        if drew:
            self.running = False
            self._restart()
        if (drew or was_drawing) and not pencil.stroke:
            self.drawings.end_stroke()
        if not pencil.stroke:
            self._take_buttons()
        self.experiment.run(self.speed if self.running else 0)
        claim = self.experiment.claim
        self.view.look_at(self.grid, pencil.cursor or (claim.flood.at if claim.steps else None))

    def _take_buttons(self) -> None:
        controls, pencil, menu = self.controls, self.pencil, self.menu
        if controls.repeated(Button.UNDO) or controls.repeated(Button.REDO):
            self._retrace(redo=Button.REDO in controls.held)
        elif self.timeline.update(self.experiment, self._on_time(menu)):
            self.running = False
        elif pencil.cursor:
            if controls.pressed(Button.BACK) or menu.follow_pointer():
                pencil.cursor = None
        elif self.drawings.unsaved and controls.pressed(Button.BACK):
            self._ask("Leave, and lose what you have sketched?", self.stage.close)
        elif not self.close_on(Button.BACK):
            menu.update()
            if controls.pressed(Button.EXTRA):
                self._toggle_map()

    def _on_time(self, menu: TabMenu) -> bool:
        return menu.target.label == TIME and not self.pencil.cursor

    def draw(self) -> None:
        experiment, menu = self.experiment, self.menu
        pyxel.cls(INK)
        which = "Map B, the copy" if self.view.show_b else "Map A, the field"
        instruments.draw_header(HEADER.inset(GAP, 0), "Fill Lab", which)
        self.view.draw(experiment, self.pencil.cursor)
        self.timeline.draw(experiment, self._on_time(menu))
        sketching = self.drawings.on_sketch and not experiment.position
        caption = SKETCHING if sketching else experiment.caption
        text.paragraph(CAPTION.x, CAPTION.y, CAPTION.width, caption, GOLD)
        PANELS[self.panel](experiment, PANEL)
        menu.draw()
        puts = "keeper" if self.pencil.puts_keepers else "wall    {stack}: keeper"
        drawing = "{build}: " + puts + "    {back}: done"
        self.footer(drawing if self.pencil.cursor else menu.target.help)

    @property
    def menu(self) -> TabMenu:
        return TabMenu(self.controls, self.stage.audio, TABS, self._tabs(), self.cursor)

    @property
    def layout(self) -> Layout:
        return self.menu.layout

    def items(self) -> list[Target]:
        return list(self.menu.targets)

    def _tabs(self) -> dict[str, list[Target]]:
        stage, view = self.stage, self.view
        going = self.running and not self.experiment.over
        keys = "{move}: move    {build}: choose    {back}: back"
        play = [
            Target(
                "course",
                "Course",
                lambda: stage.open(Course(stage)),
                help="New to flood fills? Start here",
            ),
            Target(
                id_of("Pause" if going else "Run"),
                "Pause" if going else "Run",
                self._run_or_pause,
                help=keys,
            ),
            Target("step", "Step", self._step, help="Take one seed; hold to repeat", repeats=True),
            Target(
                "step-back",
                "Step back",
                self._step_back,
                help="Put it back; hold to repeat",
                repeats=True,
            ),
            Target(
                id_of(TIME),
                TIME,
                None,
                self._steps,
                self._nudge,
                "Hold left or right, or drag the bar",
            ),
            Target("restart", "Restart", self._restart, help="Start this map again"),
            Target(
                "speed", "Speed", None, lambda: self.speed, self._adjust_speed, "Steps a second"
            ),
        ]
        map_rows = [
            Target(
                "shape",
                "Shape",
                None,
                lambda: self.shape,
                self._adjust_shape,
                "Or drop a text map here",
            ),
            Target(
                "show",
                "Show",
                None,
                lambda: self.panel,
                self._adjust_panel,
                "What is under the map",
            ),
            Target(
                "view",
                "View",
                None,
                self._viewed,
                self._toggle_map,
                "The field, or the fill's copy of it",
            ),
            Target(
                "zoom",
                "Zoom",
                None,
                lambda: view.zoom or "fit",
                self._adjust_zoom,
                "A big map scrolls",
            ),
            Target("share", "Share", self._share, help="This map and these settings, as a link"),
        ]
        pen = [
            Target(
                "draw", "Draw", self._draw_by_pad, help="By pad or keys. Or just drag on the map"
            ),
            Target(
                "puts",
                "Puts",
                None,
                self._puts,
                self._toggle_pen,
                "A right click puts a keeper too",
            ),
            Target("undo", "Undo", self._retrace, help="Take back a stroke on this map: Ctrl+Z"),
            Target("redo", "Redo", partial(self._retrace, redo=True), help="Draw it again: Ctrl+Y"),
            Target("keep", "Keep", self._keep, help="Save this map as your own drawing"),
        ]
        fill = [
            Target(
                id_of(label),
                label,
                None,
                partial(self._pump_value, name),
                partial(self._adjust, name),
                about,
            )
            for name, (label, about) in PUMP_ROWS.items()
        ]
        race = Target("race", "Race", self._race, help="Two floods side by side on this map")
        return {"Play": play, "Map": map_rows, "Pen": pen, "Fill": [*fill, race]}

    def _retrace(self, redo: bool = False) -> None:
        if self.drawings.retrace(redo):
            self.running = False
            self._restart()

    def _keep(self) -> None:
        drawings = self.drawings
        taken = drawings.has_own()
        if self.shape == OWN and taken:
            self.stage.notices.add("Your own drawing is saved after each stroke")
        elif taken:
            self._ask("Replace your saved drawing?", drawings.make_own)
        else:
            drawings.make_own()

    def _ask(self, question: str, act: Callable[[], None]) -> None:
        self.stage.open(Confirm(self.stage, question, act, self.draw), wipe=False)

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

    def _steps(self) -> int:
        return self.experiment.claim.steps

    def _nudge(self, step: int) -> None:
        (self._step if step > 0 else self._step_back)()

    def _pump_value(self, name: str) -> object:
        return getattr(self.pump, name)

    def _adjust(self, name: str, step: int) -> None:
        value: Any = neighbour(TABLE[name].choices, self._pump_value(name), step)
        self.pump = replace(self.pump, **{name: value})
        self._restart()

    def _adjust_speed(self, step: int) -> None:
        self.speed = neighbour(SPEEDS, self.speed, step)

    def _adjust_shape(self, step: int) -> None:
        self.drawings.open(neighbour(self.drawings.names(), self.shape, step))
        self._restart()

    def _adjust_zoom(self, step: int) -> None:
        self.view.zoom = neighbour((None, *ZOOMS), self.view.zoom, step)

    def _adjust_panel(self, step: int) -> None:
        self.panel = neighbour([*PANELS], self.panel, step)

    def _viewed(self) -> str:
        return "map B" if self.view.show_b else "map A"

    def _toggle_map(self, _step: int = 1) -> None:
        self.view.show_b = not self.view.show_b

    def _puts(self) -> str:
        return "keepers" if self.pencil.puts_keepers else "walls"

    def _toggle_pen(self, _step: int) -> None:
        self.pencil.puts_keepers = not self.pencil.puts_keepers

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
