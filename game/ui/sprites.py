"""Where each picture is in the images of the resources."""

from typing import NamedTuple

import pyxel

from ..palette.roles import SEA
from ..resources.in_use import from_art
from ..rules.tools import Tool
from .sheets import SheetName, image_of, pixels

SHEET, LATER_ART, BOSS_ART = range(3)  # the images of the main file
CLEAR = SEA  # the transparent colour
TOOLS_TOP, TOOLS_A_ROW = 64, 16  # there is room for two rows of their icons


class Sprite(NamedTuple):
    """Frames of an animation stand side by side."""

    u: int
    v: int
    width: int = 16
    height: int = 16
    sheet: SheetName = SHEET

    def draw(self, x: int, y: int, frame: int = 0, flip: bool = False) -> None:
        """Centred on x, y."""
        u, v, width, height, sheet = self
        left, top = x - width // 2 + flip, y - height // 2
        across = -width if flip else width
        pyxel.blt(left, top, image_of(sheet), u + frame * width, v, across, height, CLEAR)

    def draw_at(self, x: int = 0, y: int = 0, frame: int = 0) -> None:
        """From its top left corner."""
        u, v, width, height, sheet = self
        pyxel.blt(x, y, image_of(sheet), u + frame * width, v, width, height, CLEAR)

    def draw_scaled(self, x: int, y: int, scale: float) -> None:
        """Centred on x, y."""
        u, v, width, height, sheet = self
        left, top = x - width // 2, y - height // 2
        pyxel.blt(left, top, image_of(sheet), u, v, width, height, CLEAR, scale=scale)

    def draw_over(self, x: int, y: int, width: int, height: int) -> None:
        """Fitted to a box by its four corners, so that its middle is left out."""
        u, v, whole_width, whole_height, sheet = self
        image, left, top = image_of(sheet), width // 2, height // 2
        right, bottom = width - left, height - top
        for dy, row, high in ((0, v, top), (top, v + whole_height - bottom, bottom)):
            pyxel.blt(x, y + dy, image, u, row, left, high, CLEAR)
            pyxel.blt(x + left, y + dy, image, u + whole_width - right, row, right, high, CLEAR)

    def stamp(self, image: pyxel.Image, x: int, y: int, frame: int = 0, clear: int = CLEAR) -> None:
        """Onto another image, from its top left corner. `clear` is the transparent colour."""
        u, v, width, height, sheet = self
        image.blt(x, y, image_of(sheet), u + frame * width, v, width, height, clear)

    def copy(self, frame: int = 0) -> pyxel.Image:
        """As an image of its own, to draw more on."""
        image = pyxel.Image(self.width, self.height)
        image.cls(CLEAR)
        self.stamp(image, 0, 0, frame)
        return image


@from_art()
def repainted(sprite: Sprite, colours: bytes, frame: int = 0) -> Sprite:
    """`colours` is a table for `bytes.translate`."""
    image = sprite.copy(frame)
    pixels(image)[:] = bytes(pixels(image)).translate(colours)
    return Sprite(0, 0, sprite.width, sprite.height, image)


class Poses(NamedTuple):
    down: Sprite
    up: Sprite
    side: Sprite
    sunk: Sprite
    cheer: Sprite


def _later(u: int, v: int, width: int = 16, height: int = 16) -> Sprite:
    return Sprite(u, v, width, height, LATER_ART)


def _boss(u: int, v: int, width: int = 64, height: int = 64) -> Sprite:
    return Sprite(u, v, width, height, BOSS_ART)


def _icon(column: int) -> Sprite:
    return Sprite(column * 8, 24, 8, 8)


def tool_icon(number: int) -> Sprite:
    row, column = divmod(number, TOOLS_A_ROW)
    return _later(16 * column, TOOLS_TOP + 16 * row)


