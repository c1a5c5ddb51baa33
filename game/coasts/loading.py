"""What the setting `coast` names: a coast or a campaign, as a code, a file or a folder."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..rules.sea.coast import Coast
from ..system.files import PolderError, blaming, read_text
from . import campaign, code_form
from .campaign import Campaign, looks_like_campaign, read_campaign
from .checks import find_fault
from .text_form import from_message, looks_like_coast
from .tilemap import MOST_COASTS

SUFFIX = ".txt"  # of the coasts in a folder


def find_code(text: str) -> str | None:
    """A campaign's or a coast's."""
    return campaign.CODES.find(text) or code_form.CODES.find(text)


def read_coast(text: str) -> Coast:
    """From its text form, its code, or a link. It may have faults."""
    code = None if looks_like_coast(text) else code_form.CODES.find(text)
    return code_form.from_code(code) if code else from_message(text)


def read_either(text: str) -> Coast | Campaign:
    is_campaign = looks_like_campaign(text) or campaign.CODES.find(text)
    return read_campaign(text) if is_campaign else read_coast(text)


def code_of(found: Coast | Campaign) -> str:
    return found.as_code() if isinstance(found, Campaign) else code_form.to_code(found)


def coasts_of(found: Coast | Campaign) -> tuple[Coast, ...]:
    return found.coasts if isinstance(found, Campaign) else (found,)


def playable(coast: Coast) -> Coast:
    if fault := find_fault(coast):
        raise PolderError(f'coast "{coast.name}" {fault}')
    return coast


def load_either(choice: str) -> Coast | Campaign:
    """From a code, or the path of a file or a folder. Every coast is playable."""
    if find_code(choice):
        return _checked(read_either(choice))
    if os.path.isdir(choice):  # noqa: PTH112 - this one never raises
        return joined([load_either(str(path)) for path in _files_in(Path(choice))])
    text = read_text(Path(choice))
    with blaming(choice, PolderError):
        return _checked(read_either(text))


def load_coast(choice: str) -> Coast:
    found = load_either(choice)
    if isinstance(found, Campaign):
        raise PolderError(f"{choice[:80]}: a campaign, not one coast")
    return found


def joined(parts: Sequence[Coast | Campaign]) -> Campaign:
    """Under the title of the first that is a campaign."""
    coasts = tuple(coast for part in parts for coast in coasts_of(part))
    first = next((part for part in parts if isinstance(part, Campaign)), None)
    return replace(first, coasts=coasts) if first else Campaign(coasts)


def _checked(found: Coast | Campaign) -> Coast | Campaign:
    for coast in coasts_of(found):
        playable(coast)
    return found


def _files_in(folder: Path) -> list[Path]:
    """By name, with 2 before 10."""

    def order(path: Path) -> str:
        return re.sub("[0-9]+", lambda number: number[0].zfill(20), path.stem.lower())

    with blaming(f"{folder}: cannot be read", OSError):
        paths = [
            path
            for path in sorted(folder.iterdir())
            if path.suffix.lower() == SUFFIX and not path.name.startswith(".") and path.is_file()
        ]
    if not 0 < len(paths) <= MOST_COASTS:
        raise PolderError(
            f"{folder}: a campaign's folder has 1 to {MOST_COASTS} coasts "
            f"as {SUFFIX} files, not {len(paths)}"
        )
    return sorted(paths, key=order)
