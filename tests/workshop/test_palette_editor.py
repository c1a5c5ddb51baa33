"""The palette editor: what it opens, what it may replace, and how it is worked."""

import pytest
import pyxel
from hands import click_item, drop
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_LEFT as LEFT
from pyxel import GAMEPAD1_BUTTON_START as START
from steps.swipes import stroke

from game.palette import load_palette, roles, to_colours
from game.storage.own_palette import add_palette
from game.ui.focus import id_of
from game.ui.text import CUT
from game.workshop.screens.home import Workshop
from game.workshop.screens.palette_panels import ROWS, SWATCHES, WARNINGS

OWN = load_palette("dusk")
OWN[roles.SEA] = 0x123457


def editing(start, own=OWN, **flags):
    driver = start(mode="workshop", **flags)
    if own:
        add_palette(driver.stage.store, to_colours(own))
    driver.choose("your-palette")
    driver.run(30)
    return driver


def saved(driver):
    driver.stage.store.refresh()
    return driver.stage.store.save.palette


def darken(driver):
    driver.select("light")
    driver.tap(LEFT, LEFT)


def start_from_neon(driver):
    driver.choose("start-from")
    driver.choose("neon")


def type_colour(driver, words="#ABC"):
    driver.choose("type-a-colour")
    driver.write(words)
    driver.tap(START)


def test_it_opens_ones_own_and_a_look_changes_nothing(start):
    driver = editing(start, palette="neon")
    driver.choose("undo")
    assert list(pyxel.colors) == OWN
    driver.tap(B)
    assert isinstance(driver.scene, Workshop)
    assert (list(pyxel.colors), saved(driver)) == (load_palette("neon"), to_colours(OWN))


@pytest.mark.parametrize("change", [darken, start_from_neon, type_colour])
@pytest.mark.parametrize("answer", ["Replace it", "Keep the old one"])
def test_ones_own_is_replaced_only_on_asking(start, screen, change, answer):
    driver = editing(start)
    change(driver)
    new = list(pyxel.colors)
    driver.tap(B, B, B)
    assert "Replace your palette?" in screen.words
    assert saved(driver) == to_colours(OWN) != to_colours(new)
    driver.choose(id_of(answer))
    kept = new if answer == "Replace it" else OWN
    assert isinstance(driver.scene, Workshop)
    assert (list(pyxel.colors), saved(driver)) == (kept, to_colours(kept))
    assert start().stage.live.colours == kept


@pytest.mark.parametrize("meanwhile", [{}, {"palette": "peat"}])
def test_a_closed_window_keeps_both_palettes_and_the_edit_goes_on(start, meanwhile):
    darken(driver := editing(start))
    new = list(pyxel.colors)
    start().stage.live.choose(meanwhile)
    driver = editing(start, None)
    assert list(pyxel.colors) == new != OWN
    driver.click(*SWATCHES[roles.EEL].middle)
    type_colour(driver)
    new[roles.EEL] = 0xAABBCC
    driver = editing(start, None)
    assert (list(pyxel.colors), saved(driver)) == (new, to_colours(OWN))
    driver.choose("undo")
    assert list(pyxel.colors) == OWN


@pytest.mark.parametrize("answer", ["Replace it", "Keep the old one"])
def test_an_edit_that_outlived_its_window_is_asked_about_once(start, answer):
    darken(editing(start))
    new = list(pyxel.colors)
    start().stage.live.choose({"palette": "peat"})
    (driver := editing(start, None)).tap(B)
    driver.choose(id_of(answer))
    own, in_use = (new, new) if answer == "Replace it" else (OWN, load_palette("peat"))
    assert (saved(driver), list(pyxel.colors)) == (to_colours(own), in_use)
    driver = editing(start, None)
    assert list(pyxel.colors) == own
    driver.tap(B)
    assert isinstance(driver.scene, Workshop)


def test_a_first_palette_is_kept_unasked_until_another_is_started_from(start, screen):
    darken(driver := editing(start, None))
    first = to_colours(list(pyxel.colors))
    start_from_neon(driver)
    driver.tap(B)
    assert ("Replace your palette?" in screen.words, saved(driver)) == (True, first)


