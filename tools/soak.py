"""Play for a long time, with bots and with mashed buttons, and check what must always hold.

    python tools/soak.py [--ticks N] [--players N] [--seed N] [--json]    the rules
    python tools/soak.py --frames N [--seed N] [--json]                   the real scenes

Games are numbered from --seed, and a game depends only on its number.
"""

import argparse
import json
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

import cv2
import numpy as np
from bots import STYLES, Bot
from bots.packing import choices
from tqdm import tqdm

from game.coasts import Campaign, read_coasts
from game.coasts.built_in import old_pumps
from game.expedition.forces import FORCES
from game.fill import FloodKind
from game.modes import (
    CampaignVoyage,
    DailySea,
    Expedition,
    Mode,
    OneCoast,
    OpenSea,
    Playthrough,
    Voyage,
)
from game.modes.playback import Playback
from game.modes.run import PICTURE
from game.resources import bundled
from game.rules.creatures.everyday import Eel
from game.rules.events import Cue
from game.rules.sea.coast import Coast
from game.rules.sea.field import CROPS, DIKE, PATH, PUDDLE, SEA
from game.rules.tools import Tool
from game.rules.tuning import Pump, Tuning
from game.rules.units import DIRECTIONS, SECOND, Command, distance
from game.rules.world import State, World

LONGEST_GAME = 4 * 60 * SECOND
LONGEST_CLAIM = 60 * SECOND
# The floods that take a cell at a time, and the bots, are slow, so they get fewer games.
FLOOD_ODDS: dict[FloodKind, int] = {"span": 9, "rows": 9, "pixel": 1, "queue": 1}
MASHERS = 42
LEAKY_ODDS, REFIT_ODDS = 0.4, 0.2  # of a game, and of turning the leak on or off after a claim
LEAKY_STACKS = 2, 2, 2, 4, 16
BLANK_POLDER = "0" * PICTURE[0] * PICTURE[1]
LEAVES_EVERY = 40 * SECOND  # on average
WATER = {SEA, DIKE}


@dataclass
class Report:
    ticks: int = 0
    claims: int = 0
    nettings: int = 0
    breaches: int = 0
    puddled: int = 0  # claims after which there were puddles
    own_pumps: int = 0  # claims on a coast with a pump of its own
    resumes: dict[str, int] = field(default_factory=dict)  # by mode
    games: int = 0
    forces: list[int] = field(default_factory=list)  # those that were played
    violations: list[str] = field(default_factory=list)


def masher(chance: random.Random) -> Callable[[World], Command]:
    """Holds random buttons for random times."""
    command, left = Command(), 0
    longest = chance.choice([3, 12, 60])

    def mash(_world: World) -> Command:
        nonlocal command, left
        left -= 1
        if left < 0:
            move, other = chance.choices([*DIRECTIONS, None], k=2)
            command = Command(move, chance.random() < 0.8, other, chance.random() < 0.5)
            left = chance.randrange(longest)
        return command

    return mash


def faults_now(world: World) -> Iterator[str]:
    """Cheap enough for every tick."""
    at = world.field.at
    if (
        world.stack.peak > world.tuning.pump.stack_bytes
        or len(world.stack.memory) != world.stack.size
    ):
        yield "the stack passed its limit"
    if world.work:
        if world.state_age > LONGEST_CLAIM:
            yield "a claim did not end"
        return
    cells, width = world.field.cells, world.field.width
    for swimmer in world.swimmers:
        bodies = [(swimmer.place, swimmer.radius)]
        if world.state_age == 0 and isinstance(swimmer, Eel):
            bodies += zip(swimmer.joints, swimmer.radii, strict=True)
        for (x, y), r in bodies:
            top, bottom = (y - r) * width + x, (y + r) * width + x
            corners = cells[top - r], cells[top + r], cells[bottom - r], cells[bottom + r]
            if not WATER.issuperset((cells[y * width + x], *corners)):
                yield f"the {swimmer.kind} is in land"
                break
    if any(at(crab.x, crab.y) != PATH for crab in world.shore.crabs):
        yield "a crab left the shore"
    if world.shore.digger and at(*world.shore.digger.place) != PATH:
        yield "the muskrat left its dike"
    for beaver in world.beavers:
        if at(*beaver.place) != (DIKE if beaver.dike else PATH):
            yield "Pip is off the paths"
        back = distance(beaver.dike[-2], beaver.place) == 1 if beaver.dike else False
        if not (back if beaver.dike else world.field.ways(*beaver.place)):
            yield "Pip cannot move"


