"""Music on three channels and effects on the fourth, so that an effect never cuts the tune."""

from collections.abc import Iterable

import pyxel

from ..resources.contents import Channels
from ..resources.in_use import from_art
from ..rules.events import Cue, Event
from . import shapes
from .effects import SOUNDS, VOICES, Click
from .library import playable, sound_at, tune_at
from .tunes import JINGLES, Tune, tune_for

__all__ = ["Audio", "Click", "Tune", "tune_for"]  # all that a scene needs

EFFECTS_CHANNEL = 3
MUSIC_GAIN = 0.125  # at full volume: Pyxel's own
EFFECTS_GAIN = 0.25  # one channel has to stand over three

EVERY_TICK = (Cue.DIKE_LAID, Cue.DIKE_DARING, Cue.DIKE_LIFTED, Cue.DIKE_WORN, Cue.OVERFLOW)
SCALE = (0, 0, 2, 4, 5, 7, 9, 11, 12)  # semitones up, for each number of a dike
CHORDS = {Cue.REEDS: (0, 7, 12), Cue.PASTURE: (0, 4, 7, 12), Cue.TULIPS: (4, 7, 11, 14, 19)}
CHORD_FROM = 5  # strokes of the pump, which is about a twelfth of the sea
REPEAT_GAP = 7  # frames
QUEUED_FROM = 3  # the least rank that is heard beside a higher one in the same tick


def from_verse(tune: Tune, verse: int) -> Channels:
    """A verse is one sound of the first channel. A channel of quicker notes has several to it."""
    channels = tune_at(tune.value)[:EFFECTS_CHANNEL]
    verses = next((len(sounds) for sounds in channels if sounds), 1)
    turned = []
    for sounds in channels:
        first = verse * max(1, len(sounds) // verses) % max(1, len(sounds))
        turned.append(sounds[first:] + sounds[:first])
    return turned


class Audio:
    def __init__(self) -> None:
        self.tune: Tune | None = None
        self._verse = 0
        self._playing: Channels = []
        self._rank = 0
        self._strokes = 0  # of the pump, in the latest drain
        self._busy = self._repeat_wait = 0  # frames left

    def set_volumes(self, music: int, effects: int) -> None:
        for channel in range(EFFECTS_CHANNEL + 1):
            gain = EFFECTS_GAIN * effects if channel == EFFECTS_CHANNEL else MUSIC_GAIN * music
            pyxel.channels[channel].gain = gain / 100

    def update(self) -> None:
        self._busy = max(0, self._busy - 1)
        self._repeat_wait = max(0, self._repeat_wait - 1)

    def music(self, tune: Tune | None, verse: int = 0) -> None:
        """Play a tune from the given verse, wrapping round after the last."""
        if tune is not self.tune:
            self.tune, self._verse = tune, verse
            self._play(from_verse(tune, verse) if tune else [])

    def follow_edits(self) -> None:
        """Start the tune again if its notes have changed."""
        if self.tune and self.tune not in JINGLES:
            channels = from_verse(self.tune, self._verse)
            if channels != self._playing:
                self._play(channels)

    def _play(self, channels: Channels) -> None:
        self._playing = channels
        for channel in range(EFFECTS_CHANNEL):
            pyxel.stop(channel)
        # Not `playm`, which can deadlock with the audio thread.
        for channel, sounds in enumerate(channels):
            if sounds:
                pyxel.play(channel, [*map(playable, sounds)], loop=self.tune not in JINGLES)

    def click(self, click: Click) -> None:
        pyxel.play(EFFECTS_CHANNEL, _click(click))

    def hear(self, events: Iterable[Event]) -> None:
        """Play one tick's sounds in turn. Low-ranked ones are dropped if a higher one plays."""
        heard = {event.cue: event for event in events}
        if Cue.PUMPED in heard:
            self._strokes = heard[Cue.PUMPED].number
        elif Cue.DIKE_CLOSED in heard:
            self._strokes = 0
        if Cue.DIKE_DARING in heard:
            heard.pop(Cue.DIKE_LAID, None)
        cues = [cue for cue in heard if not (cue in EVERY_TICK and self._repeat_wait)]
        if not cues:
            return
        rank = max(SOUNDS[cue][1] for cue in cues)
        if self._busy and rank < self._rank:
            return
        effects = [
            _effect(cue, heard[cue].kind, heard[cue].number, self._strokes if cue in CHORDS else 0)
            for cue in cues
            if SOUNDS[cue][1] >= min(rank, QUEUED_FROM)
        ]
        pyxel.play(EFFECTS_CHANNEL, [sound for sounds, _ in effects for sound in sounds])
        self._rank, self._busy = rank, sum(length for _, length in effects) // 2  # 120 a second
        if any(cue in EVERY_TICK for cue in cues):
            self._repeat_wait = REPEAT_GAP


@from_art()
def _click(click: Click) -> pyxel.Sound:
    return playable(sound_at(click.value))


@from_art(256)
def _effect(cue: Cue, kind: str, number: int, strokes: int) -> tuple[list[pyxel.Sound], int]:
    """An event's sounds, and how long they last."""
    sound = sound_at(VOICES.get((cue, kind), SOUNDS[cue][0]))
    if cue in (Cue.DRAINING, Cue.PUMPED):
        sounds = [shapes.gulp(sound, number)]
    elif cue is Cue.OVERFLOW:
        sounds = [shapes.cough(sound)]
    elif cue is Cue.FOUND:
        sounds = [shapes.fanfare(sound)]
    else:
        sounds = [shapes.raised(sound, SCALE[number])]
    if strokes >= CHORD_FROM:
        semitones = [step + SCALE[number] for step in CHORDS[cue]]
        sounds.append(shapes.chord(sound, semitones, strokes // 2))
    return [*map(playable, sounds)], sum(len(one.notes) * one.speed for one in sounds)
