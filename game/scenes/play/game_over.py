"""The end of a game, lost or won: the score, initials for the top ten, and another go."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...input.controls import IGNORE_BUTTONS, Button
from ...modes import Playthrough
from ...palette.roles import GOLD, INK
from ...settings.table import TABLE
from ...storage.autosave import Autosave
from ...view import text
from ...view.audio import Tune
from ...view.screen import FIELD_HEIGHT, HEIGHT, WIDTH
from ...view.world_view import WorldView
from ..menu import Item, Layout
from ..menus.scores import Scores
from ..stage import MenuScene, Scene, Stage
from .ending import Ending
from .initials import Initials
from .summary import Summary

LONGEST_FLAGS = 62  # characters
SHARED_RULES = ("players", "lives", "target")


class GameOver(MenuScene):
    """`again` starts the next game, from a seed or from any."""

    layout = Layout(106)

    def __init__(
        self,
        stage: Stage,
        game: Playthrough,
        view: WorldView,
        autosave: Autosave,
        again: Callable[[int | None], Scene],
    ) -> None:
        super().__init__(stage)
        self.game, self.autosave, self._view, self._again = game, autosave, view, again
        self._first: list[Scene] = []  # what is shown before this
        if game.finished and game.mode.story:
            self._first.append(Ending(stage, game.mode.story))
        if game.mode.resumable and game.polders:
            self._first.append(Summary(stage, game))
        self._age = 0
        rules = {name: getattr(game.world.tuning, name) for name in SHARED_RULES}
        self._shared = game.mode.link(game.first) | {"seed": game.seed}
        self._shared |= {name: v for name, v in rules.items() if v != TABLE[name].default}
        self._link = stage.host.link(self._shared)
        self.initials = (
            Initials(self.controls, stage.audio, autosave.initials) if autosave.rank else None
        )

    def items(self) -> list[Item]:
        stage, game = self.stage, self.game
        items = [Item("Play again", partial(self._play, None))]
        if game.seed not in (game.mode.set_seed(), stage.live.standing_seed):
            items.append(Item("Same seed again", partial(self._play, game.seed)))
        if stage.host.has_clipboard:
            items.append(Item("Copy a link", partial(self.share, self._shared)))
        return [*items, Item("Best scores", self._show_scores), Item(game.mode.home, stage.close)]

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
            if self.autosave.initials != self.initials.name:
                self.autosave.initials = self.initials.name
                self.autosave.save(final=True)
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
            text.footer(self._link)
        if self.initials:
            daily = self.game.mode.by_day
            place = "The day's best" if daily else f"Number {self.autosave.rank} of the top ten"
            text.centred(102, f"{place}! Your initials:", GOLD)
            self.initials.draw()
        else:
            self.menu.draw()

    def _play(self, seed: int | None) -> None:
        self.stage.close(then=self._again(seed))

    def _show_scores(self) -> None:
        self.stage.open(Scores(self.stage, self.autosave.table, self.autosave.score))
