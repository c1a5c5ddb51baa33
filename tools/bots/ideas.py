"""Thinking up dikes, and what each would be worth."""

from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import pairwise, product

from game.rules.chance import Chance
from game.rules.creatures.swimmer import Swimmer
from game.rules.creatures.waterwolf import MILL_FIELD
from game.rules.points.daring import CELLS_A_STEP, TOP_NUMBER, is_offshore
from game.rules.sea.drain import must_be_parted, net_size
from game.rules.sea.field import SEA
from game.rules.sea.mill import Mill
from game.rules.sea.pools import NET_PERCENT
from game.rules.units import DIRECTIONS, Direction, Point, ahead, distance
from game.rules.world import World

from .eyes import Eyes, Sighting
from .moats import dikes_round, moat
from .plans import Plan, Walks, coil, neighbours, pool_at, reach, trace
from .shores import Shores, way_to
from .styles import Style

IDEAS = 30  # plans weighed at a time
NET_WORTH = 3  # a netted pool is worth this many times the largest that could be
PRIZE_WORTH = 8  # percent of the sea
PARTING_WORTH = 25  # percent of the sea, for parting swimmers that are only netted alone
SQUEEZING_SHARE = 3  # divides the worth of a dike that fails to separate such swimmers
MILL_WORTH, MILL_NEAR = 6, 36  # percent of the sea, for a dike that ends within so many cells
MILL_FIELD_WORTH = 30  # percent of the sea, for a field that starts a mill
SMALL_FIELD = 3  # percent of the sea
SAMPLE_EVERY = 16  # cells of a dike, for its daring
COIL_WIDTHS = (16, 40, 100)
LINK_WORTH = 8  # cells for each cell of a dike that only joins two shores

Start = tuple[Point, Direction, Direction]  # a root, the way out, and the side to turn to


