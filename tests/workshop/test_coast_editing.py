"""The coast editor loses no work, says how to mend a fault, and takes a finger."""

import pytest
import pyxel
from hands import click_item
from inputs import COASTS
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT
from pyxel import GAMEPAD1_BUTTON_START as START
from pyxel import KEY_LCTRL, KEY_LGUI, KEY_LSHIFT, KEY_Y, KEY_Z
from steps.coast_editing import BAY, EEL, chord, coast, edit, islets, saved, with_dabs
from steps.swipes import stroke
from steps.workshop import drag, press

from game.coasts import read_coast, to_code, to_text
from game.coasts.checks import find_flaw
from game.expedition import SEAS, make_sea
from game.input.keys import DEFAULT
from game.storage.edit import Edit
from game.storage.own_coasts import keep_coast
from game.ui.layout import BACK_BUTTON, FINGER
from game.ui.text import CUT
from game.workshop.draft import empty_coast
from game.workshop.screens.coast_editor import PARTED, CoastEditor
from game.workshop.screens.editor_view import OVERVIEW
from game.workshop.screens.trial import Trial


def test_two_windows_on_one_coast_each_keep_their_work(start):
    key = keep_coast(start().stage.store, BAY)
    (first, _), (second, _) = edit(start, key=key), edit(start, key=key)
    for x in (3, 5):
        drag(first, (x, 3))
        drag(second, (x, 9))
    assert [*first.stage.notices.waiting] == [*second.stage.notices.waiting] == [PARTED]
    assert [(coast.name, islets(coast)) for coast in saved(start)] == [
        ("My coast (copy)", [(3, 3), (5, 3)]),
        ("My coast", [(3, 9), (5, 9)]),
    ]
    for _ in range(2):
        press(second, "undo")
    assert saved(start)[1] == BAY


def test_rules_and_deleting_spare_another_windows_work_too(start):
    key = keep_coast(start().stage.store, BAY)
    first, second, third = (edit(start, key=key)[0] for _ in range(3))
    drag(first, (3, 3))
    press(second, "rules")
    second.choose("more")
    second.choose("storm")
    press(third, "delete")
    third.choose("yes")
    assert [(coast.storm, islets(coast)) for coast in saved(start)] == [
        (False, [(3, 3)]),
        (True, []),
    ]


def test_a_coast_that_was_saved_in_other_words_is_not_taken_for_another_windows(start):
    Edit(start().stage.store, lambda save: save.coasts, "old").write(to_text(BAY) + "\n\n")
    drag(edit(start, key="old")[0], (3, 3))
    assert [islets(coast) for coast in saved(start)] == [[(3, 3)]]


def test_nothing_is_saved_until_something_is_drawn(start):
    driver, _ = edit(start)
    for page in ("rules", "share"):
        press(driver, page)
        driver.tap(B)
    assert saved(start) == []
    drag(driver, (3, 3))
    drag(driver, (5, 3))
    assert [islets(coast) for coast in saved(start)] == [[(3, 3), (5, 3)]]


@pytest.mark.parametrize("build", [pyxel.KEY_SPACE, KEY_LCTRL])
@pytest.mark.parametrize("command", [KEY_LCTRL, pyxel.KEY_RCTRL, KEY_LGUI])
def test_keys_undo_and_redo_one_step_and_paint_nothing(start, command, build):
    driver, dabs = with_dabs(start)
    driver.stage.controls.bind(DEFAULT | {"pip build": build})
    counts = []
    for keys in ([KEY_Z], [ord("я")], [KEY_Y], [KEY_LSHIFT, KEY_Z]):
        chord(driver, command, *keys)
        counts.append(dabs())
    assert counts == [2, 1, 2, 3]
    chord(driver, KEY_Z)
    assert dabs() == 4


