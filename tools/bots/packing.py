"""What a bot takes at a crossing."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.modes.playthrough import Playthrough
from game.rules.tools import Tool, pairs_in

from .styles import Style

HUNGRY = 100  # a style with this much hunger plays for nettings
LIFESAVERS = {Tool.STAKES: 5, Tool.HAT: 4, Tool.BARROW: 3, Tool.CLOGS: 2, Tool.DECOY: 2}
FOR_DARING = {Tool.KITE: 3, Tool.HANDBELL: 2, Tool.SPIRIT_LEVEL: 2, Tool.ICEBOX: 2}
FOR_NETTING = {Tool.NET: 5, Tool.ICEBOX: 3}
PAIR_WORTH, WANTED_WORTH = 2, 100


class Choice(NamedTuple):
    richer: bool
    tool: Tool | None
    drop: Tool | None = None


def choices(game: Playthrough, richer: bool) -> list[Choice]:
    """Every choice of tool that the crossing allows with the safer or the richer coast."""
    tool = game.tools_on_offer[richer]
    if not game.boat_is_full:
        return [Choice(richer, tool)]
    return [Choice(richer, None), *(Choice(richer, tool, drop) for drop in game.tools)]


def worth_of(choice: Choice, held: Sequence[Tool], style: Style, wanted: Collection[Tool]) -> int:
    """How much this style likes the tools that it would hold after the choice."""
    boat = [tool for tool in (*held, choice.tool) if tool and tool is not choice.drop]
    likes = LIFESAVERS | (FOR_DARING if style.greed > 1 else {})
    likes |= FOR_NETTING if style.hunger >= HUNGRY else {}
    tools = sum(WANTED_WORTH if tool in wanted else likes.get(tool, 1) for tool in boat)
    return tools + PAIR_WORTH * len(pairs_in(boat))
