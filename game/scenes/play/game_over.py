"""The end of a game, lost or won: the score, initials for the top ten, and another go."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...coasts import to_code
from ...expedition import Expedition
from ...input.controls import IGNORE_BUTTONS, Button
from ...palette.roles import GOLD, INK
from ...rules.game import Game
from ...storage.autosave import Autosave
from ...storage.save import DAILY
from ...view import text
from ...view.audio import Tune
from ...view.screen import FIELD_HEIGHT, HEIGHT, WIDTH
from ...view.world_view import WorldView
from ..menu import Item, Layout
from ..menus.scores import Scores
from ..stage import Scene, Stage
from .ending import EXPEDITION_STORY, STORY, Ending
from .initials import Initials
from .summary import Summary

LONGEST_FLAGS = 50  # characters


class GameOver(Scene):
    def __init__(
        self,
        stage: Stage,
        game: Game,
        view: WorldView,
        autosave: Autosave,
        again: Callable[[], Scene],
    ) -> None:
        super().__init__(stage)
        self.game, self.autosave, self._view = game, autosave, view
        self._first: list[Scene] = []  # what is shown before this
        if game.finished and game.length > 1:
            self._first.append(
                Ending(stage, EXPEDITION_STORY if isinstance(game, Expedition) else STORY)
            )
        if isinstance(game, Expedition) and game.run.polders:
            self._first.append(Summary(stage, game))
        self._age = 0
        shared = {"mode": game.mode.shared_as, "seed": game.seed}
        if game.mode.name == "coast":
            shared = {"coast": to_code(game.world.level), "seed": game.seed}
        self._link = stage.host.link(shared)
        self.initials = (
            Initials(self.controls, stage.audio, autosave.initials) if autosave.rank else None
        )
        self.menu = self.make_menu(
            Layout(108),
            Item("Play again", lambda: stage.close(then=again())),
            *[Item("Copy a link", partial(self.share, shared))] * stage.host.has_clipboard,
            Item("Best scores", self._show_scores),
            Item("Chart" if game.mode.name == "voyage" else "Title", stage.close),
        )

    def enter(self) -> None:
        if not self._age:
            self.stage.audio.music(Tune.ENDING if self.game.finished else Tune.GAME_OVER)
        if self._first:
            self.stage.open(self._first.pop(0))

    def update(self) -> None:
        self._age += 1
        self._view.update()
        if self._age < IGNORE_BUTTONS:
            return
        if self.initials:
            done = self.initials.update()
            self.autosave.initials = self.initials.name
            self.autosave.record_score()
            if done:
                self.initials = None
                self._show_scores()
        elif not self.close_on(Button.BACK):
            self.menu.update()

    def draw(self) -> None:
        self._view.draw(calm=True)
        score = self.autosave.score
        text.panel(40, 40, 176, 124)
        text.heading(49, "All won!" if self.game.finished else "Game over", GOLD)
        text.heading(65, f"{score.points}{'*' * score.easier}")
        text.centred(78, f"{self.game.world.level.name}, seed {score.seed}")
        if score.easier:
            text.centred(87, "* With easier rules", text.QUIET)
        if not self.stage.host.has_clipboard and len(self._link) < LONGEST_FLAGS:
            pyxel.rect(0, FIELD_HEIGHT, WIDTH, HEIGHT, INK)
            text.footer(f"The same sea: {self._link}")
        if self.initials:
            daily = self.autosave.table.startswith(DAILY)
            place = "The day's best" if daily else f"Number {self.autosave.rank} of the top ten"
            text.centred(102, f"{place}! Your initials:", GOLD)
            self.initials.draw()
        else:
            self.menu.draw()

    def _show_scores(self) -> None:
        self.stage.open(Scores(self.stage, self.autosave.table, self.autosave.score))
