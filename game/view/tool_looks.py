"""What each tool is called, and what is said about it, and the row of those carried."""

from collections.abc import Sequence

from ..rules.daring import CHAIN_TICKS, TULIPS_FROM
from ..rules.pools import NET_PERCENT
from ..rules.tools import Tool
from ..rules.units import SECOND
from . import sprites
from .screen import MIDDLE

_WIDE_NET = NET_PERCENT + Tool.NET.perks.wider_net
_CHAIN_SECONDS = (CHAIN_TICKS + Tool.SICKLE.perks.longer_chain) // SECOND
_DECOY_SECONDS = Tool.DECOY.perks.decoy_ticks // SECOND
_FROST_SECONDS = Tool.ICEBOX.perks.frost_ticks // SECOND
_GUST_SECONDS = Tool.KITE.perks.gust_ticks // SECOND

TOOL_WORDS = {
    Tool.NET: (
        "Wide net",
        f"The net takes a pool of up to {_WIDE_NET}% of the sea, not {NET_PERCENT}%.",
    ),
    Tool.STAKES: ("Oak stakes", "The first bite on each sea costs the dike, but no life."),
    Tool.DECOY: (
        "Decoy duck",
        f"For {_DECOY_SECONDS} seconds, eels and pikes go for your last dike.",
    ),
    Tool.SICKLE: (
        "Sickle",
        f"The chain lasts {_CHAIN_SECONDS} seconds, not {CHAIN_TICKS // SECOND}.",
    ),
    Tool.MILLSTONE: (
        "Millstone",
        "A mill's gift is doubled, and it wins back a life lost on that sea.",
    ),
    Tool.CLOGS: ("Clogs", "While you keep moving, you kick crabs away."),
    Tool.BARROW: ("Wheelbarrow", "You lay dike a sixth faster."),
    Tool.TERRIER: ("Terrier", "It sees off every muskrat."),
    Tool.ICEBOX: (
        "Icebox",
        f"A close shave or a netting freezes the sea for {_FROST_SECONDS} seconds.",
    ),
    Tool.HANDBELL: (
        "Handbell",
        f"Closing at ×{TULIPS_FROM} or more ends a flood, and the next is no worse.",
    ),
    Tool.KITE: (
        "Kite",
        f"Closing at ×{TULIPS_FROM} or more brings a gust for {_GUST_SECONDS} seconds.",
    ),
    Tool.HAT: ("Spare hat", "One more life now, and one after each boss."),
    Tool.BULBS: (
        "Prize bulbs",
        f"Every dike starts at ×{1 + Tool.BULBS.perks.head_start} or more.",
    ),
    Tool.GLOVES: ("Gloves", "Jellyfish cannot sting. Build through one to strand it."),
    Tool.SPIRIT_LEVEL: (
        "Spirit level",
        f"Every target is {Tool.SPIRIT_LEVEL.perks.lower_target}% lower.",
    ),
}


def draw_tools(tools: Sequence[Tool], y: int) -> None:
    for number, tool in enumerate(tools):
        icon = sprites.TOOLS[tool]
        icon.draw(MIDDLE + icon.width * (2 * number + 1 - len(tools)) // 2, y)
