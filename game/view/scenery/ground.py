"""The land, kept as a picture that follows map A.

The field is compared with its last copy in bands of eight rows. The cells that have changed make
a mask, and patterns are stamped through it.
"""

from functools import partial

import pyxel

from ...palette import roles
from ...resources.in_use import from_art
from ...rules.masks import flags, overlay, where
from ...rules.sea import field as cells
from ...rules.sea.field import CellBox, Field
from ...rules.units import ROWS, SECOND, TILE
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui import sprites
from ...ui.sheets import pixels
from ...ui.sprites import CLEAR, Sprite
from .front import tiled
from .regions import LOOKS

BAND = TILE * WIDTH
IN_FLOWER = 6 * SECOND
BANK = 3  # pixels of a dike's south face

_BANDS = [slice(band * BAND, (band + 1) * BAND) for band in range(ROWS)]
_FLOWERS = roles.CRAB, roles.GOLD, roles.JELLY, roles.PUFFER, roles.EEL, roles.PAPER, roles.REED
_WHITES = roles.PAPER, roles.FOAM
# For an old field's colours, by whether its ground is pale or dark.
_PALE = bytes(roles.REED if colour in _WHITES else roles.GRASS for colour in range(256))
_DARK = bytes(roles.GRASS if colour in _FLOWERS else roles.LEAF for colour in range(256))
_BLANK = bytes([CLEAR]) * BAND * ROWS

picture_of = partial(tiled, stagger=TILE)  # a pattern laid over the whole field like bricks


class Ground:
    def __init__(self, field: Field, region: int = 0) -> None:
        self._field, self._region = field, region
        _, *grown = sprites.SCENERY[region]
        self._crops = list(zip(cells.CROPS, grown, strict=True))
        self.image = pyxel.Image(WIDTH, FIELD_HEIGHT)  # the countryside is painted on it too
        self._pixels = pixels(self.image)
        self._kerbs = pyxel.Image(WIDTH, FIELD_HEIGHT)  # INK wherever a stamp may go
        self._kerb_pixels = pixels(self._kerbs)
        self._kerbs.cls(roles.INK)
        self.image.cls(CLEAR)
        self._seen = field.cells.copy()
        self._paths = 0
        self._old, self._turning, self._wait, self._won = b"", list[slice](), 0, False
        self._draw_new_paths()
        self.lay_patterns()

    def lay_patterns(self) -> None:
        """Over all the land and every crop."""
        patterns = [(c, picture_of(art)) for c, art in self._crops if c in self._field.cells]
        for cell, pattern in [(cells.LAND, _land(self._region)), *patterns]:
            self._stamp(slice(None), where(self._field.cells, cell), pattern)

    def update(self, due: bool) -> None:
        """Call when the field has changed. Crops wait for the fronts that hide them to step."""
        self._draw_new_paths()
        now, seen = self._field.cells, self._seen
        for rows in _BANDS if due else ():
            if now[rows] != seen[rows]:
                self._follow(rows)

    def age(self, won: bool, draining: bool) -> None:
        """Call once a frame. Fields go quiet a while after they flower, and flower again at a win.

        They turn a band in each frame, as they were when the clock began.
        """
        if won != self._won or not (draining or self._turning or self._old == self._seen):
            self._won, self._old, self._turning = won, bytes(self._seen), [*_BANDS]
            self._wait = 0 if won else IN_FLOWER
        if self._wait:
            self._wait -= 1
        elif self._turning:
            rows = self._turning.pop()
            for crop, grown in self._crops:
                if crop in self._old[rows]:
                    mask = where(self._old[rows], crop) & where(self._seen[rows], crop)
                    self._stamp(rows, mask, picture_of(grown) if won else _quiet(grown))

    def open_gap(self, gap: CellBox) -> None:
        """Take away a piece of dike, with its kerbs and its bank."""
        left, top, right, bottom = gap
        upright = self._field.at(left, top - 1) == cells.PATH
        box = (
            (left - 1, top + 1, right + 1, bottom - 1)
            if upright
            else (left + 1, top - 1, right - 1, bottom + BANK)
        )
        for image, colour in ((self.image, CLEAR), (self._kerbs, roles.INK)):
            paint_box(image, box, 0, colour)
            paint_box(image, gap, 0, colour)
        self._paths = len(self._field.footpaths)

    def off_paths(self) -> int:
        """A mask of the whole field, less its footpaths and their kerbs."""
        return where(bytes(self._kerb_pixels), roles.INK)

    def off_path_cells(self) -> bytes:
        """The same, as a byte for each cell."""
        return flags(bytes(self._kerb_pixels), roles.INK)

    def picture(self) -> bytes:
        return bytes(self._pixels)

    def draw(self) -> None:
        pyxel.blt(0, 0, self.image, 0, 0, WIDTH, FIELD_HEIGHT, CLEAR)

    def _follow(self, rows: slice) -> None:
        now, seen = self._field.cells[rows], self._seen[rows]
        was_water = where(seen, cells.SEA, cells.DIKE, cells.PUDDLE)
        for crop, grown in self._crops:
            if crop in now and (mask := where(now, crop) & was_water):
                self._stamp(rows, mask, picture_of(grown))
        if now.count(cells.SEA) > seen.count(cells.SEA):
            self._stamp(rows, where(now, cells.SEA) & where(seen, *cells.FIELDS), _BLANK)
        self._seen[rows] = now

    def _stamp(self, rows: slice, mask: int, pattern: bytes) -> None:
        mask &= where(bytes(self._kerb_pixels[rows]), roles.INK)
        self._pixels[rows] = overlay(self._pixels[rows], pattern[rows], mask)

    def _draw_new_paths(self) -> None:
        """A footpath is a sandy line between two kerbs, with a bank where it faces the sea."""
        field, image = self._field, self.image
        new, self._paths = field.footpaths[self._paths :], len(field.footpaths)
        for left, top, right, bottom in new:
            for y in range(bottom + 2, bottom + BANK + 1):
                if field.at(left + 1, y) == cells.SEA and left < right:
                    image.line(left + 2, y, right - 2, y, roles.EARTH)
            paint_box(image, (left, top, right, bottom), 1, roles.EARTH)
            paint_box(self._kerbs, (left, top, right, bottom), 1, roles.EARTH)
        for box in field.footpaths if new else ():
            paint_box(image, box, 0, roles.SAND)


def paint_box(image: pyxel.Image, box: CellBox, margin: int, colour: int) -> None:
    left, top, right, bottom = box
    grown = 2 * margin + 1
    image.rect(left - margin, top - margin, right - left + grown, bottom - top + grown, colour)


@from_art()
def _land(region: int) -> bytes:
    """Its plain land, with our patches on top."""
    plain, patches = picture_of(sprites.SCENERY[region][0]), tiled(LOOKS[region].land)
    return overlay(patches, plain, where(patches, CLEAR))


@from_art()
def _quiet(crop: Sprite) -> bytes:
    """In greens, so that nothing in it vies with a beaver, a dike or a creature."""
    picture = picture_of(crop)
    is_pale = picture.count(roles.GRASS) > picture.count(roles.LEAF)
    return picture.translate(_PALE if is_pale else _DARK)
