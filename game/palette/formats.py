"""Reading the colours out of the palette files that pixel artists trade."""

import re
from pathlib import Path

from ..system.files import PolderError, blaming, decode, read_bytes, unfenced
from . import png, swatches

MOST_COLOURS = 1 << 18  # all that VGA can show
FORMATS = (
    "Polder reads .pyxpal, .hex, .txt, .gpl, .pal, .ase, .aseprite, .aco, .act, .json and .png"
)
UNREAD = {".kpl": "Krita", ".swatches": "Procreate"}

Lines = list[tuple[int, str]]  # each with its number, and with single spaces

_NOTE = r" ?,? ?(?:(?:;|//|# ).*)?"
# A name has a letter before any digit. It is no alpha, and holds no second colour.
_NAME = (
    r"(?: ?[,:=] ?| )(?![0-9a-f]{2}$|#|.*\b(?:0x)?[0-9a-f]{6}(?:[0-9a-f]{2})?\b|.*rgb ?\()"
    r"[^\w#]{0,3}[^\W\d].*"
)
_HEX = re.compile(rf"(#|0x)?([0-9a-f]{{1,8}})(?:{_NOTE}|(?<=\w{{6}}){_NAME})", re.IGNORECASE)
_PART, _GAP = "([0-9a-f]{1,3})", "(?: ?[,;] ?| )"
_LISTED = re.compile(
    rf"(?:rgb)?\(? ?{_PART}{_GAP}{_PART}{_GAP}{_PART} ?\)?(?:{_NOTE}|{_NAME})", re.IGNORECASE
)
# A hash opens a comment unless what follows looks like a colour, even a mistyped one, or like
# the error that a spreadsheet has put in a colour's place.
_ERROR_CELL = r"(?:name\?|n/a|(?:value|ref|num|null|div/0)!)(?:$| ?[,;]| \d)"
_COMMENT = re.compile(rf";|//|#(?![0-9a-f]+\b|[a-z]*\d|{_ERROR_CELL})", re.IGNORECASE)
_COLUMNS = re.compile(r"(\d{1,3}) (\d{1,3}) (\d{1,3})(?: (\d{1,3}))?(?: .*)?", re.ASCII)
_CONTROL = re.compile("[\0-\b\x0e-\x19\x1b-\x1f]")
_UNDECODED, MOST_UNDECODED = "\N{REPLACEMENT CHARACTER}", 0.2


def read_colours(path: Path) -> list[int]:
    """A palette file's colours in order, without those that are wholly transparent."""
    with blaming(path, ValueError):
        return colours_in(read_bytes(path), path.suffix.lower())


def colours_in(data: bytes, suffix: str) -> list[int]:
    """Raises ValueError."""
    colours = _from_any(data, suffix)
    if not colours:
        raise ValueError("empty: it has no colours")
    if len(colours) > MOST_COLOURS:
        raise ValueError(f"too many colours: the limit is {MOST_COLOURS:,}")
    if len(set(colours)) == 1:
        raise ValueError("only one colour: a palette needs two or more")
    return colours


def has_signature(data: bytes) -> bool:
    """Whether it begins as one of the binary formats does."""
    matched = swatches.RIFF.match(data) or swatches.ASEPRITE.match(data)
    return data.startswith((png.SIGNATURE, swatches.ASE)) or bool(matched)


def read_colour(words: str) -> int:
    """One colour, as it is typed. Raises PolderError."""
    words = " ".join(words.split())
    if match := re.fullmatch(r"(?:#|0x)? ?([0-9a-f]{3}|[0-9a-f]{6})", words, re.IGNORECASE):
        return int(match[1] if len(match[1]) == 6 else "".join(d * 2 for d in match[1]), 16)
    match = _LISTED.fullmatch(words)
    if match and all(part.isdigit() and int(part) <= 255 for part in match.groups()):
        return int.from_bytes(map(int, match.groups()))
    raise PolderError("Write a colour as 2b74ae, or as 43, 116, 174")


def _from_any(data: bytes, suffix: str) -> list[int]:
    if data.startswith(png.SIGNATURE):
        return png.colours_in(data)
    if data.startswith(swatches.ASE):
        return swatches.from_ase(data)
    if swatches.RIFF.match(data):
        return swatches.from_riff(data)
    if swatches.ASEPRITE.match(data):
        return swatches.from_aseprite(data)
    if suffix == ".aco" and data.startswith((b"\0\1", b"\0\2")):
        return swatches.from_aco(data)
    if program := UNREAD.get(suffix):
        raise ValueError(f"in {program}, paint these colours in flat squares, and export a PNG")
    text = re.sub(r"(?m)^[ \t]*//.*", "", unfenced(decode(data)))
    signs = suffix == ".act", len(data) in swatches.TABLE_SIZES, _is_binary(data)
    is_raw = suffix == ".pal" and len(data) in range(3, swatches.MOST_RAW + 1, 3) and signs[2]
    if is_raw or sum(signs) >= 2:  # a table has no signature, so any two signs must do
        return swatches.from_table(data, suffix)
    try:
        return swatches.from_json(text) if swatches.JSON.match(text) else _from_text(text, suffix)
    except ValueError as error:
        if _is_binary(data):
            raise ValueError(f"binary; {FORMATS}") from error
        raise


