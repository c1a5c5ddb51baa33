"""Pop-ups. All that happens in one tick makes one, so a dike has one."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import pyxel

from ..palette.roles import GOLD, INK
from ..rules.daring import crop_for
from ..rules.events import Cue, Event
from ..rules.tools import Tool
from ..rules.units import SECOND, TILE
from . import sprites, text
from .dikes import CROP_COLOURS
from .screen import FIELD_HEIGHT, WIDTH
from .tool_looks import TOOL_WORDS

MOST_POPUPS, MOST_DEEDS = 3, 3
LIFE = SECOND * 3 // 2
RISE = 12
HARVESTS = (Cue.REEDS, Cue.PASTURE, Cue.TULIPS)
DEEDS = {  # the greatest first
    Cue.EXTRA_LIFE: "Extra life!",
    Cue.BONUS_LOST: "Bonus lost",
    Cue.BREACH: "Breach!",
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
    age: int = 0

    @property
    def points(self) -> str:
        return f"{self.harvest.points} x{self.harvest.number}" if self.harvest else ""

    @property
    def words(self) -> str:
        words = (DEEDS[deed.cue] or TOOL_WORDS[Tool(deed.kind)][0] for deed in self.deeds)
        return " ".join(list(dict.fromkeys(words))[:MOST_DEEDS])


class Popups:
    def __init__(self) -> None:
        self.shown: deque[Popup] = deque(maxlen=MOST_POPUPS)

    def show(self, events: Sequence[Event]) -> None:
        harvest = next((event for event in events if event.cue in HARVESTS), None)
        deeds = [event for event in events if event.cue in DEEDS]
        if harvest:
            self.shown.clear()
        if harvest or deeds:
            deeds.sort(key=lambda deed: list(DEEDS).index(deed.cue))
            self.shown.append(Popup(harvest, deeds))

    def update(self) -> None:
        for popup in self.shown:
            popup.age += 1
        while self.shown and self.shown[0].age > LIFE:
            self.shown.popleft()

    def draw(self) -> None:
        for popup in self.shown:
            for deed in popup.deeds:
                if deed.cue is Cue.STRANDED:
                    sprites.JELLYFISH_STRANDED.draw(deed.x, deed.y)
                elif deed.cue is Cue.BOSS_STRUCK:
                    sprites.NET.draw(deed.x, deed.y - popup.age)
            first = popup.harvest or popup.deeds[0]
            y = max(44, min(first.y, FIELD_HEIGHT - 4)) - 20 - min(popup.age // 2, RISE)
            if popup.harvest:
                width = TILE * len(popup.points)
                left = max(2, min(first.x - width // 2, WIDTH - width - 2))
                pyxel.rect(left - 2, y - 2, width + 3, 11, INK)
                text.big(left, y, popup.points, CROP_COLOURS[crop_for(first.number)])
            if popup.deeds:
                text.tag(first.x, y + 11, popup.words, GOLD)
