"""The tools of an Expedition, and the perks that they add up to. The rules read only perks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Self

from .events import Cue, Event
from .units import SECOND, Point


@dataclass(frozen=True)
class Perks:
    """They stack by one rule: amounts add up, and a switch is on if any tool turns it on."""

    wider_net: int = 0  # percent of the sea, for each keeper
    lower_target: int = 0  # percent of the sea
    head_start: int = 0  # on the number of every dike
    longer_chain: int = 0  # ticks
    faster_dike: int = 0  # sixths of a beaver's usual speed
    bites_spared: int = 0  # on each sea: they cost the dike, but no life
    decoy_ticks: int = 0  # after each dike
    frost_ticks: int = 0  # after a close shave or a netting
    gust_ticks: int = 0  # after a dike that grows tulips
    extra_gifts: int = 0  # from each mill
    lives_on_taking: int = 0
    lives_after_boss: int = 0
    mills_win_back_lives: bool = False
    tulips_end_flood: bool = False
    kicks_crabs: bool = False  # while moving
    chases_muskrats: bool = False
    sting_proof: bool = False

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
    STAKES = "stakes", Perks(bites_spared=1)
    DECOY = "decoy", Perks(decoy_ticks=3 * SECOND)
    SICKLE = "sickle", Perks(longer_chain=4 * SECOND)
    MILLSTONE = "millstone", Perks(extra_gifts=1, mills_win_back_lives=True)
    CLOGS = "clogs", Perks(kicks_crabs=True)
    BARROW = "barrow", Perks(faster_dike=1)
    TERRIER = "terrier", Perks(chases_muskrats=True)
    ICEBOX = "icebox", Perks(frost_ticks=3 * SECOND)
    HANDBELL = "handbell", Perks(tulips_end_flood=True)
    KITE = "kite", Perks(gust_ticks=5 * SECOND)
    HAT = "hat", Perks(lives_on_taking=1, lives_after_boss=1)
    BULBS = "bulbs", Perks(head_start=1)
    GLOVES = "gloves", Perks(sting_proof=True)
    SPIRIT_LEVEL = "level", Perks(lower_target=4)

    def __new__(cls, name: str, perks: Perks = NO_PERKS) -> Self:
        tool = str.__new__(cls, name)
        tool._value_, tool.perks = name, perks
        return tool


def perks_of(tools: Iterable[Tool]) -> Perks:
    """A tool counts once, however often it is listed."""
    return sum((tool.perks for tool in set(tools)), NO_PERKS)


class Kit:
    """The perks in force on one level, and the tools to thank for them."""

    def __init__(self, tools: Iterable[Tool], events: list[Event]) -> None:
        self._tools, self._events = list(dict.fromkeys(tools)), events
        self.perks = perks_of(self._tools)
        self._bites = 0

    def use(self, perk: Callable[[Perks], int], place: Point) -> int:
        """Read one perk, and show the player each tool that gives it, at work in this place."""
        self._events += [Event(Cue.TOOL, *place, kind=t) for t in self._tools if perk(t.perks)]
        return perk(self.perks)

    def spare_bite(self, place: Point) -> bool:
        """Count a bite, and tell whether it is one of those that cost no life."""
        self._bites += 1
        spared = self._bites <= self.perks.bites_spared
        if spared:
            self.use(lambda perks: perks.bites_spared, place)
        return spared
