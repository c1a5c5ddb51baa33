"""The chart and its medals, and the screens between and after seas."""

import shutil
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path

import pytest
import pyxel
from bots import Bot
from legible import within
from pictures import play_coast

from game.expedition import SEAS
from game.modes import Expedition, Playthrough, Voyage
from game.modes.run import picture_of
from game.palette import roles
from game.rules.tools import Tool
from game.rules.tuning import Tuning
from game.scenes.play.chart import TURNS, Chart
from game.scenes.play.crossing import Crossing
from game.scenes.play.ending import LINE_TIME, Ending
from game.scenes.play.summary import Summary
from game.storage.save import Record, record_key
from game.ui import layout, sprites, text
from game.ui.focus import NOWHERE
from game.view import sea_map
from game.view.cast.tool_looks import TOOL_WORDS
from game.view.readouts.results import EASIER_MEANS

SAMPLES = Path(__file__).parents[1] / "samples"


def show(driver, scene):
    driver.stage.open(scene, wipe=False)
    driver.run(3)
    return scene


def chart(driver):
    return show(driver, Chart(driver.stage))


def point(driver, swiping=False):
    driver.stage.controls.pointing, driver.stage.controls._swipes = True, swiping
    driver.app.draw()


def win_everything(save, coasts):
    for coast in coasts:
        save.add_medals(coast.name, 7, easier=True)
        save.records[record_key(coast.name)] = Record(123456, 36000)
        save.records[record_key(coast.name, 2)] = Record(123456, 36000)


def expedition(seed, number):
    return Playthrough(Expedition(), seed, Tuning(), number, tools=list(Tool)[: number - 1])


@pytest.mark.parametrize(("version", "medals", "next_coast"), [(1, 4, 2), (2, 5, 3), (3, 5, 3)])
def test_saved_medals_stay_the_lone_beavers_and_their_coasts_are_open_for_two(
    start, screen, tmp_path, version, medals, next_coast
):
    (tmp_path / "saves").mkdir()
    shutil.copy(SAMPLES / f"save-{version}.json", tmp_path / "saves" / "save.json")
    assert chart(start(players=1)).index == next_coast
    assert f"Medals {medals}/" in screen.words
    assert (EASIER_MEANS in screen.words) == (version > 1)
    assert chart(start(players=2)).index == next_coast
    assert "Chart for two" in screen.words
    assert "Medals 0/" in screen.words
    assert "*" not in screen.words


@pytest.mark.slow
def test_two_beavers_win_medals_of_their_own_and_open_the_next_coast_for_all(start, screen):
    driver = start(players=2, seed=2, target=5)
    play_coast(driver, 1)
    bot = Bot()
    while not driver.world.over:
        driver.play.game.tick(bot.command(driver.world))
    driver.run(2)
    save = start().stage.store.save
    assert list(save.medals) == list(save.easier_medals) == ["Eel Bay-for-two"]
    assert chart(start(players=2)).index == 1
    assert "Medals 0/" not in screen.words
    assert EASIER_MEANS in screen.words
    assert chart(start(players=1)).index == 1
    assert "Medals 0/" in screen.words


def test_every_coast_is_told_in_full(start, screen):
    driver = start()
    coasts = driver.stage.coasts
    driver.stage.store.change(lambda save: win_everything(save, coasts))
    scene = chart(driver)
    for scene.index, coast in enumerate(coasts):
        point(driver, swiping=scene.index % 2)
        assert coast.hint in screen.words
        assert EASIER_MEANS in screen.words
        assert text.CUT not in screen.words


@pytest.mark.parametrize("letter", "WŻę")
def test_the_longest_names_fit_and_every_page_can_be_clicked_to(start, screen, letter):
    driver = start(players=2)
    driver.stage.coasts = [replace(driver.stage.coasts[0], name=letter * 32, hint=letter * 80)] * 64
    chart(driver)
    for way, page in (("on", 2), ("on", 3), ("back", 2), ("back", 1)):
        driver.click_on(f"page-{way}")
        assert f" {page}/8 " in screen.words


def test_each_tool_is_told_in_two_lines_of_the_pause_and_in_full_at_a_crossing(start, screen):
    driver = start()
    scene = show(driver, Crossing(driver.stage, expedition(1, 1), print, print))
    for tool, (name, words) in TOOL_WORDS.items():
        room = layout.WIDEST - sprites.TOOLS[tool].width - layout.GAP
        assert len(text.lines(f"{name}: {words}", room)) <= 2
        assert "keeper" not in words
        scene._tools = [tool] * 2
        point(driver)
        assert text.shown(f"{name}: {words}") in screen.words


