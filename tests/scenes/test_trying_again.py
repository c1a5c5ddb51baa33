"""One choice starts another try, from the pause or from a lost game."""

import pytest
import pyxel
from bots import Bot
from pyxel import GAMEPAD1_BUTTON_START as START

from game.rules.world import State
from game.scenes.play.play import Play
from game.scenes.play.summary import Summary


def scoring(start, initials="ZOE", **flags):
    driver = start(seed=1, fill_speed=1000, **flags)
    driver.stage.store.change(lambda save: setattr(save, "initials", initials))
    driver.bot_plays(Bot("bold", 1), lambda world: world.purse.score)
    return driver


def lose(driver):
    driver.play.game.settle()
    driver.world.purse.lives, driver.world.state = 0, State.LOST
    driver.run(1)
    driver.settle()


def signatures(driver):
    return [score.initials for table in driver.stage.store.save.scores.values() for score in table]


def test_the_pause_starts_a_drawn_coast_again_and_keeps_the_score(start):
    driver = scoring(start, mode="voyage", level=2)
    driver.tap(START)
    driver.click_on("try-again")
    game = driver.scene.game
    assert (game.number, game.world.dikes, game.purse.score) == (2, 0, 0)
    assert (signatures(driver), driver.stage.store.save.runs) == (["ZOE"], {})


def test_a_puzzle_is_tried_again_in_the_same_game(start):
    driver = start()
    for id in ("the-old-pumps", "play", "coast-1"):
        driver.choose(id)
    driver.read_cards()
    game, world = driver.play.game, driver.world
    driver.tap(START)
    driver.choose("try-again")
    assert (driver.scene.game is game, driver.world is world) == (True, False)


def test_a_generated_sea_has_no_second_try(start):
    driver = start(mode="open-sea")
    driver.tap(START)
    assert "try-again" not in driver.ids


@pytest.mark.parametrize("initials", ["ZOE", ""])
def test_one_press_follows_a_lost_game_with_another(start, initials):
    driver = scoring(start, initials, mode="open-sea")
    lose(driver)
    driver.tap(pyxel.KEY_SPACE)
    assert (type(driver.scene), driver.world.dikes, signatures(driver)) == (Play, 0, [initials])


def test_another_player_can_sign_the_lost_game(start):
    driver = scoring(start, mode="open-sea")
    lose(driver)
    driver.choose("sign")
    driver.tap(pyxel.KEY_A, pyxel.KEY_B, pyxel.KEY_RETURN)
    assert signatures(driver) == ["AB"]


def test_the_postcard_of_a_lost_expedition_does_not_stand_in_the_way(start):
    driver = scoring(start, mode="expedition", target=20)
    driver.bot_plays(Bot("hunter", 1))
    driver.after_a_win("sail-on")
    driver.choose("safer")
    lose(driver)
    assert type(driver.scene) is Summary
    driver.tap(pyxel.KEY_SPACE)
    assert (type(driver.scene), driver.play.game.number, signatures(driver)) == (Play, 1, ["ZOE"])
