"""The everyday creatures of the sea. Each is one class here, and one row in view/cast/looks.py."""

from collections import deque
from collections.abc import Sequence
from math import isqrt

from ..beavers.beaver import Beaver
from ..chance import Chance
from ..events import Cue, Event
from ..sea.field import Field, gap_to
from ..units import ONE, SECOND, TURN, Direction, Point, sine
from .swimmer import RADIUS, Swimmer, Waters

EEL_JOINT = 3  # cells between joints: near enough that no dike fits between two
EEL_RADII: tuple[int, ...] = (3,) * 7 + (2,) * 6 + (1,) * 4  # from head to tail
EEL_WIGGLE, EEL_WIGGLE_RATE = 34, 5  # the angle to each side, and how fast it swings
EEL_CHASING_BEND = 2  # angle a tick
EEL_CURIOSITY = 55  # percent chance, at each change of course, of noticing an open dike
EEL_WARNING = SECOND // 2  # for which its `?` shows before it can chase or bite
EEL_NOTICES = 44  # cells
EEL_LINGERS = 2 * SECOND  # it stays curious after a dike has closed

PIKE_SIGHT = 100
PIKE_NOTICES = 14  # cells of dike
PIKE_WARNING, PIKE_DASH, PIKE_REST = SECOND * 5 // 6, SECOND, 3 * SECOND

PUFFER_SWOLLEN = 5

JELLY_PULSE = SECOND * 4 // 3


