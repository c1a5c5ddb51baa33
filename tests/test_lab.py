import pyxel
from pyxel import GAMEPAD1_BUTTON_A as A
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_DOWN as DOWN
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT
from pyxel import GAMEPAD1_BUTTON_Y as Y

from game.fill import WALL, format_map, parse_map
from game.lab.experiment import HISTORY, Experiment
from game.lab.shapes import SHAPES, make_shape
from game.lab.tour import TOUR
from game.lab.verdict import CHECKING
from game.palette import roles
from game.rules.tuning import Rig
from game.scenes.lab import Lab
from game.scenes.tour import Tour


def finished(experiment):
    while "claimed" not in experiment.caption:
        experiment.run(6000)
    return experiment


def with_map(start, tmp_path, text):
    driver = start(mode="lab")
    driver.tap(A)  # pause
    (tmp_path / "map.txt").write_text(text)
    pyxel.set_dropped_files([str(tmp_path / "map.txt")])
    driver.run(1)
    return driver, driver.scene


def test_the_tour_shows_what_it_says():
    runs = [finished(stop.experiment()) for stop in TOUR]
    verdicts = [run.caption.split(". ")[1] for run in runs]
    assert [verdict.startswith("Wrong") for verdict in verdicts] == [0, 1, 0, 1, 0, 0, 0, 1, 0]
    assert (runs[0].claim.met, runs[0].claim.region) == (1, 1)  # it inverted, after one survey
    assert "1 keeper buried" in verdicts[1]
    assert "left wet" in verdicts[3]
    assert (runs[5].claim.stack.peak > 256, runs[5].claim.stack.overflows) == (True, 0)
    assert runs[6].claim.stack.peak == 2
    assert runs[8].claim.stack.overflows > 0


def test_the_tour_can_be_walked_to_its_end(start):
    driver = start(mode="lab")
    driver.choose("Guided tour")
    for _ in TOUR:
        assert isinstance(driver.scene, Tour)
        driver.tap(A)
    assert isinstance(driver.scene, Lab)


def test_single_steps_show_seeds_where_they_are(start, tmp_path):
    driver, lab = with_map(start, tmp_path, ".....\n.#.#.\n.#.#.")
    driver.choose("Step")
    assert lab.experiment.caption.startswith("Copy map A")
    driver.tap(A)
    driver.run(5)
    assert lab.experiment.claim.stack.seeds() == [(0, 1), (2, 1), (4, 1)]
    assert "flood its whole run" in lab.experiment.caption

    def row_on_screen(y):
        return [pyxel.pget(70 + 8 * x + 3, 70 + 8 * y + 3) for x in range(5)]

    assert row_on_screen(1) == [roles.GOLD, roles.EARTH] * 2 + [roles.GOLD]
    assert row_on_screen(0)[2:] == [roles.FOAM] * 3
    driver.tap(Y)
    assert row_on_screen(0)[2:] == [roles.SEA] * 3  # a survey leaves map A alone


def test_the_rig_and_shape_change_on_the_spot(start):
    driver = start(mode="lab")
    lab = driver.scene
    for label in ("Stack", "Flood", "Algorithm", "Overflow"):
        driver.choose(label)
    assert lab.experiment.rig == Rig(1024, "pixel", "simple", "drop")
    shapes = set()
    for _ in SHAPES:
        driver.choose("Shape")
        driver.choose("Zoom")
        driver.run(10)
        shapes.add(bytes(lab.grid.cells))
    assert len(shapes) == 8


def test_drawing_by_pad(start, tmp_path):
    driver, lab = with_map(start, tmp_path, ".....\n.....\n.....")
    driver.choose("Draw")
    driver.run(1, A)
    driver.run(1, A, DOWN)
    driver.tap(RIGHT, Y, B)
    assert format_map(lab.grid) == [".....", "..#..", "..#K."]
    assert driver.scene is lab


def test_drawing_by_mouse_leaves_no_gaps(start, tmp_path):
    driver, lab = with_map(start, tmp_path, ".....\n.....\n.....")
    for x, y, button in ((90, 72, "LEFT"), (90, 90, "LEFT"), (72, 72, "RIGHT")):
        pyxel.set_mouse_pos(x, y)
        driver.run(1, getattr(pyxel, f"MOUSE_BUTTON_{button}"))
    driver.run(1)
    pyxel.set_mouse_pos(200, 15)
    driver.tap(pyxel.MOUSE_BUTTON_LEFT)  # Run
    driver.run(120)
    assert format_map(lab.experiment.claim.a) == ["K.#oo", "..#oo", "..#oo"]


def test_a_bad_map_is_reported_and_the_largest_scrolls(start, tmp_path):
    driver, lab = with_map(start, tmp_path, "###\n#.\n")
    assert "line 2: ragged" in driver.stage.notices.waiting[0]
    assert WALL in lab.grid.cells
    driver, lab = with_map(start, tmp_path, ("." * 256 + "\n") * 256)
    driver.choose("Run")
    driver.run(500)
    assert lab.view.cell_at(lab.grid, 100, 150)[1] > 200


def test_speed_is_in_steps_a_second_and_the_graph_stays_bounded():
    experiment = Experiment(make_shape("open", 200, 200), Rig(65536, "pixel"))
    experiment.step()
    for _ in range(120):
        experiment.run(15)
    assert experiment.claim.steps == 200 + 30
    for _ in range(30):
        experiment.run(100_000)
    assert HISTORY // 2 <= len(experiment.depths) <= HISTORY


def test_one_key_overlays_the_stack_in_play(start):
    driver = start(mode="open-sea")
    driver.run(1)
    assert pyxel.pget(13, 30) != roles.INK
    driver.tap(pyxel.KEY_TAB)
    assert pyxel.pget(13, 30) == roles.INK


def test_a_smaller_map_chosen_by_mouse_resets_the_scroll(start, tmp_path):
    driver, lab = with_map(start, tmp_path, ("." * 256 + "\n") * 256)
    driver.choose("Run")
    driver.run(300)
    pyxel.set_mouse_pos(200, 55)  # Shape
    driver.run(3, pyxel.MOUSE_BUTTON_LEFT)
    assert (lab.grid.width, lab.view.cell_at(lab.grid, 4, 12)) == (43, (0, 0))


def test_a_palette_can_be_dropped_on_the_lab_too(start, tmp_path):
    with_map(start, tmp_path, "# two colours\n#000000\n#ffffff")
    assert set(pyxel.colors) == {0, 0xFFFFFF}


def test_a_click_and_a_key_in_one_frame_leave_only_once(start):
    driver = start(mode="lab")
    pyxel.set_mouse_pos(200, 147)  # Leave
    driver.run(1, pyxel.MOUSE_BUTTON_LEFT, A)
    assert len(driver.stage.scenes) == 1


def test_the_verdict_counts_drained_water_even_if_its_keeper_sits_in_a_hole():
    grid = parse_map("K#.....\n##.#.#K")
    run = finished(Experiment(grid, Rig(2, "span", "simple", "drop")))
    assert format_map(run.claim.a) == ["K#ooooo", "##o#.#K"]
    assert run.caption.endswith("Wrong: 6 cells of kept water drained!")


def test_a_large_maps_verdict_is_spread_over_frames():
    experiment = Experiment(make_shape("pillars", 256, 256), Rig())
    experiment.claim.finish()
    captions = [experiment.run(0) or experiment.caption for _ in range(400)]
    assert captions.count(CHECKING) > 100
    assert captions[-1].endswith("Exactly right, with no holes.")
