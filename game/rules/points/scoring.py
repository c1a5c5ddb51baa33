"""What a sea has paid: each dike as it drains, and the rest when it is won."""

from typing import NamedTuple

from ..events import Cue, Event
from ..sea.drain import Drain
from ..sea.field import PASTURE, REEDS, TULIPS
from ..units import Point
from . import score
from .daring import crop_for
from .score import Purse

CROP_CUES = {REEDS: Cue.REEDS, PASTURE: Cue.PASTURE, TULIPS: Cue.TULIPS}
WITH_PRIZE = "prize"  # the kind of a harvest that is more than land


class Bonus(NamedTuple):
    """The bonuses for a win. They are lost if Pip stays on and is bitten."""

    time: int = 0
    unharmed: int = 0
    stays: int = 0


class Scoring:
    def __init__(self, purse: Purse, worth: int, events: list[Event]) -> None:
        self.worth = worth  # percent, on all that the sea has paid once it is won
        self.dikes = 0  # points
        self.bonus = Bonus()
        self.points = 0  # all that is in the purse from this sea
        self._purse, self._events = purse, events
        self._lives_lost = 0

    @property
    def at_stake(self) -> int:
        return self._worth_of(self.bonus) - self._worth_of(Bonus())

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
            place, cue = laid[len(laid) // 2], CROP_CUES[crop_for(number)]
            kind = WITH_PRIZE if prizes else ""
            self._events.append(Event(cue, *place, points, kind=kind, number=number))
            self.dikes += points * number
            self._pay(self.points + points * number, place)
        if points := drain.puddles.new_land // score.CELLS_A_POINT:  # as reeds, whatever the dike
            self._events.append(Event(Cue.REEDS, *drain.puddles.place, points, number=1))
            self.dikes += points
            self._pay(self.points + points, drain.puddles.place)

    def win(self, seconds_under_par: int, unharmed: bool, place: Point) -> None:
        """Each bonus is a share of the dikes' points, so that a timid win gains little by it."""
        time = self.dikes * max(0, seconds_under_par) * score.PERCENT_A_SECOND // 100
        self._count_up(Bonus(time, self.dikes * score.UNHARMED // 100 if unharmed else 0), place)

    def stay_prize(self, percent: int, target: int) -> int:
        """What a stay from this percent to this target adds to the score, besides its dikes."""
        return self._worth_of(self._after_stay(percent, target)) - self._worth_of(self.bonus)

    def pay_stay(self, percent: int, target: int, place: Point) -> None:
        self._count_up(self._after_stay(percent, target), place)

    def lose_bonus(self, place: Point) -> None:
        self._events.append(Event(Cue.BONUS_LOST, *place, -self.at_stake))
        self._count_up(Bonus(), place)

    def lose_life(self) -> None:
        self._purse.lives -= 1
        self._lives_lost += 1

    def win_back_life(self, place: Point) -> None:
        """Give back a life, if one was lost on this sea."""
        if self._lives_lost and self._purse.lives < score.MOST_LIVES:
            self._lives_lost -= 1
            self._purse.lives += 1
            self._events.append(Event(Cue.EXTRA_LIFE, *place))

    def _after_stay(self, percent: int, target: int) -> Bonus:
        """The stake grows by a tenth, and by the share of the remaining water that is asked for.

        So a sliver pays little, the last pool pays most, and no prize is won without a stake.
        """
        share = score.LEAST_FOR_A_STAY + 100 * (target - percent) // (100 - percent)
        prize = sum(self.bonus) * share // 100
        return self.bonus._replace(stays=self.bonus.stays + prize)

    def _count_up(self, bonus: Bonus, place: Point) -> None:
        self.bonus = bonus
        self._pay(self._worth_of(bonus), place)

    def _worth_of(self, bonus: Bonus) -> int:
        return (self.dikes + sum(bonus)) * self.worth // 100

    def _pay(self, total: int, place: Point) -> None:
        if self._purse.earn(total - self.points):
            self._events.append(Event(Cue.EXTRA_LIFE, *place))
        self.points = total
