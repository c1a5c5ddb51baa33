"""Pip, the dike, the creatures and the mills."""

import pyxel

from ..palette.roles import CRAB, EARTH, FOAM, GOLD, INK, PAPER
from ..rules import swimmers
from ..rules.crab import Crab
from ..rules.field import straight_pieces
from ..rules.mill import Mill
from ..rules.pip import Pip
from ..rules.swimmers import Eel, Pike, Puffer, Swimmer
from ..rules.units import LEFT, TURN, UP, cosine
from ..rules.world import State, World
from . import sprites
from .ground import paint_box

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
    x, y, stroke = swimmer.x, swimmer.y, swimmer.age // 12 % 2
    leftward = cosine(swimmer.angle) < 0
    if isinstance(swimmer, Eel):
        _draw_eel(swimmer)
        if swimmer.curious and world.pip.dike:
            sprites.QUERY.draw(x, y - 11)
    elif isinstance(swimmer, Pike) and (swimmer.warning or swimmer.dashing):
        if swimmer.warning and not world.over:
            _draw_aim(swimmer)
        sprites.PIKE_BITING.draw(x, y, 0, leftward)
    elif isinstance(swimmer, Pike):
        sprites.PIKE.draw(x, y, stroke, leftward)
    elif isinstance(swimmer, Puffer):
        swollen = swimmer.radius > swimmers.RADIUS
        (sprites.PUFFER_SWOLLEN if swollen else sprites.PUFFER).draw(x, y, stroke, leftward)
    else:
        sprites.JELLYFISH.draw(x, y, swimmer.age % swimmers.JELLY_PULSE > swimmers.JELLY_PULSE // 2)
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


def _draw_eel(eel: Eel) -> None:
    body = list(zip(eel.joints, swimmers.EEL_RADII, strict=True))[::-1]
    for sprite in (sprites.EEL_OUTLINE, sprites.EEL_BODY):
        for (x, y), radius in body:
            sprite.draw(x, y, radius - 1)
    sprites.EEL_HEAD.draw(eel.x, eel.y, (eel.angle + TURN // 16) % TURN * 8 // TURN)


def _draw_aim(pike: Pike) -> None:
    """A dotted line that grows toward the spot it will strike."""
    aim_x, aim_y = pike.aim
    dots = 12
    for dot in range(1, 1 + min(dots, (swimmers.PIKE_WARNING - pike.warning) // 2)):
        x, y = pike.x + (aim_x - pike.x) * dot // dots, pike.y + (aim_y - pike.y) * dot // dots
        pyxel.rect(x - 1, y - 1, 3, 3, CRAB)
        pyxel.pset(x, y, PAPER)
    pyxel.circb(aim_x, aim_y, 5, CRAB)
    sprites.ALARM.draw(pike.x, pike.y - 10)
