"""The bot's mind: pick a dike, walk to its root, lay it, and bolt if it goes wrong."""

from ..rules.chance import Chance
from ..rules.field import SEA
from ..rules.score import TULIPS_ABOVE
from ..rules.units import DIRECTIONS, SECOND, Command, Direction, Point
from ..rules.world import State, World
from .plans import Plan, Walks, ahead, crab_distance, reach, spare, trace, walks, way_to
from .styles import STYLES

IDEAS = 36  # plans weighed at a time
FLIGHT, NEAR_WALK, FAR_WALK = 40, 90, 900
THINK_EVERY = SECOND // 4
PATIENCE = 20 * SECOND  # without a claim, after which its caution is down to half
WALL_PIECE = 20, 4  # cells out, and across
DODGE = 24
CRAB_ALARM, CRAB_PANIC = 22, 10
CRAB_DETOUR = 1000  # what a crab at the far end adds to a way ashore

Start = tuple[Point, Direction, Direction]  # a root, the way out, and the side to turn to


class Bot:
    def __init__(self, style: str = "careful", seed: int = 0) -> None:
        self.style = STYLES[style]
        self._chance = Chance(seed)
        self._world: World | None = None
        self._plan: Plan | None = None
        self._route: list[Point] = []  # places still to pass, the next one last
        self._wall: Start | None = None  # the tip of the wall that it is building
        self._think_at = self._claimed_at = 0

    def command(self, world: World) -> Command:
        if world is not self._world or world.state is not State.PLAYING:
            self._wall = self._wall if world is self._world else None
            self._world, self._plan, self._route = world, None, []
            self._think_at = self._claimed_at = world.ticks
            return Command()

        pip = world.pip
        here = pip.x, pip.y
        if (pip.x | pip.y) & 1:
            # A gust can carry Pip over the next even cell within this tick: say what to do there.
            return self._steer(ahead(here, pip.heading, 1)) if world.gust else Command()
        crab = crab_distance(world, here)
        due = world.ticks >= self._think_at
        if pip.dike:
            if due or crab < CRAB_ALARM:
                self._think_at = world.ticks + self.style.reaction
                self._watch(world)
            return self._steer(here)
        at_root = self._plan and here == self._plan.corners[0]
        if self._plan and at_root and crab >= CRAB_ALARM and self._spare(world, self._plan) < 0:
            self._plan, self._route = None, []
        if (due and (crab < CRAB_ALARM or not self._route)) or (crab < CRAB_PANIC and not at_root):
            self._think_at = world.ticks + THINK_EVERY
            self._plan, self._route = None, []
            (self._escape if crab < CRAB_ALARM else self._think)(world)
        return self._steer(here)

    def _steer(self, here: Point) -> Command:
        while self._route and self._route[-1] == here:
            self._route.pop()
        way = way_to(here, self._route[-1]) if self._route else None
        if way not in DIRECTIONS:
            self._plan, self._route = None, []  # at its end, or carried off it by a gust
            return Command()
        return Command(way, build=True)

    # Ashore

    def _think(self, world: World) -> None:
        for limit in (NEAR_WALK, FAR_WALK):
            found = walks(world, limit)
            plans = self._ideas(world, found)
            if self._try(world, plans, found) or (plans and self._chance.below(4)):
                return

    def _escape(self, world: World) -> None:
        """From a crab: by a safe dike, or on foot, or failing that by the least bad dike."""
        here = walks(world, 2)
        plans = self._ideas(world, here)
        if self._try(world, plans, here):
            return
        found = walks(world, FLIGHT)

        def shelter(point: Point) -> int:
            return crab_distance(world, point) - found[point][1] // 2 * world.field.is_wet(*point)

        refuge = max(found, key=shelter)
        if plans and found[refuge][1] < CRAB_PANIC:
            self._follow(max(plans, key=lambda plan: self._spare(world, plan)), here)
        else:
            self._walk([refuge], found)

    def _try(self, world: World, plans: list[Plan], found: Walks) -> bool:
        """Follow the best plan that is safe."""
        for plan in sorted(plans, key=lambda plan: -self._worth(world, plan, found)):
            if self._spare(world, plan, min(found[plan.corners[0]][1], NEAR_WALK) // 3) >= 0:
                self._follow(plan, found)
                return True
        return False

    def _follow(self, plan: Plan, found: Walks) -> None:
        self._plan = plan
        self._walk(plan.corners[::-1], found)

    def _walk(self, route: list[Point], found: Walks) -> None:
        self._route = route
        while found[route[-1]][1]:
            route.append(found[route[-1]][0])

    def _spare(self, world: World, plan: Plan, wait: int = 0) -> int:
        caution = self.style.caution * PATIENCE // (PATIENCE + world.ticks - self._claimed_at)
        return spare(world, plan.corners, plan.length + wait, caution)

    def _worth(self, world: World, plan: Plan, found: Walks) -> int:
        tulips = plan.area * 100 > TULIPS_ABOVE * world.field.first_sea
        time = found[plan.corners[0]][1] + plan.length + SECOND
        return plan.area * (self.style.greed if tulips else 1) * 1000 // time

    def _ideas(self, world: World, found: Walks) -> list[Plan]:
        chance, style, field = self._chance, self.style, world.field
        shore = [point for point in found if field.is_wet(*point)]
        starts: list[Start] = []
        for idea in range(IDEAS if shore else 0):
            root = shore[0] if idea < IDEAS // 4 else chance.pick(shore)
            if outs := [way for way in DIRECTIONS if field.at(*ahead(root, way, 1)) == SEA]:
                out, turn = chance.pick(outs), chance.pick((-1, 1))
                starts.append((root, out, (out[1] * turn, out[0] * turn)))
        plans = []
        for root, out, side in starts:
            straight = reach(field, root, out) <= style.longest_dike and chance.below(2)
            legs = (style.longest_dike, 0) if straight else (self._leg(), self._leg())
            plans.append(trace(world, root, out, side, legs))
        if style.builds_walls:
            plans += self._wall_pieces(world, starts, found)
        return [
            plan
            for plan in plans
            if plan and plan.area and plan.length <= style.longest_dike
            if crab_distance(world, plan.corners[-1]) >= CRAB_ALARM
        ]

    def _leg(self) -> int:
        return 2 * self._chance.between(2, self.style.longest_leg // 2)

    def _wall_pieces(self, world: World, starts: list[Start], found: Walks) -> list[Plan]:
        """A narrow piece on the wall's tip, or its plug. Each is worth what the wall will win."""
        if self._wall and world.field.at(*ahead(*self._wall[:2], 1)) != SEA:
            self._wall = None
        pieces = []
        for root, out, side in [self._wall] if self._wall else starts:
            whole = trace(world, root, out, side, (world.field.width, 0)) if root in found else None
            if whole and whole.length <= self.style.longest_dike:
                pieces.append(whole)
            elif whole and (piece := trace(world, root, out, side, WALL_PIECE)):
                pieces.append(Plan(piece.corners, whole.area, extends_wall=True))
        return pieces

    # Out on the water

    def _watch(self, world: World) -> None:
        """If a swimmer or a crab is in the way, take the best way ashore."""
        pip, field, plan = world.pip, world.field, self._plan
        here = pip.x, pip.y
        if plan and plan.extends_wall and len(plan.corners) == 4:
            root, first, second, _ = plan.corners
            self._wall = second, way_to(root, first), way_to(second, first)

        def cost(route: list[Point]) -> int:
            length = Plan([here, *route[::-1]], 0).length
            met = crab_distance(world, route[0]) < CRAB_PANIC + min(length, 16) // 2
            return length + CRAB_DETOUR * met

        routes = [self._route] if self._route else []
        if routes and (left := cost(self._route)) < CRAB_DETOUR:
            dike = [*pip.dike[::8], here, *self._route[::-1]]
            if spare(world, dike, left, self.style.caution) >= 0:
                return
        routes.append(pip.dike[::2])
        for way in DIRECTIONS:
            for side in ((way[1], way[0]), (-way[1], -way[0])):
                for leg in (DODGE, field.width):
                    dodge = trace(world, here, way, side, (leg, field.width))
                    if dodge and dodge.corners[-1] != pip.dike[0]:
                        routes.append(dodge.corners[:0:-1])
        self._route = min(routes, key=cost)
