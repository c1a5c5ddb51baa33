"""The coast editor's keys: where each lies, and how it looks."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

import pyxel

from ...palette.roles import DEEP, GOLD, INK, PAPER, SEA
from ...rules.units import Point
from ...ui import text
from ...ui.layout import FINGER, SCREEN, Box
from . import editor_view
from .editor_view import MAP, MARK_NAMES, OVERVIEW

PANEL = SCREEN.split_top(OVERVIEW.box.y)[0].split_left(MAP.width)[1]
ICONS_A_ROW = PANEL.width // FINGER
ZOOM = "Zoom"


class Key(NamedTuple):
    label: str  # a word, or a tile's letter
    act: Callable[[], object]
    help: str


Keys = Sequence[Sequence[Key]]


def boxes_of(keys: Keys) -> list[list[Box]]:
    return list(map(_side_by_side, keys, PANEL.rows(len(keys))))


def key_at(keys: Keys, point: Point) -> Point | None:
    """Its column and row."""
    for row, boxes in enumerate(boxes_of(keys)):
        for column, box in enumerate(boxes):
            if box.holds(point):
                return column, row
    return None


def draw_panel(keys: Keys, in_use: Container[str], focus: Point | None) -> None:
    for row, boxes in enumerate(boxes_of(keys)):
        for column, (key, box) in enumerate(zip(keys[row], boxes, strict=True)):
            face = Box(box.x + 1, box.y + 1, box.width - 1, box.height - 1)
            paper, ink = (GOLD, INK) if key.label in in_use else (DEEP, PAPER)
            x, y = face.middle
            pyxel.rect(*face, paper)
            if key.label in MARK_NAMES:
                pyxel.rect(*face.inset(2), SEA)
                editor_view.draw_mark(key.label, x, y)
            elif key.label == ZOOM:
                pyxel.circb(x - 1, y - 1, 4, ink)
                pyxel.line(x + 2, y + 2, x + 5, y + 5, ink)
            else:
                text.centred(face.text_y, key.label, ink, x)
            if (column, row) == focus:
                pyxel.rectb(*face.inset(-1), PAPER)


def _side_by_side(keys: Sequence[Key], row: Box) -> list[Box]:
    """Each has room for its word, and an even share of what is left."""
    needs = [0 if key.label in (*MARK_NAMES, ZOOM) else text.width(key.label) for key in keys]
    spare, boxes = row.width - sum(needs), []
    for number, need in enumerate(needs):
        box, row = row.split_left(need + (spare + number) // len(keys))
        boxes.append(box)
    return boxes
