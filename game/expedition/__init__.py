"""The Expedition: generated coasts, and a run of twelve of them."""

from .run import Expedition, Run
from .seas import SEAS, make_sea

__all__ = ["SEAS", "Expedition", "Run", "make_sea"]
