"""What the rules tell the picture and the sound."""

from enum import Enum, auto
from typing import NamedTuple


class Cue(Enum):
    DIKE_BEGUN = auto()
    DIKE_LAID = auto()
    DIKE_LIFTED = auto()
    DIKE_WORN = auto()
    DIKE_CLOSED = auto()
    DRAINING = auto()
    PUMPED = auto()  # its number climbs with the area drained
    OVERFLOW = auto()
    REEDS = auto()
    PASTURE = auto()
    TULIPS = auto()
    STRANDED = auto()
    PARTED = auto()
    FLOOD = auto()
    EBB = auto()
    CRAB_BUBBLES = auto()
    CRAB_LANDS = auto()
    CRAB_LEAVES = auto()
    EEL_CURIOUS = auto()
    PIKE_WARNS = auto()
    PIKE_DASHES = auto()
    PUFFER_SWELLS = auto()
    JELLY_PULSES = auto()
    GUST = auto()
    FROST = auto()
    BELL = auto()
    DIKE_DARING = auto()
    RUNNING = auto()
    CLOSE_SHAVE = auto()
    RAISED = auto()
    NET_CAST = auto()
    NETTED = auto()
    MUSKRAT_DIGS = auto()
    MUSKRAT_FLEES = auto()
    BREACH = auto()
    STAYED = auto()
    CHASED_OFF = auto()
    RESCUED = auto()
    FOUND = auto()
    BOSS_WARNS = auto()
    BOSS_STRUCK = auto()
    TOOL = auto()
    EXTRA_LIFE = auto()
    LIFE_LOST = auto()
    WON = auto()
    LOST = auto()


class Event(NamedTuple):
    cue: Cue
    x: int = 0
    y: int = 0
    points: int = 0
    kind: str = ""  # of the creature or the tool, where that matters
    number: int = 0  # of the dike, where that matters
