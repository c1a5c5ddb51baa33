"""resources.pyxres, read without Pyxel: the file itself, and the coasts that are drawn in it."""

from .coasts import read_coasts
from .document import bundled, read_document

__all__ = ["bundled", "read_coasts", "read_document"]
