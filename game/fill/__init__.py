"""A flood fill with a fixed stack, and two ways to claim land with it.

These names are Polder's public Python interface; docs/fill.md explains them.
"""

from .base import Flood
from .claim import Algorithm, Claim, FloodKind, Overflow, Paint, Phase
from .grid import FRESH, OPEN, WALL, Grid, MapError, format_map, parse_map
from .pixel import PixelFlood, QueueFlood, RecursiveFlood, StackOverflowError
from .record import Deed, Step
from .rows import RowsFlood
from .span import SpanFlood
from .stack import Stack

__all__ = [
    "FRESH",
    "OPEN",
    "WALL",
    "Algorithm",
    "Claim",
    "Deed",
    "Flood",
    "FloodKind",
    "Grid",
    "MapError",
    "Overflow",
    "Paint",
    "Phase",
    "PixelFlood",
    "QueueFlood",
    "RecursiveFlood",
    "RowsFlood",
    "SpanFlood",
    "Stack",
    "StackOverflowError",
    "Step",
    "format_map",
    "parse_map",
]
