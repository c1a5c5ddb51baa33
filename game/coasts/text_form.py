"""A coast as text: lines of `key: value`, a blank line, and a letter for each tile."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from ..rules.sea.coast import Coast
from ..rules.units import COLUMNS, ROWS
from ..system.chat import INVISIBLE
from ..system.files import PolderError, blaming
from .keys import KEYS, UNNAMED, written_keys
from .tilemap import MARKS

_ROW = re.compile(r"([> \t]{0,20}?)(?=.{0,40}[#.]{3})[#.+^<A-Za-z][#.+^<>A-Za-z]{27,40}[\s`]*")
LEAST_ROWS = 4  # fewer could be a mail's rules of dots


def looks_like_coast(text: str) -> bool:
    return sum(1 for line in text.splitlines() if _as_row(line)) >= LEAST_ROWS


def from_message(text: str) -> Coast:
    """From text that may be quoted, fenced, or have other words before and after it."""
    try:
        return from_text(text)
    except PolderError:
        if not looks_like_coast(text):
            raise
    return from_text(*within_message(text, _has_key))


def within_message(text: str, begins: Callable[[str], bool]) -> tuple[str, int]:
    """Unquoted, from its first line to its last row of tiles, and the number of that first line."""
    lines = INVISIBLE.sub("", text).splitlines()
    rows = {number: row for number, line in enumerate(lines) if (row := _as_row(line))}
    quote = rows[min(rows)][1].strip()
    lines = [line.strip().removeprefix(quote).strip("` ") for line in lines[: max(rows) + 1]]
    first = next(n for n, line in enumerate(lines) if n in rows or begins(line))
    return "\n".join(lines[first:]), first + 1


def _as_row(line: str) -> re.Match[str] | None:
    return _ROW.fullmatch(INVISIBLE.sub("", line))


def _has_key(line: str) -> bool:
    """Even a misspelt one, which must be named and not passed over."""
    key, colon, _ = line.partition(":")
    return bool(colon and get_close_matches(key.strip().lower()[:30], KEYS, 1, 0.7))


def to_text(coast: Coast) -> str:
    keys = written_keys(coast)
    if coast.goal != "timber" and not KEYS["timber"].is_set(coast):
        keys.remove(KEYS["timber"])
    lines = (f"{key.name}: {key.write(coast)}".rstrip() for key in keys)
    return "\n".join([*lines, "", *coast.tiles, ""])


def from_text(text: str, first_line: int = 1) -> Coast:
    values: dict[str, Any] = {}
    rows: list[str] = []
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), first_line):
        key, colon, raw = line.partition(":")
        with blaming(f"line {number}", PolderError):
            if colon:
                key = _key(key, values)
                values[key] = KEYS[key].read(raw)
            elif row := "".join(line.split()):
                rows.append(_row(row.upper(), len(rows)))
    if len(rows) != ROWS:
        raise PolderError(f"it has {len(rows)} rows of tiles, and a coast needs {ROWS}")
    return Coast(values.pop("name", "") or UNNAMED, tuple(rows), **values)


def _key(raw: str, values: dict[str, Any]) -> str:
    key = raw.strip().lower()[:30]
    if key in values:
        raise PolderError(f"{key} is given twice")
    if key not in KEYS:
        near = get_close_matches(key, KEYS, 1)
        advice = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(KEYS)}"
        raise PolderError(f"unknown key {key!a}; {advice}")
    return key


def _row(row: str, count: int) -> str:
    letters = "".join(mark for _, mark in sorted(MARKS.items()))
    for column, mark in enumerate(row[:COLUMNS]):
        if mark not in letters:
            raise PolderError(
                f"{mark!a} in column {column} is not a tile; use key: value, or {letters}"
            )
    if len(row) != COLUMNS:
        raise PolderError(f"this row has {len(row)} tiles, and needs {COLUMNS}")
    if count == ROWS:
        raise PolderError(f"too many rows: a coast has {ROWS}")
    return row
