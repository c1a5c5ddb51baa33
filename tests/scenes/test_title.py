"""The title's rows and its drained word, and what the pause tells."""

import pytest
import pyxel
from hands import keep_run

from game.modes import Run
from game.rules.tools import Tool
from game.rules.units import SECOND
from game.scenes.menus.title import Title
from game.scenes.menus.ways import Ways
from game.scenes.play.harbour import Harbour
from game.scenes.play.pause import Pause
from game.ui import text
from game.ui.sheets import pixels
from game.ui.sprites import LOGO
from game.view.cast.tool_looks import TOOL_WORDS
from game.view.drained_word import DrainedWord, lettering
from game.view.title_picture import ABOUT

POLDER = "0" * 48 * 39


def labels(driver):
    return [item.label for item in driver.focus.targets if item.label]


def a_run(tools=(), **more):
    won = len(tools)
    return Run(11, 3, route=[False] * (won + 1), tools=list(tools), polders=[POLDER] * won, **more)


def test_the_first_row_is_the_harbour_then_an_expedition_then_the_run_that_waits(start):
    driver = start(new_player=True)
    assert labels(driver) == ["Play", "Ways to play", "Workshop", "Fill Lab", "Options", "Quit"]
    driver.tap(pyxel.KEY_SPACE)
    assert type(driver.scene) is Harbour
    driver.stage.close()
    driver.knows_the_game()
    assert driver.ids[0] == "expedition"
    driver.choose("voyage")
    keep_run(driver, a_run(played="earlier"))
    driver.tap(pyxel.KEY_ESCAPE)
    assert driver.focus.target.label == "Go on"
    driver.run(10, pyxel.KEY_SPACE)
    assert driver.play.game.seed == 11


def test_go_on_takes_the_run_last_played_whatever_its_mode_and_players(start):
    driver = start()
    keep_run(driver, a_run(played="a", window="1"))
    keep_run(driver, Run(20261226, 2, played="b", window="2", mode="daily", players=2))
    assert driver.focus.target.help == "Daily Sea, 2 players, or another game"
    driver.choose("go-on")
    driver.choose("go-on")
    game = driver.play.game
    assert (game.mode.name, game.seed, game.players) == ("daily", 20261226, 2)


def test_every_row_is_on_the_title_once_and_is_explained(start, screen):
    driver = start()
    keep_run(driver, Run(2**32 - 1, 3, played="a"))
    ids = driver.ids
    assert len(ids) == len(set(ids))
    assert len(ids) == 6
    for id in ids:
        driver.select(id)
        driver.run(1)
        assert driver.focus.target.help in screen.words
        assert driver.focus.target.box.bottom <= ABOUT.y


def test_each_way_to_play_has_its_line_and_leads_back_to_the_title(start, screen):
    driver = start()
    ways = "expedition", "daily-sea", "voyage", "the-old-pumps", "open-sea", "the-harbour"
    for id in ways:
        driver.choose("ways-to-play")
        assert driver.focus[id].help in screen.words
        driver.choose(id)
        assert len(driver.stage.scenes) == 2
        driver.stage.close()
        assert type(driver.scene) is Title


def test_the_number_of_players_is_a_switch(start, screen):
    driver = start()
    driver.select("players")
    driver.run(10, pyxel.KEY_SPACE)
    assert (driver.stage.settings.players, "2 players" in screen.words) == (2, True)
    driver.click_on("players")
    assert (driver.stage.settings.players, type(driver.scene)) == (1, Ways)


def test_a_row_can_be_chosen_while_the_logo_drains(start):
    driver = start()
    title = driver.scene
    driver.choose("voyage")
    assert (title.picture.word.done, driver.scene is title) == (False, False)


@pytest.mark.parametrize("words", [None, "i", "Één lange reis naar Texel", "W" * 80, "海", " "])
def test_any_word_drains_whole_on_a_tiny_stack(start, words):
    start()
    picture = lettering(words) if words else LOGO.copy()
    dry = bytes(pixels(picture))
    word, seen = DrainedWord(picture), set()
    for _ in range(4 * SECOND):
        seen.add(bytes(pixels(picture)))
        word.update()
    assert (word.done, bytes(pixels(picture))) == (True, dry)
    assert word.flood.stack.peak <= 16
    assert len(seen) > 10 or words == " "


@pytest.mark.parametrize("tools", [list(Tool)[:4], list(Tool)[4:15]])
def test_the_pause_shows_the_goal_and_every_tool_with_its_words(start, screen, tools):
    driver = start()
    keep_run(driver, a_run(tools, played="a"))
    driver.choose("go-on")
    driver.run(30)
    assert isinstance(driver.scene, Pause)
    read = ""
    for _ in range(3):
        read += screen.words
        driver.tap(pyxel.KEY_RIGHT)
    assert driver.world.goal.words(driver.world.target) in read
    for tool in tools:
        assert text.shown("{}: {}".format(*TOOL_WORDS[tool])) in read


def test_a_pads_x_chooses_and_builds_and_its_back_goes_back(start):
    driver = start()
    driver.select("options")
    driver.run(10, pyxel.GAMEPAD1_BUTTON_X)
    assert len(driver.stage.scenes) == 2
    driver.run(10, pyxel.GAMEPAD1_BUTTON_BACK)
    assert len(driver.stage.scenes) == 1
    driver = start(mode="open-sea", seed=1)
    driver.run(10, pyxel.GAMEPAD1_BUTTON_X, pyxel.GAMEPAD1_BUTTON_DPAD_UP)
    assert driver.world.pip.dike
