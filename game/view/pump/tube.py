"""The glass tube that holds the stack, with a numbered bead for each waiting seed.

A small stack's tube has a place for each seed. A large one's grows as it is needed, and then shows
only the newest.
"""

from collections.abc import Sequence
from itertools import zip_longest

import pyxel

from ...fill.stack import SEED_BYTES
from ...palette.roles import FOAM
from ...rules.units import Point
from ...ui.layout import Box
from .beads import Bead
from .pictures import TUBES

WIDTH, PITCH = 15, 8  # with its outline; the height of a bead's place
SHORTEST, LONGEST = 3, 8  # places
FOOT, LIP = 3, 3  # their heights


class Tube:
    """Its methods take the middle of its foot's bottom edge."""

    def __init__(self, stack_bytes: int) -> None:
        capacity = stack_bytes // SEED_BYTES
        self.places = capacity if capacity <= LONGEST else SHORTEST
        self.most_height = FOOT + min(capacity, LONGEST) * PITCH + LIP

    def make_room(self, beads: int) -> None:
        self.places = max(self.places, min(beads, LONGEST))

    def box(self, foot: Point) -> Box:
        height = FOOT + self.places * PITCH + LIP
        return Box(foot[0] - WIDTH // 2, foot[1] - height, WIDTH, height)

    def bead_place(self, foot: Point, number: int) -> Point:
        """The middle of a bead, counting from 1 at the bottom."""
        return foot[0], foot[1] - FOOT - PITCH * min(number, self.places) + PITCH // 2 - 1

    def mouth(self, foot: Point) -> Point:
        return foot[0], self.box(foot).y - 2

    def draw(self, foot: Point, beads: Sequence[Bead], coughing: bool) -> None:
        TUBES[coughing].draw_over(*self.box(foot))
        for number, bead in zip_longest(range(1, self.places + 1), beads[-self.places :]):
            if bead:
                bead.draw(*self.bead_place(foot, number))
            else:
                pyxel.pset(*self.bead_place(foot, number), FOAM)
