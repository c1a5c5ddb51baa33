"""A ghost's link, which also carries its coast unless that is one of Polder's own."""

from collections.abc import Sequence
from pathlib import Path

from ..coasts import coasts_of, find_code, load_either, to_code
from ..coasts.stock import is_stock
from ..rules.sea.coast import Coast
from ..system.files import PolderError, read_text
from .code_form import CODES, from_ghost_code
from .ghost import Ghost, coast_print


def link_to(code: str, coast: Coast) -> dict[str, str]:
    """The link parameters that start a race against this ghost."""
    return {"ghost": code} if is_stock(coast) else {"ghost": code, "coast": to_code(coast)}


def find_ghost(text: str) -> str | None:
    """The ghost's code in a text, followed by its coast's code if there is one."""
    code = CODES.find(text)
    return code and f"{code} {find_code(text) or ''}".strip()


def load_race(choice: str, coast: str = "") -> tuple[Ghost, Coast | None]:
    """Load the race named by the settings `ghost` and `coast`. A file may hold a whole link."""
    if not (codes := find_ghost(choice) or find_ghost(read_text(Path(choice)))):
        raise PolderError(f"{choice[:80]}: there is no ghost's code or link in it")
    code, _, its_coast = codes.partition(" ")
    ghost = from_ghost_code(code)
    if not (coast or its_coast):
        return ghost, None
    coasts = coasts_of(load_either(coast or its_coast))
    for candidate in coasts:
        if coast_print(candidate) == ghost.coast:
            return ghost, candidate
    raise PolderError(f'that ghost is for another coast, not for this "{coasts[0].name}"')


def place_among(coasts: Sequence[Coast], ghost: Ghost) -> int:
    """The number of its coast on the chart."""
    for number, coast in enumerate(coasts, 1):
        if coast_print(coast) == ghost.coast:
            return number
    raise PolderError(
        "that ghost is for another coast, which is not on this chart; use its whole link"
    )
