"""Entering a line of text: typed, pasted, or picked from keys on the screen."""

from collections.abc import Callable

import pyxel

from ..input.controls import Button
from ..palette.roles import DEEP, FOAM, GOLD, INK, PAPER
from ..system.files import PolderError
from ..view import text
from ..view.audio import Click
from .stage import Scene, Stage

LETTERS = ("1234567890-_", "abcdefghijkl", "mnopqrstuvwx", "yz.,'!?:=&%/")
KEYS_LEFT, KEYS_TOP, KEYS_WIDTH, KEY_HEIGHT = 20, 104, 216, 18
LINES_SHOWN = 6


class Entry(Scene):
    """`accept` gets the text after this scene has closed. If it raises, the scene comes back."""

    def __init__(
        self, stage: Stage, title: str, longest: int, accept: Callable[[str], None], words: str = ""
    ) -> None:
        super().__init__(stage)
        self.words = words
        self._title, self._longest, self._accept = title, longest, accept
        actions = ["Shift", "Space", "Erase", *["Paste"] * stage.host.has_clipboard, "Done"]
        self._rows = [*map(list, LETTERS), actions]
        self._row = self._column = 0
        self._shifted = False

    def paste(self, words: str) -> None:
        self._add(text.plain(" ".join(words[: self._longest].split())))

    def update(self) -> None:
        controls = self.controls
        if typed := pyxel.input_text:
            self._add(text.plain(typed))
        elif pyxel.btnp(pyxel.KEY_BACKSPACE, hold=18, repeat=3):
            self._press("Erase")
        elif any(pyxel.btn(key) for key in controls.keys.values() if key < pyxel.KEY_CAPSLOCK):
            pass  # it is being typed, not used as a button
        elif pyxel.btn(pyxel.KEY_BACKSPACE) or self.close_on(Button.BACK):
            pass
        elif controls.pressed(Button.PAUSE):
            self._press("Done")
        elif controls.pressed(Button.BUILD) or (controls.click and self._point_at(*controls.click)):
            self._press(self._rows[self._row][self._column])
        elif controls.across or controls.down:
            before = len(self._rows[self._row])
            self._row = (self._row + controls.down) % len(self._rows)
            count = len(self._rows[self._row])
            self._column = (self._column * count // before + controls.across) % count

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        text.panel(12, 10, 232, 194)
        text.heading(19, self._title, FOAM)
        pyxel.rect(KEYS_LEFT, 36, KEYS_WIDTH, 58, DEEP)
        cursor = "_" if self.stage.frame // 20 % 2 else " "
        columns = (KEYS_WIDTH - 8) // text.LETTER
        lines = [
            (self.words + cursor)[at : at + columns]
            for at in range(0, len(self.words) + 1, columns)
        ]
        for number, line in enumerate(lines[-LINES_SHOWN:]):
            pyxel.text(KEYS_LEFT + 4, 41 + number * text.LINE, line, PAPER)
        for row, keys in enumerate(self._rows):
            width = KEYS_WIDTH // len(keys)
            for column, key in enumerate(keys):
                x, y = KEYS_LEFT + column * width, KEYS_TOP + row * KEY_HEIGHT
                chosen = (row, column) == (self._row, self._column)
                pyxel.rect(x + 1, y + 1, width - 2, KEY_HEIGHT - 2, GOLD if chosen else DEEP)
                label = key.upper() if self._shifted and len(key) == 1 else key
                text.centred(y + 6, label, INK if chosen else PAPER, x + width // 2)
        how = "{build}: pick" if self.controls.on_pad or self.controls.swiping else "Type it"
        self.footer(how + "    {pause}: done    {back}: cancel")

    def _point_at(self, x: int, y: int) -> bool:
        row = (y - KEYS_TOP) // KEY_HEIGHT
        if not (0 <= row < len(self._rows) and 0 <= x - KEYS_LEFT < KEYS_WIDTH):
            return False
        self._row, self._column = row, (x - KEYS_LEFT) * len(self._rows[row]) // KEYS_WIDTH
        return True

    def _press(self, key: str) -> None:
        self.stage.audio.click(Click.MOVE)
        if key == "Done":
            self._finish()
        elif key == "Erase":
            self.words = self.words[:-1]
        elif key == "Paste":
            self.stage.host.ask_for_paste()
        elif key == "Shift":
            self._shifted = not self._shifted
        else:
            self._add(" " if key == "Space" else key.upper() if self._shifted else key)

    def _add(self, words: str) -> None:
        self.words = (self.words + words)[: self._longest]

    def _finish(self) -> None:
        self.stage.close(wipe=False)
        try:
            self._accept(self.words.strip())
        except PolderError as error:
            self.stage.open(self, wipe=False)
            self.stage.notices.add(str(error))
