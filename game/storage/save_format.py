"""The save as JSON, and its earlier versions. A part that is missing takes its default."""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin

from ..expedition.forces import USUAL_FORCE
from ..modes.tables import Table, for_players
from ..system.files import decode
from ..system.save_places import MOST_SAVE_BYTES
from .own_campaign import OwnCampaign
from .save import ANY_BUILD, DRAFT, OWN, Save
from .shelf import Shelf, Version

VERSION = 5
# Reading takes far more memory than the text does, so the text's parts are counted first.
MOST_VALUES, MOST_GROUPS = 1_000_000, 200_000  # the second counts lists and objects
FURTHEST = 9999  # more seas than any game has
DEEPEST_SETTING = 4  # lists and objects, one inside another


class NewerSaveError(Exception):
    """Written by a later release, so it is neither read nor replaced."""


class DamagedSaveError(ValueError):
    """`rest` is all that could be read, if anything could."""

    def __init__(self, rest: Save | None = None) -> None:
        super().__init__("the save is damaged")
        self.rest = rest


def to_json(save: Save) -> str:
    """The save as one line of JSON, which Python writes thirty times as fast as indented JSON."""
    scores = {table.key: rows for table, rows in save.scores.items()}
    return json.dumps({"version": VERSION, **vars(save), "scores": scores}, default=vars)


def is_too_large(text: str) -> bool:
    groups = text.count("[") + text.count("{")
    return len(text) >= MOST_SAVE_BYTES or groups > MOST_GROUPS or text.count(",") > MOST_VALUES


def from_json(text: str | bytes) -> Save:
    if is_too_large(text if isinstance(text, str) else decode(text)):
        raise DamagedSaveError
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise DamagedSaveError from error
    version = document.get("version", 1) if isinstance(document, dict) else None
    if type(version) is not int:
        raise DamagedSaveError
    if version > VERSION:
        raise NewerSaveError
    for migrate in (_from_version_1, _from_version_2, _from_version_3)[max(0, version - 1) :]:
        migrate(document)
    reader = _Reader()
    if version < VERSION:
        _from_version_4(document, reader)
    save: Save = reader.read(document, Save)
    for played, run in save.runs.items():
        run.played = played
    if reader.damaged:
        raise DamagedSaveError(save)
    return save


# A migration only adds what is absent, so a save that has lost its version can go through them all.


def _from_version_1(document: dict[str, Any]) -> None:
    """It had only scores, options and medals, and no score said which rules it was made under."""
    _mark_scores(document, rules=1)
    document.setdefault("build_options", {ANY_BUILD: _part(document, "options")})


def _from_version_2(document: dict[str, Any]) -> None:
    """It kept one run for each table of scores, with no recording."""
    _mark_scores(document, rules=2)
    runs = _part(document, "runs")
    for table, run in list(runs.items()):
        if isinstance(run, dict) and "mode" not in run:
            mode = table.removesuffix(for_players(2))
            stamps = {"players": 1 if mode == table else 2, "scoring": 2, "generator": 1}
            runs[str(run.get("played") or table)] = runs.pop(table) | stamps | {"mode": mode}


def _from_version_3(document: dict[str, Any]) -> None:
    """Only Expeditions were kept, and one had ended if it had a score but no run."""
    runs = _part(document, "runs")
    for run in runs.values():
        if isinstance(run, dict):
            players, force = run.get("players", 1), run.get("force", USUAL_FORCE)
            run.setdefault("table", Table("expedition", players, force).key)
    games = [
        (row["played"], table.mode, row.get("initials"))
        for table, row in _scores(document)
        if isinstance(row.get("played"), str)
    ]
    ended = {played for played, mode, _ in games if mode == "expedition" and played not in runs}
    signed = [(played, name) for played, _, name in games if name and isinstance(name, str)]
    document.setdefault("ended", sorted(ended))
    document.setdefault("initials", max(signed)[1] if signed else "")


def _from_version_4(document: dict[str, Any], reader: "_Reader") -> None:
    """It had one text for each thing that was made, and did not say how far an ended game got."""
    if isinstance(ended := document.get("ended"), list):
        document["ended"] = {played: [FURTHEST] for played in reader.read(ended, list[str])}
    old = reader.read(document, _MadeInVersion4)
    singles = {
        "palettes": {OWN: old.palette, DRAFT: old.palette_draft},
        "drawings": {OWN: old.drawing},
        "own_campaigns": {OWN: old.campaign.as_text()},
    }
    for name, texts in singles.items():
        document.setdefault(name, texts)
    for name in (*singles, "coasts", "campaigns"):
        shelf = _part(document, name)
        for key in [key for key, text in shelf.items() if isinstance(text, str)]:
            if text := shelf.pop(key):
                # Every copy of the old save must give this text the same sitting.
                sitting = f"{key} {zlib.crc32(ascii(text).encode()):08x}"
                shelf[sitting] = vars(Version(1, key, text))


@dataclass
class _MadeInVersion4:
    campaign: OwnCampaign = field(default_factory=OwnCampaign)
    palette: str = ""
    palette_draft: str = ""
    drawing: str = ""


def _mark_scores(document: dict[str, Any], rules: int) -> None:
    for _, row in _scores(document):
        row.setdefault("rules", rules)


def _scores(document: dict[str, Any]) -> Iterator[tuple[Table, dict[str, Any]]]:
    for key, rows in _part(document, "scores").items():
        if isinstance(rows, list):
            table = Table.of(key)
            yield from ((table, row) for row in rows if isinstance(row, dict))


def _part(document: dict[str, Any], name: str) -> dict[str, Any]:
    part = document.get(name)
    return part if isinstance(part, dict) else {}


class _Reader:
    """From JSON to the dataclasses. What cannot be read is left out, and `damaged` is set."""

    def __init__(self) -> None:
        self.damaged = False

    def read(self, value: Any, kind: Any) -> Any:
        """Raises ValueError."""
        if type(value) is kind or (kind is Any and _is_shallow(value, DEEPEST_SETTING)):
            return value
        if kind is Shelf:
            return Shelf(self.read(value, dict[str, Version]))
        origin, inner = get_origin(kind), get_args(kind)
        if origin is UnionType:
            return None if value is None else self.read(value, inner[0])
        if origin is list and isinstance(value, list):
            kinds = dict.fromkeys(range(len(value)), inner[0])
            return list(self._each(dict(enumerate(value)), kinds).values())
        if origin is dict and isinstance(value, dict):
            found = self._each(value, dict.fromkeys(value, inner[1]))
            return {Table.of(key): found[key] for key in found} if inner[0] is Table else found
        if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
            kinds, needed = _parts_of(kind)
            if needed <= (parts := self._each(value, kinds)).keys():
                return kind(**parts)
        raise ValueError("a part is missing, or of the wrong kind")

    def _each(self, values: dict[Any, Any], kinds: dict[Any, Any]) -> dict[Any, Any]:
        found = {}
        for key in filter(values.__contains__, kinds):
            with suppress(ValueError):
                found[key] = self.read(values[key], kinds[key])
            self.damaged |= key not in found
        return found


def _is_shallow(value: Any, depth: int) -> bool:
    if not isinstance(value, list | dict):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_shallow(part, depth - 1) for part in parts)


@cache
def _parts_of(kind: Any) -> tuple[dict[Any, Any], set[str]]:
    """The type of each field, and those that have no default."""
    parts = fields(kind)
    needed = {part.name for part in parts if part.default is part.default_factory is MISSING}
    return {part.name: part.type for part in parts}, needed
