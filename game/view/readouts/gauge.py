"""The stack gauge and the seeds, as the status strip, the overlay and the Lab all show them."""

import pyxel

from ...fill import Stack
from ...palette.roles import CRAB, DEEP, GOLD, INK, PAPER
from ...rules.sea.breach import Breach
from ...rules.sea.drain import Drain
from ...screen import WIDTH
from ...ui import layout, text

OVERLAY_WIDTH = 160
SEEDS_SHOWN = 128  # the newest: all that the usual stack holds


def draw_gauge(x: int, y: int, width: int, height: int, stack: Stack, spilling: bool) -> None:
    """Bytes in use, with a line at the peak. It turns to the warning colour while it spills."""
    inner = width - 2
    pyxel.rect(x, y, width, height, DEEP)
    pyxel.rectb(x, y, width, height, CRAB if spilling else text.QUIET)
    used = -(-stack.used * inner // stack.size)
    pyxel.rect(x + 1, y + 1, used, height - 2, CRAB if spilling else GOLD)
    if stack.peak:
        pyxel.rect(x - (-stack.peak * inner // stack.size), y + 1, 1, height - 2, PAPER)


def stack_words(stack: Stack) -> str:
    return f"Stack {stack.used}/{stack.size} bytes, peak {stack.peak}"


def draw_overlay(stack: Stack, work: Drain | Breach | None, spilling: bool) -> None:
    """The Lab's view of the fill, over the field."""
    if work:
        for y in work.flood.marked_rows():
            pyxel.line(0, y, 6, y, CRAB)
            pyxel.line(WIDTH - 7, y, WIDTH, y, CRAB)
        seeds = stack.seeds(SEEDS_SHOWN)
        for x, y in seeds:
            pyxel.rect(x - 2, y - 2, 5, 5, INK)
        for x, y in seeds:
            pyxel.rect(x - 1, y - 1, 3, 3, GOLD)
    doing = "breach" if work else "waiting for a dike"
    if isinstance(work, Drain):
        doing = work.claim.phase.value
    parts = [
        layout.pair(stack_words(stack), ""),
        layout.Part(
            OVERLAY_WIDTH,
            text.LINE,
            lambda box: draw_gauge(*box[:3], text.CAPITAL, stack, spilling),
        ),
        layout.pair(f"Overflows {stack.overflows}", doing, text.QUIET),
    ]
    if stack.cycles:
        parts.append(layout.pair("6502 cycles", f"{stack.cycles:,}", text.QUIET))
    layout.dialog(parts, layout.box_for(parts)._replace(x=text.LINE, y=text.LINE))
