"""Undo and redo, by Ctrl or Cmd with Z or Y."""

import pyxel

from .buttons import Button, Held

CTRL = pyxel.KEY_CTRL, pyxel.KEY_LCTRL, pyxel.KEY_RCTRL
CMD = pyxel.KEY_GUI, pyxel.KEY_LGUI, pyxel.KEY_RGUI
SHIFT = pyxel.KEY_SHIFT, pyxel.KEY_LSHIFT, pyxel.KEY_RSHIFT
LETTERS = {  # and those in their places on a Russian keyboard
    **dict.fromkeys((pyxel.KEY_Z, ord("я")), Button.UNDO),
    **dict.fromkeys((pyxel.KEY_Y, ord("н")), Button.REDO),
}


class HistoryKeys:
    """A chord keeps the meaning that it was struck with, in whatever order it is let go."""

    def __init__(self) -> None:
        self.letters: set[int] = set()  # down as part of a chord, so they do no other job
        self._chord: tuple[int, Button] | None = None
        self._age = 0

    def poll(self) -> Held:
        ctrl, cmd, shift = (any(map(pyxel.btn, keys)) for keys in (CTRL, CMD, SHIFT))
        self.letters = {key for key in self.letters if pyxel.btn(key) and not pyxel.btnp(key)}
        self._age += 1
        # A Mac's browsers report no key's release while Cmd is down, so only Ctrl repeats.
        if self._chord and not (ctrl and self._chord[0] in self.letters):
            self._chord = None
        for key in filter(pyxel.btnp, LETTERS) if ctrl or cmd else ():
            self.letters.add(key)
            self._chord, self._age = (key, Button.REDO if shift else LETTERS[key]), 0
        return {self._chord[1]: self._age} if self._chord else {}
