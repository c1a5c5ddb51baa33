"""Music on three channels and effects on the fourth, so that an effect never cuts the tune."""

from collections.abc import Iterable
from enum import IntEnum

import pyxel

from ..rules.events import Cue, Event
from . import shapes
from .library import Slot, sound_at
from .tunes import JINGLES, Tune, channels_of, tune_for

__all__ = ["Audio", "Click", "Tune", "tune_for"]  # all that a scene needs

EFFECTS_CHANNEL = 3
FULL_GAIN = 0.125  # Pyxel's own


class Click(IntEnum):
    """Sounds in the resources, for menus."""

    MOVE = 29
    CHOOSE = 30
    BACK = 31
    COUNT = 73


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
    Cue.DIKE_DARING: (Slot(64), 1),
    Cue.RUNNING: (Slot(65), 0),
    Cue.CLOSE_SHAVE: (Slot(66), 5),
    Cue.RAISED: (Slot(67), 2),
    Cue.NET_CAST: (Slot(68), 5),
    Cue.NETTED: (Slot(69), 6),
    Cue.MUSKRAT_DIGS: (Slot(70), 4),
    Cue.MUSKRAT_FLEES: (Slot(71), 5),
    Cue.BREACH: (Slot(72), 7),
    Cue.STAYED: (Slot(74), 6),
    Cue.BONUS_LOST: (Slot(75), 7),
    Cue.RESCUED: (Slot(76), 5),
    Cue.BOSS_WARNS: (Slot(77), 5),
    Cue.BOSS_STRUCK: (Slot(78), 6),
    Cue.TOOL: (Slot(79), 5),
}
EVERY_TICK = (Cue.DIKE_LAID, Cue.DIKE_DARING, Cue.DIKE_LIFTED, Cue.DIKE_WORN, Cue.OVERFLOW)
SCALE = (0, 0, 2, 4, 5, 7, 9, 11, 12)  # semitones up, for each number of a dike
CHORDS = {Cue.REEDS: (0, 7, 12), Cue.PASTURE: (0, 4, 7, 12), Cue.TULIPS: (4, 7, 11, 14, 19)}
CHORD_FROM = 5  # strokes of the pump, which is about a twelfth of the sea
BORROWERS = (Cue.PUMPED, Cue.FOUND)  # their sounds are made from those of other cues
REPEAT_GAP = 7  # frames
QUEUED_FROM = 3  # the least rank that is heard beside a higher one in the same tick


class Audio:
    def __init__(self) -> None:
        self.tune: Tune | None = None
        self._rank = 0
        self._strokes = 0  # of the pump, in the latest drain
        self._busy = self._repeat_wait = 0  # frames left

    def set_volumes(self, music: int, effects: int) -> None:
        for channel in range(EFFECTS_CHANNEL + 1):
            percent = effects if channel == EFFECTS_CHANNEL else music
            pyxel.channels[channel].gain = FULL_GAIN * percent / 100

    def update(self) -> None:
        self._busy = max(0, self._busy - 1)
        self._repeat_wait = max(0, self._repeat_wait - 1)

    def music(self, tune: Tune | None, verse: int = 0) -> None:
        """Play a tune from the given verse, wrapping round after the last."""
        if tune is not self.tune:
            self.tune = tune
            for channel in range(EFFECTS_CHANNEL):
                pyxel.stop(channel)
            if tune is not None:
                # Not `playm`, which can deadlock with the audio thread.
                for channel, sounds in enumerate(channels_of(tune)[:EFFECTS_CHANNEL]):
                    if sounds:
                        first = verse % len(sounds)
                        pyxel.play(
                            channel, sounds[first:] + sounds[:first], loop=tune not in JINGLES
                        )

    def click(self, click: Click) -> None:
        pyxel.play(EFFECTS_CHANNEL, click)

    def hear(self, events: Iterable[Event]) -> None:
        """Play one tick's sounds in turn. Low-ranked ones are dropped if a higher one plays."""
        heard = {event.cue: event.number for event in events}
        self._strokes = heard.get(Cue.PUMPED, 0 if Cue.DIKE_CLOSED in heard else self._strokes)
        if Cue.DIKE_DARING in heard:
            heard.pop(Cue.DIKE_LAID, None)
        cues = [cue for cue in heard if not (cue in EVERY_TICK and self._repeat_wait)]
        if not cues:
            return
        rank = max(SOUNDS[cue][1] for cue in cues)
        if self._busy and rank < self._rank:
            return
        sounds = [
            sound
            for cue in cues
            if SOUNDS[cue][1] >= min(rank, QUEUED_FROM)
            for sound in self._sounds(cue, heard[cue])
        ]
        pyxel.play(EFFECTS_CHANNEL, sounds)
        self._rank = rank
        self._busy = sum(len(sound.notes) * sound.speed for sound in sounds) // 2  # 120 a second
        if any(cue in EVERY_TICK for cue in cues):
            self._repeat_wait = REPEAT_GAP

    def _sounds(self, cue: Cue, number: int) -> list[pyxel.Sound]:
        sound = sound_at(SOUNDS[cue][0])
        if cue in (Cue.DRAINING, Cue.PUMPED):
            return [shapes.gulp(sound, number)]
        if cue is Cue.OVERFLOW:
            return [shapes.cough(sound)]
        if cue is Cue.FOUND:
            return [shapes.fanfare(sound)]
        sounds = [shapes.raised(sound, SCALE[number])]
        if cue in CHORDS and self._strokes >= CHORD_FROM:
            semitones = [step + SCALE[number] for step in CHORDS[cue]]
            sounds.append(shapes.chord(sound, semitones, self._strokes // 2))
        return sounds
