"""Letters struck with Ctrl or Cmd. Z and Y undo and redo, and the rest are not the game's."""

from collections.abc import Mapping

import pyxel

from .buttons import Button, Held

CTRL = pyxel.KEY_CTRL, pyxel.KEY_LCTRL, pyxel.KEY_RCTRL
CMD = pyxel.KEY_GUI, pyxel.KEY_LGUI, pyxel.KEY_RGUI
COMMAND = *CTRL, *CMD
SHIFT = pyxel.KEY_SHIFT, pyxel.KEY_LSHIFT, pyxel.KEY_RSHIFT
HISTORY = {  # and those in their places on a Russian keyboard
    **dict.fromkeys((pyxel.KEY_Z, ord("я")), Button.UNDO),
    **dict.fromkeys((pyxel.KEY_Y, ord("н")), Button.REDO),
}


class Chords:
    """A chord keeps the meaning that it was struck with, in whatever order it is let go."""

    def __init__(self) -> None:
        self.letters: set[int] = set()  # down as part of a chord, so they do no other job
        self.is_game_key = False  # Ctrl or Cmd is down, and the player has given it a job
        self._chord: tuple[int, Button] | None = None
        self._age = 0

    def poll(self, bound: Mapping[str, int]) -> Held:
        """`bound` is the player's keys, by job."""
        # Pyxel takes AltGr for Alt, whose digits write screenshots. 2.6.2 cannot be told otherwise.
        if pyxel.btnp(pyxel.KEY_RALT) and hasattr(pyxel, "set_btn"):
            pyxel.set_btn(pyxel.KEY_ALT, False)
        if self.letters:
            self.letters = {key for key in self.letters if pyxel.btn(key) and not pyxel.btnp(key)}
        if not command_held():
            self.is_game_key, self._chord = False, None
            return {}
        ctrl, shift = (any(map(pyxel.btn, keys)) for keys in (CTRL, SHIFT))
        self.is_game_key = any(pyxel.btn(key) for key in bound.values() if key in COMMAND)
        self._age += 1
        # A Mac's browsers report no key's release while Cmd is down, so only Ctrl repeats.
        if self._chord and not (ctrl and self._chord[0] in self.letters):
            self._chord = None
        # Someone who builds with Ctrl must still be able to steer.
        others = [bound["back"]] if self.is_game_key else bound.values()
        for key in filter(pyxel.btnp, {*HISTORY, *filter(_is_letter, others)}):
            self.letters.add(key)
            if key in HISTORY:
                self._chord, self._age = (key, Button.REDO if shift else HISTORY[key]), 0
        return {self._chord[1]: self._age} if self._chord else {}


def command_held() -> bool:
    return any(map(pyxel.btn, COMMAND))


def _is_letter(key: int) -> bool:
    """Or a digit or a mark, which make shortcuts too."""
    return pyxel.KEY_SPACE < key < pyxel.KEY_CAPSLOCK
