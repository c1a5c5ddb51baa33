"""Measure the stack that drains need, and how long they take, in bots' Expeditions.

    python tools/stack_needs.py [--seeds N] [--first-seed S] [--styles NAME ...] [--json]

Each seed gives one sea. Every field that is cut is drained again by each flood, with the largest
stack. A large field is at least 5% of the sea, and a half is 40% to 60%.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import cycle
from statistics import median_low
from typing import NamedTuple

from bots import STYLES, Bot
from runner import each_frame, print_table

from game.expedition import SEAS
from game.fill.stack import MAX_BYTES, SEED_BYTES
from game.modes import Expedition, Playthrough
from game.rules.last_field import LastField, just_closed
from game.rules.tuning import BUDGETS, Pump, Tuning

INSTANT = Tuning(fill_speed=100_000)


class Drained(NamedTuple):
    percent: int  # of the sea
    seeds: int  # the most that were held at once
    frames: int


def played_fields(seed: int, style: str) -> Iterator[LastField]:
    game = Playthrough(Expedition(), seed, INSTANT, 1 + seed % SEAS)
    return filter(None, map(just_closed, each_frame(game, Bot(style, seed))))


def drained(field: LastField, pump: Pump) -> Drained:
    world, frames = field.world(Tuning(pump)), 0
    drain = world.work
    while world.work is drain:
        world.tick()
        frames += 1
    assert drain
    return Drained(drain.won * 100 // world.field.first_sea, drain.stack.peak // SEED_BYTES, frames)


def needs(fields: list[LastField], flood: str) -> dict[str, int | None]:
    drains = [drained(field, Pump(MAX_BYTES, flood)) for field in fields]  # type: ignore[arg-type]
    large = [drain.seeds for drain in drains if drain.percent >= 5]
    halves = [drain for drain in drains if 40 <= drain.percent <= 60]
    return {
        "large fields": len(large),
        "with 3 seeds or more": sum(seeds >= 3 for seeds in large),
        "median seeds": median_low(large) if large else None,
        "most seeds": max(large, default=None),
        "a half's median seeds": median_low(half.seeds for half in halves) if halves else None,
        "a half's most frames": max((half.frames for half in halves), default=None),
        "frames in all": sum(drain.frames for drain in drains),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="The stack that each flood needs in play.")
    parser.add_argument("--seeds", type=int, default=36)
    parser.add_argument("--first-seed", type=int, default=500)
    parser.add_argument(
        "--styles", nargs="+", choices=STYLES, default=["bold", "hunter", "average"]
    )
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.seeds < 1:
        parser.error("there must be a seed or more")
    games = zip(range(args.first_seed, args.first_seed + args.seeds), cycle(args.styles))
    fields = [field for game in games for field in played_fields(*game)]
    report = {flood: needs(fields, flood) for flood in BUDGETS}
    if args.json:
        print(json.dumps(report))
    else:
        print_table("Flood", report)


if __name__ == "__main__":
    main()
