"""The title's scenery, set closer for a cover. It is drawn off the screen, with no window."""

from collections.abc import Iterator, Mapping, Sequence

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
    image, sheet = pyxel.Image(WIDTH, HEIGHT), pyxel.Image(SIDE, SIDE)
    image.cls(SEA)
    parts = _parts() if name else [*_parts(), (sprites.LOGO, MIDDLE, WORD_Y, 0)]
    for sprite, x, y, frame in parts:
        pixels(sheet)[:] = sheets[sprite.sheet]
        left, top = x - sprite.width // 2, y - sprite.height // 2
        sprite._replace(sheet=sheet).stamp(image, left, top, frame)
    if name:
        word = lettering(name, ROOM)
        left, top = MIDDLE - word.width // 2, WORD_Y - word.height // 2
        image.blt(left, top, word, 0, 0, word.width, word.height, CLEAR)
    if lines := text.few_lines(tagline or TAGLINE, ROOM):
        _draw_board(image, lines, PAPER, at_foot=True)
    if author:
        _draw_board(image, [text.fit(f"by {author}", ROOM)], GOLD, at_foot=False)
    whole = bytes(pixels(image))
    return [whole[y * WIDTH : (y + 1) * WIDTH] for y in range(HEIGHT)]


def _parts() -> Iterator[tuple[Sprite, int, int, int]]:
    """Each sprite of the scenery and the cast, with its middle and its frame, from the back."""
    for number, (x, y) in enumerate(WAVELETS):
        yield sprites.WAVELET, x, y, 1 + number % 2
        yield sprites.RIPPLE, x + 9, y + 6, 0
    for part, (left, up) in ((SKY, SKY_FROM), (SHORE, SHORE_FROM)):
        yield part, part.width // 2 - left, part.v + part.height // 2 - up, 0
    yield from ((CLOUD, 66, 11, 0), (CLOUD, 116, 8, 0), (GULL, 96, 19, 0), (GULL, 163, 6, 0))
    left, up = SHORE_FROM
    yield SAILS, HUB[0] - left, HUB[1] - up, 1
    yield sprites.PIP_CHEER, PIP_AT[0] - left, PIP_AT[1] - up - 2, 0
    yield from eel_parts(EEL)
    yield sprites.PIKE, 66, 118, 0
    yield sprites.PUFFER, 184, 94, 0
    yield sprites.JELLYFISH, 176, 120, 0


def _draw_board(image: pyxel.Image, lines: Sequence[str], colour: int, at_foot: bool) -> None:
    """Among the tulips, or else in the sky."""
    wide, high = max(map(text.width, lines)) + 3 * GAP, len(lines) * text.LINE + GAP + 1
    left, top = MIDDLE - wide // 2, HEIGHT - 2 - high if at_foot else 2
    image.rect(left, top, wide, high, INK)
    image.rectb(left, top, wide, high, EARTH)
    image.rect(left, top, wide, 1, SAND)
    for number, line in enumerate(lines):
        x, y = MIDDLE - text.width(line) // 2, top + GAP + number * text.LINE - ACCENT
        image.text(x, y, text.shown(line), colour, font(False))
