"""Copies of friends' coasts, among the player's own."""

from ..rules.sea.coast import Coast
from .own_coasts import keep_coast, own_coasts
from .store import Store


def key_of(store: Store, coast: Coast) -> str:
    """It is empty if the player has no such coast."""
    return next((key for key, own in own_coasts(store).items() if own == coast), "")


def keep_copy(store: Store, coast: Coast) -> str:
    """Never a twin. Returns its key."""
    store.refresh()
    return key_of(store, coast) or keep_coast(store, coast)
