"""Spray, petals, rain and score pop-ups. Their randomness is not the rules'."""

from collections import deque
from dataclasses import dataclass

import pyxel

from ..palette import roles
from ..rules.chance import Chance
from ..rules.events import Cue, Event
from ..rules.tools import Tool
from ..rules.units import SECOND
from . import sprites, text
from .screen import FIELD_HEIGHT, WIDTH
from .tool_looks import TOOL_WORDS

MOST_SPECKS, MOST_POPUPS = 120, 12
POPUP_LIFE = SECOND * 3 // 2
RAINDROPS = 28
PETALS = (roles.CRAB, roles.GOLD, roles.JELLY, roles.PAPER, roles.PUFFER)

_BURSTS = {
    Cue.DIKE_BEGUN: (4, (roles.FOAM,)),
    Cue.DIKE_WORN: (1, (roles.FOAM, roles.GOLD)),
    Cue.DIKE_CLOSED: (12, (roles.SAND, roles.PAPER)),
    Cue.OVERFLOW: (2, (roles.CRAB, roles.PAPER)),
    Cue.TULIPS: (30, PETALS),
    Cue.DIKE_DARING: (1, (roles.PAPER, roles.GOLD)),
    Cue.NET_CAST: (14, (roles.FOAM, roles.PAPER)),
    Cue.MUSKRAT_DIGS: (8, (roles.EARTH, roles.SAND)),
    Cue.MUSKRAT_FLEES: (12, (roles.FOAM,)),
    Cue.BREACH: (40, (roles.EARTH, roles.SAND, roles.FOAM)),
    Cue.CLOSE_SHAVE: (12, (roles.GOLD, roles.PAPER)),
    Cue.BOSS_STRUCK: (40, (roles.FOAM, roles.PAPER, roles.GOLD)),
    Cue.BOSS_WARNS: (10, (roles.FOAM,)),
    Cue.CRAB_LANDS: (6, (roles.FOAM,)),
    Cue.CRAB_LEAVES: (8, (roles.SAND, roles.CRAB)),
    Cue.LIFE_LOST: (26, (roles.FOAM, roles.PAPER, roles.GOLD)),
}
_WORDS = {
    Cue.REEDS: "Reeds",
    Cue.PASTURE: "Pasture x2",
    Cue.TULIPS: "TULIPS x4",
    Cue.STRANDED: "Stranded!",
    Cue.PARTED: "Parted!",
    Cue.GUST: "Gust: faster!",
    Cue.FROST: "Frost: frozen!",
    Cue.BELL: "Bell: ebb!",
    Cue.CLOSE_SHAVE: "Close shave!",
    Cue.NETTED: "Netted!",
    Cue.MUSKRAT_FLEES: "Shoo!",
    Cue.BREACH: "Breach!",
    Cue.BONUS_LOST: "Bonus lost",
    Cue.RESCUED: "Rescued!",
    Cue.BOSS_STRUCK: "It breaks free!",
    Cue.TOOL: "",
    Cue.EXTRA_LIFE: "Extra life!",
}


@dataclass
class Speck:
    x: float
    y: float
    vx: float
    vy: float
    colour: int
    life: int
    weight: float


@dataclass
class Popup:
    event: Event
    y: int
    age: int = 0


class Effects:
    def __init__(self) -> None:
        self._chance = Chance(1)
        self._specks: deque[Speck] = deque(maxlen=MOST_SPECKS)
        self._popups: deque[Popup] = deque(maxlen=MOST_POPUPS)

    def show(self, event: Event) -> None:
        if event.cue in _BURSTS:
            self.burst(event.x, event.y, *_BURSTS[event.cue])
        if event.cue in _WORDS:
            y = max(34, min(event.y, FIELD_HEIGHT - 4))
            while any(abs(o.y - y) < 9 and abs(o.event.x - event.x) < 72 for o in self._popups):
                y += 9 if event.y < FIELD_HEIGHT // 2 else -9
            self._popups.append(Popup(event, y))

    def burst(self, x: int, y: int, count: int, colours: tuple[int, ...]) -> None:
        chance = self._chance
        for _ in range(count):
            vx, vy = chance.between(-12, 12) / 10, chance.between(-18, -2) / 10
            self._specks.append(
                Speck(x, y, vx, vy, chance.pick(colours), chance.between(14, 30), 0.09)
            )

    def drop_petal(self) -> None:
        chance = self._chance
        x, y, vx = chance.below(WIDTH + 60) - 60, chance.below(FIELD_HEIGHT) - 40, 0.5
        vy = chance.between(3, 8) / 10
        self._specks.append(Speck(x, y, vx, vy, chance.pick(PETALS), 2 * SECOND, 0))

    def update(self) -> None:
        for _ in range(len(self._specks)):
            speck = self._specks.popleft()
            speck.x += speck.vx
            speck.y += speck.vy
            speck.vy += speck.weight
            speck.life -= 1
            if speck.life:
                self._specks.append(speck)
        for popup in self._popups:
            popup.age += 1
        while self._popups and self._popups[0].age > POPUP_LIFE:
            self._popups.popleft()

    def draw_specks(self) -> None:
        for speck in self._specks:
            size = 1 + (speck.life > 8)
            pyxel.rect(speck.x, speck.y, size, size, speck.colour)

    def draw_popups(self) -> None:
        for popup in self._popups:
            cue, x, y, points, kind = popup.event
            if cue is Cue.STRANDED:
                sprites.JELLYFISH_STRANDED.draw(x, y)
            elif cue is Cue.BOSS_STRUCK:
                sprites.NET.draw(x, y - popup.age)
            words = TOOL_WORDS[Tool(kind)][0] if cue is Cue.TOOL else _WORDS[cue]
            words += f" {points:+}" if points else ""
            colour = roles.PAPER if cue in (Cue.REEDS, Cue.PASTURE) else roles.GOLD
            text.tag(x, popup.y - 10 - min(popup.age, 24) // 2, words, colour)


def draw_rain(frame: int) -> None:
    for drop in range(RAINDROPS):
        x, y = (drop * 97 - frame * 2) % WIDTH, (drop * drop * 31 + frame * 5) % FIELD_HEIGHT
        pyxel.line(x, y, x - 2, y + 5, roles.FOAM)
