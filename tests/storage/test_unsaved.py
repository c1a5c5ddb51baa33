"""What cannot be written is marked as unsaved, and is written once it can be."""

from dataclasses import replace

from disks import room_for
from steps.coast_editing import BAY, edit, islets, saved
from steps.workshop import drag

from game.shell.app import RETRY_EVERY
from game.storage.store import SAVED_AFTER_ALL


def is_marked(screen):
    return any(line.words == "!" for line in screen.written)


def test_a_coast_drawn_on_a_full_disk_is_saved_on_leaving(start):
    driver, _ = edit(start)
    with room_for(50):
        drag(driver, (3, 3))
    assert saved(start) == []
    driver.app.save_now()
    assert [islets(coast) for coast in saved(start)] == [[(3, 3)]]


def test_the_mark_lasts_until_a_later_try_succeeds(start, screen):
    driver, _ = edit(start)
    assert not is_marked(screen)
    with room_for(50):
        drag(driver, (3, 3))
        driver.run(3 * RETRY_EVERY)
    assert (driver.stage.notices.waiting, is_marked(screen)) == ([], True)
    driver.run(RETRY_EVERY)
    assert (driver.stage.notices.waiting, is_marked(screen)) == ([SAVED_AFTER_ALL], False)
    assert [islets(coast) for coast in saved(start)] == [[(3, 3)]]


def test_coasts_are_said_to_be_in_the_workshop_only_once_they_are_stored(start):
    stage, coasts = start().stage, [replace(BAY, name=name) for name in ("Ebb", "Fen", "Gat")]
    with room_for(50):
        assert not stage.keep(coasts)
    assert stage.notices.waiting[-1] == "3 coasts are not saved yet"
    assert stage.keep(coasts)
    assert (stage.notices.waiting[-1], len(saved(start))) == ("3 coasts are in your Workshop", 3)
