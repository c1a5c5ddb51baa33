"""What is saved."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from ..modes import Run, Table
from ..modes.mode import TOP
from ..modes.versions import SCORING
from .shelf import Shelf

ANY_BUILD = "any"
OWN = "your own"  # the key of the player's palette, campaign and Lab drawing
DRAFT = "draft"  # and of an edit of the palette that is yet to be kept or given up
FIRST_RECORDS = 2  # the rules of scoring under which records began


def now() -> str:
    """The current time, in the form used for keys in the save."""
    return datetime.now(UTC).isoformat(timespec="microseconds")


@dataclass(frozen=True, kw_only=True)
class Score:
    initials: str = ""  # empty until it is signed
    points: int
    level: int = 1
    seed: int = 0
    easier: bool = False
    played: str = ""  # a UTC time to the microsecond, which also tells one game from another
    rules: int = SCORING


@dataclass(frozen=True)
class Record:
    """A coast's best score and best time, on full rules. They may come from different games."""

    points: int
    ticks: int


@dataclass(frozen=True)
class KeptGhost:
    code: str
    name: str = ""  # its coast's name when it was last won
    won: str = ""  # when its coast was last won
    charted: bool = False  # its coast has been on the chart, so it is kept for good


def record_key(coast: str, rules: int = SCORING) -> str:
    return coast if rules == FIRST_RECORDS else f"{coast} (rules {rules})"


