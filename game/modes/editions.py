"""When a campaign's coast is edited, it stays won. Its other medals and records are not kept."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from .medals import WON
from .tables import for_players

_PRINT = re.compile(r" #[0-9a-f]{8}(?= in [0-9a-f]{8}(-for-two)?$)")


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
