"""Adding a copy of another save to this one. Nothing here is lost, and twice is as good as once."""

import re
import zlib
from copy import deepcopy
from dataclasses import replace

from ..system.files import PolderError
from .ghosts import better_ghost
from .save import OwnCampaign, Record, Save
from .save_format import DamagedSaveError, NewerSaveError, from_json
from .store import Store

FILE_NAME = "polder-save.json"
# There is room for one of each.
SINGLES = {"palette": "palette", "drawing": "Lab drawing", "campaign": "campaign"}

_SAVE = re.compile(r'[\s\ufeff`]*(?:json\s*)?\{\s*"(?:version|scores)"\s*:')


def looks_like_save(text: str) -> bool:
    return bool(_SAVE.match(text))


def read_save(text: str) -> Save:
    """Raises PolderError."""
    if '"scores"' not in text or "{" not in text:
        raise PolderError("that is not a copy of a Polder save")
    try:
        return from_json(text[text.index("{") : text.rfind("}") + 1])
    except NewerSaveError as error:
        raise PolderError("that save is from a newer Polder") from error
    except DamagedSaveError as error:
        raise PolderError("that save is damaged, or is not all there") from error


def merge_into(store: Store, other: Save) -> str:
    """Returns what to tell the player. Raises PolderError."""
    store.change(lambda save: merge(save, deepcopy(other)))
    if not store.is_sound:
        raise PolderError("The merged save could not be stored")
    left = [
        words
        for name, words in SINGLES.items()
        if getattr(other, name) not in (getattr(Save(), name), getattr(store.save, name))
    ]
    return "It is merged." + (f" You keep your own {', '.join(left)}." if left else "")


def merge(save: Save, other: Save) -> None:
    _merge_games(save, other)
    _merge_progress(save, other)
    _merge_work(save, other)
    save.options = other.options | save.options
    save.build_options = other.build_options | save.build_options
    save.keys = save.keys or other.keys
    save.stack_need = max(save.stack_need, other.stack_need, key=lambda need: need.played)


def _merge_games(save: Save, other: Save) -> None:
    """A game in both is taken from the save in which it went further. An ended run stays ended."""
    ended = {score.played for table in save.scores.values() for score in table} - {*save.runs}
    for played, run in other.runs.items():
        own = save.runs.get(played)
        if played not in ended and (not own or own.window < run.window):
            save.runs[played] = run
    for name, table in other.scores.items():
        games = {}
        for score in sorted([*table, *save.scores.get(name, [])], key=lambda s: s.points):
            games[score.played or score] = score
        save.scores[name] = sorted(games.values(), key=lambda s: (-s.points, s.played))


def _merge_progress(save: Save, other: Save) -> None:
    for coast, medals in other.medals.items():
        easier = other.easier_medals.get(coast, 0)
        save.add_medals(coast, medals & easier, easier=True)
        save.add_medals(coast, medals & ~easier)
    for key, record in other.records.items():
        own = save.records.get(key, record)
        save.records[key] = Record(max(own.points, record.points), min(own.ticks, record.ticks))
    for key, ghost in other.ghosts.items():
        kept = save.ghosts.get(key, ghost)
        code = better_ghost(kept.code, ghost.code)
        save.ghosts[key] = replace(kept, code=code, charted=kept.charted or ghost.charted)
    save.taught += [name for name in other.taught if name not in save.taught]
    save.puzzles += [name for name in other.puzzles if name not in save.puzzles]
    save.course_page = save.course_page or other.course_page
    save.win_force(other.force_won, easier=True)
    save.win_force(other.force_won_in_full, easier=False)


def _merge_work(save: Save, other: Save) -> None:
    """Two versions of one coast are both kept."""
    keys = {text: key for key, text in save.coasts.items()}
    places = {}
    for key, text in other.coasts.items():
        free = f"{key} {zlib.crc32(ascii(text).encode()):08x}" if key in save.coasts else key
        places[key] = key if save.coasts.get(key) == text else keys.get(text, free)
        save.coasts.setdefault(places[key], text)
    if save.campaign == OwnCampaign():
        order = [places.get(key, key) for key in other.campaign.coasts]
        save.campaign = replace(other.campaign, coasts=order)
    save.palette = save.palette or other.palette
    save.drawing = save.drawing or other.drawing
