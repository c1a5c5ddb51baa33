"""Ways of playing, as numbers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    longest_leg: int  # cells of dike between two turns
    longest_dike: int
    caution: int  # percent: how fast it assumes that a swimmer will come straight at it
    greed: int  # how much more a tulip field's area is worth to it
    builds_walls: bool = False


STYLES = {
    "careful": Style(longest_leg=36, longest_dike=80, caution=110, greed=1),
    "bold": Style(longest_leg=130, longest_dike=240, caution=55, greed=4),
    "walls": Style(longest_leg=16, longest_dike=46, caution=110, greed=1, builds_walls=True),
}
