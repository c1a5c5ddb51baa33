"""A bot: a mind that plans, and hands that carry the plan out."""

from ..input.buttons import Held
from ..modes.playthrough import Playthrough
from ..rules.chance import Chance
from ..rules.units import Command
from ..rules.world import World
from .hands import ExactHands, HumanHands
from .mind import Mind
from .styles import STYLES


class Bot:
    """It knows where its own beaver is, and sees everything that moves a little late."""

    def __init__(self, style: str = "careful", seed: int = 0, seat: int = 0) -> None:
        self.style, self.seat = STYLES[style], seat
        self._chance = Chance(seed + seat * 1000)
        self._mind: Mind | None = None

    @property
    def keys(self) -> Held | None:
        """What it held down for its last command, if it plays with a person's hands."""
        hands = self._mind.hands if self._mind else None
        return hands.held if isinstance(hands, HumanHands) else None

    def cross(self, game: Playthrough) -> None:
        """It takes any tool. A greedy style takes the richer coast, with lives in hand."""
        richer = self.style.greed > 1 and game.purse.lives > game.world.tuning.lives
        game.cross(richer, self._chance.pick(game.tools_on_offer))

    def command(self, world: World) -> Command:
        if self._mind is None or self._mind.world is not world:
            beaver, style, chance = world.beavers[self.seat], self.style, self._chance
            hands = HumanHands(beaver, style, chance) if style.jitter else ExactHands(world, beaver)
            self._mind = Mind(world, hands, style, chance)
        return self._mind.command()
