"""The wind forces: all that makes one Expedition harder than another."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from ..rules.tuning import Leak

GENTLE_FORCE, USUAL_FORCE = 1, 2  # both are open from the start


@dataclass(frozen=True)
class Force:
    """The defaults are those of the usual force."""

    name: str = "Fair wind"
    twist: str = "Lives are topped up only after a boss."
    pay: int = 100  # percent, on all points
    pace: int = 100  # percent, on each sea's own
    top_pace: int = 250  # the highest pace that a safer coast can have
    # Percent, on the budget that buys a sea's creatures; boss seas are not affected.
    budget: int = 100
    higher_target: int = 0  # percent of the sea
    muskrats_from: int = 5  # the first sea that has them
    stormy_seas: tuple[int, ...] = (12,)  # others may buy a storm
    top_up_every: int = 4  # seas
    leak: Leak | None = None


_GENTLE = Force(
    "Light air",
    "Fewer and slower fish. Lives are topped up after every sea.",
    pay=70,
    pace=80,
    top_pace=95,
    budget=70,
    top_up_every=1,
)
# From force 3. Each row changes the force before it, and so keeps the earlier twists.
_TWISTS: tuple[tuple[str, str, int, dict[str, Any]], ...] = (
    ("Early muskrats", "Muskrats dig from the second sea on.", 115, {"muskrats_from": 2}),
    (
        "Leaky pump",
        "A 4-byte stack: branching fields keep puddles.",
        130,
        {"leak": Leak("span", 4)},
    ),
    ("High water", "Every target is 5% higher.", 145, {"higher_target": 5}),
    (
        "Squalls",
        "Every third sea has a storm, with more crabs.",
        160,
        {"stormy_seas": (3, 6, 9, 12)},
    ),
    ("Swift fish", "Everything swims 15% faster.", 180, {"pace": 115}),
    ("Short rations", "Lives are never topped up.", 200, {"top_up_every": 12}),
)


def _twisted(force: Force, row: tuple[str, str, int, dict[str, Any]]) -> Force:
    name, twist, pay, changes = row
    return replace(force, name=name, twist=twist, pay=pay, **changes)


FORCES = dict(enumerate((_GENTLE, *accumulate(_TWISTS, _twisted, initial=Force())), GENTLE_FORCE))
TOP_FORCE = max(FORCES)


def highest_open(won: int) -> int:
    """The highest force that a player may choose. `won` is the highest they have finished, or 0."""
    return min(max(won + 1, USUAL_FORCE), TOP_FORCE)


def force_in_words(force: int) -> str:
    return f"Force {force}: {FORCES[force].name}"
