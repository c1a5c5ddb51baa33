"""Putting two saves' coasts together: each coast once, under a key and a name of its own.

Keys and names are worked out afresh from all the coasts, so the order of merging does not matter.
"""

import re
import zlib
from collections import Counter, defaultdict
from typing import NamedTuple

from ..coasts.keys import LONGEST_NAME

Coasts = dict[str, str]  # texts, by key
_NAMED = re.compile(r"name: ([^\n]*)(\n.*)", re.DOTALL)
_NUMBER = re.compile(r" \([0-9]{1,3}\)$")  # which tells coasts of one name apart
# How many letters of a name are never cut to make room for a number.
_SAFE_LETTERS = LONGEST_NAME - len(" (999)")


class _Version(NamedTuple):
    """One coast, as one of the saves has it."""

    begun: str  # its key, without the mark that tells two versions apart
    name: str  # empty if the text cannot be read
    body: str  # the rest of the text

    @classmethod
    def of(cls, key: str, text: str) -> "_Version":
        named = _NAMED.fullmatch(text)
        name, body = named.groups() if named and named[1] else ("", text)
        return cls(key.partition(" ")[0], name, body)

    @property
    def stem(self) -> str:
        return _NUMBER.sub("", self.name)

    @property
    def identity(self) -> tuple[str, str]:
        """What makes two versions the same coast. It ignores any number that a merge added."""
        return self.stem[:_SAFE_LETTERS].rstrip(), self.body


def merge_coasts(*saves: Coasts) -> tuple[Coasts, list[dict[str, str]]]:
    """All the coasts, and for each save the new key of each of its own."""
    versions = [{key: _Version.of(key, text) for key, text in save.items()} for save in saves]
    copies = defaultdict(list)
    for save in versions:
        for version in save.values():
            copies[version.identity].append(version)
    coasts = sorted(map(_as_one, copies.values()), key=lambda coast: (coast.begun, coast.identity))
    merged: Coasts = {}
    keys = {}
    for coast, name in zip(coasts, _distinct_names(coasts), strict=True):
        key = coast.begun
        while key in merged:
            key += f" {zlib.crc32(ascii(coast.identity).encode()):08x}"
        merged[key] = f"name: {name}{coast.body}" if name else coast.body
        keys[coast.identity] = key
    return merged, [{key: keys[own.identity] for key, own in save.items()} for save in versions]


def _as_one(copies: list[_Version]) -> _Version:
    fullest = min(copies, key=lambda copy: (-len(copy.stem), copy.name))
    return fullest._replace(begun=min(copy.begun for copy in copies))


def _distinct_names(coasts: list[_Version]) -> list[str]:
    """Of coasts that share a name, the oldest keeps it and the others are numbered."""
    sharing = Counter(coast.stem.casefold() for coast in coasts)
    numbers: Counter[str] = Counter()
    names, taken = [], set()
    for coast in coasts:
        name = coast.stem if sharing[coast.stem.casefold()] > 1 else coast.name
        while name and name.casefold() in taken:
            numbers[coast.identity[0].casefold()] += 1
            number = f" ({numbers[coast.identity[0].casefold()] + 1})"
            name = coast.stem[: LONGEST_NAME - len(number)].rstrip() + number
        names.append(name)
        taken.add(name.casefold())
    return names
