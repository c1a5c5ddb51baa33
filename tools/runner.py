"""The one loop in which a bot plays a sea, for every tool that measures play."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from statistics import mean, median
from typing import Any, TypeVar

from bots import Bot
from tqdm import tqdm

from game.modes import Playthrough, Voyage
from game.modes.medals import DRAINED
from game.rules.events import Cue
from game.rules.sea.coast import Coast
from game.rules.tuning import Tuning
from game.rules.units import SECOND
from game.rules.world import World

GIVE_UP = 5 * 60 * SECOND  # in ticks: a bot that has not won by then has lost
T = TypeVar("T")


@dataclass(frozen=True)
class Sea:
    """How one sea went."""

    number: int
    goal: str  # or the boss's name
    richer: bool  # it was the richer of an Expedition's two coasts
    tools: list[str]
    won: bool
    ticks: int  # frames in which the world moved
    frames: int  # all of them
    drain_frames: int  # frames for which a drain or a breach held the world still
    dikes: int
    points: int  # before the sea's factor
    score: int  # of the whole game so far
    deaths: int
    lives_lost: int  # deaths, less the lives that were won
    medal: bool  # the one for draining 90%
    land_lost: bool  # to a breach
    uses: Counter[str]  # of each tool


def on_coast(coast: Coast, seed: int, number: int = 1) -> Playthrough:
    """A game with the usual settings, in which `coast` is that number of a Voyage."""
    return Playthrough(Voyage([coast] * number), seed, Tuning(), number)


def each_frame(game: Playthrough, bot: Bot, give_up: int = GIVE_UP) -> Iterator[World]:
    """Play the game's present sea, and give its world after each frame."""
    world = game.world
    while not world.over and world.ticks < give_up:
        game.tick(bot.command(world))
        yield world


def play_sea(game: Playthrough, bot: Bot, stay: bool = False) -> Sea:
    """With `stay`, the bot stays on after winning until it has the 90% medal."""
    world, lives = game.world, game.purse.lives
    frames = drain_frames = 0
    uses: Counter[str] = Counter()
    for _ in each_frame(game, bot):
        frames += 1
        drain_frames += world.work is not None
        uses.update(event.kind for event in world.events if event.cue is Cue.TOOL)
        if stay and not game.medals & DRAINED:
            game.stay()
    return Sea(
        number=game.number,
        goal=world.progress.of if world.goal.boss else world.coast.goal,
        richer=any(game.route[-1:]),
        tools=list(game.tools),
        won=bool(world.won_at),
        ticks=world.ticks,
        frames=frames,
        drain_frames=drain_frames,
        dikes=world.dikes,
        points=world.scoring.points // world.scoring.factor,
        score=game.purse.score,
        deaths=world.deaths,
        lives_lost=lives - game.purse.lives,
        medal=bool(game.medals & DRAINED),
        land_lost=bool(world.field.spoilt),
        uses=uses,
    )


def play_all(play: Callable[..., T], games: Sequence[tuple[Any, ...]]) -> list[T]:
    """Call `play` with each game's arguments, on every core. The results keep their order."""
    with ProcessPoolExecutor() as pool:
        results = pool.map(play, *zip(*games, strict=True))
        return list(tqdm(results, total=len(games), disable=None))


def per_sea(seas: Sequence[Sea]) -> dict[str, float | None]:
    """The means by which seas are compared."""
    return {
        "ticks": average(sea.ticks for sea in seas),
        "dikes laid": average(sea.dikes for sea in seas),
        "points": average(sea.points for sea in seas),
        "lives lost": average(sea.deaths for sea in seas),
        "drain frames": average(sea.drain_frames for sea in seas),
    }


def average(values: Iterable[float]) -> float | None:
    return round(mean(found), 2) if (found := list(values)) else None


def middle(values: Iterable[float]) -> float | None:
    return round(median(found), 1) if (found := list(values)) else None


def print_table(title: str, rows: Mapping[str, Mapping[str, object]]) -> None:
    """In Markdown. A figure that could not be measured is a dash."""
    columns = list(next(iter(rows.values())))
    print(f"| {title} | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for name, row in rows.items():
        cells = ("-" if cell is None else str(cell) for cell in row.values())
        print(f"| {name} | {' | '.join(cells)} |")
    print()
