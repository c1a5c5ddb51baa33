"""Copies of friends' coasts, among the player's own."""

from ..rules.level import Level
from .own_coasts import keep_coast, own_coasts
from .store import Store


def key_of(store: Store, level: Level) -> str:
    """It is empty if the player has no such coast."""
    return next((key for key, own in own_coasts(store).items() if own == level), "")


def keep_copy(store: Store, level: Level) -> str:
    """Never a twin. Returns its key."""
    store.refresh()
    return key_of(store, level) or keep_coast(store, level)