HAT, MEDALS, NO_MEDAL = _icon(0), _icon(1), _icon(4)
GIFTS = {"gust": _icon(5), "frost": _icon(6), "bell": _icon(7)}
ALARM, QUERY, LOCK = _icon(8), _icon(9), _icon(10)
WAVELET, WHITECAP, RIPPLE = _icon(11), _icon(15), _icon(19)

PIP_DOWN, PIP_UP, PIP_SIDE = Sprite(0, 32), Sprite(32, 32), Sprite(64, 32)
PIP_SUNK, PIP_CHEER = Sprite(96, 32), Sprite(112, 32)
HOP = (0, 2, 3, 2)  # pixels off the ground, as a beaver cheers
PIP = Poses(PIP_DOWN, PIP_UP, PIP_SIDE, PIP_SUNK, PIP_CHEER)
WREN = Poses(*(_later(pose.u, 16) for pose in PIP))
EEL_OUTLINE, EEL_BODY = Sprite(128, 32), Sprite(176, 32)  # a frame for each radius
EEL = Sprite(224, 48)  # a portrait
EEL_HEAD = Sprite(128, 64)  # a frame for each eighth of a turn
PIKE, PIKE_BITING = Sprite(0, 48), Sprite(32, 48)
PUFFER, PUFFER_SWOLLEN = Sprite(48, 48), Sprite(80, 48)
JELLYFISH, JELLYFISH_STRANDED = Sprite(112, 48), Sprite(144, 48)
CRAB, BUBBLES = Sprite(160, 48), Sprite(192, 48)
MILL, SAILS = Sprite(0, 64, 24, 24), Sprite(24, 64, 24, 24)
LOGO = Sprite(0, 160, 186, 48)

MUSKRAT, STORK, NET = _later(0, 0), _later(32, 0, 24), _later(80, 0)
SHINE, CHAIN, CLOCK, BOAT, BREACH, SHAVE = (_later(u, 0) for u in range(96, 192, 16))
PUDDLE, WADER, LILY = _later(128, 16), _later(144, 16), _later(176, 16, 8, 8)

RAFT, CROWN = _later(0, 32), _later(176, 32, 8, 8)
WHISKERS = _later(32, 32, 32, 24)
WATERWOLF, SURGE, DECOY, TIMBER = (
    _later(128, 32, 24, 24),
    _later(192, 32),
    _later(224, 32),
    _later(240, 32),
)
WHISKERS_FACE, QUEEN_FACE = _boss(0, 0), _boss(128, 0)  # proud, and then beaten
WOLF_FACE = _boss(0, 64)
WHISKERS_SWIMMING, WHISKERS_BITING, WHISKERS_STUNNED = (_boss(u, 128, 48, 36) for u in (0, 96, 144))
QUEEN_HEADS = _boss(128, 96, 32, 32), _boss(160, 96, 24, 24)  # for each stage but her last
WOLVES = _boss(0, 168, 40, 40), _boss(80, 168, 32, 32), _boss(144, 168, 26, 26)  # for each stage
WOLF_PUDDLE, SHEEP = _boss(128, 64, 48, 24), _boss(176, 64, 16, 16)
TOOLS = {tool: tool_icon(number) for number, tool in enumerate(Tool)}
CURRENT = Sprite(120, 0, 8, 8)  # its tiles: a frame for each direction

# Ground patterns, which tile. Each crop has its seedlings and then its full growth.
GRASS, MUD = Sprite(0, 96, 32, 64), Sprite(32, 96, 32, 64)
REEDS, PASTURE, TULIPS = (
    (Sprite(u, 96, 32, 64), Sprite(u + 32, 96, 32, 64)) for u in (64, 128, 192)
)
# For each region: its land, and its reeds, pasture and tulips in full growth.
_FIRST_SCENERY = GRASS, REEDS[1], PASTURE[1], TULIPS[1]
SCENERY = [_FIRST_SCENERY] * 2 + [
    (
        _later(u, 96, 32, 64),
        _later(u + 32, 96, 32, 64),
        _later(u + 64, 96, 32, 64),
        _later(u + 96, 96, 32, 64),
    )
    for u in (0, 128)
]
