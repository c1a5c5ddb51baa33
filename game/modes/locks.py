"""Which coasts of a chart are open.

A link or a race can play a coast that is still locked. Its medals are then saved under `ahead`,
where they open nothing, and they count from the time that the player reaches that coast.
When a campaign's coast is edited, it stays won. Its other medals and records are not kept.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from .drawn import Voyage
from .medals import WON
from .tables import for_players

_PRINT = re.compile(r" #[0-9a-f]{8}(?= in [0-9a-f]{8}(-for-two)?$)")


def ahead(name: str) -> str:
    return f"(ahead) {name}"


def unlocked(mode: Voyage, medals: Mapping[str, int]) -> list[int]:
    """The open coasts. One that must be earned opens when the one before it, or a later, is won."""
    names = [*map(mode.saved_name, mode.coasts)]
    medals = with_earlier_wins(medals, names)

    def is_won(name: str) -> bool:
        return any(medals.get(name + for_players(players), 0) & WON for players in (1, 2))

    earned = [index for index, coast in enumerate(mode.coasts) if mode.is_earned(coast)]
    won = max((place for place, index in enumerate(earned, 1) if is_won(names[index])), default=0)
    while won < len(earned) and is_won(ahead(names[earned[won]])):
        won += 1
    return [index for index in range(len(names)) if index not in earned[won + 1 :]]


def is_locked(chart: Voyage, name: str, medals: Mapping[str, int]) -> bool:
    """Whether the chart has a coast with this saved name, which is not yet open."""
    names = [*map(chart.saved_name, chart.coasts)]
    return name in names and names.index(name) not in unlocked(chart, medals)


def counted(mode: Voyage, medals: Mapping[str, int], opened: list[int]) -> dict[str, int]:
    """The medals that the chart shows."""
    names = [*map(mode.saved_name, mode.coasts)]
    held = with_earlier_wins(medals, names)
    for name in (names[index] + for_players(players) for index in opened for players in (1, 2)):
        held[name] = held.get(name, 0) | held.get(ahead(name), 0)
    return held


def with_earlier_wins(medals: Mapping[str, int], saved_names: Sequence[str]) -> dict[str, int]:
    """The medals, with wins carried over to edited coasts. `saved_names` is in chart order.

    A win on a coast that has left its campaign goes to the first unwon coast of the same name.
    """
    names = [name + for_players(players) for name in saved_names for players in (1, 2)]
    left = Counter(
        _PRINT.sub("", name)
        for name, held in medals.items()
        if held & WON and _PRINT.search(name) and name not in names
    )
    inherited = dict(medals)
    for name in names:
        if left[plain := _PRINT.sub("", name)] and not medals.get(name, 0) & WON:
            left[plain] -= 1
            inherited[name] = medals.get(name, 0) | WON
    return inherited
