"""Scores, options and progress: one versioned JSON document, on disk or in the browser."""

from .save import TOP, Save, Score
from .store import Store

__all__ = ["TOP", "Save", "Score", "Store"]
