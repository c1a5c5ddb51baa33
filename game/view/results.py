"""A coast's medals."""

import pyxel

from ..modes.medals import MEDAL_PERCENT
from ..palette.roles import PAPER
from . import sprites, text

MEDAL_NAMES = ("Won", "No life lost", f"{MEDAL_PERCENT}% drained")


def draw_medal(x: int, y: int, number: int, medals: int, easier: int = 0) -> None:
    if medals >> number & 1:
        sprites.MEDALS.draw(x, y, number)
        if easier >> number & 1:
            pyxel.text(x + 3, y - 6, "*", PAPER)
    else:
        sprites.NO_MEDAL.draw(x, y)


def draw_named_medals(y: int, medals: int, easier: int = 0) -> None:
    for number, (x, name) in enumerate(zip((54, 86, 154), MEDAL_NAMES, strict=True)):
        draw_medal(x, y + 2, number, medals)
        name += "*" * (easier >> number & 1)
        text.paragraph(x + 7, y, 64, name, PAPER if medals >> number & 1 else text.QUIET)
