"""A sea's find: a shadow under the water, muddy where it is laid bare, and bright once raised."""

import pyxel

from ...palette import roles
from ...resources.in_use import from_art
from ...rules.masks import overlay, where
from ...rules.sea.field import CROPS, SEA
from ...rules.sea.find import KINDS_BY_REGION, SIZE, Find
from ...rules.units import SECOND
from ...rules.world import World
from ...ui.sheets import image_of, pixels
from ...ui.sprites import CLEAR, Sprite, repainted

NAMES = {
    "church": "A drowned church",
    "bell": "A great bell",
    "cottage": "A lost cottage",
    "well": "An old well",
    "wreck": "A wreck",
    "anchor": "An anchor",
    "chest": "A treasure chest",
    "lighthouse": "A lighthouse",
    "whale": "A whale's bones",
    "longship": "A longship",
    "mammoth": "A frozen mammoth",
    "dolmen": "A stone tomb",
}
PICTURES = {
    kind: Sprite(column * SIZE, row * SIZE, SIZE, SIZE, "finds")
    for row, kinds in enumerate(KINDS_BY_REGION)
    for column, kind in enumerate(kinds)
}

RAISING = SECOND * 3 // 2
HOP = (2, 4, 6, 7, 8, 8, 7, 6, 4, 2, 0, 1, 2, 2, 1)  # pixels, for two frames each
CLEARING = 17  # its radius
FLASH = 6  # frames
RAYS, RAYS_FOR = Sprite(80, 40, 73, 73, "props"), SECOND * 2 // 3
STAR, GLINT = (Sprite(72, v, 5, 5, "props") for v in (120, 128))  # a frame for each size
STARS = ((-13, -9), (12, -12), (-8, 6), (14, 3), (1, -16))
SWAY, SWAY_FRAMES = (0, 0, 1, 1, 0, 0, -1, -1), 16  # of the shadow's bands
BAND = 4  # rows
HALO = ((-3, -1), (3, 1), (1, -3), (-1, 3))
GLINT_EVERY, TWINKLE = 3 * SECOND, 24  # frames

_LIGHT = (roles.PAPER, roles.FOAM, roles.GOLD, roles.SAND, roles.REED)


def _colours(light: int, middle: int, ink: int) -> bytes:
    """A table that repaints a picture in three colours."""
    special = dict.fromkeys(_LIGHT, light) | {roles.INK: ink, CLEAR: CLEAR}
    return bytes(special.get(colour, middle) for colour in range(256))


_SHADOW = _colours(roles.DEEP, roles.DEEP, roles.DEEP)
_OUTLINE = _colours(CLEAR, CLEAR, roles.INK)
_MUDDY = _colours(roles.SAND, roles.PIKE, roles.INK)
_WHITE = _colours(roles.PAPER, roles.PAPER, roles.PAPER)


@from_art(2)
def _laid_bare(kind: str, bare: int) -> pyxel.Image:
    image = repainted(PICTURES[kind], _MUDDY).copy()
    pixels(image)[:] = overlay(bytes([CLEAR]) * SIZE * SIZE, pixels(image), where=bare)
    return image


class FindView:
    def __init__(self, world: World) -> None:
        self._find, self._field = world.find, world.field
        self._frame = 0
        self._bare = where(world.find.cells(world.field), *CROPS) if world.find else 0
        self._raised_for = RAISING if world.find and world.find.raised else 0  # frames

    def update(self, painted: bool) -> None:
        """`painted` says that the field has changed."""
        self._frame += 1
        if self._find and self._find.raised:
            self._raised_for += 1
        elif self._find and painted:
            self._bare = where(self._find.cells(self._field), *CROPS)

    @property
    def shadow_phase(self) -> object:
        """Changes whenever the shadow does."""
        if not self._find or self._find.raised:
            return None
        return self._frame // SWAY_FRAMES, _arm(self._frame % GLINT_EVERY)

    def draw_shadow(self) -> None:
        """Call between the water and the ground."""
        find = self._find
        if not find or find.raised:
            return
        shape = repainted(PICTURES[find.kind], _SHADOW)
        pyxel.pal(roles.DEEP, roles.SEA)  # plain water round it, since the depths are dark too
        for dx, dy in HALO:
            shape.draw_at(find.left + dx, find.top + dy)
        pyxel.pal()
        for colours, cover in ((_SHADOW, 1), (_OUTLINE, 0.5)):
            image = image_of(repainted(PICTURES[find.kind], colours).sheet)
            pyxel.dither(cover)
            for top in range(0, SIZE, BAND):
                left = find.left + SWAY[(self._frame // SWAY_FRAMES + top // BAND) % len(SWAY)]
                pyxel.blt(left, find.top + top, image, 0, top, SIZE, BAND, CLEAR)
        pyxel.dither(1)
        glint, age = divmod(self._frame, GLINT_EVERY)
        (x, y), (dx, dy) = find.place, STARS[glint % len(STARS)]
        _twinkle(GLINT, x + dx // 2, y + dy // 2, age)

    def draw(self, calm: bool) -> None:
        """Call after the ground. `calm` leaves out the flash."""
        find, age = self._find, self._raised_for
        if not find:
            return
        if not find.raised:
            if self._bare:
                bare = _laid_bare(find.kind, self._bare)
                pyxel.blt(find.left, find.top, bare, 0, 0, SIZE, SIZE, CLEAR)
            return
        x, y = find.place
        hop = HOP[age // 2] if age // 2 < len(HOP) else 0
        self._draw_clearing(find, min(age, CLEARING))
        if age < RAYS_FOR:
            pyxel.dither(min(1, 2 - 2 * age / RAYS_FOR))  # they shoot out, and fade
            RAYS.draw_scaled(x, y, 0.5 + 0.7 * age / RAYS_FOR)
            pyxel.dither(1)
        picture = PICTURES[find.kind]
        (repainted(picture, _WHITE) if age < FLASH and not calm else picture).draw(x, y - hop)
        for number, (dx, dy) in enumerate(STARS if age < RAISING else (), 1):
            _twinkle(STAR, x + dx, y + dy, age - number * TWINKLE // 2)

    def _draw_clearing(self, find: Find, radius: int) -> None:
        """Plain ground, which sets it off from the crop. It never covers a shore or water."""
        (x, y), field, reach = find.place, self._field, radius + 2
        rows = range(max(0, y - reach), min(field.height, y + reach + 1))
        middles = (row * field.width + x for row in rows)
        if all(field.cells.find(SEA, max(0, at - reach), at + reach + 1) < 0 for at in middles):
            pyxel.circ(x, y, radius, roles.LEAF)
            pyxel.circb(x, y, radius, roles.GRASS)


def _arm(age: int) -> int:
    """A star's, or -1 if it is not shining."""
    return min(age, TWINKLE - age) // 5 if 0 <= age < TWINKLE else -1


def _twinkle(star: Sprite, x: int, y: int, age: int) -> None:
    if (arm := _arm(age)) >= 0:
        star.draw(x, y, arm)
