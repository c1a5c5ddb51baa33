"""Where the parts of the palette editor lie, and how they look."""

from collections.abc import Sequence
from dataclasses import replace

import pyxel

from ...palette import roles
from ...palette.dials import STEPS
from ...scenes.page import FINGER, draw_words
from ...ui import layout, sprites, text
from ...ui.focus import Target
from ...ui.layout import GAP, Box
from ...ui.menu import as_row
from ...view.cast.looks import LOOKS

MENU_ROWS = 9
LABEL, TRACK, NUMBER = max(map(text.width, STEPS)) + 2 * GAP, 60, 2 * FINGER + GAP  # across a dial
MENU_WIDTH = LABEL + TRACK + NUMBER
TOP_ROW, _UNDER = layout.ABOVE_FOOTER.split_top(FINGER)
_MIDDLE, WARNINGS = _UNDER.split_top(MENU_ROWS * FINGER + 2 * GAP)
MENU, _BESIDE = _MIDDLE.split_left(MENU_WIDTH + 2 * GAP)
ROWS = MENU.inset(GAP)
SAMPLE = _BESIDE.split_bottom(FINGER + 3 * GAP)[1]  # the game shows above it
COVER = layout.SCREEN.split_top(WARNINGS.y)[1].inset(-GAP // 2)  # it hides the game's status strip
SWATCHES = TOP_ROW.columns(roles.ROLES)
CAST = (
    sprites.PIP_DOWN,
    sprites.CRAB,
    *(LOOKS[kind].portrait for kind in ("eel", "pike", "puffer", "jellyfish")),
)


def dial_row(dial: Target, box: Box) -> Target:
    """The menu is narrow, so the track takes all the room between the label and the number."""
    return replace(as_row(dial, box), track=box.split_left(LABEL)[1].split_right(NUMBER)[0])


def draw_panels(role: int, other: int | None, warnings: Sequence[str]) -> None:
    """All but the game and the menu's rows."""
    layout.panel(COVER, roles.INK)
    pyxel.rect(*TOP_ROW, roles.INK)
    for colour, swatch in enumerate(SWATCHES):
        pyxel.rect(*swatch.inset(2), colour)
    if other is not None:
        pyxel.rectb(*SWATCHES[other], text.QUIET)
    pyxel.rectb(*SWATCHES[role], roles.GOLD)
    layout.panel(MENU)
    layout.panel(SAMPLE)
    sea = SAMPLE.inset(GAP)
    pyxel.rect(*sea, roles.SEA)
    for sprite, place in zip(CAST, sea.columns(len(CAST)), strict=True):
        sprite.draw(*place.middle)
    _draw_warnings(f"{roles.NAMES[role]}: #{pyxel.colors[role]:06x}", warnings)


def _draw_warnings(title: str, warnings: Sequence[str]) -> None:
    """As many as there is room for, the worst first."""
    heading, room = WARNINGS.inset(GAP, GAP // 2).split_top(text.LINE)
    text.write(heading.x, heading.y, title)
    told = 0
    for warning in warnings:
        if text.height(f"{warning}.", room.width) > room.height:
            break
        room, told = draw_words(room, f"{warning}.", roles.GOLD), told + 1
    if not warnings:
        draw_words(room, "Everything can be told apart.", text.QUIET)
    elif told < len(warnings):
        text.right(heading.right, heading.y, f"{told} of {len(warnings)} warnings", text.QUIET)
