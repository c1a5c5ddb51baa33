"""Messages over any scene, each put where it covers no button and no hint."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

from ..palette.roles import GOLD
from ..rules.units import SECOND
from ..ui import layout, sprites, text
from ..ui.focus import NOWHERE
from ..ui.layout import FINGER, FOOTER, PAD, SCREEN, Box

MOST_NOTICES, LONGEST_NOTICE = 8, 360
MOST_LINES = 8  # of the screen's width, for those that are shown together
GLANCE, FRAMES_A_LETTER = SECOND // 3, 3
BELL = FINGER + PAD  # the room to the left of the words
NARROWEST = 5 * FINGER
TALLEST_BUTTON = 2 * FINGER  # a taller target is a picture, a map or a page
HEIGHTS = [  # of a notice with one line, with two, and so on. A tall panel has a thick frame
    lines * text.LINE + (6 if lines < 3 else 2 * PAD) for lines in range(1, 2 * MOST_LINES)
]


class Notices:
    """Those that come together are shown together: a page at a time, if room is short."""

    def __init__(self) -> None:
        self._ages: dict[str, int] = {}  # the frames for which each has been shown
        self._hints: tuple[Box, ...] = ()
        self._targets: tuple[Box, ...] = ()

    @property
    def waiting(self) -> list[str]:
        return [*self._ages]

    @property
    def box(self) -> Box:
        return _place(self._shown(), self._hints, self._targets) if self._ages else NOWHERE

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

    def update(self, hints: Iterable[Box], targets: Iterable[Box]) -> None:
        """Given the boxes of the scene that they are shown over."""
        self._hints, self._targets = tuple(hints), tuple(targets)
        shown = self._shown()
        for message in shown:
            self._ages[message] += 1
            if self._ages[message] > _reading_time(shown):
                del self._ages[message]

    def draw(self) -> None:
        if not self._ages:
            return
        box, shown = self.box, self._shown()
        pages = _pages(shown, box)
        lines = pages[self._ages[shown[0]] * len(pages) // (_reading_time(shown) + 1) % len(pages)]
        layout.panel(box, GOLD)
        sprites.GIFTS["bell"].draw(box.x + BELL // 2 + 1, box.middle[1])
        top = box.centre(0, len(lines) * text.LINE).y + 1
        for number, line in enumerate(lines):
            text.write(box.x + BELL, top + number * text.LINE, line)

    def _shown(self) -> tuple[str, ...]:
        """The first, and as many more as can be read with it."""
        totals = accumulate(len(_lines([message], SCREEN)) for message in self._ages)
        return tuple(self._ages)[: max(1, sum(total <= MOST_LINES for total in totals))]


def _reading_time(messages: Sequence[str]) -> int:
    return 2 * SECOND + FRAMES_A_LETTER * sum(map(len, messages))


def _lines(messages: Sequence[str], room: Box) -> list[str]:
    return [line for message in messages for line in text.lines(message, room.width - BELL - PAD)]


def _pages(messages: Sequence[str], room: Box) -> list[list[str]]:
    lines, a_page = _lines(messages, room), sum(height <= room.height for height in HEIGHTS)
    return [lines[first : first + a_page] for first in range(0, len(lines), a_page)] or [[""]]


@lru_cache(4)
def _place(messages: tuple[str, ...], hints: tuple[Box, ...], targets: tuple[Box, ...]) -> Box:
    """Clear of every hint and button, and of each larger target unless that costs a page."""

    def pages_in(room: Box) -> int:
        return len(_pages(messages, room))

    rooms = [SCREEN]
    for box in (*hints, *(box for box in targets if box.height <= TALLEST_BUTTON)):
        rooms = _rooms_round(box, rooms)
    rooms = rooms or [FOOTER.split_left(layout.BACK_TARGET.width)[1].inset(0, -2)]
    fewest = min(map(pages_in, rooms))
    for box in (box for box in targets if box.height > TALLEST_BUTTON):
        rooms = [room for room in _rooms_round(box, rooms) if pages_in(room) <= fewest] or rooms
    # In play the foot of the screen is free, and there a notice hides the least water.
    room = min(rooms, key=lambda it: (pages_in(it), -it.width, it.bottom < SCREEN.bottom, it.y))
    height = HEIGHTS[len(_pages(messages, room)[0]) - 1]
    at_foot = room.bottom == SCREEN.bottom
    return room.split_bottom(height)[1] if at_foot else room.split_top(height)[0]


def _rooms_round(box: Box, rooms: list[Box]) -> list[Box]:
    """The largest parts of the rooms that the box leaves free, and that would hold a notice."""
    parts = {room for room in rooms if not room.meets(box)}
    for room in filter(box.meets, rooms):
        parts |= {
            room.split_top(box.y - room.y)[0],
            room.split_top(box.bottom - room.y)[1],
            room.split_left(box.x - room.x)[0],
            room.split_left(box.right - room.x)[1],
        }
    big = sorted(part for part in parts if part.width >= NARROWEST and part.height >= HEIGHTS[0])
    return [part for part in big if sum(other.encloses(part) for other in big) == 1]
