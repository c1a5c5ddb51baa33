"""Which tools a crossing offers. It depends on the seed, the sea's number and the tools held."""

from collections.abc import Sequence

from ..expedition.seas import SEAS, shuffled
from ..rules.chance import Chance
from ..rules.points.score import sea_factor
from ..rules.tools import Tool

COASTS = 2
LEAVING_POINTS = 2000  # times the next sea's factor


def offer(seed: int, number: int, held: Sequence[Tool]) -> list[Tool]:
    """One tool for each coast."""
    order = shuffled(list(Tool), Chance(seed * SEAS + number))
    return [tool for tool in order if tool not in held][:COASTS]


def points_for_leaving(number: int) -> int:
    """The points for taking no tool, at the crossing after this sea."""
    return LEAVING_POINTS * sea_factor(number + 1)
