"""The colours in binary palettes, and in JSON. Each raises ValueError."""

import colorsys
import json
import re
import struct
from typing import Any

ASE, RIFF = b"ASEF", re.compile(rb"RIFF....PAL ", re.DOTALL)
ASEPRITE = re.compile(rb"....\xe0\xa5", re.DOTALL)
MOST_RAW = 3 * 512  # bytes
TABLE_SIZES = (768, 772)  # 256 colours, and perhaps their count and the transparent one
JSON = re.compile(r'\s*(?:\{|\[\s*["\[\]{\d])')

_COLOUR_BLOCK = 1
_PALETTE_CHUNK, _OLD_CHUNKS = 0x2019, {0x4: 255, 0x11: 63}  # with the top of each one's range
_FRACTIONS = re.compile(r"\(?" + ", ?".join([r"(0(?:\.\d+)?|1(?:\.0+)?)"] * 4) + r"\)?")
_CHANNELS = {b"RGB ": 3, b"GRAY": 1, b"CMYK": 4, b"LAB ": 3}
# From CIE XYZ, as shares of the D50 white, to linear red, green and blue.
_FROM_XYZ = ((3.0217, -1.6169, -0.4048), (-0.9438, 1.9161, 0.0277), (0.0694, -0.2290, 1.1596))
_LISTS = ("colors", "colours", "palette", "swatches")
_VALUES = ("hex", "color", "colour", "value", "rgb")


def from_ase(data: bytes) -> list[int]:
    """Adobe Swatch Exchange: blocks that each hold a named colour, or open or close a group."""
    colours, at = [], 12
    try:
        for _ in range(struct.unpack_from(">I", data, 8)[0]):
            kind, size = struct.unpack_from(">HI", data, at)
            if kind == _COLOUR_BLOCK:
                start = at + 8 + 2 * struct.unpack_from(">H", data, at + 6)[0]
                model = data[start : start + 4].upper()
                parts = struct.unpack_from(f">{_CHANNELS[model]}f", data, start + 4)
                colours.append(_from_model(model, parts))
            at += 6 + size
    except (struct.error, KeyError, ValueError, OverflowError) as error:
        raise ValueError("a damaged .ase, or one that is cut short") from error
    return colours


def from_aseprite(data: bytes) -> list[int]:
    """The palette in the first frame's chunks. Older files have only a chunk of an older kind."""
    colours: list[int] = []
    try:
        at, end = 144, 128 + struct.unpack_from("<I", data, 128)[0]
        while at < end:
            size, kind = struct.unpack_from("<IH", data, at)
            if kind == _PALETTE_CHUNK:
                return _aseprite_colours(data[at + 6 : at + size])
            if kind in _OLD_CHUNKS:
                colours = _old_aseprite_colours(data[at + 6 : at + size], _OLD_CHUNKS[kind])
            at += max(size, 6)
    except (struct.error, ValueError) as error:
        raise ValueError("a damaged Aseprite file, or one that is cut short") from error
    return colours


def _aseprite_colours(chunk: bytes) -> list[int]:
    colours, at, (first, last) = [], 20, struct.unpack_from("<II", chunk, 4)
    for _ in range(first, last + 1):
        flags, colour, alpha = struct.unpack_from("<H3sB", chunk, at)
        colours += [int.from_bytes(colour)] if alpha else []
        at += 6
        if flags & 1:  # a name follows
            at += 2 + struct.unpack_from("<H", chunk, at)[0]
    return colours


