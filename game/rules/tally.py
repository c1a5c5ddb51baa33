"""What each deed on a level pays, and the events that say so."""

from collections.abc import Sequence

from . import score
from .drain import Drain
from .events import Cue, Event
from .field import PASTURE, REEDS, TULIPS
from .score import Purse
from .swimmers import Swimmer
from .units import Point

CROP_CUES = {REEDS: Cue.REEDS, PASTURE: Cue.PASTURE, TULIPS: Cue.TULIPS}


class Tally:
    def __init__(self, purse: Purse, events: list[Event]) -> None:
        self._purse, self._events = purse, events

    def reap(self, drain: Drain, stranded: Sequence[Swimmer]) -> None:
        for crop, area in drain.harvest:
            self.award(CROP_CUES[crop], drain.middle, score.crop_points(crop, area))
        for count, swimmer in enumerate(stranded, 1):
            self.award(Cue.STRANDED, (swimmer.x, swimmer.y), count * score.STRANDING_POINTS)
        if drain.claim.parted:
            self.award(Cue.PARTED, drain.middle, score.PARTING_POINTS)

    def award(self, cue: Cue, place: Point, points: int) -> None:
        self._events.append(Event(cue, *place, points))
        if self._purse.earn(points):
            self._events.append(Event(Cue.EXTRA_LIFE, *place))
