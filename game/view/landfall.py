"""What a crossing shows: a coast as an island ahead, and the boat with its hold."""

import pyxel

from ..palette import roles
from ..rules.creatures.kinds import BY_MARK
from ..rules.sea.coast import Coast
from ..rules.units import COLUMNS, ROWS
from ..ui import sprites, text
from ..ui.layout import GAP, Box
from ..ui.sprites import Sprite
from . import chart_art as art
from .cast.looks import LOOKS
from .thumbnails import LAND_OF_REGION, coast_picture

ISLAND = Sprite(0, 0, 96, 46, ("bays", 2))  # of two shapes. Its grass takes the region's colour
HALO = Sprite(0, 48, 47, 47, ("bays", 2))  # in its second frame it is lit
TOOL_SCALE = 3


def island_picture(coast: Coast) -> pyxel.Image:
    """The coast's own sea lies in it, seen at a slant. All its water is transparent."""
    land = LAND_OF_REGION[coast.region]
    colours = bytes.maketrans(bytes([roles.GRASS]), bytes([land]))
    image = sprites.repainted(ISLAND, colours, len(coast.name) % 2).copy()
    sea = Box(0, 2, ISLAND.width, ISLAND.height).centre(2 * COLUMNS, ROWS)
    plan = coast_picture(coast, 2)
    for row in range(ROWS):
        image.blt(sea.x, sea.y + row, plan, 0, 2 * row, sea.width, 1, land)
    return image


def draw_on_jetty(tool: Sprite, x: int, deck: int, chosen: bool, beat: int) -> None:
    """A tool, enlarged, in a round of light that sets it off from the far coast."""
    y = deck - HALO.height // 2 + GAP + 1
    HALO.draw(x, y, chosen)
    art.JETTY.draw(x, deck + art.JETTY.height // 2)
    tool.draw_scaled(x, y - (beat % 2 if chosen else 0), TOOL_SCALE)


def draw_dangers(coast: Coast, water: Box, beat: int) -> None:
    """A coast's creatures, currents and storm in a row, with a number where there are several."""
    marks = "".join(coast.tiles)
    shown = [(LOOKS[kind.kind].portrait, marks.count(mark)) for mark, kind in BY_MARK.items()]
    shown += [(sprites.CURRENT, coast.has_currents), (sprites.SURGE, coast.storm)]
    shown = [(sprite, count) for sprite, count in shown if count]
    row = water.centre(min(water.width, sum(s.width + 3 * GAP for s, _ in shown)), water.height)
    places = list(zip(shown, row.columns(len(shown)), strict=True))
    for number, ((sprite, _), place) in enumerate(places):
        x, y = place.middle
        sprite.draw(x, min(y, place.bottom - sprite.height // 2 + GAP) - (beat + number) % 2)
    for (_, count), place in places:
        if count > 1:
            text.tag(place.middle[0] + 2 * GAP, place.bottom - text.LINE + 1, str(count))


def draw_boat(hold: Box, facing_left: bool, beat: int) -> None:
    """Its hull lies under the hold, with Pip at the stern and the sail at the bow."""
    y, bob = hold.bottom + 3, beat % 2
    art.SAIL.draw(hold.right + 13, y - 13)
    sprites.PIP_SIDE.draw(hold.x - 10, y - 11 + bob, flip=facing_left)
    art.STERN.draw(hold.x - art.STERN.width // 2, y)
    art.BOW.draw(hold.right + art.BOW.width // 2, y)
    for x in range(hold.x, hold.right, art.SIDE.width):
        art.SIDE.draw(min(x + art.SIDE.width // 2, hold.right - art.SIDE.width // 2), y)
    for x in range(hold.x - 20, hold.right + 30, art.WAVE.width - 2):
        art.WAVE.draw(x + 2 * bob, y + 10)


def draw_crate(box: Box, edge: int, marked: bool) -> None:
    """One place in the hold."""
    pyxel.rect(*box, roles.INK)
    pyxel.rect(*box.inset(2), roles.FOAM if marked else roles.SEA)
    pyxel.rectb(*box.inset(1), edge)
