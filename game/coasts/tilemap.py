"""Reading the coasts that are drawn in a resource file's first tilemap."""

import re
from collections.abc import Callable
from itertools import product, repeat
from pathlib import Path
from string import capwords
from typing import Any

from ..resources.document import HOW_TO_COPY, NOT_A_COPY, SIDE, SLOT, Tile, glyph_tile, need
from ..resources.migration import read_main
from ..rules.creatures.kinds import SWIMMERS
from ..rules.sea.coast import (
    CURRENT_TILES,
    FOOTPATH_TILE,
    LAND_TILE,
    MILL_TILES,
    SEA_TILE,
    START_TILE,
    Coast,
)
from ..rules.units import COLUMNS, ROWS
from ..system.files import PolderError
from .checks import find_fault
from .keys import KEYS
from .stock import is_stock

MOST_COASTS = (SIDE // SLOT) ** 2
NAME_ROW, RULES_ROWS, HINT_ROWS = 26, (27, 30), (28, 29)
FIRST_CURRENT = 15
FIRST_MILL = 8
# A rule is a number's name and its value, a switch's name, or one of a key's words.
_NUMBERS = {name: key.allowed for name, key in KEYS.items() if key.is_number}
_SWITCHES = [name for name, key in KEYS.items() if key.is_switch]
_KEY_OF = {word: name for name, key in KEYS.items() for word in key.allowed if type(word) is str}
_USAGE = ", ".join(
    f"{word.upper()} n" if word in _NUMBERS else word.upper()
    for word in dict.fromkeys([*_NUMBERS, *_SWITCHES, *_KEY_OF])
)
# What each tile in the top row of image 0 stands for, by its column.
MARKS = dict(enumerate([SEA_TILE, LAND_TILE, FOOTPATH_TILE, START_TILE]))
MARKS |= dict(enumerate(MILL_TILES, FIRST_MILL))
MARKS |= dict(enumerate(CURRENT_TILES, FIRST_CURRENT))
MARKS |= {kind.column: kind.mark for kind in SWIMMERS}


def read_coasts(path: Path, notify: Callable[[str], None] = lambda problem: None) -> list[Coast]:
    """Each slot of tilemap 0 that has anything drawn in it, in reading order.

    A broken one is told to `notify`, and skipped.
    """
    main = read_main(path)
    coasts: list[Coast] = []
    problems: list[str] = []
    for top, left in product(range(0, SIDE, SLOT), repeat=2):
        slot = [row[left : left + COLUMNS] for row in main.tiles[top : top + SLOT]]
        if slot[:ROWS] == _EMPTY:
            continue
        name = capwords(_words(slot[NAME_ROW])) or f"Coast {len(coasts) + len(problems) + 1}"
        try:
            coast = _coast(name, slot)
            need(all(name != other.name for other in coasts), "has another coast's name")
        except ValueError as fault:
            problems.append(f'{path}: coast "{name}" (tile {left},{top}) {fault}')
            continue
        coasts.append(coast)
    if not coasts and not main.is_known:
        raise PolderError(f"{path}: {NOT_A_COPY}. {HOW_TO_COPY}")
    if not coasts:
        raise PolderError(problems[0] if problems else f"{path}: tilemap 0 has no coasts")
    for problem in problems:
        notify(f"{problem}. It is skipped")
    return coasts


_GLYPHS = {glyph_tile(chr(code)): chr(code) for code in range(ord(" "), ord("_") + 1)}
_EMPTY = [[(0, 0)] * COLUMNS] * ROWS
_MARKS = {(column, 0): mark for column, mark in MARKS.items()}


def _coast(name: str, slot: list[list[Tile]]) -> Coast:
    coast = Coast(
        name=name,
        tiles=tuple("".join(map(_MARKS.get, row, repeat(LAND_TILE))) for row in slot[:ROWS]),
        hint=_sentences(" ".join(_words(slot[row]) for row in HINT_ROWS).strip()),
        **_rules(" ".join(_words(slot[row]) for row in RULES_ROWS)),
    )
    if not is_stock(coast) and (fault := find_fault(coast)):
        raise ValueError(fault)
    return coast


def _rules(words: str) -> dict[str, Any]:
    rules: dict[str, Any] = {}
    for word, digits in re.findall(r"([^ \d]+|\d+) ?(\d*)", words.lower()):
        known = digits if word in _NUMBERS else word in _SWITCHES or word in _KEY_OF
        need(known, f'has rules "{words.strip()}"; use {_USAGE}')
        if word in _KEY_OF:  # TIMBER 8 is both a goal and a number
            rules[_KEY_OF[word]] = word
        if word in _SWITCHES:
            rules[word] = True
        if limits := _NUMBERS.get(word):
            article = "a" if limits[1] - limits[0] == 1 else "an even"
            wanted = f"needs {article} {word.upper()} from {limits[0]} to {limits[-1]}"
            need(int(digits) in limits, wanted)
            rules[word] = int(digits)
    return rules


def _sentences(words: str) -> str:
    return ". ".join(sentence.capitalize() for sentence in words.split(". "))


def _words(row: list[Tile]) -> str:
    return " ".join("".join(_GLYPHS.get(tile, " ") for tile in row).split())
