"""Ways of playing, as numbers."""

from dataclasses import dataclass

from ..rules.units import SECOND


@dataclass(frozen=True)
class Style:
    longest_leg: int  # cells of dike between two turns
    longest_dike: int
    caution: int  # percent: how fast it assumes that a swimmer will come straight at it
    greed: int = 1  # how much more a tulip field's area is worth to it
    reaction: int = 9  # ticks between looks, out on the water
    hunger: int = 0  # percent of the lesser pool that parting two keepers is worth to it
    picky: int = 0  # ticks for which it holds out for a good field
    wall_piece: tuple[int, int] | None = None  # cells out and across, if it builds walls
    stalls_at: int | None = None  # the percent at which it stops building and hides inland


STYLES = {
    "careful": Style(longest_leg=44, longest_dike=96, caution=100, hunger=20, picky=SECOND),
    "bold": Style(
        longest_leg=130, longest_dike=200, caution=22, greed=3, hunger=50, picky=4 * SECOND
    ),
    "hunter": Style(
        longest_leg=110, longest_dike=200, caution=30, greed=2, hunger=150, picky=3 * SECOND
    ),
    "walls": Style(longest_leg=20, longest_dike=46, caution=110, wall_piece=(20, 4)),
    "zipper": Style(
        longest_leg=16, longest_dike=36, caution=50, hunger=60, picky=SECOND, wall_piece=(16, 2)
    ),
    "stall": Style(longest_leg=40, longest_dike=80, caution=110, stalls_at=30),
}
