from dataclasses import replace
from urllib.parse import urlencode

import pytest
import pyxel
from hands import click_item
from pyxel import GAMEPAD1_BUTTON_A as A
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_DOWN as DOWN
from pyxel import GAMEPAD1_BUTTON_DPAD_LEFT as LEFT
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT
from pyxel import GAMEPAD1_BUTTON_Y as Y
from support import SAMPLES

from game.fill import WALL, format_map, parse_map
from game.fill.claim import FLOODS
from game.lab.experiment import HISTORY, Experiment
from game.lab.screens.lab import CAPTION, WINDOW
from game.lab.shapes import SHAPES, make_shape
from game.lab.verdict import CHECKING
from game.palette import roles
from game.rules.tuning import Pump
from game.settings.maps import load_map, load_map_and_rival, to_map_code
from game.settings.shared import read_shared
from game.settings.sources import Sources, read_query
from game.settings.table import Settings


def finished(experiment):
    while not experiment.over or experiment.caption == CHECKING:
        experiment.run(6000)
    return experiment


def with_map(start, tmp_path, rows):
    driver = start(mode="lab")
    (tmp_path / "map.txt").write_text(rows)
    pyxel.set_dropped_files([str(tmp_path / "map.txt")])
    driver.run(1)
    return driver, driver.scene


@pytest.mark.parametrize("flood", FLOODS)
def test_the_lit_lines_are_true_to_what_ran(flood):
    size = 1024 if flood == "recursive" else 2 + 2 * (flood != "rows")
    experiment = Experiment(make_shape("maze", 21, 15), Pump(size, flood))
    claim, stack = experiment.claim, experiment.claim.stack
    while not experiment.over:
        cells, overflows, searches = bytes(claim.b.cells), stack.overflows, not stack.used
        searches &= not claim.flood.done
        experiment.step()
        if experiment.lit is not None:
            lit = experiment.script[experiment.lit].code
            spilt = stack.overflows > overflows
            assert ("mark its row" in lit, "search" in lit) == (spilt, searches)
            assert not lit.strip().startswith("flood") or claim.b.cells != cells
            assert "skip" not in lit or claim.b.cells == cells
    assert flood == "recursive" or stack.overflows


def test_two_floods_race_on_one_map(start):
    driver = start(mode="lab", flood="recursive", stack_bytes=16)
    driver.choose("race")
    driver.choose("right")
    driver.run(200)
    race = driver.scene.track
    assert ([lane.pump.flood for lane in race.lanes], race.winner) == (["recursive", "rows"], 1)
    assert race.lanes[0].crashed


def test_a_file_of_defaults_leaves_the_lab_and_open_sea_their_own_algorithms(start):
    driver = start(Sources(config=vars(Settings(mode="lab"))))
    assert driver.scene.pump.algorithm == "regions"
    assert driver.stage.settings.tuning.pump.algorithm == "simple"


def test_the_lab_obeys_its_settings_and_a_link_carries_them_with_the_map(start, tmp_path, capsys):
    assert start(mode="lab").scene.pump.algorithm == "regions"
    (tmp_path / "map.txt").write_text("..#K.")
    pump = {
        "algorithm": "simple",
        "paint": "wipe",
        "overflow": "drop",
        "flood": "rows",
        "stack_bytes": 8,
    }
    driver = start(map=str(tmp_path / "map.txt"), **pump)
    driver.choose("share")
    sent = capsys.readouterr().out
    pasted = start()
    pasted.scene.paste(sent)
    for lab in (
        driver.scene,
        pasted.scene,
        start(**read_query(urlencode(read_shared(sent)))[0]).scene,
    ):
        assert (lab.pump, format_map(lab.grid)) == (Pump(**pump), ["..#K."])


def test_the_recursive_flood_is_only_for_the_lab_and_the_fill_command(
    refused, polder, tmp_path, start
):
    (tmp_path / "map.txt").write_text("....\n....")
    arguments = "fill", tmp_path / "map.txt", "--flood", "recursive", "--stack-bytes"
    assert polder(*arguments, 32)[1] == "oooo\noooo\n"
    assert "stack overflow: call 8 deep" in refused(*arguments, 28)
    assert "only for --mode lab" in refused("--flood", "recursive")
    assert "only for --mode lab" in refused("export", "--flood", "recursive", "--out", tmp_path)
    driver = start(address="?mode=open-sea&flood=recursive")
    assert (driver.world.tuning.pump.flood, len(driver.stage.notices.waiting)) == ("span", 1)


@pytest.mark.parametrize(
    ("pump", "why"),
    [
        (Pump(), "No seed was dropped"),
        (Pump(2), "No seed was dropped"),
        (Pump(64, "pixel"), "Other seeds"),
        (Pump(2, paint="wipe"), "A wipe"),
    ],
)
def test_when_drop_loses_nothing_it_says_why(pump, why):
    assert (
        why
        in finished(Experiment(make_shape("open", 12, 12), replace(pump, overflow="drop"))).caption
    )


