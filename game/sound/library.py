"""Sounds and tunes by their place: in the main resource file, or in one of `game/art/`."""

from collections.abc import Iterable, Sized
from typing import NamedTuple

import pyxel

from ..resources.document import BUILT_IN, Document, bundled, read_document
from ..resources.in_use import from_art, further
from . import released

NOTE_NAMES = "c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"
OCTAVE = 12


class Slot(NamedTuple):
    """Where a sound or a tune is kept, by its number in Pyxel's editor."""

    number: int
    file: str | None = None  # a name in `game/art/`, or None for the main file
    formerly: int | None = None  # its number in a main file of layout 2 or 3

    def place_in(self, bank: Sized) -> int | None:
        """Its number among the sounds or the tunes of the loaded file, if that has it."""
        number = self.formerly if self.file else self.number
        return number if number is not None and number < len(bank) else None


def sound_at(slot: Slot) -> pyxel.Sound:
    """The loaded file's, unless it has none or only an earlier release's. Then it is ours."""
    number = slot.place_in(pyxel.sounds)
    if number is not None:
        loaded = pyxel.sounds[number]
        if released.checksum([[loaded]]) != released.SOUNDS.get(number):
            return loaded
    return make_sound(**_document(slot.file)["sounds"][slot.number])


def tune_at(slot: Slot) -> list[list[pyxel.Sound]]:
    """The sounds that each channel plays in turn, chosen as by `sound_at`.

    A tune with one edited part plays whole from the loaded file, so that its parts keep time.
    """
    number = slot.place_in(pyxel.musics)
    if number is not None:
        loaded = [[pyxel.sounds[n] for n in numbers] for numbers in pyxel.musics[number].seqs]
        if released.checksum(loaded) != released.TUNES.get(number):
            return loaded
    ours = _document(slot.file)
    channels = ours["musics"][slot.number]["seqs"]
    return [[make_sound(**ours["sounds"][n]) for n in numbers] for numbers in channels]


def make_sound(
    notes: Iterable[int],
    tones: Iterable[int],
    volumes: Iterable[int],
    effects: Iterable[int],
    speed: int,
) -> pyxel.Sound:
    sound = pyxel.Sound()
    sound.set(  # from text, since a sound's lists cannot grow in Pyxel 2.6.2
        "".join("r" if n < 0 else f"{NOTE_NAMES[n % OCTAVE]}{n // OCTAVE}" for n in notes),
        "".join("tspn456789"[tone] for tone in tones),
        "".join(map(str, volumes)),
        "".join("nsvfhq"[effect] for effect in effects),
        speed,
    )
    return sound


@from_art()
def _document(file: str | None) -> Document:
    return further(file) if file else read_document(bundled(BUILT_IN))
