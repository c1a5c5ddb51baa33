"""Pip, the dike, the creatures and the mills."""

import pyxel

from ..palette.roles import EARTH, FOAM, GOLD, INK, PAPER
from ..rules.crab import Crab
from ..rules.field import straight_pieces
from ..rules.mill import Mill
from ..rules.pip import Pip
from ..rules.swimmers import Swimmer
from ..rules.units import LEFT, UP
from ..rules.world import State, World
from . import sprites
from .ground import paint_box
from .looks import LOOKS

STAKE_EVERY = 4


def draw_dike(pip: Pip) -> None:
    if not pip.dike:
        return
    pieces = straight_pieces(pip.dike[pip.worn :])
    for margin, colour in ((2, INK), (1, GOLD)):
        for piece in pieces:
            paint_box(pyxel.screen, piece, margin, colour)
    for index in range(0, len(pip.dike), STAKE_EVERY):
        x, y = pip.dike[index]
        if index < pip.worn:
            pyxel.rect(x - 1, y - 1, 2, 2, GOLD)  # only the stakes are left
        else:
            pyxel.pset(x, y, EARTH)
    if pip.worn:
        pyxel.circ(*pip.dike[pip.worn], 3, FOAM)


def draw_pip(world: World, frame: int) -> None:
    pip = world.pip
    if world.state in (State.DYING, State.LOST):
        sprites.PIP_SUNK.draw(pip.x, pip.y - 1 + frame // 12 % 2)
    elif world.state is State.WON:
        sprites.PIP_CHEER.draw(pip.x, pip.y - 2 - (0, 2, 3, 2)[frame // 6 % 4])
    else:
        facing = sprites.PIP_UP if pip.heading == UP and pip.moving else sprites.PIP_DOWN
        sprite = sprites.PIP_SIDE if pip.heading[0] else facing
        stride = frame // 6 % 2 if pip.moving else 0
        sprite.draw(pip.x, pip.y - 2 - stride, stride, pip.heading == LEFT)
        if world.gust and pip.moving:
            dx, dy = pip.heading
            for side in (-3, 3):
                x, y = pip.x - 8 * dx + side * dy, pip.y - 9 * dy + side * dx
                pyxel.line(x, y, x - dx * (3 + frame % 4), y - dy * (3 + frame % 4), PAPER)


def draw_swimmer(swimmer: Swimmer, world: World) -> None:
    x, y = swimmer.x, swimmer.y
    LOOKS[swimmer.kind].draw(swimmer)
    if world.frost:
        pyxel.rectb(x - 7, y - 7, 15, 15, FOAM)
        sprites.GIFTS["frost"].draw(x + 7, y - 7)


def draw_crab(crab: Crab) -> None:
    (sprites.BUBBLES if crab.bubbling else sprites.CRAB).draw(
        crab.x, crab.y - 1, crab.age // 10 % 2
    )


def draw_mill(mill: Mill, frame: int) -> None:
    x, y = mill.x - 4, mill.y - 7
    sprites.MILL.draw(x, y)
    sprites.SAILS.draw(x, y - 4, frame // 5 % 4 if mill.turning else 0)
    if not mill.turning:
        sprites.GIFTS[mill.gift].draw(x, y - 16 + frame // 30 % 2)
