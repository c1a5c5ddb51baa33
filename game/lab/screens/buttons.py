"""The buttons of the Lab and the race."""

from dataclasses import replace

import pyxel

from ...palette.roles import DEEP, GOLD
from ...ui import text
from ...ui.focus import Target
from ...ui.menu import draw_row


def draw_button(row: Target, focused: bool) -> None:
    """Its edge is in a colour of writing, which stands out from the ground in every palette."""
    face = row.box._replace(height=row.box.height - 1)
    pyxel.rect(*face, DEEP)
    pyxel.rectb(*face, text.QUIET)
    if focused:
        pyxel.rect(*face, GOLD)
    draw_row(replace(row, box=face.inset(1, 0)), focused)
