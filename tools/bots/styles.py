"""Ways of playing, as numbers."""

from dataclasses import dataclass

from game.rules.points.daring import OFFSHORE
from game.rules.units import SECOND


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
    wall_piece: tuple[int, int] | None = None  # cells out and across, if it builds walls
    hugs: int = 0  # cells out at which it runs along a shore, trusting to a quick way back
    stalls_at: int | None = None  # the percent at which it stops building and hides inland
    # Its timing error in milliseconds; above 0, it steers by keys and watches one threat at a time.
    jitter: int = 0
    ponders: int = 0  # ticks for which it pauses after each drain and each death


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
        longest_leg=16,
        longest_dike=36,
        caution=50,
        greed=2,
        looks_every=4,
        hunger=60,
        picky=SECOND,
        wall_piece=(16, 2),
        hugs=OFFSHORE,
    ),
    "hugger": Style(
        longest_leg=240,
        longest_dike=300,
        caution=60,
        greed=2,
        looks_every=4,
        hunger=50,
        picky=SECOND,
        hugs=OFFSHORE,
    ),
    "stall": Style(longest_leg=40, longest_dike=80, caution=110, stalls_at=30),
    "novice": Style(
        longest_leg=70,
        longest_dike=140,
        caution=60,
        sees_late=SECOND * 4 // 10,
        hunger=20,
        picky=SECOND,
        jitter=80,
        ponders=SECOND,
    ),
    "average": Style(
        longest_leg=90,
        longest_dike=170,
        caution=50,
        greed=2,
        looks_every=6,
        sees_late=SECOND * 3 // 10,
        hunger=80,
        picky=2 * SECOND,
        jitter=60,
        ponders=SECOND // 3,
    ),
}
