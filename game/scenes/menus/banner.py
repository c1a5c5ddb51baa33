"""The top of the title screen: Polder's logo, or a campaign's own words."""

from functools import lru_cache

import pyxel

from ...coasts import Campaign
from ...palette.roles import FOAM, GOLD, INK, PAPER
from ...rules.units import ONE, sine
from ...screen import MIDDLE, WIDTH
from ...ui import layout, sprites, text
from ...ui.font import ACCENT, font
from ...ui.layout import PAD, Box, Part

TAGLINE = "Lay dikes. Drain the sea. Grow tulips."
BANNER = Box(-4, 12, WIDTH + 8, sprites.LOGO.height + text.LINE + 2 * PAD)
ROOM = WIDTH - 2 * PAD
BIG = 2  # times the font's size
PITCH = text.LINE + 2  # a capital's accent clears the line above
MOST_LINES = 2  # of a title or a tagline


def draw_logo(frame: int) -> None:
    layout.panel(BANNER)
    logo, tagline = BANNER.inset(PAD).split_bottom(text.CAPITAL)
    sprites.LOGO.draw(MIDDLE, logo.middle[1] - 2 + 2 * sine(frame * 2) // ONE)
    text.centred(tagline.y, TAGLINE)


def draw_own(campaign: Campaign) -> None:
    parts = [_title(campaign.name), _words(campaign.tagline, PAPER)]
    if campaign.author:
        parts.append(layout.centred(text.fit(f"by {campaign.author}", ROOM), FOAM, ROOM))
    height = sum(part.height for part in parts)
    panel = BANNER.centre(BANNER.width, max(BANNER.height, height + PAD + 2))
    layout.panel(panel)
    layout.draw_parts(parts, panel.centre(ROOM, height - text.DESCENDER))


def _title(words: str) -> Part:
    """Big, if it fits on a line."""
    if BIG * text.width(words, bold=True) > ROOM:
        return _words(words, GOLD, bold=True)
    picture = _lettering(words)
    width, height = picture.width, picture.height

    def draw(box: Box) -> None:
        x, y = box.middle[0] - width // 2, box.middle[1] - height // 2 - ACCENT
        pyxel.blt(x, y, picture, 0, 0, width, height, INK, scale=BIG)

    return Part(BIG * width, BIG * text.LINE, draw)


@lru_cache(1)
def _lettering(words: str) -> pyxel.Image:
    width, height = text.width(words, bold=True), ACCENT + text.LINE
    picture = pyxel.Image(width + 2 - width % 2, height + height % 2)  # even, to scale evenly
    picture.cls(INK)
    picture.text(0, 0, text.shown(words), GOLD, font(True))
    return picture


def _words(words: str, colour: int, bold: bool = False) -> Part:
    lines = list(text.lines(words, ROOM, bold))
    lines[MOST_LINES - 1 :] = [text.fit(" ".join(lines[MOST_LINES - 1 :]), ROOM, bold)]
    parts = [
        layout.centred(line, colour, ROOM, bold)._replace(height=PITCH) for line in lines if line
    ]
    return Part(ROOM, sum(p.height for p in parts), lambda box: layout.draw_parts(parts, box))
