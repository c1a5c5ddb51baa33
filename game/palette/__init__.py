"""Palettes: sixteen colour roles, and how any list of colours is made to play them."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from ..resources.files import GameFiles
from .built_in import BUILT_IN as BUILT_IN
from .fitting import fit
from .formats import read_colours
from .legibility import clashes, mended, unreadable_text
from .roles import NAMES, ROLES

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
    return GameFiles.named(resources).palette


def load_palette(
    choice: str, resources: str = "", warn: Callable[[str], None] = lambda problem: None
) -> list[int]:
    """Exactly one colour for each role."""
    path = palette_file(choice, resources)
    if path is None:
        return [int(colour, 16) for colour in re.findall(r"\w{6}", BUILT_IN.get(choice, choice))]
    colours = read_colours(path)
    in_order = path.suffix.lower() == ".pyxpal" and len(colours) == ROLES
    if not in_order:
        fitted = fit(colours)
        colours = mended(fitted)
        if changed := [name for name, a, b in zip(NAMES, fitted, colours, strict=True) if a != b]:
            warn(f"{path.name}: to keep text readable, these were shaded: {', '.join(changed)}")
    if found := clashes(colours):
        more = f", and {len(found) - 1} more" if found[1:] else ""
        advice = f". To have its colours fitted, name it {path.stem}.hex" if in_order else ""
        warn(f"{path.name}: {found[0]}{more}{advice}")
    return colours


def better_fit(colours: Sequence[int]) -> list[int] | None:
    """The same colours in other roles, if fewer of them clash that way."""
    if not (found := clashes(colours)) or len(set(colours)) == 1:
        return None
    fitted = mended(fit([*colours]))
    is_better = unreadable_text(colours) or len(clashes(fitted)) < len(found)
    return fitted if is_better else None


def to_pyxpal(colours: list[int]) -> str:
    return "".join(f"{colour:06x}\n" for colour in colours)
