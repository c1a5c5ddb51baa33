"""A save in play does not wait for the disk, and is as safe as any other."""

import gc
import os
import threading

import pytest

from game.modes import Expedition, Playthrough
from game.rules.tuning import Tuning
from game.storage import Store
from game.storage.autosave import Autosave
from game.storage.save_format import from_json
from game.system.save_places import SaveFile


def win(store, coast):
    store.change(lambda save: save.add_medals(coast, 1), hurried=True)


def medals(path):
    return sorted(from_json(path.read_bytes()).medals)


def points(place):
    [scores] = Store(place, pytest.fail).save.scores.values()
    return [score.points for score in scores]


@pytest.fixture
def slow_disk(monkeypatch):
    """Another thread's sync waits until `free` is set. `waits` has this thread's syncs."""
    free, waits, fsync = threading.Event(), [], os.fsync

    def slowly(file):
        if threading.current_thread() is threading.main_thread():
            waits.append(file)
        else:
            free.wait(10)
        fsync(file)

    monkeypatch.setattr(os, "fsync", slowly)
    yield free, waits
    free.set()
    SaveFile.wait_for_disk()


def test_the_save_is_there_at_once_and_a_whole_spare_stands_behind_it(tmp_path, slow_disk):
    (free, waits), store = slow_disk, Store(SaveFile(tmp_path), pytest.fail)
    win(store, "Bay")
    assert len(waits) == 2  # there was no spare yet
    win(store, "Cove")
    assert len(waits) == 2
    assert medals(tmp_path / "save.json") == ["Bay", "Cove"]
    assert medals(tmp_path / "save.spare.json") == ["Bay"]
    free.set()
    SaveFile.wait_for_disk()
    (tmp_path / "save.json").write_text("")
    assert sorted(Store(SaveFile(tmp_path), [].append).save.medals) == ["Bay", "Cove"]


def test_no_garbage_is_collected_on_the_thread_that_syncs(tmp_path):
    """It could hold one of Pyxel's images, which only the main thread may free."""
    store, threads, usual = Store(SaveFile(tmp_path), pytest.fail), set(), gc.get_threshold()
    gc.callbacks.append(lambda *_: threads.add(threading.get_ident()))
    gc.set_threshold(1)
    try:
        for coast in "abcdef":
            win(store, coast)
        SaveFile.wait_for_disk()
    finally:
        gc.set_threshold(*usual)
        gc.callbacks.pop()
    assert (threads, gc.isenabled()) == ({threading.get_ident()}, True)


def test_a_late_spare_never_replaces_a_newer_one(tmp_path, slow_disk):
    (free, _), store = slow_disk, Store(SaveFile(tmp_path), pytest.fail)
    win(store, "Bay")
    win(store, "Cove")
    threading.Timer(0.05, free.set).start()
    store.change(lambda save: save.add_medals("Dune", 1))
    SaveFile.wait_for_disk()
    assert medals(tmp_path / "save.spare.json") == ["Bay", "Cove", "Dune"]


def test_a_run_waits_for_the_disk_only_when_it_is_left(tmp_path, slow_disk):
    (free, waits), game = slow_disk, Playthrough(Expedition(), 1, Tuning(), 1)
    free.set()
    autosave = Autosave(Store(SaveFile(tmp_path), pytest.fail), game, easier=False)
    for game.purse.score in (10, 20, 30):
        autosave.follow()
    assert (points(SaveFile(tmp_path)), len(waits)) == ([30], 0)
    autosave.save()
    assert len(waits) == 2


def test_the_last_part_stays_until_the_next_is_on_the_disk(tmp_path, slow_disk):
    (free, _), game = slow_disk, Playthrough(Expedition(), 1, Tuning(), 1)
    autosave = Autosave(Store(SaveFile(tmp_path), pytest.fail), game, easier=False)
    free.set()
    game.purse.score = 10
    autosave.follow()
    SaveFile.wait_for_disk()
    free.clear()
    game.purse.score = 20
    autosave.follow()
    max(tmp_path.glob("save.part-*")).write_text("")  # as a power cut would leave it
    assert points(SaveFile(tmp_path)) == [10]
