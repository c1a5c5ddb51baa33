"""What a level came to: its medals and its bonus."""

import pyxel

from ..palette.roles import GOLD, PAPER
from ..rules.game import MEDAL_PERCENT, Game
from ..rules.score import PARTING_POINTS
from ..screen import FIELD_HEIGHT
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


def draw_level_clear(game: Game, age: int) -> None:
    """A low panel slides in on the side away from Pip, so that the landscape stays in view."""
    if age < 0:
        return
    world = game.world
    height = 52 if game.mode.coasts else 41
    rest = 4 if world.pip.y > FIELD_HEIGHT // 2 else FIELD_HEIGHT - height - 4
    top = rest - max(0, 60 - 6 * age) * (1 if rest == 4 else -1)
    text.panel(36, top, 184, height)
    text.heading(top + 7, "Eels parted!" if world.parted else "Polder won!", GOLD)
    if world.parted:
        text.centred(top + 19, f"Parting bonus {PARTING_POINTS}")
    else:
        over = world.percent - world.target
        text.centred(top + 19, f"{world.percent}% drained, {over}% over: bonus {world.bonus}")
    if game.mode.coasts:
        draw_named_medals(top + 30, game.medals)
    text.centred(top + height - 11, "Z or pad A: go on    X or pad B: stop", text.QUIET)
