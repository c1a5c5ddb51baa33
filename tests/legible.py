"""A watch on every frame that a test draws: no text may be cut off, covered or overlapped."""

import sys
from functools import cache
from operator import itemgetter
from typing import NamedTuple

import pyxel

from game.screen import FIELD_HEIGHT, WIDTH
from game.shell.app import App
from game.ui import layout, text, timber
from game.ui.font import ACCENT, font, glyphs
from game.ui.layout import SCREEN, Box
from game.ui.sheets import pixels
from game.ui.still import Still
from game.view.world_view import WorldView

SMALL_TEXT_IN = ("instruments.py", "lab_view.py")  # the Lab's code and cell numbers
BORDER = 2  # of a panel


class Written(NamedTuple):
    words: str
    x: int
    y: int
    colour: int
    bold: bool | None  # None in Pyxel's own font
    in_field: bool  # where creatures swim over it, and labels pass one another

    @property
    def box(self):
        if self.bold is None:
            return Box(self.x, self.y, 4 * len(self.words) - 1, 5)
        top, width, height = extent_of(self.words, self.bold)
        return Box(self.x, self.y + top, width, height)


@cache
def ink_of(words, bold):
    ink, left = [], 0
    for glyph in map(glyphs(bold).get, words):
        for y, row in enumerate(glyph):
            ink += [(left + x, y) for x, dot in enumerate(row) if dot == "#"]
        left += len(glyph[0]) + 1
    return ink


@cache
def extent_of(words, bold):
    rows = [y for _, y in ink_of(words, bold)]
    return min(rows), text.width(words, bold), max(rows) - min(rows) + 1


@cache
def reader_of(words, bold):
    """It picks the pixels of these words from a screen that starts at their corner."""
    top = extent_of(words, bold)[0]
    places = [(y - top) * WIDTH + x for x, y in ink_of(words, bold)]
    return itemgetter(*places, places[0])  # twice, so that even one dot gives a tuple


def within(inner, outer):
    return outer.holds(inner[:2]) and outer.holds((inner.right - 1, inner.bottom - 1))


class Watch:
    """It passes every call on to the real Pyxel. `written` is the text of the last frame."""

    def __init__(self, monkeypatch):
        self._drawn, self._in_field, self._passed = [], False, set()
        self.planks = []
        real_text, real_panel, real_plank = pyxel.text, layout.panel, timber.draw_plank
        real_frame, real_field, real_still = App.draw, WorldView.draw, Still.draw

        def write(x, y, words, colour, face=None):
            if face is None:
                assert sys._getframe(1).f_code.co_filename.endswith(SMALL_TEXT_IN), words
                real_text(x, y, words, colour)
            else:
                real_text(x, y, words, colour, face)
            bold, in_field = (
                face and face is font(True),
                self._in_field and y < FIELD_HEIGHT - ACCENT,
            )
            if words.strip():
                self._drawn.append(Written(words, x, y, colour, bold, in_field))

        def panel(box, *edge):
            real_panel(box, *edge)
            self._drawn.append(box)

        def plank(x, y, width, height, *look):
            real_plank(x, y, width, height, *look)
            self.planks.append(Box(x, y, width, height))

        def field(*arguments, **named):
            self._in_field = True
            real_field(*arguments, **named)
            self._in_field = False

        def still(picture, state, paint):
            """What it holds is on the screen too."""

            def painting():
                first, planks = len(self._drawn), len(self.planks)
                paint()
                picture.holds = self._drawn[first:], self.planks[planks:]
                del self._drawn[first:], self.planks[planks:]

            real_still(picture, state, painting)
            self._drawn += picture.holds[0]
            self.planks += picture.holds[1]

        def frame(app):
            self._drawn, self.planks = [], []
            real_frame(app)
            if not app.stage.wipe.running and (drawn := tuple(self._drawn)) not in self._passed:
                faults = self.faults()
                assert not faults, f"{type(app.stage.scene).__name__}: {faults}"
                self._passed.add(drawn)

        monkeypatch.setattr(pyxel, "text", write)
        monkeypatch.setattr(layout, "panel", panel)
        monkeypatch.setattr(timber, "draw_plank", plank)
        monkeypatch.setattr(WorldView, "draw", field)
        monkeypatch.setattr(Still, "draw", still)
        monkeypatch.setattr(App, "draw", frame)

    @property
    def written(self):
        return [thing for thing in self._drawn if isinstance(thing, Written)]

    @property
    def panels(self):
        return [thing for thing in self._drawn if isinstance(thing, Box)]

    @property
    def words(self):
        return " ".join(line.words for line in self.written)

    def faults(self):
        """Text under a later panel lies behind a dialog, and is not meant to be read."""
        found, seen, screen = [], [], pixels(pyxel.screen)
        panels = [(at, thing) for at, thing in enumerate(self._drawn) if isinstance(thing, Box)]
        for index, line in enumerate(self._drawn):
            if not isinstance(line, Written):
                continue
            box = line.box
            if not within(box, SCREEN):
                found.append(f"{line.words!r} runs off the screen")
                continue
            if line.in_field or any(at > index and panel.meets(box) for at, panel in panels):
                continue
            before = [panel for _, panel in panels if panel.meets(box)]
            if before and not within(box, before[-1].inset(BORDER)):
                found.append(f"{line.words!r} runs over its panel's edge")
            if line.bold is not None:
                ink = reader_of(line.words, line.bold)(screen[box.y * WIDTH + box.x :])
                if set(ink) != {line.colour}:
                    found.append(f"{line.words!r} is covered or clipped")
            found += [f"{line.words!r} meets {old!r}" for old, at in seen if at.meets(box)]
            seen.append((line.words, box))
        return found
