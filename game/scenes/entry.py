"""Entering a line of text: typed, pasted, or picked from keys on the screen.

A finger gets the phone's own keyboard, and gets it back by a tap on the sign.
"""

import unicodedata
from collections.abc import Callable
from functools import partial

import pyxel

from ..input.chords import command_held
from ..input.controls import Button
from ..input.keys import capital
from ..palette.roles import DEEP
from ..settings.shared import MOST_SHARED
from ..system.files import PolderError
from ..system.save_places import MOST_SAVE_BYTES
from ..ui import layout, text, timber
from ..ui.focus import Target, button
from ..ui.layout import GAP, PAD, Box
from ..ui.planks import draw_planks
from ..view import places
from .stage import FocusScene, Stage

LETTERS = ("1234567890-_", "abcdefghijkl", "mnopqrstuvwx", "yz.,'!?:=&%/")
ACCENTS = ("àáâãäåąæçćèé", "êëęìíîïłñńòó", "ôõöøœśšßùúûü", "ýÿźżžðþ¿¡()+")
JOINERS = "\u200c\u200d"  # unseen, but part of the spelling in Persian and other scripts
TO_ACCENTS, TO_LETTERS = "àéñ", "abc"
CARET, BLINK = "_", 20  # frames
KEY_HEIGHT = 20
PITCH = text.LINE + 2  # a capital's accent clears the line above
# A long text is wrapped from a whole number of chunks in, so that its lines seldom shift.
CHUNK = 600
SIGN = Box(20, 6, 216, 88)  # at its tallest
JETTY, HORIZON = 104, 84
KEYS = Box(8, JETTY + 4, 240, KEY_HEIGHT * (len(LETTERS) + 1))
SHORT_TEXT, FEW_LINES, MANY_LINES = 30, 2, 5  # the sign has few lines for a short text


