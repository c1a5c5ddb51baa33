"""Copies of friends' coasts, among the player's own."""

from ..rules.sea.coast import Coast
from .own_coasts import keep_coast, own_coasts
from .store import Store


def key_of(store: Store, coast: Coast) -> str:
    """The key under which the player has this coast, or "" if they do not have it."""
    return next((key for key, own in own_coasts(store).items() if own == coast), "")


def keep_copy(store: Store, coast: Coast) -> str:
    """Save a copy and return its key. Adds nothing if the player already has this coast."""
    store.refresh()
    return key_of(store, coast) or keep_coast(store, coast)
