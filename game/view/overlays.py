"""What is drawn over any scene: notices, and the wave that washes one scene into the next."""

from collections import deque

import pyxel

from ..palette.roles import FOAM, GOLD
from ..rules.units import ONE, SECOND, sine
from ..screen import HEIGHT, WIDTH
from ..ui import layout

WIPE_FRAMES = 18
SWELL = 8
MOST_NOTICES, LONGEST_NOTICE = 8, 360


class Notices:
    """Messages, one at a time, each for long enough to read."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=MOST_NOTICES)
        self._shown = 0

    def add(self, message: str) -> None:
        if len(message) > LONGEST_NOTICE:
            message = "..." + message[-LONGEST_NOTICE:]
        if message not in self.waiting:
            self.waiting.append(message)

    def withdraw(self, words: str) -> None:
        """Take back any that holds these words."""
        if self.waiting and words in self.waiting[0]:
            self._shown = 0
        self.waiting = deque((old for old in self.waiting if words not in old), MOST_NOTICES)

    def update(self) -> None:
        if self.waiting:
            self._shown += 1
            if self._shown > 2 * SECOND + 3 * len(self.waiting[0]):
                self.waiting.popleft()
                self._shown = 0

    def draw(self) -> None:
        if self.waiting:
            parts = [layout.centred(self.waiting[0])]
            layout.dialog(parts, layout.box_for(parts)._replace(y=layout.PAGE.y), GOLD)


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
