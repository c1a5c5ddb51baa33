"""The player's palettes: their own, its unanswered edits, and others that they have kept."""

from .edit import Edit, new_key
from .save import DRAFT, OWN
from .store import Store


def edit_palette(store: Store, key: str, old: str = "") -> Edit:
    return Edit(store, lambda save: save.palettes, key, old)


def add_palette(store: Store, colours: str) -> None:
    """Keep a palette. It becomes the player's own if they have none."""
    store.refresh()
    if colours not in store.save.palettes.texts().values():
        edit_palette(store, new_key() if store.save.palette else OWN).write(colours)


def replace_palette(store: Store, old: str, new: str) -> None:
    """Give new colours to the palette that has the `old` ones, if the player has it."""
    store.refresh()
    for key, colours in store.save.palettes.texts().items():
        if colours == old:
            edit_palette(store, key, old).write(new)


def unanswered(store: Store) -> dict[str, str]:
    """The palettes that may take the place of the player's own, by key and the latest first."""
    texts = store.save.palettes.texts()
    return {key: texts[key] for key in texts if key != OWN and key.startswith((DRAFT, OWN))}
