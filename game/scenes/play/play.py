"""Playing: each frame, buttons become a command, the world ticks, and the view follows."""

import random
from collections.abc import Callable
from functools import partial

from ...expedition import Expedition
from ...input.controls import WAYS, Button
from ...rules.game import Game, Mode
from ...rules.tools import Tool
from ...rules.units import Command
from ...rules.world import State
from ...storage.autosave import Autosave
from ...view.audio import Tune, tune_for
from ...view.screen import FIELD_HEIGHT
from ...view.world_view import WorldView
from ..stage import Scene, Stage
from .coach import Coach
from .crossing import Crossing
from .game_over import GameOver
from .pause import Pause
from .won import Won

SHORT_SEEDS = 1_000_000  # easy to read out to a friend

Games = Callable[[int], Game]  # makes a new game, from a level's number


def new_seed(stage: Stage) -> int:
    seed = stage.settings.seed
    return seed if isinstance(seed, int) else random.randrange(SHORT_SEEDS)


def plain_games(stage: Stage, mode: Mode, seeds: Callable[[], int]) -> Games:
    return lambda number: Game(mode, seeds(), stage.settings.tuning, number)


class Play(Scene):
    shows_pointer = False

    def __init__(
        self, stage: Stage, games: Games, number: int = 1, resumed: Game | None = None
    ) -> None:
        super().__init__(stage)
        self._games = games
        self.game = resumed or games(number)
        self.autosave = Autosave(stage.store, self.game, stage.settings.easier)
        self.show_stack = False
        self._settings = stage.settings
        self._crossing_due = isinstance(self.game, Expedition) and self.game.run.crossing
        self._owed = 0  # hundredths of a tick
        self._carried: list[Command] = []  # from a frame in which a slow game did not tick
        self._show_level()

    def update(self) -> None:
        stage, controls = self.stage, self.controls
        if self._crossing_due:
            self._crossing_due = False
            self._sail_on()
            return
        if self._settings is not stage.settings:
            self._settings = stage.settings
            self.game.world.retune(stage.settings.tuning)
            self.autosave.easier |= stage.settings.easier
        if controls.pressed(Button.EXTRA):
            self.show_stack = not self.show_stack
        if controls.pressed(Button.PAUSE) or (controls.click and controls.click[1] >= FIELD_HEIGHT):
            self.interrupt()
            return
        confirmed = controls.pressed(Button.BUILD) or bool(controls.click)
        if not self.coach.hold(confirmed, moved=any(map(controls.pressed, WAYS))):
            self._tick()
        self.view.hint = self.coach.hint(stage.settings.auto_build)
        self.view.update()
        self._follow_state()

    def interrupt(self) -> None:
        self.stage.open(
            Pause(self.stage, self.draw_field, self._leave, isinstance(self.game, Expedition)),
            wipe=False,
        )

    def draw(self) -> None:
        self.draw_field()
        self.coach.draw()

    def draw_field(self) -> None:
        self.view.draw(self.stage.settings.reduced_flashing, self.show_stack)

    def _leave(self) -> None:
        """By choice. An Expedition waits to be resumed, and any other game is over."""
        world = self.game.world
        if world.work:
            world.settle()
            self.view.follow_tick()
        self._record()
        if isinstance(self.game, Expedition) and self.game.run.is_whole:
            self.stage.close()
        else:
            self.end()

    def end(self) -> None:
        stage, game, games = self.stage, self.game, self._games

        def again() -> Scene:
            return Play(stage, games, game.number if game.mode.coasts else 1)

        stage.close(then=GameOver(stage, game, self.view, self.autosave, again), wipe=False)

    def _tick(self) -> None:
        stage, world = self.stage, self.game.world
        commands = self._commands()
        for seat, carried in enumerate(self._carried):
            commands[seat] = commands[seat] if commands[seat].move else carried
        ticks, self._owed = divmod(self._owed + stage.settings.game_speed, 100)
        self._carried = [] if ticks else commands
        for _ in range(ticks):
            world.tick(*commands)
            self.view.follow_tick()
            self.coach.follow_tick()
            stage.audio.hear(world.events)
            if world.over or self.coach.card:
                break

    def _commands(self) -> list[Command]:
        return self.controls.commands(len(self.game.world.beavers), self.stage.settings.auto_build)

    def _follow_state(self) -> None:
        stage, world = self.stage, self.game.world
        self._record()
        if world.state is State.LOST:
            self.end()
        elif world.state is State.WON:
            stage.audio.music(Tune.CLEAR)
            stage.open(
                Won(stage, self.game, self.view, self._sail_on, self._stay, self._leave), wipe=False
            )
        else:
            stage.audio.music(*tune_for(world, self.game.number))

    def _record(self) -> None:
        with self.stage.store.together():
            self.autosave.record_score()
            self.autosave.record_run()
            if self.game.world.state is State.WON:
                self.autosave.record_win()

    def _sail_on(self) -> None:
        if self.game.at_last_level:
            self.end()
        elif isinstance(game := self.game, Expedition):
            self.stage.open(
                Crossing(self.stage, game, partial(self._cross, game), self.stage.close)
            )
        else:
            self.game.next_level()
            self._begin_level()

    def _cross(self, game: Expedition, richer: bool, tool: Tool) -> None:
        game.cross(richer, tool)
        self._begin_level()

    def _begin_level(self) -> None:
        self._show_level()
        self.stage.close(then=self)

    def _stay(self) -> None:
        self.game.world.stay()
        self.stage.audio.hear(self.game.world.events)

    def _show_level(self) -> None:
        self.view = WorldView(self.game.world)
        self.coach = Coach(self.stage.store, self.controls, self.game.world)
