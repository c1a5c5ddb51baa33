"""Music on three channels and effects on the fourth, so that an effect never cuts the tune."""

from collections.abc import Iterable
from enum import IntEnum

import pyxel

from ..rules.events import Cue, Event
from ..rules.world import World
from . import shapes

EFFECTS_CHANNEL = 3
FULL_GAIN = 0.125  # Pyxel's own


class Tune(IntEnum):
    """Musics in the resources."""

    TITLE = 0
    EBB = 1
    FLOOD = 2
    OTHER_EBB = 3
    OTHER_FLOOD = 4
    CLEAR = 5
    GAME_OVER = 6
    ENDING = 7
    MEADOW_EBB = 8
    MEADOW_FLOOD = 9
    DUNE_EBB = 10
    DUNE_FLOOD = 11
    MOOR_EBB = 12
    MOOR_FLOOD = 13
    BOSS = 14
    NEARLY = 15


class Click(IntEnum):
    """Sounds in the resources, for menus."""

    MOVE = 29
    CHOOSE = 30
    BACK = 31
    COUNT = 73


# Each cue's sound in the resources, and its rank. A sound plays on over any of lower rank.
SOUNDS = {
    Cue.DIKE_BEGUN: (0, 1),
    Cue.DIKE_LAID: (1, 0),
    Cue.DIKE_LIFTED: (2, 0),
    Cue.DIKE_WORN: (3, 2),
    Cue.DIKE_CLOSED: (4, 4),
    Cue.DRAINING: (5, 4),
    Cue.PUMPED: (5, 4),
    Cue.OVERFLOW: (6, 4),
    Cue.REEDS: (7, 4),
    Cue.PASTURE: (8, 4),
    Cue.TULIPS: (9, 4),
    Cue.FOUND: (9, 6),
    Cue.STRANDED: (10, 5),
    Cue.PARTED: (11, 6),
    Cue.FLOOD: (12, 3),
    Cue.EBB: (13, 2),
    Cue.CRAB_BUBBLES: (14, 3),
    Cue.CRAB_LANDS: (15, 3),
    Cue.CRAB_LEAVES: (16, 1),
    Cue.EEL_CURIOUS: (17, 3),
    Cue.PIKE_WARNS: (18, 4),
    Cue.PIKE_DASHES: (19, 4),
    Cue.PUFFER_SWELLS: (20, 2),
    Cue.JELLY_PULSES: (21, 0),
    Cue.GUST: (22, 5),
    Cue.FROST: (23, 5),
    Cue.BELL: (24, 5),
    Cue.EXTRA_LIFE: (25, 6),
    Cue.LIFE_LOST: (26, 7),
    Cue.WON: (27, 6),
    Cue.LOST: (28, 7),
    Cue.DIKE_DARING: (64, 1),
    Cue.RUNNING: (65, 0),
    Cue.CLOSE_SHAVE: (66, 5),
    Cue.RAISED: (67, 2),
    Cue.NET_CAST: (68, 5),
    Cue.NETTED: (69, 6),
    Cue.MUSKRAT_DIGS: (70, 4),
    Cue.MUSKRAT_FLEES: (71, 5),
    Cue.BREACH: (72, 7),
    Cue.STAYED: (74, 6),
    Cue.BONUS_LOST: (75, 7),
    Cue.RESCUED: (76, 5),
    Cue.BOSS_WARNS: (77, 5),
    Cue.BOSS_STRUCK: (78, 6),
    Cue.TOOL: (79, 5),
}
FIRST_TUNES = (Tune.OTHER_EBB, Tune.OTHER_FLOOD), (Tune.EBB, Tune.FLOOD)  # even seas, odd seas
REGION_TUNES = (
    (Tune.MEADOW_EBB, Tune.MEADOW_FLOOD),
    (Tune.DUNE_EBB, Tune.DUNE_FLOOD),
    (Tune.MOOR_EBB, Tune.MOOR_FLOOD),
)
JINGLES = (Tune.CLEAR, Tune.GAME_OVER)
EVERY_TICK = (Cue.DIKE_LAID, Cue.DIKE_DARING, Cue.DIKE_LIFTED, Cue.DIKE_WORN, Cue.OVERFLOW)
SCALE = (0, 0, 2, 4, 5, 7, 9, 11, 12)  # semitones up, for each number of a dike
CHORDS = {Cue.REEDS: (0, 7, 12), Cue.PASTURE: (0, 4, 7, 12), Cue.TULIPS: (4, 7, 11, 14, 19)}
CHORD_FROM = 5  # strokes of the pump, which is about a twelfth of the sea
BORROWERS = (Cue.PUMPED, Cue.FOUND)  # their sounds are made from those of other cues
REPEAT_GAP = 7  # frames
QUEUED_FROM = 3  # the least rank that is heard beside a higher one in the same tick


def tune_for(world: World, number: int) -> tuple[Tune, int]:
    """The tune to play, and its verse.

    A region's tunes have three verses, and each tide takes the next.
    """
    done, needed, _ = world.progress
    tide, region = world.tide, world.coast.region
    if world.goal.boss and not world.won_at:
        return Tune.BOSS, 0
    if done and needed - done <= world.goal.last_stretch:
        return Tune.NEARLY, 0
    if region:
        return REGION_TUNES[region - 1][tide.flooding], tide.floods - tide.flooding
    return FIRST_TUNES[number % 2][tide.flooding], 0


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
                for channel, sounds in enumerate(list(pyxel.musics[tune].seqs)[:EFFECTS_CHANNEL]):
                    if len(sounds):
                        first, numbers = verse % len(sounds), list(sounds)
                        pyxel.play(
                            channel, numbers[first:] + numbers[:first], loop=tune not in JINGLES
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
        sound = pyxel.sounds[SOUNDS[cue][0]]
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
