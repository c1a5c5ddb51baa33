"""Crops, points and lives."""

from dataclasses import dataclass

from .field import PASTURE, REEDS, TULIPS
from .units import SECOND

PASTURE_FROM, TULIPS_ABOVE = 3, 12  # percent of the level's sea
TULIP_DARING = 48  # cells of the closing dike
MULTIPLIERS = {REEDS: 1, PASTURE: 2, TULIPS: 4}
CELLS_A_POINT = 10

POINTS_A_PERCENT_OVER = 100  # and as much again for each time that Pip has stayed on
POINTS_A_SECOND_UNDER, PAR_DARING = 250, 120  # of the level's boldest dike
PARTING_POINTS, PARTING_DARING = 8000, 160  # the whole prize, and the daring cells that win it
NETTING_POINTS, NETTING_DARING = 3000, 100
LEAST_SHARE = 10  # percent of those prizes, with no daring at all
SHAVE_POINTS, SHAVE_DARING = 1200, 160
SHAVES_A_SWIMMER = 3  # and a shave needs as many daring cells as tulips do
STRANDING_POINTS = 400  # for the first jellyfish of a claim, twice that for the second, and so on
MILL_POINTS = 500
SHEEP_POINTS = 1000
BOSS_POINTS = 3000  # for each stage, by daring as a netting is
MUSKRAT_POINTS, MUSKRATS_PAID = 200, 3

CHAIN_TICKS, LONGEST_CHAIN = 8 * SECOND, 4
PASTURE_CHAIN = 2  # pasture keeps any chain alive, but raises it no higher than this
WORTH_A_LEVEL, TOP_WORTH = 25, 500  # percent

TOP_SCORE = 9_999_999
MOST_LIVES = 9
FIRST_EXTRA_LIFE, NEXT_EXTRA_LIFE = 100_000, 250_000


def crop_for(area: int, sea: int, daring: int, tulips_above: int = TULIPS_ABOVE) -> int:
    if area * 100 < PASTURE_FROM * sea:
        return REEDS
    if area * 100 > tulips_above * sea and daring >= TULIP_DARING:
        return TULIPS
    return PASTURE


def crop_points(crop: int, area: int, daring: int) -> int:
    """A dike carries a field as large as a square on its daring cells. Any more pays as reeds."""
    full = min(area, daring * daring)
    weight = full * MULTIPLIERS[crop] + (area - full) * MULTIPLIERS[REEDS]
    return max(min(area, 1), weight // CELLS_A_POINT)


def dared(prize: int, daring: int, enough: int) -> int:
    """The share of a prize that so many daring cells win."""
    return prize * max(LEAST_SHARE, min(100, daring * 100 // enough)) // 100


def worth(number: int) -> int:
    """The percent by which the level of this number multiplies all points."""
    return min(100 + WORTH_A_LEVEL * (number - 1), TOP_WORTH)


@dataclass
class Purse:
    """The lives and the score, which Pip carries from level to level."""

    lives: int
    score: int = 0
    next_life: int = FIRST_EXTRA_LIFE

    def earn(self, points: int) -> bool:
        """Add points, and tell whether they won a life."""
        self.score = min(self.score + points, TOP_SCORE)
        before = self.lives
        while self.score >= self.next_life:
            self.next_life += NEXT_EXTRA_LIFE
            self.lives = min(self.lives + 1, MOST_LIVES)
        return self.lives > before
