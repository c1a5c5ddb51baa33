"""Buttons drawn as planks, for screens whose picture should stay in view."""

from collections.abc import Sequence
from dataclasses import replace

import pyxel

from ..palette.roles import EARTH, GOLD, INK, PAPER, SAND
from . import text
from .focus import Focus, Target
from .layout import Box

NAIL = 3  # from a plank's end
END = NAIL + 3  # from a plank's end to its words


def plank_width(target: Target) -> int:
    return text.width(target.label) + 2 * END


def side_by_side(targets: Sequence[Target], row: Box) -> list[Target]:
    """They fill the row, and each gets an equal share of the room that their words leave."""
    placed = []
    for done, target in enumerate(targets):
        spare = row.width - sum(map(plank_width, targets[done:]))
        box, row = row.split_left(plank_width(target) + spare // (len(targets) - done))
        placed.append(replace(target, box=box))
    return placed


def draw_planks(focus: Focus) -> None:
    for index, target in enumerate(focus.targets):
        box, chosen = target.box, index == focus.index
        wood = box.inset(1)
        pyxel.rect(*box, INK)
        pyxel.rect(*wood, GOLD if chosen else INK)
        pyxel.rectb(*wood, EARTH)
        pyxel.rect(wood.x, wood.y, wood.width - 1, 1, PAPER if chosen else SAND)
        pyxel.rect(wood.x, wood.y, 1, wood.height - 1, PAPER if chosen else SAND)
        for x in (box.x + NAIL, box.right - NAIL - 1):
            pyxel.pset(x, box.middle[1], EARTH if chosen else SAND)
        text.centred(box.text_y, target.label, INK if chosen else PAPER, box.middle[0])
