"""The Fill Lab: the game's own fill on any map, at any speed, with its insides showing."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, get_args

import pyxel

from ..controls import Button
from ..files import PolderError, read_map, read_text
from ..fill import Grid, Overflow
from ..lab.experiment import Experiment
from ..lab.shapes import SHAPES, make_shape
from ..palette.roles import FOAM, INK
from ..rules.tuning import Rig
from ..settings import TABLE
from ..view import text
from ..view.lab_view import INSTRUMENTS_TOP, WINDOW, ZOOMS, MapView, draw_instruments
from .menu import Item, Layout, neighbour
from .pencil import Pencil
from .stage import Scene, Stage
from .tour import Tour

SHAPE_SIZE = 43, 35
SPEEDS = (2, 6, 15, 60, 240, 1000, 4000, 20000, 100000)  # steps a second
MENU = Layout(top=12, left=178, width=77, pitch=10, big=False)
RIG: dict[str, tuple[str, tuple[Any, ...], str]] = {
    "stack_bytes": ("Stack", TABLE["stack_bytes"].choices, TABLE["stack_bytes"].help),
    "flood": ("Flood", TABLE["flood"].choices, TABLE["flood"].help),
    "algorithm": ("Algorithm", TABLE["algorithm"].choices, "Survey one region, or all of them"),
    "overflow": (
        "Overflow",
        get_args(Overflow),
        "Painting with a full stack: mark the row, or forget",
    ),
}
_MAP_ROW = re.compile(r"\s*[#.KkOo]{2}")


class Lab(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.rig = Rig(stage.settings.stack_bytes, stage.settings.flood)
        self.speed = 60
        self.running = True
        self.view = MapView(*WINDOW)
        self.pencil = Pencil(stage.controls, self.view)
        self._load("midgame", make_shape("midgame", *SHAPE_SIZE))
        self.menu = self.make_menu(MENU, *self._items())

    def enter(self) -> None:
        self.stage.audio.music(None)

    def drop(self, path: Path) -> None:
        """A text map, or else a palette. If it is neither, its first line says which was meant."""
        try:
            self._load(text.plain(path.stem[:9]), read_map(path))
            self.pencil.cursor = None
        except PolderError as bad_map:
            try:
                super().drop(path)
            except PolderError:
                if _MAP_ROW.match(read_text(path)):
                    raise bad_map from None
                raise

    def update(self) -> None:
        if self.pencil.update(self.grid):
            self.running = False
            self._load("your own", self.grid)
        if self.pencil.cursor:
            if self.controls.pressed(Button.BACK):
                self.pencil.cursor = None
        elif not self.close_on(Button.BACK):
            self.menu.update()
            if self.controls.pressed(Button.EXTRA):
                self._toggle_map()
        self.experiment.run(self.speed if self.running else 0)
        self.menu.items[0].label = "Pause" if self.running and not self._done else "Run"
        claim = self.experiment.claim
        working = claim.flood.at if claim.steps else None
        self.view.look_at(self.grid, self.pencil.cursor or working)

    def draw(self) -> None:
        pyxel.cls(INK)
        text.big(4, 2, "Fill Lab", FOAM)
        which = "Map B, the scratch copy" if self.view.show_b else "Map A, the field"
        text.right(176, 4, which, text.QUIET)
        self.view.draw(self.experiment, self.pencil.cursor)
        self.menu.draw()
        draw_instruments(self.experiment, INSTRUMENTS_TOP)
        drawing = "{build}: wall    {stack}: keeper    {back}: done"
        self.footer(drawing if self.pencil.cursor else self.menu.item.help)

    @property
    def _done(self) -> bool:
        return self.experiment.claim.done

    def _items(self) -> list[Item]:
        stage = self.stage
        return [
            Item(
                "Pause", self._run_or_pause, help="{move}: move    {build}: choose    {back}: back"
            ),
            Item("Step", self._step, help="Take one seed; hold to repeat", repeats=True),
            Item("Restart", self._restart, help="Start this map again"),
            Item("Speed", None, lambda: self.speed, self._adjust_speed, "Steps a second"),
            Item("Shape", None, lambda: self.shape, self._adjust_shape, "Or drop a text map here"),
            *(
                Item(
                    label, None, partial(self._rig_value, name), partial(self._adjust, name), about
                )
                for name, (label, _, about) in RIG.items()
            ),
            Item(
                "Map",
                None,
                lambda: "AB"[self.view.show_b],
                self._toggle_map,
                "{stack} also swaps A and B",
            ),
            Item(
                "Zoom",
                None,
                lambda: self.view.zoom or "fit",
                self._adjust_zoom,
                "A big map scrolls to follow the work",
            ),
            Item("Draw", self._draw_by_pad, help="Or by mouse: left for walls, right for keepers"),
            Item(
                "Guided tour",
                lambda: stage.open(Tour(stage)),
                help="New to flood fills? Start here",
            ),
            Item("Leave", stage.close, help="Back to the title"),
        ]

    def _load(self, shape: str, grid: Grid) -> None:
        self.shape, self.grid = shape, grid
        self._restart()

    def _restart(self) -> None:
        self.experiment = Experiment(self.grid, self.rig)

    def _run_or_pause(self) -> None:
        self.running = self._done or not self.running
        if self._done:
            self._restart()

    def _step(self) -> None:
        self.running = False
        self.experiment.step()

    def _rig_value(self, name: str) -> object:
        return getattr(self.rig, name)

    def _adjust(self, name: str, step: int) -> None:
        self.rig = replace(self.rig, **{name: neighbour(RIG[name][1], self._rig_value(name), step)})
        self._restart()

    def _adjust_speed(self, step: int) -> None:
        self.speed = neighbour(SPEEDS, self.speed, step)

    def _adjust_shape(self, step: int) -> None:
        self.pencil.cursor = None
        shape = neighbour(list(SHAPES), self.shape, step)
        self._load(shape, make_shape(shape, *SHAPE_SIZE))

    def _adjust_zoom(self, step: int) -> None:
        self.view.zoom = neighbour((None, *ZOOMS), self.view.zoom, step)

    def _toggle_map(self, _step: int = 1) -> None:
        self.view.show_b = not self.view.show_b

    def _draw_by_pad(self) -> None:
        self.running = False
        self._restart()
        self.pencil.cursor = self.grid.width // 2, self.grid.height // 2
