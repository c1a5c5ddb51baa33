"""Every kind of swimmer and of goal, found from its class."""

from inspect import isabstract
from typing import Any

from ..goal import Goal, SolvePuzzle
from ..sea.coast import Coast
from . import heron, waterwolf  # noqa: F401 - a class is found only once it is imported
from .bosses import Boss
from .swimmer import Swimmer


def _below(kind: Any) -> set[Any]:
    return {found for child in kind.__subclasses__() for found in (child, *_below(child))}


SWIMMERS: list[type[Swimmer]] = sorted(
    (kind for kind in _below(Swimmer) if not isabstract(kind)), key=lambda kind: kind.column
)
BY_MARK = {kind.mark: kind for kind in SWIMMERS}
GOALS: dict[str, type[Goal]] = {
    goal.name: goal
    for goal in _below(Goal) - {SolvePuzzle}  # which no coast names
    if not (goal.boss or isabstract(goal))
}


def goal_of(coast: Coast) -> Goal:
    """Its boss's, or else the one that it names."""
    kinds = [BY_MARK[mark] for mark, _, _ in coast.find("".join(BY_MARK))]
    boss = next((kind for kind in kinds if issubclass(kind, Boss)), None)
    if boss:
        return boss.goal(coast, boss)
    return (SolvePuzzle if coast.is_puzzle else GOALS[coast.goal])(coast, kinds)