@pytest.mark.parametrize("flood", FLOODS)
@pytest.mark.parametrize("shape", ["comb", "spiral"])
@pytest.mark.parametrize(("size", "paint"), [(2, "flood"), (4096, "flood"), (4096, "wipe")])
def test_what_it_says_to_try_is_new_and_does_lose_cells(flood, shape, size, paint):
    def verdict(shape, **pump):
        return finished(
            Experiment(make_shape(shape, 21, 15), Pump(overflow="drop", **pump))
        ).caption

    settings = {"shape": shape, "stack_bytes": size, "flood": flood, "paint": paint}
    changes = {
        "Paint flood": ("paint", "flood"),
        "Flood span": ("flood", "span"),
        "Stack 2": ("stack_bytes", 2),
        "the comb": ("shape", "comb"),
    }
    said, _, advice = verdict(**settings).partition(": try ")
    assert bool(advice) == ("Exactly right" in said)
    if advice:
        for name, value in map(changes.get, advice.rstrip(".").split(", ")):
            assert settings[name] != value
            settings[name] = value
        assert "missed" in verdict(**settings)


def test_a_dropped_seed_lights_the_line_that_drops_it():
    experiment = Experiment(parse_map(".....\n.#.#."), Pump(2, overflow="drop"))
    while not (experiment.claim.dropped or experiment.over):
        experiment.step()
    assert experiment.script[experiment.lit].code == "  no room? drop it"
    assert "mark" not in " ".join([*(line.code for line in experiment.script), experiment.caption])


@pytest.mark.parametrize("zoom", [2, 8])
@pytest.mark.parametrize(("algorithm", "wrong"), [("simple", True), ("regions", False)])
def test_a_wrong_verdict_looks_wrong_and_marks_its_cells(start, algorithm, wrong, zoom):
    driver = start(map=to_map_code(parse_map("..#..#K.")), algorithm=algorithm)
    lab = driver.scene
    lab.view.zoom = zoom
    lab.experiment.seek(999)
    driver.run(20)
    corners = [lab.view.cell_box(lab.grid, (x, 0))[:2] for x in (0, 1, 3, 4)]
    assert [pyxel.pget(*at) == roles.CRAB for at in corners] == [False, False, wrong, wrong]
    assert pyxel.pget(0, CAPTION.y) == (roles.CRAB if wrong else roles.DEEP)


def test_a_drawing_outlasts_a_change_of_shape_and_leaving_and_can_be_undone(start):
    driver = start(mode="lab")
    lab, pictures = driver.scene, [format_map(driver.scene.grid)]
    for stroke in (
        ((163, 61), (139, 61)),
        ((127, 30), (127, -50)),
    ):  # from the border, and off the top
        for place in stroke:
            pyxel.set_mouse_pos(*place)
            driver.run(1, pyxel.MOUSE_BUTTON_LEFT)
        driver.run(1)
        pictures.append(format_map(lab.grid))
    assert (pictures[2][12][34:], [row[31] for row in pictures[2][:6]]) == ("#" * 7, [*"#####."])
    driver.choose("shape")
    other = start(mode="lab")
    other.select("shape")
    other.tap(LEFT, LEFT)
    assert format_map(other.scene.grid) == pictures[2]
    driver.tap(LEFT)
    for picture in pictures[1::-1]:
        driver.choose("undo")
        assert format_map(lab.grid) == picture


def test_the_menu_takes_the_mouse_while_the_pad_draws(start):
    driver = start(mode="lab")
    driver.choose("draw")
    click_item(driver, "puts")
    assert (driver.scene.pencil.puts_keepers, driver.scene.pencil.cursor) == (True, None)


def test_single_steps_show_seeds_where_they_are(start, tmp_path):
    driver, lab = with_map(start, tmp_path, ".....\n.#.#.\n.#.#.")
    driver.choose("step")
    assert lab.experiment.caption.startswith("Copy map A")
    driver.tap(A)
    driver.run(5)
    assert lab.experiment.claim.stack.seeds() == [(0, 1), (2, 1), (4, 1)]
    assert "as far as the run goes" in lab.experiment.caption

    def row_on_screen(y):
        left, top, _, _ = WINDOW.centre(100, 60)
        return [pyxel.pget(left + 20 * x + 13, top + 20 * y + 6) for x in range(5)]

    assert row_on_screen(1) == [roles.GOLD, roles.EARTH] * 2 + [roles.GOLD]
    assert row_on_screen(0)[2:] == [roles.FOAM] * 3
    driver.tap(Y)
    assert row_on_screen(0)[2:] == [roles.SEA] * 3  # a survey leaves map A alone


