"""Gusts, frosts, early ebbs and the decoy, and the mills and tools that bring them."""

from dataclasses import replace

from .creatures.kinds import goal_of
from .events import Cue, Event
from .points.daring import TULIPS_FROM, Daring
from .points.scoring import Scoring
from .sea.coast import MILL_TILES, Coast
from .sea.drain import Closing, Drain
from .sea.field import Field
from .sea.mill import FROST_TICKS, GIFTS, GUST_TICKS, Mill
from .sea.tide import Tide
from .tools import Kit, Perks
from .units import Point


class Gifts:
    def __init__(
        self,
        coast: Coast,
        tide: Tide,
        scoring: Scoring,
        kit: Kit,
        events: list[Event],
        daring: Daring,
    ) -> None:
        tiles = coast.find("".join(MILL_TILES))
        self.mills = [Mill(MILL_TILES[mark], column, row, coast) for mark, column, row in tiles]
        self._goal = goal_of(coast)
        self.gust = self.frost = 0  # ticks left
        self._decoy, self._decoy_left = (0, 0), 0
        self._tide, self._scoring, self._kit = tide, scoring, kit
        self._events, self._daring = events, daring

    @property
    def decoy(self) -> Point | None:
        return self._decoy if self._decoy_left else None

    def perks_for(self, closing: Closing) -> Perks:
        """The perks for the drain that follows this dike. A frost may widen the net."""
        kit = self._kit
        if not (self.frost and closing.laid):
            return kit.perks
        wider = kit.use(lambda perks: perks.frozen_net, closing.laid[-1])
        return replace(kit.perks, wider_net=kit.perks.wider_net + wider)

    def begin_dike(self, place: Point) -> None:
        """Show the tools that have raised the new dike's multiplier."""
        if self._tide.flooding:
            self._kit.use(lambda perks: perks.flood_start, place)
        self._kit.use(lambda perks: perks.mill_start, place)

    def tick(self) -> None:
        perks, daring = self._kit.perks, self._daring
        self._kit.tick()
        daring.least = 1 + (perks.flood_start if self._tide.flooding else 0)
        if perks.mill_start:
            daring.least += perks.mill_start * (1 + sum(mill.turning for mill in self.mills))
        if self.gust and daring.chain_left and perks.gust_holds_chain:
            daring.chain_left = daring.chain_ticks
        self._decoy_left = max(0, self._decoy_left - 1)
        self.gust = max(0, self.gust - 1)
        self.frost = max(0, self.frost - 1)

    def after_drain(self, drain: Drain, field: Field) -> int:
        """Apply the tools and mills that this drain sets off. Returns how many mills it freed."""
        kit, laid = self._kit, drain.closing.laid
        place = laid[-1]
        if ticks := kit.use(lambda perks: perks.decoy_ticks, place):
            self._decoy, self._decoy_left = laid[len(laid) // 2], ticks
        if drain.netted:
            kit.mend(place)
        if drain.netted or drain.closing.shaved:
            self.frost = max(self.frost, kit.use(lambda perks: perks.frost_ticks, place))
        tulips = drain.closing.number >= TULIPS_FROM
        if tulips:
            self.gust = max(self.gust, kit.use(lambda perks: perks.gust_ticks, place))
        if tulips and self._tide.flooding and kit.use(lambda perks: perks.tulips_end_flood, place):
            self._tide.ebb_now()
            if kit.use(lambda perks: perks.bell_keeps_number, place):
                self._daring.carry(drain.closing.number)
        freed = self._goal.starts([mill for mill in self.mills if not mill.turning], drain, field)
        for mill in freed:
            self._turn(mill)
        return len(freed)

    def _turn(self, mill: Mill) -> None:
        mill.turning = True
        gift, place = GIFTS[mill.gift], (mill.x, mill.y)
        times = 1 + self._kit.use(lambda perks: perks.extra_gifts, place)
        if self._kit.perks.mills_win_back_lives:
            self._scoring.win_back_life(place)
        self._events.append(Event(gift, *place))
        if gift is Cue.GUST:
            self.gust = times * GUST_TICKS
        elif gift is Cue.FROST:
            self.frost = times * FROST_TICKS
        else:
            self._tide.ebb_now()
