"""What one drain does about puddles: those that it leaves, and those that it pumps."""

from collections.abc import Callable

from ...fill import FRESH, Claim
from ..masks import paint, where
from ..tuning import Tuning
from ..units import Point
from .field import PUDDLE, REEDS, SEA, Field

LEAK = "leak"  # the kind of an overflow that has left water behind


class Puddles:
    def __init__(self, field: Field, tuning: Tuning) -> None:
        self.new_land = 0  # cells pumped dry that were never won before
        self.place: Point = (0, 0)  # one of them
        self._field, self._tuning = field, tuning
        self._missed = 0  # a mask of the sea that the drain has failed to paint, or has yet to
        self._pumped = 0  # a mask of the puddles as pumping began

    @property
    def exist(self) -> bool:
        return bool(self._missed) or PUDDLE in self._field.cells

    def expect(self, claim: Claim) -> None:
        """Call as it begins to paint a region."""
        if self._tuning.leaky:
            self._missed |= where(claim.b.cells, claim.region)

    def find(self, claim: Claim) -> int:
        """Call when it is done. Returns the cells that it missed and that were never won before."""
        if not self._missed:
            return 0
        self._missed &= where(self._field.cells, SEA)
        # Unless they are marked, they pass for pools.
        claim.b.cells[:] = paint(claim.b.cells, (self._missed, FRESH))
        return (self._missed & ~self._field.spoilt).bit_count()

    def pump(self, after: Claim, dry: bool, expect: Callable[[int], None]) -> Claim | None:
        """One flood in each older puddle, on the same stack. To run `dry`, all of every one."""
        field, stack = self._field, after.stack
        if dry:
            self._settle()
        if PUDDLE not in field.cells:
            return None
        self._pumped = where(field.cells, PUDDLE)
        pump = self._tuning.pump

        def sow(area: int) -> int:
            expect(area)
            return REEDS

        return Claim(
            field.grid(),
            stack,
            water=PUDDLE,
            crop=sow,
            flood=pump.flood,
            paint=pump.paint,
            leaky=self._tuning.leaky and not dry,
            quick_survey=True,
            reset=False,
        )

    def finish(self) -> Point | None:
        """Returns a cell of the water that the drain has left behind, if there is any."""
        field = self._field
        if self._pumped and (won := self._pumped & where(field.cells, REEDS) & ~field.spoilt):
            self.new_land, self.place = won.bit_count(), self._first(won)
        tried = self._missed | self._pumped
        self._settle()
        stayed = tried and tried & where(field.cells, PUDDLE)
        return self._first(stayed) if stayed else None

    def _first(self, cells: int) -> Point:
        y, x = divmod(cells.to_bytes(len(self._field.cells)).find(1), self._field.width)
        return x, y

    def _settle(self) -> None:
        if self._missed:
            self._field.cells[:] = paint(self._field.cells, (self._missed, PUDDLE))
        self._missed = 0
