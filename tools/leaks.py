"""Measure how much land a leaky pump leaves wet.

    python tools/leaks.py [--seeds N] [--json]

The hunter bot plays every coast with a sound pump. Each field that it drains is painted again by
each leaky pump, from the same dike.
"""

import argparse
import json
from collections.abc import Iterator

from bots import Bot
from runner import each_frame, on_coast
from tqdm import tqdm

from game.coasts import read_coasts
from game.fill import OPEN, WALL, Grid
from game.resources import bundled
from game.rules.sea.coast import Coast
from game.rules.sea.drain import Drain
from game.rules.sea.field import SEA
from game.rules.tuning import Leak, Pump
from game.rules.units import SECOND

GIVE_UP = 120 * SECOND
LEAKS = [Leak("span", size) for size in (2, 4, 8, 32)] + [Leak("pixel", 16), Leak("pixel", 256)]


def drained(coast: Coast, seed: int) -> Iterator[tuple[Grid, list[int]]]:
    """For each dike of one game: a map on which only what it drained is open, and its cells."""
    game = on_coast(coast, seed)
    field = game.world.field
    for world in each_frame(game, Bot("hunter", seed), GIVE_UP):
        if isinstance(work := world.work, Drain):
            before = field.cells.copy()
            game.settle()
            pairs = zip(before, field.cells, strict=True)
            cells = bytearray(OPEN if was == SEA != now else WALL for was, now in pairs)
            dike = [y * field.width + x for x, y in work.closing.laid]
            if OPEN in cells:
                yield Grid(field.width, field.height, cells), dike


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how much land a leaky pump leaves wet.")
    parser.add_argument("--seeds", type=int, default=1, help="games on each coast")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    claims, land, wet = 0, 0, dict.fromkeys(LEAKS, 0)
    for coast in tqdm(read_coasts(bundled("resources.pyxres")), unit="coast"):
        for grid, dike in (found for seed in range(args.seeds) for found in drained(coast, seed)):
            claims, land = claims + 1, land + grid.cells.count(OPEN)
            for leak in LEAKS:
                copy = grid.copy()
                Pump(leak.stack_bytes, leak.flood).claim(copy, dike=dike, leaky=True).finish()
                wet[leak] += copy.cells.count(OPEN)
    result: dict[str, float] = {"claims": claims}
    for leak, cells in wet.items():
        result[f"{leak.flood} {leak.stack_bytes}"] = round(100 * cells / max(1, land), 2)
    print(json.dumps(result) if args.json else "\n".join(f"{k}: {v}" for k, v in result.items()))


if __name__ == "__main__":
    main()
