"""The span and pixel floods and what they are made from, for programs that import them here."""

from .base import MARK_BITS, STRETCH, Flood
from .grid import FRESH, MAX_SIDE, OPEN, WALL, Grid
from .pixel import PixelFlood
from .span import SpanFlood
from .stack import SEED_BYTES, Stack

__all__ = [
    "FRESH",
    "MARK_BITS",
    "MAX_SIDE",
    "OPEN",
    "SEED_BYTES",
    "STRETCH",
    "WALL",
    "Flood",
    "Grid",
    "PixelFlood",
    "SpanFlood",
    "Stack",
]
