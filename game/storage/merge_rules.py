"""Adding one save to another. What was won or drawn comes out the same in either order.

Merging the same copy again changes nothing. Where there is room for only one choice, such as an
option, the first save keeps its own.
"""

from dataclasses import astuple, replace

from ..ghosts import read_ghost
from .save import KeptGhost, Save, Score


def merge(save: Save, other: Save) -> None:
    """Add `other` to `save`."""
    _merge_runs(save, other)
    _merge_scores(save, other)
    _merge_progress(save, other)
    for own, theirs in zip(save.shelves, other.shelves, strict=True):
        own.merge(theirs)
    save.titles = other.titles | save.titles
    save.options = other.options | save.options
    save.build_options = other.build_options | save.build_options
    save.keys = save.keys or other.keys
    save.initials = save.initials or other.initials
    save.last_table = save.last_table or other.last_table
    save.course_page = save.course_page or other.course_page


def _merge_runs(save: Save, other: Save) -> None:
    """The copy that went further wins. One that has ended beats a copy that got just as far."""
    for played, progress in other.ended.items():
        save.ended[played] = max(save.ended.get(played, []), progress)
    runs = [*save.runs.items(), *other.runs.items()]
    runs.sort(key=lambda item: (item[1].progress, item[1].window, repr(item[1])))
    save.runs = {
        played: run for played, run in runs if [*run.progress] > save.ended.get(played, [])
    }
    save.ended = {played: mark for played, mark in save.ended.items() if played not in save.runs}


def _merge_scores(save: Save, other: Save) -> None:
    for name, table in other.scores.items():
        scores = sorted([*table, *save.scores.get(name, [])], key=_fullest_last)
        games = {score.played or score: score for score in scores}
        save.scores[name] = sorted(games.values(), key=lambda s: (-s.points, s.played, astuple(s)))


def _fullest_last(score: Score) -> tuple[object, ...]:
    """Of one game's entries, the highest is kept, and a signed one before an unsigned one."""
    return score.points, bool(score.initials), score.level, score.easier, astuple(score)


def _merge_progress(save: Save, other: Save) -> None:
    for coast in other.medals:
        save.take_medals(coast, other, coast)
    for coast, kind in other.finds.items():
        save.finds[coast] = max(save.finds.get(coast, kind), kind)
    for key, record in other.records.items():
        save.take_record(key, record)
    for key, ghost in other.ghosts.items():
        save.ghosts[key] = _better(save.ghosts.get(key, ghost), ghost)
    save.teach(*other.taught)
    save.puzzles = sorted({*save.puzzles, *other.puzzles})
    save.win_force(other.force_won, easier=True)
    save.win_force(other.force_won_in_full, easier=False)


def _better(one: KeptGhost, two: KeptGhost) -> KeptGhost:
    if one == two:
        return one
    latest = max(one, two, key=lambda ghost: (ghost.won, ghost.name))
    code = max(one.code, two.code, key=lambda code: (merit_of(code), code))
    return replace(latest, code=code, charted=one.charted or two.charted)


def merit_of(code: str) -> tuple[object, ...]:
    """A sort key for a ghost's code. One that cannot be read sorts lowest."""
    return ghost.merit if (ghost := read_ghost(code)) else ()
