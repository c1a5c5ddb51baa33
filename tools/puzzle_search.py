"""Lay random dikes, straight and bent, on each puzzle of a campaign, and count the plans that win.

    python tools/puzzle_search.py [--plans 200] [--seed 1] [CAMPAIGN.txt]

A plan is up to a load of timber. It counts only if it encloses enough to win with a perfect pump.
It is then drained again by the coast's own. The fish stays where it starts, and bites no dike.
"""

import argparse
from collections.abc import Iterator
from random import Random

from game.coasts import coasts_of, load_either
from game.coasts.built_in import old_pumps
from game.fill import FRESH, Claim, Grid, SpanFlood, Stack
from game.rules.creatures.kinds import BY_MARK
from game.rules.sea.coast import Coast
from game.rules.sea.field import LAND, PATH, SEA, Field
from game.rules.units import TILE

Dike = list[int]  # its cells in the order that they are laid, without the shore at each end
MOST_BENDS, LONGEST_LEG = 3, 120
_OTHER_WATER_TO_LAND = bytes({SEA: LAND, FRESH: SEA}.get(cell, cell) for cell in range(256))


class Puzzle:
    def __init__(self, coast: Coast) -> None:
        self.coast, self.field = coast, Field(coast)
        field, width = self.field, self.field.width
        (_, column, row), *_ = coast.find("".join(BY_MARK))
        self.fish = (row * width + column) * TILE + (width + 1) * TILE // 2
        self.ways = 1, width, -1, -width  # clockwise
        self.shores: dict[int, list[int]] = {}  # for each cell of shore, its loop's even cells
        for cell, value in enumerate(field.cells):
            if value == PATH and cell not in self.shores:
                loop = field.grid().reach(cell, lambda near: field.cells[near] == PATH)
                even = sorted(at for at in loop if at % 2 == at // width % 2 == 0)
                self.shores |= dict.fromkeys(loop, even)
        x, y = field.start(coast) or (0, 0)
        self.home = self.shores[y * width + x]

    def plans(self, chance: Random) -> Iterator[list[Dike]]:
        """Without end, those that enclose enough."""
        while True:
            cells, starts, plan = self.field.cells.copy(), [*self.home], []
            for _ in range(self.coast.timber):
                dike = self._dike(cells, starts, chance)
                plan.append(dike)
                end = 2 * dike[-1] - dike[-2] if len(dike) > 1 else 0
                starts += dike[1::2] + self.shores.get(end, [])
                for cell in dike:
                    cells[cell] = PATH
                flood = SpanFlood(self._grid(cells), Stack(4096))
                flood.start(self.fish)
                flood.finish()
                cells = cells.translate(_OTHER_WATER_TO_LAND)
                if 100 - flood.area * 100 / self.field.first_sea >= self.coast.target:
                    yield plan
                    break

    def _dike(self, cells: bytearray, starts: list[int], chance: Random) -> Dike:
        while True:
            at, turn, dike = chance.choice(starts), chance.randrange(4), Dike()
            legs = [2 * chance.randint(1, LONGEST_LEG // 2) for _ in range(MOST_BENDS)]
            for leg in [*legs[: chance.randint(0, MOST_BENDS)], len(cells)]:
                for _ in range(leg):
                    at += self.ways[turn]
                    if cells[at] != SEA:
                        break
                    dike.append(at)
                if cells[at] != SEA:
                    break
                turn = (turn + chance.choice((-1, 1))) % 4
            if dike and len(set(dike)) == len(dike) and self.fish not in dike:
                return dike

    def percent(self, plan: list[Dike]) -> float:
        """What the coast's own pump drains."""
        cells, coast = self.field.cells.copy(), self.coast
        wet = 0
        for dike in plan:
            for cell in dike:
                cells[cell] = PATH
            grid, stack = self._grid(cells), Stack(coast.stack)
            claim = Claim(grid, stack, flood=coast.flood, dike=dike, leaky=True, quick_survey=True)
            claim.finish()
            wet += cells.count(SEA)
            Claim(self._grid(cells), Stack(4096), paint="wipe").finish()  # puddles are not sea
            wet -= cells.count(SEA)
        return 100 - (wet + cells.count(SEA)) * 100 / self.field.first_sea

    def _grid(self, cells: bytearray) -> Grid:
        return Grid(self.field.width, self.field.height, cells, [self.fish])


def share_won(coast: Coast, plans: int, seed: int) -> float:
    puzzle = Puzzle(coast)
    tried = zip(range(plans), puzzle.plans(Random(seed)), strict=False)
    return sum(puzzle.percent(plan) >= coast.target for _, plan in tried) / plans


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the random plans that win each puzzle.")
    parser.add_argument("campaign", nargs="?", help="The Old Pumps, if none is given")
    parser.add_argument("--plans", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for coast in coasts_of(load_either(args.campaign) if args.campaign else old_pumps()):
        if coast.is_puzzle:
            print(f"{coast.name}: {share_won(coast, args.plans, args.seed):.1%}", flush=True)


if __name__ == "__main__":
    main()
