"""Scores, options and progress: one versioned JSON document, on disk or in the browser."""

from .save import Save, Score
from .store import Store
