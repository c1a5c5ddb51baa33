"""One row for each kind of swimmer: how it is drawn, and what is said about it."""

from collections.abc import Callable
from typing import Any, NamedTuple

import pyxel

from ...palette.roles import CRAB, EARTH, EEL, GOLD, INK, PUFFER
from ...resources.in_use import from_art
from ...rules.creatures import everyday as creatures
from ...rules.creatures.bosses import STUNS, Queen, Whiskers
from ...rules.creatures.digger import Muskrat
from ...rules.creatures.everyday import Eel, Jellyfish, Pike, Puffer, Sheep
from ...rules.creatures.heron import Heron
from ...rules.creatures.swimmer import Swimmer
from ...rules.creatures.waterwolf import Surge, Waterwolf
from ...rules.units import TURN, Point, cosine
from ...ui import sprites
from ...ui.sprites import Sprite
from . import heron_view, waterwolf
from .strokes import STARS, WARNING_DOT, Figure, draw_stars, out_from

WHISKERS_HIDES = (EARTH, EARTH, PUFFER, CRAB)  # at each stage
STUN_BAR = 24
EEL_COIL = 8
BODIES_KEPT = 16
QUEEN_GIRTHS = (3, 1)  # beyond an eel's, at each stage but her last


class Looks(NamedTuple):
    draw: Callable[[Any], None]
    portrait: Sprite
    lesson: str
    line: str  # the lesson, where it has no card
    death: str
    reach: int = 0  # from its middle to its picture's edge, if that is larger than its portrait


def _stroke(swimmer: Swimmer) -> int:
    return swimmer.age // 12 % 2


def _leftward(swimmer: Swimmer) -> bool:
    return cosine(swimmer.angle) < 0


def _coiled(swum: tuple[Point, ...], coil: int) -> list[Point]:
    """An eel's joints, of which those that have yet to swim lie in a coil."""
    joints = list(swum)
    tail, first = joints[-1], joints.index(joints[-1])
    for turn in range(1, len(joints) - first if first < len(joints) - 2 else 0):
        far, angle = min(coil * turn // 3, coil + turn // 3), turn * TURN // 20
        joints[first + turn] = out_from(tail, angle, far)
    return joints


@from_art(BODIES_KEPT)
def _eel_body(swum: tuple[Point, ...], radii: tuple[int, ...]) -> Figure:
    joints = _coiled(swum, EEL_COIL)
    figure = Figure(joints, sprites.EEL_OUTLINE.width // 2)
    for sprite in (sprites.EEL_OUTLINE, sprites.EEL_BODY):
        figure.add_joints(sprite, zip(joints[::-1], radii[::-1], strict=True), 1)
    return figure


def _draw_eel(eel: Eel) -> None:
    _eel_body(tuple(eel.joints), eel.radii).draw()
    sprites.EEL_HEAD.draw(eel.x, eel.y, (eel.angle + TURN // 16) % TURN * 8 // TURN)
    _draw_sign(eel, 11)


def _draw_sign(eel: Eel, above: int) -> None:
    if eel.warned:
        chasing = eel.curious and eel.warned > creatures.EEL_WARNING
        (sprites.ALARM if chasing else sprites.QUERY).draw(
            eel.x, max(eel.y - above, sprites.ALARM.height // 2)
        )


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
        WARNING_DOT.draw(x, y)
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
    x, y = whiskers.place
    pyxel.pal(EARTH, WHISKERS_HIDES[whiskers.stage])
    if whiskers.stunned:
        sprites.WHISKERS_STUNNED.draw(x, y, 0, _leftward(whiskers))
        top = max(y - sprites.WHISKERS_STUNNED.height // 2, STARS)
        draw_stars(x, top + STARS, whiskers.age, STUN_BAR // 2)
        left = STUN_BAR * whiskers.stunned // STUNS[whiskers.stage]
        pyxel.rect(x - STUN_BAR // 2 - 1, y + whiskers.radius - 1, STUN_BAR + 2, 4, INK)
        pyxel.rect(x - STUN_BAR // 2, y + whiskers.radius, left, 2, GOLD)
    else:
        _draw_pike(whiskers, sprites.WHISKERS_SWIMMING, sprites.WHISKERS_BITING)
    pyxel.pal()


@from_art(BODIES_KEPT)
def _queen_body(swum: tuple[Point, ...], radii: tuple[int, ...], stage: int) -> Figure:
    joints, girth = _coiled(swum, sprites.QUEEN_HEADS[stage].width // 2), QUEEN_GIRTHS[stage]
    figure = Figure(joints, max(radii) + girth + 3)
    for colour, more in ((INK, 2), (EEL, 1), (CRAB, -1)):
        for (x, y), radius in zip(joints, radii, strict=True):
            figure.image.circ(x, y, radius + girth + more, colour)
    for x, y in joints[::-2]:
        figure.image.rect(x - 1, y - 1, 2, 2, GOLD)
    return figure


def _draw_queen(queen: Queen) -> None:
    """At her last stage, each piece is drawn as an eel with a crown."""
    if queen.stage == len(QUEEN_GIRTHS):
        pyxel.pal(EEL, CRAB)
        _draw_eel(queen)
        pyxel.pal()
        sprites.CROWN.draw(queen.x, queen.y - 5)
        return
    head = sprites.QUEEN_HEADS[queen.stage]
    _queen_body(tuple(queen.joints), queen.radii, queen.stage).draw()
    head.draw(*queen.place)
    _draw_sign(queen, head.height // 2 + sprites.ALARM.height // 2)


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
    Heron.kind: Looks(
        heron_view.draw_heron,
        heron_view.PORTRAIT,
        "It lands in the way of a long dike. Go round its ring. A drain drives it off.",
        "A heron lands in a long dike's way. Go round",
        "The heron speared the dike!",
    ),
    Whiskers.kind: Looks(
        _draw_whiskers,
        sprites.WHISKERS,
        "Bait him with a short dike, and back up. While he is stunned, shrink his pool.",
        "Bait Old Whiskers, and build while he is stunned",
        "Old Whiskers rammed the dike!",
        sprites.WHISKERS_SWIMMING.width // 2,
    ),
    Queen.kind: Looks(
        _draw_queen,
        sprites.CROWN,
        "Shrink her pool and she splits. Net each piece in a pool of its own.",
        "Give each piece of the Queen its own small pool",
        "The Queen bit the dike!",
        sprites.QUEEN_HEADS[0].width // 2,
    ),
    Waterwolf.kind: Looks(
        waterwolf.draw,
        sprites.WATERWOLF,
        waterwolf.LESSON,
        "Bring a big field to each mill",
        "The Waterwolf took the dike!",
        waterwolf.REACH,
    ),
}
