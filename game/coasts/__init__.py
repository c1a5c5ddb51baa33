"""Drawn coasts: in a resource file, as text and as codes, their checks, and the stock ones."""

from pathlib import Path

from ..rules.level import Level
from ..system.files import PolderError, read_text
from .checks import coast_fault
from .code_form import find_code, from_code, to_code
from .text_form import from_text, looks_like_coast, to_text
from .tilemap import read_coasts

__all__ = [
    "find_code",
    "from_text",
    "load_coast",
    "looks_like_coast",
    "playable",
    "read_coast",
    "read_coasts",
    "to_code",
    "to_text",
]


def read_coast(text: str) -> Level:
    """From its text form, its code, or a link. It may have faults."""
    code = find_code(text)
    return from_code(code) if code else from_text(text)


def playable(level: Level) -> Level:
    if fault := coast_fault(level):
        raise PolderError(f'coast "{level.name}" {fault}')
    return level


def load_coast(choice: str) -> Level:
    """From a code, or the path of a file."""
    if find_code(choice):
        return playable(read_coast(choice))
    text = read_text(Path(choice))
    try:
        return playable(read_coast(text))
    except PolderError as error:
        raise PolderError(f"{choice}: {error}") from error
