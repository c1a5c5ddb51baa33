"""Which sound each cue and each click has."""

from enum import Enum

from ..rules.events import Cue
from .library import Slot

MORE_SOUNDS = "more_sounds"


class Click(Enum):
    """Sounds for menus."""

    MOVE = Slot(29)
    CHOOSE = Slot(30)
    BACK = Slot(31)
    COUNT = Slot(9, MORE_SOUNDS)


# Each cue's sound in the resources, and its rank. A sound plays on over any of lower rank.
SOUNDS = {
    Cue.DIKE_BEGUN: (Slot(0), 1),
    Cue.DIKE_LAID: (Slot(1), 0),
    Cue.DIKE_LIFTED: (Slot(2), 0),
    Cue.DIKE_WORN: (Slot(3), 2),
    Cue.DIKE_CLOSED: (Slot(4), 4),
    Cue.DRAINING: (Slot(5), 4),
    Cue.PUMPED: (Slot(5), 4),
    Cue.OVERFLOW: (Slot(6), 4),
    Cue.REEDS: (Slot(7), 4),
    Cue.PASTURE: (Slot(8), 4),
    Cue.TULIPS: (Slot(9), 4),
    Cue.FOUND: (Slot(9), 6),
    Cue.STRANDED: (Slot(10), 5),
    Cue.PARTED: (Slot(11), 6),
    Cue.FLOOD: (Slot(12), 3),
    Cue.EBB: (Slot(13), 2),
    Cue.CRAB_BUBBLES: (Slot(14), 3),
    Cue.CRAB_LANDS: (Slot(15), 3),
    Cue.CRAB_LEAVES: (Slot(16), 1),
    Cue.EEL_CURIOUS: (Slot(17), 3),
    Cue.PIKE_WARNS: (Slot(18), 4),
    Cue.PIKE_DASHES: (Slot(19), 4),
    Cue.PUFFER_SWELLS: (Slot(20), 2),
    Cue.JELLY_PULSES: (Slot(21), 0),
    Cue.GUST: (Slot(22), 5),
    Cue.FROST: (Slot(23), 5),
    Cue.BELL: (Slot(24), 5),
    Cue.EXTRA_LIFE: (Slot(25), 6),
    Cue.LIFE_LOST: (Slot(26), 7),
    Cue.WON: (Slot(27), 6),
    Cue.LOST: (Slot(28), 7),
    Cue.DIKE_DARING: (Slot(0, MORE_SOUNDS), 1),
    Cue.RUNNING: (Slot(1, MORE_SOUNDS), 0),
    Cue.CLOSE_SHAVE: (Slot(2, MORE_SOUNDS), 5),
    Cue.RAISED: (Slot(3, MORE_SOUNDS), 2),
    Cue.NET_CAST: (Slot(4, MORE_SOUNDS), 5),
    Cue.NETTED: (Slot(5, MORE_SOUNDS), 6),
    Cue.MUSKRAT_DIGS: (Slot(6, MORE_SOUNDS), 4),
    Cue.MUSKRAT_FLEES: (Slot(7, MORE_SOUNDS), 5),
    Cue.BREACH: (Slot(8, MORE_SOUNDS), 7),
    Cue.STAYED: (Slot(10, MORE_SOUNDS), 6),
    Cue.CHASED_OFF: (Slot(11, MORE_SOUNDS), 7),
    Cue.RESCUED: (Slot(12, MORE_SOUNDS), 5),
    Cue.BOSS_WARNS: (Slot(13, MORE_SOUNDS), 5),
    Cue.BOSS_STRUCK: (Slot(14, MORE_SOUNDS), 6),
    Cue.TOOL: (Slot(15, MORE_SOUNDS), 5),
}
# Creatures that give a cue in a voice of their own, by the event's kind.
VOICES = {
    (Cue.PIKE_WARNS, "heron"): Slot(16, MORE_SOUNDS),
    (Cue.BOSS_WARNS, "waterwolf"): Slot(17, MORE_SOUNDS),
    (Cue.BOSS_WARNS, "surge"): Slot(18, MORE_SOUNDS),
    (Cue.PIKE_DASHES, "waterwolf"): Slot(19, MORE_SOUNDS),
}
