"""A coast's medals."""

from ...palette.roles import PAPER
from ...rules.world import MEDAL_PERCENT
from ...ui import sprites, text
from ...ui.layout import GAP, Box, Part

MEDAL_NAMES = ("Won", "No life lost", f"{MEDAL_PERCENT}% drained")
EASIER = "*"
EASIER_MEANS = f"{EASIER} With easier rules"


def draw_medal(x: int, y: int, number: int, medals: int) -> None:
    if medals >> number & 1:
        sprites.MEDALS.draw(x, y, number)
    else:
        sprites.NO_MEDAL.draw(x, y)


def named_medals(medals: int, easier: int = 0) -> Part:
    names = [name + (EASIER if easier >> n & 1 else "") for n, name in enumerate(MEDAL_NAMES)]
    icon = sprites.MEDALS.width
    widths = [icon + GAP // 2 + text.width(name) + 2 * GAP for name in names]

    def draw(box: Box) -> None:
        x = box.middle[0] - sum(widths) // 2 + GAP
        for number, name in enumerate(names):
            draw_medal(x + icon // 2, box.middle[1], number, medals)
            colour = PAPER if medals >> number & 1 else text.QUIET
            text.write(x + icon + GAP // 2, box.text_y, name, colour)
            x += widths[number]

    return Part(sum(widths), text.LINE + GAP, draw)
