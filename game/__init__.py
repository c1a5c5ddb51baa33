"""Polder: a beaver lays dikes into the sea, and a flood fill drains them."""

__version__ = "5.0.0"
