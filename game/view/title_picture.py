"""A title screen's picture: a word in the sea, a mill on the dike, and signposts for the menu."""

from collections.abc import Sequence

import pyxel

from ..palette.roles import GOLD, INK, PAPER
from ..resources.in_use import ArtWatch
from ..rules.units import ONE, sine
from ..screen import MIDDLE, WIDTH
from ..ui import sprites, text, timber
from ..ui.focus import Target
from ..ui.layout import ABOVE_FOOTER, GAP, Box
from ..ui.sprites import Sprite
from .drained_word import DrainedWord, lettering, logo
from .wavelets import draw_wavelets

TAGLINE = "Lay dikes. Drain the sea. Grow tulips."
SCENE, ABOUT = ABOVE_FOOTER.split_bottom(text.LINE + 2)
CREDIT_Y, WORD_Y, TAGLINE_Y, PITCH = 6, 56, 82, text.LINE + 2
PLANK, POINT = 13, 10  # a plank's height, and the length of its pointed end
POST_IN = 12  # from the planks' square ends

LAND, SAILS = Sprite(0, 0, WIDTH, SCENE.height, "title"), Sprite(0, 208, 48, 48, "title")
BOAT, GULL = Sprite(192, 208, 16, 16, "title"), Sprite(208, 208, 10, 4, "title")
CLOUD = Sprite(192, 226, 48, 14, "title")
HUB, PIP_AT, WREN_AT = (144, 121), (117, 153), (169, 154)


class TitlePicture:
    """With no `name`, the word is Polder's logo."""

    def __init__(self, name: str = "", tagline: str = TAGLINE, author: str = "") -> None:
        self.word = DrainedWord(lettering(name) if name else logo())
        room = WIDTH - 4 * GAP
        self._lines = text.few_lines(tagline, room)
        self._credit = text.fit(f"by {author}", room) if author else ""
        self._age = 0
        self._name, self._art = name, ArtWatch()

    def update(self) -> None:
        self._age += 1
        if self._art.changed() and not self._name:
            self.word = DrainedWord(logo())
        self.word.update()

    def draw(self, players: int, calm: bool) -> None:
        age = self._age // 3 if calm else self._age
        draw_wavelets(SCENE, age)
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
        # A second line of tagline lifts the word, since the signposts begin just below.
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


def signpost(targets: Sequence[Target], column: Box) -> list[Target]:
    """Gives each target the box of a plank, from the top of the column down."""
    for number, target in enumerate(targets):
        target.box = Box(column.x, column.y + number * PLANK, column.width, PLANK)
    return list(targets)


def draw_signposts(targets: Sequence[Target], focused: Target) -> None:
    """The planks point to the middle. Those on the left are the ways to play, in bold."""
    for left in (True, False):
        if planks := [target for target in targets if (target.box.x < MIDDLE) == left]:
            top = planks[0].box
            x = top.x + POST_IN if left else top.right - POST_IN
            timber.draw_post(x, top.y - 3, ABOUT.bottom)
            for plank in planks:
                _draw_plank(plank, left, plank.id == focused.id)
    pyxel.rect(*ABOUT, INK)
    text.centred(ABOUT.text_y, focused.help, GOLD)


def _draw_plank(target: Target, left: bool, focused: bool) -> None:
    """It is as long as its words."""
    row, bold = target.box, left and not target.adjust
    wide = text.width(target.label, bold) + GAP + POINT
    x = row.x if left else row.right - wide
    timber.draw_plank(x, row.y - 1, wide, PLANK + 1, focused, 1 if left else -1)
    ink = INK if focused else PAPER
    text.write(x + (GAP if left else POINT), row.y + 2, target.label, ink, bold)


def _drifted(distance: int) -> int:
    """Across the screen, off its right edge, and in again from the left."""
    return distance % (WIDTH + CLOUD.width) - CLOUD.width // 2
