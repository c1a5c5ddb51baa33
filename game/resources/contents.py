"""What the game takes from a resource file: its pixels, sounds and tunes."""

import zlib
from typing import NamedTuple

from .document import SIDE, Document, padded


class Notes(NamedTuple):
    """One sound."""

    notes: list[int]
    tones: list[int]
    volumes: list[int]
    effects: list[int]
    speed: int


Channels = list[list[Notes]]  # a tune: the sounds that each channel plays in turn


class Area(NamedTuple):
    """Part of an image. It has the fields of a sprite."""

    u: int = 0
    v: int = 0
    width: int = SIDE
    height: int = SIDE
    image: int = 0

    @property
    def rows(self) -> list[slice]:
        starts = range(self.v * SIDE + self.u, (self.v + self.height) * SIDE, SIDE)
        return [slice(start, start + self.width) for start in starts]


class Contents(NamedTuple):
    images: list[bytearray]  # a byte for each pixel
    sounds: list[Notes]
    tunes: list[Channels]

    def cut(self, area: Area) -> list[bytearray]:
        return [self.images[area.image][row] for row in area.rows]

    def checksum(self, area: Area) -> int:
        return zlib.crc32(b"".join(self.cut(area)))

    def paste(self, rows: list[bytearray], area: Area) -> None:
        """The rows are scaled to fill the area."""
        for down, place in enumerate(area.rows):
            row = rows[down * len(rows) // area.height]
            scaled = (row[n * len(row) // area.width] for n in range(area.width))
            self.images[area.image][place] = bytes(scaled)


def contents_of(document: Document) -> Contents:
    sounds = [Notes(*(sound[part] for part in Notes._fields)) for sound in document["sounds"]]
    tunes = [[[sounds[n] for n in seq] for seq in music["seqs"]] for music in document["musics"]]
    return Contents([_pixels(image["data"]) for image in document["images"]], sounds, tunes)


def _pixels(data: list[list[int]]) -> bytearray:
    rows = [bytes(row).ljust(SIDE, bytes(row[-1:])) for row in data]
    return bytearray().join(padded(rows, SIDE))
