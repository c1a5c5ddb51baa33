"""The Expedition's generated coasts."""

from .seas import SEAS, make_sea
