"""Telling Polder's own coasts from edited ones, whose results are kept apart."""

import zlib

from .level import Level

# The fingerprint of every released form of each coast. Add to a row; never take from it.
RELEASED = {
    "Eel Bay": (0x88C41144,),
    "Jelly Shallows": (0xE1D7BE2C,),
    "Mill Haven": (0x01EAB900,),
    "Puffer Sound": (0x6E06E86F,),
    "The Narrows": (0xCBE04D5C,),
    "Pike Reach": (0x0C7F298D,),
    "Stepping Stones": (0x5C17B3B3,),
    "Hermit Lagoon": (0xF756C21D,),
    "Three Fingers": (0x851F9D06,),
    "Seven Sails": (0x08924EFA,),
    "The Sluices": (0x41081457,),
    "Storm Head": (0x65709A5F,),
}


def fingerprint(level: Level) -> int:
    """Of all that bears on play, and so not of the hint."""
    return zlib.crc32(repr((level.tiles, level.target, level.pace, level.storm)).encode())


def is_stock(level: Level) -> bool:
    return fingerprint(level) in RELEASED.get(level.name, ())


def saved_name(level: Level) -> str:
    """The name under which a coast's medals are kept."""
    borrowed = level.name in RELEASED and not is_stock(level)
    return f"{level.name} (edited)" if borrowed else level.name
