"""The mix, as Pyxel renders it."""

from functools import cache

import loudness
import numpy as np
import pytest
import pyxel
from driver import start_pyxel
from seas import flood, route, sea
from support import play

from game.resources.contents import Notes
from game.rules.events import Cue, Event
from game.settings.table import Settings
from game.sound.audio import EFFECTS_CHANNEL, Audio, from_verse
from game.sound.effects import SOUNDS, VOICES, Click
from game.sound.library import sound_at, tune_at
from game.sound.tunes import BOSS_TUNES, FIRST_TUNES, REGION_TUNES, Tune

TIDES = [*FIRST_TUNES, *REGION_TUNES]
CLIMAXES = [Tune.NEARLY, *(tune for tunes in BOSS_TUNES.values() for tune in tunes)]
BORROWERS = (Cue.PUMPED, Cue.FOUND)  # their sounds are made from those of other cues
EFFECTS = [
    *(SOUNDS[cue][0] for cue in Cue if cue not in BORROWERS),
    *(click.value for click in Click),
    *VOICES.values(),
]
of_tune, of_effect = cache(loudness.of_tune), cache(loudness.of_effect)


@pytest.fixture(autouse=True)
def built_in_resources():
    start_pyxel()


def test_the_meter_reads_a_known_wave():
    """A full triangle wave is 4.8 dB under full scale. A-weighting adds 1 dB at 1760 Hz."""
    high, low = (
        loudness.measure([[Notes([note], [0], [7], [0], 120)]], 0.1, 1) for note in (57, 9)
    )
    assert high.level == pytest.approx(-20 - 4.8 + 1, abs=0.7)
    assert (high.tempo, high.low_share < 0.01, low.low_share > 0.95) == (60, True, True)
    assert low.level < high.level - 14


def test_the_meter_uses_the_default_volumes():
    defaults = Settings().music_volume / 100, Settings().effects_volume / 100
    assert defaults == (loudness.MUSIC_VOLUME, loudness.EFFECTS_VOLUME)


@pytest.mark.slow
def test_danger_is_quicker_and_no_quieter():
    pairs = TIDES + [(ebb, climax) for ebb, _ in TIDES for climax in CLIMAXES]
    for calm, danger in pairs:
        assert of_tune(danger).tempo >= 1.25 * of_tune(calm).tempo, (calm, danger)
        assert of_tune(danger).level >= of_tune(calm).level, (calm, danger)
    loudest_flood = max(of_tune(tune).level for _, tune in TIDES)
    assert min(of_tune(tune).level for tune in CLIMAXES) >= loudest_flood


@pytest.mark.slow
def test_every_warning_stands_6_db_over_every_tune():
    music = max(of_tune(tune).level for tune in Tune)
    for name, slot in loudness.WARNING_SLOTS.items():
        assert of_effect(slot).level >= music + 6, name


@pytest.mark.slow
def test_every_tune_carries_on_a_phone():
    for tune in Tune:
        assert of_tune(tune).low_share < 0.25, tune
        assert of_tune(tune).level > -37, tune


@pytest.mark.slow
def test_nothing_clips_at_full_volumes():
    peaks = [of_effect(slot).peak for slot in EFFECTS]
    assert min(peaks) > 0.01
    assert max(peaks) + max(of_tune(tune).peak for tune in Tune) < 1


@pytest.mark.parametrize("tune", Tune)
def test_the_channels_keep_time_from_any_verse(tune):
    whole = [sounds for sounds in tune_at(tune.value) if sounds]
    assert 2 <= len(whole) <= EFFECTS_CHANNEL
    assert len(set(map(loudness.seconds, whole))) == 1
    for verse in range(1, len(whole[0])):
        for sounds, turned in zip(whole, from_verse(tune, verse), strict=False):
            starts = np.cumsum([loudness.seconds([sound]) for sound in sounds])
            (before,) = np.flatnonzero(np.isclose(starts, loudness.seconds(whole[0][:verse])))
            assert list(turned[0].notes) == list(sounds[before + 1].notes)


def test_every_event_has_a_sound_of_its_own():
    assert len({tuple(sound_at(slot).notes) for slot in EFFECTS}) == len(EFFECTS)


@pytest.mark.parametrize(("cue", "kind"), VOICES)
def test_a_creature_with_a_voice_is_heard_in_it(cue, kind, monkeypatch):
    played = []
    monkeypatch.setattr(pyxel, "play", lambda _, sounds: played.append(list(sounds[0].notes)))
    Audio().hear([Event(cue, kind=kind)])
    Audio().hear([Event(cue)])
    assert played == [list(sound_at(slot).notes) for slot in (VOICES[cue, kind], SOUNDS[cue][0])]


def test_the_waterwolf_and_its_surge_name_themselves():
    world = sea(("O", 20, 20), ("G", 4, 10), ("B", 12, 10), ("B", 20, 10), pace=100)
    (wolf,) = world.swimmers
    world.gifts.mills[0].turning = True
    wolf.pumped(world.gifts.mills)
    wolf.resting = wolf.struck = world.gifts.frost = 0
    events = play(world, "U12 D12 W120")
    world = sea(("O", 29, 2), ("G", 4, 10), ("B", 12, 10), target=1)
    route(world, (60, 200), (60, 8), (8, 8))
    events += flood(world, 1)
    assert {(e.cue, e.kind) for e in events} >= {voice for voice in VOICES if voice[1] != "heron"}
