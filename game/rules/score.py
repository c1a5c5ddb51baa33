"""Crops, points and lives."""

from dataclasses import dataclass

from .field import PASTURE, REEDS, TULIPS

PASTURE_FROM, TULIPS_ABOVE = 3, 12  # percent of the level's sea
TULIP_DIKE = 48  # cells of closing dike
MULTIPLIERS = {REEDS: 1, PASTURE: 2, TULIPS: 4}
CELLS_A_POINT = 10

POINTS_A_PERCENT_OVER = 250
PARTING_POINTS = 8000
STRANDING_POINTS = 400  # for the first jellyfish of a claim, twice that for the second, and so on
MILL_POINTS = 500

TOP_SCORE = 9_999_999
MOST_LIVES = 9
FIRST_EXTRA_LIFE, NEXT_EXTRA_LIFE = 20_000, 40_000


def crop_for(area: int, sea: int, dike_length: int) -> int:
    if area * 100 < PASTURE_FROM * sea:
        return REEDS
    if area * 100 > TULIPS_ABOVE * sea and dike_length >= TULIP_DIKE:
        return TULIPS
    return PASTURE


def crop_points(crop: int, area: int) -> int:
    return max(1, area * MULTIPLIERS[crop] // CELLS_A_POINT)


@dataclass
class Purse:
    """What Pip carries from level to level."""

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
