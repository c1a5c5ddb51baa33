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
    pace: int = 100  # percent, on each sea's own
    top_pace: int = 208  # on a safer coast; the richer then has the highest that a coast can have
    # Percent, on the budget that buys a sea's creatures; boss seas are not affected.
    budget: int = 100
    extras: str = ""  # the marks of creatures that are added to every sea with no boss
    always_stormy: bool = False
    top_up_every: int = 4  # seas
    leak: Leak | None = None


_GENTLE = Force(
    "Light air",
    "Fewer and slower fish. Lives are topped up after every sea.",
    pace=80,
    top_pace=95,
    budget=70,
    top_up_every=1,
)
# From force 3. Each row changes the force before it, and so keeps the earlier twists.
_TWISTS: tuple[tuple[str, str, dict[str, Any]], ...] = (
    ("Swift fish", "Everything swims 15% faster.", {"pace": 115}),
    (
        "Leaky pump",
        "Faster fish again, and a stack of two seeds that leaves puddles.",
        {"leak": Leak("span", 4), "pace": 120},
    ),
    ("More eels", "Each sea with no boss gains an eel.", {"extras": "E"}),
    ("Squalls", "Every sea has a storm, with two more crabs.", {"always_stormy": True}),
    ("Crowded water", "Each sea with no boss gains a heron and two jellyfish.", {"extras": "EHJJ"}),
    (
        "Gale",
        "Faster fish again, and lives are never topped up.",
        {"pace": 135, "top_up_every": 12},
    ),
)


def _twisted(force: Force, row: tuple[str, str, dict[str, Any]]) -> Force:
    name, twist, changes = row
    return replace(force, name=name, twist=twist, **changes)


FORCES = dict(enumerate((_GENTLE, *accumulate(_TWISTS, _twisted, initial=Force())), GENTLE_FORCE))
TOP_FORCE = max(FORCES)


def highest_open(won: int) -> int:
    """The highest force that a player may choose. `won` is the highest they have finished, or 0."""
    return min(max(won + 1, USUAL_FORCE), TOP_FORCE)


def force_in_words(force: int) -> str:
    return f"Force {force}: {FORCES[force].name}"
