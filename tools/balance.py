"""Let each style of bot play every coast, and print the results.

    python tools/balance.py [--seeds N] [--first-seed S] [--json] [--styles NAME ...]
                            [--coasts N ...] [--stay] [--resources FILE]

Each game has three lives, and a bot that has not won in five minutes has lost.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import mean, median
from typing import Any, NamedTuple

from tqdm import tqdm

from game.bot import STYLES, Bot
from game.coasts import read_coasts
from game.modes import Playthrough, Voyage
from game.modes.medals import DRAINED
from game.resources import bundled
from game.rules.sea.coast import Coast
from game.rules.tuning import Tuning
from game.rules.units import SECOND
from game.system.files import user_path

GIVE_UP = 5 * 60 * SECOND
Summary = dict[str, float | None]


class Result(NamedTuple):
    won: bool
    score: int
    deaths: int
    seconds: int
    dikes: int
    medal: bool  # for 90%
    land_lost: bool  # to a breach


def play(coast: Coast, style: str, seed: int, number: int = 1, stay: bool = False) -> Result:
    """With `stay`, the bot stays on until it has the 90% medal."""
    game = Playthrough(Voyage([coast] * number), seed, Tuning(fill_speed=1000), number)
    world, bot = game.world, Bot(style, seed)
    while not world.over and world.ticks < GIVE_UP:
        world.tick(bot.command(world))
        if stay and not game.medals & DRAINED:
            world.stay()
    medal, seconds = bool(game.medals & DRAINED), world.ticks // SECOND
    won, spoilt = bool(world.won_at), bool(world.field.spoilt)
    return Result(won, game.purse.score, world.deaths, seconds, world.dikes, medal, spoilt)


def summary(results: list[Result]) -> Summary:
    wins = [result for result in results if result.won]
    return {
        "won": mean(result.won for result in results),
        "score": mean(result.score for result in results),
        "seconds": median(result.seconds for result in wins) if wins else None,
        "dikes": median(result.dikes for result in wins) if wins else None,
        "lives_lost": mean(result.deaths for result in results),
        "medal": mean(result.medal for result in results),
        "land_lost": mean(result.land_lost for result in results),
    }


def cell(figures: Summary, stay: bool) -> str:
    words = f"{figures['won']:.0%}, {figures['score']:.0f}"
    if figures["won"]:
        words += f", {figures['seconds']:.0f} s, {figures['dikes']:.0f}"
    return f"{words}, {figures['medal']:.0%}" if stay else words


def print_table(coasts: list[dict[str, Any]], stay: bool) -> None:
    styles, medal = list(coasts[0]["styles"]), ", and 90% medals" * stay
    print(f"Each cell is: games won, mean score, a median win's time and dikes{medal}.\n")
    print(f"| Coast | {' | '.join(style.title() for style in styles)} |")
    print("|---" * (len(styles) + 1) + "|")
    for coast in coasts:
        cells = (cell(figures, stay) for figures in coast["styles"].values())
        print(f"| {coast['name']} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description="How each style of bot fares on each coast.")
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--styles", nargs="+", choices=STYLES, default=list(STYLES))
    parser.add_argument("--coasts", nargs="+", type=int, metavar="N", help="counted from 1")
    parser.add_argument("--stay", action="store_true", help="stay on for the 90%% medal")
    parser.add_argument("--resources", type=user_path, default=bundled("resources.pyxres"))
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    coasts = dict(enumerate(read_coasts(args.resources), 1))
    numbers = args.coasts or list(coasts)
    if args.seeds < 1 or not set(numbers) <= set(coasts):
        parser.error(f"there must be a seed or more, and coasts are from 1 to {len(coasts)}")
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    games = [(coasts[n], style, seed, n) for n, style, seed in product(numbers, args.styles, seeds)]
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(play, stay=args.stay), *zip(*games, strict=True), chunksize=4)
        results = iter(list(tqdm(played, total=len(games), disable=None)))
    report = [
        {
            "name": coasts[number].name,
            "styles": {style: summary([next(results) for _ in seeds]) for style in args.styles},
        }
        for number in numbers
    ]
    if args.json:
        print(json.dumps({"coasts": report}))
    else:
        print_table(report, args.stay)


if __name__ == "__main__":
    main()
