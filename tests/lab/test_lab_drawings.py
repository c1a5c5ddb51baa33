"""Nothing that is drawn in the Lab is lost."""

import pytest
import pyxel
from hands import click_item, drop
from pyxel import KEY_CTRL, KEY_GUI, KEY_SHIFT, KEY_Y, KEY_Z
from steps.lab_drawings import HERE, LINKED, MINE, THERE, go_to, picture
from steps.swipes import stroke

from game.fill import parse_map
from game.lab.shapes import SHAPES
from game.settings.maps import to_map_code
from game.ui.focus import id_of


def saved(driver):
    driver.stage.store.refresh()
    return sorted(driver.stage.store.save.drawings.texts().values())


def chord(driver, *keys):
    driver.run(10, *keys)
    driver.run(1)


@pytest.mark.parametrize("flags", [{}, {"map": to_map_code(parse_map(LINKED))}])
def test_a_click_on_a_stock_or_linked_map_begins_a_drawing_that_outlasts_a_reload(artist, flags):
    driver = artist(**flags)
    shape, before = driver.scene.shape, picture(driver)
    driver.click(*HERE)
    sketch = picture(driver)
    assert (driver.scene.shape, sketch == before) == ("your own 2", False)
    driver = artist(**flags)
    for name, drawing in ((shape, before), ("your own", MINE), ("your own 2", sketch)):
        go_to(driver, name)
        assert picture(driver) == drawing


def test_undo_takes_strokes_only_off_the_open_map(start):
    driver = start(mode="lab")
    stock = picture(driver)
    driver.click(*HERE)
    drawing = picture(driver)
    go_to(driver, "comb")
    driver.choose("undo")
    assert (driver.scene.shape, saved(driver)) == ("comb", [drawing])
    go_to(driver, "your own")
    driver.choose("undo")
    assert (picture(driver), saved(driver)) == (stock, [])
    driver.choose("redo")
    assert (picture(driver), saved(driver)) == (drawing, [drawing])


@pytest.mark.parametrize(("command", "redo"), [(KEY_CTRL, (KEY_Y,)), (KEY_GUI, (KEY_SHIFT, KEY_Z))])
def test_undo_and_redo_keys_work_and_paint_nothing_while_the_pad_draws(start, command, redo):
    driver = start(mode="lab")
    driver.click(*HERE)
    first = picture(driver)
    driver.click(*THERE)
    second = picture(driver)
    driver.choose("draw")
    chord(driver, command, KEY_Z)
    assert (picture(driver), saved(driver)) == (first, [first])
    chord(driver, command, *redo)
    assert (picture(driver), saved(driver)) == (second, [second])


def test_keep_saves_a_map_as_it_is_and_delete_asks_first(artist):
    driver = artist(map=to_map_code(parse_map(LINKED)))
    driver.choose("keep")
    for answer, left in (("No", [LINKED, MINE]), ("Yes", [MINE])):
        driver.choose("delete")
        driver.choose(id_of(answer))
        assert saved(driver) == left
    assert artist().scene.drawings.names() == [*SHAPES, "your own"]


def test_two_windows_first_drawings_are_both_kept(start):
    one, other = start(mode="lab"), start(mode="lab")
    one.click(*HERE)
    other.click(*THERE)
    assert saved(other) == sorted([picture(one), picture(other)])


def test_two_windows_versions_of_one_drawing_are_both_kept(artist):
    one, other = artist(), artist()
    for driver in (one, other):
        go_to(driver, "your own")
    one.click(83, 42)
    other.click(83, 82)
    both = ["K.#..\n.###.\n.....", "K....\n.###.\n..#.."]
    assert saved(other) == both
    go_to(one, "your own 2")
    assert picture(one) == both[1]


def test_dropped_maps_stay_in_the_list_once_and_hide_no_other(artist, tmp_path):
    driver = artist()
    for name, rows in (("comb", "..#"), ("your own", "#.."), ("comb", "..#")):
        (tmp_path / f"{name}.txt").write_text(rows)
        drop(driver, tmp_path / f"{name}.txt")
    assert driver.scene.drawings.names() == [*SHAPES, "comb 2", "your own 2", "your own"]
    assert (picture(driver), saved(driver)) == ("..#", [MINE])


def test_a_click_on_a_blank_repeats_no_button(start):
    driver = start(mode="lab")
    driver.choose("run")
    click_item(driver, "step")
    click_item(driver, "step")
    steps = driver.scene.experiment.position
    for blank in ((200, 121), (200, 150), (128, 200), (128, 218), (60, 4)):
        driver.click(*blank)
    assert (driver.scene.experiment.position, steps > 0) == (steps, True)
    driver.click(*driver.focus["map"].box.middle)
    driver.select("shape")
    driver.click(200, 120)  # under this tab's last row
    assert (driver.scene.shape, driver.focus.target.label) == ("midgame", "Shape")


def test_a_flick_ends_where_the_button_is_let_go(start):
    driver = start(map=to_map_code(parse_map(".....\n.....\n.....")))
    pyxel.set_mouse_pos(83, 42)
    driver.run(1, pyxel.MOUSE_BUTTON_LEFT)
    pyxel.set_mouse_pos(83, 82)
    driver.run(1)
    assert saved(driver) == ["..#..\n..#..\n..#.."]


def test_a_finger_draws_walls_and_puts_keepers(phone):
    driver = phone(map=to_map_code(parse_map(".....\n.....\n.....")))
    stroke(driver, (83, 42), (0, 40))
    stroke(driver, driver.focus["pen"].box.middle)
    stroke(driver, driver.focus["puts"].box[:2])
    stroke(driver, (40, 42), (0, 20))
    assert saved(driver) == ["K.#..\n..#..\n..#.."]


def test_a_wall_at_the_edge_is_rubbed_out_unless_it_frames_the_map(start):
    for rows, after in (("#....\n.....\n.....", "."), ("#####\n#...#\n#####", "#")):
        driver = start(map=to_map_code(parse_map(rows)))
        driver.click(40, 42)
        assert picture(driver) == after + rows[1:]
