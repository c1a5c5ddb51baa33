"""The bot playing the early coasts, on an idle title and behind the palette editor."""

from ..bot import Bot
from ..modes import Playthrough, Voyage
from ..rules.tuning import Tuning
from ..rules.units import SECOND
from ..view.world_view import Extras
from .live_sea import LiveSea
from .stage import Stage

COASTS_SHOWN = 7  # the later ones would give too much away
LINGER = 3 * SECOND


class Demo:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._coasts = stage, stage.coasts[:COASTS_SHOWN]
        self._bot = Bot("bold")
        self._played = 0
        self.view = self._next()

    def update(self) -> None:
        world = self.view.world
        world.tick(self._bot.command(world))
        self.view.after_tick(heard=False)
        self.view.update()
        if world.over and world.state_age > LINGER:
            self.view = self._next()

    def _next(self) -> LiveSea:
        self._played += 1
        number = 2 * self._played % len(self._coasts) + 1
        game = Playthrough(Voyage(self._coasts), self._played, Tuning(), number)
        return LiveSea(self._stage, game.world, Extras(numbers=False))
