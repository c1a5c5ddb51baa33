"""One drain, as it is seen: shallows, an edge of foam, wet mud, and the crop rising out of it.

It is drawn over the ground, which already has the grown crop.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import isqrt

from ...fill import OPEN, Claim, Phase
from ...resources.in_use import from_art
from ...rules.masks import CELL, blend, flags, where
from ...rules.points.daring import crop_for
from ...rules.sea.drain import Drain
from ...rules.sea.field import CROPS
from ...rules.world import World
from ...screen import WIDTH
from ...ui import sprites
from ...ui.sheets import is_redrawn
from .drain_art import CROP_RAMP, LACE, MUD_RAMP, SEABEDS, SHALLOWS, WATER_RAMP, Seabed
from .front import CELLS, CREST, REACHED, SHADES, STRIDE, Front, Layer, ramp, tiled, timeline
from .ground import picture_of
from .mud_life import MudLife
from .sandbanks import Sandbanks

RINGS = (3, 7, 13)  # cells: how far each step of the shallows reaches beyond the last
LOWEST = 11  # the age of water far ahead of the flood, once its level has fallen
SWAY, SWAY_FRAMES = (0, 1, 2, 1), 7  # of the lace
GLINTS, GLINT_FRAMES = 3, 8  # the kinds of spot in the mud that shine in turn
# Ages, and lengths in frames for a sliver and for half the sea.
BARE = CREST + 4
MUD_FOR, RISES_FOR = (20, 124), (16, 60)
HALF_SEA = 150  # the square root of its area
MUD_STAGES, GROWTH_STAGES = 5, 9

_WATER = timeline((SHADES, 20, 25, 30, 35, 40, 44, 47, CREST + 1, CREST + 3, BARE + 4))


def prepare(world: World) -> Iterator[object]:
    """A step at a time, make the textures and tables that its drains need, which are then kept."""
    seabed = _seabed_of(world)
    yield tiled(seabed.heights), tiled(seabed.mud), tiled(LACE)
    yield [tiled(SHALLOWS, shift) for shift in SWAY]
    yield from map(_rise_order, sprites.SCENERY[world.coast.region][1:])


def _seabed_of(world: World) -> Seabed:
    pump = world.tuning.pump
    return SEABEDS["wipe" if pump.paint == "wipe" and not world.tuning.leaky else pump.flood]


class Mudflat:
    def __init__(self, world: World, drain: Drain, before: bytes, allowed: bytes) -> None:
        seabed = _seabed_of(world)
        self.work = drain
        self.front = Front(before, CROPS, seabed.heights, allowed)
        self._world, self._seabed = world, seabed
        crop = CROPS.index(crop_for(drain.closing.number))
        self._crop = sprites.SCENERY[world.coast.region][1 + crop]
        self._seedlings = (sprites.REEDS, sprites.PASTURE, sprites.TULIPS)[crop][0]
        self._water, self._mud, self._growth = Layer(), Layer(), Layer()
        self._life, self._banks = MudLife(self.front), Sandbanks(drain.banks.surfaced, self.front)
        self._frame = self._falling = self._size = 0
        self._between = False  # whether this frame is between two steps of the front
        self._flooding = True
        self._painting: tuple[Claim, int] | None = None  # and the region's value in its map B
        self._sown = self._grown = 0  # ages
        self._set_size(0)

    @property
    def over(self) -> bool:
        front = self.front
        return not self._flooding and (not front.area or REACHED + front.idle > self._grown)

    def update(self, due: bool, speed: int = 1) -> None:
        """The front takes a step when one is `due`. The frame between prepares for the next."""
        front, self._frame = self.front, self._frame + 1
        self._between = not due
        self._banks.update()
        if not due:
            front.find_rings(RINGS)
            if front.steps % 2:
                front.find_lip()
            return
        if self._flooding:
            self._flooding = self._world.work is self.work
            self._look_ahead()
            front.follow(self._world.field.cells)
            self._set_size(front.area)
            self._falling += bool(self._painting)
        elif REACHED + front.idle <= BARE:
            speed *= 2  # the world is moving, so nothing that is land may look like water
        front.grow_older(STRIDE * speed, min(LOWEST, 1 + self._falling))
        self._life.update()

    def draw(self, calm: bool) -> None:
        """The water is painted at each step, and the slower mud and crop between steps."""
        front, frame, youngest = self.front, self._frame, REACHED + self.front.idle
        if not front.rows.stop:
            return
        between = self._between
        if frame + REACHED + SHADES >= self._sown - SHADES or not self._flooding:
            if front.steps - self._growth.step > (0 if between and front.steps % 2 == 0 else 2):
                self._growth.paint(front, self._rising, *self._growth_art())
            self._growth.draw()
        if youngest < self._sown:
            if front.steps - self._mud.step > (0 if between else 1):
                glint = 0 if calm else 1 + frame // GLINT_FRAMES % GLINTS
                self._mud.paint(front, self._drying, *self._mud_art(glint))
            self._mud.draw()
        if self._flooding or youngest <= BARE:
            if front.steps != self._water.step:
                lace = tiled(SHALLOWS, 0 if calm else SWAY[frame // SWAY_FRAMES % len(SWAY)])
                self._water.paint(front, _WATER, lace, ramp(WATER_RAMP, calm))
            self._water.draw()

    def draw_life(self, calm: bool) -> None:
        self._banks.draw((BARE + self._sown) // 2, calm)
        self._life.draw(CREST, self._sown, self._grown, calm)

    def _mud_art(self, glint: int) -> tuple[bytes, bytes]:
        """A texture and its colours. Mud that the user has drawn shows as it is."""
        if is_redrawn(sprites.MUD):
            return picture_of(sprites.MUD), _as_drawn(MUD_STAGES)
        return tiled(self._seabed.mud), ramp(MUD_RAMP, glint)

    def _growth_art(self) -> tuple[bytes, bytes]:
        if is_redrawn(self._seedlings):
            return picture_of(self._seedlings), _as_drawn(GROWTH_STAGES)
        return _rise_order(self._crop), ramp(CROP_RAMP)

    def _look_ahead(self) -> None:
        """As the flood turns to a region, read from map B which water will go."""
        drain, claim = self.work, self.work.claim
        painting = None
        if self._flooding and claim.phase is Phase.PAINT and not drain.wait:
            painting = claim, OPEN if claim.met and not drain.netting else claim.region
        if painting == self._painting:
            return
        self._painting, region = painting, b""
        if painting:
            region = flags(claim.b.cells, painting[1])
            self._set_size(self.front.area + region.count(1))
        self.front.expect(region)

    def _set_size(self, area: int) -> None:
        """The larger the drain, the longer its mud lies bare, and the slower its crop rises."""
        size = min(HALF_SEA, isqrt(area) + 1)
        if size <= self._size:
            return
        self._size = size
        mud, rise = (low + (high - low) * size // HALF_SEA for low, high in (MUD_FOR, RISES_FOR))
        self._sown = sown = BARE + mud
        self._grown = sown + rise
        drying = [BARE + mud * percent // 100 for percent in (6, 24, 76, 92)]
        self._drying = timeline((CREST - 2, *drying, sown))
        rising = [sown + rise * step // (GROWTH_STAGES - 1) for step in range(GROWTH_STAGES)]
        self._rising = timeline((sown - SHADES, *rising))


@cache
def _as_drawn(stages: int) -> bytes:
    """The water's colour is transparent, as in any sprite."""
    clear = bytes([sprites.CLEAR])
    return (clear * SHADES + bytes(range(SHADES)) * stages).ljust(256, clear)


@from_art()
def _rise_order(crop: sprites.Sprite) -> bytes:
    """Plants rise from their feet, as 8 to 13. The ground between them greens as 2 to 7."""
    picture = picture_of(crop)
    ground = Counter(picture[::37]).most_common(1)[0][0]
    plants = where(picture, *{*range(SHADES)} - {ground})
    order, stem = plants * (SHADES // 2), plants
    for _ in range(5):
        stem &= stem << CELL * WIDTH
        order += stem
    patches = tiled(LACE).translate(bytes(7 - shade % SHADES * 6 // SHADES for shade in range(256)))
    return blend(int.from_bytes(patches), order, where=plants).to_bytes(CELLS)
