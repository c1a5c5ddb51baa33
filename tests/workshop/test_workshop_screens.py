"""Every Workshop screen can be read and tapped, and a coast's name survives all of them."""

import unicodedata
from dataclasses import replace

import pytest
import pyxel
from inputs import COASTS
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_DOWN as DOWN
from pyxel import GAMEPAD1_BUTTON_DPAD_LEFT as LEFT
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT
from pyxel import GAMEPAD1_BUTTON_START as START
from steps.workshop import new_coast, palette_editor, press

from game.coasts import load_coast, read_coast
from game.coasts.stock import saved_name
from game.palette import roles
from game.storage.own_coasts import keep_coast, own_coasts
from game.ui.focus import id_of
from game.ui.layout import BACK_BUTTON
from game.ui.text import CUT, shown
from game.workshop.screens.palette_panels import SWATCHES

FINGER = 16
PAGES = ("rules", "share")


def editing(start, **values):
    driver = start(mode="workshop")
    driver.scene.receive(replace(COASTS[0], **values))
    driver.run(20)
    return driver


def visit_rows(driver, screen):
    """All that is written while each row is selected."""
    menu, words = driver.scene.menu, []
    assert min(menu.layout.row(0)[2:]) >= FINGER
    for _ in (target for target in menu.targets if not target.pointer_only):
        driver.tap(DOWN)
        words.append(screen.words)
    return " ".join(words)


def test_the_lists_show_every_stock_name_and_hint_whole(start, screen):
    driver = start(mode="workshop")
    words = ""
    for id in driver.ids:
        driver.select(id)
        words += screen.words
    driver.choose("new-coast")
    driver.run(20)
    for _ in range(3):
        words += visit_rows(driver, screen)
        driver.choose("page")
    assert CUT not in words
    assert [coast.name for coast in COASTS if f"{coast.name} {coast.hint}" not in words] == []


@pytest.mark.parametrize("device", ["keys", "pad", "mouse", "finger"])
def test_each_screen_fits_the_prompts_of_each_device(request, screen, device):
    start = request.getfixturevalue("phone" if device == "finger" else "start")
    driver = editing(start, hint="")
    controls, editor = driver.stage.controls, driver.scene

    def look():
        controls.on_pad, controls.pointing = device == "pad", device in ("mouse", "finger")
        driver.run(20)
        assert CUT not in screen.words
        assert ("Back" in screen.words.split()) == controls.pointing
        driver.stage.close()

    for page in PAGES:
        editor.focus[page].choose()
        look()
    look()
    for label in ("new-coast", "your-palette"):
        driver.choose(label)
        look()
    look()


def test_every_key_of_the_editor_takes_a_finger_and_explains_itself(start, screen):
    driver, editor = new_coast(start)
    driver.run(20)
    for target in editor.targets():
        box = target.box
        assert min(box.width, box.height) >= FINGER
        for corner in (box[:2], (box.right - 1, box.bottom - 1)):
            pyxel.set_mouse_pos(*corner)
            driver.run(1)
            assert target.help in screen.words


def test_a_pad_reaches_every_button_of_the_editor_and_each_row_leads_to_the_map(start):
    driver, editor = new_coast(start)
    reached = []
    for row in range(len({target.box.y for target in editor.targets()[1:]})):
        driver.tap(pyxel.GAMEPAD1_BUTTON_Y, *[DOWN] * row)
        while not editor.on_map and len(reached) < len(driver.ids):
            reached.append(driver.focus.target.id)
            driver.tap(RIGHT)
    assert reached == driver.ids[1:]


def test_a_click_under_the_panel_does_not_press_the_last_key(start):
    driver, editor = new_coast(start)
    press(driver, "undo")
    last = driver.focus["share"].box
    driver.click(*last.middle)
    driver.click(*BACK_BUTTON.middle)
    driver.click(last.middle[0], last.bottom + FINGER)
    assert driver.scene is editor


@pytest.mark.parametrize("page", PAGES)
def test_a_coasts_pages_cut_none_of_our_words(start, screen, page):
    driver = editing(start, hint="")
    press(driver, page)
    assert CUT not in visit_rows(driver, screen)


@pytest.mark.parametrize("letter", ["W", "Ż", "界", "\N{SQUARE RAD OVER S SQUARED}", "ﬄ"])
def test_the_longest_names_stay_in_their_places(start, screen, letter):
    driver = editing(start, name=letter * 32, hint=letter * 80)
    for page in PAGES:
        press(driver, page)
        assert shown(letter) * 4 in visit_rows(driver, screen)
        driver.tap(B)
    driver.tap(START, START, B)
    driver.run(20)
    driver.select("new-coast")
    assert CUT in screen.words


@pytest.mark.parametrize(
    ("name", "seen", "file"),
    [
        ("Île de Ré", "Île de Ré", "île-de-ré"),
        ("Łódź", "Łódź", "łódź"),
        ("Ło\u0301dz\u0301", "Łódź", "łódź"),
        ("Vịnh 東京", "Vinh □□", "vịnh-東京"),
    ],
)
def test_a_name_is_shown_stored_and_shared_unchanged(start, screen, capsys, home, name, seen, file):
    driver = editing(start)
    press(driver, "rules")
    driver.choose("name")
    driver.scene.words = ""
    driver.write(name)
    driver.tap(START)
    assert seen in screen.words
    driver.tap(B)
    assert seen in screen.words
    press(driver, "share")
    driver.choose("link")
    driver.choose("write-a-text-file")
    name = unicodedata.normalize("NFC", name)
    coast = replace(COASTS[0], name=name)
    assert read_coast(capsys.readouterr().out) == coast
    assert load_coast(str(home / f"polder-{file}.txt")) == coast
    driver = start(mode="workshop")
    driver.select(id_of(name))
    assert (seen in screen.words, [*own_coasts(driver.stage.store).values()]) == (True, [coast])


def test_the_way_back_from_a_trial_is_not_written_over_pip(start, screen):
    driver = editing(start)
    driver.tap(START)
    driver.run(20)
    driver.tap(pyxel.GAMEPAD1_BUTTON_A)  # the coast's hint has the screen until then
    driver.run(20)
    (prompt,) = [line for line in screen.written if "back to the editor" in line.words]
    assert abs(prompt.y - driver.world.pip.place[1]) > 2 * FINGER


def test_medals_stay_under_the_name_that_they_were_saved_under():
    assert saved_name(replace(COASTS[0], name="Île de Ré")) == "Île De Ré"


def test_a_long_list_of_ones_own_is_paged(start, screen):
    store = start().stage.store
    for number in range(8):
        keep_coast(store, replace(COASTS[0], name=f"Bay {number}"), str(number))
    driver = start(mode="workshop")
    driver.choose("page")
    assert ("Bay 1 Bay 0" in screen.words, "< 2/2 >" in screen.words) == (True, True)


def test_the_palette_editor_names_every_colour_and_counts_warnings_it_has_no_room_for(
    start, screen
):
    driver = palette_editor(start)
    driver.run(20)
    assert CUT not in visit_rows(driver, screen)
    assert min(SWATCHES[0][2:]) >= FINGER
    for name in roles.NAMES[roles.SEA + 1 :] + roles.NAMES[: roles.SEA + 1]:
        driver.tap(RIGHT)
        assert f"<{name}>" in screen.words
    for role in roles.CREATURES:
        driver.click(*SWATCHES[role].middle)
        driver.select("light")
        driver.tap(*[LEFT] * 40)
    warnings = driver.scene.warnings
    assert f"{warnings[0]}." in screen.words
    assert f"of {len(warnings)} warnings" in screen.words
