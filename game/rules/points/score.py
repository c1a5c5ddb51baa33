"""Points and lives."""

from dataclasses import dataclass
from typing import Any

# What a dike can enclose. Its number multiplies them all.
CELLS_A_POINT = 10
NETTING_POINTS, SHEEP_POINTS, MILL_POINTS = 300, 200, 100
FIND_POINTS = 200
BOSS_POINTS = 500  # for each stage
PARTING_POINTS = 1500

# A win's bonuses, in percent of the dikes' points.
PERCENT_A_SECOND = 2  # under par
UNHARMED = 10

LEAST_FOR_A_STAY = 10  # percent of the bonuses at stake

WORTH_A_SEA, TOP_WORTH = 25, 500  # percent

TOP_SCORE = 99_999_999
MOST_LIVES = 9
FIRST_EXTRA_LIFE, NEXT_EXTRA_LIFE = 100_000, 250_000


def worth(number: int) -> int:
    """The percent by which the sea of this number multiplies all points."""
    return min(100 + WORTH_A_SEA * (number - 1), TOP_WORTH)


@dataclass
class Purse:
    """The lives and the score, which Pip carries from sea to sea."""

    lives: int
    score: int = 0
    next_life: int = FIRST_EXTRA_LIFE
    pay: int = 100  # percent, on the points between one extra life and the next

    @property
    def saved(self) -> dict[str, Any]:
        return {"lives": self.lives, "score": self.score, "next_life": self.next_life}

    def earn(self, points: int) -> bool:
        """Add points, and tell whether they won a life."""
        self.score = min(self.score + points, TOP_SCORE)
        before = self.lives
        while self.score >= self.next_life:
            self.next_life += NEXT_EXTRA_LIFE * self.pay // 100
            self.lives = min(self.lives + 1, MOST_LIVES)
        return self.lives > before