def test_a_held_chord_repeats_with_ctrl_alone_and_never_changes_its_meaning(start):
    driver, dabs = with_dabs(start)
    driver.run(40, KEY_LGUI, KEY_Z)
    driver.run(1)
    assert dabs() == 2
    driver.run(40, KEY_LCTRL, KEY_Z)
    driver.run(40, KEY_Z)
    driver.run(1)
    assert dabs() == 0
    driver.run(10, KEY_LCTRL, KEY_LSHIFT, KEY_Z)
    driver.run(30, KEY_LCTRL, KEY_Z)
    assert dabs() == 3


def test_a_click_on_a_blank_repeats_no_key(start):
    driver, dabs = with_dabs(start)
    press(driver, "undo")
    for blank in ((220, 180), (100, 190), (100, 5), (200, 218)):
        driver.click(*blank)
    assert dabs() == 2


POND = ("#", (1, 1), (9, 9)), (".", (3, 3), (7, 7))


@pytest.mark.parametrize(
    ("drawn", "mend"),
    [
        (empty_coast(), "Put his hat on land beside the water"),
        (coast(("#", (1, 1), (30, 24))), "Paint some sea"),
        (coast(EEL, *POND), "Add an eel, pike or puffer here"),
        (coast(EEL, *POND, ("E", (5, 5))), "Lay a footpath to it from his shore, or fill it in"),
        (coast(("W", (1, 1))), "Paint sea round it, or move it"),
        (coast(("W", (5, 5)), ("Q", (9, 9))), "Paint sea over all but one"),
        (coast(("O", (5, 5))), "Put a mill out in the water"),
        (coast(EEL, goal="sheep"), "Add a sheep, or change the goal"),
    ],
)
def test_a_fault_says_how_to_mend_it_and_no_notice_covers_the_map(start, screen, drawn, mend):
    driver, editor = edit(start, drawn)
    driver.tap(START)
    assert (driver.scene, screen.panels, CUT in screen.words) == (editor, [], False)
    assert f"Not yet: it {editor.fault.words.rstrip(',')}. {mend}." in screen.words


def test_no_word_of_a_fault_outlasts_it(start, screen):
    driver, _ = edit(start, coast())
    press(driver, "share")
    driver.choose("link")
    assert len(driver.stage.notices.waiting) == 1
    driver.tap(B, START)
    press(driver, "E")
    drag(driver, (5, 5))
    assert ("keeper" in screen.words, "Ready to play" in screen.words) == (False, True)


ONE_DIKE = "has fish that one tiny dike would net all at once"


@pytest.mark.parametrize(
    ("boxes", "words"),
    [
        ([("E", (3, 3), (19, 4))], f"{ONE_DIKE}. Keep 12 at most"),
        ([("E", (3, 3), (28, 20))], f"{ONE_DIKE}. Keep 12 at most"),
        ([("Q", (9, 9)), ("E", (3, 3), (11, 3))], f"{ONE_DIKE}. Take some out, or widen"),
        ([("E", (3, 3), (15, 3))], "has 13 fish"),
        ([EEL, ("J", (3, 9), (26, 9))], "has 25 creatures. Keep 24 at most"),
        ([("W", (5, 5)), ("W", (15, 5))], "has 2 of one boss. Paint sea over all but one"),
    ],
)
def test_a_crowd_is_warned_of_but_still_opens_and_plays(start, screen, boxes, words):
    drawn = coast(*boxes)
    driver, _ = edit(start, drawn)
    assert (words in screen.words, "Ready to play" in screen.words) == (True, False)
    driver.tap(START)
    assert (type(driver.scene), read_coast(to_code(drawn))) == (Trial, drawn)


@pytest.mark.slow
def test_none_of_our_own_coasts_is_warned_of():
    seas = [make_sea(seed, n, True, 8) for seed in range(3) for n in range(1, SEAS + 1)]
    full = coast(("E", (3, 3), (14, 3)), ("J", (3, 9), (14, 9)))
    assert {find_flaw(drawn) for drawn in (*COASTS, *seas, full)} == {None}


def details(start, coast=BAY):
    driver, editor = edit(start, coast)
    driver.focus["rules"].choose()
    driver.run(1)
    return driver, editor.draft