class Eel(Swimmer):
    """Changes course at random. While a dike is open, it may grow curious and chase the beaver.

    It shows a `?` while it is curious, or near a beaver or a dike. Until that has shown for half
    a second it neither chases nor bites.
    """

    kind, mark, column = "eel", "E", 4
    speed = 205

    def __init__(self, x: int, y: int, chance: Chance) -> None:
        super().__init__(x, y, chance)
        self.radii = EEL_RADII
        self.joints = deque([(x, y)] * len(EEL_RADII), len(EEL_RADII))
        self.curious = 0  # ticks left
        self.warned = 0  # ticks for which its `?` has shown
        self._whim_left = 0
        self._bend = 0

    def covers(self, x: int, y: int) -> bool:
        for (joint_x, joint_y), radius in zip(self.joints, self.radii, strict=True):
            if -radius <= x - joint_x <= radius and -radius <= y - joint_y <= radius:
                return True
        return super().covers(x, y)

    def _behave(self, waters: Waters, pace: int) -> None:
        prey, chance = waters.prey(self.place), waters.chance
        self._whim_left -= 1
        if self._whim_left <= 0:
            self._whim_left = chance.between(SECOND // 2, SECOND * 3 // 2)
            self._bend = chance.between(-1, 1)
            if prey.dike and not self.curious and chance.below(100) < EEL_CURIOSITY:
                self.curious = EEL_LINGERS
                waters.events.append(Event(Cue.EEL_CURIOUS, self.x, self.y))
        if self.curious:
            self.curious = EEL_LINGERS if prey.dike else self.curious - 1
        self.warned = self.warned + 1 if self.curious or self._is_near(waters.beavers) else 0
        if self.curious and self.warned > EEL_WARNING:
            self._bend = EEL_CHASING_BEND * self.bend_to(waters.lure(prey))
        self.turn(self._bend)
        wiggle = sine(self.age * EEL_WIGGLE_RATE) * EEL_WIGGLE // ONE
        self._cruise(waters.field, self.speed * pace // 100, wiggle)
        self._hold_bite()

    def leap_to(self, place: Point) -> None:
        super().leap_to(place)
        self.joints.extend([place] * len(self.radii))

    def drift(self, field: Field, way: Direction) -> None:
        super().drift(field, way)
        self._hold_bite()

    def _hold_bite(self) -> None:
        if self.warned <= EEL_WARNING:
            self.bite = None

    def _is_near(self, beavers: Sequence[Beaver]) -> bool:
        near = EEL_NOTICES
        for beaver in beavers:
            for x, y in (self.place, self.joints[len(self.joints) // 2], self.joints[-1]):
                if -near <= x - beaver.x <= near and -near <= y - beaver.y <= near:
                    return True
            if beaver.dike and any(gap_to(p, self.place) <= near for p in beaver.pieces):
                return True
        return False

    def _moved(self) -> None:
        x, y = self.joints[0]
        if max(abs(x - self.x), abs(y - self.y)) >= EEL_JOINT:
            self.joints.appendleft((self.x, self.y))


class Pike(Swimmer):
    """Idles, takes aim at a dike in plain view of the player, dashes, and must then rest."""

    kind, mark, column = "pike", "K", 5
    speed, dash_speed = 50, 520

    def __init__(self, x: int, y: int, chance: Chance) -> None:
        super().__init__(x, y, chance)
        self.aim = (x, y)
        self.warning = self.dashing = 0  # ticks left
        self.resting = 0
        self._velocity = (0, 0)

    def _behave(self, waters: Waters, pace: int) -> None:
        if self.warning:
            self.warning -= 1
            if not self.warning:
                self.dashing = PIKE_DASH
                waters.events.append(Event(Cue.PIKE_DASHES, self.x, self.y))
        elif self.dashing:
            vx, vy = self._velocity
            stopped = any(self._swim(waters.field, vx * pace // 100, vy * pace // 100))
            self.dashing = 0 if stopped else self.dashing - 1
            self.resting = PIKE_REST
            if stopped:
                self._hit(waters)
        else:
            self.resting = max(0, self.resting - 1)
            self._cruise(waters.field, self.speed * pace // 100)
            if not self.resting and (aim := self._choose_aim(waters)) and aim != self.place:
                dx, dy = aim[0] - self.x, aim[1] - self.y
                far = isqrt(dx * dx + dy * dy)
                self.aim = aim
                self._velocity = dx * self.dash_speed // far, dy * self.dash_speed // far
                self.angle = TURN // 16 if dx > 0 else TURN * 9 // 16
                self.warning = PIKE_WARNING
                waters.events.append(
                    Event(Cue.BOSS_WARNS if self.boss else Cue.PIKE_WARNS, *self.place)
                )

    def _choose_aim(self, waters: Waters) -> Point | None:
        prey = waters.prey(self.place)
        dx, dy = prey.x - self.x, prey.y - self.y
        noticed = len(prey.dike) > PIKE_NOTICES and isqrt(dx * dx + dy * dy) <= PIKE_SIGHT
        return waters.lure(prey) if noticed else None

    def _hit(self, waters: Waters) -> None:
        """Called when a dash ends against something."""


class Puffer(Swimmer):
    """Drifts in straight lines, and swells at flood where it has room."""

    kind, mark, column = "puffer", "U", 6
    speed = 140

    def __init__(self, x: int, y: int, chance: Chance) -> None:
        super().__init__(x, y, chance)
        self.angle = TURN // 8 + chance.below(4) * TURN // 4 + chance.between(-14, 14)

    def _behave(self, waters: Waters, pace: int) -> None:
        if not waters.tide.flooding:
            self.radius = RADIUS
        elif self.radius < PUFFER_SWOLLEN and self._has_room(waters.field):
            self.radius += 1
            if self.radius == PUFFER_SWOLLEN:
                waters.events.append(Event(Cue.PUFFER_SWELLS, self.x, self.y))
        self._cruise(waters.field, self.speed * pace // 100)

    def _has_room(self, field: Field) -> bool:
        reach = self.radius + 1
        return all(
            self._clear(field, self.x, self.y + side, reach, True)
            and self._clear(field, self.x + side, self.y, reach, False)
            for side in (-reach, reach)
        )


class Jellyfish(Swimmer):
    """Moves in pulses. It is not a fish, so the water round it can be drained."""

    kind, mark, column = "jellyfish", "J", 7
    speed = 130
    is_fish, stings = False, True

    def _behave(self, waters: Waters, pace: int) -> None:
        since = self.age % JELLY_PULSE
        if not since:
            self.angle = waters.chance.below(TURN)
            waters.events.append(Event(Cue.JELLY_PULSES, self.x, self.y))
        self._cruise(waters.field, self.speed * pace * (JELLY_PULSE - since) // JELLY_PULSE // 100)


class Sheep(Swimmer):
    """Adrift on a raft. It is rescued when its water is drained, or a dike is built up to it."""

    kind, mark, column = "sheep", "S", 11
    speed = 30
    is_fish = bites = False

    def _behave(self, waters: Waters, pace: int) -> None:
        self._cruise(waters.field, self.speed * pace // 100)
