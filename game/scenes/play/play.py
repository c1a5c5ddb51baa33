"""Showing a playthrough: each frame, buttons become commands, it ticks, and the view follows."""

import random
from collections.abc import Callable
from functools import partial

from ...input.controls import Button
from ...modes import CampaignVoyage, Mode, Playthrough, Run, Voyage
from ...modes.locks import is_locked
from ...rules.units import Command
from ...rules.world import State
from ...sound.audio import Tune, tune_for
from ...storage.autosave import Autosave
from ...ui.layout import Box
from ...view.cast.tool_looks import draw_resting
from ...view.world_view import Extras
from ..confirm import ask
from ..live_sea import LiveSea
from ..stage import Scene, Stage
from .coach import Coach
from .count_in import is_exposed
from .crossing import Crossing
from .failed_try import FailedTry
from .game_over import GameOver
from .ghost_race import GhostRace
from .pause import Pause
from .signing import sign_as_before
from .tweak_bar import own_pump_in_words
from .won import Won

SHORT_SEEDS = 1_000_000  # easy to read out to a friend
OUSTED = "This game has gone on in another window"


def fixed_seed(stage: Stage, mode: Mode, given: int | None) -> int | None:
    """The mode's own, a link's, or the one in the settings. With none, any will do."""
    seeds = mode.fixed_seed(), given, stage.live.standing_seed
    return next((seed for seed in seeds if seed is not None), None)


def new_game(stage: Stage, mode: Mode, seed: int | None = None, number: int = 1) -> "Play":
    if (seed := fixed_seed(stage, mode, seed)) is None:
        seed = random.randrange(SHORT_SEEDS)
    stage.live.begin_game()
    return Play(stage, Playthrough(mode, seed, stage.settings.tuning, number))


