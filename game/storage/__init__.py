"""Scores, options and progress: one versioned JSON document, on disk or in the browser."""

from .save import TOP, Save, Score
from .shelves import BrowserShelf, FileShelf, data_folder
from .store import Store

__all__ = ["TOP", "BrowserShelf", "FileShelf", "Save", "Score", "Store", "data_folder"]
