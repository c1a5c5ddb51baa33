"""The pages of options, and binding keys."""

import pytest
import pyxel
from driver import Driver
from hands import click_item
from steps.options import open_page
from steps.swipes import Phone

from game.input.keys import DEFAULT, LAYOUTS, key_name
from game.scenes.confirm import Confirm
from game.scenes.menus.key_options import KeyOptions
from game.scenes.menus.options import PAGES
from game.settings.table import TABLE, Group
from game.system.host import Host
from game.ui.focus import id_of
from game.ui.font import glyphs
from game.ui.text import CUT


@pytest.mark.parametrize("host", [Host, Phone])
@pytest.mark.parametrize("page", PAGES)
def test_every_row_and_value_is_whole(start, screen, monkeypatch, page, host):
    monkeypatch.setattr(Driver, "host", host)
    driver = open_page(start, page)
    for id in [item.id for item in driver.scene.items()]:
        driver.select(id)
        item = driver.focus[id]
        if id == "pump":  # a row of pictures
            continue
        assert " ".join(item.help.split()) in screen.words
        seen = set()
        while item.adjust and item.value() not in seen:
            seen.add(item.value())
            driver.tap(pyxel.KEY_RIGHT)
            assert (f"<{item.value()}>" in screen.words, CUT in screen.words) == (True, False)
        driver.click(128, 4)
        assert "Back" in screen.words


def test_the_driver_reaches_every_option_from_any_page(start):
    driver = open_page(start, "Keys")
    for name, setting in TABLE.items():
        if setting.group and setting.group is not Group.PUMP and not setting.needs_touch:
            driver.select(id_of(label := name.replace("_", " ").capitalize()))
            assert (driver.scene.title, driver.scene.menu.target.label) == (
                setting.group.value,
                label,
            )


def test_two_players_are_chosen_under_play(start):
    open_page(start, "Play").choose("players")
    assert start().stage.settings.players == 2


@pytest.mark.parametrize("frames", [1, 10, 40])
@pytest.mark.parametrize("job", ["Pip build", "Wren build", "Back", "Pip down"])
def test_binding_a_key_does_not_press_it(start, screen, job, frames):
    driver = open_page(start, "Keys")
    driver.choose(id_of(job))
    assert "Press the key" in screen.words
    driver.run(frames, pyxel.KEY_K)
    driver.run(1)
    driver.tap(pyxel.KEY_J)
    assert (type(driver.scene), driver.scene.menu.target.label) == (KeyOptions, job)
    assert driver.stage.controls.keys == DEFAULT | {job.lower(): pyxel.KEY_K}
    before = screen.words, driver.scene.menu.index
    driver.tap(pyxel.KEY_K)
    assert (screen.words, driver.scene.menu.index) != before  # the next press counts


def test_the_key_that_changes_the_layout_does_not_do_its_new_job(start):
    driver = open_page(start, "Keys")
    driver.run(10, pyxel.KEY_Z)
    assert (driver.stage.controls.keys, driver.scene.menu.index) == (LAYOUTS["AZERTY"], 0)


def test_a_double_click_still_asks_for_the_key(start, screen):
    driver = open_page(start, "Keys")
    for _ in range(2):
        click_item(driver, "pip-up")
    assert "Press the key for Pip up" in screen.words


@pytest.mark.parametrize("row", ["Layout", "Reset keys"])
def test_ones_own_keys_go_only_after_a_yes(start, row):
    driver = open_page(start, "Keys")
    driver.choose("pip-build")
    driver.tap(pyxel.KEY_K)
    for answer, key in (("No", pyxel.KEY_K), ("Yes", pyxel.KEY_SPACE)):
        driver.choose(id_of(row))
        assert isinstance(driver.scene, Confirm)
        driver.choose(id_of(answer))
        assert driver.stage.controls.keys["pip build"] == key
        assert start().stage.controls.keys["pip build"] == key


def test_accented_keys_are_named_by_their_labels():
    assert [key_name(ord(letter), glyphs(False)) for letter in "éßł"] == ["É", "ß", "Ł"]


def test_a_page_offers_no_russian_layout_and_mends_a_saved_one(start, monkeypatch):
    start().stage.store.change(lambda save: save.keys.update(LAYOUTS["Russian"]))
    monkeypatch.setattr(Host, "has_latin_keys", True)
    driver, seen = start(), set()
    assert driver.stage.controls.keys == LAYOUTS["QWERTY"]
    for label in ("Options", "Keys", *["Layout"] * 4):
        driver.choose(id_of(label))
        seen.add(driver.stage.controls.keys["wren up"])
    assert seen == {pyxel.KEY_W, pyxel.KEY_Z}
