"""From a saved run back to the mode that it was played in."""

from collections.abc import Sequence
from functools import lru_cache

from ..coasts import Campaign, find_code, load_either
from ..ghosts import from_ghost_code
from ..rules.sea.coast import Coast
from ..system.files import PolderError
from .drawn import CampaignVoyage, OneCoast, Voyage
from .expedition import DailySea, Expedition
from .mode import Mode, OpenSea
from .run import Run

GENERATED = {mode.name: mode for mode in (Expedition(), DailySea(), OpenSea())}


def mode_of(run: Run, coasts: Sequence[Coast]) -> Mode | None:
    """None if it cannot be played here, such as a Voyage that was left beyond these `coasts`."""
    try:
        mode = _named_in(run, coasts)
    except PolderError:
        return None
    if not mode or mode.name != run.mode or mode.force != run.force:
        return None
    return None if 0 < mode.length < len(run.route) else mode


def _named_in(run: Run, coasts: Sequence[Coast]) -> Mode | None:
    if mode := GENERATED.get(run.mode):
        return mode.at_force(run.force) if run.force else mode
    friend = from_ghost_code(run.ghost) if run.ghost else None
    if not run.coast:
        return Voyage(coasts, friend)
    found = _read_coasts(run.coast)
    return CampaignVoyage(found) if isinstance(found, Campaign) else OneCoast(found, friend)


@lru_cache(maxsize=32)  # the title calls `mode_of` in every frame
def _read_coasts(code: str) -> Coast | Campaign:
    if not find_code(code):  # or it would be taken for a file's path
        raise PolderError("a run's coast must be a code")
    return load_either(code)
