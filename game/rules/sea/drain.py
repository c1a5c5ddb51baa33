"""A closed dike being drained, from its first step to its harvest."""

from collections.abc import Sequence
from typing import NamedTuple

from ...fill import FRESH, OPEN, WALL, Flood
from ..creatures.swimmer import Swimmer
from ..events import Cue, Event
from ..masks import where
from ..points.daring import crop_for
from ..tools import Perks
from ..tuning import PumpStack, Tuning
from ..units import SECOND, Point
from .arcade import CyclePace
from .banks import AREA, Bank, DrainingBanks
from .coast import Coast
from .field import Field
from .pace import FRAME, Pace, painting_time
from .pools import CRAMPED, NEARLY, NET_PERCENT, Pool, Pools
from .puddles import LEAK, Puddles

CASTING = SECOND * 2 // 3  # from the net's fall to the pool's draining
NETTING = SECOND * 3 // 4  # at least: a netted pool is small, and must be seen to drain
STROKE = 8 * FRAME  # of painting, between the pump's sounds


def net_size(fish: Sequence[Swimmer], sea: int, perks: Perks) -> int:
    """The largest pool in which these fish are netted, at their present stages."""
    percent = sum(one.nets[one.stage] + perks.wider_net for one in fish)
    return max(percent * sea // 100, sum(one.least_net for one in fish))


def must_be_parted(fish: Sequence[Swimmer], area: int) -> bool:
    """Whether no net will take these while they share a pool."""
    return area > CRAMPED and sum(one.solitary for one in fish) > 1


class Closing(NamedTuple):
    """What was true of a dike as it closed. With no cells, it asks only for a new survey."""

    laid: Sequence[Point] = ()
    number: int = 1
    shaved: bool = False


class Drain:
    """It keeps the tuning that it began with.

    Its `claim` is first the dike's, and then the one that pumps the puddles.
    """

    def __init__(
        self,
        field: Field,
        closing: Closing,
        swimmers: Sequence[Swimmer],
        coast: Coast,
        tuning: Tuning,
        perks: Perks,
        banks: Sequence[Bank],
    ) -> None:
        self.closing = closing
        self.new_land = 0  # cells that were never won before
        self.netted: list[Swimmer] = []
        self.struck: list[Swimmer] = []  # bosses, in a net that cannot hold them yet
        self.netting = 0  # the ID of the pool that is in the net now
        self.wait = 0
        self._field, self._tuning, self._nets = field, tuning, not coast.parting_wins
        self._perks = perks
        self._fish = [swimmer for swimmer in swimmers if swimmer.is_fish]
        self._dike = [y * field.width + x for x, y in closing.laid]
        self.puddles = Puddles(field, tuning)
        self._pumping = False
        self._keeps_puddles = coast.is_puzzle
        self._drained = 0  # cells, before the pumping
        self._strokes = 0
        self._pace = Pace(field.first_sea, tuning)
        algorithm = "regions" if tuning.leaky else coast.algorithm or tuning.pump.algorithm
        self.stack = PumpStack(tuning.pump.stack_bytes)
        self.claim = tuning.pump.claim(
            field.grid([fish.place for fish in self._fish]),
            self.stack,
            algorithm=algorithm,
            dike=self._dike,
            crop=self._sow,
            stop_if_parted=coast.parting_wins,
            net=self._net,
            leaky=tuning.leaky,
            quick_survey=True,
        )
        self.pools = Pools(self.claim.b.cells)
        self.banks = DrainingBanks(banks, self.claim.a, self.claim.b, crop_for(closing.number))
        self._arcade = None
        if tuning.pacing == "cycles":
            self._arcade = CyclePace(self.claim, self.stack, algorithm, tuning, banks)

    @property
    def flood(self) -> Flood:
        return self.claim.flood

    @property
    def won(self) -> int:
        """Cells of land, so far."""
        return self._drained + self.claim.claimed + self.banks.sown

    @property
    def turn(self) -> Point | None:
        """The top seed, during the beat before the flood jumps to it."""
        return self._pace.turn

    @property
    def done(self) -> bool:
        return self.claim.done and (not self._arcade or self._arcade.over)

    def advance(self, hurried: bool, events: list[Event]) -> None:
        claim = self.claim
        if self.wait:
            self.wait -= 1
            return
        stack, won, netted = self.stack, self.won, len(self.netted)
        overflows = stack.overflows
        if self.netting != claim.region:
            self.netting = 0
        if self._arcade and not self._arcade.over and (claim.done or not self.netting):
            self._arcade.advance(hurried, lambda: self.wait)
        else:
            self._pace.work_claim(claim, hurried, lambda: self.wait)
        if self.banks.bare and not self._pumping:
            self.banks.sow(finished=claim.done)
        events += [Event(Cue.NET_CAST, *s.place, kind=s.kind) for s in self.netted[netted:]]
        if self.won and not won:
            events.append(Event(Cue.DRAINING, *claim.flood.at))
        if (strokes := painting_time(self.won, self._field.first_sea) // STROKE) > self._strokes:
            self._strokes = strokes
            events.append(Event(Cue.PUMPED, *claim.flood.at, number=strokes))
        if stack.overflows > overflows:
            events.append(Event(Cue.OVERFLOW, *claim.refused))
        if self.done and not self._pumping:
            self._turn_to_puddles()
        if self.done and (stayed := self.puddles.finish()):
            events.append(Event(Cue.OVERFLOW, *stayed, kind=LEAK))

    def deeds(self) -> list[Event]:
        """What it has done, beside winning land."""
        end = self.closing.laid[-1]
        happened = {Cue.CLOSE_SHAVE: self.closing.shaved, Cue.PARTED: self.claim.parted}
        return [
            *(Event(cue, *end) for cue, so in happened.items() if so),
            *(Event(Cue.NETTED, *fish.place) for fish in self.netted),
            *(Event(Cue.BOSS_STRUCK, *boss.place) for boss in self.struck[:1]),
        ]

    def _turn_to_puddles(self) -> None:
        claim, self._pumping = self.claim, True
        self.new_land -= self.puddles.find(claim)
        if not self._dike or claim.parted or self._keeps_puddles or not self.puddles.exist:
            return
        if pumping := self.puddles.pump(claim, self._is_last_dike(), self._pace.expect):
            self.claim, self._drained, self.netting = pumping, claim.claimed, 0

    def _is_last_dike(self) -> bool:
        """Whether it leaves so little water beside it that no later drain can be counted on."""
        b, least = self.claim.b, NET_PERCENT * self._field.first_sea // 100
        beside = {
            b.cells[index]
            for cell in self._dike
            for index in b.beside(cell)
            if b.cells[index] not in (FRESH, OPEN, WALL)
        }
        return all(b.cells.count(pool) <= least for pool in beside)

    def _net(self, area: int, _count: int) -> bool:
        sea, b, region = self._field.first_sea, self.claim.b, self.claim.region
        fish = [s for s in self._fish if b.cells[s.y * b.width + s.x] == region]
        nettable = self._nets and not must_be_parted(fish, area)
        net = net_size(fish, sea, self._perks) if nettable else 0
        beside = (b.cells[index] for cell in self._dike for index in b.beside(cell))
        caught = area <= net and region in beside
        if caught and all(one.on_last_net for one in fish):
            self.netted += fish
            self.netting, self.wait = region, CASTING
            return True
        if caught:
            self.struck += [one for one in fish if not one.on_last_net]
        self.pools.by_id[region] = Pool(
            area, not caught and area <= net + min(net, NEARLY * sea // 100)
        )
        return False

    def _sow(self, area: int) -> int:
        field, claim = self._field, self.claim
        netted = self.netting == claim.region
        self.puddles.expect(claim)
        self.new_land += area
        if field.spoilt:
            self.new_land -= (where(claim.b.cells, claim.region) & field.spoilt).bit_count()
        banks = self.banks.surface(OPEN if claim.met and not netted else claim.region)
        self._pace.expect(area - banks * AREA, NETTING if netted else 0, forks=banks)
        return crop_for(self.closing.number)