def test_the_rig_and_shape_change_on_the_spot(start):
    driver = start(mode="lab")
    lab = driver.scene
    for label in ("stack", "flood", "algorithm", "overflow"):
        driver.choose(label)
    assert lab.experiment.pump == Pump(1024, "pixel", "simple", "drop")
    shapes = set()
    for _ in SHAPES:
        driver.choose("shape")
        driver.choose("zoom")
        driver.run(10)
        shapes.add(bytes(lab.grid.cells))
    assert len(shapes) == 8


def test_drawing_by_pad(start, tmp_path):
    driver, lab = with_map(start, tmp_path, ".....\n.....\n.....")
    driver.choose("draw")
    driver.run(1, A)
    driver.run(1, A, DOWN)
    driver.tap(RIGHT, Y, B)
    assert format_map(lab.grid) == [".....", "..#..", "..#K."]
    assert driver.scene is lab


def test_drawing_by_mouse_leaves_no_gaps(start, tmp_path):
    driver, lab = with_map(start, tmp_path, ".....\n.....\n.....")
    for y in (42, 90):
        pyxel.set_mouse_pos(83, y)
        driver.run(1, pyxel.MOUSE_BUTTON_LEFT)
    driver.run(1)
    pyxel.set_mouse_pos(40, 42)
    driver.tap(pyxel.MOUSE_BUTTON_RIGHT)
    click_item(driver, "run")
    driver.run(120)
    assert format_map(lab.experiment.claim.a) == ["K.#oo", "..#oo", "..#oo"]


def test_a_bad_map_is_reported_and_the_largest_scrolls(start, tmp_path):
    driver, lab = with_map(start, tmp_path, "###\n#.\n")
    assert "line 2: ragged" in driver.stage.notices.waiting[0]
    assert WALL in lab.grid.cells
    driver, lab = with_map(start, tmp_path, ("." * 256 + "\n") * 256)
    lab.speed = 240
    driver.choose("run")
    driver.run(120)
    assert lab.view.cell_at(lab.grid, 100, lab.view.box.bottom - 1)[1] > 200


def test_speed_is_in_steps_a_second_and_the_graph_stays_bounded():
    experiment = Experiment(make_shape("open", 200, 200), Pump(65536, "pixel"))
    experiment.step()
    experiment.play_or_pause()
    for _ in range(120):
        experiment.run(15)
    assert experiment.claim.steps == 200 + 30
    for _ in range(30):
        experiment.run(100_000)
    assert HISTORY // 2 <= len(experiment.depths) <= HISTORY


def test_a_smaller_map_chosen_by_mouse_resets_the_scroll(start, tmp_path):
    driver, lab = with_map(start, tmp_path, ("." * 256 + "\n") * 256)
    driver.choose("run")
    driver.run(300)
    driver.select("shape")
    pyxel.set_mouse_pos(*lab.focus.target.box[:2])
    driver.run(3, pyxel.MOUSE_BUTTON_LEFT)
    assert (lab.grid.width, lab.view.cell_at(lab.grid, *WINDOW[:2])) == (41, (0, 0))


def test_a_palette_can_be_dropped_on_the_lab_too(start, tmp_path):
    with_map(start, tmp_path, "# two colours\n#000000\n#ffffff")
    assert set(pyxel.colors) == {0, 0xFFFFFF}


def test_a_click_and_a_key_in_one_frame_leave_only_once(start):
    driver = start(mode="lab")
    pyxel.set_mouse_pos(5, 218)  # Back
    driver.run(1, pyxel.MOUSE_BUTTON_LEFT, B)
    assert len(driver.stage.scenes) == 1


def test_the_verdict_counts_drained_water_even_if_its_keeper_sits_in_a_hole():
    grid = parse_map("K#.....\n##.#.#K")
    run = finished(Experiment(grid, Pump(2, "span", "simple", "drop")))
    assert format_map(run.claim.a) == ["K#ooooo", "##o#.#K"]
    assert run.caption.endswith("Wrong: 6 cells claimed by mistake!")


def test_a_large_maps_verdict_is_spread_over_frames():
    experiment = Experiment(make_shape("pillars", 256, 256), Pump())
    experiment.claim.finish()
    captions = [experiment.run(0) or experiment.caption for _ in range(400)]
    assert captions.count(CHECKING) > 100
    assert captions[-1].endswith("Exactly right, with no holes.")


def test_a_map_code_of_version_1_opens():
    assert format_map(load_map((SAMPLES / "map-code-1.txt").read_text("utf-8"))) == [
        "..#K.",
        ".##..",
    ]


def test_a_races_code_of_version_1_opens():
    grid, rival = load_map_and_rival((SAMPLES / "race-code-1.txt").read_text("utf-8"))
    assert (format_map(grid), rival) == (["..#K.", ".##.."], ("queue", 60))


def test_a_damaged_map_in_a_link_gives_a_notice_and_the_lab_still_opens(start):
    driver = start(map="m1-abcd")
    assert (driver.scene.shape, "damaged" in driver.stage.notices.waiting[0]) == ("midgame", True)
