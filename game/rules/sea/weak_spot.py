"""The places at which a finished dike can be broken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ..beavers.beaver import Beaver
from ..chance import Chance
from ..units import Direction, Point, ahead, opposite
from .field import FIELDS, REEDS, SEA, CellBox, Field, box_between, gap_to
from .pools import Pools

WIDEST_GAP = 11  # cells: a swimmer can pass
THIN = 4  # cells from the water to more water
NEAR = 3  # cells from the gap, so that no beaver is ever in it when it opens

# Maps every crop and puddle to one value, so that they do not split a stretch of dike.
_ONE_CROP = bytes(REEDS if cell in FIELDS else cell for cell in range(256))


@dataclass
class WeakSpot:
    gap: CellBox  # the part of a dike that would break
    inward: Direction  # from the sea to what the dike protects

    @property
    def place(self) -> Point:
        return (self.gap[0] + self.gap[2]) // 2, (self.gap[1] + self.gap[3]) // 2

    @property
    def width(self) -> int:
        return self.gap[2] - self.gap[0] + self.gap[3] - self.gap[1] + 1

    def is_near(self, place: Point) -> bool:
        return gap_to(self.gap, place) <= NEAR

    def is_clear_of(self, beavers: Sequence[Beaver]) -> bool:
        """Whether the gap is away from every beaver, and from the root of every open dike."""
        return not any(self.is_near(place) for b in beavers for place in (b.place, *b.dike[:1]))

    def has_water(self, field: Field) -> bool:
        """Whether there is still sea beside the gap.

        If it is on the inner side, `inward` is reversed.
        """
        if field.at(*ahead(self.place, self.inward, -1)) != SEA:
            self.inward = opposite(self.inward)
        return field.at(*ahead(self.place, self.inward, -1)) == SEA

    def is_at_thin_wall(self, field: Field) -> bool:
        return any(field.at(*ahead(self.place, self.inward, n)) == SEA for n in range(1, THIN + 1))

    def is_thin(self, field: Field, depth: int) -> bool:
        """Whether the field behind, if there is one, ends within so many cells."""
        return any(
            field.at(*ahead(self.place, self.inward, n)) not in FIELDS for n in range(1, depth + 1)
        )


def find_weakest(
    field: Field, pools: Pools, beavers: Sequence[Beaver], chance: Chance
) -> WeakSpot | None:
    """The spot with the widest gap. Among equals, one in a thin wall is preferred."""
    spots = find_weak_spots(field, pools, beavers, chance)
    ranks = [(spot.width, spot.is_at_thin_wall(field)) for spot in spots]
    best = max(ranks, default=None)
    chosen = [spot for spot, rank in zip(spots, ranks, strict=True) if rank == best]
    return chance.pick(chosen) if chosen else None


def find_weak_spots(
    field: Field, pools: Pools, beavers: Sequence[Beaver], chance: Chance
) -> list[WeakSpot]:
    return [spot for spot in _spots(field, pools, chance) if spot.is_clear_of(beavers)]


def _spots(field: Field, pools: Pools, chance: Chance) -> Iterator[WeakSpot]:
    """One spot in each stretch of dike that has a pool on one side, and a field or pool behind.

    Such a stretch has no junction and lies on a loop of footpaths, so a gap in it cuts nobody off.
    """
    for left, top, right, bottom in field.footpaths[field.first_footpaths :]:
        along, side = ((1, 0), (0, 1)) if top == bottom else ((0, 1), (1, 0))
        step, shift = along[0] + along[1] * field.width, side[0] + side[1] * field.width
        first, last = top * field.width + left, bottom * field.width + right
        sides = [
            zip(field.cells[cut].translate(_ONE_CROP), pools.regions[cut], strict=True)
            for cut in (slice(first + step + to, last + to, step) for to in (-shift, shift))
        ]
        start = 1
        for (one, other), run in groupby(zip(*sides, strict=True)):
            length = len(list(run))
            if one != other and SEA in (one[0], other[0]) and {one[0], other[0]} <= {SEA, REEDS}:
                width = min(length, WIDEST_GAP)
                begin = ahead(
                    (left, top), along, start + 2 * chance.below((length - width) // 2 + 1)
                )
                gap = box_between(begin, ahead(begin, along, width - 1))
                yield WeakSpot(gap, side if one[0] == SEA else opposite(side))
            start += length
