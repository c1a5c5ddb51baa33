"""A coast in the editor: whole, or a part of it in tiles as big as a finger."""

from itertools import groupby
from typing import NamedTuple

import pyxel

from ...coasts.checks import field_of
from ...coasts.tilemap import MARKS
from ...palette import roles
from ...resources.in_use import from_art
from ...rules.creatures.kinds import BY_MARK
from ...rules.sea.coast import (
    CURRENT_TILES,
    DRY_TILES,
    FOOTPATH_TILE,
    LAND_TILE,
    MILL_TILES,
    SEA_TILE,
    START_TILE,
    Coast,
)
from ...rules.units import COLUMNS, DOWN, LEFT, RIGHT, ROWS, TILE, UP, Point, ahead
from ...ui import sprites, text
from ...ui.layout import ABOVE_FOOTER, FINGER, GAP, SCREEN, Box
from ...view.cast.looks import LOOKS
from ...view.scenery.still import still_picture
from ...view.thumbnails import LAND_OF_REGION, coast_picture
from ..draft import ONE_AT_A_TIME

SIDE = 6
HEADING, _UNDER = SCREEN.split_left(COLUMNS * SIDE)[0].split_top(text.LINE + GAP)
MAP = _UNDER.split_top(ROWS * SIDE)[0]

MARK_NAMES = {
    SEA_TILE: "Sea",
    LAND_TILE: "Land",
    FOOTPATH_TILE: "Footpath, to reach a lagoon",
    START_TILE: "Pip's start",
}
MARK_NAMES |= {mark: kind.name() for mark, kind in BY_MARK.items()}
MARK_NAMES |= {mark: f"{gift.capitalize()} mill, for an islet" for mark, gift in MILL_TILES.items()}
_BEARINGS = {UP: "north", DOWN: "south", LEFT: "west", RIGHT: "east"}
MARK_NAMES |= {mark: f"Current {_BEARINGS[way]}" for mark, way in CURRENT_TILES.items()}
_TILES = {mark: sprites.Sprite(column * TILE, 0, TILE, TILE) for column, mark in MARKS.items()}


def draw_mark(mark: str, x: int, y: int, scale: int = 1) -> None:
    """As its tile in the resources, centred."""
    _TILES[mark].draw_scaled(x, y, scale)


