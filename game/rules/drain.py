"""One closed dike being drained, from its first step to its harvest."""

from collections.abc import Sequence

from ..fill import Phase
from .events import Cue, Event
from .field import Field
from .level import Level
from .score import crop_for
from .swimmers import Swimmer
from .tuning import Tuning
from .units import Point


class Drain:
    """It keeps the tuning that it began with: one flood's budgets do not suit another."""

    def __init__(
        self,
        field: Field,
        dike: Sequence[Point],
        swimmers: Sequence[Swimmer],
        level: Level,
        tuning: Tuning,
    ) -> None:
        self.laid = laid = dike[1:-1]
        self.middle = laid[len(laid) // 2]
        self.harvest: list[tuple[int, int]] = []  # crop and area
        self._tuning, harvest = tuning, self.harvest

        def sow(area: int) -> int:
            harvest.append((crop_for(area, field.first_sea, len(dike) - 1), area))
            return harvest[-1][0]

        self.claim = tuning.rig.claim(
            field.grid([(swimmer.x, swimmer.y) for swimmer in swimmers if swimmer.keeper]),
            algorithm=level.algorithm or tuning.rig.algorithm,
            dike=[y * field.width + x for x, y in laid],
            crop=sow,
            stop_if_parted=level.parting_wins,
        )

    def advance(self, hurried: bool, events: list[Event]) -> None:
        claim = self.claim
        overflows, phase = claim.stack.overflows, claim.phase
        claim.advance(*self._tuning.budgets(hurried))
        if claim.phase is Phase.PAINT and phase is not Phase.PAINT:
            events.append(Event(Cue.DRAINING, *claim.flood.at))
        if claim.stack.overflows > overflows:
            events.append(Event(Cue.OVERFLOW, *claim.flood.at))
