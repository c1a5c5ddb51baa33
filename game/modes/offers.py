"""Which tools a crossing offers. It depends on the seed, the sea's number and the tools held."""

from collections.abc import Collection, Sequence

from ..expedition.seas import SEAS, shuffled
from ..rules.chance import Chance
from ..rules.points.score import worth
from ..rules.tools import Tool

COASTS = 2
LEAVING_POINTS = 2000  # times the worth of the next sea
NEEDS = {Tool.MILLSTONE: "mill", Tool.TERRIER: "muskrat", Tool.GLOVES: "jellyfish"}
MET_BY = {"mill": 2, "muskrat": 5, "jellyfish": 6}  # seas


def met_by(number: int) -> set[str]:
    """What any run can have met by the end of this sea, however it was played."""
    return {thing for thing, sea in MET_BY.items() if sea <= number}


def offer(seed: int, number: int, held: Sequence[Tool], met: Collection[str]) -> list[Tool]:
    """One tool for each coast. A tool waits until what it acts on can have been met."""
    order = shuffled(list(Tool), Chance(seed * SEAS + number))
    left = [tool for tool in order if tool not in held]
    return sorted(left, key=lambda tool: tool in NEEDS and NEEDS[tool] not in met)[:COASTS]


def points_for_leaving(number: int) -> int:
    """The points for taking no tool, at the crossing after this sea."""
    return LEAVING_POINTS * worth(number + 1) // 100
