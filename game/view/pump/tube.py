"""The glass tube that holds the stack, one bead a seed.

A small stack's tube is just long enough for its seeds. A large one's opens into a flask, in which
the further seeds show as a level.
"""

from functools import cache

import pyxel

from ...fill import Stack
from ...fill.stack import SEED_BYTES
from ...palette.roles import CRAB, FOAM, GOLD, INK, PAPER, PIKE
from ...rules.units import Point
from ..cast.strokes import Figure
from .pictures import BEAD

WIDTH = 15  # of the flask, with its outline
BORE, PITCH = 7, 6  # the tube's inner width, and the height of a bead's place
LONGEST, NECK = 8, 4  # beads in the longest plain tube, and in the tube under a flask
FLASK = (3, 4, 5, 5, 5, 5, 5, 4, 3)  # half of each row's inner width, from the bottom
FOOT, LIP = 3, 2  # their heights


@cache
def _glass(rows: tuple[int, ...], coughing: bool) -> Figure:
    """With its lowest row at 0, 0."""
    top, glass = -len(rows), CRAB if coughing else FOAM
    figure = Figure([(0, 0), (0, top)], WIDTH // 2 + 1)
    image = figure.image
    for row, half in enumerate(rows):
        image.rect(-half - 2, -row - 1, 2 * half + 5, 3, INK)
    for row, half in enumerate(rows):
        image.pset(-half - 1, -row, CRAB if coughing else PAPER)
        image.pset(half + 1, -row, glass)
    image.rect(-6, top - 1, 13, 3, INK)
    for side in (-5, 4):
        image.rect(side, top, 2, 1, glass)
    image.rect(-6, 1, 13, FOOT, INK)
    image.rect(-5, 1, 11, FOOT - 1, PIKE)
    return figure


class Tube:
    """Its methods take the middle of its foot's bottom edge."""

    def __init__(self, stack: Stack) -> None:
        self.capacity = stack.size // SEED_BYTES
        self.places = self.capacity if self.capacity <= LONGEST else NECK
        flask = FLASK if self.capacity > LONGEST else ()
        self._rows = (BORE // 2,) * (self.places * PITCH + 1) + flask
        self.height = FOOT + len(self._rows) + LIP

    def bead_place(self, foot: Point, number: int) -> Point:
        """The middle of a bead, counting from 0 at the bottom. The flask is one place."""
        return foot[0], foot[1] - FOOT - PITCH * min(number, self.places) - PITCH // 2 - 1

    def mouth(self, foot: Point) -> Point:
        return foot[0], foot[1] - self.height - 1

    def draw(self, foot: Point, seeds: int, coughing: bool, drop: int = 0) -> None:
        """The newest bead has `drop` pixels left to fall."""
        x, bottom = foot[0], foot[1] - FOOT - 1
        top = bottom - len(self._rows)
        _glass(self._rows, coughing).draw(x, bottom)
        for number in range(self.places):
            y = self.bead_place(foot, number)[1]
            if number < seeds:
                BEAD.draw(x, max(top, y - drop) if number == seeds - 1 else y)
            else:
                pyxel.pset(x, y, FOAM)
        if seeds > self.places:
            self._draw_level(x, bottom - self.places * PITCH - 1, seeds - self.places)

    def _draw_level(self, x: int, bottom: int, seeds: int) -> None:
        rows = -(-seeds * len(FLASK) // (self.capacity - self.places))
        for row, half in enumerate(FLASK[:rows]):
            pyxel.rect(x - half, bottom - row, 2 * half + 1, 1, GOLD)
            pyxel.pset(x - half + 1 + row * 3 % (2 * half - 1), bottom - row, PAPER)
