"""One row for each kind of swimmer: how it is drawn, and what is said about it."""

from collections.abc import Callable
from typing import Any, NamedTuple

import pyxel

from ..palette.roles import CRAB, EEL, PAPER
from ..rules import creatures
from ..rules.bosses import Queen, Surge, Waterwolf, Whiskers
from ..rules.creatures import Eel, Jellyfish, Pike, Puffer, Sheep
from ..rules.digger import Muskrat
from ..rules.swimmer import Swimmer
from ..rules.units import TURN, cosine
from . import sprites
from .sprites import Sprite


class Looks(NamedTuple):
    draw: Callable[[Any], None]
    portrait: Sprite
    lesson: str
    line: str  # the lesson, where it has no card
    death: str


def _stroke(swimmer: Swimmer) -> int:
    return swimmer.age // 12 % 2


def _leftward(swimmer: Swimmer) -> bool:
    return cosine(swimmer.angle) < 0


def _draw_eel(eel: Eel) -> None:
    body = list(zip(eel.joints, eel.radii, strict=True))[::-1]
    for sprite in (sprites.EEL_OUTLINE, sprites.EEL_BODY):
        for (x, y), radius in body:
            sprite.draw(x, y, radius - 1)
    sprites.EEL_HEAD.draw(eel.x, eel.y, (eel.angle + TURN // 16) % TURN * 8 // TURN)
    if eel.warned:
        chasing = eel.curious and eel.warned > creatures.EEL_WARNING
        (sprites.ALARM if chasing else sprites.QUERY).draw(eel.x, eel.y - 11)


def _draw_pike(
    pike: Pike, swimming: Sprite = sprites.PIKE, biting: Sprite = sprites.PIKE_BITING
) -> None:
    if pike.warning:
        _draw_aim(pike)
    if pike.warning or pike.dashing:
        biting.draw(pike.x, pike.y, 0, _leftward(pike))
    else:
        swimming.draw(pike.x, pike.y, _stroke(pike), _leftward(pike))


def _draw_aim(pike: Pike) -> None:
    """A dotted line that grows toward the spot it will strike."""
    aim_x, aim_y = pike.aim
    dots = 12
    for dot in range(1, 1 + min(dots, (creatures.PIKE_WARNING - pike.warning) // 2)):
        x, y = pike.x + (aim_x - pike.x) * dot // dots, pike.y + (aim_y - pike.y) * dot // dots
        pyxel.rect(x - 1, y - 1, 3, 3, CRAB)
        pyxel.pset(x, y, PAPER)
    pyxel.circb(aim_x, aim_y, 5, CRAB)
    sprites.ALARM.draw(pike.x, pike.y - 10)


def _draw_puffer(puffer: Puffer) -> None:
    sprite = sprites.PUFFER_SWOLLEN if puffer.radius > puffer.size else sprites.PUFFER
    sprite.draw(puffer.x, puffer.y, _stroke(puffer), _leftward(puffer))


def _draw_jellyfish(jellyfish: Jellyfish) -> None:
    gliding = jellyfish.age % creatures.JELLY_PULSE > creatures.JELLY_PULSE // 2
    sprites.JELLYFISH.draw(jellyfish.x, jellyfish.y, gliding)


def _draw_sheep(sheep: Swimmer) -> None:
    sprites.RAFT.draw(sheep.x, sheep.y, sheep.age // 30 % 2, not _leftward(sheep))


def _draw_whiskers(whiskers: Whiskers) -> None:
    _draw_pike(whiskers, sprites.WHISKERS, sprites.WHISKERS_BITING)


def _draw_queen(queen: Queen) -> None:
    pyxel.pal(EEL, CRAB)
    _draw_eel(queen)
    pyxel.pal()
    sprites.CROWN.draw(queen.x, queen.y - 5)


def _draw_waterwolf(wolf: Swimmer) -> None:
    sprites.WATERWOLF.draw(wolf.x, wolf.y, wolf.age // 8 % 2)


DIGGER_SPRITES = {Muskrat.kind: sprites.MUSKRAT, Surge.kind: sprites.SURGE}
LOOKS = {
    Eel.kind: Looks(
        _draw_eel,
        sprites.EEL,
        "Its side of a dike stays wet. Its touch on an open dike costs a life.",
        "The eel's side stays wet. Keep it off your dike",
        "The eel bit the dike!",
    ),
    Pike.kind: Looks(
        _draw_pike,
        sprites.PIKE_BITING,
        "It takes aim, then dashes. Close the dike fast, or back up.",
        "The pike takes aim, then dashes at your dike",
        "The pike struck the dike!",
    ),
    Puffer.kind: Looks(
        _draw_puffer,
        sprites.PUFFER_SWOLLEN,
        "It bounces about, and swells at high tide.",
        "The puffer bounces, and swells at high tide",
        "A puffer burst the dike!",
    ),
    Jellyfish.kind: Looks(
        _draw_jellyfish,
        sprites.JELLYFISH,
        "It stings an open dike, but its side drains.",
        "A jellyfish stings, but its side drains",
        "A jellyfish stung the dike!",
    ),
    Sheep.kind: Looks(
        _draw_sheep,
        sprites.RAFT,
        "It does no harm. Drain the water round its raft, or build a dike to it.",
        "Drain the water round a sheep to rescue it",
        "",
    ),
    Whiskers.kind: Looks(
        _draw_whiskers,
        sprites.WHISKERS,
        "He rams thin walls, and fits no narrow water. Shrink his pool three times.",
        "Shrink Old Whiskers' pool three times",
        "Old Whiskers rammed the dike!",
    ),
    Queen.kind: Looks(
        _draw_queen,
        sprites.CROWN,
        "Halve her pool and she splits. Shut each piece in a tiny pool.",
        "Halve the Queen's pool, again and again",
        "The Queen bit the dike!",
    ),
    Waterwolf.kind: Looks(
        _draw_waterwolf,
        sprites.WATERWOLF,
        "Each tide it surges at a field: run there! Drain round every mill.",
        "Drain round every mill to beat the Waterwolf",
        "The Waterwolf took the dike!",
    ),
}
