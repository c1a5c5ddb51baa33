"""A page of the course: its words, and the run of the fill that goes with them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

from ..fill import FRESH, OPEN, Flood, Grid, Stack, parse_map
from ..fill.claim import FLOODS
from ..rules.tuning import Pump
from ..rules.units import Point
from .film import FLOODED, Act, Film, Shot, claim_shots, flood_shots
from .scripts import Script

HOW_TO_DRAW = "Drag on the map to draw walls or rub them out. With keys or a pad, choose Draw."


class Shows(Flag):
    """What a page has beside its map and its words."""

    NOTHING = 0
    SEEDS = auto()
    CODE = auto()
    STACK = auto()
    GAUGE = auto()
    MAP_B = auto()
    IDS = auto()


class Question(NamedTuple):
    choices: tuple[str, ...]
    answer: int
    why: str

    def reply(self, guess: int) -> str:
        if guess == self.answer:
            return f'You said "{self.choices[guess]}". That is right.'
        return f'You said "{self.choices[guess]}". The answer is "{self.choices[self.answer]}".'


class Outcome(NamedTuple):
    solved: bool
    words: str


@dataclass(frozen=True)
class Page:
    name: str  # saves hold it, so it stays when pages are moved or retitled
    title: str
    words: str
    map: str = ""  # its rows, with spaces between
    script: Script = ()  # an act that it has no line for is left out of the film
    shows: Shows = Shows.NOTHING
    speed: int = 2  # shots a second
    start: Point | None = None  # of a bare flood. With None it is a whole claim
    pump: Pump = Pump(flood="pixel")
    kind: type[Flood] | None = None
    question: Question | None = None
    ends: Callable[[Shot], bool] | None = None  # the film, at the first such shot
    pauses: Callable[[Shot], bool] | None = None  # likewise
    figures: tuple[tuple[str, str], ...] = ()  # in place of a map
    judge: Callable[[Grid, Shot], Outcome] | None = None  # of a puzzle's map and last shot

    def grid(self) -> Grid:
        return parse_map(self.map.replace(" ", "\n") or ".")

    def film(self, grid: Grid) -> Film:
        told = {Act.READY, Act.DONE, *(act for line in self.script for act in line.says)}
        shots = []
        for shot in self._shots(grid.copy()) if self.map else [Shot(Act.DONE, b"")]:
            shots += [shot] if shot.act in told else []
            if self.ends and self.ends(shot):
                break
        return Film(shots)

    def lit(self, shot: Shot) -> int | None:
        return next((n for n, line in enumerate(self.script) if shot.act in line.says), None)

    def caption(self, grid: Grid, shot: Shot) -> str:
        if (line := self.lit(shot)) is not None:
            x, y = shot.at or (0, 0)
            return self.script[line].says[shot.act].format(at=f"{x},{y}", id=shot.region)
        if shot.act is Act.READY or not self.map:
            return HOW_TO_DRAW if self.judge else ""
        if self.start:
            left = shot.a.count(OPEN)
            return f"Done. Cells flooded: {shot.a.count(FLOODED)}. Still open: {left or 'none'}."
        buried, missed = mistakes(grid, shot)
        if buried:
            return "Done, but wrongly: a keeper's pool has become land."
        if missed:
            return "Done, but wrongly: a pool with no keeper was not claimed."
        return "Done. Every pool with no keeper is land, and no other."

    def _shots(self, grid: Grid) -> Iterator[Shot]:
        if not self.start:
            return claim_shots(self.pump.claim(grid))
        flood = (self.kind or FLOODS[self.pump.flood])(grid, Stack(self.pump.stack_bytes))
        x, y = self.start
        flood.start(y * grid.width + x, FLOODED, recover=self.pump.overflow == "recover")
        return flood_shots(flood)


def pool_of(grid: Grid, cell: int) -> set[int]:
    return grid.reach(cell, lambda other: grid.cells[other] == OPEN)


def mistakes(grid: Grid, last: Shot) -> tuple[set[int], set[int]]:
    """The cells that a claim took from keepers, and those that it should have taken and did not."""
    kept = {cell for keeper in grid.keepers for cell in pool_of(grid, keeper)}
    land, water = ({n for n, cell in enumerate(last.a) if cell == kind} for kind in (FRESH, OPEN))
    return land & kept, water - kept
