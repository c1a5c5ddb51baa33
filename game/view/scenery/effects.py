"""Spray, petals, rain and leaving creatures. Their random stream cannot affect play."""

from collections import deque
from typing import NamedTuple

import pyxel

from ...palette import roles
from ...rules.chance import Chance
from ...rules.events import Cue, Event
from ...rules.units import SECOND
from ...screen import FIELD_HEIGHT, WIDTH
from ..cast.exits import EXITS, draw_exit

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


class Speck(NamedTuple):
    x: int  # where it set out
    y: int
    vx: float
    vy: float
    weight: float
    colour: int
    since: int  # the frame
    life: int


class Effects:
    def __init__(self) -> None:
        self._chance, self._frame = Chance(1), 0
        self._specks: deque[Speck] = deque(maxlen=MOST_SPECKS)
        self._exits: list[tuple[int, Event]] = []  # each with the frame in which it began

    def show(self, event: Event) -> None:
        if event.cue in _BURSTS:
            self.burst(event.x, event.y, *_BURSTS[event.cue])
        if event.cue in EXITS:
            self._exits.append((self._frame, event))

    def burst(self, x: int, y: int, count: int, colours: tuple[int, ...]) -> None:
        chance = self._chance
        for _ in range(count):
            vx, vy = chance.between(-12, 12) / 10, chance.between(-18, -2) / 10
            colour, life = chance.pick(colours), chance.between(14, 30)
            self._specks.append(Speck(x, y, vx, vy, 0.09, colour, self._frame, life))

    def drop_petal(self) -> None:
        chance = self._chance
        x, y = chance.below(WIDTH + 60) - 60, chance.below(FIELD_HEIGHT) - 40
        vy, colour = chance.between(3, 8) / 10, chance.pick(PETALS)
        self._specks.append(Speck(x, y, 0.5, vy, 0, colour, self._frame, 2 * SECOND))

    def update(self) -> None:
        self._frame += 1
        while self._specks and self._frame - self._specks[0].since >= self._specks[0].life:
            self._specks.popleft()

    def draw_exits(self) -> None:
        for since, event in self._exits:
            if (age := self._frame - since) <= EXITS[event.cue]:
                draw_exit(event, age)

    def draw_specks(self) -> None:
        for x, y, vx, vy, weight, colour, since, life in self._specks:
            if (age := self._frame - since) < life:
                size = 2 if life - age > 8 else 1
                pyxel.rect(x + vx * age, y + (vy + weight * age / 2) * age, size, size, colour)


def draw_rain(frame: int) -> None:
    for drop in range(RAINDROPS):
        x, y = (drop * 97 - frame * 2) % WIDTH, (drop * drop * 31 + frame * 5) % FIELD_HEIGHT
        pyxel.line(x, y, x - 1, y + 3, roles.PIKE)
