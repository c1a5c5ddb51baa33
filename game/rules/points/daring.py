"""Daring, which raises a dike's `number`: the multiplier on all that the dike encloses."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..beavers.beaver import Beaver
from ..creatures.sight import in_sight
from ..creatures.swimmer import Swimmer
from ..events import Cue, Event
from ..sea.field import PASTURE, PATH, REEDS, TULIPS, Field
from ..tools import Kit
from ..units import SECOND, Point

OFFSHORE = 8  # cells from any footpath, for a cell to be daring
NEAR = 32  # cells from a swimmer, within which a daring cell counts double
CELLS_A_STEP = 24
TOP_NUMBER = 8
PASTURE_FROM, TULIPS_FROM = 2, 4
SHAVE = 16  # cells from a swimmer's body to the dike
CHAIN_TICKS = 4 * SECOND


def crop_for(number: int) -> int:
    return TULIPS if number >= TULIPS_FROM else PASTURE if number >= PASTURE_FROM else REEDS


def is_offshore(field: Field, place: Point) -> bool:
    """Whether an even cell is at least OFFSHORE from any footpath. Those lie on even cells."""
    (x, y), width, reach = place, field.width, OFFSHORE - 2
    rows = range((y - reach) * width + x, (y + reach) * width + x + 1, 2 * width)
    return PATH not in b"".join([field.cells[row - reach : row + reach + 1] for row in rows])


@dataclass
class _Dike:
    start: int = 1  # its number as it was begun
    # The running total of daring cells, at each cell of the dike.
    daring: list[int] = field(default_factory=lambda: [0])


class Daring:
    """The number of each open dike, and the chain from one dike to the next."""

    def __init__(self, beavers: Sequence[Beaver], kit: Kit, events: list[Event]) -> None:
        self.chain_ticks = CHAIN_TICKS + kit.perks.longer_chain
        self.chain_left = 0
        self.least = 1  # the number that a dike starts at with no chain
        self._carried, self._kit = 1, kit
        self._dikes = {beaver: _Dike() for beaver in beavers}
        self._events = events

    @property
    def next_start(self) -> int:
        """The number of a dike that was begun now."""
        return max(self.least, self._carried if self.chain_left else 0)

    def number(self, *beavers: Beaver) -> int:
        """The multiplier of one open dike, or of two that have met."""
        start = cells = 0
        for beaver in beavers:
            dike = self._dikes[beaver]
            start, cells = max(start, dike.start), cells + dike.daring[-1]
        return min(start + cells // CELLS_A_STEP, TOP_NUMBER)

    def toward_next(self, beaver: Beaver) -> int:
        """How far the dike is toward its next number, in percent."""
        return self._dikes[beaver].daring[-1] % CELLS_A_STEP * 100 // CELLS_A_STEP

    def tick(self) -> None:
        self.chain_left = max(0, self.chain_left - 1)

    def begin(self, beaver: Beaver) -> None:
        self._dikes[beaver] = _Dike(self.next_start)

    def follow(self, beaver: Beaver, biters: Sequence[Swimmer]) -> None:
        """Call after each step on a dike. Only even cells are judged, so each counts for two."""
        dike, length = self._dikes[beaver], len(beaver.dike)
        del dike.daring[length:]
        if len(dike.daring) == length:
            return
        judged = not (beaver.between_cells or beaver.closed)
        near = 2 + self._kit.perks.near_bonus
        gain = 2 * _weight(beaver.field, beaver.place, biters, near) if judged else 0
        before = self.number(beaver) if gain else 0
        dike.daring.append(dike.daring[-1] + gain)
        if gain:
            number = self.number(beaver)
            cue = Cue.RAISED if number > before else Cue.DIKE_DARING
            self._events.append(Event(cue, *beaver.place, number=number))

    def close(self, beavers: Sequence[Beaver], biters: Sequence[Swimmer]) -> tuple[int, bool]:
        """Returns the final multiplier, and whether it was a close shave.

        Only a daring dike can be a close shave.
        """
        dared = sum(self._dikes[beaver].daring[-1] for beaver in beavers) >= CELLS_A_STEP
        shaved = dared and any(
            _is_shaved(beaver, s) for beaver in beavers for s in biters if s.is_daring
        )
        number, kit, place = self.number(*beavers) + shaved, self._kit, beavers[0].place
        if dared and all(len(beaver.pieces) == 1 for beaver in beavers):
            number += kit.use(lambda perks: perks.straight_bonus, place)
            kit.use(lambda perks: perks.faster_straight, place)
        number = min(number, TOP_NUMBER)
        keen = number > PASTURE_FROM and kit.use(lambda perks: perks.keen_chain, place)
        self.carry(number - 1 if keen else number // 2)
        return number, shaved

    def carry(self, number: int) -> None:
        """Begin a chain: a dike started soon enough starts at this number."""
        self._carried, self.chain_left = number, self.chain_ticks

    def end_chain(self) -> None:
        self.chain_left = 0


def _weight(field: Field, place: Point, biters: Sequence[Swimmer], near: int) -> int:
    if not is_offshore(field, place):
        return 0
    for gap, swimmer in sorted((_gap(place, s), s.place) for s in biters if s.is_daring):
        if in_sight(field, place, swimmer):
            return near if gap <= NEAR else 1
    return 0


def _is_shaved(beaver: Beaver, swimmer: Swimmer) -> bool:
    (x, y), reach = swimmer.place, SHAVE + swimmer.radius
    across, down = range(x - reach, x + reach + 1), range(y - reach, y + reach + 1)
    near = [at for at in beaver.dike[1:-1] if at[0] in across and at[1] in down]
    return any(in_sight(beaver.field, cell, swimmer.place) for cell in near)


def _gap(cell: Point, swimmer: Swimmer) -> int:
    return max(abs(cell[0] - swimmer.x), abs(cell[1] - swimmer.y)) - swimmer.radius