@dataclass
class Save:
    scores: dict[Table, list[Score]] = field(default_factory=dict)  # best first
    initials: str = ""  # the last that were typed
    last_table: str = ""  # the key of the table that was last played for, or signed
    options: dict[str, Any] = field(default_factory=dict)
    medals: dict[str, int] = field(default_factory=dict)  # by coast, and `for_players`
    easier_medals: dict[str, int] = field(default_factory=dict)  # those never won on full rules
    finds: dict[str, str] = field(default_factory=dict)  # the kind that was raised, by coast
    taught: list[str] = field(default_factory=list)  # the lessons that have been read
    records: dict[str, Record] = field(default_factory=dict)  # by `record_key`
    ghosts: dict[str, KeptGhost] = field(default_factory=dict)  # see storage/ghosts.py
    keys: dict[str, int] = field(default_factory=dict)  # key codes, by job
    build_options: dict[str, dict[str, Any]] = field(default_factory=dict)  # of tweaked exports
    runs: dict[str, Run] = field(default_factory=dict)  # unfinished games, by `played`
    ended: dict[str, list[int]] = field(default_factory=dict)  # the last `progress` of the others
    coasts: Shelf = field(default_factory=Shelf)  # in their text form
    own_campaigns: Shelf = field(default_factory=Shelf)  # the Workshop's, under OWN
    campaigns: Shelf = field(default_factory=Shelf)  # friends' codes
    titles: dict[str, str] = field(default_factory=dict)  # of the campaigns played, by key
    palettes: Shelf = field(default_factory=Shelf)  # in full: see storage/own_palette.py
    drawings: Shelf = field(default_factory=Shelf)  # the Lab's maps, as text
    course_page: str = ""  # the name of the page at which the course was left
    puzzles: list[str] = field(default_factory=list)  # the names of those solved
    force_won: int = 0  # the highest at which a run has been finished
    force_won_in_full: int = 0  # and without easier rules

    @property
    def shelves(self) -> tuple[Shelf, ...]:
        return self.coasts, self.own_campaigns, self.campaigns, self.palettes, self.drawings

    @property
    def palette(self) -> str:
        return self.palettes.text(OWN)

    @property
    def is_empty(self) -> bool:
        """Nothing has been played, won or made. Options and lessons read do not count."""
        won = self.scores, self.runs, self.medals, self.records, self.ghosts, self.puzzles
        return not any((*won, self.finds, *map(Shelf.listed, self.shelves)))

    def options_of(self, build: str, baked: Sequence[str] = ()) -> dict[str, Any]:
        """A build's saved options.

        A tweaked build starts with those from a version 1 save, except the ones that it bakes in.
        """
        if not build:
            return self.options
        shared = self.build_options.get(ANY_BUILD, {})
        first = {name: value for name, value in shared.items() if name not in baked}
        return self.build_options.setdefault(build, first)

    def table(self, name: Table, rules: int = SCORING) -> list[Score]:
        """The scores to show, best first: one for each day, or a top ten.

        A top ten always includes the best score on full rules.
        """
        scores = [score for score in self.scores.get(name, []) if score.rules == rules]
        if not name.by_day:
            best = next((score for score in scores if not score.easier), None)
            return [*scores[: TOP - 1], best] if best and best not in scores[:TOP] else scores[:TOP]
        return list({(score.seed, score.easier): score for score in scores[::-1]}.values())[::-1]

    def rank(self, name: Table, score: Score) -> int:
        """The score's place in its table, from 1, or 0 if it is too low to be shown."""
        shown = self._rivals(name, score)[:1] if name.by_day else self.table(name, score.rules)
        return shown.index(score) + 1 if score in shown else 0

    def put_score(self, name: Table, score: Score, final: bool = True) -> None:
        """Add a game, or replace its earlier entry. Of equal scores the older stays ahead.

        A game under way can still lose points, so it pushes no other score out of the save.
        A score on easier rules never pushes out one on full rules.
        """
        table = [old for old in self.scores.get(name, []) if old.played != score.played] + [score]
        self.scores[name] = sorted(table, key=lambda entry: (-entry.points, entry.played))
        under_way = {*self.runs} if final else {*self.runs, score.played}
        settled = [rival for rival in self._rivals(name, score) if rival.played not in under_way]
        places = 1 if name.by_day else TOP
        on_full_rules = [rival for rival in settled if not rival.easier][:places]
        for beaten in settled[places:]:
            if beaten not in on_full_rules:
                self.scores[name].remove(beaten)

    def _rivals(self, name: Table, score: Score) -> list[Score]:
        """The scores that this one is ranked among. A Daily Sea's seed identifies its day."""
        rivals = [old for old in self.scores.get(name, []) if old.rules == score.rules]
        if not name.by_day:
            return rivals
        return [old for old in rivals if old.seed == score.seed and old.easier == score.easier]

    def end(self, played: str) -> None:
        """Mark a game as ended, so that only a copy that went further goes on. Its score stays."""
        run = self.runs.pop(played, None)
        progress = [*map(int, run.progress)] if run else []
        self.ended[played] = max(self.ended.get(played, []), progress)

    def add_medals(self, coast: str, medals: int, easier: bool = False) -> None:
        held, marked = self.medals.get(coast, 0), self.easier_medals.pop(coast, 0)
        self.medals[coast] = held | medals
        marked = marked | (medals & ~held) if easier else marked & ~medals
        if marked:
            self.easier_medals[coast] = marked

    def take_medals(self, coast: str, other: "Save", theirs: str) -> None:
        """Add the medals that `other` has under the name `theirs`."""
        medals, easier = other.medals[theirs], other.easier_medals.get(theirs, 0)
        self.add_medals(coast, medals & easier, easier=True)
        self.add_medals(coast, medals & ~easier)

    def put_record(self, coast: str, new: Record) -> None:
        self.take_record(record_key(coast), new)

    def take_record(self, key: str, new: Record) -> None:
        old = self.records.get(key, new)
        self.records[key] = Record(max(old.points, new.points), min(old.ticks, new.ticks))

    def record(self, coast: str, rules: int = SCORING) -> Record | None:
        return self.records.get(record_key(coast, rules))

    def earlier_record(self, coast: str) -> Record | None:
        """The coast's record under the newest earlier scoring rules that have one."""
        earlier = (self.record(coast, rules) for rules in reversed(range(FIRST_RECORDS, SCORING)))
        return next(filter(None, earlier), None)

    def win_force(self, force: int, easier: bool) -> None:
        self.force_won = max(self.force_won, force)
        if not easier:
            self.force_won_in_full = max(self.force_won_in_full, force)

    def teach(self, *lessons: str) -> None:
        self.taught = sorted({*self.taught, *lessons})
