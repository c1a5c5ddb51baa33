"""Checksums of the sounds and tunes that layouts 1 to 3 came with, by their numbers there.

They tell what a user composed from what they left alone. A sound that the main file still has
unchanged needs none.
"""

import zlib

import pyxel

SOUNDS = {
    10: 0x45570A93,
    12: 0xFF2B80FD,
    14: 0x7C33C8A0,
    17: 0xD5BCFF24,
    18: 0x2EDADE6C,
    19: 0x2523F1FC,
    20: 0x24B5801C,
    23: 0xC629ED66,
    24: 0x70709B3E,
    27: 0x951AD72F,
    64: 0xB5AFE89D,
    65: 0x7A86F9B7,
    66: 0x73B75F50,
    67: 0xA9BEF32F,
    68: 0x9292560F,
    69: 0x2A681041,
    70: 0x35384BCF,
    71: 0xFF7B7FDD,
    72: 0x04541AA1,
    73: 0xCA533057,
    74: 0xCD36D77C,
    75: 0xF136F630,
    76: 0x156C5FA3,
    77: 0xEC9A5199,
    78: 0xD2AAB4E6,
    79: 0x87A69797,
}
TUNES = {
    0: 0xF95C924A,
    1: 0x2896636D,
    2: 0xD27AACD7,
    3: 0x561DF155,
    4: 0xBE7AD156,
    5: 0x2E9C1013,
    6: 0x3B6E3D6C,
    7: 0x7A7EE7C1,
    8: 0xDD205E45,
    9: 0x314A6266,
    10: 0xF8011A69,
    11: 0xA0A74E35,
    12: 0xF67B7878,
    13: 0x0C9FB58C,
    14: 0xD7E2DB2F,
    15: 0xB1652E0D,
}


def checksum(channels: list[list[pyxel.Sound]]) -> int:
    """Empty channels do not count, because Pyxel's editor adds and drops them."""
    contents = [
        [(*map(list, (s.notes, s.tones, s.volumes, s.effects)), s.speed) for s in sounds]
        for sounds in channels
        if sounds
    ]
    return zlib.crc32(repr(contents).encode())
