"""Let a bot play an Expedition's seas one at a time, and print the results as Markdown tables.

python tools/sea_trials.py [--seeds N] [--first-seed S] [--style NAME] [--force N ...]
                           [--seas N ...] [--json]

Each sea is the safer coast, begun with nine lives and no tools, so a late sea is played as often
as an early one. Drains are instant, and seconds are those in which the world moved.
"""

import argparse
import json
from dataclasses import replace
from itertools import product
from statistics import stdev

from bots import STYLES, Bot
from runner import Sea, average, middle, play_all, play_sea, print_table

from game.expedition.forces import FORCES, USUAL_FORCE
from game.expedition.seas import BOSSES, REGION_NAMES, SEAS, SEAS_A_REGION
from game.modes import Expedition, Playthrough
from game.modes.playback import AT_ONCE
from game.rules.points.score import MOST_LIVES
from game.rules.tuning import Tuning
from game.rules.units import SECOND

ORDINARY = [number for number in range(1, SEAS + 1) if number not in BOSSES]
QUICK = Tuning(replace(Tuning.pump, paint="wipe"), fill_speed=AT_ONCE, lives=MOST_LIVES)


def play(style: str, force: int, number: int, seed: int) -> Sea:
    return play_sea(Playthrough(Expedition(force), seed, QUICK, number), Bot(style, seed))


def figures(seas: list[Sea]) -> dict[str, float | None]:
    deaths, minutes = [sea.deaths for sea in seas], sum(sea.ticks for sea in seas) / SECOND / 60
    return {
        "played": len(seas),
        "won": average(sea.won for sea in seas),
        "median seconds": middle(sea.ticks / SECOND for sea in seas),
        "points a minute": round(sum(sea.score for sea in seas) / minutes),
        "lives lost": average(deaths),
        "its standard error": round(stdev(deaths) / len(seas) ** 0.5, 2) if seas[1:] else None,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="How a bot fares on an Expedition's seas.")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--style", choices=STYLES, default="average")
    parser.add_argument("--force", nargs="+", type=int, choices=FORCES, default=[USUAL_FORCE])
    parser.add_argument(
        "--seas",
        nargs="+",
        type=int,
        choices=range(1, SEAS + 1),
        default=ORDINARY,
        help="(default: those with no boss)",
    )
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.seeds < 1:
        parser.error("--seeds must be 1 or more")
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    games = list(product([args.style], sorted(set(args.force)), sorted(set(args.seas)), seeds))
    groups: dict[str, dict[str, list[Sea]]] = {"Sea": {}, "Region": {}, "Force": {}}
    for (_, force, number, _), sea in zip(games, play_all(play, games), strict=True):
        names = str(number), REGION_NAMES[(number - 1) // SEAS_A_REGION], str(force)
        for rows, name in zip(groups.values(), names, strict=True):
            rows.setdefault(name, []).append(sea)
    report = {
        title: {name: figures(seas) for name, seas in rows.items()}
        for title, rows in groups.items()
    }
    if args.json:
        print(json.dumps(report))
    else:
        for title, table in report.items():
            print_table(title, table)


if __name__ == "__main__":
    main()
