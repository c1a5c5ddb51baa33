"""The bosses' tunes: which one plays, and how it is made."""

import pytest
import pyxel
from driver import start_pyxel
from loudness import seconds
from support import RESOURCES

from game.modes import Expedition, Playthrough
from game.resources.document import art_file
from game.rules.creatures.kinds import SWIMMERS
from game.rules.tuning import Tuning
from game.shell.live_art import load_resources
from game.sound.audio import EFFECTS_CHANNEL, Audio
from game.sound.library import playable, tune_at
from game.sound.tunes import BOSS_MUSIC, BOSS_TUNES, Tune, tune_for

TUNES = [tune for tunes in BOSS_TUNES.values() for tune in tunes]
CALM = [tune for tune in Tune if tune.name.endswith("EBB")]


@pytest.fixture(autouse=True)
def built_in_resources():
    start_pyxel()
    yield
    load_resources(RESOURCES)


def notes(channels):
    return [[note for sound in sounds for note in sound.notes] for sounds in channels if sounds]


def test_every_boss_has_a_melody_of_its_own():
    assert set(BOSS_TUNES) == {kind.kind for kind in SWIMMERS if kind.boss}
    assert len({tuple(notes(tune_at(tune.value))[0]) for tune in TUNES}) == len(TUNES)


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


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_is_long_and_quick_and_its_channels_loop_together(tune):
    channels = tune_at(tune.value)
    (length,) = set(map(seconds, channels))
    assert length > 20
    assert channels[0][0].speed < min(tune_at(calm.value)[0][0].speed for calm in CALM)


def test_what_plays_is_what_pyxel_itself_reads_from_the_file():
    def parts(sound):
        return *map(list, (sound.notes, sound.tones, sound.volumes, sound.effects)), sound.speed

    ours = [[[parts(playable(s)) for s in sounds] for sounds in tune_at(t.value)] for t in TUNES]
    pyxel.load(str(art_file(BOSS_MUSIC)))
    assert ours == [
        [[parts(pyxel.sounds[n]) for n in seq] for seq in pyxel.musics[tune.value.number].seqs][:3]
        for tune in TUNES
    ]
