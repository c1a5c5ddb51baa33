"""The stack's gauge, as the status strip and the Lab show it."""

import pyxel

from ...fill import Stack
from ...palette.roles import CRAB, DEEP, GOLD, PAPER
from ...ui import text


def draw_gauge(x: int, y: int, width: int, height: int, stack: Stack, spilling: bool) -> None:
    """Bytes in use, with a line at the peak. It turns to the warning colour while it spills."""
    inner = width - 2
    pyxel.rect(x, y, width, height, DEEP)
    pyxel.rectb(x, y, width, height, CRAB if spilling else text.QUIET)
    used = -(-stack.used * inner // stack.size)
    pyxel.rect(x + 1, y + 1, used, height - 2, CRAB if spilling else GOLD)
    if stack.peak:
        pyxel.rect(x - (-stack.peak * inner // stack.size), y + 1, 1, height - 2, PAPER)
