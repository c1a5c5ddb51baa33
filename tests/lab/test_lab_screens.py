"""Every page and state of the Lab, the race and the course, under the eye of `legible`."""

from itertools import product

import pytest
import pyxel
from hands import click_item, drop
from pyxel import GAMEPAD1_BUTTON_A as A
from pyxel import GAMEPAD1_BUTTON_DPAD_LEFT as LEFT
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT

from game.fill import Phase
from game.fill.claim import FLOODS
from game.fill.record import Deed
from game.lab.experiment import Experiment
from game.lab.screens import lab
from game.lab.scripts import script_for, told
from game.lab.shapes import SHAPES, make_shape
from game.lab.verdict import RIGHT as EXACT
from game.palette.roles import INK
from game.rules.tuning import Pump
from game.settings.table import TABLE
from game.ui import text
from game.ui.layout import BACK_BUTTON

PAIRED = Deed.SKIP, Deed.FLOOD, Deed.PUSH, Deed.SPILL  # told after another deed of the same step


def fits(words, box):
    return text.height(words, box.width) <= box.height


def is_blank(box):
    places = product(range(box.x, box.right), range(box.y, box.bottom))
    return all(pyxel.pget(*place) == INK for place in places)


def assert_whole(screen):
    assert text.CUT not in screen.words
    if BACK_BUTTON in screen.planks:
        assert [line.words for line in screen.written if line.box.meets(BACK_BUTTON)] == ["Back"]


def test_every_row_and_value_of_the_lab_is_whole_beside_the_back_button(start, screen):
    driver = start(mode="lab")
    scene = driver.scene
    turns = {"shape": len(SHAPES), "stack": len(TABLE["stack_bytes"].stops), "speed": 8}
    driver.run(20)
    for scene.tab in lab.TAB_NAMES:
        for id in driver.ids[driver.ids.index("time") + 1 :]:
            scene.focus.move_to(id)
            for _ in range(turns.get(id, 5) if scene.focus[id].adjust else 1):
                if adjust := scene.focus[id].adjust:
                    adjust(1)
                driver.stage.controls.pointing = True
                driver.run(1)
                assert scene.focus[id].label in screen.words
                assert BACK_BUTTON in screen.planks
                assert_whole(screen)


def test_tabs_turn_by_pad_and_by_click_and_hidden_rows_cannot_be_clicked(start, screen):
    driver = start(mode="lab")
    scene, seen = driver.scene, []
    driver.select("tabs")
    for key in (RIGHT, RIGHT, RIGHT, RIGHT, LEFT, A):
        driver.tap(key)
        seen.append(scene.tab)
    assert seen == ["Map", "Pen", "Fill", "Play", "Fill", "Play"]
    driver.click_on("map")
    assert ("Shape" in screen.words, "Algorithm" in screen.words) == (True, False)
    assert ("shape" in driver.ids, "flood" in driver.ids) == (True, False)


@pytest.mark.slow
def test_a_long_name_and_crowded_ids_stay_legible(start, screen, tmp_path):
    driver = start(mode="lab")
    path = tmp_path / f"ŻÉ{'W' * 60}.txt"
    path.write_text((".#" * 60 + "\n") * 3)
    drop(driver, path)
    driver.scene.speed = 60
    driver.choose("run")
    for _ in range(5):
        driver.choose("zoom")
        driver.run(30)
    assert "ŻÉW" in screen.words
    assert driver.scene.experiment.claim.region > 10


def test_the_longest_caption_and_every_verdict_fit():
    actions = [
        " ".join(told(script_for(flood, drops=False), act, (255, 255)) for act in acts)
        for flood in FLOODS
        for acts in [
            *([deed] for deed in Deed),
            *product([Deed.POP, Deed.FLOOD, Deed.PUSH], PAIRED),
        ]
    ]
    experiment = Experiment(make_shape("open", 256, 256), Pump(overflow="drop"))
    claim = experiment.claim
    claim.region, claim.flood.at = 252, (255, 255)
    captions = []
    for claim.phase, claim.met in product((Phase.SURVEY, Phase.PAINT), (0, 1)):
        captions += [f"{experiment._stage()} {action}" for action in actions]
    wrong = "Wrong: 65536 keepers buried, 65536 cells claimed by mistake, 65536 cells missed!"
    for outcome, paint, claim.dropped in product((wrong, EXACT), ("flood", "wipe"), (0, 1)):
        experiment.pump = Pump(overflow="drop", paint=paint)
        experiment.verdict.on = lambda _, words=outcome: f"Done: 65536 cells claimed. {words}"
        captions.append(experiment.conclusion())
    assert [caption for caption in captions if not fits(caption, lab.CAPTION)] == []


def test_the_race_fits_every_flood_with_the_largest_numbers(start, screen):
    driver = start(mode="lab", stack_bytes=65536)
    driver.choose("race")
    driver.run(20)
    for _ in FLOODS:
        click_item(driver, "left")
        for lane in driver.scene.track.lanes:
            lane.steps, lane.flood.stack.overflows = 8_888_888, 888_888
            lane.flood.stack.peak = 65536
        driver.run(1)
        assert "peak 65536" in screen.words
        assert_whole(screen)


def test_the_prompts_fit_a_player_who_swipes(start, screen):
    driver = start(mode="lab")
    driver.run(20)
    for label in ("draw", "race", "course"):
        driver.choose(label)
        driver.stage.controls.use_touch(True)
        driver.stage.controls.pointing = True
        driver.run(20)
        assert "Tap" in screen.words
        assert_whole(screen)
        driver.tap(pyxel.GAMEPAD1_BUTTON_B)
