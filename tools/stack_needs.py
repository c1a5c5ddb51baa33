"""Measure the stack that each flood needs, on the fields that bots leave as they close dikes.

    python tools/stack_needs.py [--seeds N] [--styles NAME ...] [--json]

Each chosen bot plays each coast. Every claim is made again by each flood, with the largest stack.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import product
from statistics import median_low

from bots import STYLES, Bot
from runner import each_frame, on_coast, print_table

from game.coasts import read_coasts
from game.fill import Grid
from game.fill.stack import MAX_BYTES
from game.resources import bundled
from game.rules.events import Cue
from game.rules.sea.coast import Coast
from game.rules.sea.drain import Drain
from game.rules.tuning import BUDGETS, Pump

Played = tuple[Grid, list[int]]  # a field with its keepers, and the dike that has just closed


def played_fields(coast: Coast, style: str, seed: int) -> Iterator[Played]:
    for world in each_frame(on_coast(coast, seed), Bot(style, seed)):
        if isinstance(world.work, Drain) and any(e.cue is Cue.DIKE_CLOSED for e in world.events):
            grid = world.work.claim.a.copy()
            yield grid, [y * grid.width + x for x, y in world.work.closing.laid]


def needs(fields: list[Played], flood: str) -> dict[str, int]:
    peaks, overflowed = [], 0
    for grid, dike in fields:
        claim = Pump(MAX_BYTES).claim(grid.copy(), flood=flood, dike=dike)
        claim.finish()
        peaks.append(claim.stack.peak)
        overflowed += claim.stack.overflows > 0
    return {
        "claims": len(peaks),
        "median bytes": median_low(peaks),
        "most bytes": max(peaks),
        "overflowed": overflowed,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="The stack that each flood needs in play.")
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--styles", nargs="+", choices=STYLES, default=["bold", "hunter"])
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.seeds < 1:
        parser.error("there must be a seed or more")
    games = product(read_coasts(bundled("resources.pyxres")), args.styles, range(args.seeds))
    fields = [field for game in games for field in played_fields(*game)]
    report = {flood: needs(fields, flood) for flood in BUDGETS}
    if args.json:
        print(json.dumps(report))
    else:
        print_table("Flood", report)


if __name__ == "__main__":
    main()
