"""Reading a main resource file of any layout as one of today's. No other module knows of layouts.

Layouts 1 to 3 lack later art and tiles, and 2 and 3 hold sounds that now have files of their own.
All have sprites that the art files cover. Whatever the user drew or composed is carried to where
the game looks for it. Checksums tell it from what a release came with, because the file that was
edited may be the built-in one.
"""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from pathlib import Path

from ..rules.units import ROWS
from ..system.files import read_bytes
from .contents import Area, Channels, Contents, contents_of
from .document import (
    BUILT_IN,
    FEWEST,
    LAND,
    SIDE,
    SLOT,
    Document,
    bundled,
    glyph_tile,
    read_document,
    tile_rows,
    unpack,
)
from .pip import carry_pip

LAYOUT = 4
# From layout 4 on, every unused tilemap is filled with the tile (n, n), where n is this plus the
# layout. It is far outside the image, so it shows as nothing and Pyxel's editor cannot pick it.
MARK_BASE = 240
THIRD_STAMP = bytes([10, 12, 10, 12, 7, 14, 7, 14])  # the last pixels of image 2 in layout 3

OLDER_TILES = {1: 11, 2: 19, 3: 19}  # how many each layout had. Any other tile was land
LATER_RULES_ROW = 30  # of a slot, which the first layout did not read
FIRST_MUSKRATS = 3  # the coast from which that layout had them, with no rule to say so

CLEAR = [bytearray([2])]  # the transparent colour, as rows to paste
PUDDLES, BOSSES = Area(128, 16, 64, 16, 1), Area(image=2)
WHISKERS, WOLF = Area(32, 32, 96, 24, 1), Area(128, 32, 48, 24, 1)
# The art that came with each layout, and any older art that it took over from.
ADDED_ART = (
    (2, Area(image=1), None),
    (3, PUDDLES, None),
    (3, BOSSES, None),
    (3, Area(0, 128, 144, 36, 2), WHISKERS),
    (3, Area(144, 128, 48, 36, 2), WHISKERS._replace(width=32)),
    (3, Area(0, 168, 80, 40, 2), WOLF),
    (3, Area(80, 168, 64, 32, 2), WOLF),
    (3, Area(144, 168, 52, 26, 2), WOLF),
    (4, Area(160, 0, 8, 8), None),  # the heron's tile
)

LOCK, WAVELETS = Area(80, 24, 8, 8), Area(88, 24, 32, 8)
LOGO = Area(0, 160, 186, 48)
LANDS = Area(0, 96, 32, 64), Area(0, 96, 32, 64), Area(0, 96, 32, 64, 1), Area(128, 96, 32, 64, 1)
COVERED_ART = {  # with its checksum in every release
    LOCK: 0xD489094D,
    LOGO: 0x411FB73C,  # by the title of a maker's game
    WAVELETS: 0xA1E4204B,
    LANDS[0]: 0xA4D0D15E,
    LANDS[2]: 0xB55C7D9F,
    LANDS[3]: 0x37B59FCE,
    Area(32, 96, 32, 64): 0xE1BEF3E6,  # mud
    Area(64, 96, 32, 64): 0x3D6B1E6D,  # the seedlings of each crop
    Area(128, 96, 32, 64): 0xFC97907A,
    Area(192, 96, 32, 64): 0xD6C02743,
}

