"""The player's own coasts, kept in their text form."""

from contextlib import suppress

from ..coasts import from_text, to_text
from ..rules.level import Level
from ..system.files import PolderError
from .save import now
from .store import Store


def own_coasts(store: Store) -> dict[str, Level]:
    """The newest first. One that cannot be read stays in the save, unlisted."""
    coasts = {}
    for key, text in sorted(store.save.coasts.items(), reverse=True):
        with suppress(PolderError):
            coasts[key] = from_text(text)
    return coasts


def keep_coast(store: Store, level: Level, key: str = "") -> str:
    """As a new one, unless it has a key. Returns its key."""
    key, text = key or now(), to_text(level)
    if store.save.coasts.get(key) != text:
        store.change(lambda save: save.coasts.update({key: text}))
    return key
