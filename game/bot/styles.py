"""Ways of playing, as numbers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    longest_leg: int  # cells of dike between two turns
    longest_dike: int
    caution: int  # percent: how fast it assumes that a swimmer will come straight at it
    greed: int  # how much more a tulip field's area is worth to it
    reaction: int  # ticks between looks, out on the water
    builds_walls: bool = False


STYLES = {
    "careful": Style(longest_leg=48, longest_dike=110, caution=100, greed=1, reaction=12),
    "bold": Style(longest_leg=130, longest_dike=200, caution=30, greed=4, reaction=24),
    "walls": Style(
        longest_leg=20, longest_dike=46, caution=100, greed=1, reaction=12, builds_walls=True
    ),
}
