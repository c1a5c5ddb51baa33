"""Three letters, typed or dialled."""

import pyxel

from ..controls import TYPED, Button
from ..palette.roles import GOLD, PAPER
from ..view import text
from ..view.audio import Click
from .menu import neighbour
from .stage import Stage

LENGTH = 3
MARKS = tuple(TYPED.values())


class Initials:
    """The cursor's fourth place is OK."""

    def __init__(self, stage: Stage, name: str) -> None:
        self.stage = stage
        self._marks = [mark if mark in MARKS else "A" for mark in name.ljust(LENGTH)[:LENGTH]]
        self._place = 0

    @property
    def name(self) -> str:
        return "".join(self._marks)

    def update(self) -> bool:
        """Tell whether the player has finished."""
        controls, before = self.stage.controls, (self.name, self._place)
        typed = controls.typed()
        if typed and self._place < LENGTH:
            for mark in typed[: LENGTH - self._place]:
                self._marks[self._place] = mark
                self._place += 1
        elif controls.pressed(Button.CONFIRM):
            if self._place == LENGTH or not controls.pressed(Button.BUILD):
                return True
            self._place += 1
        elif controls.letter_held():
            pass  # W, A, S, D and X are letters here, not buttons
        elif controls.down and self._place < LENGTH:
            self._marks[self._place] = neighbour(MARKS, self._marks[self._place], -controls.down)
        else:
            step = controls.across - controls.pressed(Button.BACK)
            self._place = max(0, min(self._place + step, LENGTH))
        if before != (self.name, self._place):
            self.stage.audio.click(Click.MOVE)
        return False

    def draw(self, y: int) -> None:
        for place, mark in enumerate([*self._marks, "OK"]):
            x = 98 + 18 * place + 6 * (place == LENGTH)
            text.heading(y, mark, GOLD if place == self._place else PAPER, x)
            if place == self._place < LENGTH:
                pyxel.tri(x - 4, y - 4, x + 2, y - 4, x - 1, y - 7, GOLD)
                pyxel.tri(x - 4, y + 10, x + 2, y + 10, x - 1, y + 13, GOLD)
            elif place == self._place:
                pyxel.rectb(x - 11, y - 3, 21, 13, GOLD)
        text.centred(y + 22, "Type them, or dial with up, down and A", text.QUIET)
        text.centred(y + 30, "Enter or Start: done", text.QUIET)
