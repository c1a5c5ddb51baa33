"""What the tide brings to the shore: crabs, and diggers."""

from collections.abc import Sequence

from ..beavers.beaver import Beaver
from ..chance import Chance
from ..events import Cue, Event
from ..sea.coast import Coast
from ..sea.field import CellBox, Field, gap_to
from ..sea.pools import Pools
from ..sea.tide import Tide
from ..sea.weak_spot import WeakSpot, find_weak_spots, find_weakest
from ..tools import Kit
from ..units import SECOND
from .crab import BUBBLING, MOST_CRABS, STORM_CRABS, Crab, find_burrow, find_landing
from .digger import DIGGING, Digger, Muskrat

SCRATCH_EVERY = SECOND
# The flood from which muskrats come at flood, and the one from which they also come at ebb.
MUSKRAT_AT_FLOOD, MUSKRAT_AT_EBB = 2, 4
# Crabs come inland from this flood with no dike closed; and the most crabs at once.
INLAND_FROM, MOST_INLAND = 3, 12
RAMMED_THROUGH = 12  # cells of land behind the dike


class Shore:
    def __init__(
        self,
        coast: Coast,
        field: Field,
        beavers: Sequence[Beaver],
        kit: Kit,
        chance: Chance,
        events: list[Event],
    ) -> None:
        self.crabs: list[Crab] = []
        self.digger: Digger | None = None
        self._coast, self._field, self._beavers = coast, field, beavers
        self._kit, self._chance, self._events = kit, chance, events
        self._idle_floods = 0  # since a dike last closed
        self.pools = Pools(bytearray(len(field.cells)))

    def turn_tide(self, tide: Tide, sent: type[Digger] | None) -> None:
        """Land or dismiss crabs, and start a digger.

        A digger `sent` by a boss replaces the muskrat.
        """
        if tide.flooding and self._coast.crabs and not self._coast.is_puzzle:
            self._idle_floods += 1
            count = min(tide.floods + (STORM_CRABS if self._coast.storm else 0), MOST_CRABS)
            self._land_crabs(min(count, MOST_INLAND - len(self.crabs)))
        else:
            self.dismiss_crabs([crab for crab in self.crabs if not crab.inland])
        due = tide.floods >= (MUSKRAT_AT_FLOOD if tide.flooding else MUSKRAT_AT_EBB)
        dares = self._coast.muskrats and not self._kit.perks.scares_muskrats
        kind = sent or (Muskrat if due and dares else None)
        if self.digger or not kind:
            return
        if spot := find_weakest(self._field, self.pools, self._beavers, self._chance):
            self.digger = kind(spot)

    def thin_walls(self) -> list[WeakSpot]:
        """The places that a ram could break through."""
        spots = find_weak_spots(self._field, self.pools, self._beavers, self._chance)
        return [spot for spot in spots if spot.is_thin(self._field, RAMMED_THROUGH)]

    def move_crabs(self) -> tuple[Crab, Beaver] | None:
        """Move every crab. Returns the first crab to pinch a beaver, and that beaver."""
        for crab in list(self.crabs):
            crab.tick(self._field, self._beavers)
            if crab.age == BUBBLING:
                self._events.append(Event(Cue.CRAB_LANDS, *crab.place))
            for beaver in self._beavers:
                if crab.pinches(beaver) and not beaver.sitting_out:
                    if not self._kicks(beaver):
                        return crab, beaver
                    self.dismiss_crabs([crab])
        return None

    def scare_digger(self) -> None:
        """Drive the digger off, if a beaver has come near enough."""
        digger = self.digger
        if digger and any(digger.spot.is_near(beaver.place) for beaver in self._beavers):
            self.dismiss_digger()

    def dig(self) -> WeakSpot | None:
        """Returns the digger's spot once it is through."""
        if not (digger := self.digger):
            return None
        if digger.age % SCRATCH_EVERY == 0:
            self._events.append(Event(digger.cue, *digger.place, kind=digger.kind))
        digger.age += 1
        if digger.age < DIGGING:
            return None
        self.digger = None
        return digger.spot

    def wash_out(self, gap: CellBox) -> None:
        """Remove the crabs that stood where a dike has just broken."""
        self.dismiss_crabs([crab for crab in self.crabs if gap_to(gap, crab.place) <= 1])

    def after_drain(self) -> None:
        """Reset the count of idle floods. A digger with no water beside it leaves."""
        self._idle_floods = 0
        if self.digger and not self.digger.spot.has_water(self._field):
            self.dismiss_digger()

    def dismiss_digger(self) -> None:
        if self.digger:
            self._events.append(Event(Cue.MUSKRAT_FLEES, *self.digger.place))
            self.digger = None

    def dismiss_crabs(self, crabs: Sequence[Crab] | None = None) -> None:
        """Remove these crabs, or every crab if none are named."""
        leaving = list(self.crabs if crabs is None else crabs)
        self._events += [Event(Cue.CRAB_LEAVES, *crab.place) for crab in leaving]
        self.crabs[:] = [crab for crab in self.crabs if crab not in leaving]

    def _kicks(self, beaver: Beaver) -> bool:
        return beaver.moving and bool(self._kit.use(lambda perks: perks.kicks_crabs, beaver.place))

    def _land_crabs(self, count: int) -> None:
        field, beavers, chance = self._field, self._beavers, self._chance
        inland = self._coast.muskrats and self._idle_floods >= INLAND_FROM
        for _ in range(count):
            burrow = find_burrow(field, chance.pick(beavers), chance) if inland else None
            if place := burrow or find_landing(field, beavers, chance):
                self.crabs.append(Crab(*place, inland))
                self._events.append(Event(Cue.CRAB_BUBBLES, *place))