def faults_after_claim(world: World) -> Iterator[str]:
    """After a drain, a netting or a breach. Recounted by OpenCV, which shares nothing with us.

    A sea can still be won if every pool holds a fish and can be walked to.
    """
    field = world.field
    cells = np.frombuffer(field.cells, np.uint8).reshape(field.height, field.width)
    wet = (cells == SEA) | (cells == DIKE)
    pools, water = cv2.connectedComponents(wet.astype(np.uint8), connectivity=4)
    kept = {water[swimmer.y, swimmer.x] for swimmer in world.swimmers if swimmer.is_fish}
    if kept != set(range(1, pools)):
        yield "water with no fish is left, or a fish is buried"
    behind_dikes = np.isin(cells, (PUDDLE, *CROPS)).astype(np.uint8)
    if wet[cv2.dilate(behind_dikes, np.ones((3, 3), np.uint8)) > 0].any():
        yield "a puddle or a crop touches the sea"
    puddles = np.count_nonzero(cells == PUDDLE)
    if puddles and not (wet.any() or world.coast.is_puzzle):
        yield "puddles are left, and no sea for the dike that would pump them"
    if world.land != field.first_sea - np.count_nonzero(water) - puddles:
        yield "the percent disagrees with a recount"
    if np.count_nonzero(cells == DIKE) != sum(len(beaver.dike[1:]) for beaver in world.beavers):
        yield "an open dike belongs to nobody"
    _, paths = cv2.connectedComponents((cells == PATH).astype(np.uint8), connectivity=4)
    for beaver in world.beavers:
        x, y = beaver.dike[0] if beaver.dike else beaver.place
        walkable = (paths == paths[y, x]).astype(np.uint8)
        beside = cv2.dilate(walkable, np.ones((3, 3), np.uint8)) > 0
        if not set(range(1, pools)) <= set(np.flatnonzero(np.bincount(water[beside]))):
            yield "Pip is cut off from some water"


def some_mode(chance: random.Random, coasts: Sequence[Coast]) -> Mode:
    own = tuple(
        replace(coast, stack=chance.choice([0, *LEAKY_STACKS]), flood=chance.choice([*FLOOD_ODDS]))
        for coast in chance.sample(coasts, 3)
    )
    campaigns = map(CampaignVoyage, (Campaign(own), old_pumps()))
    rare = [OpenSea(), DailySea(), OneCoast(own[0]), *campaigns]
    return chance.choice([*rare, *[Voyage(coasts), Expedition(chance.choice([*FORCES]))] * 2])


def some_game(
    chance: random.Random, seed: int, coasts: Sequence[Coast], tuning: Tuning
) -> Playthrough:
    """Of any mode, from any of its seas."""
    mode = some_mode(chance, coasts)
    number = chance.randint(1, mode.length or len(coasts))
    if not mode.force:
        return Playthrough(mode, seed, tuning, number)
    route = [chance.random() < 0.5 for _ in range(number)]
    tools, polders = chance.sample(list(Tool), number - 1), [BLANK_POLDER] * (number - 1)
    return Playthrough(mode, seed, tuning, route=route, tools=tools, polders=polders)


def resumed(game: Playthrough, tuning: Tuning) -> Playthrough:
    """As if it had been left and gone on with."""
    playback = Playback(game.mode, game.as_run(), tuning)
    while not playback.done:
        playback.advance()
    while playback.game.world.state is State.DYING:  # a recording ends at the bite
        playback.game.tick()
    return playback.game


def state_of(game: Playthrough) -> object:
    """All that a player could tell a game by, once any fill has ended."""
    game.settle()
    world = game.world
    swimmers = [(swimmer.kind, swimmer.place, swimmer.angle) for swimmer in world.swimmers]
    beavers = [(beaver.place, beaver.dike) for beaver in world.beavers]
    crabs = [(crab.x, crab.y) for crab in world.shore.crabs]
    counts = world.ticks, world.chance.state, world.target, world.stayed, world.tide.clock
    return counts, game.purse, beavers, swimmers, crabs, world.field.cells


