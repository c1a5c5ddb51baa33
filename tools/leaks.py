"""Measure how much land a leaky pump leaves wet.

    python tools/leaks.py [--seeds N] [--first-seed S] [--json]

The average bot plays an Expedition's seas with a sound pump. Each field of 5% of the sea or more
is drained again by each leaky pump, on a copy.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import product

from bots import Bot
from runner import each_frame, print_table
from sea_trials import ORDINARY, QUICK

from game.modes import Expedition, Playthrough
from game.rules.last_field import LastField
from game.rules.tuning import Leak
from game.rules.units import SECOND

GIVE_UP = 120 * SECOND
LEAST_PERCENT = 5
LEAKS = [Leak("span", size) for size in (2, 4, 6, 8, 16)]
LEAKS += [Leak("pixel", size) for size in (2, 16, 32, 256)]


def fields(seed: int, number: int) -> Iterator[LastField]:
    game, last = Playthrough(Expedition(), seed, QUICK, number), None
    for _ in each_frame(game, Bot("average", seed), GIVE_UP):
        if game.last_field and game.last_field is not last:
            yield (last := game.last_field)


def share_won(field: LastField, leak: Leak | None) -> float:
    """Of the whole sea."""
    world = field.world(QUICK.with_leak(leak))
    before = world.land
    while world.work:
        world.tick()
    return (world.land - before) / world.field.first_sea


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how much land a leaky pump leaves wet.")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    seas = product(range(args.first_seed, args.first_seed + args.seeds), ORDINARY)
    shares = ((field, share_won(field, None)) for sea in seas for field in fields(*sea))
    large = {field: share for field, share in shares if 100 * share >= LEAST_PERCENT}
    table: dict[str, dict[str, float | None]] = {}
    for leak in LEAKS:
        wet = [share - share_won(field, leak) for field, share in large.items()]
        table[f"{leak.flood} {leak.stack_bytes}"] = {
            "fields": len(wet),
            "percent with a puddle": round(100 * sum(map(bool, wet)) / len(wet)),
            "percent of the land left wet": round(100 * sum(wet) / sum(large.values()), 1),
        }
    if args.json:
        print(json.dumps(table))
    else:
        print_table("Pump", table)


if __name__ == "__main__":
    main()
