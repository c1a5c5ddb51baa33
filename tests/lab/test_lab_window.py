"""The Lab's first sight, panning, and what can be seen in each palette."""

import pytest
import pyxel
from steps.swipes import stroke

from game.lab.screens import bench
from game.palette.oklab import oklab
from game.settings.table import TABLE


def test_the_lab_waits_on_the_field_and_names_the_map_that_it_shows(start, screen):
    driver = start(mode="lab")
    driver.run(40)
    experiment = driver.scene.experiment
    assert (experiment.position, "Map A, the field" in screen.words) == (0, True)
    driver.tap(pyxel.KEY_SPACE)
    driver.run(150)
    assert (experiment.playing, "Map B, the copy" in screen.words) == (True, True)
    experiment.seek(experiment.length)
    driver.run(1)
    assert "Map A, the field" in screen.words


def zoomed(driver):
    driver.scene.view.zoom = 8
    driver.run(20)
    return driver.scene, driver.scene.scroll_bars.bars


def test_the_mouse_pans_a_zoomed_map_and_the_fill_does_not_pull_it_back(start):
    driver = start(mode="lab")
    driver.choose("run")
    lab, bars = zoomed(driver)
    for bar in bars.values():
        for place in (bar.middle, bench.WINDOW.middle, (255, 200)):
            pyxel.set_mouse_pos(*place)
            driver.run(2, pyxel.MOUSE_BUTTON_LEFT)
        driver.run(10)
    assert (lab.shape, lab.experiment.playing) == ("midgame", True)
    box = lab.view.box
    assert lab.view.cell_at(lab.grid, box.right - 1, box.bottom - 1) == (40, 26)
    before = lab.view.first
    pyxel.set_mouse_pos(*box.middle)
    pyxel.set_btnv(pyxel.MOUSE_WHEEL_Y, 1)
    driver.run(1)
    assert lab.view.first == (before[0], before[1] - 2)


def test_a_finger_pans_a_zoomed_map_and_draws_nothing(phone):
    driver = phone(mode="lab")
    lab, bars = zoomed(driver)
    stroke(driver, (bars[0].x + 5, bars[0].y + 5), (200, -30))
    assert (lab.view.first, lab.shape) == ((lab.view.hidden(lab.grid)[0], 0), "midgame")


def stands_out(place, ground):
    light, dark = (oklab(pyxel.colors[pyxel.pget(*point)])[0] for point in (place, ground))
    return abs(light - dark) >= 0.2


def has_an_edge(box, ground):
    return any(stands_out((box.middle[0], box.y + down), ground) for down in range(3))


@pytest.mark.parametrize("palette", TABLE["palette"].words)
def test_walls_and_buttons_stand_out_in_every_palette(start, palette):
    driver = start(mode="lab", palette=palette)
    driver.run(25)
    ground = 0, 0
    x, y = bench.WINDOW.x + bench.CELL, bench.WINDOW.y + 12 * bench.CELL  # the left shore
    assert stands_out((x - 1, y), (x + 1, y + 1))
    assert stands_out((bench.WINDOW.x, y), ground)
    assert has_an_edge(driver.focus["step"].box, ground)
    driver.choose("race")
    driver.run(25)
    assert has_an_edge(driver.focus["step"].box, ground)
