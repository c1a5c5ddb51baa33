"""What is saved, and its form as JSON."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any, TypeVar, get_args, get_origin

from ..expedition import Run

T = TypeVar("T")
Row = TypeVar("Row", "Score", "Record", Run)
VERSION = 2
TOP = 10
DAILY = "daily"
ANY_BUILD = "any"
FIRST_RULES, RULES = 1, 2  # scores made under different rules are never ranked together


class NewerSaveError(Exception):
    """Written by a later release, so it is neither read nor replaced."""


@dataclass(frozen=True)
class Score:
    initials: str
    points: int
    level: int
    seed: int
    easier: bool
    played: str  # a UTC time to the microsecond, which also tells one game from another
    rules: int = RULES


@dataclass(frozen=True)
class Record:
    """A coast's best score and best time, on full rules. They may come from different games."""

    points: int
    ticks: int


@dataclass
class Save:
    scores: dict[str, list[Score]] = field(default_factory=dict)  # by table, best first
    options: dict[str, Any] = field(default_factory=dict)
    medals: dict[str, int] = field(default_factory=dict)  # by coast
    easier_medals: dict[str, int] = field(default_factory=dict)  # those never won on full rules
    taught: list[str] = field(default_factory=list)  # the lessons that have been read
    records: dict[str, Record] = field(default_factory=dict)  # by coast
    keys: dict[str, int] = field(default_factory=dict)  # key codes, by job
    build_options: dict[str, dict[str, Any]] = field(default_factory=dict)  # of tweaked exports
    runs: dict[str, Run] = field(default_factory=dict)  # unfinished Expeditions, by table
    coasts: dict[str, str] = field(default_factory=dict)  # in their text form, by when begun
    palette: str = ""  # the player's own, in full
    drawing: str = ""  # the Lab's own map, as text

    def options_of(self, build: str, baked: Sequence[str] = ()) -> dict[str, Any]:
        """A tweaked build starts from the options of version 1, less those that it bakes in."""
        if not build:
            return self.options
        shared = self.build_options.get(ANY_BUILD, {})
        first = {name: value for name, value in shared.items() if name not in baked}
        return self.build_options.setdefault(build, first)

    def table(self, name: str, rules: int = RULES) -> list[Score]:
        return [score for score in self.scores.get(name, []) if score.rules == rules]

    def rivals(self, name: str, score: Score) -> list[Score]:
        """The kept scores that this one is ranked among. On a Daily Sea the seed is the day."""
        table = self.table(name, score.rules)
        if not name.startswith(DAILY):
            return table
        return [old for old in table if (old.seed, old.easier) == (score.seed, score.easier)]

    def put_score(self, name: str, score: Score) -> None:
        """Add a game, or replace its earlier entry. Of equal scores the older stays ahead."""
        table = [old for old in self.scores.get(name, []) if old.played != score.played] + [score]
        self.scores[name] = sorted(table, key=lambda entry: (-entry.points, entry.played))
        for beaten in self.rivals(name, score)[1 if name.startswith(DAILY) else TOP :]:
            self.scores[name].remove(beaten)

    def add_medals(self, coast: str, medals: int, easier: bool = False) -> None:
        held, marked = self.medals.get(coast, 0), self.easier_medals.pop(coast, 0)
        self.medals[coast] = held | medals
        marked = marked | (medals & ~held) if easier else marked & ~medals
        if marked:
            self.easier_medals[coast] = marked

    def put_record(self, coast: str, new: Record) -> None:
        old = self.records.get(coast, new)
        self.records[coast] = Record(max(old.points, new.points), min(old.ticks, new.ticks))

    def teach(self, lesson: str) -> None:
        self.taught = sorted({*self.taught, lesson})

    def to_json(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)}, indent=1)

    @staticmethod
    def from_json(text: str | bytes) -> "Save":
        """Raises ValueError for anything that is not a whole save."""
        try:
            document = _typed(json.loads(text), dict)
            if _typed(document["version"], int) > VERSION:
                raise NewerSaveError
            if document["version"] < VERSION:
                document = _from_version_1(document)
            return Save(
                _each(
                    document["scores"],
                    lambda rows: [_row(Score, row) for row in _typed(rows, list)],
                ),
                _typed(document["options"], dict),
                _each(document["medals"], _whole),
                _each(document["easier_medals"], _whole),
                _typed(document["taught"], list[str]),
                _each(document["records"], lambda row: _row(Record, row)),
                _each(document["keys"], _whole),
                _each(document["build_options"], lambda options: _typed(options, dict)),
                _each(document["runs"], _run),
                _each(document["coasts"], lambda text: _typed(text, str)),
                _typed(document["palette"], str),
                _typed(document["drawing"], str),
            )
        except (KeyError, RecursionError) as error:
            raise ValueError("a part is missing") from error


def _from_version_1(document: dict[str, Any]) -> dict[str, Any]:
    """It had only scores, options and medals, and no score said which rules it was made under."""

    def marked(rows: object) -> list[object]:
        return [_typed(row, dict) | {"rules": FIRST_RULES} for row in _typed(rows, list)]

    kept = {"options": document["options"], "medals": document["medals"]}
    kept["build_options"] = {ANY_BUILD: dict(_typed(document["options"], dict))}
    return asdict(Save()) | kept | {"scores": _each(document["scores"], marked)}


def _run(row: object) -> Run:
    run = _row(Run, row)
    if not run.is_whole:
        raise ValueError("an Expedition does not add up")
    return run


def _each(part: object, read: Callable[[object], T]) -> dict[str, T]:
    return {name: read(value) for name, value in _typed(part, dict).items()}


def _whole(value: object) -> int:
    return int(_typed(value, int))


def _row(kind: type[Row], row: object) -> Row:
    return kind(*(_typed(_typed(row, dict)[part.name], part.type) for part in fields(kind)))


def _typed(value: object, kind: object) -> Any:
    if get_origin(kind) is list:
        return [_typed(item, *get_args(kind)) for item in _typed(value, list)]
    if type(value) is not kind:
        raise ValueError("a part is of the wrong kind")
    return value
