"""A player that reads the world and answers with the same commands as a person."""

from .player import Bot
from .styles import STYLES

__all__ = ["STYLES", "Bot"]
