"""What the game teaches, as cards. The coach shows each when it is first met; the help has all."""

from typing import NamedTuple

from ...rules import daring
from ...rules.digger import DIGGING
from ...rules.kinds import SWIMMERS, goal_of
from ...rules.level import Level
from ...rules.pools import NET_PERCENT
from ...rules.tools import Tool
from ...rules.units import SECOND
from ...view import sprites
from ...view.looks import LOOKS
from ...view.sprites import Sprite


class Card(NamedTuple):
    sprite: Sprite
    title: str
    words: str


def goal_words(level: Level, target: int) -> str:
    return goal_of(level).words(target)


def _swatch(crop: tuple[Sprite, Sprite]) -> Sprite:
    return crop[1]._replace(v=crop[1].v + 8, width=20, height=20)


CARDS = {
    kind.kind: Card(LOOKS[kind.kind].portrait, kind.name(), LOOKS[kind.kind].lesson)
    for kind in SWIMMERS
}
CARDS |= {
    key: Card(*card)
    for key, card in {
        "building": (
            sprites.PIP_UP,
            "Build",
            "Hold {build} and step into the sea. Back up to undo. {pause} pauses.",
        ),
        "draining": (
            sprites.PIP_CHEER,
            "Drain",
            "Reach a shore. Water with no eel, pike or puffer becomes land.",
        ),
        "running": (
            sprites.PIP_SIDE,
            "Run",
            "Keep going along a path and Pip breaks into a run. A tap is one step.",
        ),
        "care": (
            sprites.PIP_SUNK,
            "Take care",
            "A swimmer touching an open dike costs a life. So does idling on it.",
        ),
        "crab": (
            sprites.CRAB,
            "The tide",
            "At flood, swimmers are fast and crabs land. Escape by water, or go inland.",
        ),
        "tulips": (
            _swatch(sprites.TULIPS),
            "Crops",
            f"Reeds grow at x1, pasture from x{daring.PASTURE_FROM} "
            f"and tulips from x{daring.TULIPS_FROM}.",
        ),
        "daring": (
            sprites.SHINE,
            "Daring",
            "Far out and in a swimmer's sight, the number rises. It multiplies what you win.",
        ),
        "shave": (sprites.SHAVE, "Close shave", "Close right under a swimmer's nose to add one."),
        "chain": (
            sprites.CHAIN,
            "Chain",
            f"Set out again within {daring.CHAIN_TICKS // SECOND} seconds to keep half the number.",
        ),
        "par": (sprites.CLOCK, "Par", "Each second under par pays. Later seas are worth more."),
        "netting": (
            sprites.NET,
            "Netting",
            f"Shut a keeper in {NET_PERCENT}% of the sea to net it. "
            "A pool with knots in it is nearly there.",
        ),
        "muskrat": (
            sprites.MUSKRAT,
            "Muskrat",
            f"It digs through a dike in {DIGGING // SECOND} seconds. Run to it, and it flees.",
        ),
        "breach": (
            sprites.BREACH,
            "Breach",
            "Plug the gap to win the land again; it pays only once. Idle, and crabs come inland.",
        ),
        "staying": (
            sprites.BOAT,
            "Sail on or stay",
            "Stay after a win for more pay and the 90% medal. A bite then costs the bonus.",
        ),
        "current": (
            sprites.CURRENT,
            "Current",
            "It carries swimmers along. A dike goes faster with it, and slower against it.",
        ),
        "net": (
            sprites.TOOLS[Tool.NET],
            "Goal: net them all",
            "Part the keepers, and shrink each pool until its keeper is netted.",
        ),
        "timber": (
            sprites.TIMBER,
            "Goal: little timber",
            "Win with only a few dikes. If you run out, a new load costs a life.",
        ),
        "storm": (sprites.SURGE, "Storm", "Rain, and two more crabs at every flood."),
        "partner": (
            sprites.WREN.down,
            "Two beavers",
            "Steer into each other's open dike, and both close. You share your lives.",
        ),
        "stack": (
            sprites.BREACH,
            "The fill",
            "In play, {stack} shows the flood fill's stack and seeds.",
        ),
        "gust": (sprites.GIFTS["gust"], "Gust mill", "Drain all round it, and Pip goes faster."),
        "frost": (sprites.GIFTS["frost"], "Frost mill", "Drain all round it to freeze the sea."),
        "bell": (sprites.GIFTS["bell"], "Bell mill", "Drain all round it to ring in the ebb."),
    }.items()
}
