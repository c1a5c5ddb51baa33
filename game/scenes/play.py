"""Playing: each frame, buttons become a command, the world ticks, and the view follows."""

import random
from collections.abc import Callable

from ..controls import Button
from ..rules.game import Game, Mode
from ..rules.units import SECOND, Command
from ..rules.world import State
from ..storage.ledger import Ledger
from ..view.audio import Tune
from ..view.results import draw_level_clear
from ..view.world_view import WorldView
from .coach import Coach
from .game_over import GameOver
from .pause import Pause
from .stage import Scene, Stage

PANEL_AFTER = 2 * SECOND  # the finished landscape, before anything covers it
TUNES = ((Tune.OTHER_EBB, Tune.OTHER_FLOOD), (Tune.EBB, Tune.FLOOD))  # even levels, odd levels
SHORT_SEEDS = 1_000_000  # easy to read out to a friend


def new_seed(stage: Stage) -> int:
    seed = stage.settings.seed
    return seed if isinstance(seed, int) else random.randrange(SHORT_SEEDS)


class Play(Scene):
    def __init__(self, stage: Stage, mode: Mode, seeds: Callable[[], int], number: int = 1) -> None:
        super().__init__(stage)
        self._seeds = seeds
        self.game = Game(mode, seeds(), stage.settings.tuning, number)
        self.ledger = Ledger(stage.store, self.game, stage.settings.easier)
        self.show_stack = False
        self._settings = stage.settings
        self._owed = 0  # hundredths of a tick
        self._carried: Command | None = None  # from a frame in which a slow game did not tick
        self._show_level()

    def update(self) -> None:
        stage, world = self.stage, self.game.world
        if self._settings is not stage.settings:
            self._settings = stage.settings
            world.retune(stage.settings.tuning)
            self.ledger.easier |= stage.settings.easier
        if self.controls.pressed(Button.EXTRA):
            self.show_stack = not self.show_stack
        if world.state is State.WON:
            self._celebrate()
        elif self.controls.pressed(Button.PAUSE):
            self._pause()
        else:
            self._play()

    def draw(self) -> None:
        self.draw_field()
        world = self.game.world
        if world.state is State.WON:
            draw_level_clear(self.game, world.state_age - PANEL_AFTER)
        elif not self.show_stack and not self.stage.notices.waiting:
            self.coach.draw()

    def draw_field(self) -> None:
        self.view.draw(self.stage.settings.reduced_flashing, self.show_stack)

    def end(self) -> None:
        stage, game = self.stage, self.game
        game.world.settle()
        self.view.follow_tick()
        self._record()

        def again() -> Scene:
            return Play(stage, game.mode, self._seeds, game.number if game.mode.coasts else 1)

        stage.close(then=GameOver(stage, game, self.view, self.ledger, again), wipe=False)

    def _play(self) -> None:
        stage, world = self.stage, self.game.world
        command = self.controls.command(stage.settings.auto_build)
        if not command.move and self._carried:
            command = self._carried
        ticks, self._owed = divmod(self._owed + stage.settings.game_speed, 100)
        self._carried = None if ticks else command
        for _ in range(ticks):
            world.tick(command)
            self.view.follow_tick()
            stage.audio.hear(world.events)
            if world.over:
                break
        self.view.update()
        self.coach.update()
        self._record()
        if world.state is State.LOST:
            self.end()
        elif world.state is State.WON:
            stage.audio.music(Tune.CLEAR)
        else:
            stage.audio.music(TUNES[self.game.number % 2][world.tide.flooding])

    def _pause(self) -> None:
        self.stage.open(Pause(self.stage, self.draw_field, self.end), wipe=False)

    def _record(self) -> None:
        self.ledger.record_score()
        if self.game.world.state is State.WON:
            self.ledger.record_win()

    def _celebrate(self) -> None:
        world = self.game.world
        world.tick(Command())
        self.view.update()
        if self.controls.pressed(Button.BACK):
            self._pause()
        elif world.state_age > PANEL_AFTER and self.controls.pressed(Button.CONFIRM):
            if self.game.at_last_level:
                self.end()
            else:
                self.game.next_level()
                self._show_level()
                self.stage.close(then=self)

    def _show_level(self) -> None:
        self.view = WorldView(self.game.world)
        self.coach = Coach(self.stage.store, self.game.world, self.stage.settings.auto_build)
