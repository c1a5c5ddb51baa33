"""Pop-ups. The events of one tick share one pop-up, so each dike shows only one."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from ...palette.roles import GOLD
from ...rules.creatures.heron import Heron
from ...rules.events import Cue, Event
from ...rules.points.daring import crop_for
from ...rules.points.scoring import WITH_PRIZE
from ...rules.sea.field import SEA, Field
from ...rules.sea.find import SIZE
from ...rules.tools import Tool
from ...rules.units import SECOND, Point
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui import sprites, text
from ..cast.heron_view import draw_flying
from ..cast.tool_looks import TOOL_WORDS
from ..scenery.dikes import CROP_COLOURS
from ..scenery.find import NAMES

MOST_POPUPS, MOST_DEEDS = 3, 3
LIFE = SECOND * 3 // 2
RISE = 12
TALL = 2 * text.LINE  # of the points with words below
SHIFTS = [
    (dx, dy) for dy in (0, 24, -24) for dx in (0, -20, 20, -40, 40)
]  # the first is liked best
HARVESTS = (Cue.REEDS, Cue.PASTURE, Cue.TULIPS)
DEEDS = {  # the greatest first
    Cue.EXTRA_LIFE: "Extra life!",
    Cue.BONUS_LOST: "Bonus lost",
    Cue.BREACH: "Breach!",
    Cue.FOUND: "",
    Cue.PARTED: "Parted!",
    Cue.BOSS_STRUCK: "It breaks free!",
    Cue.NETTED: "Netted!",
    Cue.RESCUED: "Rescued!",
    Cue.GUST: "Gust!",
    Cue.FROST: "Frost!",
    Cue.BELL: "Ebb!",
    Cue.CLOSE_SHAVE: "Close shave!",
    Cue.TOOL: "",
    Cue.STRANDED: "Stranded!",
    Cue.MUSKRAT_FLEES: "Shoo!",
}


@dataclass
class Popup:
    harvest: Event | None
    deeds: list[Event]
    place: Point = (0, 0)  # the middle of its top, before it rises
    age: int = 0

    @property
    def points(self) -> str:
        """What the dike enclosed, and its multiplier."""
        if not (harvest := self.harvest):
            return ""
        what = "Land+prize" if harvest.kind == WITH_PRIZE else "Land"
        return f"{what} {harvest.points} ×{harvest.number}"

    @property
    def words(self) -> str:
        return " ".join(list(dict.fromkeys(map(_words_for, self.deeds)))[:MOST_DEEDS])


def _words_for(deed: Event) -> str:
    if deed.cue is Cue.FOUND:
        return f"{NAMES[deed.kind]}!"
    if deed.kind == Heron.kind:
        return DEEDS[Cue.MUSKRAT_FLEES]
    return DEEDS[deed.cue] or TOOL_WORDS[Tool(deed.kind)][0]


class Popups:
    def __init__(self, field: Field) -> None:
        self._field = field
        self.shown: deque[Popup] = deque(maxlen=MOST_POPUPS)

    def show(self, events: Sequence[Event]) -> None:
        harvest = next((event for event in events if event.cue in HARVESTS), None)
        deeds = [event for event in events if event.cue in DEEDS]
        if harvest:
            self.shown.clear()
        if harvest or deeds:
            deeds.sort(key=lambda deed: list(DEEDS).index(deed.cue))
            popup = Popup(harvest, deeds)
            popup.place = self._place_for(popup)
            self.shown.append(popup)

    def _place_for(self, popup: Popup) -> Point:
        """A dike's pop-up goes on the driest spot near it, because swimmers would cover it.

        One that names a find goes just above the find, or below it if there is no room.
        """
        first = popup.harvest or popup.deeds[0]
        half = (
            max(text.width(popup.points, bold=True), text.width(popup.words)) // 2 + text.TAG_MARGIN
        )
        if found := next((deed for deed in popup.deeds if deed.cue is Cue.FOUND), None):
            above, below = found.y - SIZE // 2 - TALL - 4, found.y + SIZE // 2 + RISE + 2
            return max(half, min(found.x, WIDTH - half)), above if above >= 2 * RISE else below
        places = [
            (
                max(half, min(first.x + dx, WIDTH - half)),
                max(2 * RISE, min(first.y + dy - TALL, FIELD_HEIGHT - TALL - 4)),
            )
            for dx, dy in (SHIFTS if popup.harvest else SHIFTS[:1])
        ]

        def water(place: Point) -> int:
            (x, y), cells = place, self._field.cells
            rows = range((y - RISE) * WIDTH + x, (y + TALL) * WIDTH + x, WIDTH)
            return sum(cells.count(SEA, row - half, row + half) for row in rows)

        return min(places, key=water)

    def update(self) -> None:
        for popup in self.shown:
            popup.age += 1
        while self.shown and self.shown[0].age > LIFE:
            self.shown.popleft()

    def draw(self) -> None:
        for popup in self.shown:
            for deed in popup.deeds:
                if deed.kind == Heron.kind:
                    draw_flying(deed.x + 2 * popup.age, deed.y - popup.age**2 // 16, popup.age)
                elif deed.cue is Cue.STRANDED:
                    sprites.JELLYFISH_STRANDED.draw(deed.x, deed.y)
                elif deed.cue is Cue.BOSS_STRUCK:
                    sprites.NET.draw(deed.x, deed.y - popup.age)
            x, y = popup.place[0], popup.place[1] - min(popup.age // 2, RISE)
            if harvest := popup.harvest:
                text.tag(x, y, popup.points, CROP_COLOURS[crop_for(harvest.number)], bold=True)
            if popup.deeds:
                text.tag(x, y + text.LINE, popup.words, GOLD)
