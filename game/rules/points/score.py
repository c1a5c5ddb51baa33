"""Points and lives."""

from dataclasses import dataclass

# What a dike can enclose. Its number and the sea's factor multiply them all.
CELLS_A_POINT = 10
NETTING_POINTS, SHEEP_POINTS, MILL_POINTS = 300, 200, 100
FIND_POINTS = 200
BOSS_POINTS = 500  # for each stage
PARTING_POINTS = 1500

# A win's bonuses, in percent of the dikes' points. Together they are at most a third of a sea's.
MOST_FOR_TIME = 40  # times the share of par that is left
UNHARMED = 10

TOP_FACTOR = 20
TOP_SCORE = 99_999_999
MOST_LIVES = 9
FIRST_EXTRA_LIFE, NEXT_EXTRA_LIFE = 100_000, 500_000


def sea_factor(number: int, richer: bool = False) -> int:
    """What multiplies all points: the sea's number, and half as much again on a richer coast."""
    return min(number + ((number + 1) // 2 if richer else 0), TOP_FACTOR)


@dataclass
class Purse:
    """The lives and the score, which Pip carries from sea to sea."""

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
