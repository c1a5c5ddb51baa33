"""The game's bot, with the styles that trials and tests need, and a choice at each crossing."""

from collections.abc import Collection
from typing import Literal

from game import bot
from game.bot.eyes import Eyes
from game.bot.hands import Hands
from game.input.buttons import Held
from game.modes.playthrough import Playthrough
from game.rules.tools import Tool
from game.rules.world import World

from .human import HumanEyes, HumanHands
from .mind import TrialMind
from .packing import choices, worth_of
from .styles import STYLES

__all__ = ["STYLES", "Bot"]


class Bot(bot.Bot):
    def __init__(self, style: str = "careful", seed: int = 0, seat: int = 0) -> None:
        super().__init__(style, seed, seat)
        self.style = STYLES[style]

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

    def _new_mind(self, world: World) -> TrialMind:
        beaver, style, chance = world.beavers[self.seat], self.style, self._chance
        hands, eyes = Hands(world, beaver), Eyes(world, style.sees_late)
        if style.jitter:
            hands = HumanHands(world, beaver, style, chance)
            eyes = HumanEyes(world, style.sees_late, beaver)
        return TrialMind(world, hands, eyes, style, chance)
