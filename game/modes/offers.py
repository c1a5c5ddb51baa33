"""Which tools a crossing offers: those that act on something that the run has met."""

from collections.abc import Collection, Sequence

from ..expedition.seas import SEAS, shuffled
from ..rules.chance import Chance
from ..rules.creatures.everyday import Jellyfish
from ..rules.points.daring import PASTURE_FROM, TULIPS_FROM
from ..rules.points.score import worth
from ..rules.tools import Tool
from ..rules.world import World

COASTS = 2
LEAVING_POINTS = 2000  # times the worth of the next sea
NEEDS = {
    Tool.SICKLE: {"tulips"},  # the first dike that leaves a chain
    Tool.MILLSTONE: {"mill", "daring"},
    Tool.CLOGS: {"flood"},
    Tool.TERRIER: {"muskrat", "daring"},
    Tool.ICEBOX: {"shave"},
    Tool.HANDBELL: {"flood", "tulips"},
    Tool.KITE: {"tulips"},
    Tool.BULBS: {"flood", "daring"},
    Tool.GLOVES: {"jellyfish", "flood"},
    Tool.SPIRIT_LEVEL: {"daring"},
}


def met_in(world: World) -> set[str]:
    seen = {
        "daring": world.daring.best >= PASTURE_FROM,
        "tulips": world.daring.best >= TULIPS_FROM,
        "shave": world.daring.shaves,
        "flood": world.tide.floods,
        "muskrat": world.shore.muskrat_came,
        "mill": world.gifts.mills,
        "jellyfish": world.coast.find(Jellyfish.mark),
    }
    return {thing for thing, so in seen.items() if so}


def offer(seed: int, number: int, held: Sequence[Tool], met: Collection[str]) -> list[Tool]:
    """One tool for each coast. Tools that act on something the player has met are offered first."""
    order = shuffled(list(Tool), Chance(seed * SEAS + number))
    left = [tool for tool in order if tool not in held]
    return sorted(left, key=lambda tool: not NEEDS.get(tool, set()).issubset(met))[:COASTS]


def points_for_leaving(number: int) -> int:
    """The points for taking no tool, at the crossing after this sea."""
    return LEAVING_POINTS * worth(number + 1) // 100
