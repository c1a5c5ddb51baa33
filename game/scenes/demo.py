"""The bot playing the early coasts, on an idle title and behind the palette editor."""

from collections.abc import Sequence

from ..bot import Bot
from ..modes import Playthrough, Voyage
from ..rules.sea.coast import Coast
from ..rules.tuning import Tuning
from ..rules.units import SECOND
from ..view.world_view import WorldView

COASTS_SHOWN = 7  # the later ones would give too much away
LINGER = 3 * SECOND


class Demo:
    def __init__(self, coasts: Sequence[Coast]) -> None:
        self._coasts = coasts[:COASTS_SHOWN]
        self._bot = Bot("bold")
        self._played = 0
        self.view = self._next()

    def update(self) -> None:
        world = self.view.world
        world.tick(self._bot.command(world))
        self.view.follow_tick()
        self.view.update()
        if world.over and world.state_age > LINGER:
            self.view = self._next()

    def _next(self) -> WorldView:
        self._played += 1
        number = 2 * self._played % len(self._coasts) + 1
        view = WorldView(Playthrough(Voyage(self._coasts), self._played, Tuning(), number).world)
        view.hint = None
        return view
