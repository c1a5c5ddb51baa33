"""The Fill Lab: the game's own fill on any map, at any speed, with its insides showing."""

import re
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import pyxel

from ...fill import OPEN, Grid
from ...input.controls import Button
from ...palette.roles import DEEP, GOLD, INK, PAPER
from ...rules.tuning import Pump
from ...scenes.confirm import ask
from ...scenes.stage import FocusScene, Stage
from ...settings.maps import Rival, load_map_and_rival, to_map_code
from ...settings.sources import without
from ...settings.table import Values
from ...system.files import PolderError, read_map, read_text
from ...ui import text
from ...ui.focus import Focus, Target, button, id_of
from ...ui.layout import GAP
from ...ui.menu import as_row, neighbour
from ...ui.planks import draw_button
from ..experiment import Experiment
from ..verdict import CHECKING
from ..views import instruments
from ..views.lab_view import LabWindow
from ..views.maps import ZOOMS
from .bench import CAPTION, HEADER, PANEL, PANELS, TABS, TIMELINE, WINDOW
from .course import Course
from .drawings import Drawings
from .pencil import Pencil
from .race import SPEEDS, Race, stepped, stepper
from .scroll_bars import ScrollBars
from .timeline import ROW, draw_timeline, timeline

GIVEN = "given"  # the name of a link's map
TAB_NAMES = "Play", "Map", "Pen", "Fill"
TAB_STRIP, *ROWS = TABS._replace(height=8 * ROW).rows(8)
WAITING = (
    "Draw walls on the field, then choose Run or Step. "
    "The fill claims the water that no keeper can reach."
)
MAP_NAMES = {"A": "Map A, the field", "B": "Map B, the copy"}
PUMP_ROWS = {
    "stack_bytes": ("Stack", "Its size in bytes. A seed takes two"),
    "flood": ("Flood", "The way that it spreads"),
    "algorithm": ("Algorithm", "Survey one region, or all of them"),
    "paint": ("Paint", "Flood again, or copy B to A"),
    "overflow": ("Overflow", "If a seed does not fit: mark it, or forget it"),
}
_MAP_ROW = re.compile(r"\s*[#.KkOo]{2}")


