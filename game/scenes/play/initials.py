"""Up to three letters, typed or dialled."""

import pyxel

from ...input.controls import TYPED, Button, Controls
from ...palette.roles import GOLD, PAPER
from ...view import text
from ...view.audio import Audio, Click
from ..menu import neighbour

LENGTH = 3
LEFT, TOP, PITCH = 98, 120, 18
BLANK = " "
MARKS = (*TYPED.values(), BLANK)


class Initials:
    """The cursor's fourth place is OK. A letter's key is always a letter here, never a button."""

    def __init__(self, controls: Controls, audio: Audio, name: str) -> None:
        self._controls, self._audio = controls, audio
        self._marks = [mark if mark in MARKS else BLANK for mark in name.ljust(LENGTH)[:LENGTH]]
        self._place = 0
        self._touched = False

    @property
    def name(self) -> str:
        return "".join(self._marks).strip()

    def update(self) -> bool:
        """Tell whether the player has finished."""
        controls, before = self._controls, (self.name, self._place)
        if typed := controls.typed():
            self._type(typed)
        elif controls.letter_held():
            pass
        elif controls.click:
            return self._click(*controls.click)
        elif controls.pressed(Button.PAUSE):
            return True
        elif controls.pressed(Button.CONFIRM):
            if self._place == LENGTH:
                return True
            self._place += 1
        elif controls.repeated(Button.BACK):
            self._erase()
        elif controls.down and self._place < LENGTH:
            self._marks[self._place] = neighbour(MARKS, self._marks[self._place], -controls.down)
        else:
            self._place = max(0, min(self._place + controls.across, LENGTH))
        if before != (self.name, self._place):
            self._touched = True
            self._audio.click(Click.MOVE)
        return False

    def draw(self) -> None:
        y = TOP
        for place, mark in enumerate([*self._marks, "OK"]):
            x = LEFT + PITCH * place + 6 * (place == LENGTH)
            text.heading(y, mark.replace(BLANK, "-"), GOLD if place == self._place else PAPER, x)
            if place == self._place < LENGTH:
                pyxel.tri(x - 4, y - 4, x + 2, y - 4, x - 1, y - 7, GOLD)
                pyxel.tri(x - 4, y + 10, x + 2, y + 10, x - 1, y + 13, GOLD)
            elif place == self._place:
                pyxel.rectb(x - 11, y - 3, 21, 13, GOLD)
        if self._controls.swiping:
            how = "Tap above or below a letter"
        elif self._controls.on_pad:
            how = "Up and down, then {build}"
        else:
            how = "Type them. Backspace erases"
        text.centred(y + 22, self._controls.say(how), text.QUIET)
        text.centred(y + 30, self._controls.say("{pause}: done"), text.QUIET)

    def _click(self, x: int, y: int) -> bool:
        """Above or below a letter's middle turns it. Tells whether the click was on OK."""
        place = (x - LEFT + PITCH // 2) // PITCH
        if not (0 <= place <= LENGTH + 1 and abs(y - TOP - 3) <= PITCH):
            return False
        if place < LENGTH:
            self._place, self._touched = place, True
            self._marks[place] = neighbour(MARKS, self._marks[place], 1 if y < TOP + 3 else -1)
        return place >= LENGTH

    def _type(self, typed: str) -> None:
        if not self._touched:
            self._marks = [BLANK] * LENGTH  # the name on offer was somebody else's
        for mark in typed[: LENGTH - self._place]:
            self._marks[self._place] = mark
            self._place += 1

    def _erase(self) -> None:
        """The letter before the cursor. At the first place, all of them."""
        if self._place:
            self._place -= 1
            self._marks[self._place] = BLANK
        else:
            self._marks = [BLANK] * LENGTH
