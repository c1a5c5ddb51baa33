"""Writing a picture as a PNG file."""

import struct
import zlib
from collections.abc import Sequence


def to_png(rows: Sequence[bytes]) -> bytes:
    """Each pixel is three bytes: red, green and blue."""
    header = struct.pack(">IIBBBBB", len(rows[0]) // 3, len(rows), 8, 2, 0, 0, 0)
    data = zlib.compress(b"".join(b"\0" + row for row in rows))
    parts = _chunk(b"IHDR", header), _chunk(b"IDAT", data), _chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(parts)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(f">I{len(data) + 4}sI", len(data), kind + data, zlib.crc32(kind + data))
