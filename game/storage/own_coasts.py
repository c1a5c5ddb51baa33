"""The player's own coasts, kept in their text form."""

from dataclasses import replace

from ..coasts import from_text, to_text
from ..coasts.keys import LONGEST_NAME
from ..rules.sea.coast import Coast
from ..system.files import PolderError
from .carried_wins import carry_to_new_name
from .edit import Edit, new_key
from .shelf import Version
from .store import Store

COPY = " (copy)"


def as_copy(coast: Coast) -> Coast:
    return replace(coast, name=coast.name[: LONGEST_NAME - len(COPY)].rstrip() + COPY)


def own_coasts(store: Store) -> dict[str, Coast]:
    """The newest first. One that cannot be read stays in the save, unlisted."""
    listed = store.save.coasts.listed()
    coasts = {key: _read(key, listed[key]) for key in sorted(listed, reverse=True)}
    return {key: coast for key, coast in coasts.items() if coast}


def keep_coast(store: Store, coast: Coast, key: str = "") -> str:
    """Save a new coast. Returns its key."""
    edit = Edit(store, lambda save: save.coasts, key or new_key())
    edit.write(to_text(coast))
    return edit.key


def key_of(store: Store, coast: Coast) -> str:
    """The key under which the player has this coast, or "" if they do not have it."""
    return next((key for key, own in own_coasts(store).items() if own == coast), "")


def keep_copy(store: Store, coast: Coast) -> str:
    """Save a friend's coast and return its key. Adds nothing if the player already has it."""
    store.refresh()
    return key_of(store, coast) or keep_coast(store, coast)


class OpenCoast:
    """A coast's place in the save while it is edited. It writes over no other window's work."""

    def __init__(self, store: Store, key: str, coast: Coast) -> None:
        """With no key, nothing is saved until the coast has changed."""
        held = store.save.coasts.listed().get(key)
        old = held.text if held and _read(key, held) == coast else to_text(coast)
        self._store, self._coast = store, coast
        self._edit = Edit(store, lambda save: save.coasts, key or new_key(), old)
        self._has_rivals = bool(self._edit.rivals)

    def keep(self, coast: Coast) -> bool:
        """Save the coast. Returns True when that first makes another window's version a copy."""
        old, self._coast, had_rivals = self._coast, coast, self._has_rivals
        self._edit.write(to_text(coast), hurried=True)
        if coast.name != old.name:
            self._store.change(lambda save: carry_to_new_name(save, old.name, coast.name))
        self._has_rivals = bool(self._edit.rivals)
        return self._has_rivals and not had_rivals

    def delete(self) -> None:
        self._edit.write("")


def _read(key: str, version: Version) -> Coast | None:
    try:
        coast = from_text(version.text)
    except PolderError:
        return None
    return coast if key == version.thing else as_copy(coast)
