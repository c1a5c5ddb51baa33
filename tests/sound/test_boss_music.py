"""The bosses' tunes: which one plays, whose it is, and how it measures beside the calm ones."""

import wave

import numpy as np
import pytest
import pyxel
from driver import start_pyxel
from support import RESOURCES, SAMPLES

from game.modes import Expedition, Playthrough
from game.resources.document import art_file, read_document, write_document
from game.rules.creatures.kinds import SWIMMERS
from game.rules.tuning import Tuning
from game.shell.app import load_resources
from game.sound.audio import EFFECTS_CHANNEL, Audio
from game.sound.library import tune_at
from game.sound.tunes import BOSS_MUSIC, BOSS_TUNES, Tune, channels_of, tune_for

TUNES = [tune for tunes in BOSS_TUNES.values() for tune in tunes]
CALM = [tune for tune in Tune if tune.name.endswith("EBB")]
FILE = read_document(art_file(BOSS_MUSIC))


@pytest.fixture(autouse=True)
def built_in_resources():
    start_pyxel()
    yield
    load_resources(RESOURCES)


def notes(channels):
    return [[note for sound in sounds for note in sound.notes] for sounds in channels if sounds]


def seconds(sounds):
    return sum(len(sound.notes) * sound.speed for sound in sounds) / 120


def measured(tune, folder):
    """Rendered by Pyxel: the A-weighted level in dB, the share over 200 Hz, and the peak."""
    number, file = tune.value
    pyxel.load(str(art_file(file) if file else RESOURCES))
    pyxel.musics[number].save(str(folder / "out"), seconds(tune_at(tune.value)[0]))
    with wave.open(str(folder / "out.wav")) as wav:
        samples = np.frombuffer(wav.readframes(wav.getnframes()), "<i2") / 32768
        hertz = np.fft.rfftfreq(len(samples), 1 / wav.getframerate())
    power = 2 * abs(np.fft.rfft(samples - samples.mean()) / len(samples)) ** 2
    f2 = hertz**2
    poles = (f2 + 20.6**2) * np.sqrt((f2 + 107.7**2) * (f2 + 737.9**2)) * (f2 + 12194**2)
    level = 10 * np.log10(np.sum(power * (12194**2 * f2**2 / poles) ** 2)) + 2
    return level, power[hertz > 200].sum() / power.sum(), abs(samples).max()


def test_every_boss_has_a_melody_of_its_own():
    assert set(BOSS_TUNES) == {kind.kind for kind in SWIMMERS if kind.boss}
    assert len({tuple(notes(channels_of(tune))[0]) for tune in TUNES}) == len(TUNES)


@pytest.mark.parametrize(
    ("sea", "tune"), [(4, Tune.WHISKERS), (8, Tune.QUEEN), (12, Tune.WOLF_RISES)]
)
def test_a_boss_sea_plays_its_tune_on_three_channels(sea, tune):
    audio = Audio()
    audio.music(*tune_for(Playthrough(Expedition(), 1, Tuning(), sea).world, sea))
    assert audio.tune is tune
    assert all(pyxel.play_pos(channel) for channel in range(EFFECTS_CHANNEL))
    audio.music(None)


def test_the_waterwolf_has_a_tune_for_each_stage():
    world = Playthrough(Expedition(), 1, Tuning(), 12).world
    wolf = next(swimmer for swimmer in world.swimmers if swimmer.boss)
    heard = []
    for wolf.stage in range(3):
        heard.append(tune_for(world, 12)[0])
    assert heard == [Tune.WOLF_RISES, Tune.WOLF_HUNTS, Tune.WOLF_AT_BAY]


def test_pyxels_editor_reaches_every_note():
    assert (len(FILE["sounds"]), len(FILE["musics"])) == (64, 8)
    assert max(len(sound["notes"]) for sound in FILE["sounds"]) <= 48


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_is_long_and_quick_and_its_channels_loop_together(tune):
    channels = channels_of(tune)
    (length,) = set(map(seconds, channels))
    assert length > 20
    assert channels[0][0].speed < min(channels_of(calm)[0][0].speed for calm in CALM)


def test_what_plays_is_what_pyxel_itself_reads_from_the_file():
    def parts(sound):
        return *map(list, (sound.notes, sound.tones, sound.volumes, sound.effects)), sound.speed

    ours = [[list(map(parts, sounds)) for sounds in channels_of(tune)] for tune in TUNES]
    pyxel.load(str(art_file(BOSS_MUSIC)))
    assert ours == [
        [[parts(pyxel.sounds[n]) for n in seq] for seq in pyxel.musics[tune.value.number].seqs][:3]
        for tune in TUNES
    ]


@pytest.mark.slow
def test_the_tunes_are_as_loud_as_the_calm_ones_and_carry_on_a_phone(tmp_path):
    loudest_calm = max(measured(tune, tmp_path)[0] for tune in CALM)
    for tune in TUNES:
        level, share_over_200_hz, peak = measured(tune, tmp_path)
        assert level >= loudest_calm, tune
        assert share_over_200_hz > 0.75, tune
        assert peak < 0.75, tune  # with room left for an effect


@pytest.mark.parametrize("layout", [1, 2, 3])
def test_a_file_with_the_stock_boss_tune_gets_each_boss_its_own(layout):
    load_resources(SAMPLES / f"layout-{layout}.pyxres")
    assert notes(channels_of(Tune.QUEEN)) == notes(tune_at(Tune.QUEEN.value))


def test_saving_in_pyxels_editor_is_not_an_edit(tmp_path):
    pyxel.save(str(tmp_path / "mine.pyxres"))
    load_resources(tmp_path / "mine.pyxres")
    assert notes(channels_of(Tune.QUEEN)) == notes(tune_at(Tune.QUEEN.value))


@pytest.mark.parametrize(
    ("bank", "number", "change", "first_notes"),
    [
        ("sounds", 129, {"notes": [40, 41]}, [40, 41]),
        ("sounds", 128, {"volumes": [1]}, [28, -1]),
        ("musics", 14, {"seqs": [[130]]}, [4, 4]),
    ],
)
def test_a_users_own_boss_tune_plays_at_every_boss(bank, number, change, first_notes, tmp_path):
    document = read_document(SAMPLES / "layout-3.pyxres")
    document[bank][number] |= change
    write_document(document, tmp_path / "mine.pyxres")
    load_resources(tmp_path / "mine.pyxres")
    assert [notes(channels_of(tune))[0][:2] for tune in TUNES] == [first_notes] * len(TUNES)
    assert notes(channels_of(Tune.TITLE)) == notes(tune_at(Tune.TITLE.value))
