"""The pause menu."""

from collections.abc import Callable

from ...input.controls import Button
from ...modes import Playthrough
from ...palette.roles import FOAM
from ...view import text
from ..confirm import Confirm
from ..menu import Item, Layout
from ..menus.help import Help
from ..menus.options import Options
from ..stage import MenuScene, Stage


class Pause(MenuScene):
    layout = Layout(86)

    def __init__(
        self,
        stage: Stage,
        game: Playthrough,
        draw_field: Callable[[], None],
        resume: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._game, self._draw_field = game, draw_field
        self._resume, self._leave = stage.closing(resume), stage.closing(leave)

    def items(self) -> list[Item]:
        stage = self.stage
        return [
            Item("Resume", self._resume),
            Item("Options", lambda: stage.open(Options(stage))),
            Item("How to play", lambda: stage.open(Help(stage))),
            Item("Leave for now", self._leave)
            if self._game.mode.resumable
            else Item("End game", self._ask),
        ]

    def enter(self) -> None:
        self.stage.audio.music(None)

    def update(self) -> None:
        if self.controls.pressed(Button.BACK):
            self._resume()
        else:
            self.menu.update()

    def draw(self) -> None:
        self._draw_field()
        text.panel(60, 60, 136, 88)
        text.heading(68, "Paused", FOAM)
        self.menu.draw()
        text.centred(135, self.controls.say("{back}: resume"), text.QUIET)

    def _ask(self) -> None:
        self.stage.open(Confirm(self.stage, "End this game?", self._leave, self.draw), wipe=False)
