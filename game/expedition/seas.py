"""The twelve seas of a seed: what each holds, bought from a budget that rises."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from ..rules.chance import Chance
from ..rules.creatures.kinds import BY_MARK
from ..rules.sea.coast import (
    CURRENT_TILES,
    LAND_TILE,
    MILL_TILES,
    REGIONS,
    SEA_TILE,
    START_TILE,
    Coast,
    GoalName,
)
from ..rules.units import COLUMNS, ROWS, Point, distance
from .forces import FORCES, GENTLE_FORCE, USUAL_FORCE
from .outline import ISLET_ROOM, OUTLINES, Tiles, block, find_room, make_outline

T = TypeVar("T")

SEAS_A_REGION = 4
SEAS = REGIONS * SEAS_A_REGION
REGION_NAMES = ("The Meadows", "The Dunes", "The Moor")
BOSSES = {4: ("W", "Whiskers Hole"), 8: ("Q", "The Queen's Deep"), 12: ("O", "Wolf Mere")}
CURRENT, STORM = "current", "storm"
FISH = "E", "K", "U"
HERON = "H"
COSTS = {"E": 4, "K": 4, "U": 3, "J": 1, HERON: 2, CURRENT: 1, STORM: 2}
# The most that a budget buys. Two eels make a sea slow rather than hard.
MOST = {"E": 1, "J": 2, HERON: 1, CURRENT: 2, STORM: 1}
BUDGETS = (4, 9, 10, 0, 10, 11, 11, 0, 10, 12, 12, 0)  # for the safer coast; a boss comes alone
PACES = (70, 90, 100, 190, 105, 105, 120, 180, 125, 125, 135, 180)
RICHER_BUDGET = 4  # enough for any one more fish
RICHER_TARGET = 3  # percent; no tool that comes with the safer coast adds more
RICHER_PACE = 120  # percent
# Percent off the pace when the goal is netting, which needs dikes close to the fish.
NET_SLOWER = 20
NEW_KINDS_ON, NEW_GOALS_ON = (2, 3, 5, 6), (3, 5, 7)  # seas
MUSKRATS_FROM, HERONS_FROM, STORM_FROM = 5, 9, 10  # seas
SHEEP = WOLF_MILLS = 4
# The first is high, so that no single line wins it.
TARGETS = (78, 64, 68, 68, 70, 70, 70, 70, 70, 70, 70, 70)  # percent, for the safer coast
# Percent off the target of both coasts when either has little timber, so the safer's stays lower.
TIMBER_EASIER = 8
TIMBER, TIMBER_A_FISH = 4, 4
FIRST_OUTLINE = "bay"
PAR, PAR_A_FISH = 35, 20
SAFE_START = 9  # tiles from Pip to any creature

FIRST_NAMES = (
    "Heron",
    "Willow",
    "Otter",
    "Cockle",
    "Lapwing",
    "Alder",
    "Samphire",
    "Tern",
    "Osier",
    "Curlew",
    "Bittern",
    "Sedge",
)
LAST_NAMES = {
    "bay": ("Bay", "Bight"),
    "strait": ("Strait", "Gat"),
    "lagoon": ("Lagoon", "Hook"),
    "archipelago": ("Isles", "Banks"),
    "delta": ("Delta", "Mouths"),
}


def shuffled(items: Sequence[T], chance: Chance) -> list[T]:
    left = list(items)
    return [left.pop(chance.below(len(left))) for _ in items]


@lru_cache(2)  # the two on offer, one of which is played next
def make_sea(seed: int, number: int, richer: bool = False, force: int = USUAL_FORCE) -> Coast:
    """The coast for one sea of a run. It depends only on the arguments, not on earlier choices."""
    wind = FORCES[force]
    plan = Chance(seed ^ 0x5EA5)
    kinds = [*shuffled("KU", plan), *shuffled(["J", CURRENT], plan)]
    newcomers = dict(zip(NEW_KINDS_ON, kinds, strict=True))
    newcomers |= {HERONS_FROM: HERON, STORM_FROM: STORM}
    others: list[GoalName] = ["sheep", "net", "timber"]
    goals = dict(zip(NEW_GOALS_ON, shuffled(others, plan), strict=True))
    name, outlines = shuffled(FIRST_NAMES, plan)[number - 1], shuffled(list(OUTLINES), plan)
    first = plan.below(1 << 32) + 2 * number
    chances = Chance(first), Chance(first + 1)  # for the safer coast and the richer
    both = [goals.get(number, "drain")] * 2
    if number > max(goals) and number not in BOSSES:
        both = [each.pick(others) if each.below(2) else "drain" for each in chances]
    chance, goal = chances[richer], both[richer]

    outline = FIRST_OUTLINE if number == 1 else outlines[(2 * number + richer) % len(outlines)]
    name = f"{name} {chance.pick(LAST_NAMES[outline])}"
    if number in BOSSES:
        stock, name = [BOSSES[number][0]], BOSSES[number][1]
        outline = "archipelago" if richer or number == SEAS else "bay"
    else:
        budget = BUDGETS[number - 1] * wind.budget // 100 + (RICHER_BUDGET if richer else 0)
        stock = [*_buy(number, budget, newcomers, chance), *wind.extras]
    fish = sum(BY_MARK[item].is_fish for item in stock if item in BY_MARK)
    mills = WOLF_MILLS if number == SEAS else chance.between(0, 2)
    if number == 1:
        mills = 0
    sheep = ["S"] * SHEEP if goal == "sheep" else []
    tiles = None
    while not tiles:
        tiles = _lay_out(outline, stock + sheep, mills, chance)
    target = TARGETS[number - 1] - (TIMBER_EASIER if "timber" in both else 0)
    pace = PACES[number - 1] * wind.pace // 100
    pace = min(pace, wind.top_pace) - (NET_SLOWER if goal == "net" else 0)
    region = (number - 1) // SEAS_A_REGION
    return Coast(
        name,
        tiles,
        target=target + (RICHER_TARGET if richer else 0),
        pace=pace * RICHER_PACE // 100 if richer else pace,
        storm=STORM in stock or number == SEAS or wind.always_stormy,
        crabs=number not in BOSSES and not (force == GENTLE_FORCE and number <= 2),
        muskrats=number >= MUSKRATS_FROM and number not in BOSSES,
        par=PAR + PAR_A_FISH * (fish + (goal == "net") + (number in BOSSES)),
        goal=goal,
        timber=TIMBER + TIMBER_A_FISH * fish if goal == "timber" else Coast.timber,
        region=region + 1,
    )


def _buy(number: int, budget: int, newcomers: dict[int, str], chance: Chance) -> list[str]:
    """Spend the budget on creatures and weather.

    A new fish appears alone, and any other newcomer with fish only. Once herons are known, every
    sea with no boss has one.
    """
    new = newcomers.get(number, "E" if number == 1 else "")
    known = ["E", *(kind for first, kind in newcomers.items() if first < number)]
    known_fish = [kind for kind in known if kind in FISH]
    if new:
        known = [new] if new in FISH else [new, *known_fish]
        stock = [new] if new in FISH else [new, chance.pick(known_fish)]
    else:
        stock = [chance.pick(known_fish)]
    if number > HERONS_FROM:
        stock.append(HERON)
    while True:
        left = budget - sum(COSTS[item] for item in stock)
        choices = [k for k in known if COSTS[k] <= left and stock.count(k) < MOST.get(k, budget)]
        if not choices:
            return stock
        stock.append(chance.pick(choices))


def _lay_out(outline: str, stock: list[str], mills: int, chance: Chance) -> tuple[str, ...] | None:
    """The tiles of a coast that holds all of `stock`, or None if it does not fit."""
    sea = make_outline(outline, chance)
    marks: dict[Point, str] = {}
    start = _start(sea)
    for islet in range(max(mills, chance.between(3, 5) if outline == "archipelago" else 0)):
        width, height = chance.between(2, 4), chance.between(2, 3)
        if corner := find_room(sea, width, height, ISLET_ROOM, chance):
            sea -= block(*corner, width, height)
            if islet < mills:
                foot = corner[0] + width // 2, corner[1] + height - 1
                marks[foot] = chance.pick(list(MILL_TILES))
        elif islet < mills:
            return None
    for _ in range(stock.count(CURRENT)):
        marks |= _current(sea, chance)
    free = {tile for tile in sea if distance(tile, start) >= SAFE_START}
    for mark in (item for item in stock if item in BY_MARK):
        if not (spot := find_room(free, 1, 1, 1, chance)):
            return None
        marks[spot] = mark
        free -= block(spot[0] - 2, spot[1] - 2, 5, 5)
    marks[start] = START_TILE
    return tuple(
        "".join(marks.get((x, y), SEA_TILE if (x, y) in sea else LAND_TILE) for x in range(COLUMNS))
        for y in range(ROWS)
    )


def _start(sea: Tiles) -> Point:
    """Pip's start: the land just below the sea's lowest row, near the middle."""
    x, y = max(sea, key=lambda tile: (tile[1], -abs(2 * tile[0] - COLUMNS), tile[0]))
    return x, y + 1


def _current(sea: Tiles, chance: Chance) -> dict[Point, str]:
    """A band three tiles wide, from shore to shore."""
    mark = chance.pick(list(CURRENT_TILES))
    if CURRENT_TILES[mark][0]:
        band = block(0, chance.between(4, ROWS - 7), COLUMNS, 3)
    else:
        band = block(chance.between(4, COLUMNS - 7), 0, 3, ROWS)
    return dict.fromkeys(band & sea, mark)
