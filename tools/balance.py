"""Let each style of bot play every coast, and print the results as Markdown tables.

    python tools/balance.py [--seeds N] [--first-seed S] [--json] [--styles NAME ...]
                            [--coasts N ...] [--stay] [--resources FILE]

Each game has three lives, and a bot that has not won in five minutes has lost.
"""

import argparse
import json
from itertools import product
from statistics import mean

from bots import STYLES, Bot
from runner import Sea, average, middle, on_coast, per_sea, play_all, play_sea, print_table

from game.coasts import read_coasts
from game.resources import bundled
from game.rules.sea.coast import Coast
from game.rules.units import SECOND
from game.system.files import user_path

SAFE, DARING = ("careful", "zipper", "hugger"), ("bold", "hunter")
ByStyle = dict[str, list[Sea]]


def play(coast: Coast, style: str, seed: int, number: int = 1, stay: bool = False) -> Sea:
    return play_sea(on_coast(coast, seed, number), Bot(style, seed), stay)


def summary(seas: list[Sea]) -> dict[str, float | None]:
    """Seconds and dikes are those of a median win. The rest are means over all games."""
    wins = [sea for sea in seas if sea.won]
    return {
        "won": mean(sea.won for sea in seas),
        "score": mean(sea.score for sea in seas),
        "seconds": middle(sea.ticks // SECOND for sea in wins),
        "dikes": middle(sea.dikes for sea in wins),
        "medal": average(sea.medal for sea in seas),
        "land_lost": average(sea.land_lost for sea in seas),
    } | {name.replace(" ", "_"): figure for name, figure in per_sea(seas).items()}


def scores(styles: ByStyle) -> dict[str, str | None]:
    """Each style's mean score, and then the best safe style's over the best daring style's."""
    means = {style: mean(sea.score for sea in seas) for style, seas in styles.items()}
    safe, daring = (max(means.get(style, 0) for style in kind) for kind in (SAFE, DARING))
    cells = {style.title(): f"{score:,.0f}" for style, score in means.items()}
    return {**cells, "Safe to daring": f"{safe / daring:.2f}" if safe and daring else None}


def wins(seas: list[Sea], stay: bool) -> str:
    figures = summary(seas)
    words = f"{figures['won']:.0%}"
    if figures["won"]:
        words += f" in {figures['seconds']:.0f} s"
    return f"{words}, {figures['medal']:.0%} medals" if stay else words


def print_tables(coasts: dict[str, ByStyle], stay: bool) -> None:
    whole: ByStyle = {}
    for styles in coasts.values():
        for style, seas in styles.items():
            whole.setdefault(style, []).extend(seas)
    rows = coasts | {"All": whole}
    print("The mean score:\n")
    print_table("Coast", {name: scores(styles) for name, styles in rows.items()})
    print("Games won, and the time of a median win:\n")
    won = {
        name: {style.title(): wins(seas, stay) for style, seas in styles.items()}
        for name, styles in rows.items()
    }
    print_table("Coast", won)
    print("A mean sea, over all the styles:\n")
    together = {name: [s for seas in row.values() for s in seas] for name, row in rows.items()}
    print_table("Coast", {name: per_sea(seas) for name, seas in together.items()})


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
    numbers, styles = sorted(set(numbers)), list(dict.fromkeys(args.styles))
    games = [(coasts[n], *game, n, args.stay) for n in numbers for game in product(styles, seeds)]
    results = iter(play_all(play, games))
    played = {n: {style: [next(results) for _ in seeds] for style in styles} for n in numbers}
    if args.json:
        report = [
            {"name": coasts[n].name, "styles": {s: summary(played[n][s]) for s in styles}}
            for n in numbers
        ]
        print(json.dumps({"coasts": report}))
    else:
        print_tables({f"{n}. {coasts[n].name}": played[n] for n in numbers}, args.stay)


if __name__ == "__main__":
    main()
