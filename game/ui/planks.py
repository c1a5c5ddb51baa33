"""The game's one kind of button: a plank with words on it."""

from collections.abc import Sequence
from dataclasses import replace

from ..palette.roles import INK, PAPER
from . import text, timber
from .focus import Focus, Target
from .layout import Box
from .menu import write_row

END = 6  # from a plank's end to its words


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
    focused = focus.target
    for target in focus.targets:
        draw_button(target, target is focused)


def draw_button(button: Target, lit: bool) -> None:
    """A setting has its label at one end, and its value at the other."""
    box = button.box
    timber.draw_plank(*box, lit)
    if button.value:
        write_row(replace(button, box=box.inset(1, 0)), lit)
    else:
        text.centred(box.text_y, button.label, INK if lit else PAPER, box.middle[0])