# For each sound or tune of an art file, its number in a main file of layout 2 or 3.
MOVED_SOUNDS = {"more_sounds": dict(enumerate(range(64, 80))) | {17: 77, 18: 77}}
MOVED_TUNES = {"sea_music": (8, 9, 10, 11, 12, 13, 15), "boss_music": (14,) * 5}
# The checksums of what layouts 1 to 3 came with. A sound that has not changed since needs none.
RELEASED_SOUNDS = {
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
RELEASED_TUNES = (
    0xF95C924A,
    0x2896636D,
    0xD27AACD7,
    0x561DF155,
    0xBE7AD156,
    0x2E9C1013,
    0x3B6E3D6C,
    0x7A7EE7C1,
    0xDD205E45,
    0x314A6266,
    0xF8011A69,
    0xA0A74E35,
    0xF67B7878,
    0x0C9FB58C,
    0xD7E2DB2F,
    0xB1652E0D,
)


class MainFile:
    """A main resource file in today's layout. It is shared, so it must not be changed."""

    def __init__(self, document: Document) -> None:
        self.tiles = tile_rows(document["tilemaps"][0]["data"])
        self.contents = self._as_saved = contents_of(document)
        self.is_known = True  # as a copy of ours, by its mark or its art
        layout = layout_of(document)
        if layout < LAYOUT:
            self.is_known = _shares_art(self.contents, Area())
            self._migrate_tiles(layout)
        if layout < LAYOUT or len(self.contents.images) <= BOSSES.image:
            self.contents = self._completed(layout)
        carry_pip(self.contents, None, self.contents)
        checksum = self.contents.checksum
        self.redrawn = {area for area, ours in COVERED_ART.items() if checksum(area) != ours}

    def carry_into(self, name: str, art: Contents) -> None:
        """Give an art file what the user made in this file's older place for it."""
        self._carry_music(art, MOVED_SOUNDS.get(name, {}), MOVED_TUNES.get(name, ()))
        carry_pip(self.contents, name, art)
        if name == "chart" and LOCK in self.redrawn:
            art.paste(self.contents.cut(LOCK), Area(126, 0, 8, 8))  # over the buoy
        if name == "regions":
            for top, land in zip(range(0, SIDE, 64), LANDS, strict=True):
                if land in self.redrawn:
                    art.paste(CLEAR, Area(32, top, 64, 64))  # our patches would hide it
                if top and WAVELETS in self.redrawn:
                    art.paste(CLEAR, Area(96, top + 48, 96, 8))
                    for frame in range(4):
                        wavelet = self.contents.cut(Area(WAVELETS.u + 8 * frame, WAVELETS.v, 8, 8))
                        art.paste(wavelet, Area(96 + 24 * frame, top + 48, 8, 8))

    def _completed(self, layout: int) -> Contents:
        """Later art is ours, unless it took over from art that the user has redrawn."""
        ours, theirs = _built_in(), self._as_saved
        images = [*theirs.images, *ours.images[len(theirs.images) :]]
        whole = ours._replace(images=images)
        for since, area, old in ADDED_ART:
            if since > layout:
                is_redrawn = old and whole.cut(old) != ours.cut(old)
                whole.paste(whole.cut(old) if old and is_redrawn else ours.cut(area), area)
        self._carry_music(whole, {n: n for n in range(FEWEST["sounds"])}, range(FEWEST["musics"]))
        return whole

    def _carry_music(self, into: Contents, sounds: dict[int, int], tunes: Sequence[int]) -> None:
        """A tune with one edited part is carried whole, so that its parts keep time."""
        old = self._as_saved
        for number, was in sounds.items():
            if was < len(old.sounds) and _checksum([[old.sounds[was]]]) != RELEASED_SOUNDS.get(was):
                into.sounds[number] = old.sounds[was]
        for number, was in enumerate(tunes):
            if was < len(old.tunes) and _checksum(old.tunes[was]) != RELEASED_TUNES[was]:
                into.tunes[number] = old.tunes[was]

    def _migrate_tiles(self, layout: int) -> None:
        self.tiles = [
            [LAND if y % SLOT < ROWS and tile[0] >= OLDER_TILES[layout] else tile for tile in row]
            for y, row in enumerate(self.tiles)
        ]
        if layout == 1:
            drawn = [
                (top, slice(left, left + SLOT))
                for top, left in product(range(0, SIDE, SLOT), repeat=2)
                if any(any(map(any, row[left : left + SLOT])) for row in self.tiles[top:][:ROWS])
            ]
            for number, (top, across) in enumerate(drawn):
                rule = "MUSKRATS" if number >= FIRST_MUSKRATS else ""
                self.tiles[top + LATER_RULES_ROW][across] = map(glyph_tile, rule.ljust(SLOT))


def read_main(path: Path) -> MainFile:
    return _read_main(read_bytes(path), path)


@lru_cache(2)
def _read_main(data: bytes, path: Path) -> MainFile:
    return MainFile(unpack(data, path))


def layout_of(document: Document) -> int:
    """Layouts before the fourth have no mark that is safe from drawing, so their contents tell."""
    spare_rows = (row for tilemap in document["tilemaps"][1:] for row in tilemap["data"])
    if any(MARK_BASE + LAYOUT in row for row in spare_rows):
        return LAYOUT
    if len(document["sounds"]) == FEWEST["sounds"]:
        return 1
    if len(document["images"]) <= BOSSES.image:
        return 2
    contents = contents_of(document)
    stamped = contents.images[BOSSES.image].endswith(THIRD_STAMP)
    # Both of these were blank in the second layout.
    drawn = all(len(set().union(*contents.cut(area))) > 1 for area in (PUDDLES, BOSSES))
    return 3 if stamped or drawn or _shares_art(contents, BOSSES) else 2


def _built_in() -> Contents:
    return contents_of(read_document(bundled(BUILT_IN)))


def _shares_art(theirs: Contents, area: Area) -> bool:
    """Whether any row has the very drawing that the built-in file has there."""
    pairs = zip(theirs.cut(area), _built_in().cut(area), strict=True)
    return any(row == our and len(set(row)) > 1 for row, our in pairs)


def _checksum(channels: Channels) -> int:
    """Empty channels do not count, because Pyxel's editor adds and drops them."""
    return zlib.crc32(repr([[*map(tuple, sounds)] for sounds in channels if sounds]).encode())
