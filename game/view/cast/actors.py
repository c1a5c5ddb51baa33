"""The beavers, the creatures and the mills."""

import pyxel

from ...palette.roles import CRAB, FOAM, GOLD, INK, PAPER
from ...resources.in_use import from_art
from ...rules.beavers.beaver import Beaver
from ...rules.creatures.crab import Crab
from ...rules.creatures.digger import DIGGING, Digger
from ...rules.creatures.swimmer import Swimmer
from ...rules.sea.break_out import LEAP
from ...rules.sea.mill import Mill
from ...rules.units import LEFT, SECOND, UP
from ...rules.world import State, World
from ...ui import sprites, text
from ..scenery.ground import paint_box
from .looks import DIGGER_SPRITES, LOOKS
from .strokes import Figure

HALO = 8  # the radius of the light that sets a beaver off from a boss
LEAP_HEIGHT = 32
SHOULDER = 4  # pixels by which each of two beavers makes way for the other


def draw_beaver(beaver: Beaver, world: World, frame: int) -> None:
    if world.state is State.LOST and not world.deaths:
        return  # a puzzle has leaked, and the first lost seed often lies where the dike closed
    x, y = beaver.x + (_making_way(beaver, world) if world.beavers[1:] else 0), beaver.y
    poses = sprites.PIP if beaver is world.pip else sprites.WREN
    if world.goal.boss and any(s.boss and _looms_over(s, beaver) for s in world.swimmers):
        pyxel.circ(x, y - 2, HALO + 1, INK)
        pyxel.circ(x, y - 2, HALO, PAPER)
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


def _looms_over(boss: Swimmer, beaver: Beaver) -> bool:
    return max(abs(boss.x - beaver.x), abs(boss.y - beaver.y)) <= LOOKS[boss.kind].reach


def _making_way(beaver: Beaver, world: World) -> int:
    """Two beavers in one place are drawn side by side."""
    for other in world.beavers:
        dx, dy = beaver.x - other.x, beaver.y - other.y
        if other is not beaver and (overlap := 2 * SHOULDER + 2 - max(abs(dx), abs(dy))) > 0:
            leftmost = dx < 0 or (dx == 0 and beaver is world.pip)
            return -overlap // 2 if leftmost else overlap // 2
    return 0


def draw_digger(digger: Digger, frame: int) -> None:
    """Draw a digger, the piece of dike that it will break, and the seconds left."""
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
    if swimmer.leapt_from and world.work:
        left, (from_x, from_y) = world.work.wait, swimmer.leapt_from
        dx, dy = (from_x - x) * left // LEAP, (from_y - y) * left // LEAP
        pyxel.elli(x + dx - 12, y + dy - 4, 24, 10, INK)  # its shadow
        pyxel.camera(-dx, 4 * LEAP_HEIGHT * left * (LEAP - left) // LEAP**2 - dy)
        LOOKS[swimmer.kind].draw(swimmer)
        pyxel.camera()
        return
    LOOKS[swimmer.kind].draw(swimmer)
    if world.gifts.frost:
        pyxel.rectb(x - 7, y - 7, 15, 15, FOAM)
        sprites.GIFTS["frost"].draw(x + 7, y - 7)


def draw_crab(crab: Crab) -> None:
    sprite = sprites.BUBBLES if crab.bubbling else sprites.CRAB
    sprite.draw(crab.x, crab.y - 1, crab.age // 10 % 2)


def draw_mill(mill: Mill, frame: int) -> None:
    beat = frame // 5 % 4 if mill.turning else frame // 30 % 2
    _mill("" if mill.turning else mill.gift, beat).draw(mill.x - 4, mill.y - 7)


@from_art()
def _mill(gift: str, beat: int) -> Figure:
    """With a gift it stands still, and the gift bobs over it."""
    figure = Figure([(0, 0), (0, -12)], sprites.MILL.width // 2)
    figure.add(sprites.MILL, (0, 0))
    figure.add(sprites.SAILS, (0, -4), 0 if gift else beat)
    if gift:
        figure.add(sprites.GIFTS[gift], (0, beat - 16))
    return figure
