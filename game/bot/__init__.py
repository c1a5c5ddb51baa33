"""A player that reads the world and answers with the same commands as a person.

It plays the demo and tries coasts in the Workshop. tools/bots has more styles, for trials.
"""

from ..rules.chance import Chance
from ..rules.units import Command
from ..rules.world import World
from .eyes import Eyes
from .hands import Hands
from .mind import Mind
from .styles import STYLES


class Bot:
    """It knows where its own beaver is, and sees everything that moves a little late."""

    def __init__(self, style: str = "bold", seed: int = 0, seat: int = 0) -> None:
        self._style, self.seat = style, seat
        self._chance = Chance(seed + seat * 1000)
        self._mind: Mind | None = None

    def command(self, world: World) -> Command:
        if self._mind is None or self._mind.world is not world:
            self._mind = self._new_mind(world)
        return self._mind.command()

    def _new_mind(self, world: World) -> Mind:
        style, hands = STYLES[self._style], Hands(world, world.beavers[self.seat])
        return Mind(world, hands, Eyes(world, style.sees_late), style, self._chance)
