"""Ways of playing, as numbers."""

from dataclasses import dataclass

from ..rules.units import SECOND


@dataclass(frozen=True)
class Style:
    longest_leg: int  # cells of dike between two turns
    longest_dike: int
    caution: int  # percent: how fast it assumes that a swimmer will come straight at it
    greed: int = 1  # above 1, it weighs a dike by the number that it expects
    looks_every: int = 9  # ticks, out on the water
    sees_late: int = SECOND // 4
    hunger: int = 0  # what separating two fish is worth to it, in percent of the smaller pool
    picky: int = 0  # ticks for which it holds out for a good field
    frets_every: int = SECOND // 12  # ticks between its thoughts, with a crab near
    ponders: int = 0  # ticks for which it pauses after each drain and each death


STYLES = {
    "bold": Style(
        longest_leg=130, longest_dike=200, caution=22, greed=3, hunger=50, picky=4 * SECOND
    ),
    "hunter": Style(
        longest_leg=110, longest_dike=200, caution=30, greed=2, hunger=150, picky=3 * SECOND
    ),
}