def draw_figure(mark: str, x: int, y: int) -> None:
    """Pip, a creature or a mill, as it looks in play."""
    if mark in MILL_TILES:
        sprites.MILL.draw(x, y - TILE // 2)
        sprites.SAILS.draw(x, y - TILE)
        sprites.GIFTS[MILL_TILES[mark]].draw(x + TILE, y + TILE // 2)
    elif mark == START_TILE:
        sprites.PIP_DOWN.draw(x, y - TILE // 2)
    else:
        LOOKS[BY_MARK[mark].kind].portrait.draw(x, y)


@from_art(1)
def ground(coast: Coast) -> pyxel.Image:
    """It takes several milliseconds, so it is drawn afresh only when a stroke ends."""
    return still_picture(coast, field_of(coast))


def miniature(coast: Coast, side: int) -> pyxel.Image:
    """A plan with icons on it. Play's own picture would not be legible at this size."""
    image = coast_picture(coast, side)
    view = CoastView(Box(0, 0, image.width, image.height), side)
    for mark, column, row in coast.find("".join(ONE_AT_A_TIME)):
        x, y = view.middle_of((column, row))
        icon = sprites.HAT if mark == START_TILE else _TILES[mark]
        icon.stamp(image, x - TILE // 2, y - TILE // 2)
    return image


class CoastView(NamedTuple):
    box: Box
    side: int  # of a tile
    first: Point = 0, 0  # the tile in its top left corner

    @property
    def tiles(self) -> Box:
        """Those that are in view."""
        return Box(*self.first, self.box.width // self.side, self.box.height // self.side)

    def tile_at(self, point: Point) -> Point:
        """The nearest that is in view."""
        box, tiles = self.box, self.tiles
        return (
            tiles.x + max(0, min((point[0] - box.x) // self.side, tiles.width - 1)),
            tiles.y + max(0, min((point[1] - box.y) // self.side, tiles.height - 1)),
        )

    def box_of(self, tiles: Box) -> Box:
        x, y, side = tiles.x - self.first[0], tiles.y - self.first[1], self.side
        return Box(
            self.box.x + x * side, self.box.y + y * side, tiles.width * side, tiles.height * side
        )

    def middle_of(self, tile: Point) -> Point:
        return self.box_of(Box(*tile, 1, 1)).middle

    def centred_on(self, tile: Point) -> "CoastView":
        x, y, wide, high = Box(*tile, 1, 1).centre(*self.tiles[2:])
        return self._replace(first=(max(0, min(x, COLUMNS - wide)), max(0, min(y, ROWS - high))))

    def showing(self, tile: Point) -> "CoastView":
        """Moved no further than it must be."""
        (x, y, wide, high), (column, row) = self.tiles, tile
        return self._replace(
            first=(max(column - wide + 1, min(x, column)), max(row - high + 1, min(y, row)))
        )

    def draw_coast(self, coast: Coast, settled: Coast) -> None:
        """`settled` is the coast before the stroke that is under way."""
        pyxel.clip(*self.box)
        picture, whole = ground(settled), self.box_of(Box(0, 0, COLUMNS, ROWS))
        x, y, wide, high = whole.centre(picture.width, picture.height)
        pyxel.blt(x, y, picture, 0, 0, wide, high, scale=self.side / TILE)  # about its middle
        self._draw_stroke(coast, settled)
        self._draw_marks(coast)
        pyxel.clip()

    def _draw_stroke(self, coast: Coast, settled: Coast) -> None:
        """In flat colour, until it is let go."""
        colours = dict.fromkeys(DRY_TILES, LAND_OF_REGION[coast.region])
        colours[FOOTPATH_TILE] = roles.EARTH
        for row, (new, old) in enumerate(zip(coast.tiles, settled.tiles, strict=True)):
            column = 0
            for (mark, was), run in groupby(zip(new, old, strict=True)) if new != old else ():
                length = len([*run])
                if mark != was:
                    box = self.box_of(Box(column, row, length, 1))
                    pyxel.rect(*box, colours.get(mark, roles.SEA))
                column += length

    def draw_frame(self, tile: Point, colour: int, margin: int = 1) -> None:
        if self.tiles.holds(tile):
            frame = self.box_of(Box(*tile, 1, 1)).inset(-margin)
            pyxel.rectb(*frame.inset(-1), roles.INK)
            pyxel.rectb(*frame, colour)

    def _draw_marks(self, coast: Coast) -> None:
        close = self.side >= FINGER
        for x in range(self.box.x, self.box.right, self.side) if close else ():
            for y in range(self.box.y, self.box.bottom, self.side):
                pyxel.pset(x, y, roles.INK)
        for mark, column, row in coast.find("".join(CURRENT_TILES)):
            dx, dy = (step * self.side // SIDE for step in CURRENT_TILES[mark])
            x, y = ahead(self.middle_of((column, row)), CURRENT_TILES[mark])
            pyxel.tri(x, y, x - dx + dy, y - dy + dx, x - dx - dy, y - dy - dx, roles.FOAM)
        for mark, column, row in coast.find("".join(ONE_AT_A_TIME)):
            x, y = self.middle_of((column, row))
            draw_figure(mark, x, y)


WHOLE = CoastView(MAP, SIDE)
CLOSE_UP = CoastView(MAP.centre(MAP.width, MAP.height // FINGER * FINGER), FINGER)
OVERVIEW = CoastView(ABOVE_FOOTER.split_left(MAP.width)[1].split_bottom(2 * ROWS)[1], 2)
middle_of = WHOLE.middle_of
