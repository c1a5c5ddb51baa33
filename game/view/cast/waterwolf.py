"""How the Waterwolf is drawn, in the field and when it is beaten."""

import pyxel

from ...palette.roles import DEEP, FOAM, GOLD, LEAF
from ...rules.creatures.swimmer import Swimmer
from ...rules.units import SECOND, line
from ...rules.world import World
from ...ui import sprites
from ...ui.layout import GAP, Box
from ...ui.sprites import Sprite

PUMPING = SECOND  # in which a beaten Waterwolf dwindles in the field
SINKING = SECOND * 3 // 2
DOT_EVERY = 8


def task(world: World) -> str:
    if world.shore.digger:
        return "Hold the dike: run to it!"
    left = sum(not mill.turning for mill in world.gifts.mills)
    return "Drain round the last mill" if left == 1 else f"Drain round {left} mills"


def draw_marks(world: World, frame: int) -> None:
    """Drops run from it to each mill that turns."""
    mills = [(mill.x, mill.y) for mill in world.gifts.mills if mill.turning]
    for wolf in (swimmer for swimmer in world.swimmers if swimmer.boss):
        for mill in mills:
            for x, y in line(wolf.place, mill)[frame // 2 % DOT_EVERY :: DOT_EVERY]:
                pyxel.circ(x, y, 2, DEEP)
                pyxel.circ(x, y, 1, FOAM)


def _dwindle(shapes: tuple[Sprite, ...], x: int, y: int, age: int, lasts: int) -> None:
    if age < lasts:
        sprites.WOLF_PUDDLE.draw(x, y)
        shape = shapes[age * len(shapes) // lasts]
        shape.draw(x - GAP, y + 2 * GAP - shape.height // 2, age // 6 % 2)
    else:
        draw_puddle(x, y, age)


def draw_remains(x: int, y: int, age: int) -> None:
    _dwindle(sprites.WOLVES[-1:], x, y, age, PUMPING)


def draw_beaten(stage: Box, age: int) -> None:
    x, horizon = stage.middle[0], stage.bottom - stage.height // 3
    pyxel.circ(stage.right - 14 * GAP, horizon - min(age // 3, stage.height // 2), 9, GOLD)
    pyxel.rect(stage.x, horizon, stage.width, stage.height, LEAF)
    for mill in (stage.x + 3 * GAP, stage.x + 13 * GAP, stage.right - 6 * GAP):
        sprites.MILL.draw(mill, horizon - 2 * GAP)
        sprites.SAILS.draw(mill, horizon - 3 * GAP, age // 5 % 4)
    _dwindle((sprites.WOLF_FACE, *sprites.WOLVES), x, stage.bottom - 3 * GAP, age, SINKING)


def draw(wolf: Swimmer) -> None:
    sprites.WOLVES[wolf.stage].draw(wolf.x, wolf.y, wolf.age // 12 % 2)


def draw_puddle(x: int, y: int, age: int) -> None:
    """All that is left of the Waterwolf, and the sheep that drinks from it."""
    sprites.WOLF_PUDDLE.draw(x, y)
    sprites.SHEEP.draw(x + sprites.SHEEP.width - 2, y - 4, age // SECOND % 2)


LESSON = "Drain round each mill to pump it smaller. When it surges at a field, run there!"
REACH = sprites.WOLVES[0].width // 2
