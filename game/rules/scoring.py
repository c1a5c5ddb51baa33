"""What each deed on a level pays, the chain that multiplies it, and the events that say so."""

from collections.abc import Sequence

from . import score
from .drain import Drain
from .events import Cue, Event
from .field import PASTURE, REEDS, TULIPS
from .score import Purse
from .swimmer import Swimmer
from .tools import Kit
from .units import Point

CROP_CUES = {REEDS: Cue.REEDS, PASTURE: Cue.PASTURE, TULIPS: Cue.TULIPS}


class Scoring:
    def __init__(self, purse: Purse, worth: int, kit: Kit, events: list[Event]) -> None:
        self.worth = worth  # percent
        self.points = 0  # on this level
        self.chain = 1
        self.chain_left = 0  # ticks
        self.bonus = 0  # for time and for land beyond the target; it is at stake while Pip stays
        self._purse, self._kit, self._events = purse, kit, events
        self._muskrats = self._boldest = self._lives_lost = 0

    def tick(self) -> None:
        self.chain_left -= 1
        if self.chain_left <= 0:
            self.end_chain()

    def end_chain(self) -> None:
        self.chain, self.chain_left = 1, 0

    def reap(self, drain: Drain, stranded: Sequence[Swimmer]) -> None:
        """Every deed of a dike feeds the chain before any of them is paid."""
        laid, daring, shaved = drain.closing
        middle, chain = laid[len(laid) // 2], self.chain
        self._boldest = max(self._boldest, daring)
        crops = {crop for crop, _ in drain.harvest}
        cut = crops == {REEDS} and any(area for _, area in drain.harvest)
        if (PASTURE in crops and TULIPS not in crops) or (
            cut and self._kit.use(lambda perks: perks.reeds_feed_chain, middle)
        ):
            self._feed_chain(score.PASTURE_CHAIN)
        for _ in range((TULIPS in crops) + bool(drain.netted or drain.struck) + bool(shaved)):
            self._feed_chain(score.LONGEST_CHAIN)
        for crop, area in drain.harvest:
            self._chained(CROP_CUES[crop], middle, score.crop_points(crop, area, daring))
        if shaved:
            prize = score.dared(score.SHAVE_POINTS, daring, score.SHAVE_DARING)
            self._chained(Cue.CLOSE_SHAVE, shaved.place, prize)
        for keeper in drain.netted:
            prize = score.dared(score.NETTING_POINTS, daring, score.NETTING_DARING)
            self._chained(Cue.NETTED, keeper.place, prize)
        for boss in drain.struck[:1]:
            prize = score.dared(score.BOSS_POINTS, daring, score.NETTING_DARING)
            self.pay(Cue.BOSS_STRUCK, boss.place, prize)
        for count, swimmer in enumerate((s for s in stranded if s.bites), 1):
            self.pay(Cue.STRANDED, swimmer.place, count * score.STRANDING_POINTS)
        for sheep in (s for s in stranded if not s.bites):
            self.pay(Cue.RESCUED, sheep.place, score.SHEEP_POINTS)
        if drain.claim.parted:
            prize = score.dared(score.PARTING_POINTS, daring, score.PARTING_DARING)
            self._chained(Cue.PARTED, middle, prize)
        self._announce_chain(middle, chain)

    def scare_muskrat(self, place: Point) -> None:
        """Only the first few pay, or waiting for them would be a living."""
        self._muskrats += 1
        paid = self._muskrats <= score.MUSKRATS_PAID
        self.pay(Cue.MUSKRAT_FLEES, place, score.MUSKRAT_POINTS * paid)

    def praise_chase(self, place: Point) -> None:
        chain = self.chain
        self._feed_chain(score.LONGEST_CHAIN)
        self._announce_chain(place, chain)

    def beat_par(self, place: Point, seconds: int) -> None:
        """A quick win behind a wall of short dikes earns only a part of it."""
        prize = score.dared(seconds * score.POINTS_A_SECOND_UNDER, self._boldest, score.PAR_DARING)
        self.add_bonus(Cue.UNDER_PAR, place, prize)

    def add_bonus(self, cue: Cue, place: Point, points: int) -> None:
        self.bonus += self.pay(cue, place, points)

    def lose_bonus(self, place: Point) -> None:
        self._events.append(Event(Cue.BONUS_LOST, *place, -self.bonus))
        self._purse.earn(-self.bonus)
        self.points -= self.bonus
        self.bonus = 0

    def lose_life(self) -> None:
        self._purse.lives -= 1
        self._lives_lost += 1

    def win_back_life(self, place: Point) -> None:
        """One that was lost on this level, if there is one."""
        if self._lives_lost and self._purse.lives < score.MOST_LIVES:
            self._lives_lost -= 1
            self._purse.lives += 1
            self._events.append(Event(Cue.EXTRA_LIFE, *place))

    def _chained(self, cue: Cue, place: Point, points: int) -> None:
        self.pay(cue, place, points * self.chain)

    def _announce_chain(self, place: Point, before: int) -> None:
        if self.chain > before:
            self._events.append(Event(Cue.CHAINED, *place, self.chain))

    def _feed_chain(self, highest: int) -> None:
        if self.chain_left and self.chain < highest:
            self.chain += 1
        self.chain_left = score.CHAIN_TICKS

    def pay(self, cue: Cue, place: Point, points: int) -> int:
        points = points * self.worth // 100
        self.points += points
        self._events.append(Event(cue, *place, points))
        if self._purse.earn(points):
            self._events.append(Event(Cue.EXTRA_LIFE, *place))
        return points
