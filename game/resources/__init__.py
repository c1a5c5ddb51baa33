"""resources.pyxres, read without Pyxel."""

from .document import bundled, read_document

__all__ = ["bundled", "read_document"]
