"""The tools of an Expedition, and the perks that they add up to. The rules read only perks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from .events import Cue, Event
from .units import SECOND, Point

BOAT_HOLDS = 4


@dataclass(frozen=True)
class Perks:
    """What tools change. Amounts add up, and a switch is on if any tool turns it on."""

    wider_net: int = 0  # percent of the sea, for each fish
    higher_target: int = 0  # percent of the sea
    faster_swimmers: int = 0  # percent
    flood_start: int = 0  # on the number of a dike that is begun at flood
    mill_start: int = 0  # on the number of every dike, and again for each turning mill
    near_bonus: int = 0  # on the weight of a daring cell that is near a swimmer
    straight_bonus: int = 0  # on the number of a daring dike with no turn in it
    longer_chain: int = 0  # ticks
    faster_dike: int = 0  # sixths of a beaver's usual speed
    bites_spared: int = 0  # on each sea: they cost the dike, but no life
    decoy_ticks: int = 0  # after each dike
    frost_ticks: int = 0  # after a close shave or a netting
    gust_ticks: int = 0  # after a dike that grows tulips
    extra_gifts: int = 0  # from each mill
    spare_lives: int = 0  # on taking the tool, and after each boss
    keen_chain: bool = False  # a chain lowers the number by 1 instead of halving it
    tulips_end_flood: bool = False
    kicks_crabs: bool = False  # while moving
    scares_muskrats: bool = False
    sting_proof: bool = False
    # Only pairs give these.
    frozen_net: int = 0  # percent of the sea, for each fish, in a frost
    faster_straight: int = 0  # sixths, until a dike's first turn
    mills_win_back_lives: bool = False
    netting_mends: bool = False  # a netting lets the stakes spare one more bite
    gust_holds_chain: bool = False
    bell_keeps_number: bool = False

    def __add__(self, other: Self) -> Self:
        total = {}
        for field in fields(self):
            mine, theirs = getattr(self, field.name), getattr(other, field.name)
            total[field.name] = (mine or theirs) if field.type is bool else mine + theirs
        return type(self)(**total)


NO_PERKS = Perks()


class Tool(StrEnum):
    """Each row is a tool's name in the save, and its perks. Icons are in the same order."""

    perks: Perks

    NET = "net", Perks(wider_net=2)
    STAKES = "stakes", Perks(bites_spared=1, higher_target=3)
    DECOY = "decoy", Perks(decoy_ticks=3 * SECOND)
    SICKLE = "sickle", Perks(keen_chain=True, longer_chain=-2 * SECOND)
    MILLSTONE = "millstone", Perks(extra_gifts=1, mill_start=1)
    CLOGS = "clogs", Perks(kicks_crabs=True, higher_target=-8)
    BARROW = "barrow", Perks(faster_dike=1, faster_swimmers=5)
    TERRIER = "terrier", Perks(scares_muskrats=True, faster_swimmers=-20)
    ICEBOX = "icebox", Perks(frost_ticks=3 * SECOND)
    HANDBELL = "handbell", Perks(tulips_end_flood=True)
    KITE = "kite", Perks(gust_ticks=5 * SECOND)
    HAT = "hat", Perks(spare_lives=1)
    BULBS = "bulbs", Perks(flood_start=2)
    GLOVES = "gloves", Perks(sting_proof=True, near_bonus=2)
    SPIRIT_LEVEL = "level", Perks(straight_bonus=2)

    def __new__(cls, name: str, perks: Perks = NO_PERKS) -> Self:
        tool = str.__new__(cls, name)
        tool._value_, tool.perks = name, perks
        return tool


# Ticks from one use to the next, so that no tool keeps a danger away for good.
# The handbell's outlasts a whole cycle of the tide.
RESTS = {
    Tool.DECOY: 6 * SECOND,
    Tool.CLOGS: 10 * SECOND,
    Tool.ICEBOX: 10 * SECOND,
    Tool.HANDBELL: 30 * SECOND,
}


class Pair(NamedTuple):
    """Two tools, and what they do only together."""

    tools: tuple[Tool, Tool]
    perks: Perks


PAIRS = {
    "Ice fishing": Pair((Tool.NET, Tool.ICEBOX), Perks(frozen_net=3)),
    "Fish weir": Pair((Tool.NET, Tool.STAKES), Perks(netting_mends=True)),
    "Plank run": Pair((Tool.BARROW, Tool.SPIRIT_LEVEL), Perks(faster_straight=2)),
    "Haymaking": Pair((Tool.SICKLE, Tool.KITE), Perks(gust_holds_chain=True)),
    "Bluebells": Pair((Tool.BULBS, Tool.HANDBELL), Perks(bell_keeps_number=True)),
    "Miller's hat": Pair((Tool.MILLSTONE, Tool.HAT), Perks(mills_win_back_lives=True)),
    "Walkies": Pair((Tool.CLOGS, Tool.TERRIER), Perks(faster_swimmers=-10)),
}


def pairs_in(tools: Iterable[Tool]) -> dict[str, Pair]:
    held = set(tools)
    return {name: pair for name, pair in PAIRS.items() if held.issuperset(pair.tools)}


def perks_of(tools: Iterable[Tool]) -> Perks:
    """The perks of these tools and of their pairs. A tool listed twice counts once."""
    return _perks_of(frozenset(tools))


@lru_cache(64)
def _perks_of(held: frozenset[Tool]) -> Perks:
    givers: list[Tool | Pair] = [*held, *pairs_in(held).values()]
    return sum((giver.perks for giver in givers), NO_PERKS)


class Kit:
    """The perks in force on one sea, and which tools are resting."""

    def __init__(self, tools: Iterable[Tool], events: list[Event]) -> None:
        self._tools, self._events = list(dict.fromkeys(tools)), events
        self.perks = perks_of(self._tools)
        self.resting: dict[Tool, int] = {}  # ticks left
        self._bites = 0

    def tick(self) -> None:
        if self.resting:
            self.resting = {tool: left - 1 for tool, left in self.resting.items() if left > 1}

    def use(self, perk: Callable[[Perks], int], place: Point) -> int:
        """Read one perk, and show the player each tool that gives it, at work in this place.

        A tool that needs a rest begins it, and gives nothing until that is over.
        """
        givers = [tool for tool in self._tools if perk(tool.perks)]
        if any(tool in self.resting for tool in givers):
            return 0
        self.resting |= {tool: RESTS[tool] for tool in givers if tool in RESTS}
        givers += [t for p in pairs_in(self._tools).values() if perk(p.perks) for t in p.tools]
        self._events += [Event(Cue.TOOL, *place, kind=tool) for tool in givers]
        return perk(self.perks)

    def mend(self, place: Point) -> None:
        """After a netting, restore one spared bite if the tools allow it."""
        if self._bites and self.use(lambda perks: perks.netting_mends, place):
            self._bites -= 1

    def spare_bite(self, place: Point) -> bool:
        """Tell whether a bite is one of those that cost no life, and count it if so."""
        spared = self._bites < self.perks.bites_spared
        if spared:
            self._bites += 1
            self.use(lambda perks: perks.bites_spared, place)
        return spared
