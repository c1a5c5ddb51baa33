"""The pause menu."""

from collections.abc import Callable

from ...input.controls import Button
from ...palette.roles import FOAM
from ...view import text
from ..confirm import Confirm
from ..menu import Item, Layout
from ..menus.help import Help
from ..menus.options import Options
from ..stage import Scene, Stage


class Pause(Scene):
    def __init__(
        self, stage: Stage, draw_field: Callable[[], None], end: Callable[[], None], resumable: bool
    ) -> None:
        super().__init__(stage)
        self._draw_field, self._end = draw_field, end
        self.menu = self.make_menu(
            Layout(86),
            Item("Resume", self._resume),
            Item("Options", lambda: stage.open(Options(stage))),
            Item("How to play", lambda: stage.open(Help(stage))),
            Item("Leave for now", self._end_game)
            if resumable
            else Item(
                "End game",
                lambda: stage.open(
                    Confirm(stage, "End this game?", self._end_game, self.draw), wipe=False
                ),
            ),
        )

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

    def _resume(self) -> None:
        self.stage.close(wipe=False)

    def _end_game(self) -> None:
        self._resume()
        self._end()