class Entry(FocusScene):
    """`accept` gets the text after this scene has closed. If it raises, the scene comes back."""

    no_paste = "This window cannot paste, so please type it"

    def __init__(
        self, stage: Stage, title: str, longest: int, accept: Callable[[str], None], words: str = ""
    ) -> None:
        super().__init__(stage)
        self.words = words
        self._title, self._longest, self._accept = title, longest, accept
        self._shifted = self._accented = False
        self._box_holds = longest  # letters, in the host's text box
        self._problem = ""  # with the text that was last given

    def enter(self) -> None:
        if self.controls.pointing:
            self._ask_host()

    def targets(self) -> list[Target]:
        host = self.stage.host
        rows = [[*map(self._letter, row)] for row in (ACCENTS if self._accented else LETTERS)]
        rows.append(
            [
                button("Shift", self._shift),
                Target("accents", TO_LETTERS if self._accented else TO_ACCENTS, self._swap_letters),
                button("Space", partial(self._add, " ")),
                Target("erase", "Erase", self._erase, repeats=True),
                *([button("Paste", host.ask_for_paste)] if host.has_clipboard else []),
                button("Done", self._finish),
            ]
        )
        for keys, line in zip(rows, KEYS.rows(len(rows)), strict=True):
            even = line.centre(line.width - line.width % len(keys), line.height)
            for key, box in zip(keys, even.columns(len(keys)), strict=True):
                key.box = box
        return [key for keys in rows for key in keys]

    def paste(self, words: str) -> None:
        words = _clean(" ".join(words.split()))
        too_long = len(self.words + words) > self._longest
        self._add(words)
        if too_long:
            self.stage.notices.add(f"There is room for only {self._longest} letters")

    def update(self) -> None:
        controls = self.controls
        controls.typing = True
        if box := self.stage.host.typed():
            if box.words != self.words:
                self.words = ""
                self.paste(box.words)
            if box.done:
                self._finish()
        elif controls.click and SIGN.holds(controls.click):
            self._ask_host()
        elif pyxel.btnp(pyxel.KEY_V) and command_held() and not self.stage.host.has_clipboard:
            self.stage.notices.add(self.no_paste)
        elif typed := pyxel.input_text:
            self._add(typed)
        elif pyxel.btnp(pyxel.KEY_BACKSPACE, hold=18, repeat=3):
            self._erase()
        elif any(pyxel.btn(key) for key in controls.keys.values() if key < pyxel.KEY_CAPSLOCK):
            pass  # it is being typed, not used as a button
        elif pyxel.btn(pyxel.KEY_BACKSPACE) or self.close_on(Button.BACK):
            pass
        elif controls.pressed(Button.PAUSE):
            self._finish()
        else:
            self.focus.update()

    def draw(self) -> None:
        self.stage.backdrop.cover_screen(horizon=HORIZON)
        count = FEW_LINES if self._longest <= SHORT_TEXT else MANY_LINES
        sign = SIGN._replace(height=2 * PAD + text.LINE + GAP + count * PITCH)
        for x in (sign.x + 16, sign.right - 16):
            timber.draw_post(x, sign.y - 4, JETTY + 2)
        places.JETTY.draw_at(0, JETTY)
        layout.panel(sign)
        heading, slate = sign.inset(PAD).split_top(text.LINE)
        layout.title(self._title).draw(heading)
        self._draw_words(slate)
        draw_planks(self.focus)
        how = "{build}: pick" if self.controls.on_pad or self.controls.swiping else "Type it"
        self.footer(how + "    {pause}: done    {back}: cancel")

    def _draw_words(self, slate: Box) -> None:
        """The last lines, so that the caret is always in view."""
        pyxel.rect(*slate, DEEP)
        writing = slate.inset(GAP, 0).split_top(GAP)[1]
        tail = self.words[max(0, len(self.words) // CHUNK - 1) * CHUNK :]
        *lines, last = text.lines(tail + CARET, writing.width)[-(writing.height // PITCH) :]
        lines.append(last if self.stage.frame // BLINK % 2 else last.removesuffix(CARET))
        for number, line in enumerate(lines):
            text.write(writing.x, writing.y + number * PITCH, line)

    def _ask_host(self) -> None:
        if self.stage.host.has_touch:
            self.stage.host.ask_for_text(self._title, self._problem, self.words, self._box_holds)
        self._problem = ""

    def _letter(self, letter: str) -> Target:
        shown = capital(letter) if self._shifted else letter
        return Target(f"key-{letter}", shown, partial(self._add, shown))

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _swap_letters(self) -> None:
        self._accented = not self._accented

    def _erase(self) -> None:
        self.words = self.words[:-1]

    def _add(self, words: str) -> None:
        self.words = _clean(self.words + words)[: self._longest]

    def _finish(self) -> None:
        self.stage.close(wipe=False)
        try:
            self._accept(self.words.strip())
        except PolderError as error:
            self._problem = str(error)
            self.stage.open(self, wipe=False)
            self.stage.notices.add(str(error))


class SharedEntry(Entry):
    """For a seed, code or link. What is pasted is read as it came, with its line breaks."""

    no_paste = "This window cannot paste. Save it in a text file, and drop that here"

    def __init__(self, stage: Stage, title: str, read: Callable[[str], None]) -> None:
        pasted: dict[str, str] = {}  # by how it is shown
        super().__init__(stage, title, MOST_SHARED, lambda words: read(pasted.get(words, words)))
        self._pasted = pasted
        self._box_holds = MOST_SAVE_BYTES

    def paste(self, words: str) -> None:
        fresh = not self.words
        super().paste(words)
        if fresh:
            self._pasted[self.words.strip()] = words


def _clean(words: str) -> str:
    """With no control characters, and each accent joined to its letter."""
    spaced = (" " if letter.isspace() else letter for letter in words)
    kept = (letter for letter in spaced if letter.isprintable() or letter in JOINERS)
    return unicodedata.normalize("NFC", "".join(kept))
