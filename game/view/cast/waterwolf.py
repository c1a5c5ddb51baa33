"""How the Waterwolf is drawn, in the field and when it is beaten."""

from functools import lru_cache
from itertools import takewhile

import pyxel

from ...palette.roles import CRAB, DEEP, FOAM, GOLD, INK, LEAF, PAPER
from ...resources.in_use import from_art
from ...rules.creatures.waterwolf import MILL_FIELD, STRUCK, WARNING, Attack, Waterwolf
from ...rules.sea.field import DIKE, SEA, Field
from ...rules.units import SECOND, TURN, Point, line
from ...rules.world import World
from ...ui import sprites
from ...ui.layout import GAP, Box
from ...ui.sprites import Sprite
from .strokes import WARNING_DOT, Figure, draw_stars, out_from

LESSON = f"Bring a field of {MILL_FIELD}% to each mill. It hunts you: lure it off, then build."
REACH = sprites.WOLVES[0].width // 2
PUMPING = SECOND  # in which a beaten Waterwolf dwindles in the field
SINKING = SECOND * 3 // 2
DOT_EVERY = 8
HURLED, RINGING = 22, 14  # ticks: the sails' flight from their mill, and the rings where they hit

# The body's outline, foam and water. Each has a frame for every radius from `THINNEST`.
COILS, THINNEST = [Sprite(0, v, 24, 24, "wolf") for v in (0, 24, 48)], 2
# These have a frame for each eighth of a turn.
CREST, SMALL_CREST = Sprite(0, 72, sheet="wolf"), Sprite(0, 88, sheet="wolf")
TUFT, PAW, BREAKER = (Sprite(128, v, sheet="wolf") for v in (72, 88, 128))
TAIL = Sprite(0, 104, 24, 24, "wolf")
WHIRLPOOL = Sprite(0, 128, 32, 32, "wolf")
EIGHTH = TURN // 8
PAWS_REACH = 24  # from a joint


def task(world: World) -> str:
    if world.shore.digger:
        return "Hold the dike: run to it!"
    return f"Bring a {MILL_FIELD}% field to a mill"


def draw_marks(world: World, frame: int) -> None:
    for wolf in world.swimmers:
        if isinstance(wolf, Waterwolf) and wolf.attack is Attack.HOWL:
            _draw_breakers_ways(wolf, world.field)


