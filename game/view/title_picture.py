"""A title screen's picture: a word in the sea, a mill on the dike, and a signpost for the menu."""

from collections.abc import Sequence
from functools import lru_cache

import pyxel

from ..palette.roles import GOLD, INK, PAPER
from ..resources.in_use import ArtWatch
from ..resources.migration import LOGO, MainFile
from ..rules.units import ONE, sine
from ..screen import MIDDLE, WIDTH
from ..settings.table import POLDER
from ..ui import sprites, text, timber
from ..ui.focus import Target
from ..ui.font import ROWS, font
from ..ui.layout import ABOVE_FOOTER, FINGER, GAP, Box
from ..ui.sprites import Sprite
from .drained_word import DrainedWord, lettering
from .scenery.water import draw_open_water

TAGLINE = "Lay dikes. Drain the sea. Grow tulips."
SCENE, ABOUT = ABOVE_FOOTER.split_bottom(text.LINE + 2)
CREDIT_Y, WORD_Y, TAGLINE_Y, PITCH = 6, 56, 82, text.LINE + 2
POST_X, LEFT, POINT = 15, 3, 10  # the post, its planks' square ends, and their points' length
FIRST_PLANK, PLANK = 24, FINGER  # their heights

LAND, SAILS = Sprite(0, 0, WIDTH, SCENE.height, "title"), Sprite(0, 208, 48, 48, "title")
BOAT, GULL = Sprite(192, 208, 16, 16, "title"), Sprite(208, 208, 10, 4, "title")
CLOUD = Sprite(192, 226, 48, 14, "title")
HUB, PIP_AT, WREN_AT = (144, 121), (117, 153), (169, 154)


def name_for(title: str, main: MainFile) -> str:
    """What a game's own title spells out: nothing, if its maker has drawn a logo."""
    return "" if title == POLDER or LOGO in main.redrawn else title


class TitlePicture:
    """With no `name`, the word is Polder's logo."""

    def __init__(self, name: str = "", tagline: str = TAGLINE, author: str = "") -> None:
        self.word = DrainedWord(lettering(name) if name else sprites.LOGO.copy())
        room = WIDTH - 4 * GAP
        self._lines = text.few_lines(tagline, room)
        self._credit = text.fit(f"by {author}", room) if author else ""
        self._age = 0
        self._name, self._art = name, ArtWatch()

    def update(self) -> None:
        self._age += 1
        if self._art.changed() and not self._name:
            self.word = DrainedWord(sprites.LOGO.copy())
        self.word.update()

    def draw(self, players: int, calm: bool) -> None:
        age = self._age // 3 if calm else self._age
        draw_open_water(SCENE.height, age)
        LAND.draw(*SCENE.middle)
        for lead, y in ((100, 12), (170, 8), (270, 6)):
            CLOUD.draw(_drifted(lead + age // 24), y)
        for lead, y in ((86, 20), (100, 16), (160, 22)):
            GULL.draw(_drifted(lead + age // 6), y, (age // 16 + lead // 4) % 2)
        BOAT.draw(_drifted(128 + age // 20), 124 + sine(3 * age) // ONE)
        SAILS.draw(*HUB, age // 10 % 4)
        for poses, (x, y) in ((sprites.PIP, PIP_AT), (sprites.WREN, WREN_AT))[:players]:
            if self.word.done:
                poses.cheer.draw(x, y - sprites.HOP[age // 10 % len(sprites.HOP)])
            else:
                poses.up.draw(x, y)
        # A second line of tagline lifts the word, since the signpost begins just below.
        lift = PITCH * max(0, len(self._lines) - 1)
        self.word.draw(MIDDLE, WORD_Y - lift)
        for number, line in enumerate(self._lines):
            _draw_line(TAGLINE_Y - lift + number * PITCH, line, PAPER)
        if self._credit:
            _draw_line(CREDIT_Y, self._credit, GOLD)


def _draw_line(y: int, line: str, colour: int) -> None:
    wide = text.width(line) + 2 * GAP
    pyxel.rect(MIDDLE - wide // 2, y - 2, wide, PITCH, INK)
    text.centred(y, line, colour)


def signpost(targets: Sequence[Target]) -> list[Target]:
    """Gives each target the box of a plank. The first is twice the size of the others."""
    top = SCENE.bottom - FIRST_PLANK - max(len(targets) - 1, 4) * PLANK - 1
    widest = max(text.width(target.label, bold=True) for target in targets[1:])
    first = max(2 * text.width(targets[0].label, bold=True), widest + PLANK)
    for number, target in enumerate(targets):
        words, height = (widest, PLANK) if number else (first, FIRST_PLANK)
        target.box = Box(LEFT, top, words + 2 * GAP + POINT, height)
        top += height
    return list(targets)


def draw_signpost(targets: Sequence[Target], focused: Target) -> None:
    timber.draw_post(POST_X, targets[0].box.y - 2, ABOUT.bottom)
    for plank in targets:
        box, ink = plank.box, INK if plank is focused else PAPER
        timber.draw_plank(*box, plank is focused, 1)
        if plank is targets[0]:
            word = _word(plank.label, ink)
            x, y = box.middle[0] - word.width // 2 - GAP // 2, box.middle[1] - ROWS // 2 - 1
            pyxel.blt(x, y, word, 0, 0, word.width, ROWS, sprites.CLEAR, scale=2)
        else:
            text.write(box.x + GAP + 1, box.text_y, plank.label, ink, bold=True)
    pyxel.rect(*ABOUT, INK)
    text.centred(ABOUT.text_y, focused.help, GOLD)


@lru_cache(2)
def _word(label: str, colour: int) -> pyxel.Image:
    image = pyxel.Image(text.width(label, bold=True), ROWS)
    image.cls(sprites.CLEAR)
    image.text(0, 0, label, colour, font(True))
    return image


def _drifted(distance: int) -> int:
    """Across the screen, off its right edge, and in again from the left."""
    return distance % (WIDTH + CLOUD.width) - CLOUD.width // 2
