"""Reading and writing PNGs. Pyxel's reader replaces the live palette and cannot hold thousands."""

import struct
import zlib
from collections.abc import Iterator, Sequence

SIGNATURE = b"\x89PNG\r\n\x1a\n"
MOST_PIXELS = 512 * 1024  # 256 swatches of 32x32 fit twice

_GREY, _RGB, _INDEXED, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _INDEXED: 1, _GREY_ALPHA: 2, _RGBA: 4}
# For each pass of an interlaced picture: its first x and y, and its steps across and down.
_PASSES = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)]
_PASSES += [(0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]


def colours_in(data: bytes) -> list[int]:
    """Each visible colour once."""
    try:
        chunks = _chunks(data)
        width, height, depth, kind, _, _, laced = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
        if width * height > MOST_PIXELS:
            raise ValueError(f"too large: {width}x{height} is a picture, not a strip of colours")
        if depth not in (1, 2, 4, 8, 16) or not width * height:
            raise ValueError("a damaged PNG")
        stream = zlib.decompressobj().decompress(chunks[b"IDAT"], 10 * MOST_PIXELS)
        pixels: dict[tuple[int, ...], None] = {}
        for row, count in _rows(stream, width, height, depth * _CHANNELS[kind], laced):
            samples = iter(_samples(row, depth)[: count * _CHANNELS[kind]])
            pixels |= dict.fromkeys(zip(*[samples] * _CHANNELS[kind], strict=True))
        colours = [_colour(pixel, kind, depth, chunks) for pixel in pixels]
    except (struct.error, zlib.error, LookupError) as error:
        raise ValueError("a damaged PNG") from error
    return [colour for colour in dict.fromkeys(colours) if colour is not None]


def to_png(rows: Sequence[bytes]) -> bytes:
    """Each pixel is three bytes: red, green and blue."""
    header = struct.pack(">IIBBBBB", len(rows[0]) // 3, len(rows), 8, 2, 0, 0, 0)
    data = zlib.compress(b"".join(b"\0" + row for row in rows))
    parts = _chunk(b"IHDR", header), _chunk(b"IDAT", data), _chunk(b"IEND", b"")
    return SIGNATURE + b"".join(parts)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(f">I{len(data) + 4}sI", len(data), kind + data, zlib.crc32(kind + data))


def _chunks(data: bytes) -> dict[bytes, bytes]:
    pieces: dict[bytes, list[bytes]] = {}
    at = len(SIGNATURE)
    while b"IEND" not in pieces:
        length, name = struct.unpack_from(">I4s", data, at)
        pieces.setdefault(name, []).append(data[at + 8 : at + 8 + length])
        at += length + 12
    return {name: b"".join(parts) for name, parts in pieces.items()}


def _rows(
    stream: bytes, width: int, height: int, bits: int, laced: int
) -> Iterator[tuple[bytearray, int]]:
    at = 0
    for x, y, across, down in _PASSES if laced else [(0, 0, 1, 1)]:
        count = len(range(x, width, across))
        above = bytearray((count * bits + 7) // 8)
        for _ in range(y, height if count else 0, down):
            row = bytearray(stream[at + 1 : at + 1 + len(above)])
            if len(row) < len(above):
                raise ValueError("a damaged PNG")
            if stream[at]:
                _unfilter(stream[at], row, above, max(1, bits // 8))
            yield row, count
            above, at = row, at + 1 + len(row)


def _unfilter(method: int, row: bytearray, above: bytearray, step: int) -> None:
    for i, up in enumerate(above):
        left, corner = (row[i - step], above[i - step]) if i >= step else (0, 0)
        if method != 4:
            guess = (left, up, (left + up) // 2)[method - 1]
        elif up == corner:
            guess = left
        else:
            off = abs(up - corner), abs(left - corner), abs(left + up - 2 * corner)
            guess = (left, up, corner)[off.index(min(off))]
        row[i] = (row[i] + guess) & 255


def _samples(row: bytearray, depth: int) -> bytes | bytearray:
    if depth >= 8:
        return row[:: depth // 8]
    shifts = range(8 - depth, -1, -depth)
    return bytes(byte >> shift & (1 << depth) - 1 for byte in row for shift in shifts)


def _colour(
    pixel: tuple[int, ...], kind: int, depth: int, chunks: dict[bytes, bytes]
) -> int | None:
    if kind == _INDEXED:
        hidden = chunks.get(b"tRNS", b"")[pixel[0] : pixel[0] + 1] == b"\0"
        rgb = tuple(chunks[b"PLTE"][3 * pixel[0] : 3 * pixel[0] + 3])
        hidden |= len(rgb) < 3  # an index past the palette has no colour
    else:
        key = chunks.get(b"tRNS", b"")[depth <= 8 :: 2]  # two bytes a channel, whatever the depth
        hidden = not pixel[-1] if kind in (_GREY_ALPHA, _RGBA) else pixel == tuple(key)
        rgb = (
            pixel[:3] if kind in (_RGB, _RGBA) else (pixel[0] * 255 // min(255, 2**depth - 1),) * 3
        )
    return None if hidden else int.from_bytes(rgb)