class Play(Scene):
    """`run` is the saved run that `game` goes on from."""

    shows_pointer = False
    holds_a_game = can_pause = True

    def __init__(self, stage: Stage, game: Playthrough, run: Run | None = None) -> None:
        super().__init__(stage)
        self.game = game
        self.autosave = Autosave(stage.store, game, stage.settings.easier, run)
        self.autosave.note_settings(stage.live.rules, stage.live.guest)
        self.show_stack = False
        self._settings = stage.settings
        self._tuned_for: object = None  # all that the tune can follow
        self._show_sea()

    def enter(self) -> None:
        self.controls.stop()
        self._tuned_for = None

    def go_on(self) -> None:
        """From where a saved run was left. Nothing moves until the player says so."""
        if self.game.world.ticks:  # or else its card may be still to read
            self.coach.begin()
        self.view.update()
        self._follow_game()
        if self.stage.scene is self:
            self.interrupt()

    def update(self) -> None:
        stage, controls = self.stage, self.controls
        self._follow_settings()
        self.show_stack ^= controls.pressed(Button.EXTRA)
        if controls.pausing:
            self.interrupt()
            return
        if self.coach.hold():
            controls.stop()
        else:
            self.view.play(self._tick)
        self.view.update(self.coach.hint(stage.settings.auto_build), self.coach.subject)
        self._follow_game()

    def hints(self) -> list[Box]:
        return [*self.view.labels.hint_boxes]

    def draw(self) -> None:
        self.view.show(self.show_stack)
        if self.game.world.kit.resting:
            draw_resting(self.game.world)
        if self.coach.opening:
            self.coach.draw(self.view.labels.hint_box, self.stage.settings.reduced_flashing)

    def draw_field(self) -> None:
        """For the pause. While a dike is open, it leaves out the swimmers."""
        self.view.show(self.show_stack, status=False, swimmers=not is_exposed(self.game.world))

    def interrupt(self) -> None:
        self.save_now()
        self.stage.open(Pause(self))

    def save_now(self) -> None:
        self._follow_settings()
        self.race.keep_win(self.autosave.easier)
        self.autosave.save()

    def _follow_settings(self) -> None:
        stage = self.stage
        if self._settings is not stage.settings:
            self._settings = stage.settings
            self.game.retune(stage.settings.tuning)
            self.autosave.easier |= stage.settings.easier
            self.autosave.note_settings(stage.live.rules, stage.live.guest)

    def _tick(self, *commands: Command) -> None:
        self.game.tick(*commands)
        if self.game.world.events:
            self.coach.follow_events()

    def _follow_game(self) -> None:
        """Save it, and show whatever it has come to."""
        stage, game, world = self.stage, self.game, self.game.world
        stage.last_field = game.last_field or stage.last_field
        self.autosave.follow()
        saved = self.link and self.autosave.score.played in stage.store.save.runs
        if saved and stage.store.is_sound:
            self.link = {}  # a reload now finds the game in the save
            stage.show_address()
        if self.autosave.ousted or (game.over and (game.finished or world.state is State.LOST)):
            self.leave()
        elif world.state is State.LOST:  # with lives left, so it was a free try
            stage.open(FailedTry(self))
        elif game.crossing:
            stage.open(Crossing(stage, game, self.choice(game.cross), stage.closing(self.leave)))
        elif world is not self.view.world:
            self._show_sea()
            stage.close(then=self)
        elif world.state is State.WON:
            stage.audio.music(Tune.CLEAR)
            stage.open(Won(self))
        elif self._tuned_for != (now := (world.state, world.tide.flooding, world.percent)):
            self._tuned_for = now
            stage.audio.music(*tune_for(world, game.number))

    def ask_to_end(self) -> None:
        """From a screen that lies over the game."""
        ask(self.stage, "End this game?", self.stage.closing(partial(self.leave, for_good=True)))

    def leave(self, for_good: bool = False) -> None:
        """Unless the game is over, it waits to be gone on with."""
        stage, game = self.stage, self.game
        if game.world.work:
            game.settle()
            self.view.follow_tick()
        self.race.keep_win(self.autosave.easier)
        waits = not (for_good or game.over)
        self.autosave.save(final=not waits)
        if self.autosave.ousted:
            stage.notices.add(OUSTED)
        if waits or self.autosave.ousted:
            stage.close()
        else:
            stage.close(then=GameOver(self), wipe=False)

    def choice(self, act: Callable[..., None]) -> Callable[..., None]:
        """For a screen over the game: it closes, `act` is done, and what comes of that is shown."""

        def choose(*how: object) -> None:
            self.stage.close(wipe=False)
            act(*how)
            self._follow_game()

        return choose

    def resume(self) -> None:
        self.save_now()  # which finds out if another window has taken over meanwhile
        self.coach.come_back()

    def stay(self) -> None:
        self.game.stay()
        self.stage.audio.hear(self.game.world.events)

    def another(self, seed: int | None) -> "Play":
        mode = self.game.mode
        return new_game(self.stage, mode, seed, mode.again_from(self.game.number))

    def start_again(self) -> None:
        """A new game on this coast. The old one's score is kept."""
        self.game.settle()
        self.autosave.save(final=True)
        sign_as_before(self.stage.store, self.autosave)
        self.stage.close(then=self.another(None))

    def give_up(self) -> None:
        """Leave a failed try. The coasts that were won stay open, so no game is left waiting."""
        self.game.try_again()
        self.autosave.save(final=True)
        self.stage.close()

    def _show_sea(self) -> None:
        stage, mode = self.stage, self.game.mode
        if mode.has_medals:
            chart = mode if isinstance(mode, CampaignVoyage) else Voyage(stage.coasts)
            name = mode.saved_name(self.game.world.coast)
            self.autosave.is_ahead = is_locked(chart, name, stage.store.save.medals)
        self.own_pump = own_pump_in_words(self.game)
        self.race = GhostRace(self.stage, self.game)
        self.view = LiveSea(stage, self.game.world, Extras(ghost=self.race.draw))
        self.coach = Coach(stage.store, self.controls, self.game)
