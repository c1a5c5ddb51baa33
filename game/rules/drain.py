"""A closed dike being drained, from its first step to its harvest."""

from collections.abc import Sequence
from typing import NamedTuple

from ..fill import Flood, Phase
from .events import Cue, Event
from .field import Field, mask
from .level import Level
from .pools import NET_PERCENT, Pool, Pools
from .score import crop_for
from .swimmers import Swimmer
from .tuning import Tuning
from .units import SECOND, Point

CASTING = SECOND * 2 // 3  # from the net's fall to the pool's draining
NETTED_SLOWER = 4  # a netted pool is small, and would be gone before it was seen


class Closing(NamedTuple):
    """What was true of a dike as it closed. With no cells, it asks only for a new survey."""

    laid: Sequence[Point] = ()
    daring: int = 0
    shaved: Swimmer | None = None


class Drain:
    """It keeps the tuning that it began with: one flood's budgets do not suit another."""

    def __init__(
        self,
        field: Field,
        closing: Closing,
        swimmers: Sequence[Swimmer],
        level: Level,
        tuning: Tuning,
    ) -> None:
        self.closing = closing
        self.harvest: list[
            tuple[int, int]
        ] = []  # each field's crop, and its cells never won before
        self.netted: list[Swimmer] = []
        self.netting = 0  # the ID of the pool that is in the net now
        self.wait = 0
        self._field, self._tuning, self._nets = field, tuning, not level.parting_wins
        self._keepers = [swimmer for swimmer in swimmers if swimmer.keeper]
        self._dike = [y * field.width + x for x, y in closing.laid]
        self.claim = tuning.rig.claim(
            field.grid([keeper.place for keeper in self._keepers]),
            algorithm=level.algorithm or tuning.rig.algorithm,
            dike=self._dike,
            crop=self._sow,
            stop_if_parted=level.parting_wins,
            net=self._net,
        )
        self.pools = Pools(self.claim.b.cells)

    @property
    def flood(self) -> Flood:
        return self.claim.flood

    @property
    def won(self) -> int:
        """Cells of land, so far."""
        return self.claim.claimed

    @property
    def done(self) -> bool:
        return self.claim.done

    def advance(self, hurried: bool, events: list[Event]) -> None:
        claim = self.claim
        if self.wait:
            self.wait -= 1
            return
        overflows, phase, netted = claim.stack.overflows, claim.phase, len(self.netted)
        survey, paint = self._tuning.budgets(hurried)
        if self.netting != claim.region:
            self.netting = 0
        claim.advance(survey, paint // NETTED_SLOWER if self.netting else paint)
        events += [Event(Cue.NET_CAST, *s.place, kind=s.kind) for s in self.netted[netted:]]
        if claim.phase is Phase.PAINT and phase is not Phase.PAINT:
            events.append(Event(Cue.DRAINING, *claim.flood.at))
        if claim.stack.overflows > overflows:
            events.append(Event(Cue.OVERFLOW, *claim.flood.at))

    def _net(self, area: int, keepers: int) -> bool:
        field, b, region = self._field, self.claim.b, self.claim.region
        pool = Pool(area, keepers * field.first_sea * NET_PERCENT // 100 * self._nets)
        beside = (b.cells[index] for cell in self._dike for index in b.beside(cell))
        if area > pool.net or region not in beside:
            self.pools.by_id[region] = pool
            return False
        self.netted += [s for s in self._keepers if b.cells[s.y * field.width + s.x] == region]
        self.netting, self.wait = region, CASTING
        return True

    def _sow(self, area: int) -> int:
        field = self._field
        if field.spoilt:
            area -= (mask(self.claim.b.cells, self.claim.region) & field.spoilt).bit_count()
        self.harvest.append((crop_for(area, field.first_sea, self.closing.daring), area))
        return self.harvest[-1][0]
