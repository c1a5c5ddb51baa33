"""Writing a thing that the player makes to its shelf."""

import os
from collections.abc import Callable

from .save import Save, now
from .shelf import Shelf, Version
from .store import Store


class Edit:
    """One sitting at the thing under `key`, which began from the text `old`.

    It replaces that text alone. If another window has changed the thing, both versions are kept.
    """

    def __init__(
        self, store: Store, shelf: Callable[[Save], Shelf], key: str, old: str = ""
    ) -> None:
        self.key, self._text = key, old
        self._store, self._shelf = store, shelf
        self._sitting, self._writes = os.urandom(6).hex(), 0
        self._replaced = {
            sitting: Version(version.writes)
            for sitting, version in shelf(store.save).items()
            if old and version.text == old and key in (version.thing, version.copy_key)
        }

    @property
    def rivals(self) -> list[Version]:
        """The thing's other versions."""
        return [
            version
            for version in self._shelf(self._store.save).values()
            if version.thing == self.key and version.text != self._text
        ]

    def write(self, text: str, hurried: bool = False) -> None:
        """An empty text deletes the thing."""
        if text != self._text:
            self._put(text, hurried)

    def make_latest(self) -> None:
        """Make a copy the thing, as it is."""
        self._put(self._text)

    def _put(self, text: str, hurried: bool = False) -> None:
        # Another device's clock may be ahead, and this edit is still the later one.
        edited = max([now(), *(f"{rival.edited}+" for rival in self.rivals)])
        self._text, self._writes = text, self._writes + 1
        version = Version(self._writes, self.key, text, edited) if text else Version(self._writes)
        entries = {**self._replaced, self._sitting: version}
        self._store.change(lambda save: self._shelf(save).merge(entries), self._sitting, hurried)


def new_key() -> str:
    """Keys sort by when their things were begun. A browser's clock is too coarse to part them."""
    return f"{now()} {os.urandom(2).hex()}"