class Ideas:
    """Proposes dikes and values them. Make a new one whenever the land changes."""

    def __init__(self, world: World, eyes: Eyes, style: Style, chance: Chance) -> None:
        self._world, self._eyes, self._style, self._chance = world, eyes, style, chance
        self._shores = Shores(world.field)
        self._is_wet = cache(world.field.is_wet)
        self._is_offshore = cache(partial(is_offshore, world.field))

    # It is made while a drain is still at work, so it must not look at the land until it is asked.

    @cached_property
    def _rings(self) -> list[Plan]:
        return [plan for mill in self._mills() for plan in dikes_round(self._world.field, mill)]

    @cached_property
    def _moats(self) -> list[Point]:
        return [cell for mill in self._mills() for cell in moat(self._world.field, mill)]

    def _mills(self) -> list[Mill]:
        return [*filter(self._world.goal.wants_drained, self._world.gifts.mills)]

    def think(self, found: Walks, wall: Start | None) -> list[Plan]:
        """Dikes from cells that can be walked to. `wall` is the tip of a wall being built."""
        field, style, chance = self._world.field, self._style, self._chance
        shore = [point for point in found if self._is_wet(*point)]
        starts: list[Start] = []
        for idea in range(IDEAS if shore else 0):
            root = shore[0] if idea < IDEAS // 5 else chance.pick(shore)
            if outs := [way for way in DIRECTIONS if field.at(*ahead(root, way)) == SEA]:
                out, turn = chance.pick(outs), chance.pick((-1, 1))
                starts.append((root, out, (out[1] * turn, out[0] * turn)))
        plans = self._aimed(shore)
        for ring in self._rings:
            if ring.corners[0] in found and ring.length <= style.longest_dike:
                plans.append(Plan(ring.corners, self.worth(ring)))
        if style.wall_piece:
            going_on = wall and wall[0] in found and field.at(*ahead(*wall[:2])) == SEA
            for start in [wall] if wall and going_on else starts:
                plans += self._wall_pieces(start, style.wall_piece)
            if going_on and any(plan.worth for plan in plans):
                starts = []
        for root, out, side in starts:
            hugging = bool(style.hugs and not style.wall_piece)
            straight = reach(field, root, out) <= style.longest_dike and chance.below(2)
            legs = (style.longest_dike, 0) if straight else (self._leg(), self._leg())
            plan = trace(field, root, out, side, (style.hugs, self._leg()) if hugging else legs)
            if plan and plan.length <= style.longest_dike:
                plans.append(Plan(plan.corners, self.worth(plan), can_bail=hugging))
        return [plan for plan in plans if plan.worth]

    def _aimed(self, shore: list[Point]) -> list[Plan]:
        """Straight dikes at a mill that must be freed, or between swimmers that must be parted."""
        field = self._world.field
        aims = [(mill.x, mill.y) for mill in self._mills()]
        pieces = [s.place for s in self._eyes.seen.swimmers if s.swimmer.solitary]
        aims += [((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) for a, b in pairwise(pieces)]
        plans = []
        for x, y in aims:
            in_line = [root for root in shore if x & ~1 == root[0] or y & ~1 == root[1]]
            for root, out in product(in_line, DIRECTIONS):
                if field.at(*ahead(root, out)) == SEA:
                    plan = trace(field, root, out, out, (field.width, 0))
                    if plan and plan.length <= self._style.longest_dike:
                        plans.append(Plan(plan.corners, self.worth(plan)))
        return plans

    def worth(self, plan: Plan) -> int:
        """A plan's value, in cells of land.

        A greedy style adds half for each step of the multiplier.
        """
        land = self.land(plan)
        return land * (self._number(plan) + 1) // 2 if land and self._style.greed > 1 else land

    def _number(self, plan: Plan) -> int:
        """The multiplier that the dike would reach if a swimmer could see all of it."""
        daring, ahead_of_sample = 0, SAMPLE_EVERY // 2
        for start, end in pairwise(plan.corners):
            length, way = distance(start, end), way_to(start, end)
            for cells in range(ahead_of_sample, length, SAMPLE_EVERY):
                if self._is_offshore(ahead(start, way, cells)):
                    daring += SAMPLE_EVERY
            ahead_of_sample = (ahead_of_sample - length) % SAMPLE_EVERY
        return min(self._world.daring.next_start + daring // CELLS_A_STEP, TOP_NUMBER)

    def land(self, plan: Plan) -> int:
        world, corners = self._world, plan.corners
        near = neighbours(world, self._eyes, corners)
        fish = [s for s in near if s.swimmer.is_fish]
        region = pool_at(world, ahead(corners[0], way_to(*corners[:2])))
        prizes = self._prizes(near, region)
        cut = self._shores.cut(corners, [s.drift(self._eyes.late) for s in fish] + prizes)
        if cut is None:
            return LINK_WORTH * plan.length + self._toward_mills(plan)
        sea, (lesser, inside) = world.field.first_sea, cut
        pool = world.pools.by_id.get(region)
        whole = pool.area if pool else sea - world.land
        worth, parted = 0, len(set(inside[: len(fish)])) > 1
        if parted and world.coast.parting_wins:
            return whole
        for side, area in ((True, lesser), (False, max(0, whole - lesser))):
            held = [s.swimmer for s, where in zip(fish, inside, strict=False) if where == side]
            prizes_won = 0 if held else inside[len(fish) :].count(side)
            if not self._moats:
                worth += self._gain(area, held) + prizes_won * sea * PRIZE_WORTH // 100
            elif prizes_won and area * 100 >= MILL_FIELD * sea:
                worth += area + sea * MILL_FIELD_WORTH // 100
            else:
                worth += self._gain(area, held) // (1 if held else SQUEEZING_SHARE)
        pieces = {where for s, where in zip(fish, inside, strict=False) if s.swimmer.solitary}
        if len(pieces) > 1:
            worth += sea * PARTING_WORTH // 100
        elif pieces and must_be_parted([s.swimmer for s in fish], whole):
            worth //= SQUEEZING_SHARE
        if parted:
            worth += min(lesser, max(0, whole - lesser)) * self._style.hunger // 100
        return worth

    def _toward_mills(self, plan: Plan) -> int:
        """A dike that joins two shores is worth more for ending at a mill that must be freed."""
        world = self._world
        near = any(
            distance(plan.corners[-1], (mill.x, mill.y)) <= MILL_NEAR for mill in self._mills()
        )
        return world.field.first_sea * MILL_WORTH // 100 if near else 0

    def _prizes(self, near: list[Sighting], pool: int) -> list[Point]:
        """What the goal wants on drained land."""
        wanted = self._world.goal.wants_drained
        moats = [cell for cell in self._moats if pool_at(self._world, cell) == pool]
        return moats + [sighting.place for sighting in near if wanted(sighting.swimmer)]

    def _gain(self, area: int, fish: list[Swimmer]) -> int:
        world = self._world
        sea = world.field.first_sea
        if fish:
            net = net_size(fish, sea, world.perks)
            netted = area <= net and not (world.coast.parting_wins or must_be_parted(fish, area))
            return NET_WORTH * min(net, len(fish) * sea * NET_PERCENT // 100) if netted else 0
        return area if area * 100 >= SMALL_FIELD * sea else area * 2 // 3

    def _leg(self) -> int:
        return 2 * self._chance.between(2, self._style.longest_leg // 2)

    def _wall_pieces(self, start: Start, size: Point) -> list[Plan]:
        """Plans that extend a wall's tip or close its last gap.

        Each is worth a share of the whole wall.
        """
        field = self._world.field
        whole = trace(field, *start, (field.width, 0))
        if not whole:
            return []
        worth = self.land(whole)
        if whole.length > self._style.longest_dike:
            piece = trace(field, *start, size)
            share = worth * 2 * size[0] // whole.length
            return [Plan(piece.corners, share, extends_wall=True)] if piece else []
        coils = [coil(field, *start, width) for width in COIL_WIDTHS] if self._style.hugs else []
        return [replace(plan, worth=self.worth(plan)) for plan in (whole, *coils) if plan]
