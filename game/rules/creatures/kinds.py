"""Every kind of swimmer, and every goal that a coast can name."""

from ..goal import DrainSea, Goal, NetFish, RescueSheep, SolvePuzzle, SpareTimber
from ..sea.coast import Coast
from .bosses import Boss, Queen, Whiskers
from .everyday import Eel, Jellyfish, Pike, Puffer, Sheep
from .heron import Heron
from .swimmer import Swimmer
from .waterwolf import Waterwolf

SWIMMERS: list[type[Swimmer]] = [
    Eel,
    Pike,
    Puffer,
    Jellyfish,
    Sheep,
    Whiskers,
    Queen,
    Waterwolf,
    Heron,
]
BY_MARK = {kind.mark: kind for kind in SWIMMERS}
_GOALS: list[type[Goal]] = [DrainSea, NetFish, RescueSheep, SpareTimber]
GOALS = {goal.name: goal for goal in _GOALS}


def goal_of(coast: Coast) -> Goal:
    """Its boss's, or else the one that it names."""
    kinds = [BY_MARK[mark] for mark, _, _ in coast.find("".join(BY_MARK))]
    boss = next((kind for kind in kinds if issubclass(kind, Boss)), None)
    if boss:
        return boss.goal(coast, boss)
    return (SolvePuzzle if coast.is_puzzle else GOALS[coast.goal])(coast, kinds)
