"""A ghost's link, which also carries its coast unless that is one of Polder's own."""

import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import parse_qsl

from ..coasts import load_coast, playable, to_code
from ..coasts.code_form import from_code
from ..coasts.stock import is_stock
from ..rules.level import Level
from ..system.files import PolderError, read_text
from .code_form import find_ghost_code, from_ghost_code
from .ghost import Ghost, coast_print

_GHOST = re.compile(r"""^["'<`]*g\d{1,3}-|(^|[?&])ghost=|--ghost=?g\d""")
_FLAG = re.compile(r"(?:^|\s)--([a-z_-]+)[\s=]")
_QUOTES = "\"'<>`"


def link_to(code: str, level: Level) -> dict[str, str]:
    """The settings that race it."""
    return {"ghost": code} if is_stock(level) else {"ghost": code, "coast": to_code(level)}


def has_ghost(words: str) -> bool:
    return bool(_GHOST.search("".join(words.split())))


def as_query(words: str) -> str:
    """A ghost's link, command line or bare code as page parameters, however a mail wrapped it."""
    _, *flags = _FLAG.split(words)
    if flags and "?" not in words:
        pairs = zip(flags[::2], map(_unwrapped, flags[1::2]), strict=True)
        return "&".join(map("=".join, pairs))
    query = _unwrapped(words).rpartition("?")[2].partition("#")[0]
    return query if "=" in query else f"ghost={query}"


def find_ghost(text: str) -> str | None:
    """As the value of a setting: its code, or its whole link if that brings a coast."""
    code = find_ghost_code(text)
    return f"?{query}" if code and "coast=" in (query := as_query(text)) else code


def load_race(choice: str, coast: str = "") -> tuple[Ghost, Level | None]:
    """From the settings `ghost` and `coast`. A file may hold a whole link, with its coast."""
    words = find_ghost(choice) or read_text(Path(choice))
    if not has_ghost(words):
        raise PolderError(f"{choice[:80]}: there is no ghost's code or link in it")
    link = dict(parse_qsl(as_query(words)))
    ghost = from_ghost_code(link.get("ghost", ""))
    if not (coast or "coast" in link):
        return ghost, None
    level = load_coast(coast) if coast else playable(from_code(link["coast"]))
    if coast_print(level) != ghost.coast:
        raise PolderError(f'that ghost is for another coast, not for this "{level.name}"')
    return ghost, level


def place_among(coasts: Sequence[Level], ghost: Ghost) -> int:
    """The number of its coast on the chart."""
    for number, coast in enumerate(coasts, 1):
        if coast_print(coast) == ghost.coast:
            return number
    raise PolderError(
        "that ghost is for another coast, which is not on this chart; use its whole link"
    )


def _unwrapped(words: str) -> str:
    return "".join(words.split()).strip(_QUOTES)
