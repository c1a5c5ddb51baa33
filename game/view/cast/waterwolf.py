"""How the Waterwolf is drawn, in the field and when it is beaten."""

from itertools import takewhile

import pyxel

from ...palette.roles import CRAB, DEEP, FOAM, GOLD, INK, LEAF, PAPER
from ...rules.creatures.waterwolf import WARNING, Attack, Waterwolf
from ...rules.sea.field import DIKE, SEA, Field
from ...rules.units import SECOND, TURN, Point, line
from ...rules.world import World
from ...ui import sprites
from ...ui.layout import GAP, Box
from ...ui.sprites import Sprite
from .strokes import draw_joints, draw_warning_dot, out_from

LESSON = "Drain round its mills, one at a time. It hunts you: lure it off, then run and build."
REACH = sprites.WOLVES[0].width // 2
NEWS = ("", "It howls! ", "It dives! ")  # at each stage
PUMPING = SECOND  # in which a beaten Waterwolf dwindles in the field
SINKING = SECOND * 3 // 2
DOT_EVERY = 8

# The body's outline, foam and water. Each has a frame for every radius from `THINNEST`.
COILS, THINNEST = [Sprite(0, v, 24, 24, "wolf") for v in (0, 24, 48)], 2
# These have a frame for each eighth of a turn.
CREST, SMALL_CREST = Sprite(0, 72, sheet="wolf"), Sprite(0, 88, sheet="wolf")
TUFT, PAW, BREAKER = (Sprite(128, v, sheet="wolf") for v in (72, 88, 128))
TAIL = Sprite(0, 104, 24, 24, "wolf")
WHIRLPOOL = Sprite(0, 128, 32, 32, "wolf")
EIGHTH = TURN // 8


def task(world: World) -> str:
    wolves = _wolves(world)
    if any(wolf.sank_at for wolf in wolves):
        return "Only one mill at a time!"
    if world.shore.digger:
        return "Hold the dike: run to it!"
    left = sum(not mill.turning for mill in world.gifts.mills)
    mills = (
        "Last mill" if left == 1 else "Next mill" if world.progress.done else "Drain round a mill"
    )
    return NEWS[wolves[0].stage] + mills if wolves else mills


def _wolves(world: World) -> list[Waterwolf]:
    return [swimmer for swimmer in world.swimmers if isinstance(swimmer, Waterwolf)]


def draw_marks(world: World, frame: int) -> None:
    """Drops run from it to each mill that turns, and from where it dived under a dike."""
    mills = [(mill.x, mill.y) for mill in world.gifts.mills if mill.turning]
    for wolf in _wolves(world):
        for mill in mills:
            _draw_drops(wolf.place, mill, frame)
        if wolf.attack is Attack.HOWL:
            _draw_breakers_ways(wolf, world.field)
        if wolf.sank_at:
            WHIRLPOOL.draw(*wolf.sank_at, frame // 4 % 4)
            _draw_drops(wolf.sank_at, wolf.place, 2 * frame)


def _draw_drops(start: Point, end: Point, frame: int) -> None:
    for x, y in line(start, end)[frame // 2 % DOT_EVERY :: DOT_EVERY]:
        pyxel.circ(x, y, 2, DEEP)
        pyxel.circ(x, y, 1, FOAM)


def draw(wolf: Waterwolf) -> None:
    head, (x, y) = sprites.WOLVES[wolf.stage], wolf.place
    _draw_body(wolf)
    if wolf.attack is Attack.DIVE:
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
        BREAKER.draw(*breaker.place, _eighth((0, 0), breaker.velocity))


def _draw_body(wolf: Waterwolf) -> None:
    """It pours out of a whirlpool. Paws and tufts lie under it, and crests run along its back."""
    joints, radii = list(wolf.joints), wolf.radii
    last = len(joints) - 1
    if joints[last] == joints[last - 1]:  # the rest of it is still under water
        last = max(1, joints.index(joints[last]))
        WHIRLPOOL.draw(*joints[last], wolf.age // 3 % 4)
    else:
        _draw_beside(TAIL, joints[last], _eighth(joints[last - 2], joints[last]), GAP)
    ways = [_eighth(joints[min(n + 2, last)], joints[max(n - 2, 0)]) for n in range(last + 1)]
    legs = len(joints) // 5, len(joints) * 3 // 5
    for n in range(last - 3, 1, -1):
        for side in (-1, 1):
            if n in legs:
                stroke = side * (wolf.age // 10 + n) % 2
                _draw_beside(PAW, joints[n], ways[n] + side * (1 + stroke), radii[n] + 4)
            elif n % 3 == 0 and min(abs(n - leg) for leg in legs) > 1:
                _draw_beside(TUFT, joints[n], ways[n] + side * 3, radii[n] + 1)
    for coil in COILS:
        draw_joints(coil, zip(joints[:last], radii, strict=False), THINNEST)
    for n in range(last - 4, 0, -3):
        (CREST if radii[n] > 5 else SMALL_CREST).draw(*joints[n], ways[n])


def _draw_beside(sprite: Sprite, place: Point, eighth: int, far: int) -> None:
    sprite.draw(*out_from(place, eighth * EIGHTH, far), eighth % 8)


def _eighth(start: Point, end: Point) -> int:
    """The way from one to the other, in eighths of a turn."""
    return round(pyxel.atan2(end[1] - start[1], end[0] - start[0]) / 45) % 8


def _draw_howl(wolf: Waterwolf) -> None:
    since = WARNING - wolf.warning
    for ring in (0, 6):
        pyxel.circb(wolf.x, wolf.y, 2 * wolf.radius + (since // 2 + ring) % 12, PAPER)


def _draw_breakers_ways(wolf: Waterwolf, field: Field) -> None:
    """A dotted line grows along the way of each breaker, as far as the land."""
    for breaker in wolf.breakers_at(wolf.aim):
        way = line(wolf.place, breaker.after(6 * (WARNING - wolf.warning)))
        for x, y in [*takewhile(lambda cell: field.at(*cell) in (SEA, DIKE), way)][::DOT_EVERY]:
            draw_warning_dot(x, y)


def _draw_dive(wolf: Waterwolf, head: Sprite) -> None:
    """Its head sinks in one whirlpool, and a ring closes on another, where it will rise."""
    turn, (x, y) = wolf.age // 3 % 4, wolf.aim
    WHIRLPOOL.draw(*wolf.place, turn)
    if above := head.height * wolf.warning // WARNING:
        top = head._replace(height=above)
        top.draw(wolf.x, wolf.y + (head.height - above) // 2 - (head.height - above) // 3)
    _draw_drops(wolf.place, wolf.aim, 2 * wolf.age)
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
