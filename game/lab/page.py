"""A page of the course: an experiment, and the words that go with it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

from ..fill import Flood, Grid, parse_map
from ..rules.tuning import Pump
from ..rules.units import Point
from .film import Film
from .scripts import Script
from .shot import Shot


class Shows(Flag):
    """What a page has beside its map and its words."""

    NOTHING = 0
    SEEDS = auto()
    CODE = auto()
    STACK = auto()
    GAUGE = auto()
    MAP_B = auto()
    IDS = auto()
    PEAKS = auto()  # of every kind of flood, on this map
    CHIP = auto()  # in place of a map


class Question(NamedTuple):
    asks: str
    choices: tuple[str, ...]
    answer: int
    why: str

    def reply(self, guess: int) -> str:
        """`why` holds the answer as a whole sentence, since it takes the question's place."""
        verdict = "Right!" if guess == self.answer else f'Not "{self.choices[guess]}".'
        return f"{verdict} {self.why}"


class PuzzleResult(NamedTuple):
    solved: bool
    why: str

    @property
    def words(self) -> str:
        return f"Solved! {self.why}" if self.solved else f"Not yet: {self.why}"


@dataclass(frozen=True)
class CoursePage:
    """To run it from another start or with another pump, `replace` that field and film again."""

    name: str  # saves hold it, so it stays when pages are moved or retitled
    title: str
    words: str  # true of any map, start and stack
    map: str = ""  # its rows, with spaces between
    script: Script = ()  # an act that it has no line for is left out of the film
    shows: Shows = Shows.NOTHING
    speed: int = 2  # shots a second
    start: Point | None = None  # of a bare flood. With None it is a whole claim
    pump: Pump = Pump(flood="pixel")
    kind: type[Flood] | None = None
    hint: str = ""  # it and the question are shown only while the page is unchanged
    question: Question | None = None
    ends: Callable[[Shot], bool] | None = None  # the film stops at the first such shot
    pauses: Callable[[Shot], bool] | None = None  # the film waits at the first such shot
    goal: Callable[[Film], PuzzleResult] | None = None  # only a puzzle has one

    def grid(self) -> Grid:
        return parse_map(self.map.replace(" ", "\n") or ".")

    def film(self, grid: Grid) -> Film:
        film = Film(grid, self.pump, self.script, self.start, self.kind, self.ends)
        if self.pauses:
            film.pause_at = next((n for n, shot in enumerate(film.shots) if self.pauses(shot)), 0)
        return film
