"""The bot's mind: pick a dike, walk to its root, lay it, and bolt if it goes wrong."""

from ..rules.chance import Chance
from ..rules.field import SEA
from ..rules.score import TULIPS_ABOVE
from ..rules.units import DIRECTIONS, SECOND, Command, Direction, Point
from ..rules.world import State, World
from .plans import Plan, ahead, crab_near, distance, reach, spare, trace, walks, way_to
from .styles import STYLES

IDEAS = 36  # plans weighed at a time
NEAR_WALK, FAR_WALK = 90, 900
THINK_EVERY = SECOND // 4
LOOK_EVERY = SECOND // 5  # a person's reaction time, roughly
PATIENCE = 20 * SECOND  # without a claim, after which its caution is down to half
WALL_WIDTH = 4
DODGE = 24
CRAB_ALARM = 22
CRAB_DETOUR = 60  # what a crab at the far end adds to a way ashore


class Bot:
    def __init__(self, style: str = "careful", seed: int = 0) -> None:
        self.style = STYLES[style]
        self._chance = Chance(seed)
        self._world: World | None = None
        self._plan: Plan | None = None
        self._route: list[Point] = []  # places still to pass, the next one last
        self._wall: tuple[Point, Direction, Direction] | None = None  # its tip, out and side
        self._think_at = self._claimed_at = 0

    def command(self, world: World) -> Command:
        if world is not self._world:
            self._world, self._wall = world, None
            self._plan, self._route = None, []
            self._think_at = self._claimed_at = 0
        if world.state is not State.PLAYING:
            self._plan, self._route = None, []
            self._claimed_at = world.ticks
            return Command()

        pip = world.pip
        here = pip.x, pip.y
        if (pip.x | pip.y) & 1:
            # A gust can carry Pip over the next even cell within this tick: say what to do there.
            return self._steer(ahead(here, pip.heading, 1)) if world.gust else Command()
        if pip.dike:
            if world.ticks >= self._think_at:
                self._think_at = world.ticks + LOOK_EVERY
                self._watch(world)
        elif self._should_think(world, here):
            self._think_at = world.ticks + THINK_EVERY
            self._think(world)
        return self._steer(here)

    def _steer(self, here: Point) -> Command:
        while self._route and self._route[-1] == here:
            self._route.pop()
        return Command(way_to(here, self._route[-1]), build=True) if self._route else Command()

    def _caution(self, world: World) -> int:
        return self.style.caution * PATIENCE // (PATIENCE + world.ticks - self._claimed_at)

    def _spare(self, world: World, plan: Plan, wait: int = 0) -> int:
        return spare(world, plan.corners, plan.length + wait, self._caution(world))

    def _should_think(self, world: World, here: Point) -> bool:
        if crab_near(world, here, CRAB_ALARM):
            fleeing = self._plan and distance(here, self._plan.corners[0]) <= 2
            return not fleeing
        if self._plan and here == self._plan.corners[0] and self._spare(world, self._plan) < 0:
            self._plan, self._route = None, []
        return world.ticks >= self._think_at and not self._route

    def _think(self, world: World) -> None:
        self._plan, self._route = None, []
        cornered = crab_near(world, (world.pip.x, world.pip.y), CRAB_ALARM)
        for limit in (2, NEAR_WALK) if cornered else (NEAR_WALK, FAR_WALK):
            found = walks(world, limit)
            shore = [point for point in found if world.field.is_wet(*point)]
            plans = self._ideas(world, shore) if shore else []
            plans.sort(key=lambda plan: -self._worth(world, plan, found[plan.corners[0]][1]))
            for plan in plans:
                if self._spare(world, plan, min(found[plan.corners[0]][1], NEAR_WALK) // 3) >= 0:
                    self._follow(plan, found)
                    return
            if cornered and plans:
                self._follow(max(plans, key=lambda plan: self._spare(world, plan)), found)
                return
            if cornered and not shore:
                return
            if shore and not cornered and self._chance.below(4):
                return

    def _follow(self, plan: Plan, found: dict[Point, tuple[Point, int]]) -> None:
        self._plan, self._route = plan, plan.corners[::-1]
        while found[self._route[-1]][1]:
            self._route.append(found[self._route[-1]][0])
        if self.style.builds_walls and len(plan.corners) == 4:
            root, first, second, _ = plan.corners
            self._wall = second, way_to(root, first), way_to(second, first)

    def _ideas(self, world: World, shore: list[Point]) -> list[Plan]:
        chance, style, field = self._chance, self.style, world.field
        starts = []
        if self._wall and self._wall[0] in shore:
            starts.append(self._wall)
        for idea in range(IDEAS):
            root = shore[0] if idea < IDEAS // 4 else chance.pick(shore)
            if outs := [way for way in DIRECTIONS if field.at(*ahead(root, way, 1)) == SEA]:
                out, turn = chance.pick(outs), chance.pick((-1, 1))
                starts.append((root, out, (out[1] * turn, out[0] * turn)))
        plans = []
        for root, out, side in starts:
            legs = self._leg(), self._leg()
            if style.builds_walls and ((root, out, side) == self._wall or chance.below(2)):
                legs = style.longest_leg, WALL_WIDTH
            if reach(field, root, out) <= style.longest_dike and chance.below(2):
                legs = style.longest_dike, 0
            plan = trace(world, root, out, side, legs)
            if plan and plan.area and plan.length <= style.longest_dike:
                plans += [] if crab_near(world, plan.corners[-1], CRAB_ALARM) else [plan]
        return plans

    def _leg(self) -> int:
        return 2 * self._chance.between(2, self.style.longest_leg // 2)

    def _worth(self, world: World, plan: Plan, walk: int) -> int:
        area = plan.area
        if area * 100 > TULIPS_ABOVE * world.field.first_sea:
            area *= self.style.greed
        if self._wall and plan.corners[0] == self._wall[0]:
            area += world.field.first_sea  # carry on with the wall, and plug it when it is near
        return area * 1000 // (walk + plan.length + SECOND)

    def _watch(self, world: World) -> None:
        """Out on the water: if a swimmer or a crab is in the way, take the best way ashore."""
        pip, field = world.pip, world.field
        here = pip.x, pip.y

        def cost(route: list[Point]) -> int:
            length = Plan([here, *route[::-1]], 0).length
            return length + CRAB_DETOUR * crab_near(world, route[0], 8 + min(length, 16) // 2)

        routes = [self._route] if self._route else []
        if routes and not crab_near(world, self._route[0], CRAB_ALARM):
            dike = [*pip.dike[::8], here, *self._route[::-1]]
            if spare(world, dike, cost(self._route), self.style.caution) >= 0:
                return
        routes.append(pip.dike[::2])
        for way in DIRECTIONS:
            for side in ((way[1], way[0]), (-way[1], -way[0])):
                for leg in (DODGE, field.width):
                    plan = trace(world, here, way, side, (leg, field.width))
                    if plan and plan.corners[-1] != pip.dike[0]:
                        routes.append(plan.corners[:0:-1])
        self._route = min(routes, key=cost)
