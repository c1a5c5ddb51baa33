"""The bot's mind: pick a dike, walk to its root, lay it, and bolt if it goes wrong."""

from game.rules.chance import Chance
from game.rules.units import DIRECTIONS, SECOND, Command, Point, distance
from game.rules.world import State, World

from .eyes import Eyes
from .hands import Hands
from .ideas import Ideas, Start
from .plans import Plan, Walks, spare, trace, walks
from .shores import way_to
from .styles import Style

FLIGHT, NEAR_WALK, FAR_WALK = 60, 130, 900
THINK_EVERY = SECOND // 4
PATIENCE = 8 * SECOND  # without a claim, after which its caution is down to half
GOOD_FIELD = 15  # percent of the sea that is left
TIMBER_PATIENCE = 8 * SECOND
# How long it waits for a chance to close a wall with a higher multiplier.
COIL_PATIENCE = 6 * SECOND
PLANS_TRIED = 24
DODGE = 16
WAIT_ODDS = 4  # it walks off once in this many times; otherwise it waits for a near dike to be safe
CRAB_ALARM, CRAB_PANIC = 28, 16
BAIL_TICKS = SECOND // 2  # how far ahead it looks, on a dike that is never far from a shore
CRAB_DETOUR = 1000  # what a crab at the far end adds to a way ashore


