"""Music on three channels and effects on the fourth, so that an effect never cuts the tune."""

from collections.abc import Iterable
from enum import IntEnum

import pyxel

from ..rules.events import Cue, Event
from ..rules.world import World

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
NOTE_NAMES = "c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"
TOP_NOTE = 59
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
        if Cue.DIKE_DARING in heard:
            heard.pop(Cue.DIKE_LAID, None)
        cues = [cue for cue in heard if not (cue in EVERY_TICK and self._repeat_wait)]
        if not cues:
            return
        rank = max(SOUNDS[cue][1] for cue in cues)
        if self._busy and rank < self._rank:
            return
        sounds = [
            _raised(SOUNDS[cue][0], SCALE[heard[cue]])
            for cue in cues
            if SOUNDS[cue][1] >= min(rank, QUEUED_FROM)
        ]
        pyxel.play(EFFECTS_CHANNEL, sounds)
        self._rank = rank
        self._busy = sum(len(sound.notes) * sound.speed for sound in sounds) // 2  # 120 a second
        if any(cue in EVERY_TICK for cue in cues):
            self._repeat_wait = REPEAT_GAP


def _raised(number: int, semitones: int) -> pyxel.Sound:
    """A sound of the resources, at a higher pitch."""
    sound = pyxel.sounds[number]
    if not semitones:
        return sound
    notes = [note if note < 0 else min(note + semitones, TOP_NOTE) for note in sound.notes]
    higher = pyxel.Sound()
    higher.set(  # from text, since a sound's lists cannot grow in Pyxel 2.6.2
        "".join("r" if note < 0 else f"{NOTE_NAMES[note % 12]}{note // 12}" for note in notes),
        "".join("tspn456789"[tone] for tone in sound.tones),
        "".join(map(str, sound.volumes)),
        "".join("nsvfhq"[effect] for effect in sound.effects),
        sound.speed,
    )
    return higher