class Lab(FocusScene):
    """It opens on a map's file or code, a race's code or a page of the course, if one is given."""

    takes_strokes = is_silent = True
    help_boxes = (CAPTION,)

    def __init__(self, stage: Stage, given_map: str = "", page: int = 0) -> None:
        super().__init__(stage)
        self.pump, self._page = stage.settings.pump, page
        if not stage.live.was_asked_for("algorithm"):  # its default is meant for Open Sea
            self.pump = replace(self.pump, algorithm=Pump.algorithm)
        self.speed, self.panel, self.tab = 15, "key", TAB_NAMES[0]
        self.view = LabWindow(WINDOW)
        self.scroll_bars = ScrollBars(stage.controls, self.view)
        self._rival: Rival | None = None  # of a race that is yet to be opened
        self.pencil = Pencil(stage.controls, self.view.cell_at)
        self.drawings = Drawings(stage.store)
        try:
            if given_map:
                grid, self._rival = load_map_and_rival(given_map)
                self.drawings.add(GIVEN, grid)
        except PolderError as error:
            stage.notices.add(str(error))
        self.experiment = Experiment(self.grid, self.pump)
        self.experiment.running = False
        self.focus.move_to("run")

    @property
    def shape(self) -> str:
        return self.drawings.name

    @property
    def grid(self) -> Grid:
        return self.drawings.grid

    def _restart(self, paused: bool = False) -> None:
        running = self.experiment.running and not paused
        self.experiment = Experiment(self.grid, self.pump)
        self.experiment.running, self.scroll_bars.panned = running, False

    def enter(self) -> None:
        page, rival, self._page, self._rival = self._page, self._rival, 0, None
        if page:
            course, live = Course(self.stage, page), self.stage.live
            self.stage.open(course, wipe=False)
            course.change_page(self.grid if self.shape == GIVEN else None, live.guest)
            live.welcome(without(live.guest, ["stack_bytes"]))  # it is used up
        elif rival:
            self.stage.open(Race(self.stage, self.grid, self.pump, rival), wipe=False)

    def drop(self, path: Path) -> None:
        """A text map, or any file that other scenes take. A bad file that begins like a map
        gets the map's error."""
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
        """A bare map joins the list, so that the pump stays as it is."""
        if [*values] != ["map"]:
            super().follow(values)
            return
        grid, rival = load_map_and_rival(str(values["map"]))
        self._add(GIVEN, grid)
        self.link = values
        self.stage.show_address()
        if rival:
            self._race(rival)

    def _add(self, name: str, grid: Grid) -> None:
        self.drawings.end_stroke()
        self.drawings.add(name, grid)
        self.pencil.cursor = self.pencil.stroke = None
        self._restart()

    def update(self) -> None:
        pencil = self.pencil
        was_drawing, drew = pencil.stroke is not None, pencil.update(self.grid)
        if drew:
            self._restart(paused=True)
        if (drew or was_drawing) and not pencil.stroke:
            self.drawings.end_stroke()
        if not pencil.stroke:
            self._take_buttons()
        self.experiment.run(self.speed)
        claim = self.experiment.claim
        self.scroll_bars.update(self.grid)
        follows = claim.steps and not self.scroll_bars.panned
        self.view.look_at(self.grid, pencil.cursor or (claim.flood.at if follows else None))

    def _take_buttons(self) -> None:
        controls, pencil, focus = self.controls, self.pencil, self.focus
        if controls.repeated(Button.UNDO) or controls.repeated(Button.REDO):
            self._retrace(redo=Button.REDO in controls.held)
        elif pencil.cursor:
            if controls.pressed(Button.BACK) or focus.follow_pointer():
                pencil.cursor = None
        elif not self.close_on(Button.BACK):
            focus.update()
            if controls.pressed(Button.EXTRA):
                self._toggle_map()

    def draw(self) -> None:
        experiment, focus = self.experiment, self.focus
        pyxel.cls(INK)
        which = MAP_NAMES[self.view.side_shown(experiment)]
        instruments.draw_header(HEADER.inset(GAP, 0), "Fill Lab", which)
        self.view.show(experiment, self.pencil.cursor)
        self.scroll_bars.draw(self.grid)
        caption = experiment.caption if experiment.position else WAITING
        judged = experiment.over and caption != CHECKING
        instruments.draw_caption(CAPTION, caption, GOLD, not experiment.failed if judged else None)
        PANELS[self.panel](experiment, PANEL)
        self._draw_targets(focus)
        puts = "keeper" if self.pencil.puts_keepers else "wall    {stack}: keeper"
        drawing = "{build}: " + puts + "    {back}: done"
        self.footer(drawing if self.pencil.cursor else focus.target.help)

    def _draw_targets(self, focus: Focus) -> None:
        focused = focus.target.id
        draw_timeline(focus["time"], focused == "time")
        for name in TAB_NAMES:
            box, face, ink = focus[id_of(name)].box, INK, text.QUIET
            if name == self.tab:
                face, ink = (GOLD, INK) if focused == "tabs" else (DEEP, PAPER)
            pyxel.rect(*box, face)
            if name == self.tab:
                pyxel.rect(box.x, box.bottom - 3, box.width, 2, GOLD)
            text.centred(box.text_y, name, ink, box.middle[0])
        for row in focus.targets[focus.index_of("time") + 1 :]:
            draw_button(row, row.id == focused)

    def targets(self) -> list[Target]:
        """A pointer picks a tab by its name, and keys or a pad step along the strip."""
        names = [
            Target(id_of(name), name, partial(self._open_tab, name), box=box, pointer_only=True)
            for name, box in zip(TAB_NAMES, TAB_STRIP.columns(len(TAB_NAMES)), strict=True)
        ]
        strip = Target("tabs", adjust=self._turn_tab, help="{across}: change tab", box=TAB_STRIP)
        # The timeline takes the room that a finger needs from the caption, and none from the map.
        reach = TIMELINE._replace(height=ROW)
        time = timeline(self.experiment, self.controls, self.cursor.typed, reach, TIMELINE)
        return [*names, strip, time, *map(as_row, self._rows()[self.tab], ROWS)]

    def _open_tab(self, name: str) -> None:
        self.tab = name
        self.focus.move_to("tabs")

    def _turn_tab(self, step: int) -> None:
        self._open_tab(neighbour(TAB_NAMES, self.tab, step))

    def _rows(self) -> dict[str, list[Target]]:
        def setting(label: str, value: object, adjust: Callable[[int], None], help: str) -> Target:
            return Target(id_of(label), label, None, lambda: value, adjust, help)

        experiment, keys = self.experiment, "{move}: move    {build}: choose    {back}: back"
        run = "Pause" if experiment.playing else "Run"
        step_back = button("Step back", experiment.back, "Put it back; hold to repeat")
        play = [
            button("Course", self.stage.opener(Course), "New to flood fills? Start here"),
            Target("run", run, experiment.play_or_pause, help=keys),
            replace(button("Step", experiment.step, "Take one seed; hold to repeat"), repeats=True),
            replace(step_back, repeats=True),
            button("Restart", self._restart, "Start this map again"),
            setting("Speed", self.speed, stepper(self, "speed", SPEEDS), "Steps a second"),
        ]
        zoom = self.view.zoom or "fit"
        viewed = f"map {self.view.side}" if self.view.side else "follow"
        turn_side = stepper(self.view, "side", (None, *MAP_NAMES))
        map_rows = [
            setting("Shape", self.shape, self._adjust_shape, "Or drop a text map here"),
            setting("Show", self.panel, stepper(self, "panel", [*PANELS]), "What is under the map"),
            setting("View", viewed, turn_side, "The field, or the fill's copy of it"),
            setting("Zoom", zoom, self._adjust_zoom, "Drag the bars to move about a big map"),
            button("Share", self._share, "This map and these settings, as a link"),
        ]
        puts = "keepers" if self.pencil.puts_keepers else "walls"
        toggle_pen = stepper(self.pencil, "puts_keepers", (False, True))
        delete = partial(ask, self.stage, "Delete this drawing?", self._delete)
        pen = [
            button("Draw", self._draw_by_pad, "By pad or keys. Or just drag on the map"),
            setting("Puts", puts, toggle_pen, "A right click puts a keeper too"),
            button("Undo", self._retrace, "Take back a stroke on this map: Ctrl+Z"),
            button("Redo", partial(self._retrace, redo=True), "Draw it again: Ctrl+Y"),
            button("Delete", delete, "Each stroke is saved. This deletes the drawing")
            if self.drawings.is_own
            else button("Keep", self.drawings.keep, "Save this map as a drawing of your own"),
        ]
        fill = [
            setting(label, getattr(self.pump, name), partial(self._adjust, name), about)
            for name, (label, about) in PUMP_ROWS.items()
        ]
        race = button("Race", self._race, "Two floods side by side on this map")
        return dict(zip(TAB_NAMES, (play, map_rows, pen, [*fill, race]), strict=True))

    def _retrace(self, redo: bool = False) -> None:
        if self.drawings.retrace(redo):
            self._restart(paused=True)

    def _delete(self) -> None:
        self.drawings.delete()
        self._restart(paused=True)

    def _adjust(self, name: str, step: int) -> None:
        self.pump = stepped(self.pump, name, step)
        self._restart()

    def _adjust_shape(self, step: int) -> None:
        self.drawings.open(neighbour(self.drawings.names(), self.shape, step))
        self._restart()

    def _adjust_zoom(self, step: int) -> None:
        self.view.zoom = neighbour((None, *ZOOMS), self.view.zoom, step)
        self.scroll_bars.panned = False

    def _toggle_map(self) -> None:
        self.view.side = neighbour([*MAP_NAMES], self.view.side_shown(self.experiment), 1)

    def _draw_by_pad(self) -> None:
        self._restart(paused=True)
        self.pencil.cursor = self.grid.width // 2, self.grid.height // 2

    def _race(self, rival: Rival | None = None) -> None:
        if OPEN not in self.grid.cells:
            raise PolderError("this map has no open cell to race from")
        self.stage.open(Race(self.stage, self.grid, self.pump, rival))

    def _share(self) -> None:
        self.share({"mode": "lab", **asdict(self.pump), "map": to_map_code(self.grid)})
