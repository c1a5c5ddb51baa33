"""What each tool is called, and what is said about it, and the row of those carried."""

import pyxel

from ...palette.roles import GOLD, INK
from ...rules.points.daring import CHAIN_TICKS, TULIPS_FROM
from ...rules.sea.pools import NET_PERCENT
from ...rules.tools import PAIRS, RESTS, Tool
from ...rules.units import SECOND
from ...rules.world import World
from ...ui import sprites, text
from ...ui.layout import Box
from ..readouts.clearing import dangers

ICON, BAR = 16, 2
FLASH = 23  # across the disc on which a tool at work is shown
DISC = sprites.Sprite(160, 80, FLASH, FLASH, "props")  # in its second frame it is lit
CLEARANCE = 12  # pixels from a beaver to a resting tool

_REST = {tool: f"Rests {ticks // SECOND}s." for tool, ticks in RESTS.items()}
_CHAIN = (CHAIN_TICKS + Tool.SICKLE.perks.longer_chain) // SECOND

TOOL_WORDS = {
    Tool.NET: (
        "Wide net",
        f"Catch a fish by shutting it in {NET_PERCENT + Tool.NET.perks.wider_net}% of the sea, "
        f"instead of {NET_PERCENT}%.",
    ),
    Tool.STAKES: (
        "Oak stakes",
        "Each sea's first bite costs no life, "
        f"but you must drain {Tool.STAKES.perks.higher_target}% more.",
    ),
    Tool.DECOY: (
        "Decoy duck",
        f"After a dike, fish chase the duck for {Tool.DECOY.perks.decoy_ticks // SECOND}s, "
        f"not you. {_REST[Tool.DECOY]}",
    ),
    Tool.SICKLE: (
        "Sickle",
        f"Start the next dike within {_CHAIN}s, and your multiplier drops by only 1.",
    ),
    Tool.MILLSTONE: (
        "Millstone",
        f"Your multiplier starts at ×{1 + Tool.MILLSTONE.perks.mill_start}. "
        f"Each mill adds {Tool.MILLSTONE.perks.mill_start}, and its gift is doubled.",
    ),
    Tool.CLOGS: (
        "Clogs",
        f"Win with {-Tool.CLOGS.perks.higher_target}% less drained. "
        f"Walk into a crab to kick it away. {_REST[Tool.CLOGS]}",
    ),
    Tool.BARROW: (
        "Wheelbarrow",
        f"You build a sixth faster, but fish swim {Tool.BARROW.perks.faster_swimmers}% faster.",
    ),
    Tool.TERRIER: (
        "Terrier",
        f"Fish swim {-Tool.TERRIER.perks.faster_swimmers}% slower, and no muskrat dares to dig.",
    ),
    Tool.ICEBOX: (
        "Icebox",
        "A close shave or a catch freezes all fish for "
        f"{Tool.ICEBOX.perks.frost_ticks // SECOND}s. {_REST[Tool.ICEBOX]}",
    ),
    Tool.HANDBELL: (
        "Handbell",
        f"Finish a dike at ×{TULIPS_FROM} or more to end high tide. {_REST[Tool.HANDBELL]}",
    ),
    Tool.KITE: (
        "Kite",
        f"Finish a dike at ×{TULIPS_FROM} or more "
        f"to go faster for {Tool.KITE.perks.gust_ticks // SECOND}s.",
    ),
    Tool.HAT: ("Spare hat", "One more life now, and one after each boss."),
    Tool.BULBS: (
        "Prize bulbs",
        f"At high tide, your multiplier starts at ×{1 + Tool.BULBS.perks.flood_start} or more.",
    ),
    Tool.GLOVES: (
        "Gloves",
        "Near a fish, your multiplier rises twice as fast. Jellyfish cannot sting.",
    ),
    Tool.SPIRIT_LEVEL: (
        "Spirit level",
        "Far from shore, a dike with no turns "
        f"adds {Tool.SPIRIT_LEVEL.perks.straight_bonus} to its multiplier.",
    ),
}
PAIR_WORDS = {
    "Ice fishing": f"Net frozen fish in {PAIRS['Ice fishing'].perks.frozen_net}% more sea.",
    "Fish weir": "A catch renews your free bite.",
    "Plank run": "Build faster until you turn.",
    "Haymaking": "Gusts keep your multiplier up.",
    "Bluebells": "The bell keeps your multiplier.",
    "Miller's hat": "A mill gives back a lost life.",
    "Walkies": f"Fish swim {-PAIRS['Walkies'].perks.faster_swimmers}% slower again.",
}


def pair_tools(name: str) -> str:
    return " + ".join(TOOL_WORDS[tool][0] for tool in PAIRS[name].tools)


def draw_flash(tool: Tool, box: Box, lit: bool) -> None:
    """A tool at work: its icon in a ring."""
    DISC.draw(*box.middle, lit)
    sprites.TOOLS[tool].draw(*box.middle)


def draw_resting(world: World) -> None:
    """Draw each resting tool at the top left, with a bar that fills.

    It is hidden while a beaver or a danger is near.
    """
    for number, (tool, left) in enumerate(world.kit.resting.items()):
        box = Box(0, text.LINE + number * (ICON + BAR), ICON, ICON + BAR)
        if any(box.inset(-CLEARANCE).holds(beaver.place) for beaver in world.beavers):
            continue
        if any(map(box.meets, dangers(world))):
            continue
        icon, bar = box.split_top(ICON)
        sprites.TOOLS[tool].draw(*icon.middle)
        pyxel.rect(*bar, INK)
        pyxel.rect(*bar._replace(width=ICON - ICON * left // RESTS[tool]), GOLD)
