"""The tools of an Expedition. Each acts where the rule that it bends is written."""

from collections.abc import Iterable
from enum import StrEnum

from .events import Cue, Event
from .units import SECOND, Point

WIDE_NET = 2  # percent of the sea, more for each keeper
BULBS_ABOVE = 7  # percent of the sea, for tulips
LEVEL_LESS = 4  # percent off the target
BARROW_EVERY = 6  # ticks, in one of which a dike gains a cell
ICEBOX_TICKS, KITE_TICKS, DECOY_TICKS = 3 * SECOND, 5 * SECOND, 3 * SECOND


class Tool(StrEnum):
    NET = "net"
    STAKES = "stakes"
    DECOY = "decoy"
    SICKLE = "sickle"
    MILLSTONE = "millstone"
    CLOGS = "clogs"
    BARROW = "barrow"
    TERRIER = "terrier"
    ICEBOX = "icebox"
    HANDBELL = "handbell"
    KITE = "kite"
    HAT = "hat"
    BULBS = "bulbs"
    GLOVES = "gloves"
    SPIRIT_LEVEL = "level"


class Kit:
    """The tools carried on one level."""

    def __init__(self, tools: Iterable[Tool], events: list[Event]) -> None:
        self._tools, self._events = set(tools), events

    def __contains__(self, tool: object) -> bool:
        return tool in self._tools

    def use(self, tool: Tool, place: Point, *, once: bool = False) -> bool:
        """Tell whether the tool is carried. If it is, the player is shown it at work."""
        if tool not in self._tools:
            return False
        self._events.append(Event(Cue.TOOL, *place, kind=tool))
        if once:
            self._tools.remove(tool)
        return True
