"""An experiment, cut so finely that each shot is one line of pseudocode."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..fill import (
    FRESH,
    OPEN,
    Claim,
    Flood,
    Phase,
    QueueFlood,
    RecursiveFlood,
    Stack,
    StackOverflowError,
)
from ..fill.claim import FLOODS
from ..fill.pixel import CellFlood
from ..rules.units import Point
from .experiment import Experiment, Pour
from .player import Player
from .scripts import NO_ROOM, Act, Script, told
from .verdict import CHECKING

FLOODED = 1  # the ink of a bare flood. A survey's is its ID, from 1 up
UNCOPIED = 253  # on map B


class Shot(NamedTuple):
    """What was just done, and how things then stood."""

    act: Act
    a: bytes
    b: bytes = b""
    at: Point | None = None
    seeds: tuple[Point, ...] = ()  # oldest first
    peak: int = 0  # the most seeds so far
    spilt: tuple[Point, ...] = ()
    marks: tuple[int, ...] = ()
    region: int = 0

    def moved(self, act: Act, at: Point, seeds: tuple[Point, ...]) -> "Shot":
        """Most shots are made so, and `_replace` takes several times as long."""
        return Shot(act, self.a, self.b, at, seeds, *self[5:])


class Film(Player):
    """The shots that the script has a line for, up to the first for which `ends` is true.

    An overflow that the script does not deal with ends the film too, and gets a line of its own.
    """

    def __init__(
        self, experiment: Experiment, script: Script, ends: Callable[[Shot], bool] | None = None
    ) -> None:
        super().__init__()
        self.experiment, self.script, self._position = experiment, script, 0
        self.shots: list[Shot] = []
        claim = experiment.claim
        kept = (Act.READY, Act.DONE, *(act for line in script for act in line.says))
        for shot in flood_shots(claim.flood) if isinstance(claim, Pour) else claim_shots(claim):
            if shot.act is Act.SPILL and Act.SPILL not in kept:
                self.script = (*script, NO_ROOM)
                self.shots.append(shot._replace(marks=()))
                break
            if shot.act in kept:
                self.shots.append(shot)
            if ends and ends(shot):
                break
        self._conclusion = CHECKING
        while claim.done and self._conclusion == CHECKING:
            self._conclusion = experiment.conclusion()
        self.wrong = self._wrong_cells() if self.shots[-1].act is Act.DONE else []
        if self.wrong and isinstance(claim, Pour):
            self._conclusion = f"Wrong: it left holes! Cells missed: {len(self.wrong)}."

    def _wrong_cells(self) -> list[int]:
        """A claim's mistakes, or the holes in a flood."""
        grid, start = self.experiment.grid, self.shots[0].at
        if not start:
            return self.experiment.verdict.wrong
        pool = grid.reach(start[1] * grid.width + start[0], lambda cell: grid.cells[cell] == OPEN)
        return sorted(cell for cell in pool if self.shots[-1].a[cell] == OPEN)

    @property
    def failed(self) -> bool:
        """Whether it stands at a wrong result, or at the overflow that stopped it."""
        return self.over and (bool(self.wrong) or self.shot.act is Act.SPILL)

    @property
    def position(self) -> int:
        return self._position

    @property
    def length(self) -> int:
        return len(self.shots) - 1

    @property
    def over(self) -> bool:
        return self._position == self.length

    @property
    def shot(self) -> Shot:
        return self.shots[self._position]

    @property
    def stack(self) -> Stack:
        """As full as the experiment's was at this shot, for the gauge."""
        stack, each = (
            Stack(self.experiment.pump.stack_bytes),
            self.experiment.claim.flood.entry_bytes,
        )
        stack.used, stack.peak = len(self.shot.seeds) * each, self.shot.peak * each
        return stack

    def caption(self, shot: Shot) -> str:
        if shot.act is Act.DONE:
            return self._conclusion
        return told(self.script, shot.act, shot.at, shot.region)

    def _begin(self) -> None:
        self._position = 0

    def _take(self, goal: int) -> None:
        self._position = min(goal, self.length)


def flood_shots(flood: Flood) -> Iterator[Shot]:
    """Of a flood that has been started. A crash is the last shot."""
    recursive = isinstance(flood, RecursiveFlood)
    seeds = () if recursive else tuple(flood.stack.seeds())
    last = Shot(Act.READY, bytes(flood.grid.cells), at=flood.at, seeds=seeds, peak=len(seeds))
    yield last
    while not flood.done:
        cut = _call if recursive else _seed if flood.stack.used else _search
        for shot in cut(flood, last):
            peak = max(last.peak, len(shot.seeds))
            last = shot if shot.peak == peak else shot._replace(peak=peak)
            yield last
        if recursive and last.spilt:
            return
    yield last._replace(act=Act.DONE, at=None)


