"""Let the bots play whole Expeditions, and print the results as Markdown tables.

python tools/runs.py [--runs N] [--first-seed S] [--styles NAME ...] [--force N ...]
                     [--route safer|richer|random] [--tools random|sensible|SET] [--json]

The runs are shared out among the styles, and played at each force.
A bot that has not won a sea in five minutes has lost.
"""

import argparse
import json
from dataclasses import dataclass, field
from itertools import cycle
from statistics import mean

from bots import STYLES, Bot
from runner import Sea, average, middle, per_sea, play_all, play_sea, print_table

from game.expedition import SEAS
from game.expedition.forces import FORCES, USUAL_FORCE
from game.expedition.seas import BOSSES, SEAS_A_REGION
from game.modes import Expedition, Playthrough
from game.rules.chance import Chance
from game.rules.tools import Tool
from game.rules.tuning import Tuning
from game.rules.units import SECOND

EARLY_PICKS = 4
ROUTES = {"safer": [False], "richer": [True], "random": [False, True]}
# Sets of tools for different ways of playing.
SETS = {
    "long-dikes": (Tool.SPIRIT_LEVEL, Tool.BARROW, Tool.STAKES, Tool.HAT),
    "netting": (Tool.NET, Tool.ICEBOX, Tool.STAKES, Tool.DECOY),
    "quick-chains": (Tool.SICKLE, Tool.KITE, Tool.CLOGS, Tool.HAT),
}
Figures = dict[str, float | None]


@dataclass
class Result:
    style: str
    force: int = USUAL_FORCE
    seas: list[Sea] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return len(self.seas) == SEAS and self.seas[-1].won


def play(
    style: str, seed: int, force: int = USUAL_FORCE, route: str | None = None, tools: str = "random"
) -> Result:
    """With no route, the bot chooses its own."""
    game = Playthrough(Expedition(force), seed, Tuning())
    bot, result, chance = Bot(style, seed), Result(style, force), Chance(seed)
    while True:
        result.seas.append(play_sea(game, bot))
        if not game.world.won_at or game.at_last_sea:
            return result
        game.sail_on()
        richer = chance.pick(ROUTES[route]) if route else None
        bot.cross(game, SETS.get(tools) or ("random" if tools == "random" else "sensible"), richer)


def by_style(results: list[Result]) -> Figures:
    seas = [sea for result in results for sea in result.seas]
    minutes = [sum(s.frames for s in r.seas) / SECOND / 60 for r in results if r.finished]
    figures: Figures = {
        "runs": len(results),
        "finished": average(result.finished for result in results),
        "minutes": middle(minutes),
    }
    for region in range(SEAS // SEAS_A_REGION):
        within = (sea for sea in seas if (sea.number - 1) // SEAS_A_REGION == region)
        figures[f"a life lost, region {region + 1}"] = average(sea.deaths > 0 for sea in within)
    for number, (_, name) in BOSSES.items():
        met = [sea for sea in seas if sea.number == number]
        figures[name] = average(sea.won for sea in met)
        figures[f"{name}, seconds"] = middle(sea.frames / SECOND for sea in met)
    return figures | by_coast(seas)


def by_coast(seas: list[Sea]) -> Figures:
    """Lives lost on the safer and the richer coast, over the seas that were played both ways."""
    deaths: dict[tuple[int, bool], list[int]] = {}
    for sea in seas:
        deaths.setdefault((sea.number, sea.richer), []).append(sea.deaths)
    both = [number for number, richer in deaths if richer and (number, False) in deaths]
    safer, richer = (average(mean(deaths[n, way]) for n in both) for way in (False, True))
    ratio = round(richer / safer, 2) if safer and richer is not None else None
    return {"lives lost, safer": safer, "lives lost, richer": richer, "richer to safer": ratio}


def by_tool(tool: Tool, results: list[Result]) -> Figures:
    """Each sea with the tool is compared with that style's mean for seas of the same number."""
    groups: dict[tuple[str, int], list[Sea]] = {}
    for result in results:
        for sea in result.seas:
            groups.setdefault((result.style, sea.number), []).append(sea)
    pairs = [(sea, group) for group in groups.values() for sea in group if tool in sea.tools]
    far = [result for result in results if len(result.seas) > EARLY_PICKS]
    early = [result for result in far if tool in result.seas[EARLY_PICKS].tools]
    return {
        "finished with": average(result.finished for result in early),
        "finished without": average(r.finished for r in far if not any(r is e for e in early)),
        "lives lost": average(s.deaths - mean(o.deaths for o in group) for s, group in pairs),
        "points": average(s.points / mean(o.points for o in group) for s, group in pairs),
        "time": average(s.frames / mean(o.frames for o in group) for s, group in pairs),
        "uses": average(sea.uses[tool] for sea, _ in pairs),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="How the bots fare on whole Expeditions.")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--styles", nargs="+", choices=STYLES, default=["bold", "hunter"])
    parser.add_argument("--force", nargs="+", type=int, choices=FORCES, default=[USUAL_FORCE])
    parser.add_argument("--route", choices=ROUTES, help="(default: as each bot likes)")
    parser.add_argument("--tools", choices=["random", "sensible", *SETS], default="random")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be 1 or more")
    seeds = range(args.first_seed, args.first_seed + args.runs)
    games = [
        (style, seed, force, args.route, args.tools)
        for force in args.force
        for style, seed in zip(cycle(args.styles), seeds)
    ]
    results = play_all(play, games)
    seas = [sea for result in results for sea in result.seas]
    kinds = {
        f"sea {number}": [s for s in seas if s.number == number] for number in range(1, SEAS + 1)
    }
    kinds |= {goal: [s for s in seas if s.goal == goal] for goal in sorted({s.goal for s in seas})}
    report: dict[str, dict[str, Figures]] = {
        "Style": {
            style: by_style([r for r in results if r.style == style]) for style in args.styles
        },
        "Force": {
            f"{force}, {style}": by_style(
                [r for r in results if (r.force, r.style) == (force, style)]
            )
            for force in args.force
            for style in args.styles
        },
        "Tool": {tool: by_tool(tool, results) for tool in Tool},
        "Seas": {
            kind: {
                "played": len(some),
                "won": average(sea.won for sea in some),
                "seconds": average(sea.frames / SECOND for sea in some),
                **per_sea(some),
            }
            for kind, some in kinds.items()
        },
    }
    if args.json:
        print(json.dumps(report))
    else:
        for title, rows in report.items():
            print_table(title, rows)


if __name__ == "__main__":
    main()
