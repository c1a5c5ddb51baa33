"""The three bosses. Each is beaten by enclosing water, in three stages."""

from collections import deque

from .chance import Chance
from .creatures import EEL_RADII, Eel, Pike
from .digger import Digger
from .events import Cue
from .sight import in_sight
from .swimmer import Swimmer, Waters
from .units import SECOND, TURN, Point, distance
from .weak_spot import WeakSpot

WHISKERS_PONDERS = SECOND // 2  # between looks for a wall to ram
RAM_REACH = 8  # cells beyond his body
QUEEN_JOINTS = (24, 13, 8)  # at each stage


class Whiskers(Pike):
    """Too big for narrow water. He dashes at a dike as a pike does, or else rams a thin wall."""

    kind, mark, column = "whiskers", "W", 12
    speed, dash_speed = 90, 400
    boss, size = True, 8
    nets = (55, 32, 14)

    def __init__(self, x: int, y: int, chance: Chance) -> None:
        super().__init__(x, y, chance)
        self.wall: WeakSpot | None = None  # the place that he is about to ram
        self._footpaths = 0  # when he took aim

    def break_free(self, chance: Chance) -> list[Swimmer]:
        self.speed += Whiskers.speed // 3
        return super().break_free(chance)

    def _choose_aim(self, waters: Waters) -> Point | None:
        self.wall, self._footpaths = None, len(waters.field.footpaths)
        if (aim := super()._choose_aim(waters)) or self.age % WHISKERS_PONDERS:
            return aim
        walls = sorted(waters.thin_walls(), key=lambda wall: distance(wall.place, self.place))
        self.wall = next((w for w in walls if in_sight(waters.field, self.place, w.place)), None)
        return self.wall.place if self.wall else None

    def _hit(self, waters: Waters) -> None:
        wall, self.wall = self.wall, None
        if not wall or distance(wall.place, self.place) > 2 * (self.radius + RAM_REACH):
            return
        # Since he took aim, the land may have changed, or a beaver may have come to the place.
        if len(waters.field.footpaths) == self._footpaths and wall.is_clear_of(waters.beavers):
            self.rammed = wall


class Queen(Eel):
    """Each time she is netted she splits in two, until the pieces are small enough to carry."""

    kind, mark, column = "queen", "Q", 13
    boss = True
    nets = (55, 17, 5)

    def __init__(self, x: int, y: int, chance: Chance, stage: int = 0) -> None:
        super().__init__(x, y, chance)
        self.stage, joints = stage, QUEEN_JOINTS[stage]
        self.speed = Eel.speed * (4 - stage) // 4
        self.radii = tuple(EEL_RADII[joint * len(EEL_RADII) // joints] for joint in range(joints))
        self.joints = deque([(x, y)] * joints, joints)

    def break_free(self, chance: Chance) -> list[Swimmer]:
        return [Queen(self.x, self.y, chance, self.stage + 1) for _ in range(2)]


class Surge(Digger):
    kind, cue = "surge", Cue.BOSS_WARNS


class Waterwolf(Swimmer):
    """It roams, and at every tide sends a surge against a field. Each mill freed pumps it down."""

    kind, mark, column = "waterwolf", "O", 14
    speed = 170
    boss, size = True, 6

    def at_tide(self, waters: Waters) -> type[Digger]:
        return Surge

    def _behave(self, waters: Waters, pace: int) -> None:
        if self.age % SECOND == 0:
            self.angle = (self.angle + waters.chance.between(-TURN // 12, TURN // 12)) % TURN
        self._cruise(waters.field, self.speed * pace // 100)
