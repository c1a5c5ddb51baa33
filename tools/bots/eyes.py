"""What a bot knows of the creatures: where they were a moment ago."""

from collections import deque
from typing import NamedTuple

from game.rules.beavers.beaver import Beaver
from game.rules.creatures.everyday import Eel, Pike
from game.rules.creatures.heron import Heron
from game.rules.creatures.swimmer import Swimmer
from game.rules.creatures.waterwolf import BREAKER_RADIUS, Attack, Waterwolf
from game.rules.units import SECOND, Point, distance
from game.rules.world import World

GLANCE_EVERY = 5  # ticks
WATCHES_FOR = SECOND * 3 // 4  # ticks, before it looks round for a nearer threat
NO_CRAB = 1000
BREAKERS_AHEAD = range(0, 2 * SECOND, 6)  # ticks


class Hazard(NamedTuple):
    """A place that the screen shows will be deadly."""

    place: Point
    radius: int
    due: int  # ticks until then


class Sighting(NamedTuple):
    # Read only for its identity and its constant attributes, so the bot cannot cheat.
    swimmer: Swimmer
    place: Point
    moved: Point  # since the glance before
    body: tuple[Point, ...]
    dash_in: int | None  # for a pike, the least ticks until it could dash
    stunned: int = 0  # ticks left
    hazards: tuple[Hazard, ...] = ()

    def drift(self, ticks: int) -> Point:
        """Where it would be if it held its course."""
        (x, y), (dx, dy) = self.place, self.moved
        return x + dx * ticks // GLANCE_EVERY, y + dy * ticks // GLANCE_EVERY


class Glance(NamedTuple):
    ticks: int
    swimmers: list[Sighting]
    crabs: list[Point]
    digger: Point | None


class Eyes:
    """Delayed sightings. While the `watcher` beaver lays a dike, only one swimmer is followed."""

    def __init__(self, world: World, late: int, watcher: Beaver | None = None) -> None:
        self.late = late
        self._glances = deque([_glance(world, None)])
        self._watcher = watcher
        self._watched: Swimmer | None = None
        self._looks_round_at = 0

    def look(self, world: World) -> None:
        glances, watcher = self._glances, self._watcher
        if world.ticks - glances[-1].ticks >= GLANCE_EVERY:
            glances.append(_glance(world, glances[-1]))
        while len(glances) > 1 and world.ticks - glances[1].ticks >= self.late:
            glances.popleft()
        if not (watcher and watcher.dike):
            self._watched, self._looks_round_at = None, 0
        elif world.ticks >= self._looks_round_at:
            self._looks_round_at = world.ticks + WATCHES_FOR
            threats = [s for s in self.seen.swimmers if world.is_harmful(s.swimmer)]
            nearest = min(threats, key=lambda s: distance(s.place, watcher.place), default=None)
            self._watched = nearest.swimmer if nearest else None

    def minds(self, swimmer: Swimmer) -> bool:
        """A heron lands straight ahead, where the beaver is already looking."""
        return self._watched in (None, swimmer) or isinstance(swimmer, Heron)

    @property
    def seen(self) -> Glance:
        return self._glances[0]

    def crab_distance(self, point: Point) -> int:
        return min((distance(point, crab) for crab in self.seen.crabs), default=NO_CRAB)


def _glance(world: World, last: Glance | None) -> Glance:
    before = {sighting.swimmer: sighting.place for sighting in last.swimmers} if last else {}
    crabs, digger = world.shore.crabs, world.shore.digger
    return Glance(
        world.ticks,
        [_sight(swimmer, before.get(swimmer, swimmer.place)) for swimmer in world.swimmers],
        [(crab.x, crab.y) for crab in crabs],
        digger.place if digger else None,
    )


def _sight(swimmer: Swimmer, was: Point) -> Sighting:
    joints = swimmer.joints if isinstance(swimmer, Eel) else ()
    body = (joints[2], joints[len(joints) // 2]) if joints else ()
    dash_in = None
    if isinstance(swimmer, Pike):
        dash_in = swimmer.warning or (0 if swimmer.dashing else SECOND + swimmer.resting)
        dash_in = SECOND + swimmer.stunned if swimmer.stunned else dash_in
    moved = (swimmer.x - was[0], swimmer.y - was[1]) if swimmer.speed else (0, 0)
    if isinstance(swimmer, Waterwolf):
        return _sight_wolf(swimmer, moved)
    return Sighting(swimmer, swimmer.place, moved, body, dash_in, swimmer.stunned)


def _sight_wolf(wolf: Waterwolf, moved: Point) -> Sighting:
    """It lies still while it warns of an attack, and a dive is no sign of its speed."""
    coming = wolf.breakers_at(wolf.aim) if wolf.attack is Attack.HOWL else []
    hazards = [
        Hazard(breaker.after(ticks), BREAKER_RADIUS, wait + ticks)
        for breakers, wait in ((wolf.breakers, 0), (coming, wolf.warning))
        for breaker in breakers
        for ticks in BREAKERS_AHEAD
    ]
    if wolf.attack is Attack.DIVE:
        hazards.append(Hazard(wolf.aim, 2 * wolf.radius, wolf.warning))
    moved = (0, 0) if distance(moved, (0, 0)) > 2 * wolf.radius else moved
    body = tuple(wolf.joints)[3::5]
    return Sighting(wolf, wolf.place, moved, body, None, wolf.warning, tuple(hazards))
