"""Telling Polder's own coasts from edited ones, whose results are kept apart."""

import zlib

from .level import Level

# The fingerprint of every released form of each coast. Add to a row; never take from it.
RELEASED = {
    "Eel Bay": (0x330AE359, 0x05166C44),
    "Jelly Shallows": (0x413BC7CE, 0xBACDE81C),
    "Mill Haven": (0x17A16E64, 0x7A1883FD),
    "Puffer Sound": (0xB54BA869, 0xE4D4754A),
    "The Narrows": (0xB4E95C20, 0xE2AE88F4),
    "Pike Reach": (0xEFB30B83, 0xBD5B8E5E),
    "Stepping Stones": (0xD48331E3, 0x1C5893C5),
    "Hermit Lagoon": (0x692C617A, 0x1FD57459),
    "Three Fingers": (0xDE7DB983, 0xCE322E17),
    "Seven Sails": (0xB10133D5, 0x3810F6E5),
    "The Sluices": (0x5A457D29, 0xA1108D98),
    "Storm Head": (0xC30E5513, 0x317CCCF8),
}


def fingerprint(level: Level) -> int:
    """Of all that bears on play. Defaults are left out, so a new field changes no old print."""
    usual = Level(level.name, (), level.hint)
    parts = [(key, value) for key, value in vars(level).items() if value != getattr(usual, key)]
    return zlib.crc32(repr(parts).encode())


def is_stock(level: Level) -> bool:
    return fingerprint(level) in RELEASED.get(level.name, ())


def saved_name(level: Level) -> str:
    """The name under which a coast's medals are kept."""
    borrowed = level.name in RELEASED and not is_stock(level)
    return f"{level.name} (edited)" if borrowed else level.name
