"""What a user composed is what plays, and what they left alone gets today's mix."""

import shutil

import pytest
import pyxel
from driver import start_pyxel
from restext import write_document
from support import RESOURCES, SAMPLES

from game.resources.document import read_document
from game.shell.live_art import load_resources
from game.sound.effects import SOUNDS, VOICES, Click
from game.sound.library import Slot, sound_at, tune_at
from game.sound.tunes import Tune

EFFECTS = {slot for slot, _ in SOUNDS.values()} | {c.value for c in Click} | {*VOICES.values()}


@pytest.fixture(autouse=True)
def built_in_resources():
    start_pyxel()
    yield
    load_resources(RESOURCES)


def parts(sound):
    return [*map(list, (sound.notes, sound.tones, sound.volumes, sound.effects)), sound.speed]


def heard():
    tunes = {t: [list(map(parts, sounds)) for sounds in tune_at(t.value) if sounds] for t in Tune}
    return tunes | {slot: parts(sound_at(slot)) for slot in EFFECTS}


def number_in(layout, slot):
    if slot.file is None:
        return slot.number
    if layout not in (2, 3):
        return None
    if slot.file == "more_sounds":
        return {16: None, 17: 77, 18: 77, 19: None}.get(slot.number, 64 + slot.number)
    return (8, 9, 10, 11, 12, 13, 15)[slot.number] if slot.file == "sea_music" else 14


@pytest.fixture
def load(tmp_path):
    def load(document):
        write_document(document, tmp_path / "mine.pyxres")
        load_resources(tmp_path / "mine.pyxres")

    return load


@pytest.mark.parametrize("layout", [1, 2, 3, 4])
def test_what_was_left_alone_gets_todays_mix_even_after_pyxel_saves_it(layout, tmp_path):
    today = heard()
    pyxel.load(str(shutil.copy(SAMPLES / f"layout-{layout}.pyxres", tmp_path)))
    pyxel.save(str(tmp_path / "saved.pyxres"))
    for path in (SAMPLES / f"layout-{layout}.pyxres", tmp_path / "saved.pyxres"):
        load_resources(path)
        changed = [key for key, sound in heard().items() if sound != today[key]]
        assert changed == ([Slot(7)] if layout == 1 else [])  # that sample has an edited sound


@pytest.mark.parametrize("layout", [1, 2, 3, 4])
@pytest.mark.parametrize("change", [{"speed": 77}, {"notes": []}, {"volumes": [1, 2]}])
def test_an_edit_in_any_slot_plays(layout, change, load):
    today, mine = heard(), read_document(SAMPLES / f"layout-{layout}.pyxres")
    mine["sounds"] = [sound | change for sound in mine["sounds"]]
    load(mine)
    sounds = [
        [s[p] for p in ("notes", "tones", "volumes", "effects", "speed")] for s in mine["sounds"]
    ]
    for key, playing in heard().items():
        number = number_in(layout, key.value if isinstance(key, Tune) else key)
        if number is None:
            assert playing == today[key], key
        elif isinstance(key, Tune):
            assert playing == [[sounds[n] for n in seq] for seq in mine["musics"][number]["seqs"]]
        else:
            assert playing == sounds[number], key


def test_every_slot_of_an_older_file_is_still_heard():
    assert {number_in(3, tune.value) for tune in Tune} == set(range(16))
    assert {number_in(3, slot) for slot in EFFECTS} == {None, *range(32), *range(64, 80)}


def test_one_edited_part_keeps_the_rest_of_its_tune_and_no_other(load):
    today, mine = heard(), read_document(SAMPLES / "layout-3.pyxres")
    mine["sounds"][91]["notes"][0] = 20  # in the bass
    mine["musics"][0]["seqs"] = [[38, 17]]  # from sounds that they left alone
    load(mine)
    now = heard()
    assert {key for key in now if now[key] != today[key]} == {Tune.MEADOW_FLOOD, Tune.TITLE}
    assert [sounds[0][-1] for sounds in now[Tune.MEADOW_FLOOD]] == [30, 15, 15]
    assert now[Tune.TITLE][0][1][0] == mine["sounds"][17]["notes"]
