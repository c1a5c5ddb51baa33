"""Each coast's best game, kept as a ghost's code."""

from ..ghosts import coast_print, from_ghost_code, read_ghost
from ..ghosts.ghost import FIRST_GHOSTS
from ..modes.tables import for_players
from ..modes.versions import SCORING
from ..rules.sea.coast import Coast
from .merge_rules import merit_of
from .save import KeptGhost, Save, now, record_key
from .store import Store

MOST_SHARED = 50  # ghosts of coasts that are not on the chart


def best_code(save: Save, coast: Coast, players: int) -> str:
    """The code of the coast's best ghost, under the newest scoring rules that have one, or ""."""
    for rules in range(SCORING, FIRST_GHOSTS - 1, -1):
        kept = save.ghosts.get(_key(coast_print(coast), players, rules))
        if kept and read_ghost(kept.code):
            return kept.code
    return ""


def keep_ghost(store: Store, code: str, players: int, name: str, charted: bool) -> list[str]:
    """Save a ghost if it is its coast's best.

    Returns the names of the coasts whose ghosts were dropped to make room.
    """
    ghost, won = from_ghost_code(code), now()
    key = _key(ghost.coast, players, ghost.rules)
    dropped: dict[str, str] = {}

    def keep(save: Save) -> None:
        old = save.ghosts.get(key, KeptGhost(""))
        best = max(old.code, code, key=merit_of)  # the old one wins a tie
        save.ghosts[key] = KeptGhost(best, name, won, charted or old.charted)
        others = [(kept.won, k) for k, kept in save.ghosts.items() if not kept.charted and k != key]
        room = MOST_SHARED if save.ghosts[key].charted else MOST_SHARED - 1
        for _, stale in sorted(others, reverse=True)[room:]:
            dropped[stale] = save.ghosts.pop(stale).name

    store.change(keep, hurried=True)
    return [*dropped.values()]


def _key(coast: int, players: int, rules: int) -> str:
    return record_key(f"{coast:08x}{for_players(players)}", rules)
