"""A coast as text: lines of `key: value`, a blank line, and a letter for each tile."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, get_args

from ..rules.sea.coast import LIMITS, Coast, GoalName
from ..rules.units import COLUMNS, ROWS
from ..system.chat import INVISIBLE
from ..system.files import TRUTHS, PolderError
from .tilemap import MARKS

LONGEST = {"name": 32, "hint": 80}
SWITCHES = ("storm", "muskrats")
KEYS = ("name", "hint", "goal", "target", "pace", "par", "timber", "region", *SWITCHES)
UNNAMED = "My coast"

_UNREADABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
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
    counts_timber = coast.goal == "timber" or coast.timber != Coast.timber
    values = {key: getattr(coast, key) for key in KEYS if key != "timber" or counts_timber}
    values |= {key: "yes" if values[key] else "no" for key in SWITCHES}
    return "\n".join(
        [*(f"{key}: {value}".rstrip() for key, value in values.items()), "", *coast.tiles, ""]
    )


def from_text(text: str, first_line: int = 1) -> Coast:
    values: dict[str, Any] = {}
    rows: list[str] = []
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), first_line):
        key, colon, raw = line.partition(":")
        try:
            if colon:
                key = _key(key, values)
                values[key] = read_value(key, raw)
            elif row := "".join(line.split()):
                rows.append(_row(row.upper(), len(rows)))
        except PolderError as error:
            raise PolderError(f"line {number}: {error}") from error
    if len(rows) != ROWS:
        raise PolderError(f"it has {len(rows)} rows of tiles, and a coast needs {ROWS}")
    return Coast(values.pop("name", "") or UNNAMED, tuple(rows), **values)


def read_words(key: str, raw: str, longest: int) -> str:
    words = " ".join(raw.split())
    if len(words) > longest:
        raise PolderError(f"{key} must be at most {longest} characters")
    if _UNREADABLE.search(words):
        raise PolderError(f"{key} has an unreadable letter; save the file as UTF-8")
    return words


def read_value(key: str, raw: str) -> object:
    if key in LONGEST:
        return read_words(key, raw, LONGEST[key])
    words = " ".join(raw.split())
    word = words.lower()
    if key in SWITCHES and word in TRUTHS:
        return TRUTHS[word]
    if key == "goal" and word in get_args(GoalName):
        return word
    number = re.fullmatch(r"(\d{1,4})(\.0+)? ?[%s]?", word, re.ASCII)
    if key in LIMITS and number and int(number[1]) in LIMITS[key]:
        return int(number[1])
    allowed = " or ".join(get_args(GoalName)) if key == "goal" else "yes or no"
    if key in LIMITS:
        allowed = f"a whole number from {LIMITS[key][0]} to {LIMITS[key][-1]}"
    raise PolderError(f"{key} must be {allowed}, not {words[:30]!a}")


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
