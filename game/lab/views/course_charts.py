"""The course's two charts: the 6502's memory and time, and each flood's need of stack."""

import pyxel

from ...palette import roles
from ...ui import layout, text
from ...ui.layout import GAP, Box
from ...ui.sprites import Sprite
from ..chip import CLOCK, CYCLES, MEMORY

SQUARE_BYTES, SQUARE, SQUARES_ACROSS = 256, 10, 13
MEMORY_COLOURS = (roles.SEA, roles.FOAM, roles.JELLY, roles.GOLD, roles.PUFFER, roles.PAPER)
CHIP = Sprite(160, 40, 84, 34, "props")


def draw_chip(box: Box) -> None:
    memory, time = box.inset(GAP).split_top(8 * text.LINE, GAP)
    squares, key = memory.split_left(SQUARE * SQUARES_ACROSS, 3 * GAP)
    rows, square = key.rows(8), 0
    for (name, size), colour, row in zip(MEMORY.items(), MEMORY_COLOURS, rows, strict=False):
        for left in range(size, 0, -SQUARE_BYTES):
            y, x = divmod(square, SQUARES_ACROSS)
            place = Box(squares.x + x * SQUARE, squares.y + y * (SQUARE + 2), SQUARE - 1, SQUARE)
            pyxel.rectb(*place, colour)
            used = place.height * min(left, SQUARE_BYTES) // SQUARE_BYTES
            pyxel.rect(*place.split_bottom(used)[1], colour)
            square += 1
        swatch, words = row.split_left(text.CAPITAL, GAP)
        pyxel.rect(*swatch._replace(height=text.CAPITAL), colour)
        layout.pair(name, f"{size:,}").draw(words)
    layout.pair("Bytes in all", f"{sum(MEMORY.values()):,}", roles.GOLD).draw(rows[len(MEMORY)])
    chip, clock = time.split_left(CHIP.width, 3 * GAP)
    CHIP.draw_at(chip.x, chip.y)
    text.heading(chip.split_top(CHIP.height)[0].text_y, "6502", x=chip.middle[0])
    words, bar, ends = clock._replace(height=36).rows(3)
    layout.pair(f"{CYCLES:,} cycles", f"{CYCLES / CLOCK:.2f} seconds").draw(words)
    _draw_bar(bar._replace(height=text.CAPITAL + 1), CYCLES, CLOCK)
    layout.pair("0", "a million in a second", text.QUIET).draw(ends)


def draw_peaks(peaks: dict[str, int], box: Box) -> None:
    title, chart = box.split_top(text.LINE, 1)
    text.write(title.x, title.y, "Peak bytes on this map", text.QUIET)
    for (name, peak), row in zip(peaks.items(), chart.rows(len(peaks)), strict=True):
        layout.pair(name, str(peak)).draw(row)
        _draw_bar(row._replace(y=row.y + text.LINE - 1, height=GAP), peak, max(peaks.values()))


def _draw_bar(box: Box, part: int, whole: int) -> None:
    pyxel.rectb(*box, roles.SEA)
    pyxel.rect(*box._replace(width=-(-box.width * part // whole)), roles.GOLD)
