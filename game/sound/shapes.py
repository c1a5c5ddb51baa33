"""Sounds that are made as they are needed, from those in the resources."""

from collections.abc import Sequence

from ..resources.contents import Notes
from .library import OCTAVE

TOP_NOTE = 59
REST = -1
NO_EFFECT, FADE = 0, 3
GULP_NOTES = 2  # at the start of the draining sound
CHORD_ROOT = 24
CHORD_SPEED = 3  # so quick that one channel's notes blend
FANFARE = 31, 31, REST, 36, REST, 40, REST, 43, 43, REST, 40, 48, 48, 48, 48


def raised(sound: Notes, semitones: int) -> Notes:
    return _like(sound, sound.notes, semitones)


def gulp(draining: Notes, stroke: int) -> Notes:
    """Each stroke of the pump is higher than the last."""
    return _like(draining, draining.notes[:GULP_NOTES], stroke * 3 // 2)


def cough(overflow: Notes) -> Notes:
    """Twice, and an octave down."""
    return _like(overflow, overflow.notes * 2, -OCTAVE)


def chord(harvest: Notes, semitones: Sequence[int], turns: int) -> Notes:
    """A chord in the harvest's voice, which is run through so many times as it fades."""
    sound = _like(harvest, list(semitones) * turns, CHORD_ROOT)
    loudest = max(harvest.volumes, default=0)
    fading = (-(-loudest * left // turns) for left in range(turns, 0, -1))
    volumes = [volume for volume in fading for _ in semitones]
    return sound._replace(volumes=volumes, effects=[NO_EFFECT], speed=CHORD_SPEED)


def fanfare(voice: Notes) -> Notes:
    return voice._replace(notes=[*FANFARE], effects=[NO_EFFECT] * (len(FANFARE) - 1) + [FADE])


def _like(sound: Notes, notes: Sequence[int], semitones: int) -> Notes:
    """Other notes, transposed, with a sound's tones, volumes, effects and speed."""
    moved = [note if note < 0 else max(0, min(note + semitones, TOP_NOTE)) for note in notes]
    return sound._replace(notes=moved)
