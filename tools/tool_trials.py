"""Let the bots play the same Expedition seas with no tool, and with each tool alone.

python tools/tool_trials.py [--seas N] [--first-seed S] [--tools NAME ...] [--json]

Each figure is the mean change that the tool makes to a sea, and its standard error. Drains are
instant, and time is that in which the world moved.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from statistics import mean, stdev

from bots import Bot
from runner import Sea, play_all, play_sea, print_table
from sea_trials import ORDINARY, QUICK

from game.expedition.seas import SEAS_A_REGION
from game.modes import Expedition, Playthrough
from game.rules.points.score import MOST_LIVES, TOP_SCORE, Purse
from game.rules.tools import Tool

STYLES = "bold", "hunter"
NUMBERS = [number for number in ORDINARY if number > SEAS_A_REGION]  # where lives are lost
SEA_TOOLS = [tool for tool in Tool if tool is not Tool.HAT]  # the hat acts between seas
Change = tuple[float, float]


def play(tools: list[str], seed: int) -> Sea:
    """The bot starts with the most lives, and cannot earn more by its score."""
    number, style = NUMBERS[seed % len(NUMBERS)], STYLES[seed // len(NUMBERS) % len(STYLES)]
    purse = Purse(MOST_LIVES, next_life=TOP_SCORE + 1)
    game = Playthrough(Expedition(), seed, QUICK, number, purse, tools=list(map(Tool, tools)))
    return play_sea(game, Bot(style, seed))


def change(without: Sequence[int], with_it: Sequence[int], unit: float = 1) -> Change:
    steps = [(after - before) / unit for before, after in zip(without, with_it, strict=True)]
    return round(mean(steps), 2), round(stdev(steps) / len(steps) ** 0.5, 2)


def compare(bare: list[Sea], seas: list[Sea]) -> dict[str, Change]:
    points, ticks = [sea.points for sea in bare], [sea.ticks for sea in bare]
    return {
        "Lives lost": change([sea.lives_lost for sea in bare], [sea.lives_lost for sea in seas]),
        "Points, %": change(points, [sea.points for sea in seas], mean(points) / 100),
        "Time, %": change(ticks, [sea.ticks for sea in seas], mean(ticks) / 100),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="What each tool is worth to the bots.")
    parser.add_argument("--seas", type=int, default=128)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--tools", nargs="+", choices=list(map(str, SEA_TOOLS)), default=SEA_TOOLS)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.seas < 2:
        parser.error("--seas must be 2 or more")
    seeds = range(args.first_seed, args.first_seed + args.seas)
    kits = [[], *([tool] for tool in args.tools)]
    results = iter(play_all(play, list(product(kits, seeds))))
    bare, *tried = ([next(results) for _ in seeds] for _ in kits)
    # Bots are chaotic, so a sea that a tool has touched at all is most unlikely to end alike.
    changed = {
        tool: sum(
            replace(a, tools=b.tools, uses=b.uses) != b for a, b in zip(bare, seas, strict=True)
        )
        for tool, seas in zip(args.tools, tried, strict=True)
    }
    lives = round(mean(sea.lives_lost for sea in bare), 2)
    report = {tool: compare(bare, seas) for tool, seas in zip(args.tools, tried, strict=True)}
    if args.json:
        print(
            json.dumps({"lives lost with no tool": lives, "tools": report, "seas changed": changed})
        )
        return
    print(f"With no tool, a sea costs {lives} lives.\n")
    cells = {
        tool: {name: f"{step:+} ± {error}" for name, (step, error) in row.items()}
        | {"Seas changed": f"{changed[tool]} of {args.seas}"}
        for tool, row in report.items()
    }
    print_table("Tool", cells)


if __name__ == "__main__":
    main()
