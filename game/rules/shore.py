"""What the tide brings to the shore: crabs, and the muskrat."""

from collections.abc import Sequence

from .beaver import Beaver
from .chance import Chance
from .crab import BUBBLING, MOST_CRABS, STORM_CRABS, Crab, find_burrow, find_landing
from .events import Cue, Event
from .field import Box, Field, gap_to
from .level import Level
from .muskrat import DIGGING, EVERY_TIDE_FROM, FIRST_FLOOD, Muskrat, find_muskrat, find_sites
from .pools import Pools
from .tide import Tide
from .tools import Kit, Tool
from .units import SECOND

SCRATCH_EVERY = SECOND
INLAND_FROM, MOST_INLAND = 3, 12  # floods with no dike closed, and crabs
RAMMED_THROUGH = 12  # cells of land behind the dike


class Shore:
    def __init__(
        self,
        level: Level,
        field: Field,
        beavers: Sequence[Beaver],
        kit: Kit,
        chance: Chance,
        events: list[Event],
    ) -> None:
        self.crabs: list[Crab] = []
        self.muskrat: Muskrat | None = None
        self._level, self._field, self._beavers = level, field, beavers
        self._kit, self._chance, self._events = kit, chance, events
        self._idle_floods = 0  # since a dike last closed
        self.pools = Pools(bytearray(len(field.cells)))

    def turn_tide(self, tide: Tide, surges: bool) -> None:
        if tide.flooding:
            self._idle_floods += 1
            count = min(tide.floods + STORM_CRABS * self._level.storm, MOST_CRABS)
            self._land_crabs(min(count, MOST_INLAND - len(self.crabs)))
        else:
            self.dismiss_crabs([crab for crab in self.crabs if not crab.inland])
        due = tide.floods >= (FIRST_FLOOD if tide.flooding else EVERY_TIDE_FROM)
        if self.muskrat or not (surges or (due and self._level.muskrats)):
            return
        if muskrat := find_muskrat(self._field, self.pools, self._beavers, self._chance):
            muskrat.surge = surges
            self.muskrat = muskrat

    def thin_walls(self) -> list[Muskrat]:
        """The places that a ram could break through."""
        sites = find_sites(self._field, self.pools, self._beavers, self._chance)
        return [site for site in sites if site.is_thin(self._field, RAMMED_THROUGH)]

    def move_crabs(self) -> tuple[Crab, Beaver] | None:
        """Returns the first pinch."""
        for crab in list(self.crabs):
            crab.tick(self._field, self._beavers)
            if crab.age == BUBBLING:
                self._events.append(Event(Cue.CRAB_LANDS, crab.x, crab.y))
            for beaver in self._beavers:
                if crab.pinches(beaver) and not beaver.sitting_out:
                    if not (beaver.moving and self._kit.use(Tool.CLOGS, beaver.place)):
                        return crab, beaver
                    self.dismiss_crabs([crab])
        return None

    def scare_muskrat(self) -> Muskrat | None:
        """Returns it if a beaver or the terrier has driven it off."""
        if not (muskrat := self.muskrat):
            return None
        reached = any(muskrat.is_near(beaver.place) for beaver in self._beavers)
        if reached or (not muskrat.surge and self._kit.use(Tool.TERRIER, muskrat.place)):
            self.muskrat = None
            return muskrat
        return None

    def dig(self) -> Muskrat | None:
        """Returns the muskrat once it is through."""
        if not (muskrat := self.muskrat):
            return None
        if muskrat.age % SCRATCH_EVERY == 0 and muskrat.age < DIGGING:
            self._events.append(
                Event(Cue.BOSS_WARNS if muskrat.surge else Cue.MUSKRAT_DIGS, *muskrat.place)
            )
        muskrat.age += 1
        if muskrat.age < DIGGING:
            return None
        self.muskrat = None
        return muskrat

    def wash_out(self, gap: Box) -> None:
        """A dike has broken here, whoever broke it."""
        self.dismiss_crabs([crab for crab in self.crabs if gap_to(gap, (crab.x, crab.y)) <= 1])

    def after_drain(self) -> None:
        """Whatever has lost its water leaves, and so do the crabs that came for an idler."""
        self._idle_floods = 0
        self.dismiss_crabs([c for c in self.crabs if c.inland or not self._field.is_wet(c.x, c.y)])
        if self.muskrat and not self.muskrat.has_water(self._field):
            self._events.append(Event(Cue.MUSKRAT_FLEES, *self.muskrat.place))
            self.muskrat = None

    def dismiss_crabs(self, crabs: Sequence[Crab] | None = None) -> None:
        """These, or all."""
        leaving = list(self.crabs if crabs is None else crabs)
        self._events += [Event(Cue.CRAB_LEAVES, crab.x, crab.y) for crab in leaving]
        self.crabs[:] = [crab for crab in self.crabs if crab not in leaving]

    def _land_crabs(self, count: int) -> None:
        field, beavers, chance = self._field, self._beavers, self._chance
        inland = self._level.muskrats and self._idle_floods >= INLAND_FROM
        for _ in range(count):
            burrow = find_burrow(field, chance.pick(beavers), chance) if inland else None
            if place := burrow or find_landing(field, beavers, chance):
                self.crabs.append(Crab(*place, inland))
                self._events.append(Event(Cue.CRAB_BUBBLES, *place))
