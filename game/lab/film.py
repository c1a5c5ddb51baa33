"""A fill's record, played back so that each shot is one line of pseudocode."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from ..fill import FRESH, OPEN, Flood, Grid, RecursiveFlood, Stack, StackOverflowError
from ..fill.claim import FLOODS
from ..fill.record import Deed, Step
from ..rules.tuning import Pump
from ..rules.units import Point
from .player import Player
from .scripts import NO_ROOM, Act, Moment, Script, acts_in, told
from .shot import Shot
from .verdict import CHECKING, Verdict

FLOODED = 1  # the ink of a bare flood. A survey's is its ID, from 1 up


class Film(Player):
    """The shots that the script has a line for, up to the first for which `ends` is true.

    With `start` it is one flood from that cell, of the pump's kind or of `kind`. Without, it is a
    claim. An overflow that the script does not deal with ends it, and gets a line of its own.
    """

    position = length = 0

    def __init__(
        self,
        grid: Grid,
        pump: Pump,
        script: Script,
        start: Point | None = None,
        kind: type[Flood] | None = None,
        ends: Callable[[Shot], bool] | None = None,
    ) -> None:
        super().__init__()
        self.grid, self.pump, self.script, self.start = grid, pump, script, start
        self.verdict = Verdict(grid)
        self.shots: list[Shot] = []
        kept = {Moment.READY, Moment.DONE, *(act for line in script for act in line.says)}
        for shot in self._flood(start, kind or FLOODS[pump.flood]) if start else self._claim():
            if shot.act is Deed.SPILL and Deed.SPILL not in kept:
                self.script = (*script, NO_ROOM)
                self.shots.append(shot._replace(marks=()))
                break
            if shot.act in kept:
                self.shots.append(shot)
            if ends and ends(shot):
                break
        self.length = len(self.shots) - 1

    def _flood(self, start: Point, kind: type[Flood]) -> Iterator[Shot]:
        grid, first = self.grid, start[1] * self.grid.width + start[0]
        flood = kind(grid.copy(), Stack(self.pump.stack_bytes))
        log = flood.stack.log = list[Step]()
        flood.start(first, FLOODED, recover=self.pump.overflow == "recover")
        with suppress(StackOverflowError):
            while not flood.done:
                flood.run(1)
        for shot in flood_shots(grid, log, flood):
            yield shot
        if flood.done:
            pool = set(grid.reach(first, lambda cell: grid.cells[cell] == OPEN))
            holes = bytes(cell in pool and value == OPEN for cell, value in enumerate(shot.a))
            left = shot.a.count(OPEN) or "none"
            self._conclusion = f"Done. Cells flooded: {flood.area}. Still open: {left}."
            if any(holes):
                self._conclusion = f"Wrong: it left holes! Cells missed: {sum(holes)}."
            yield shot._replace(act=Moment.DONE, at=None, wrong=holes if any(holes) else b"")

    def _claim(self) -> Iterator[Shot]:
        claim = self.pump.claim(self.grid.copy())
        log = claim.stack.log = list[Step]()
        claim.finish()
        for shot in claim_shots(self.grid, log):
            yield shot
        while (words := self.verdict.on(claim)) == CHECKING:
            pass
        self._conclusion = words
        yield shot._replace(act=Moment.DONE, wrong=self.verdict.wrong)

    @property
    def failed(self) -> bool:
        """Whether it stands at a wrong result, or at the overflow that stopped it."""
        return self.over and (bool(self.shot.wrong) or self.shot.act is Deed.SPILL)

    @property
    def over(self) -> bool:
        return self.position == self.length

    @property
    def shot(self) -> Shot:
        return self.shots[self.position]

    @property
    def stack(self) -> Stack:
        """As full as the flood's was at this shot, for the gauge."""
        stack, each = Stack(self.pump.stack_bytes), FLOODS[self.pump.flood].entry_bytes
        stack.used, stack.peak = len(self.shot.seeds) * each, self.shot.peak * each
        return stack

    def caption(self, shot: Shot) -> str:
        if shot.act is Moment.DONE:
            return self._conclusion
        return told(self.script, shot.act, shot.at, shot.region)

    def restart(self) -> None:
        self.position = 0

    def _take(self, goal: int) -> None:
        self.position = min(goal, self.length)


def flood_shots(grid: Grid, log: list[Step], flood: Flood) -> Iterator[Shot]:
    """The first seed is there from the start, unless it is a recursion's first call."""
    cells, calls = bytearray(grid.cells), isinstance(flood, RecursiveFlood)
    a, peak = bytes(cells), 0
    seeds: tuple[Point, ...] = ()
    spilt: tuple[Point, ...] = ()
    marks: tuple[int, ...] = ()
    if calls:
        yield Shot(a=a, at=(log[0].x, log[0].y), calls=True)
    told = [*acts_in(log)]
    for number, (act, (deed, x, y, count)) in enumerate(told):
        at = x, y
        match deed:
            case Deed.PUSH:
                seeds = (*seeds, at)
                peak = max(peak, len(seeds))
            case Deed.POP:
                seeds = seeds[:-1]
            case Deed.POP_OLDEST:
                seeds = seeds[1:]
            case Deed.FLOOD:
                first = y * grid.width + x
                cells[first : first + count] = bytes([FLOODED]) * count
                a = bytes(cells)
            case Deed.SPILL:
                spilt += (at,)
                marks = tuple({*marks, y}) if flood.recover and not calls else ()
            case Deed.UNMARK if not count:
                marks = tuple(row for row in marks if row != y)
        if act is Deed.FIND:
            spilt = tuple(lost for lost in spilt if lost != at)
        if act is Deed.FLOOD and number + 1 < len(told) and told[number + 1][0] is act:
            continue  # the runs of one row are flooded together
        if deed is not Deed.FLOOD:  # a run is shown at its seed
            here = None if deed is Deed.UNMARK else at
        shown: Act = act if number or calls else Moment.READY
        yield Shot(shown, a, b"", here, seeds, peak, spilt, marks, 0, calls)


def claim_shots(grid: Grid, log: list[Step]) -> Iterator[Shot]:
    """The claim's own steps, and none of its floods' seeds. Map B keeps its IDs to the end."""
    a, b, width = bytearray(grid.cells), bytearray(), grid.width
    region = met = 0
    painting = False
    yield Shot(a=bytes(a))
    for deed, x, y, count in log:
        act: Act = deed
        run = slice(y * width + x, y * width + x + count)
        match deed:
            case Deed.COPY:
                b += grid.cells[y * width : (y + 1) * width]
            case Deed.SURVEY:
                region, painting = count, False
                continue
            case Deed.PAINT:
                painting = True
                continue
            case Deed.JUDGE:
                met, act = count, Deed.JUDGE if count else Moment.NO_KEEPER
            case Deed.FLOOD if painting:
                a[run], act = bytes([FRESH]) * count, Moment.PAINT_REST if met else Deed.PAINT
            case Deed.FLOOD:
                b[run], act = bytes([region]) * count, Deed.SURVEY
            case _:
                continue
        yield Shot(act, bytes(a), bytes(b), region=region)
