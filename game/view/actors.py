"""The beavers, their dikes, the creatures and the mills."""

import pyxel

from ..palette.roles import CRAB, EARTH, FOAM, GOLD, INK, JELLY, PAPER
from ..rules.beaver import Beaver
from ..rules.crab import Crab
from ..rules.digger import DIGGING, Digger
from ..rules.field import straight_pieces
from ..rules.mill import Mill
from ..rules.score import TULIP_DARING
from ..rules.swimmer import Swimmer
from ..rules.units import LEFT, SECOND, UP
from ..rules.world import State, World
from . import sprites, text
from .ground import paint_box
from .looks import DIGGER_SPRITES, LOOKS

STAKE_EVERY, GLINT_EVERY = 4, 16


def draw_dike(beaver: Beaver, frame: int) -> None:
    """Its daring cells shine. Once there are enough for tulips, it turns their colours."""
    if not beaver.dike:
        return
    pieces = straight_pieces(beaver.dike[beaver.worn :])
    for margin, colour in ((2, INK), (1, GOLD)):
        for piece in pieces:
            paint_box(pyxel.screen, piece, margin, colour)
    tulips = len(beaver.daring) >= TULIP_DARING
    for index in range(0, len(beaver.dike), 2):
        x, y = cell = beaver.dike[index]
        if index < beaver.worn:
            if index % STAKE_EVERY == 0:
                pyxel.rect(x - 1, y - 1, 2, 2, GOLD)  # only the stakes are left
        elif cell in beaver.daring:
            glint = (index - frame // 2 * 2) % GLINT_EVERY < 4
            pyxel.rect(x - 1, y - 1, 3, 3, PAPER if glint or not tulips else JELLY)
            pyxel.pset(x, y, CRAB if tulips else GOLD)
        elif index % STAKE_EVERY == 0:
            pyxel.pset(x, y, EARTH)
    if beaver.worn:
        x, y = beaver.dike[beaver.worn]
        pyxel.circ(x, y, 3, FOAM)


def draw_beaver(beaver: Beaver, world: World, frame: int) -> None:
    x, y = beaver.place
    poses = sprites.PIP if beaver is world.pip else sprites.WREN
    if beaver.sitting_out or world.state is State.LOST:
        poses.sunk.draw(x, y - 1 + frame // 12 % 2)
    elif world.state is State.WON:
        poses.cheer.draw(x, y - 2 - sprites.HOP[frame // 6 % len(sprites.HOP)])
    else:
        facing = poses.up if beaver.heading == UP and beaver.moving else poses.down
        sprite = poses.side if beaver.heading[0] else facing
        stride = frame // (3 if beaver.running else 6) % 2 if beaver.moving else 0
        sprite.draw(x, y - 2 - stride, stride, beaver.heading == LEFT)
        dx, dy = beaver.heading
        if beaver.running:
            for puff in (0, 1):
                behind = 8 + 5 * puff + frame % 5
                pyxel.circ(x - dx * behind, y + 1 - dy * behind, 2 - puff, PAPER)
        if world.gifts.gust and beaver.moving:
            for side in (-3, 3):
                left, top = x - 8 * dx + side * dy, y - 9 * dy + side * dx
                length = 3 + frame % 4
                pyxel.line(left, top, left - dx * length, top - dy * length, PAPER)


def draw_digger(digger: Digger, frame: int) -> None:
    """With the piece of dike that it will break, and the time that is left."""
    x, y = digger.place
    paint_box(pyxel.screen, digger.spot.gap, 1, CRAB)
    ring = digger.age % SECOND
    if ring < SECOND // 2:
        pyxel.circb(x, y, 9 + ring // 2, PAPER)
    DIGGER_SPRITES[digger.kind].draw(x, y - 1, frame // 7 % 2)
    seconds = -(-(DIGGING - digger.age) // SECOND)
    text.tag(x + 1, y - 16 if y > 24 else y + 12, str(seconds), GOLD)


def draw_swimmer(swimmer: Swimmer, world: World) -> None:
    x, y = swimmer.x, swimmer.y
    LOOKS[swimmer.kind].draw(swimmer)
    if world.gifts.frost:
        pyxel.rectb(x - 7, y - 7, 15, 15, FOAM)
        sprites.GIFTS["frost"].draw(x + 7, y - 7)


def draw_crab(crab: Crab) -> None:
    sprite = sprites.BUBBLES if crab.bubbling else sprites.CRAB
    sprite.draw(crab.x, crab.y - 1, crab.age // 10 % 2)


def draw_mill(mill: Mill, frame: int) -> None:
    x, y = mill.x - 4, mill.y - 7
    sprites.MILL.draw(x, y)
    sprites.SAILS.draw(x, y - 4, frame // 5 % 4 if mill.turning else 0)
    if not mill.turning:
        sprites.GIFTS[mill.gift].draw(x, y - 16 + frame // 30 % 2)
