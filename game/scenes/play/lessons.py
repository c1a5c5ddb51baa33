"""What the game teaches. The help has every card, and in play most are only their line."""

from typing import NamedTuple

from ...rules.creatures.digger import DIGGING
from ...rules.creatures.kinds import SWIMMERS, goal_of
from ...rules.points import daring
from ...rules.points.score import FIND_POINTS
from ...rules.sea.coast import Coast
from ...rules.sea.pools import NET_PERCENT
from ...rules.tools import Tool
from ...rules.units import SECOND
from ...ui import layout, sprites
from ...ui.sprites import Sprite
from ...view.cast.looks import LOOKS
from ...view.pump.pictures import STEAM_PUMP
from ...view.scenery.find import PICTURES

CLOSING = "Reach any shore to close the dike"
PICTURE = 20  # the side of a card's picture, unless its sprite is larger


class Card(NamedTuple):
    sprite: Sprite
    title: str
    words: str
    line: str = ""  # with none, it is only in the help or the Harbour


def goal_words(coast: Coast, target: int) -> str:
    return goal_of(coast).words(target)


def pictured(card: Card, room: int = layout.WIDEST, side: int = PICTURE) -> layout.Part:
    return layout.pictured(card.sprite, card.title, card.words, room, max(side, card.sprite.width))


def _swatch(crop: tuple[Sprite, Sprite]) -> Sprite:
    return crop[1]._replace(v=crop[1].v + 8, width=PICTURE, height=PICTURE)


def _mill(gift: str, brings: str) -> Card:
    words = f"Drain all round this mill {brings}"
    return Card(sprites.GIFTS[gift], f"{gift.title()} mill", f"{words}.", words)


CARDS = {
    kind.kind: Card(looks.portrait, kind.name(), looks.lesson, looks.line)
    for kind in SWIMMERS
    for looks in [LOOKS[kind.kind]]
}
CARDS |= {
    "building": Card(
        sprites.PIP_UP,
        "Build",
        "{lay_dike} into the sea. Back up to undo. {pause} pauses.",
    ),
    "draining": Card(
        sprites.PIP_CHEER,
        "Drain",
        "Reach a shore. Water with no fish (an eel, pike or puffer) becomes land.",
    ),
    "running": Card(
        sprites.PIP_SIDE,
        "Run",
        "Keep going along a path and Pip breaks into a run. A tap is one step.",
        "Keep going along a path, and you run",
    ),
    "care": Card(
        sprites.PIP_SUNK,
        "Take care",
        "A swimmer touching an open dike costs a life. So does idling on it.",
    ),
    "signs": Card(
        sprites.QUERY, "An eel's signs", "With a ? it can bite. With a ! it is after you."
    ),
    "crab": Card(
        sprites.CRAB,
        "The tide",
        "At flood, swimmers are fast and crabs land. Escape by water, or go inland.",
        "The flood brings crabs! Flee by water, or inland",
    ),
    "tulips": Card(
        _swatch(sprites.TULIPS),
        "Crops",
        f"Reeds grow at ×1, pasture from ×{daring.PASTURE_FROM} "
        f"and tulips from ×{daring.TULIPS_FROM}.",
    ),
    "daring": Card(
        sprites.SHINE,
        "Daring",
        "Far out and in a swimmer's sight, your multiplier rises, and land pays more.",
        "Daring! That number multiplies your points",
    ),
    "shave": Card(
        sprites.SHAVE,
        "Close shave",
        "Close right under a swimmer's nose to add one.",
        "A close shave adds one to your multiplier",
    ),
    "chain": Card(
        sprites.CHAIN,
        "Chain",
        f"Build again within {daring.CHAIN_TICKS // SECOND} seconds to keep half your multiplier.",
        "Chain: build now to keep half your multiplier",
    ),
    "par": Card(
        sprites.CLOCK,
        "Par",
        "Each second under par pays. The fifth sea pays five times the first.",
        "Win before the par clock runs out, for a bonus",
    ),
    "find": Card(
        PICTURES["chest"],
        "Finds",
        f"Drain all of a shadow in the water to raise a prize of {FIND_POINTS} points.",
    ),
    "netting": Card(
        sprites.NET,
        "Netting",
        f"Shut a fish in {NET_PERCENT}% of the sea to net it. A pool with knots is nearly there.",
        "A fish shut in a tiny pool is netted, for points",
    ),
    "muskrat": Card(
        sprites.MUSKRAT,
        "Muskrat",
        f"It digs through a dike in {DIGGING // SECOND} seconds. Run to it, and it flees.",
        "A muskrat is digging! Run to it, and it flees",
    ),
    "breach": Card(
        sprites.BREACH,
        "Breach",
        "Plug the gap to win the land again, unpaid. Idle, and crabs come inland.",
        "A breach! Plug the gap to win the land again",
    ),
    "puddle": Card(
        sprites.PUDDLE,
        "Puddle",
        "A leaky pump's lost seed leaves one. Later dikes pump it, but not in a puzzle.",
        "The stack lost a seed, and that left a puddle",
    ),
    "staying": Card(
        sprites.BOAT,
        "Sail on or stay",
        "On a drawn coast, stay after a win for the 90% medal. It pays and risks nothing.",
    ),
    "current": Card(
        sprites.CURRENT,
        "Current",
        "It carries swimmers along. A dike goes faster with it, and slower against it.",
        "You build faster with a current than against it",
    ),
    "net": Card(
        sprites.TOOLS[Tool.NET],
        "Goal: net them all",
        "Part the fish, and shrink each pool until its fish is netted.",
        "Shut a fish in a tiny pool to net it",
    ),
    "timber": Card(
        sprites.TIMBER,
        "Goal: little timber",
        "Win with only a few dikes. Running out costs a life, or in a puzzle only the try.",
        "Each dike uses timber. Running out costs a life",
    ),
    "storm": Card(
        sprites.SURGE,
        "Storm",
        "Rain, and two more crabs at every flood.",
        "A storm brings two more crabs at every flood",
    ),
    "partner": Card(
        sprites.WREN.down,
        "Two beavers",
        "Steer into each other's open dike, and both close. You share your lives.",
        "Steer into each other's dike, and both close",
    ),
    "stack": Card(
        STEAM_PUMP,
        "The pump",
        "Each bead in its stack is a seed: a place yet to drain. {stack} counts them.",
    ),
    "gust": _mill("gust", "to go faster"),
    "frost": _mill("frost", "to freeze the sea"),
    "bell": _mill("bell", "to ring in the ebb"),
}