class Mind:
    """Decides where one beaver goes, for the length of one sea."""

    def __init__(self, world: World, hands: Hands, style: Style, chance: Chance) -> None:
        self.world, self.hands, self._style, self._chance = world, hands, style, chance
        self._beaver = hands.beaver
        self._eyes = Eyes(world, style.sees_late, self._beaver if style.jitter else None)
        self._wall: Start | None = None  # the tip of the wall that it is building
        self._hiding = False
        self._kicks = world.perks.kicks_crabs
        self._plan: Plan | None = None
        self._think_at = self._claimed_at = 0
        self._start_afresh()

    def command(self) -> Command:
        world, beaver = self.world, self._beaver
        if world.state is not State.PLAYING or beaver.sitting_out:
            self._start_afresh()
        else:
            self._eyes.look(world)
            if not beaver.between_cells:
                self._decide()
        return self.hands.command()

    def _decide(self) -> None:
        world, here, style = self.world, self._beaver.place, self._style
        crab, due = self._eyes.crab_distance(here), world.ticks >= self._think_at
        if self._beaver.dike:
            if due:
                self._think_at = world.ticks + style.looks_every
                self._watch()
            return
        plan = self._plan if self.hands.route else None
        at_root = plan and distance(here, plan.corners[0]) <= self.hands.reach
        if plan and at_root and crab >= CRAB_ALARM and not self._still_good(plan):
            self._drop_plan()
            due = True
        if due and (not self.hands.route or (crab < CRAB_ALARM and not at_root)):
            hurried = crab < CRAB_ALARM and not style.jitter
            self._think_at = world.ticks + (THINK_EVERY // 3 if hurried else THINK_EVERY)
            self._drop_plan()
            (self._escape if crab < CRAB_ALARM else self._think)()

    def _start_afresh(self) -> None:
        self._known: dict[tuple[Point, int], Walks] = {}
        self._ideas = Ideas(self.world, self._eyes, self._style, self._chance)
        self._drop_plan()
        self._claimed_at = self.world.ticks
        self._think_at = self.world.ticks + self._style.ponders

    def _drop_plan(self) -> None:
        self._plan = None
        self.hands.follow([])

    # Ashore

    def _walks(self, limit: int) -> Walks:
        key = self._beaver.place, limit
        if self._eyes.seen.crabs:
            return walks(self.world.field, self._eyes, *key, self._kicks)
        if key not in self._known:
            self._known[key] = walks(self.world.field, self._eyes, *key, self._kicks)
        return self._known[key]

    def _think(self) -> None:
        stalls_at = self._style.stalls_at
        self._hiding |= stalls_at is not None and self.world.percent >= stalls_at
        if self._hiding:
            self._hide()
        elif not self._chase_digger():
            for limit in (NEAR_WALK, FAR_WALK):
                found = self._walks(limit)
                plans = self._ideas.think(found, self._wall)
                if self._try(plans, found) or (plans and self._chance.below(WAIT_ODDS)):
                    return

    def _chase_digger(self) -> bool:
        if not (digger := self._eyes.seen.digger):
            return False
        found = self._walks(FAR_WALK)
        goal = digger[0] & ~1, digger[1] & ~1
        if goal not in found or goal == self._beaver.place:
            return False
        self._walk([goal], found)
        return True

    def _hide(self) -> None:
        field = self.world.field
        if field.is_wet(*self._beaver.place):
            found = self._walks(FAR_WALK)
            dry = [point for point in found if not field.is_wet(*point)]
            self._think_at += SECOND
            if dry:
                self._walk([self._chance.pick(dry)], found)

    def _escape(self) -> None:
        """Flee from a crab: by a safe dike, or else on foot, or else by the least risky dike."""
        here = self._walks(FLIGHT if self._kicks else 0)
        plans = [] if self._hiding else self._ideas.think(here, None)
        if self._try(plans, here, urgent=True):
            return
        found, field = self._walks(FLIGHT), self.world.field

        def shelter(point: Point) -> int:
            return self._eyes.crab_distance(point) + (0 if field.is_wet(*point) else CRAB_PANIC)

        refuge = max(found, key=shelter)
        if plans and shelter(refuge) < CRAB_ALARM:
            self._follow(max(plans, key=self._spare), here)
        else:
            self._walk([refuge], found)

    def _try(self, plans: list[Plan], found: Walks, urgent: bool = False) -> bool:
        """Follow the plan that gains fastest, of those that are safe."""

        def rate(plan: Plan) -> int:
            return plan.worth * 1000 // (found[plan.corners[0]][1] * 2 // 3 + plan.length + SECOND)

        waited, picky = self.world.ticks - self._claimed_at, self._style.picky
        sea = self.world.field.first_sea
        good = (sea - self.world.land) * GOOD_FIELD // 100
        if timber := self.world.timber_left:
            wanted = sea * self.world.target // 100 - self.world.land
            good, picky = 2 * wanted // timber, picky + TIMBER_PATIENCE
        if waited < picky and not urgent:
            least = good * (picky - waited) // picky
            plans = [plan for plan in plans if plan.worth >= least]
        if waited < COIL_PATIENCE and self._style.wall_piece and not urgent:
            plans = [plan for plan in plans if plan.can_bail] or plans
        for plan in sorted(plans, key=rate, reverse=True)[:PLANS_TRIED]:
            clear = self._kicks or self._eyes.crab_distance(plan.corners[-1]) >= CRAB_ALARM
            if clear and self._spare(plan, min(found[plan.corners[0]][1], NEAR_WALK) // 6) >= 0:
                self._follow(plan, found)
                return True
        return False

    def _still_good(self, plan: Plan) -> bool:
        worth = plan.worth if plan.extends_wall else self._ideas.worth(plan)
        return self._spare(plan) >= 0 and 3 * worth >= plan.worth

    def _follow(self, plan: Plan, found: Walks) -> None:
        self._plan = plan
        self._walk(plan.corners[::-1], found)

    def _walk(self, route: list[Point], found: Walks) -> None:
        while found[route[-1]][1]:
            route.append(found[route[-1]][0])
        self.hands.follow(route)

    def _spare(self, plan: Plan, wait: int = 0) -> int:
        world = self.world
        caution = self._style.caution * PATIENCE // (PATIENCE + world.ticks - self._claimed_at)
        ticks = min(plan.length, 2 * BAIL_TICKS) if plan.can_bail else plan.length
        return spare(world, self._eyes, plan.corners, ticks + wait, caution)

    # Out on the water

    def _watch(self) -> None:
        """If a swimmer or a crab is in the way, take the best way ashore."""
        world, beaver, plan = self.world, self._beaver, self._plan
        here, field = beaver.place, world.field
        if plan and plan.extends_wall and len(plan.corners) == 4:
            root, first, second, _ = plan.corners
            self._wall = second, way_to(root, first), way_to(second, first)
        laid = [beaver.dike[0]]
        for left, top, right, bottom in beaver.pieces:
            laid.append((right, bottom) if laid[-1] == (left, top) else (left, top))

        def margin(route: list[Point], retreat: bool = False, horizon: int = FAR_WALK) -> int:
            length = Plan([here, *route[::-1]]).length
            met = self._eyes.crab_distance(route[0]) < CRAB_PANIC + min(length, DODGE) // 2
            # A dike that is being lifted gets shorter as it goes.
            corners, ticks = (laid, length * 2 // 3) if retreat else (laid + route[::-1], length)
            caution = 100 if horizon == BAIL_TICKS else self._style.caution
            return spare(world, self._eyes, corners, min(ticks, horizon), caution) - (
                CRAB_DETOUR if met else 0
            )

        going = [place for place in self.hands.route if place != here]
        if going and margin(going, horizon=BAIL_TICKS if plan and plan.can_bail else FAR_WALK) >= 0:
            return
        routes = [going] if going else []
        for way in DIRECTIONS:
            for side in ((way[1], way[0]), (-way[1], -way[0])):
                for leg in (2, DODGE, field.width):
                    dodge = trace(field, here, way, side, (leg, field.width))
                    if dodge and distance(dodge.corners[-1], laid[0]) and dodge.length > 1:
                        routes.append(dodge.corners[:0:-1])
        back = laid[:-1]
        margins = [(margin(route, route is back), route) for route in (*routes, back)]
        safe = [route for room, route in margins if room >= 0 and route not in (going, back)]
        if safe and self._style.greed > 1:
            best = max(safe, key=lambda route: self._ideas.land(Plan(laid + route[::-1])))
        else:
            best = max(margins, key=lambda pair: pair[0])[1]
        if best is not going:
            self._plan = None
            self.hands.follow(best)
