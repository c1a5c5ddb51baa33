"""A bot: a mind that plans, and hands that carry the plan out."""

from collections.abc import Collection
from typing import Literal

from game.input.buttons import Held
from game.modes.playthrough import Playthrough
from game.rules.chance import Chance
from game.rules.tools import Tool
from game.rules.units import Command
from game.rules.world import World

from .hands import ExactHands, HumanHands
from .mind import Mind
from .packing import choices, worth_of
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

    def cross(
        self,
        game: Playthrough,
        tools: Literal["random", "sensible"] | Collection[Tool] = "random",
        richer: bool | None = None,
    ) -> None:
        """Choose tools at random, as suits its style, or toward a set.

        Unless it is told the coast, a greedy style takes the richer with lives in hand. It takes
        the other for a tool of its set, or if that is the safer and has a better tool.
        """
        liked = self.style.greed > 1 and game.purse.lives > game.world.tuning.lives
        options = choices(game, liked if richer is None else richer)
        if tools == "random":
            game.cross(*self._chance.pick(options))
            return
        wanted = () if isinstance(tools, str) else tools
        if richer is None and (liked or game.tools_on_offer[True] in wanted):
            options += choices(game, not liked)
        game.cross(*max(options, key=lambda c: worth_of(c, game.tools, self.style, wanted)))

    def command(self, world: World) -> Command:
        if self._mind is None or self._mind.world is not world:
            beaver, style, chance = world.beavers[self.seat], self.style, self._chance
            hands = HumanHands(beaver, style, chance) if style.jitter else ExactHands(world, beaver)
            self._mind = Mind(world, hands, style, chance)
        return self._mind.command()
