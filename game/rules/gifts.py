"""Gusts, frosts, early ebbs and the decoy, and the mills and tools that bring them."""

from .daring import TULIPS_FROM
from .drain import Drain
from .events import Cue, Event
from .field import Field
from .level import MILL_TILES, Level
from .mill import FROST_TICKS, GIFTS, GUST_TICKS, Mill
from .scoring import Scoring
from .tide import Tide
from .tools import Kit
from .units import Point


class Gifts:
    def __init__(
        self, level: Level, tide: Tide, scoring: Scoring, kit: Kit, events: list[Event]
    ) -> None:
        tiles = level.find("".join(MILL_TILES))
        self.mills = [Mill(MILL_TILES[mark], column, row, level) for mark, column, row in tiles]
        self.gust = self.frost = 0  # ticks left
        self._decoy, self._decoy_left = (0, 0), 0
        self._tide, self._scoring, self._kit = tide, scoring, kit
        self._events = events

    @property
    def decoy(self) -> Point | None:
        return self._decoy if self._decoy_left else None

    def tick(self) -> None:
        self._decoy_left = max(0, self._decoy_left - 1)
        self.gust = max(0, self.gust - 1)
        self.frost = max(0, self.frost - 1)

    def after_drain(self, drain: Drain, field: Field) -> int:
        """Returns how many mills it has freed."""
        kit, laid = self._kit, drain.closing.laid
        place = laid[-1]
        self._decoy, self._decoy_left = laid[len(laid) // 2], kit.perks.decoy_ticks
        if drain.netted or drain.closing.shaved:
            self.frost = max(self.frost, kit.use(lambda perks: perks.frost_ticks, place))
        tulips = drain.closing.number >= TULIPS_FROM
        if tulips:
            self.gust = max(self.gust, kit.use(lambda perks: perks.gust_ticks, place))
        if tulips and self._tide.flooding and kit.use(lambda perks: perks.tulips_end_flood, place):
            self._tide.ebb_now()
            self._tide.floods -= 1  # or ringing it would only hurry on a worse one
        freed = [mill for mill in self.mills if not mill.turning and mill.is_dry(field)]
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
