"""What a sea has paid: each dike as it drains, and two bonuses when it is won."""

from ..events import Cue, Event
from ..sea.drain import Drain
from ..sea.field import PASTURE, REEDS, TULIPS
from ..units import Point
from . import score
from .daring import crop_for
from .score import Purse

CROP_CUES = {REEDS: Cue.REEDS, PASTURE: Cue.PASTURE, TULIPS: Cue.TULIPS}
WITH_PRIZE = "prize"  # the kind of a harvest that is more than land


class Scoring:
    def __init__(self, purse: Purse, factor: int, events: list[Event]) -> None:
        self.factor = factor
        self.dikes = self.for_time = self.for_no_harm = 0  # points
        self._purse, self._events = purse, events
        self._lives_lost = 0

    @property
    def points(self) -> int:
        return self.dikes + self.for_time + self.for_no_harm

    def reap(self, drain: Drain, sheep: int, mills: int, found: bool) -> None:
        """Add up what one dike has won, multiply it, and report it in one event."""
        laid, number, _ = drain.closing
        prizes = (
            len(drain.netted) * score.NETTING_POINTS
            + sheep * score.SHEEP_POINTS
            + mills * score.MILL_POINTS
            + (score.FIND_POINTS if found else 0)
            + (score.BOSS_POINTS if drain.struck else 0)
            + (score.PARTING_POINTS if drain.claim.parted else 0)
        )
        if points := prizes + -(-drain.new_land // score.CELLS_A_POINT):
            self._harvest(points, number, laid[len(laid) // 2], WITH_PRIZE if prizes else "")
        if points := drain.puddles.new_land // score.CELLS_A_POINT:  # as reeds, whatever the dike
            self._harvest(points, 1, drain.puddles.place)

    def win(self, seconds: int, par: int, unharmed: bool, place: Point) -> None:
        """Each bonus is a share of the dikes' points, so that a timid win gains little by it."""
        if seconds < par:
            self.for_time = self.dikes * score.MOST_FOR_TIME * (par - seconds) // (100 * par)
        self.for_no_harm = self.dikes * score.UNHARMED // 100 if unharmed else 0
        self._pay(self.for_time + self.for_no_harm, place)

    def lose_life(self) -> None:
        self._purse.lives -= 1
        self._lives_lost += 1

    def win_back_life(self, place: Point) -> None:
        """Give back a life, if one was lost on this sea."""
        if self._lives_lost and self._purse.lives < score.MOST_LIVES:
            self._lives_lost -= 1
            self._purse.lives += 1
            self._events.append(Event(Cue.EXTRA_LIFE, *place))

    def _harvest(self, points: int, number: int, place: Point, kind: str = "") -> None:
        points *= self.factor
        cue = CROP_CUES[crop_for(number)]
        self._events.append(Event(cue, *place, points, kind=kind, number=number))
        self.dikes += points * number
        self._pay(points * number, place)

    def _pay(self, points: int, place: Point) -> None:
        if self._purse.earn(points):
            self._events.append(Event(Cue.EXTRA_LIFE, *place))