def soak_game(
    seed: int, coasts: Sequence[Coast], players: int, most_ticks: int, report: Report
) -> str | None:
    """Play one game, and return the first fault."""
    chance = random.Random(seed)
    pump = Pump(
        stack_bytes=chance.choice([2, 3, 8, 16, 256, chance.randint(2, 65536)]),
        flood=chance.choices(list(FLOOD_ODDS), list(FLOOD_ODDS.values()))[0],
        algorithm=chance.choice(["simple", "regions"]),
        paint=chance.choice(["flood", "wipe"]),
    )
    leaky = chance.random() < LEAKY_ODDS
    tuning = Tuning(
        replace(pump, stack_bytes=chance.choice(LEAKY_STACKS)) if leaky else pump,
        fill_speed=chance.choice([50, 100, 1000]),
        lives=chance.randint(1, 9),
        target=chance.choice([30, 75, 99]),
        players=players,
        leaky=leaky,
    )
    game, chosen = some_game(chance, seed, coasts, tuning), tuning
    report.forces = sorted({*report.forces, game.mode.force} - {0})
    styles = chance.choices([*STYLES, *["mash"] * MASHERS], k=players)
    seats = [
        masher(chance) if style == "mash" else Bot(style, seed, seat).command
        for seat, style in enumerate(styles)
    ]
    for _ in range(min(most_ticks, LONGEST_GAME)):
        world, working = game.world, game.world.work
        game.tick(*(seat(world) for seat in seats))
        report.ticks += 1
        for event in world.events:
            report.nettings += event.cue is Cue.NETTED
            report.breaches += event.cue is Cue.BREACH
        faults = list(faults_now(world))
        if working and not world.work:
            report.claims += 1
            report.puddled += bool(world.field.puddles)
            report.own_pumps += bool(world.coast.stack)
            faults += faults_after_claim(world)
            if world.field.puddles and not (world.coast.stack or game.mode.tuned(tuning).leaky):
                faults.append("a sound pump left a puddle")
            if tuning.leaky and chance.random() < REFIT_ODDS:
                chosen = tuning.with_leak(chance.choice([None, *[tuning.leak] * 3]))
                game.retune(chosen)
        if faults:
            return faults[0]
        if world.over and chance.random() < 0.5:
            game.stay()
        if game.over and world.state is State.LOST:
            break
        if world.state is State.LOST:  # with lives left, so it was a free try
            game.try_again()
        elif world.over and game.at_last_sea:
            break
        elif world.over:
            game.sail_on()
        if game.crossing:
            game.cross(*chance.choice(choices(game, chance.random() < 0.5)))
        leaves = not chance.randrange(LEAVES_EVERY)
        if leaves and game.world.state is State.PLAYING:
            left, game = game, resumed(game, chosen)
            report.resumes[game.mode.name] = report.resumes.get(game.mode.name, 0) + 1
            if state_of(game) != state_of(left):
                return "a run did not go on from where it was left"
    return None


def soak(ticks: int, first_seed: int, players: int = 1) -> Report:
    report, coasts = Report(), read_coasts(bundled("resources.pyxres"))
    with tqdm(total=ticks, unit="tick", unit_scale=True) as bar:
        for seed in count(first_seed):
            if report.ticks >= ticks:
                break
            before = report.ticks
            try:
                fault = soak_game(seed, coasts, players, ticks - before, report)
            except Exception as error:  # a crash is a finding too, and needs its seed
                fault = repr(error)
            report.ticks = max(report.ticks, before + 1)
            report.games += 1
            bar.update(report.ticks - before)
            if fault:
                again = f"--seed {seed} --ticks {report.ticks - before} --players {players}"
                report.violations.append(f"{fault}; repeat it with {again}")
                bar.write(report.violations[-1], sys.stderr)
    return report


def main() -> None:
    cv2.setNumThreads(1)
    parser = argparse.ArgumentParser(description="Play for a long time, and check the rules hold.")
    parser.add_argument("--ticks", type=int, default=5_000_000)
    parser.add_argument(
        "--frames", type=int, help="mash the real scenes instead; 216000 is an hour"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--players", type=int, choices=(1, 2), default=1)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    result: dict[str, object]
    if args.frames:
        from mash import mash_scenes  # it starts Pyxel

        result = mash_scenes(args.frames, args.seed, args.players)
    else:
        report = soak(args.ticks, args.seed, args.players)
        result = vars(report) | {"violations": len(report.violations)}
    print(json.dumps(result) if args.json else "\n".join(f"{k}: {v}" for k, v in result.items()))
    sys.exit(bool(result["violations"]))


if __name__ == "__main__":
    main()
