"""What an author can set on a coast. Its text, its code, its tilemap and the editor follow KEYS.

To add a key, give `Coast` a field with a default, and add a row at the END of KEYS, because a code
holds its values in this order.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from ..rules.goal import Goal
from ..rules.sea.coast import REGIONS, TARGETS, Coast, GoalName
from ..rules.tuning import BUDGETS
from ..system.files import TRUTHS, PolderError

UNNAMED = "My coast"
LONGEST_NAME = 32
SWITCH = (False, True)

_UNREADABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_NUMBER = re.compile(r"(\d{1,4})(\.0+)? ?[%s]?", re.ASCII)


@dataclass(frozen=True)
class Key:
    name: str  # of its field in Coast
    about: str = ""
    allowed: Sequence[Any] = ()  # a range of numbers, some words, or SWITCH
    longest: int = 0  # letters, if it is free text instead
    stops: Sequence[int] = ()  # of its slider, if the editor gives it one
    unit: str = ""
    applies: Callable[[Goal], bool] = lambda goal: True  # or else the editor hides it

    @property
    def is_number(self) -> bool:
        return isinstance(self.allowed, range)

    @property
    def is_switch(self) -> bool:
        return self.allowed is SWITCH

    @property
    def wanted(self) -> str:
        """What it takes, in words."""
        if isinstance(self.allowed, range):
            kind = "an even" if self.allowed.step == 2 else "a whole"
            return f"{kind} number from {self.allowed[0]} to {self.allowed[-1]}"
        return "yes or no" if self.is_switch else " or ".join(self.allowed)

    def is_set(self, coast: Coast) -> bool:
        """Whether the coast has anything but the default."""
        return bool(getattr(coast, self.name) != getattr(Coast, self.name, None))

    def write(self, coast: Coast) -> str:
        value = getattr(coast, self.name)
        return ("yes" if value else "no") if self.is_switch else str(value)

    def read(self, raw: str) -> Any:
        if self.longest:
            return read_words(self.name, raw, self.longest)
        words = " ".join(raw.split())
        word = words.lower()
        value: object
        if self.is_number:
            value = int(number[1]) if (number := _NUMBER.fullmatch(word)) else None
        elif self.is_switch:
            value = TRUTHS.get(word)
        else:
            value = word
        if value not in self.allowed:
            raise PolderError(f"{self.name} must be {self.wanted}, not {words[:30]!a}")
        return value


_TABLE = (
    Key("name", longest=LONGEST_NAME),
    Key("hint", longest=80),
    Key("goal", "What wins the coast", get_args(GoalName)),
    Key(
        "target",
        "The percent of the sea to drain",
        TARGETS,
        stops=TARGETS,
        unit="%",
        applies=lambda goal: goal.by_land,
    ),
    Key(
        "pace", "The swimmers' speed, in percent", range(10, 301), stops=range(10, 301, 5), unit="%"
    ),
    Key(
        "par",
        "Seconds. A quicker win earns a bonus",
        range(1, 1000),
        stops=range(10, 301, 5),
        unit=" s",
        applies=lambda goal: bool(goal.par),
    ),
    Key(
        "timber",
        "The dikes in one load",
        range(1, 100),
        stops=range(1, 100),
        applies=lambda goal: goal.timber_left(0) is not None,
    ),
    Key("region", "Its scenery and music", range(REGIONS + 1)),
    Key("storm", "Rain, and two more crabs", SWITCH),
    Key("muskrats", "They dig at dikes from the second flood", SWITCH),
    Key(
        "stack",
        "The bytes of the coast's own leaky pump. With 0, the player's pump is used",
        range(0, 4097, 2),
        stops=(*range(0, 16, 2), *range(16, 64, 8), *range(64, 513, 32)),
    ),
    Key(
        "flood", "How its own pump fills", tuple(BUDGETS), applies=lambda goal: goal.coast.stack > 0
    ),
    Key("clue", longest=80, applies=lambda goal: goal.free_tries),
)
KEYS = {key.name: key for key in _TABLE}
FIRST_KEYS = 10  # those of the first release


def written_keys(coast: Coast) -> list[Key]:
    """Later keys at their defaults are left off the end, so that no coast's code ever changes."""
    keys = list(KEYS.values())
    while len(keys) > FIRST_KEYS and not keys[-1].is_set(coast):
        keys.pop()
    return keys


def read_words(key: str, raw: str, longest: int) -> str:
    """The one rule for what users name and write: a coast's words, a campaign's or an export's."""
    words = " ".join(raw.split())
    if len(words) > longest:
        raise PolderError(f"{key} must be at most {longest} characters")
    if _UNREADABLE.search(words):
        raise PolderError(f"{key} has an unreadable letter; save the file as UTF-8")
    return words
