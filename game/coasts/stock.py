"""Telling Polder's own coasts from edited ones, whose results are kept apart."""

import zlib
from functools import lru_cache

from ..rules.sea.coast import Coast

# The fingerprint of every released form of each coast. Add to a row; never take from it.
RELEASED = {
    "Eel Bay": (0x330AE359, 0x9E0A9616, 0xCDAA362B),
    "Jelly Shallows": (0x413BC7CE, 0x18007C83, 0x336FB15C),
    "Mill Haven": (0x17A16E64, 0x19D56F0D, 0x87D4F248),
    "Puffer Sound": (0xB54BA869, 0x2B8E63ED, 0xCD9AD635),
    "The Narrows": (0xB4E95C20, 0xEE727F3C, 0x0551ED25),
    "Pike Reach": (0xEFB30B83, 0x89A6BFDF, 0x82422FA9),
    "Stepping Stones": (0xD48331E3, 0x50B4DBF6, 0x7E5E002F),
    "Hermit Lagoon": (0x692C617A, 0x16EA4248),
    "Three Fingers": (0xDE7DB983, 0xC2B484EE, 0xD0012B00),
    "Seven Sails": (0xB10133D5, 0xCB39C942),
    "The Sluices": (0x5A457D29, 0xED50253A),
    "Storm Head": (0xC30E5513, 0x851DFEBC, 0x014FF329),
    "Shepherds Flats": (0x47C180C8,),
    "Whiskers Hole": (0x9B8C49B4,),
    "The Races": (0x81E71824,),
    "Driftwood Sands": (0x57554376, 0x3BC9D5F2),
    "The Queens Deep": (0xE6A6CC30,),
    "Wolf Mere": (0x8B0DC3B7, 0x29F1372C),
}


def fingerprint(coast: Coast) -> int:
    """A checksum of all that affects play. It omits defaults, so a new field does not change it."""
    usual = Coast(coast.name, (), coast.hint, clue=coast.clue)
    parts = [(key, value) for key, value in vars(coast).items() if value != getattr(usual, key)]
    return zlib.crc32(repr(parts).encode())


@lru_cache(32)  # a run asks each time that it is saved
def is_stock(coast: Coast) -> bool:
    return fingerprint(coast) in RELEASED.get(coast.name, ())


def saved_name(coast: Coast) -> str:
    """The name under which a coast's medals are kept, in the case that version 1 gave it."""
    name = coast.name.title()
    return f"{name} (edited)" if name in RELEASED and not is_stock(coast) else name
