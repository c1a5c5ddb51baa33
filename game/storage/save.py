"""What is saved, and its form as JSON."""

import json
from dataclasses import asdict, dataclass, field, fields
from typing import Any

VERSION = 1
TOP = 10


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


@dataclass
class Save:
    scores: dict[str, list[Score]] = field(default_factory=dict)  # by mode, best first
    options: dict[str, Any] = field(default_factory=dict)
    medals: dict[str, int] = field(default_factory=dict)  # by coast

    def put_score(self, mode: str, score: Score) -> None:
        """Add a game, or replace its earlier entry. Of equal scores the older stays ahead."""
        table = [old for old in self.scores.get(mode, []) if old.played != score.played] + [score]
        self.scores[mode] = sorted(table, key=lambda entry: (-entry.points, entry.played))[:TOP]

    def add_medals(self, coast: str, medals: int) -> None:
        self.medals[coast] = self.medals.get(coast, 0) | medals

    def to_json(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)}, indent=1)

    @staticmethod
    def from_json(text: str | bytes) -> "Save":
        """Raises ValueError for anything that is not a whole save."""
        try:
            document = _typed(json.loads(text), dict)
            if _typed(document["version"], int) > VERSION:
                raise NewerSaveError
            scores, options, medals = (_typed(document[part.name], dict) for part in fields(Save))
            return Save(
                {
                    mode: [_score(row) for row in _typed(rows, list)]
                    for mode, rows in scores.items()
                },
                options,
                {coast: _typed(bits, int) for coast, bits in medals.items()},
            )
        except (KeyError, RecursionError) as error:
            raise ValueError("a part is missing") from error


def _score(row: object) -> Score:
    return Score(*(_typed(_typed(row, dict)[part.name], part.type) for part in fields(Score)))


def _typed(value: object, kind: object) -> Any:
    if type(value) is not kind:
        raise ValueError("a part is of the wrong kind")
    return value
