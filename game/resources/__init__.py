"""resources.pyxres, read without Pyxel."""

from .document import bundled, read_document