@pytest.mark.parametrize("own", [None, OWN])
def test_a_second_windows_palette_is_not_replaced_unasked(start, screen, own):
    one, two = editing(start, own), editing(start, own)
    type_colour(two)
    two.tap(B)
    if own:
        two.choose("replace-it")
    theirs = saved(two)
    darken(one)
    one.tap(B)
    assert "Another window" in screen.words
    assert (saved(one), theirs[12:18]) == (theirs, "aabbcc")


def test_two_windows_unanswered_edits_are_each_asked_about(start):
    one, two = editing(start), editing(start)
    darken(one)
    edits = [list(pyxel.colors)]
    type_colour(two)
    edits.append(list(pyxel.colors))
    for edit in reversed(edits):
        driver = editing(start, None)
        assert list(pyxel.colors) == edit != OWN
        driver.tap(B)
        driver.choose("keep-the-old-one")
    assert [*start().stage.store.save.palettes.texts().values()] == [to_colours(OWN)]


def test_a_drop_leaves_ones_own_and_can_be_undone(start, tmp_path):
    (tmp_path / "a.hex").write_text("000000\nffffff")
    drop(driver := editing(start), tmp_path / "a.hex")
    assert (set(pyxel.colors), saved(driver)) == ({0, 0xFFFFFF}, to_colours(OWN))
    driver.choose("undo")
    assert list(pyxel.colors) == OWN


@pytest.mark.parametrize("redo", [(pyxel.KEY_Y,), (pyxel.KEY_SHIFT, pyxel.KEY_Z)])
def test_undo_and_redo_keys(start, redo):
    darken(driver := editing(start))
    darker = list(pyxel.colors)
    type_colour(driver)
    typed = list(pyxel.colors)
    for keys, colours in (((pyxel.KEY_Z,), darker), (redo, typed)):
        driver.run(10, pyxel.KEY_CTRL, *keys)
        driver.run(1)
        assert list(pyxel.colors) == colours


def test_a_dial_is_dragged_past_its_end_as_one_step(start):
    driver = editing(start)
    x, y = driver.focus["light"].track.middle
    for place in ((x, y), (x + 20, y + 16)):
        pyxel.set_mouse_pos(*place)
        driver.run(3, pyxel.MOUSE_BUTTON_LEFT)
    pyxel.set_mouse_pos(400, y + 48)  # and let go in the same frame
    driver.run(30)
    assert (pyxel.colors[roles.SEA], driver.scene.menu.target.label) == (0x3598FF, "Light")
    click_item(driver, "undo")
    assert list(pyxel.colors) == OWN


def test_a_finger_drags_a_dial(phone):
    driver = editing(phone)
    stroke(driver, driver.focus["strength"].track.middle, (-ROWS.width // 2, 0))
    assert pyxel.colors[roles.SEA] == 0x575757


def test_a_click_on_a_blank_repeats_nothing(start):
    driver = editing(start)
    for words in ("111", "222"):
        type_colour(driver, words)
    driver.run(30)
    click_item(driver, "undo")
    for blank in (WARNINGS.middle, (200, 60), (ROWS.x + 8, ROWS.bottom + 1)):
        driver.click(*blank)
    assert pyxel.colors[roles.SEA] == 0x111111


def test_a_mistyped_colour_can_be_mended(start):
    driver = editing(start)
    driver.click(*SWATCHES[roles.EEL].middle)
    type_colour(driver, "12345")
    assert "2b74ae" in driver.stage.notices.waiting[0]
    driver.write("6")
    driver.tap(START)
    assert pyxel.colors[roles.EEL] == 0x123456


@pytest.mark.parametrize("page", ["Start from", "Swap, share", None])
def test_every_list_is_whole_and_takes_a_finger(start, screen, page):
    darken(driver := editing(start))
    driver.choose(id_of(page)) if page else driver.tap(B)
    assert (CUT not in screen.words, driver.scene.layout.pitch) == (True, 16)


def test_a_dial_takes_a_typed_number_and_its_arrows_step(start):
    driver = editing(start)
    driver.select("light")
    driver.write("40")
    driver.tap(pyxel.KEY_RETURN)
    assert pyxel.colors[roles.SEA] == 0x3598FF
    driver.click(*driver.focus["light"].less.middle)
    assert driver.focus["light"].value() == 39
