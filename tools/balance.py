"""Let each style of bot play every coast, and print the results as a Markdown table.

python tools/balance.py [--seeds N] [--resources FILE]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import mean
from typing import NamedTuple

from tqdm import tqdm

from game.bot import STYLES, Bot
from game.files import user_path
from game.resources import bundled, read_coasts
from game.rules.game import Game, Mode
from game.rules.level import Level
from game.rules.tuning import Tuning
from game.rules.units import SECOND
from game.rules.world import State

GIVE_UP = 5 * 60 * SECOND


class Result(NamedTuple):
    won: bool
    score: int
    deaths: int
    seconds: int


def play(coast: Level, style: str, seed: int) -> Result:
    """One coast with three lives. A bot that has not won in five minutes has lost."""
    game = Game(Mode("balance", [coast]), seed, Tuning(fill_speed=1000))
    world, bot = game.world, Bot(style, seed)
    while not world.over and world.ticks < GIVE_UP:
        world.tick(bot.command(world))
    return Result(world.state is State.WON, game.purse.score, world.deaths, world.ticks // SECOND)


def row(name: str, by_style: list[list[Result]]) -> str:
    cells = [name, f"{mean(result.won for results in by_style for result in results):.0%}"]
    for results in by_style:
        won, score, deaths, seconds = (mean(column) for column in zip(*results, strict=True))
        cells.append(f"{won:.0%}, {score:.0f}, {deaths:.1f}, {seconds:.0f} s")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="How each style of bot fares on each coast.")
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--resources", type=user_path, default=bundled("resources.pyxres"))
    args = parser.parse_args()
    coasts = read_coasts(args.resources)
    games = list(product(coasts, STYLES, range(args.seeds)))
    with ProcessPoolExecutor() as pool:
        played = pool.map(play, *zip(*games, strict=True), chunksize=4)
        results = dict(zip(games, tqdm(played, total=len(games), disable=None), strict=True))

    def of(some: list[Level]) -> list[list[Result]]:
        seeds = range(args.seeds)
        return [[results[c, style, seed] for c in some for seed in seeds] for style in STYLES]

    print("Each style's cell is: games won, mean score, mean lives lost, mean length.\n")
    print(f"| Coast | All won | {' | '.join(style.title() for style in STYLES)} |")
    print("|---" * (len(STYLES) + 2) + "|")
    for number, coast in enumerate(coasts, 1):
        print(row(f"{number}. {coast.name}", of([coast])))
    print(row("All", of(coasts)))


if __name__ == "__main__":
    main()
