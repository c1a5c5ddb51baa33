"""A flood fill with a fixed stack, and two ways to claim land with it.

These names are Polder's public Python interface; docs/fill.md explains them.
"""

from .claim import Algorithm, Claim, FloodKind, Overflow, Paint, Phase
from .flood import Flood, PixelFlood, SpanFlood
from .grid import FRESH, OPEN, WALL, Grid, MapError, format_map, parse_map
from .stack import Stack

__all__ = [
    "FRESH",
    "OPEN",
    "WALL",
    "Algorithm",
    "Claim",
    "Flood",
    "FloodKind",
    "Grid",
    "MapError",
    "Overflow",
    "Paint",
    "Phase",
    "PixelFlood",
    "SpanFlood",
    "Stack",
    "format_map",
    "parse_map",
]
