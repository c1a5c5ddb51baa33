"""Setting out on an Expedition, or going on with one that was left."""

from collections.abc import Callable
from copy import deepcopy

from ...expedition import SEAS, Expedition, Run
from ...input.controls import Button
from ...palette.roles import FOAM
from ...rules.game import Game, Mode
from ...storage.autosave import for_players
from ...view import text
from ..confirm import Confirm
from ..menu import Item, Layout
from ..stage import Scene, Stage
from .play import Games, Play


def set_out(stage: Stage, mode: Mode, seeds: Callable[[], int]) -> Scene:
    """A Daily Sea of an earlier day is not offered."""

    def games(_number: int) -> Game:
        return Expedition(mode, Run(seeds(), stage.settings.lives), stage.settings.tuning)

    stage.store.refresh()
    run = stage.store.save.runs.get(mode.name + for_players(stage.settings.players))
    stale = run and mode.name == "daily" and run.seed != seeds()
    return (
        Resume(stage, mode, run, games) if run and run.polders and not stale else Play(stage, games)
    )


class Resume(Scene):
    def __init__(self, stage: Stage, mode: Mode, run: Run, games: Games) -> None:
        super().__init__(stage)
        self._run = run

        def go_on() -> None:
            game = Expedition(mode, deepcopy(run), stage.settings.tuning)
            stage.close(then=Play(stage, games, resumed=game))

        def start_over() -> None:
            stage.close(then=Play(stage, games))

        def ask() -> None:
            stage.open(Confirm(stage, "Give this one up?", start_over, self.draw), wipe=False)

        self.menu = self.make_menu(Layout(116), Item("Go on", go_on), Item("Start a new one", ask))

    def update(self) -> None:
        if not self.close_on(Button.BACK):
            self.menu.update()

    def draw(self) -> None:
        run = self._run
        self.stage.backdrop.cover_screen()
        text.panel(32, 66, 192, 80)
        text.heading(75, "Expedition under way", FOAM)
        text.centred(91, f"{len(run.polders)} of {SEAS} seas won, seed {run.seed}")
        text.centred(100, f"Score {run.score}, lives {run.lives}")
        self.menu.draw()
        self.footer("{build}: choose    {back}: back")