@pytest.mark.slow
def test_every_crossing_of_an_expedition_can_be_read(start, screen):
    driver = start()
    for number in range(1, SEAS):
        game = expedition(number, number)
        show(driver, Crossing(driver.stage, game, print, print))
        point(driver, swiping=number % 2)
        assert game.next_sea(richer=True).name in screen.words


def test_a_full_summary_can_be_read(start, screen):
    driver, game = start(), expedition(1, SEAS)
    game._polders = [picture_of(game.world.field)] * SEAS
    show(driver, Summary(driver.stage, game))
    driver.run(90)
    point(driver)
    assert "12 of 12 polders" in screen.words


@pytest.mark.parametrize("mode", [Voyage, Expedition])
def test_an_ending_tells_its_story_line_by_line(start, screen, mode):
    driver = start()
    scene = show(driver, Ending(driver.stage, mode.story))
    assert mode.story[1] not in screen.words
    scene.age = LINE_TIME * len(mode.story)
    point(driver)
    assert " ".join(mode.story) in screen.words
    driver.settle()
    driver.tap(pyxel.GAMEPAD1_BUTTON_A)
    assert driver.scene is not scene


def long_chart(driver, count):
    coast = driver.stage.coasts[0]
    coasts = [replace(coast, name=f"Bay {number}") for number in range(count)]
    return show(driver, Chart(driver.stage, mode=Voyage(coasts)))


def test_every_stop_of_any_route_has_room_for_a_finger():
    for count in range(1, 65):
        sheets = sea_map.sheets_for(count)
        assert [index for sheet in sheets for index in sheet] == list(range(count))
        for sheet in sheets:
            bays = [sea_map.bay(sheet, index) for index in sheet]
            assert all(within(bay, sea_map.AREA) for bay in bays)
            assert not any(one.meets(other) for one, other in combinations(bays, 2))
            assert not any(turn.holds(bay.middle) for turn in TURNS.values() for bay in bays)


@pytest.mark.parametrize("count", [1, 6, 19])
def test_arrows_follow_the_route_to_its_ends_and_a_click_finds_every_stop(start, count):
    driver = start()
    scene = long_chart(driver, count)
    for key, stops in ((pyxel.KEY_RIGHT, range(count)), (pyxel.KEY_LEFT, range(count)[::-1])):
        for index in stops:
            assert scene.index == index
            driver.tap(key)
        assert scene.index == stops[-1]
    for index in range(1, count):
        name = f"coast-{index + 1}"
        driver.click_on("page-on" if driver.focus[name].box == NOWHERE else name)
        assert (driver.scene, scene.index) == (scene, index)
    driver.click_on(f"coast-{count}")
    assert driver.world.coast.name == f"Bay {count - 1}"


def test_up_and_down_cross_the_channel(start):
    driver, seen = start(), []
    scene = long_chart(driver, 6)
    for key in (pyxel.KEY_UP, pyxel.KEY_DOWN, pyxel.KEY_DOWN, pyxel.KEY_UP):
        driver.tap(key)
        seen.append(scene.index)
    assert seen == [0, 1, 1, 0]


def test_a_bay_turns_green_when_it_is_won(start):
    driver = start()
    scene = chart(driver)

    def green(index):
        x, y, width, height = sea_map.bay(sea_map.sheets_for(18)[0], index).inset(6)
        spots = product(range(x, x + width), range(y, y + height))
        return [pyxel.pget(*spot) for spot in spots].count(roles.GRASS) > 100

    assert (green(0), green(1)) == (False, False)
    driver.stage.store.change(lambda save: save.add_medals("Eel Bay", 1, easier=False))
    scene.enter()
    driver.run(1)
    assert (green(0), green(1)) == (True, False)


def test_the_fullest_chart_can_be_read(start, screen):
    driver = start(players=2)
    coasts = [replace(driver.stage.coasts[0], name=f"Bay {number}") for number in range(64)]
    mode = Voyage(coasts)
    for coast in coasts:
        driver.stage.store.save.add_medals(f"{mode.saved_name(coast)}-for-two", 7, easier=True)
    driver.stage.store.change(lambda save: None)
    scene = show(driver, Chart(driver.stage, mode=mode))
    for scene.index in range(0, 64, 7):
        driver.run(1)
        assert "Medals 192/192" in screen.words
