"""Up to three letters, typed or dialled."""

import pyxel

from ...input.controls import TYPED, Button, Controls
from ...palette.roles import DEEP, GOLD, INK, PAPER
from ...rules.units import Point
from ...sound.audio import Audio, Click
from ...ui import layout, text
from ...ui.layout import GAP, Box, Part
from ...ui.menu import neighbour

LENGTH = 3
PITCH, DIAL_HEIGHT, ARROW = 26, 42, 3
BLANK = " "
MARKS = (*TYPED.values(), BLANK)


def dials(box: Box) -> list[Box]:
    """One for each letter, and one for OK."""
    return box.centre(PITCH * (LENGTH + 1), DIAL_HEIGHT).columns(LENGTH + 1)


class Initials:
    """The cursor's fourth place is OK. A letter's key is always a letter here, never a button.

    The name on offer may be somebody else's, so it counts only once it is changed or accepted.
    """

    def __init__(self, controls: Controls, audio: Audio, offered: str) -> None:
        self._controls, self._audio = controls, audio
        self._marks = [mark if mark in MARKS else BLANK for mark in offered.ljust(LENGTH)[:LENGTH]]
        self._offered = self._shown
        self._place = 0
        self._typing = self._accepted = False

    @property
    def name(self) -> str:
        """Empty while the player has given none."""
        return self._shown if self._accepted or self._typing or self._shown != self._offered else ""

    @property
    def _shown(self) -> str:
        return "".join(self._marks).strip()

    def update(self, box: Box) -> bool:
        """Tell whether the player has finished. `box` is where the dials are drawn."""
        controls, before = self._controls, (self._shown, self._place)
        if typed := controls.typed():
            self._type(typed)
        elif controls.letter_held():
            pass
        elif controls.click:
            self._click(controls.click, box)
        elif controls.pressed(Button.PAUSE):
            if controls.pressed(Button.BACK):  # Esc, which leaves and accepts nothing
                return True
            self._accept()
        elif controls.pressed(Button.CONFIRM):
            if self._place == LENGTH:
                self._accept()
            else:
                self._place += 1
        elif controls.repeated(Button.BACK):
            self._erase()
        elif controls.down and self._place < LENGTH:
            self._turn(-controls.down)
        else:
            self._place = max(0, min(self._place + controls.across, LENGTH))
        if before != (self._shown, self._place):
            self._audio.click(Click.MOVE)
        return self._accepted

    def parts(self) -> list[Part]:
        """The dials, and under them how they are worked."""
        controls = self._controls
        if controls.pointing:
            how, done = "Pick above or below a letter", "Then OK"
        elif controls.on_pad:
            how, done = "Up and down, then {build}", "{pause}: done"
        else:
            how, done = "Type them. Backspace erases", "{pause}: done. {back}: skip"
        last = controls.say(done) if self._shown else "At least one letter, please"
        return [
            Part(PITCH * (LENGTH + 1), DIAL_HEIGHT, self._draw),
            layout.centred(controls.say(how), text.QUIET),
            layout.centred(last, text.QUIET if self._shown else GOLD),
        ]

    def _draw(self, box: Box) -> None:
        for place, (mark, dial) in enumerate(zip([*self._marks, "OK"], dials(box), strict=True)):
            chosen, (x, y) = place == self._place, dial.middle
            face = dial.centre(PITCH - GAP, text.CAPITAL + 2 * GAP)
            pyxel.rect(*face, GOLD if chosen else DEEP)
            text.heading(face.text_y, mark.replace(BLANK, "-"), INK if chosen else PAPER, x)
            for way in (-1, 1) if place < LENGTH and (chosen or self._controls.pointing) else ():
                base = y + way * (face.height // 2 + ARROW)
                pyxel.tri(x - ARROW, base, x + ARROW, base, x, base + way * ARROW, GOLD)

    def _click(self, point: Point, box: Box) -> None:
        """Above or below a letter's middle turns it."""
        for place, dial in enumerate(dials(box)):
            if dial.holds(point):
                self._place = place
                if place == LENGTH:
                    self._accept()
                else:
                    self._turn(1 if point[1] < dial.middle[1] else -1)

    def _turn(self, step: int) -> None:
        self._marks[self._place] = neighbour(MARKS, self._marks[self._place], step)

    def _accept(self) -> None:
        self._accepted = bool(self._shown)
        if not self._accepted:
            self._place = 0
            self._audio.click(Click.BACK)

    def _type(self, typed: str) -> None:
        """The first letter begins a new name, wherever the cursor has been."""
        if not self._typing:
            self._clear()
            self._typing = True
        for mark in typed[: LENGTH - self._place]:
            self._marks[self._place] = mark
            self._place += 1

    def _erase(self) -> None:
        """The letter before the cursor. At the first place, or of the name on offer, them all."""
        if self._place and self.name:
            self._place -= 1
            self._marks[self._place] = BLANK
        else:
            self._clear()

    def _clear(self) -> None:
        self._marks, self._place, self._offered = [BLANK] * LENGTH, 0, ""
