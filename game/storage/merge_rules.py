"""Adding one save to another. What was won or drawn comes out the same in either order.

Merging the same copy again changes nothing. Where there is room for only one choice, such as an
option or the palette, the first save keeps its own.
"""

from dataclasses import astuple, replace

from ..ghosts import from_ghost_code
from ..system.files import PolderError
from .coast_merging import merge_coasts
from .save import KeptGhost, OwnCampaign, Record, Save, Score


def merge(save: Save, other: Save) -> list[str]:
    """Add `other` to `save`. Returns the names of the things that there was no room for."""
    _merge_runs(save, other)
    _merge_scores(save, other)
    _merge_progress(save, other)
    for own, theirs in ((save.campaigns, other.campaigns), (save.titles, other.titles)):
        for key, text in theirs.items():
            own[key] = max(own.get(key, ""), text, key=lambda text: (len(text), text))
    save.options = other.options | save.options
    save.build_options = other.build_options | save.build_options
    save.keys = save.keys or other.keys
    save.initials = save.initials or other.initials
    save.course_page = save.course_page or other.course_page
    return _merge_work(save, other)


def _merge_runs(save: Save, other: Save) -> None:
    """The copy that went further wins, and a game that has ended in either save stays ended."""
    ended = {*save.ended, *other.ended}
    runs = [*save.runs.items(), *other.runs.items()]
    runs.sort(key=lambda item: (item[1].progress, item[1].window, repr(item[1])))
    save.runs = {played: run for played, run in runs if played not in ended}
    save.ended = sorted(ended)


def _merge_scores(save: Save, other: Save) -> None:
    for name, table in other.scores.items():
        scores = sorted([*table, *save.scores.get(name, [])], key=_fullest_last)
        games = {score.played or score: score for score in scores}
        save.scores[name] = sorted(games.values(), key=lambda s: (-s.points, s.played, astuple(s)))


def _fullest_last(score: Score) -> tuple[object, ...]:
    """Of one game's entries, the highest is kept, and a signed one before an unsigned one."""
    return score.points, bool(score.initials), score.level, score.easier, astuple(score)


def _merge_progress(save: Save, other: Save) -> None:
    for coast, medals in other.medals.items():
        easier = other.easier_medals.get(coast, 0)
        save.add_medals(coast, medals & easier, easier=True)
        save.add_medals(coast, medals & ~easier)
    for coast, kind in other.finds.items():
        save.finds[coast] = max(save.finds.get(coast, kind), kind)
    for key, record in other.records.items():
        own = save.records.get(key, record)
        save.records[key] = Record(max(own.points, record.points), min(own.ticks, record.ticks))
    for key, ghost in other.ghosts.items():
        save.ghosts[key] = _better(save.ghosts.get(key, ghost), ghost)
    save.teach(*other.taught)
    save.puzzles = sorted({*save.puzzles, *other.puzzles})
    save.stack_need = max(save.stack_need, other.stack_need, key=astuple)
    save.win_force(other.force_won, easier=True)
    save.win_force(other.force_won_in_full, easier=False)


def _better(one: KeptGhost, two: KeptGhost) -> KeptGhost:
    if one == two:
        return one
    latest = max(one, two, key=lambda ghost: (ghost.won, ghost.name))
    code = max(one.code, two.code, key=lambda code: (_merit(code), code))
    return replace(latest, code=code, charted=one.charted or two.charted)


def _merit(code: str) -> tuple[object, ...]:
    """A sort key for a ghost's code. One that cannot be read sorts lowest."""
    try:
        return from_ghost_code(code).merit
    except PolderError:
        return ()


def _merge_work(save: Save, other: Save) -> list[str]:
    save.coasts, places = merge_coasts(save.coasts, other.coasts)
    own, theirs = map(_with_keys_moved, (save.campaign, other.campaign), places)
    save.campaign = theirs if own == OwnCampaign() else own
    save.palette = save.palette or other.palette
    save.drawing = save.drawing or other.drawing
    left_out = {
        "palette": other.palette not in ("", save.palette),
        "Lab drawing": other.drawing not in ("", save.drawing),
        "campaign": theirs not in (OwnCampaign(), save.campaign),
    }
    return [words for words, is_left in left_out.items() if is_left]


def _with_keys_moved(campaign: OwnCampaign, places: dict[str, str]) -> OwnCampaign:
    order = dict.fromkeys(places.get(key, key) for key in campaign.coasts)
    return replace(campaign, coasts=[*order])
