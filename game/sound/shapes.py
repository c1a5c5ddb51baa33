"""Sounds that are made as they are needed, from those in the resources."""

from collections.abc import Sequence

import pyxel

from .library import OCTAVE, make_sound

TOP_NOTE = 59
REST = -1
GULP_NOTES = 2  # at the start of the draining sound
CHORD_ROOT = 24
CHORD_SPEED = 3  # so quick that one channel's notes blend
FANFARE = 31, 31, REST, 36, REST, 40, REST, 43, 43, REST, 40, 48, 48, 48, 48


def raised(sound: pyxel.Sound, semitones: int) -> pyxel.Sound:
    return _like(sound, list(sound.notes), semitones) if semitones else sound


def gulp(draining: pyxel.Sound, stroke: int) -> pyxel.Sound:
    """Each stroke of the pump is higher than the last."""
    return _like(draining, list(draining.notes)[:GULP_NOTES], stroke * 3 // 2)


def cough(overflow: pyxel.Sound) -> pyxel.Sound:
    """Twice, and an octave down."""
    return _like(overflow, list(overflow.notes) * 2, -OCTAVE)


def chord(harvest: pyxel.Sound, semitones: Sequence[int], turns: int) -> pyxel.Sound:
    """A chord in the harvest's voice, which is run through so many times as it fades."""
    sound = _like(harvest, list(semitones) * turns, CHORD_ROOT)
    loudest = max(harvest.volumes, default=0)
    volumes = (-(-loudest * left // turns) for left in range(turns, 0, -1))
    sound.set_volumes("".join(str(volume) * len(semitones) for volume in volumes))
    sound.set_effects("n")
    sound.speed = CHORD_SPEED
    return sound


def fanfare(voice: pyxel.Sound) -> pyxel.Sound:
    sound = _like(voice, FANFARE, 0)
    sound.set_effects("n" * (len(FANFARE) - 1) + "f")
    return sound


def _like(sound: pyxel.Sound, notes: Sequence[int], semitones: int) -> pyxel.Sound:
    """Other notes, transposed, with a sound's tones, volumes, effects and speed."""
    moved = [note if note < 0 else max(0, min(note + semitones, TOP_NOTE)) for note in notes]
    return make_sound(moved, sound.tones, sound.volumes, sound.effects, sound.speed)
