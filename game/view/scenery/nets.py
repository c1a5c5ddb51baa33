"""Pools that are nearly small enough to net, the net that falls on one, and the stork."""

from dataclasses import dataclass
from functools import cache
from math import isqrt

import pyxel

from ...palette.roles import CRAB, FOAM, INK, SAND
from ...rules.events import Event
from ...rules.sea.drain import CASTING, Drain
from ...rules.sea.pools import Pools
from ...rules.units import SECOND
from ...rules.world import World
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui import sprites
from ...ui.sheets import pixels
from ...ui.sprites import CLEAR
from ..cast.looks import LOOKS
from .ground import Ground

SWOOP = CASTING + SECOND // 3  # frames until the stork has the net
FLIGHT = 3 * SECOND
KNOT_EVERY, MESH_EVERY = 8, 6
CORKS, SPREAD = 12, 2  # round the rim of a net in the air, and the cells it opens by in a frame


@dataclass
class Catch:
    event: Event
    age: int = 0


class Nets:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._image = pyxel.Image(WIDTH, FIELD_HEIGHT)
        self._pools: Pools | None = None  # those that the image shows
        self._shown = False
        self._catches: list[Catch] = []

    def catch(self, event: Event) -> None:
        self._catches.append(Catch(event))

    def update(self, world: World) -> None:
        for catch in self._catches:
            catch.age += 1
        self._catches = [catch for catch in self._catches if catch.age < SWOOP + FLIGHT]
        work = world.work
        if isinstance(work, Drain) and work.netting:
            self._pools = None
            self._paint(work.pools, [work.netting], _mesh() & self._ground.off_paths() * 0xFF)
        elif world.pools is not self._pools and not work:
            self._pools = pools = world.pools
            near = [region for region, pool in pools.by_id.items() if pool.nearly_netted]
            self._paint(pools, near, _knots())

    def draw_knots(self) -> None:
        """Under the land, which covers them as their pool is drained."""
        if self._shown and self._pools:
            pyxel.blt(0, 0, self._image, 0, 0, WIDTH, FIELD_HEIGHT, CLEAR)

    def draw_mesh(self, world: World) -> None:
        """A net opens in a ring of corks from the middle of its catch, and lies over the foam."""
        work = world.work
        if not (isinstance(work, Drain) and work.netting and self._shown):
            return
        if not work.wait:
            pyxel.blt(0, 0, self._image, 0, 0, WIDTH, FIELD_HEIGHT, CLEAR)
            return
        reach, fish = SPREAD * (CASTING - work.wait), work.netted[-1]
        for down in range(-reach, reach + 1):
            across = isqrt(reach * reach - down * down)
            x, y = fish.x - across, fish.y + down
            pyxel.blt(x, y, self._image, x, y, 2 * across, 1, CLEAR)
        for cork in range(CORKS):
            turn = cork * 360 // CORKS + reach
            x, y = fish.x + int(reach * pyxel.cos(turn)), fish.y + int(reach * pyxel.sin(turn))
            inside = 0 <= x < WIDTH and 0 <= y < FIELD_HEIGHT
            if inside and work.pools.regions[y * WIDTH + x] == work.netting:
                pyxel.circ(x, y, 2, INK)
                pyxel.circ(x, y, 1, CRAB)

    def draw_catches(self) -> None:
        """Each is flown across the sea, to the canal."""
        for catch in self._catches:
            event, flown = catch.event, catch.age - SWOOP
            side = 1 if event.x < WIDTH // 2 else -1
            x, y = event.x + side * flown * 3 // 2, event.y - flown * flown // 120
            if flown < 0:
                sprites.STORK.draw(event.x + side * flown * 3, y - 13, catch.age // 6 % 2, side < 0)
                x, y = event.x + catch.age // 3 % 2, event.y
            else:
                sprites.STORK.draw(x, y - 13, catch.age // 6 % 2, side < 0)
            LOOKS[event.kind].portrait.draw(x, y)
            sprites.NET.draw(x, y)

    def _paint(self, pools: Pools, regions: list[int], pattern: int) -> None:
        self._shown = bool(regions)
        if regions:
            chosen = bytes(255 if region in regions else 0 for region in range(256))
            shown = int.from_bytes(pools.regions.translate(chosen)) & pattern
            pixels(self._image)[:] = (shown ^ _blank()).to_bytes(WIDTH * FIELD_HEIGHT)


def _pattern(rows: list[bytes]) -> int:
    """Tiled over the field, as its difference from a clear picture."""
    lines = [(row * WIDTH)[:WIDTH] for row in rows] * FIELD_HEIGHT
    return int.from_bytes(b"".join(lines[:FIELD_HEIGHT])) ^ _blank()


@cache
def _blank() -> int:
    return int.from_bytes(bytes([CLEAR]) * (WIDTH * FIELD_HEIGHT))


@cache
def _mesh() -> int:
    span = range(MESH_EVERY)
    return _pattern([bytes(_twine(x, y) for x in span) for y in span])


def _twine(x: int, y: int) -> int:
    """Dark knots keep the mesh in sight over white foam."""
    return (CLEAR, SAND, INK)[(x == y) + (x == -y % MESH_EVERY)]


@cache
def _knots() -> int:
    span, cross = range(KNOT_EVERY), {(0, 0), (2, 0), (1, 1), (0, 2), (2, 2)}
    return _pattern([bytes(FOAM if (x, y) in cross else CLEAR for x in span) for y in span])
