"""The title's scenery, set closer for a cover. It is drawn off the screen, with no window."""

from collections.abc import Mapping, Sequence

import pyxel

from ..palette.roles import EARTH, GOLD, INK, PAPER, SAND, SEA
from ..resources.document import SIDE
from ..ui import sprites, text
from ..ui.font import ACCENT, font
from ..ui.layout import GAP
from ..ui.sheets import SheetName, pixels
from ..ui.sprites import CLEAR, Sprite
from .cast.strokes import eel_parts
from .drained_word import lettering
from .title_picture import CLOUD, GULL, HUB, LAND, PIP_AT, SAILS, TAGLINE

WIDTH, HEIGHT = 210, 167
MIDDLE, ROOM = WIDTH // 2, WIDTH - 4 * GAP
# The sky and the shore are cut from the title's picture, leaving out some of the sea between them.
SKY, SKY_FROM = LAND._replace(height=48), (14, 5)
SHORE, SHORE_FROM = LAND._replace(v=100, height=LAND.height - 100), (14, 28)
WORD_Y = 48
WAVELETS = (10, 78), (52, 84), (92, 92), (166, 82), (198, 108), (12, 122), (84, 112), (160, 118)
EEL = [(14 + 3 * n, 98 + y) for n, y in enumerate((0, 2, 3, 3, 2, 0, -2, -3, -3, -2, 0, 1, 1))]


def cover_rows(
    sheets: Mapping[SheetName, bytes], name: str, tagline: str, author: str
) -> list[bytes]:
    """Of colour slots. With no `name`, the word is Polder's logo."""
    cover = _Cover(sheets)
    cover.draw_scenery()
    cover.draw_cast()
    cover.draw_name(name)
    cover.draw_words(tagline or TAGLINE, author)
    whole = bytes(pixels(cover.image))
    return [whole[y * WIDTH : (y + 1) * WIDTH] for y in range(HEIGHT)]


class _Cover:
    def __init__(self, sheets: Mapping[SheetName, bytes]) -> None:
        self.image = pyxel.Image(WIDTH, HEIGHT)
        self._sheets = {name: pyxel.Image(SIDE, SIDE) for name in sheets}
        for name, image in self._sheets.items():
            pixels(image)[:] = sheets[name]

    def draw_scenery(self) -> None:
        self.image.cls(SEA)
        for number, (x, y) in enumerate(WAVELETS):
            self._put(sprites.WAVELET, x, y, 1 + number % 2)
            self._put(sprites.RIPPLE, x + 9, y + 6)
        for part, (left, up) in ((SKY, SKY_FROM), (SHORE, SHORE_FROM)):
            self._put(part, part.width // 2 - left, part.v + part.height // 2 - up)
        for sprite, x, y in ((CLOUD, 66, 11), (CLOUD, 116, 8), (GULL, 96, 19), (GULL, 163, 6)):
            self._put(sprite, x, y)

    def draw_cast(self) -> None:
        left, up = SHORE_FROM
        self._put(SAILS, HUB[0] - left, HUB[1] - up, 1)
        self._put(sprites.PIP_CHEER, PIP_AT[0] - left, PIP_AT[1] - up - 2)
        for part in eel_parts(EEL):
            self._put(*part)
        self._put(sprites.PIKE, 66, 118)
        self._put(sprites.PUFFER, 184, 94)
        self._put(sprites.JELLYFISH, 176, 120)

    def draw_name(self, name: str) -> None:
        if not name:
            self._put(sprites.LOGO, MIDDLE, WORD_Y)
            return
        word = lettering(name, ROOM)
        left, top = MIDDLE - word.width // 2, WORD_Y - word.height // 2
        self.image.blt(left, top, word, 0, 0, word.width, word.height, CLEAR)

    def draw_words(self, tagline: str, author: str) -> None:
        """The tagline stands among the tulips, and the author's name in the sky."""
        if lines := text.few_lines(tagline, ROOM):
            self._board(lines, HEIGHT - 2 - _board_height(lines), PAPER)
        if author:
            self._board([text.fit(f"by {author}", ROOM)], 2, GOLD)

    def _board(self, lines: Sequence[str], top: int, colour: int) -> None:
        wide, high = max(map(text.width, lines)) + 3 * GAP, _board_height(lines)
        left = MIDDLE - wide // 2
        self.image.rect(left, top, wide, high, INK)
        self.image.rectb(left, top, wide, high, EARTH)
        self.image.rect(left, top, wide, 1, SAND)
        for number, line in enumerate(lines):
            x, y = MIDDLE - text.width(line) // 2, top + GAP + number * text.LINE - ACCENT
            self.image.text(x, y, text.shown(line), colour, font(False))

    def _put(self, sprite: Sprite, x: int, y: int, frame: int = 0) -> None:
        """Centred on x, y."""
        u, v, width, height, sheet = sprite
        left, top = x - width // 2, y - height // 2
        self.image.blt(left, top, self._sheets[sheet], u + frame * width, v, width, height, CLEAR)


def _board_height(lines: Sequence[str]) -> int:
    return len(lines) * text.LINE + GAP + 1
