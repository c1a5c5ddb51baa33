"""The player's own coasts, kept in their text form."""

from contextlib import suppress

from ..coasts import from_text, to_text
from ..rules.sea.coast import Coast
from ..system.files import PolderError
from .save import Save, now
from .store import Store


def own_coasts(store: Store) -> dict[str, Coast]:
    """The newest first. One that cannot be read stays in the save, unlisted."""
    coasts = {}
    for key, text in sorted(store.save.coasts.items(), reverse=True):
        with suppress(PolderError):
            coasts[key] = from_text(text)
    return coasts


def keep_coast(store: Store, coast: Coast, key: str = "") -> str:
    """Save a coast under `key`, or as a new coast if there is none. Returns its key."""
    key, text = key or now(), to_text(coast)
    if store.save.coasts.get(key) != text:
        store.change(lambda save: save.coasts.update({key: text}))
    return key


class OpenCoast:
    """A coast's place in the save while it is edited. It writes over no other window's work."""

    def __init__(self, store: Store, key: str, coast: Coast) -> None:
        """With no key, nothing is saved until the coast has changed."""
        self._store, self._key, self._known = store, key, to_text(coast)

    def keep(self, coast: Coast) -> bool:
        """Save the coast.

        If another window has changed it, save a new coast instead and return True.
        """
        known, text = self._known, to_text(coast)
        if text == known:
            return False
        key, spare = self._key or now(), now() + "+"

        def write(save: Save) -> None:
            save.coasts[key if _holds_only(save, key, known, text) else spare] = text

        self._store.change(write, hurried=True)
        parted = spare in self._store.save.coasts
        self._key, self._known = spare if parted else key, text
        return parted

    def own_key(self) -> str:
        """The coast's key, or "" if another window has changed it and so it must not be deleted."""
        self._store.refresh()
        return self._key if _holds_only(self._store.save, self._key, self._known) else ""


def _holds_only(save: Save, key: str, *texts: str) -> bool:
    """Whether there is nothing under the key, or else one of these."""
    held = save.coasts.get(key)
    try:
        return held is None or held in texts or to_text(from_text(held)) in texts
    except PolderError:
        return False