def draw(wolf: Waterwolf) -> None:
    head, (x, y) = sprites.WOLVES[wolf.stage], wolf.place
    surfaced = wolf.joints[-1] != wolf.joints[-2]
    whirl = None if surfaced else wolf.age // 3 % 4
    _body(tuple(wolf.joints), wolf.radii, whirl, wolf.age // 10 % 2).draw()
    if wolf.struck:
        _draw_strike(wolf, head)
    elif wolf.attack is Attack.DIVE:
        _draw_dive(wolf, head)
    elif wolf.attack is Attack.HOWL:
        _draw_howl(wolf)
        head.draw(x + wolf.age // 2 % 2, y - 2, wolf.age // 3 % 2)
    else:
        head.draw(x, y, wolf.age // (5 if wolf.chasing else 12) % 2)
        if wolf.warned:
            sign = sprites.ALARM if wolf.chasing else sprites.QUERY
            sign.draw(x, max(y - head.height // 2 - 2, sign.height // 2))
    for breaker in wolf.breakers:
        BREAKER.draw(*breaker.place, _eighth(*breaker.velocity))


@from_art(4)
def _body(
    joints: tuple[Point, ...], radii: tuple[int, ...], whirl: int | None, stride: int
) -> Figure:
    """It pours out of a whirlpool. Paws and tufts lie under it, and crests run along its back."""
    figure, last = Figure(joints, PAWS_REACH), len(joints) - 1

    def way(start: int, end: int) -> int:
        (x, y), (to_x, to_y) = joints[min(start, last)], joints[max(end, 0)]
        return _eighth(to_x - x, to_y - y)

    def add_beside(sprite: Sprite, n: int, eighth: int, far: int) -> None:
        figure.add(sprite, out_from(joints[n], eighth * EIGHTH, far), eighth % 8)

    if whirl is None:
        add_beside(TAIL, last, way(last - 2, last), GAP)
    else:  # the rest of it is still under water
        last = max(1, joints.index(joints[last]))
        figure.add(WHIRLPOOL, joints[last], whirl)
    fore, hind = len(joints) // 5, len(joints) * 3 // 5
    for n in range(last - 3, 1, -1):
        if n in (fore, hind):
            spread, ahead = 1 + (stride + n) % 2, way(n + 2, n - 2)
            for side in (-spread, spread):
                add_beside(PAW, n, ahead + side, radii[n] + 4)
        elif n % 3 == 0 and abs(n - fore) > 1 and abs(n - hind) > 1:
            ahead = way(n + 2, n - 2)
            for side in (-3, 3):
                add_beside(TUFT, n, ahead + side, radii[n] + 1)
    for coil in COILS:
        figure.add_joints(coil, zip(joints[:last], radii, strict=False), THINNEST)
    for n in range(last - 4, 0, -3):
        figure.add(CREST if radii[n] > 5 else SMALL_CREST, joints[n], way(n + 2, n - 2))
    return figure


@lru_cache(1024)
def _eighth(dx: int, dy: int) -> int:
    """A way, in eighths of a turn."""
    return round(pyxel.atan2(dy, dx) / 45) % 8


def _draw_strike(wolf: Waterwolf, head: Sprite) -> None:
    """A mill that has begun to turn hurls its sails at the wolf, which reels."""
    (x, y), age = wolf.place, STRUCK - wolf.struck
    way = line(wolf.struck_by, wolf.place)
    flown = len(way) * age // HURLED
    head.draw(x + (age >= HURLED) * (age // 4 % 3 - 1) * 2, y, age >= HURLED)
    for radius, colour in ((3, INK), (2, FOAM)):
        for place in way[max(0, flown - len(way)) : flown + 1 : GAP]:
            pyxel.circ(*place, radius, colour)
    if age < HURLED:
        sprites.SAILS.draw(*way[flown], age // 2 % 4)
        return
    draw_stars(x, y - head.height // 2, age, head.width // 2)
    for ring in range(3) if age < HURLED + RINGING else ():
        pyxel.circb(x, y, 2 * (age - HURLED) + 8 + ring, PAPER if ring else GOLD)


def _draw_howl(wolf: Waterwolf) -> None:
    since = WARNING - wolf.warning
    for ring in (0, 6):
        pyxel.circb(wolf.x, wolf.y, 2 * wolf.radius + (since // 2 + ring) % 12, PAPER)


def _draw_breakers_ways(wolf: Waterwolf, field: Field) -> None:
    """A dotted line grows along the way of each breaker, as far as the land."""
    for breaker in wolf.breakers_at(wolf.aim):
        way = line(wolf.place, breaker.after(6 * (WARNING - wolf.warning)))
        for x, y in [*takewhile(lambda cell: field.at(*cell) in (SEA, DIKE), way)][::DOT_EVERY]:
            WARNING_DOT.draw(x, y)


def _draw_dive(wolf: Waterwolf, head: Sprite) -> None:
    """Its head sinks in one whirlpool, and a ring closes on another, where it will rise."""
    turn, (x, y) = wolf.age // 3 % 4, wolf.aim
    WHIRLPOOL.draw(*wolf.place, turn)
    if above := head.height * wolf.warning // WARNING:
        top = head._replace(height=above)
        top.draw(wolf.x, wolf.y + (head.height - above) // 2 - (head.height - above) // 3)
    for drop in line(wolf.place, wolf.aim)[wolf.age % DOT_EVERY :: DOT_EVERY]:
        pyxel.circ(*drop, 2, DEEP)
        pyxel.circ(*drop, 1, FOAM)
    WHIRLPOOL.draw(x, y, turn)
    pyxel.circ(x, y, 6, INK)
    for ring in (0, 1):
        pyxel.circb(x, y, WHIRLPOOL.width // 2 + wolf.warning // 6 + ring, CRAB)
    sprites.ALARM.draw(x, y)


def _dwindle(shapes: tuple[Sprite, ...], x: int, y: int, age: int, lasts: int) -> None:
    if age < lasts:
        sprites.WOLF_PUDDLE.draw(x, y)
        shape = shapes[age * len(shapes) // lasts]
        shape.draw(x - GAP, y + 2 * GAP - shape.height // 2, age // 6 % 2)
    else:
        draw_puddle(x, y, age)


def draw_remains(x: int, y: int, age: int) -> None:
    _dwindle(sprites.WOLVES[-1:], x, y, age, PUMPING)


def draw_beaten(stage: Box, age: int) -> None:
    x, horizon = stage.middle[0], stage.bottom - stage.height // 3
    pyxel.circ(stage.right - 14 * GAP, horizon - min(age // 3, stage.height // 2), 9, GOLD)
    pyxel.rect(stage.x, horizon, stage.width, stage.height, LEAF)
    for mill in (stage.x + 3 * GAP, stage.x + 13 * GAP, stage.right - 6 * GAP):
        sprites.MILL.draw(mill, horizon - 2 * GAP)
        sprites.SAILS.draw(mill, horizon - 3 * GAP, age // 5 % 4)
    _dwindle((sprites.WOLF_FACE, *sprites.WOLVES), x, stage.bottom - 3 * GAP, age, SINKING)


def draw_puddle(x: int, y: int, age: int) -> None:
    """All that is left of the Waterwolf, and the sheep that drinks from it."""
    sprites.WOLF_PUDDLE.draw(x, y)
    sprites.SHEEP.draw(x + sprites.SHEEP.width - 2, y - 4, age // SECOND % 2)
