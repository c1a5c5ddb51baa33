"""Palettes: sixteen colour roles, and how any list of colours is made to play them."""

from pathlib import Path

from ..resources import bundled
from .built_in import BUILT_IN
from .fitting import fit
from .formats import read_colours
from .roles import ROLES

__all__ = ["BUILT_IN", "DEFAULT_PALETTE", "load_palette", "palette_file", "to_pyxpal"]

DEFAULT_PALETTE = "polder"


def palette_file(choice: str, resources: str = "") -> Path | None:
    """The file behind a choice. The default is the .pyxpal beside the resources in use."""
    if choice != DEFAULT_PALETTE:
        return None if choice in BUILT_IN else Path(choice)
    beside = Path(resources).with_suffix(".pyxpal") if resources else None
    return beside if beside and beside.exists() else bundled("resources.pyxpal")


def load_palette(choice: str, resources: str = "") -> list[int]:
    """Exactly one colour for each role."""
    path = palette_file(choice, resources)
    if path is None:
        return [int(colour, 16) for colour in BUILT_IN[choice].split()]
    colours = read_colours(path)
    if path.suffix.lower() == ".pyxpal" and len(colours) == ROLES:
        return colours
    return fit(colours)


def to_pyxpal(colours: list[int]) -> str:
    return "".join(f"{colour:06x}\n" for colour in colours)
