"""Trying a coast from the editor. Nothing is saved, and one press returns."""

import random

from ...bot import Bot
from ...rules.game import Mode
from ...rules.level import Level
from ...rules.units import SECOND, Command
from ...rules.world import State
from ...view import text
from ...view.screen import FIELD_HEIGHT, MIDDLE
from ..play.play import Play, plain_games
from ..stage import Stage

LINGER = 2 * SECOND


class Trial(Play):
    def __init__(self, stage: Stage, level: Level, bot: bool) -> None:
        super().__init__(
            stage, plain_games(stage, Mode("trial", [level]), lambda: random.getrandbits(32))
        )
        seats = range(len(self.game.world.beavers) * bot)
        self._bots = [Bot("hunter", self.game.seed, seat) for seat in seats]
        self.coach.card, self.coach.prompt = None, "{build}: go on"  # a trial has no pause
        self._over_for = 0

    def interrupt(self) -> None:
        self.stage.close()

    def draw(self) -> None:
        super().draw()
        text.tag(MIDDLE, FIELD_HEIGHT - 6, self.controls.say("{pause}: back to the editor"))

    def _commands(self) -> list[Command]:
        return [bot.command(self.game.world) for bot in self._bots] or super()._commands()

    def _follow_state(self) -> None:
        world = self.game.world
        if self._bots:
            self.coach.card = None
        self._over_for += world.over
        if self._over_for > LINGER:
            who = "The bot" if self._bots else "You"
            how = "won" if world.state is State.WON else "lost"
            time = text.clock(world.ticks // SECOND)
            self.stage.notices.add(
                f"{who} {how} in {time}, at {world.percent}%, with {world.dikes} dikes"
            )
            self.stage.close()