def _is_binary(data: bytes) -> bool:
    """Raw colours can pass for UTF-16, but then hardly a letter of it is ASCII."""
    text = decode(data)
    garbled = b"\0" in data[:4] and 2 * len(text.encode("ascii", "ignore")) < len(text)
    undecoded = text.count(_UNDECODED) > MOST_UNDECODED * len(text)
    return garbled or undecoded or bool(_CONTROL.search(text))


def _from_text(text: str, suffix: str) -> list[int]:
    tidy = enumerate((" ".join(line.split()) for line in text.replace('"', "").splitlines()), 1)
    lines = [(number, line) for number, line in tidy if line.strip(", ")]
    heading = lines[0][1].lower() if lines else ""
    if heading == "gimp palette":
        return _gimp(lines[1:])
    if heading == "jasc-pal":
        return _jasc(lines)
    lines = [(number, line) for number, line in lines if not _COMMENT.match(line)]
    if lines and _LISTED.fullmatch(lines[0][1]):
        return _plain_list(lines)
    if lines and not _HEX.fullmatch(lines[0][1]):
        raise ValueError(f"{_quote(*lines[0])} is not a colour such as 2b74ae; {FORMATS}")
    alpha_first = _alpha_first(lines, suffix)
    colours = [_hex(number, line, suffix, alpha_first) for number, line in lines]
    return [colour for colour in colours if colour is not None]


def _gimp(lines: Lines) -> list[int]:
    """Only under Aseprite's `Channels: RGBA` is a fourth number an alpha, and not a name."""
    alpha = any(line.lower().replace(" ", "") == "channels:rgba" for _, line in lines)
    notes = ("#", "name:", "columns:", "channels:")
    return _columns([line for line in lines if not line[1].lower().startswith(notes)], alpha)


def _jasc(lines: Lines) -> list[int]:
    if len(lines) < 3 or not re.fullmatch("[0-9]{1,9}", lines[2][1]):
        raise ValueError("line 3: a JASC palette needs its number of colours here")
    promised, rows = int(lines[2][1]), lines[3:]
    if len(rows) < promised:
        raise ValueError(f"cut short: it promises {promised} colours and has {len(rows)}")
    # A fourth column of nothing but zeros is padding.
    return _columns(rows, alpha=True) or _columns(rows, alpha=False)


def _columns(lines: Lines, alpha: bool) -> list[int]:
    colours = []
    for number, line in lines:
        match = _COLUMNS.fullmatch(line)
        if not match or any(int(part) > 255 for part in match.groups()[:3]):
            raise ValueError(f"{_quote(number, line)} is not three numbers from 0 to 255")
        if not (alpha and match[4] and int(match[4]) == 0):
            colours.append(int.from_bytes(map(int, match.groups()[:3])))
    return colours


def _plain_list(lines: Lines) -> list[int]:
    """Three parts a line, in decimal or in hexadecimal pairs. The file as a whole tells which."""
    rows = []
    for number, line in lines:
        if not (match := _LISTED.fullmatch(line)):
            raise ValueError(f"{_quote(number, line)} is not three numbers, as the first line is")
        rows.append((number, " ".join(match.groups())))
    parts = " ".join(row for _, row in rows).split()
    if any(len(part) != 2 for part in parts):
        return _columns(rows, alpha=False)
    if all(part.isdigit() for part in parts):
        raise ValueError("its numbers could be decimal or hexadecimal; write colours as 2b74ae")
    return [int(row.replace(" ", ""), 16) for _, row in rows]


def _alpha_first(lines: Lines, suffix: str) -> bool | None:
    """Where eight digits have their alpha, if the file's name or its colours tell."""
    eights = [m for _, line in lines if (m := _HEX.fullmatch(line)) and len(m[2]) == 8]
    if suffix == ".txt" and any(match[1] == "#" for match in eights):  # so not Paint.NET's
        first, last = (
            {"ff"} <= {match[2][end].lower() for match in eights} <= {"ff", "00"}
            for end in (slice(2), slice(6, 8))
        )
        return first if first != last else None
    return {".txt": True, ".hex": False}.get(suffix)


def _hex(number: int, line: str, suffix: str, alpha_first: bool | None) -> int | None:
    match = _HEX.fullmatch(line)
    prefix, digits = match.groups() if match else ("", "")
    if prefix == "#" and len(digits) == 3:
        return int("".join(digit * 2 for digit in digits), 16)
    if len(digits) == 6 or (0 < len(digits) < 6 and suffix == ".pyxpal"):  # Pyxel drops zeros
        return int(digits, 16)
    if len(digits) != 8:
        raise ValueError(f"{_quote(number, line)} is not a colour such as 2b74ae")
    if alpha_first is None:
        raise ValueError(
            f"line {number}: eight digits are ambiguous; name the file .hex for RRGGBBAA, "
            "or .txt, with no #, for AARRGGBB"
        )
    alpha, colour = (digits[:2], digits[2:]) if alpha_first else (digits[6:], digits[:6])
    return int(colour, 16) if int(alpha, 16) else None


def _quote(number: int, line: str) -> str:
    return f"line {number}: {line[:30]!a}"
