"""Spray, petals and rain. They have their own random stream, so they cannot affect play."""

from collections import deque
from dataclasses import dataclass

import pyxel

from ...palette import roles
from ...rules.chance import Chance
from ...rules.events import Cue, Event
from ...rules.units import SECOND
from ...screen import FIELD_HEIGHT, WIDTH

MOST_SPECKS = 120
RAINDROPS = 14
PETALS = (roles.CRAB, roles.GOLD, roles.JELLY, roles.PAPER, roles.PUFFER)

_BURSTS = {
    Cue.DIKE_BEGUN: (4, (roles.FOAM,)),
    Cue.DIKE_WORN: (1, (roles.FOAM, roles.GOLD)),
    Cue.DIKE_CLOSED: (12, (roles.SAND, roles.PAPER)),
    Cue.OVERFLOW: (2, (roles.CRAB, roles.PAPER)),
    Cue.TULIPS: (30, PETALS),
    Cue.DIKE_DARING: (1, (roles.PAPER, roles.GOLD)),
    Cue.RAISED: (8, (roles.PAPER, roles.GOLD)),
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


@dataclass
class Speck:
    x: float
    y: float
    vx: float
    vy: float
    colour: int
    life: int
    weight: float


class Effects:
    def __init__(self) -> None:
        self._chance = Chance(1)
        self._specks: deque[Speck] = deque(maxlen=MOST_SPECKS)

    def show(self, event: Event) -> None:
        if event.cue in _BURSTS:
            self.burst(event.x, event.y, *_BURSTS[event.cue])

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

    def draw_specks(self) -> None:
        for speck in self._specks:
            size = 2 if speck.life > 8 else 1
            pyxel.rect(speck.x, speck.y, size, size, speck.colour)


def draw_rain(frame: int) -> None:
    for drop in range(RAINDROPS):
        x, y = (drop * 97 - frame * 2) % WIDTH, (drop * drop * 31 + frame * 5) % FIELD_HEIGHT
        pyxel.line(x, y, x - 1, y + 3, roles.PIKE)