def _old_aseprite_colours(chunk: bytes, top: int) -> list[int]:
    """Packets of colours, in which a count of 0 means 256."""
    colours, at = [], 2
    for _ in range(struct.unpack_from("<H", chunk)[0]):
        count = struct.unpack_from("xB", chunk, at)[0] or 256
        for place in range(at + 2, at + 2 + 3 * count, 3):
            parts = struct.unpack_from("3B", chunk, place)
            colours.append(int.from_bytes(part * 255 // top for part in parts))
        at += 2 + 3 * count
    return colours


def from_aco(data: bytes) -> list[int]:
    """Photoshop's swatches: each a colour space and four parts, and in version 2 a name."""
    colours, at = [], 4
    try:
        version, count = struct.unpack_from(">HH", data)
        for _ in range(count):
            space, *words = struct.unpack_from(">5H", data, at)
            light, a, b = struct.unpack_from(">Hhh", data, at + 2)
            parts = tuple(word / 0xFFFF for word in words)
            model, parts = {
                0: (b"RGB ", parts[:3]),
                1: (b"RGB ", colorsys.hsv_to_rgb(*parts[:3])),
                2: (b"CMYK", tuple(1 - part for part in parts)),
                7: (b"LAB ", (light / 10_000, a / 100, b / 100)),
                8: (b"GRAY", (1 - light / 10_000,)),
            }[space]
            colours.append(_from_model(model, parts))
            at += 14 + 2 * struct.unpack_from(">I", data, at + 10)[0] if version == 2 else 10
    except (struct.error, KeyError) as error:
        raise ValueError("a damaged .aco, or one with colours from a printer's book") from error
    return colours


def from_table(data: bytes, suffix: str) -> list[int]:
    """An Adobe Color Table. A raw .pal is the same, but may have VGA's six bits to a channel."""
    count, clear = len(data) // 3, None  # some tables hold more than Photoshop's 256
    if len(data) == 772:
        count, clear = struct.unpack(">HH", data[768:])
        clear = clear or None  # Aseprite always writes 0 here, and means nothing by it
        if count > 256:
            raise ValueError(f"a damaged .act: it promises {count:,} colours, and has room for 256")
    elif (len(data) < 768 and suffix == ".act") or len(data) % 3:
        raise ValueError(f"a damaged .act: it has {len(data):,} bytes, and needs 768 or 772")
    if suffix != ".act" and max(data[: 3 * count]) < 64:
        data = bytes(part * 255 // 63 for part in data[: 3 * count])
    return [int.from_bytes(data[3 * n : 3 * n + 3]) for n in range(count) if n != clear]


def from_riff(data: bytes) -> list[int]:
    """Microsoft's .pal: a version, a count, and four bytes for each colour."""
    at = 12
    while at < len(data) and data[at : at + 4] != b"data":
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
    start, count = at + 12, int.from_bytes(data[at + 10 : at + 12], "little")
    if start + 4 * count > len(data):
        raise ValueError("a damaged .pal, or one that is cut short")
    return [int.from_bytes(data[n : n + 3]) for n in range(start, start + 4 * count, 4)]


def from_json(text: str) -> list[int]:
    """A list of colours, or a table of named ones, alone or under a key such as `colors`."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not valid JSON: {str(error)[:100]}") from error
    if isinstance(found, dict):
        found = _under(found, _LISTS)
    entries = [*found.values()] if isinstance(found, dict) else found
    if not isinstance(entries, list):
        raise ValueError('its colours must be a list, such as ["102030", "f0e0d0"]')
    if all(isinstance(row, list) and row and isinstance(row[0], str) for row in entries):
        entries = [entry for row in entries for entry in row]  # ramps of colours
    colours = (_json_colour(number, entry) for number, entry in enumerate(entries, 1))
    return [colour for colour in colours if colour is not None]


def _json_colour(number: int, entry: Any) -> int | None:
    if isinstance(entry, dict):
        entry = _under(entry, _VALUES)
    if isinstance(entry, dict):
        entry = [_under(entry, (name, name[0])) for name in ("red", "green", "blue")]
    match entry:
        case str() if re.fullmatch("#[0-9a-fA-F]{3}", entry):
            return int("".join(digit * 2 for digit in entry[1:]), 16)
        case str() if found := re.fullmatch("(?i)(?:#|0x)?([0-9a-f]{6})", entry.strip()):
            return int(found[1], 16)
        case str() if re.fullmatch("#[0-9a-fA-F]{8}", entry):  # as in CSS, with the alpha last
            return None if entry.endswith("00") else int(entry[1:7], 16)
        case str() if found := _FRACTIONS.fullmatch(entry):  # Pixelorama's, with the alpha last
            *parts, alpha = map(float, found.groups())
            return _from_model(b"RGB ", tuple(parts)) if alpha else None
        case [int(), int(), int()] if all(0 <= part <= 255 for part in entry):
            return int.from_bytes(entry)
    raise ValueError(f'entry {number} of its JSON is not a colour such as "2b74ae" or [0, 0, 170]')


def _under(table: dict[str, Any], keys: tuple[str, ...]) -> Any:
    """The value of the first key that is one of these, or else the table itself."""
    return next((value for key, value in table.items() if key.lower() in keys), table)


def _from_model(model: bytes, parts: tuple[float, ...]) -> int:
    """Inks are converted without a printer's profile, so they come out a little bright."""
    if model == b"GRAY":
        parts *= 3
    elif model == b"CMYK":
        parts = tuple((1 - ink) * (1 - parts[3]) for ink in parts[:3])
    elif model == b"LAB ":
        parts = _from_lab(*parts)
    return int.from_bytes(max(0, min(round(part * 255), 255)) for part in parts)


def _from_lab(light: float, a: float, b: float) -> tuple[float, ...]:
    y = (100 * light + 16) / 116
    xyz = [f**3 if f > 6 / 29 else (f - 4 / 29) * 108 / 841 for f in (y + a / 500, y, y - b / 200)]
    linear = (sum(k * part for k, part in zip(row, xyz, strict=True)) for row in _FROM_XYZ)
    return tuple(12.92 * v if v < 0.0031308 else 1.055 * v ** (1 / 2.4) - 0.055 for v in linear)
