"""The sea pouring through a broken dike: the drain's own flood, run the other way."""

from ...fill import OPEN, WALL, Grid, SpanFlood
from ...fill.claim import FLOODS
from ..events import Cue, Event
from ..masks import where
from ..tuning import PumpStack, Tuning
from ..units import SECOND, ahead
from .field import FIELDS, SEA, Field
from .pace import Pace
from .weak_spot import WeakSpot

CRUMBLING = SECOND // 2  # before the water moves
POURING = SECOND * 3 // 4  # at least

_OPEN_FIELDS = bytes(OPEN if cell in FIELDS else WALL for cell in range(256))


class Breach:
    """It floods a whole field, puddles and all. Behind a bare wall there is nothing to flood."""

    def __init__(self, field: Field, spot: WeakSpot, tuning: Tuning) -> None:
        self.gap, self.place = spot.gap, spot.place
        fields = Grid(field.width, field.height, field.cells.translate(_OPEN_FIELDS))
        self.stack = PumpStack(tuning.pump.stack_bytes)
        self.flood = FLOODS[tuning.pump.flood](fields, self.stack)
        self.wait = CRUMBLING
        self._field, self._pace = field, Pace(field.first_sea, tuning)
        self._sea_before = where(field.cells, SEA)
        self._gap_width = spot.width
        self._puddles = field.puddles
        x, y = ahead(spot.place, spot.inward)
        if field.at(x, y) != SEA:
            start = y * field.width + x
            survey = SpanFlood(fields.copy(), self.stack.borrow())
            survey.start(start, walled=True)
            survey.finish()
            self._pace.expect(survey.area, POURING)
            self.flood.start(start, walled=True)
            self.flood.paint_onto(field.cells, SEA)
        field.cut_footpath(spot.gap)

    @property
    def won(self) -> int:
        """Cells of land, so far. It is below zero."""
        swallowed = self._puddles and self._puddles - self._field.puddles
        return swallowed - self._gap_width - self.flood.area

    @property
    def done(self) -> bool:
        return self.flood.done and not self.wait

    def advance(self, hurried: bool, events: list[Event]) -> None:
        overflows = self.stack.overflows
        if self.wait:
            self.wait -= 1
        else:
            self._pace.work_flood(self.flood, hurried)
        if self.stack.overflows > overflows:
            events.append(Event(Cue.OVERFLOW, *self.flood.refused))
        if self.done:
            self._field.spoilt |= where(self._field.cells, SEA) & ~self._sea_before
