"""The coast editor's buttons: where each lies, and how it looks."""

from collections.abc import Sequence

import pyxel

from ...palette.roles import DEEP, GOLD, INK, PAPER, SAND, SEA
from ...ui import text
from ...ui.focus import Target
from ...ui.layout import FINGER, SCREEN, Box
from ..draft import ONE_AT_A_TIME
from .editor_view import MAP, MARK_NAMES, OVERVIEW, draw_figure, draw_mark

PANEL = SCREEN.split_top(OVERVIEW.box.y)[0].split_left(MAP.width)[1]
ICONS_A_ROW = PANEL.width // FINGER
ZOOM = "zoom"


def in_panel(rows: Sequence[Sequence[Target]]) -> list[Target]:
    """Gives each button room for its label, and an even share of what is left of its row."""
    for buttons, room in zip(rows, PANEL.rows(len(rows)), strict=True):
        needs = [text.width(button.label) if button.label else FINGER for button in buttons]
        if len(buttons) == 2:  # halves, so that Down leads to Share and not to Delete
            needs = [0, 0]
        spare, left = room.width - sum(needs), room
        for number, (button, need) in enumerate(zip(buttons, needs, strict=True)):
            button.box, left = left.split_left(need + (spare + number) // len(buttons))
    return [button for buttons in rows for button in buttons]


def draw_button(button: Target, in_use: bool, focused: bool) -> None:
    """A tile's button has the tile's letter as its id."""
    box = button.box
    face = Box(box.x + 1, box.y + 1, box.width - 1, box.height - 1)
    paper, ink = (GOLD, INK) if in_use else (DEEP, PAPER)
    x, y = face.middle
    pyxel.rect(*face, paper)
    if button.id in MARK_NAMES:
        pyxel.rect(*face.inset(2), SEA)
        draw_mark(button.id, x, y)
    elif button.id == ZOOM:
        pyxel.circb(x - 1, y - 1, 4, ink)
        pyxel.line(x + 2, y + 2, x + 5, y + 5, ink)
    else:
        text.centred(face.text_y, button.label, ink, x)
    if focused:
        pyxel.rectb(*face.inset(-1), PAPER)


def draw_tile_card(mark: str) -> None:
    """The tile that is in hand or pointed at, with its name."""
    window, under = OVERVIEW.box.inset(1).split_top(26, 2)
    pyxel.rect(*window, SEA)
    pyxel.clip(*window)
    if mark in ONE_AT_A_TIME:
        draw_figure(mark, *window.middle)
    else:
        draw_mark(mark, *window.middle, scale=2)
    pyxel.clip()
    pyxel.rectb(*window, SAND)
    for row, line in enumerate(text.lines(MARK_NAMES[mark].split(",")[0], under.width)):
        text.centred(under.y + row * text.LINE, line, GOLD, under.middle[0])
