"""Whole levels played by the bots, and generated seas, summed up. It needs no Pyxel.

`PYTHONPATH=tools python tests/pinned_games.py` stores them in samples/pinned.json. Saved runs would
not play back after a change to them, so it first asks for a higher version in modes/versions.py.
"""

import json
import sys
import zlib
from pathlib import Path

from bots import Bot

from game.coasts import read_coasts, to_text
from game.expedition import SEAS, make_sea
from game.modes import Expedition, OpenSea, Playthrough, Voyage, versions
from game.resources import bundled
from game.rules.points.score import Purse
from game.rules.tools import Tool
from game.rules.tuning import Pump, Tuning
from game.rules.units import SECOND

STORED = Path(__file__).parent / "samples/pinned.json"
SEED, LONGEST = 11, 100 * SECOND


def games():
    """Between them they have every goal, boss, creature and tool."""
    voyage = Voyage(read_coasts(bundled("resources.pyxres")))
    yield "open sea", Playthrough(OpenSea(), SEED, Tuning(), 3), "walls"
    yield "wiped", Playthrough(voyage, SEED, Tuning(Pump(paint="wipe")), 7), "careful"
    yield (
        "small stack",
        Playthrough(voyage, SEED, Tuning(Pump(16, "pixel"), fill_speed=1000), 12),
        "bold",
    )
    yield "two beavers", Playthrough(voyage, SEED, Tuning(players=2), 10), "bold"
    yield "stalled", Playthrough(voyage, SEED, Tuning(), 5), "stall"
    for number in range(13, 19):
        yield f"coast {number}", Playthrough(voyage, SEED, Tuning(), number), "hunter"
    for first, number in enumerate((7, 9, 11)):
        route, tools = [True] * number, list(Tool)[first::3]
        game = Playthrough(Expedition(), SEED, Tuning(), number, Purse(5), route, tools)
        yield f"sea {number}", game, "bold"


def played(game, style):
    world = game.world
    bots = [Bot(style, SEED, seat) for seat in range(len(world.beavers))]
    while not world.over and world.ticks < LONGEST:
        world.tick(*(bot.command(world) for bot in bots))
    places = zlib.crc32(repr([swimmer.place for swimmer in world.swimmers]).encode())
    purse, cells = game.purse, zlib.crc32(world.field.cells)
    return f"{world.ticks} ticks, {purse.score} points, {purse.lives} lives, {cells:x} {places:x}"


def generated(seed):
    seas = [make_sea(seed, n, richer) for n in range(1, SEAS + 1) for richer in (False, True)]
    texts = [*map(to_text, seas)]
    return f"{zlib.crc32(repr(texts).encode()):x}"


def results():
    return {
        "PLAY": versions.PLAY,
        "GENERATOR": versions.GENERATOR,
        "games": {name: played(game, style) for name, game, style in games()},
        "seas": [generated(seed) for seed in range(4)],
    }


if __name__ == "__main__":
    old, new = json.loads(STORED.read_text("utf-8")), results()
    for part, version in (("games", "PLAY"), ("seas", "GENERATOR")):
        if old[part] != new[part] and old.get(version) == new[version]:
            sys.exit(f"The {part} have changed: raise {version} in game/modes/versions.py")
    STORED.write_text(json.dumps(new, indent=1) + "\n")
