"""One row for each boss: its entrance, what it shows in the field, and its defeat.

Entrances and defeats are parts of panels, which are up only while the world stands still.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import pyxel

from ...palette.roles import CRAB, DEEP, FOAM, GRASS, INK, LEAF, PAPER, SAND
from ...rules.creatures.bosses import BeatBoss, Queen, Whiskers
from ...rules.creatures.swimmer import Swimmer
from ...rules.creatures.waterwolf import Waterwolf
from ...rules.sea.drain import must_be_parted, net_size
from ...rules.units import ONE, SECOND, TURN, line, sine
from ...rules.world import World
from ...ui import sprites
from ...ui.layout import GAP, Box, Part
from ...ui.sprites import Sprite
from . import waterwolf
from .strokes import draw_stars, out_from

STAGE = Part(200, 74)
RISING = SECOND * 2 // 3
WAVES = Sprite(0, 104, 256, 10, ("props", 1))  # its sand is transparent
NET = Sprite(0, 40, 74, STAGE.height, "props")
WAVELENGTH = 32
WATERLINE = 7  # above the stage's foot
RAYS, DROPS, DOT_EVERY = 12, 14, 8


class Show(NamedTuple):
    face: Sprite
    sky: int
    headline: str
    task: Callable[[World], str]  # what must be done now
    beaten: Callable[[Box, int], None]
    marks: Callable[[World, int], None] = lambda world, frame: None  # on the water
    remains: Callable[[int, int, int], None] | None = None  # if no stork carries it off


def show_of(world: World) -> Show | None:
    return SHOWS[world.goal.foe.kind] if isinstance(world.goal, BeatBoss) else None


def entrance(show: Show, age: int, calm: bool) -> Part:
    """The boss rising from the sea in front of rays, which turn unless `calm` is set."""

    def draw(stage: Box) -> None:
        x, y = stage.middle
        for ray in range(RAYS):
            angle = ray * TURN // RAYS + (0 if calm else age // 4)
            one, other = (out_from((x, y), angle + side, stage.width) for side in (0, TURN // 32))
            pyxel.tri(x, y, *one, *other, show.sky)
        left = max(0, RISING - age)
        y += stage.height * left * left // RISING**2 + sine(2 * age) * 3 // (2 * ONE)
        show.face.draw(x, y, age // 12 % 2 if show.remains else 0)
        _draw_waves(stage, age)
        _draw_splash(x, stage.bottom, age - RISING // 4)

    return _staged(INK, draw)


def defeat(show: Show, age: int) -> Part:
    return _staged(FOAM, lambda stage: show.beaten(stage, age))


def _staged(sky: int, play: Callable[[Box], None]) -> Part:
    def draw(box: Box) -> None:
        stage = box.split_top(STAGE.height)[0]
        pyxel.clip(*stage)
        pyxel.rect(*stage, sky)
        play(stage)
        pyxel.clip()

    return Part(STAGE.width, STAGE.height + GAP, draw)


def _draw_waves(stage: Box, age: int) -> None:
    first = stage.x - age * 3 // 8 % WAVELENGTH
    for x in range(first, stage.right, WAVES.width):
        WAVES.stamp(pyxel.screen, x, stage.bottom - WAVES.height, clear=SAND)


def _draw_splash(x: int, y: int, age: int) -> None:
    for drop in range(DROPS if 0 < age < SECOND else 0):
        side, speed = (1, -1)[drop % 2], 2 + drop * 5 % DROPS
        height = age * (24 - speed) // 7 - age * age // 16
        pyxel.circ(x + side * (24 + age * speed // 8), y - height, 1 + drop % 3 // 2, FOAM)


# Old Whiskers and the Queen


def _pools(world: World) -> list[tuple[int, list[Swimmer]]]:
    """The area and the fish of each pool that holds a boss."""
    pools, fish = world.pools, defaultdict(list)
    for swimmer in world.swimmers:
        if swimmer.is_fish:
            fish[pools.regions[swimmer.y * world.field.width + swimmer.x]].append(swimmer)
    return [
        (pools.by_id[pool].area if pool in pools.by_id else world.field.first_sea, held)
        for pool, held in fish.items()
        if any(swimmer.boss for swimmer in held)
    ]


def _unparted(world: World) -> list[list[Swimmer]]:
    shared = (held for area, held in _pools(world) if must_be_parted(held, area))
    return [[swimmer for swimmer in held if swimmer.solitary] for held in shared]


def _pool_task(world: World) -> str:
    """What to do with the pool that is closest to being netted.

    Its size is rounded up, so it never looks small enough too soon.
    """
    sea = world.field.first_sea
    sizes = [(area, net_size(held, sea, world.perks)) for area, held in _pools(world)]
    if not sizes:
        return ""
    area, net = min(sizes, key=lambda size: size[0] - size[1])
    if area <= net:
        return "Close one more dike"
    return f"Pool {-(-area * 100 // sea)}%: shrink to {-(-net * 100 // sea)}%"


def _queen_task(world: World) -> str:
    return "Part the pieces!" if _unparted(world) else _pool_task(world)


def _draw_ties(world: World, frame: int) -> None:
    """Draw dotted lines between the Queen's pieces that still share a pool."""
    for pieces in _unparted(world):
        for one, other in pairwise(pieces):
            for x, y in line(one.place, other.place)[::DOT_EVERY]:
                pyxel.rect(x - 1, y - 1, 2, 2, PAPER)