def _seed(flood: Flood, shot: Shot) -> Iterator[Shot]:
    queue, overflows = isinstance(flood, QueueFlood), flood.stack.overflows
    seed, rest = (shot.seeds[0], shot.seeds[1:]) if queue else (shot.seeds[-1], shot.seeds[:-1])
    flood.run(1)
    cells, width = bytes(flood.grid.cells), flood.grid.width
    pushed, before = flood.stack.seeds()[len(rest) :], shot.a
    if queue and before[seed[1] * width + seed[0]] == OPEN:
        yield (shot := _flooded(shot, seed, width)._replace(act=Act.BEGIN))
    yield (shot := shot.moved(Act.TAKE, seed, rest))
    if not queue:
        yield (shot := shot._replace(act=Act.SKIP if cells == before else Act.FLOOD, a=cells))
    for new in pushed:
        if queue:
            yield (shot := _flooded(shot, new, width))
        yield (shot := shot.moved(Act.PUSH, new, (*shot.seeds, new)))
    if flood.stack.overflows > overflows:
        for lost in _lost(flood, seed, before, pushed):
            marks = tuple({*shot.marks, lost[1]} & {*flood.marked_rows()})
            shot = shot._replace(act=Act.SPILL, at=lost, spilt=(*shot.spilt, lost), marks=marks)
            yield shot


def _flooded(shot: Shot, at: Point, width: int) -> Shot:
    cells = bytearray(shot.a)
    cells[at[1] * width + at[0]] = FLOODED
    return shot._replace(act=Act.FLOOD, at=at, a=bytes(cells))


def _lost(flood: Flood, seed: Point, before: bytes, pushed: list[Point]) -> list[Point]:
    """The seeds for which a flood has just had no room. It only counts them."""
    grid = flood.grid
    if isinstance(flood, CellFlood):
        here = seed[1] * grid.width + seed[0]
        near = {cell for cell in grid.beside(here) if grid.cells[cell] == OPEN}
        order = [here + dy * grid.width + dx for dx, dy in flood.ways]
    else:
        new = [cell for cell, value in enumerate(grid.cells) if value != before[cell]]
        near = {cell for one in new for cell in grid.beside(one) if grid.cells[cell] == OPEN}
        order = [cell for cell in sorted(near) if cell - 1 not in near or not cell % grid.width]
    wanted = [(cell % grid.width, cell // grid.width) for cell in order if cell in near]
    if isinstance(flood, FLOODS["rows"]):
        return [at for at in wanted if at[1] not in {y for _, y in pushed}][:1]
    return wanted if isinstance(flood, QueueFlood) else wanted[len(pushed) :]


def _search(flood: Flood, shot: Shot) -> Iterator[Shot]:
    flood.run(1)
    seeds = tuple(flood.stack.seeds())
    yield shot._replace(
        act=Act.FIND if seeds else Act.UNMARK,
        at=seeds[0] if seeds else None,
        seeds=seeds,
        spilt=tuple(lost for lost in shot.spilt if lost not in seeds),
        marks=tuple(flood.marked_rows()),
    )


def _call(flood: Flood, shot: Shot) -> Iterator[Shot]:
    try:
        flood.run(1)
    except StackOverflowError as error:
        yield shot._replace(act=Act.SPILL, at=error.at, spilt=(error.at,))
        return
    calls = tuple(flood.stack.seeds())
    if len(calls) < len(shot.seeds):
        yield shot._replace(act=Act.RETURN, at=flood.at, seeds=calls)
    else:
        yield (shot := shot._replace(act=Act.CALL, at=flood.at, seeds=calls))
        yield shot._replace(act=Act.FLOOD, a=bytes(flood.grid.cells))


def claim_shots(claim: Claim) -> Iterator[Shot]:
    """The claim's own steps, and none of its floods' seeds. Map B keeps its IDs to the end."""
    a, b = claim.a, claim.b
    yield (shot := Shot(Act.READY, bytes(a.cells), bytes([UNCOPIED]) * len(a.cells)))
    judged = 0
    while not claim.done:
        claim.advance(1, 1)
        if claim.phase is Phase.COPY:
            copied = claim.steps * a.width
            yield (shot := shot._replace(act=Act.COPY, b=bytes(b.cells[:copied]) + shot.b[copied:]))
        elif claim.phase is Phase.SURVEY:
            pairs = zip(shot.b, b.cells, strict=True)
            surveyed = bytes(old if new == FRESH else new for old, new in pairs)
            if surveyed != shot.b:
                yield (shot := shot._replace(act=Act.SURVEY, b=surveyed, region=claim.region))
            if claim.flood.done and judged != claim.region:
                judged = claim.region
                met = any(b.cells[keeper] == judged for keeper in a.keepers)
                yield (shot := shot._replace(act=Act.KEEPER if met else Act.NO_KEEPER))
        elif a.cells != shot.a:
            act = Act.CLAIM_REST if claim.met else Act.CLAIM
            yield (shot := shot._replace(act=act, a=bytes(a.cells)))
    yield shot._replace(act=Act.DONE)
