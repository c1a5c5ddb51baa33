"""Copies of the whole save, which a player writes out and merges in."""

import os
import re
from copy import deepcopy
from pathlib import Path

from ..system.files import PolderError, write_text
from .merge_rules import merge
from .save import Save
from .save_format import DamagedSaveError, NewerSaveError, from_json, is_too_large, to_json
from .store import Store

FILE_NAME = "polder-save.json"
BOTH_KEPT = " Where a thing had two versions, both are kept."

_SAVE = re.compile(r'[\s\ufeff`]*(?:json\s*)?\{\s*"(?:version|scores)"\s*:')


def looks_like_save(text: str) -> bool:
    return bool(_SAVE.match(text))


def read_save(text: str) -> Save:
    """Raises PolderError."""
    if '"scores"' not in text or "{" not in text:
        raise PolderError("that is not a copy of a Polder save")
    if is_too_large(text):
        raise PolderError("that is too large to be a Polder save")
    try:
        return from_json(text[text.index("{") : text.rfind("}") + 1])
    except NewerSaveError as error:
        raise PolderError("that save is from a newer Polder") from error
    except DamagedSaveError as error:
        raise PolderError("that save is damaged, or is not all there") from error


def merge_into(store: Store, other: Save) -> str:
    """Returns what to tell the player. Raises PolderError."""
    store.refresh()
    trial, copies = deepcopy(store.save), _copies(store.save)
    merge(trial, other)
    if is_too_large(to_json(trial)):
        raise PolderError("The two saves together are too large, so nothing is merged")
    store.change(lambda save: merge(save, deepcopy(other)))
    if not store.is_sound:
        raise PolderError("The merged save could not be stored")
    return "The save is merged." + (BOTH_KEPT if _copies(trial) > copies else "")


def _copies(save: Save) -> int:
    listed = (entry for shelf in save.shelves for entry in shelf.listed().items())
    return sum(key != version.thing for key, version in listed)


def copy_of(store: Store) -> str:
    """Raises PolderError."""
    if not store.is_sound:
        raise PolderError("nothing is written, since the save cannot be read")
    return to_json(store.save) + "\n"


def write_copy(store: Store, path: Path) -> None:
    """Write the save to a file.

    An empty save never overwrites a file, which may be its only backup. Raises PolderError.
    """
    text = copy_of(store)
    if store.save.is_empty and os.path.isfile(path) and path.stat().st_size:  # noqa: PTH113
        raise PolderError(
            f"{path}: not replaced, since your save is empty; --merge restores a copy"
        )
    write_text(path, text)
