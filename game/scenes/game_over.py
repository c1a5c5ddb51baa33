"""The end of a game, lost or won: the score, initials for the top ten, and another go."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime

from ..controls import Button
from ..palette.roles import GOLD
from ..rules.game import Game
from ..rules.units import SECOND
from ..rules.world import State
from ..storage import Score
from ..view import text
from ..view.audio import Tune
from ..view.world_view import WorldView
from .ending import Ending
from .initials import Initials
from .menu import Item, Menu
from .scores import Scores
from .stage import Scene, Stage

DEAF = SECOND // 2  # the player may still be pressing things


class GameOver(Scene):
    def __init__(
        self, stage: Stage, game: Game, view: WorldView, easier: bool, again: Callable[[], Scene]
    ) -> None:
        super().__init__(stage)
        self.game, self._view = game, view
        self._finished = game.world.state is State.WON
        self._ending_due = self._finished
        self._age = 0
        earlier = [score for table in stage.store.save.scores.values() for score in table]
        name = max(earlier, key=lambda score: score.played).initials if earlier else "PIP"
        played = datetime.now(UTC).isoformat(timespec="microseconds")
        self.score = Score(name, game.purse.score, game.number, game.seed, easier, played)
        # It is saved before the initials are asked for, so closing the window loses nothing.
        if self.score.points:
            self._save(name)
        table = stage.store.save.scores.get(game.mode.name, [])
        self.rank = table.index(self.score) + 1 if self.score in table else 0
        self.initials = Initials(stage, name) if self.rank else None
        self.menu = Menu(
            stage,
            [
                Item("Play again", lambda: stage.close(then=again())),
                Item("Best scores", self._show_scores),
                Item("Chart" if game.mode.coasts else "Title", stage.close),
            ],
        )

    def enter(self) -> None:
        if self._ending_due:
            self._ending_due = False
            self.stage.open(Ending(self.stage))
        elif not self._age:
            self.stage.audio.music(Tune.ENDING if self._finished else Tune.GAME_OVER)

    def update(self) -> None:
        self._age += 1
        self._view.update()
        if self._age < DEAF:
            return
        if self.initials:
            if self.initials.update():
                self._save(self.initials.name)
                self.initials = None
                self._show_scores()
        elif not self.close_on(Button.BACK):
            self.menu.update()

    def draw(self) -> None:
        self._view.draw(calm=True)
        score = self.score
        text.panel(40, 40, 176, 124)
        text.heading(49, "Voyage over" if self._finished else "Game over", GOLD)
        text.heading(65, f"{score.points}{'*' * score.easier}")
        text.centred(78, f"{self.game.world.level.name}, seed {score.seed}")
        note = "* With easier rules" if score.easier else "Share the seed to share the sea"
        text.centred(87, note, text.QUIET)
        if self.initials:
            text.centred(102, f"Number {self.rank} of the top ten! Your initials:", GOLD)
            self.initials.draw(120)
        else:
            self.menu.draw_big(112)

    def _save(self, name: str) -> None:
        score = self.score = replace(self.score, initials=name)
        mode = self.game.mode.name
        self.stage.store.change(lambda save: save.put_score(mode, score))

    def _show_scores(self) -> None:
        self.stage.open(Scores(self.stage, self.game.mode.name, self.score))
