"""Pools that are nearly small enough to net, and the net that falls on one."""

from math import isqrt

import pyxel

from ...palette.roles import CRAB, INK
from ...rules.masks import overlay, where
from ...rules.sea.drain import CASTING, Drain
from ...rules.sea.pools import Pools
from ...rules.world import World
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui.sheets import pixels
from ...ui.sprites import CLEAR, Sprite
from .front import CELLS, tiled
from .ground import Ground

CORKS, SPREAD = 12, 2  # round the rim of a net in the air, and the cells it opens by in a frame
KNOTS, MESH = (Sprite(u, 200, 48, 48, ("props", 1)) for u in (0, 48))

_BLANK = bytes([CLEAR]) * CELLS


class Nets:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._image = pyxel.Image(WIDTH, FIELD_HEIGHT)
        self._pools: Pools | None = None  # those that the image shows
        self._netting: tuple[Drain, int] | None = None  # or the pool that its mesh was cut for
        self._shown = False

    def update(self, world: World) -> None:
        work = world.work
        if isinstance(work, Drain) and work.netting:
            if self._netting != (work, work.netting):
                self._pools, self._netting = None, (work, work.netting)
                mesh = overlay(_BLANK, tiled(MESH), self._ground.off_paths())
                self._paint(work.pools, [work.netting], mesh)
        elif world.pools is not self._pools and not work:
            self._pools = pools = world.pools
            near = [region for region, pool in pools.by_id.items() if pool.nearly_netted]
            self._paint(pools, near, tiled(KNOTS))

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

    def _paint(self, pools: Pools, regions: list[int], pattern: bytes) -> None:
        self._shown = bool(regions)
        if regions:
            pixels(self._image)[:] = overlay(_BLANK, pattern, where(pools.regions, *regions))