@pytest.mark.parametrize(
    ("drawn", "rows"),
    [
        (BAY, "Goal Target Pace Par"),
        (coast(EEL, goal="timber"), "Goal Target Pace Par Timber"),
        (coast(EEL, goal="net"), "Goal Pace Par"),
        (coast(("W", (5, 5)), goal="timber"), "Goal Pace Par"),
    ],
)
def test_only_what_the_goal_uses_is_offered(start, drawn, rows):
    assert [item.label for item in details(start, drawn)[0].scene.items()[2:-1]] == rows.split()


def test_a_number_is_typed_corrected_and_refused(start, screen):
    driver, draft = details(start)
    driver.select("target")
    for digit in "455":
        driver.write(digit)
    chord(driver, pyxel.KEY_BACKSPACE)
    assert ("45_" in screen.words, draft.now.target) == (True, 75)
    chord(driver, pyxel.KEY_RETURN)
    assert saved(start)[0].target == 45
    driver.write("100000")
    driver.tap(pyxel.KEY_RETURN)
    assert (draft.now.target, *driver.stage.notices.waiting) == (45, "Target must be from 1 to 99")
    driver.select("par")
    driver.write("777")
    driver.click(*BACK_BUTTON.middle)
    assert (type(driver.scene), saved(start)[0].par) == (CoastEditor, 777)


@pytest.mark.parametrize("device", ["start", "phone"])
def test_a_number_is_dragged_in_one_step(request, device):
    start = request.getfixturevalue(device)
    driver, draft = details(start)
    track = driver.scene.focus.targets[3].track
    stroke(driver, (track.x, track.middle[1]), (57, 40))
    assert (saved(start)[0].target, draft.now.pace) == (45, 100)
    stroke(driver, track.middle, (200, 0))
    assert draft.now.target == 99
    chord(driver, KEY_LCTRL, KEY_Z)
    assert saved(start)[0].target == 45


def test_a_drag_ends_where_it_is_let_go_even_in_a_slow_frame(start):
    driver, draft = details(start)
    track = driver.scene.focus.targets[3].track
    for place, keys in ((track.middle, [pyxel.MOUSE_BUTTON_LEFT]), (track[:2], [])):
        pyxel.set_mouse_pos(*place)
        driver.run(1, *keys)
    assert draft.committed.target == 1


def test_each_arrow_of_a_short_value_is_a_finger_wide(start):
    driver, draft = details(start)
    driver.choose("more")
    stacks = []
    for across in (-1, -FINGER, -FINGER - 1, -2 * FINGER):
        click_item(driver, "stack", across)
        stacks.append(draft.now.stack)
    assert stacks == [2, 4, 2, 0]


def test_a_finger_drags_on_tiles_of_its_own_size_and_reaches_every_corner(request):
    driver, editor = edit(request.getfixturevalue("phone"))
    stroke(driver, driver.focus["zoom"].box.middle)
    stroke(driver, OVERVIEW.box.middle, (-90, -90))
    x, y, *_ = editor.view.box
    stroke(driver, (x + FINGER, y + FINGER), (2 * FINGER - 1, FINGER - 1))
    assert islets(editor.draft.now) == [(1, 1), (2, 1)]
    stroke(driver, OVERVIEW.box.middle, (90, 90))
    stroke(driver, editor.view.middle_of((30, 24)))
    assert islets(editor.draft.now)[2:] == [(30, 24)]


def test_the_close_view_follows_a_pad(start):
    driver, editor = edit(start)
    press(driver, "zoom")
    driver.tap(pyxel.GAMEPAD1_BUTTON_Y, *[RIGHT] * 12)
    assert (editor.tile[0], editor.view.tiles.right) == (28, 29)


def test_a_trial_waits_on_the_hint_and_then_takes_it_off_the_water(start, screen):
    driver, _ = edit(start, coast(EEL, hint="Mind the {eel}"))
    chord(driver, pyxel.KEY_RETURN)
    assert ("Mind the {eel}" in screen.words, driver.world.ticks) == (True, 0)
    driver.run(10, pyxel.KEY_LEFT)
    assert ("Mind" in screen.words, driver.world.ticks) == (False, 10)
