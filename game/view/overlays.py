"""What is drawn over any scene: notices, and the wave that washes one scene into the next."""

from itertools import accumulate

import pyxel

from ..palette.roles import CRAB, FOAM, GOLD
from ..rules.units import ONE, SECOND, sine
from ..screen import HEIGHT, WIDTH
from ..ui import layout, sprites, text
from ..ui.layout import BACK_BUTTON, PAD, SCREEN, Box

WIPE_FRAMES = 18
SWELL = 8
MOST_NOTICES, LONGEST_NOTICE = 8, 360
MOST_LINES, MARGINS = 8, 6
ROOM = WIDTH - BACK_BUTTON.width - 2 * PAD
GLANCE, FRAMES_A_LETTER = SECOND // 3, 3
NOT_SAVED = "Not saved"


def draw_unsaved() -> None:
    """In the corner where screens have their heading, so that it hides no button."""
    box = Box(0, 0, text.width(NOT_SAVED) + 2 * PAD, text.LINE + MARGINS - 2)
    layout.panel(box, CRAB)
    text.centred(box.text_y, NOT_SAVED, GOLD, box.middle[0])


class Notices:
    """Messages along the foot of the screen. Those that come together are shown together."""

    def __init__(self) -> None:
        self._ages: dict[str, int] = {}  # the frames for which each has been shown

    @property
    def waiting(self) -> list[str]:
        return [*self._ages]

    @property
    def box(self) -> Box:
        """It has no height if there is nothing to say."""
        lines = len(self._lines())
        margins = MARGINS if lines < 3 else 2 * PAD  # a tall panel has a thick frame
        return SCREEN.split_bottom(lines * text.LINE + margins if lines else 0)[1]

    def add(self, message: str) -> None:
        if len(message) > LONGEST_NOTICE:
            message = "..." + message[-LONGEST_NOTICE:]
        self._ages[message] = 0
        self._ages = dict([*self._ages.items()][-MOST_NOTICES:])

    def withdraw(self, words: str) -> None:
        """Take back any that holds these words."""
        self._ages = {old: age for old, age in self._ages.items() if words not in old}

    def dismiss(self) -> None:
        """Those that have only just come stay, so that a double press cannot lose one."""
        self._ages = {old: age for old, age in self._ages.items() if age < GLANCE}

    def update(self) -> None:
        shown = self._shown()
        reading_time = 2 * SECOND + FRAMES_A_LETTER * sum(map(len, shown))
        for message in shown:
            self._ages[message] += 1
            if self._ages[message] > reading_time:
                del self._ages[message]

    def draw(self, beside_back: bool) -> None:
        """`beside_back` leaves the Back button in sight."""
        if not self._ages:
            return
        box = self.box
        corner, words = box.split_left(BACK_BUTTON.width)
        layout.panel(words if beside_back else box, GOLD)
        if not beside_back:
            sprites.GIFTS["bell"].draw(*corner.middle)
        lines = self._lines()
        top = box.centre(ROOM, len(lines) * text.LINE).y + 1
        for number, line in enumerate(lines):
            text.write(words.x + PAD, top + number * text.LINE, line)

    def _shown(self) -> list[str]:
        """The first, and as many more as there is room for."""
        totals = accumulate(len(text.lines(message, ROOM)) for message in self._ages)
        return self.waiting[: max(1, sum(total <= MOST_LINES for total in totals))]

    def _lines(self) -> list[str]:
        return [line for message in self._shown() for line in text.lines(message, ROOM)]


class Wipe:
    def __init__(self) -> None:
        self._before = pyxel.Image(WIDTH, HEIGHT)
        self._left = 0

    @property
    def running(self) -> bool:
        return self._left > 0

    def begin(self) -> None:
        self._before.blt(0, 0, pyxel.screen, 0, 0, WIDTH, HEIGHT)
        self._left = WIPE_FRAMES

    def update(self) -> None:
        self._left = max(0, self._left - 1)

    def draw(self) -> None:
        for x in range(0, WIDTH if self._left else 0, 4):
            edge = HEIGHT - HEIGHT * self._left // WIPE_FRAMES
            y = max(0, edge + sine(3 * x + 12 * self._left) * SWELL // ONE)
            pyxel.blt(x, y, self._before, x, y, 4, HEIGHT - y)
            pyxel.rect(x, y, 4, 4, FOAM)
