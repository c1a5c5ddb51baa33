"""The coast editor's buttons: where each lies, and how it looks."""

from collections.abc import Sequence
from dataclasses import replace

import pyxel

from ...palette.roles import GOLD, PAPER, SAND, SEA
from ...ui import text
from ...ui.focus import Target
from ...ui.layout import FINGER, SCREEN
from ...ui.planks import draw_button
from ...ui.sprites import Sprite
from ..draft import ONE_AT_A_TIME
from .editor_view import MAP, MARK_NAMES, OVERVIEW, draw_figure, draw_mark

PANEL = SCREEN.split_top(OVERVIEW.box.y)[0].split_left(MAP.width)[1]
ICONS_A_ROW = PANEL.width // FINGER
ZOOM = "zoom"
LENS = Sprite(120, 218, 12, 12, ("woodwork", 2))  # light, and then dark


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


def draw_tool(button: Target, in_use: bool, focused: bool) -> None:
    """A tile's button has the tile's letter as its id."""
    box = button.box
    box = box._replace(width=box.width + 1, height=box.height + 1)  # neighbours share an outline
    draw_button(replace(button, box=box), in_use)
    if button.id in MARK_NAMES:
        pyxel.rect(*box.inset(3), SEA)
        draw_mark(button.id, *box.middle)
    elif button.id == ZOOM:
        LENS.draw(*box.middle, in_use)
    if focused:
        pyxel.rectb(*box, PAPER)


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
