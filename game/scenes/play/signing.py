"""Asking for the initials of a saved score, typed or dialled. They are saved as they are given."""

from dataclasses import replace
from functools import partial

import pyxel

from ...input.controls import TYPED, Button
from ...modes import Table
from ...palette.roles import DEEP, GOLD, INK, PAPER
from ...sound.audio import Click
from ...storage import Save, Score, Store
from ...storage.autosave import Autosave
from ...ui import layout, text
from ...ui.focus import Cursor, Focus, Target
from ...ui.layout import FIELD, GAP, PAD, Box, Part
from ...ui.menu import neighbour
from ..stage import Stage

LENGTH = 3
FIRST_INITIALS = "PIP"
PITCH, DIAL_HEIGHT, ARROW = 26, 42, 3
BLANK = " "
MARKS = (*TYPED.values(), BLANK)


def dials(box: Box) -> list[Box]:
    """One for each letter, and one for OK."""
    return box.centre(PITCH * (LENGTH + 1), DIAL_HEIGHT).columns(LENGTH + 1)


class Signing:
    """The cursor's fourth place is OK. A letter's key is always a letter here, never a button.

    The name on offer may be somebody else's, so it counts only once it is changed or accepted.
    """

    def __init__(
        self, stage: Stage, table: Table, score: Score, heading: list[Part], within: Box = FIELD
    ) -> None:
        self._controls, self._audio = stage.controls, stage.audio
        self._heading, self._within = heading, within
        last = stage.store.save.initials
        self._sign = partial(sign, stage.store, table, score.played, last=last)
        offered = last or FIRST_INITIALS
        self._marks = [mark if mark in MARKS else BLANK for mark in offered.ljust(LENGTH)[:LENGTH]]
        self._offered = self._shown
        self._cursor = Cursor()
        self._typing = self._accepted = False

    @property
    def name(self) -> str:
        """Empty while the player has given none."""
        return self._shown if self._accepted or self._typing or self._shown != self._offered else ""

    @property
    def _shown(self) -> str:
        return "".join(self._marks).strip()

    @property
    def focus(self) -> Focus:
        """A click above or below a letter's middle turns it."""
        parts = self._parts()
        places = layout.places(parts, layout.box_for(parts, self._within).inset(PAD))
        *letters, ok = dials(places[len(self._heading)])
        targets = [Target(f"letter-{n}", choose=self._next, box=b) for n, b in enumerate(letters)]
        targets.append(Target("ok", choose=self._accept, box=ok))
        for place, dial in enumerate(letters):
            for name, step, half in zip(("up", "down"), (1, -1), dial.rows(2), strict=True):
                turn = partial(self._turn, place, step)
                targets.append(Target(f"{name}-{place}", choose=turn, box=half, pointer_only=True))
        return Focus(self._controls, self._audio, targets, self._cursor)

    def update(self) -> bool:
        """Tell whether the player has finished."""
        before = self.name
        done = self._take_buttons()
        if self.name != before:
            self._sign(self.name)
        return done

    def draw(self) -> None:
        parts = self._parts()
        layout.dialog(parts, layout.box_for(parts, self._within))

    def _take_buttons(self) -> bool:
        controls, before = self._controls, [*self._marks]
        if typed := controls.typed():
            self._type(typed)
        elif controls.letter_held():
            pass
        elif controls.pressed(Button.PAUSE):
            if controls.pressed(Button.BACK):  # Esc, which leaves and accepts nothing
                return True
            self._accept()
        elif controls.repeated(Button.BACK):
            self._erase()
        elif controls.down and self._cursor.row < LENGTH:
            self._turn(self._cursor.row, -controls.down)
        elif not controls.down:
            self.focus.update()
            return self._accepted
        if before != self._marks:
            self._audio.click(Click.MOVE)
        return self._accepted

    def _parts(self) -> list[Part]:
        """The heading, the dials, and under them how they are worked."""
        controls = self._controls
        if controls.pointing:
            how, done = "Pick above or below a letter", "Then OK"
        elif controls.on_pad:
            how, done = "Up and down, then {build}", "{pause}: done"
        else:
            how, done = "Type them. Backspace erases", "{pause}: done. {back}: skip"
        last = controls.say(done) if self._shown else "At least one letter, please"
        return [
            *self._heading,
            Part(PITCH * (LENGTH + 1), DIAL_HEIGHT, self._draw_dials),
            layout.centred(controls.say(how), text.QUIET),
            layout.centred(last, text.QUIET if self._shown else GOLD),
        ]

    def _draw_dials(self, box: Box) -> None:
        for place, (mark, dial) in enumerate(zip([*self._marks, "OK"], dials(box), strict=True)):
            chosen, (x, y) = place == self._cursor.row, dial.middle
            face = dial.centre(PITCH - GAP, text.CAPITAL + 2 * GAP)
            pyxel.rect(*face, GOLD if chosen else DEEP)
            text.heading(face.text_y, mark.replace(BLANK, "-"), INK if chosen else PAPER, x)
            for way in (-1, 1) if place < LENGTH and (chosen or self._controls.pointing) else ():
                base = y + way * (face.height // 2 + ARROW)
                pyxel.tri(x - ARROW, base, x + ARROW, base, x, base + way * ARROW, GOLD)

    def _next(self) -> None:
        self._cursor.row += 1

    def _turn(self, place: int, step: int) -> None:
        self._cursor.row, self._marks[place] = place, neighbour(MARKS, self._marks[place], step)

    def _accept(self) -> None:
        self._accepted = bool(self._shown)
        if not self._accepted:
            self._cursor.row = 0
            self._audio.click(Click.BACK)

    def _type(self, typed: str) -> None:
        """The first letter begins a new name, wherever the cursor has been."""
        if not self._typing:
            self._clear()
            self._typing = True
        for mark in typed[: LENGTH - self._cursor.row]:
            self._marks[self._cursor.row] = mark
            self._cursor.row += 1

    def _erase(self) -> None:
        """The letter before the cursor. At the first place, or of the name on offer, them all."""
        if self._cursor.row and self.name:
            self._cursor.row -= 1
            self._marks[self._cursor.row] = BLANK
        else:
            self._clear()

    def _clear(self) -> None:
        self._marks, self._cursor.row, self._offered = [BLANK] * LENGTH, 0, ""


def sign(store: Store, table: Table, played: str, name: str, last: str = "") -> None:
    """With no `name` the score is unsigned, and the `last` initials are offered next time."""

    def write(save: Save) -> None:
        save.initials, save.last_table = name or last, table.key
        scores = save.scores.get(table, [])
        scores[:] = [replace(s, initials=name) if s.played == played else s for s in scores]

    store.change(write, key=("initials", played))


def sign_as_before(store: Store, autosave: Autosave) -> None:
    """With the last initials, for a player who wants to try again at once."""
    if autosave.rank and store.save.initials:
        sign(store, autosave.table, autosave.score.played, store.save.initials)