def _draw_netted(face: Sprite, stage: Box, age: int) -> None:
    x, y = stage.middle
    face.draw(x, y + min(age // 8, GAP), 1)
    NET.draw(x, min(y, y - NET.height + 2 * age))
    _draw_waves(stage, age)
    _draw_cheering(stage, age)


def _draw_cheering(stage: Box, age: int) -> None:
    x, y = stage.x + stage.width // 6, stage.bottom - WATERLINE
    pyxel.elli(x - 16, y - GAP, 32, 24, GRASS)
    sprites.PIP_CHEER.draw(x, y - 8 - sprites.HOP[age // 6 % len(sprites.HOP)])


def _whiskers_beaten(stage: Box, age: int) -> None:
    _draw_netted(sprites.WHISKERS_FACE, stage, age)
    draw_stars(stage.middle[0], stage.y + 4 * GAP, age, sprites.WHISKERS_FACE.width // 2)


def _queen_beaten(stage: Box, age: int) -> None:
    """Her crown flies off, and floats."""
    _draw_netted(sprites.QUEEN_FACE, stage, age)
    flown, (x, _) = min(age, SECOND), stage.middle
    fall = (stage.height - 2 * WATERLINE - GAP) * flown * flown // SECOND**2
    crown = sprites.QUEEN_FACE._replace(u=sprites.QUEEN_FACE.u + 16, width=32, height=18)
    crown.draw(x + flown, stage.y + 2 * GAP + fall + 2 * sine(3 * age) // ONE)


def _wolf_beaten(stage: Box, age: int) -> None:
    waterwolf.draw_beaten(stage, age)
    _draw_cheering(stage, age)


SHOWS = {
    Whiskers.kind: Show(
        sprites.WHISKERS_FACE, LEAF, "Old Whiskers is landed!", _pool_task, _whiskers_beaten
    ),
    Queen.kind: Show(
        sprites.QUEEN_FACE, DEEP, "The Queen is dethroned!", _queen_task, _queen_beaten, _draw_ties
    ),
    Waterwolf.kind: Show(
        sprites.WOLF_FACE,
        CRAB,
        "The Waterwolf is a puddle!",
        waterwolf.task,
        _wolf_beaten,
        waterwolf.draw_marks,
        waterwolf.draw_remains,
    ),
}
