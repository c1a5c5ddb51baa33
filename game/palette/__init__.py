"""Palettes: sixteen colour roles, and how any list of colours is made to play them."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from ..resources import bundled
from .built_in import BUILT_IN
from .fitting import fit
from .formats import read_colours
from .legibility import mended, unreadable_text
from .roles import NAMES, ROLES

__all__ = [
    "BUILT_IN",
    "DEFAULT_PALETTE",
    "find_colours",
    "load_palette",
    "palette_file",
    "to_colours",
    "to_pyxpal",
]

DEFAULT_PALETTE = "polder"


def find_colours(text: str) -> str | None:
    """The text in lower case, if it is a whole palette: six hexadecimal digits for each role."""
    return text.lower() if re.fullmatch(f"[0-9a-fA-F]{{{6 * ROLES}}}", text) else None


def to_colours(colours: Sequence[int]) -> str:
    return "".join(f"{colour:06x}" for colour in colours)


def palette_file(choice: str, resources: str = "") -> Path | None:
    """The file behind a choice. The default is the .pyxpal beside the resources in use."""
    if choice != DEFAULT_PALETTE:
        return None if choice in BUILT_IN or find_colours(choice) else Path(choice)
    beside = Path(resources).with_suffix(".pyxpal") if resources else None
    return beside if beside and beside.exists() else bundled("resources.pyxpal")


def load_palette(
    choice: str, resources: str = "", warn: Callable[[str], None] = lambda problem: None
) -> list[int]:
    """Exactly one colour for each role."""
    path = palette_file(choice, resources)
    if path is None:
        return [int(colour, 16) for colour in re.findall(r"\w{6}", BUILT_IN.get(choice, choice))]
    colours = read_colours(path)
    if path.suffix.lower() != ".pyxpal" or len(colours) != ROLES:
        fitted = fit(colours)
        colours = mended(fitted)
        if changed := [name for name, a, b in zip(NAMES, fitted, colours, strict=True) if a != b]:
            warn(f"{path.name}: to keep text readable, these were shaded: {', '.join(changed)}")
        return colours
    if unreadable_text(colours):
        warn(
            f"{path.name} is taken in slot order, which makes text hard to read. "
            f"To have its colours fitted, name it {path.stem}.hex"
        )
    return colours


def to_pyxpal(colours: list[int]) -> str:
    return "".join(f"{colour:06x}\n" for colour in colours)
