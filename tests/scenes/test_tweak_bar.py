"""The stack and the palette in the pause, and the last field drained again behind it."""

from dataclasses import replace

import pytest
import pyxel
from bots import Bot

from game.coasts import code_of
from game.modes import OpenSea, Playthrough
from game.modes.playback import Playback
from game.rules.last_field import sample_field
from game.rules.tools import Tool
from game.rules.tuning import Leak, Tuning
from game.scenes.play.pause import Pause
from game.scenes.replay import field_to_show
from game.ui.layout import FIELD


def paused_after_a_dike(start, **flags):
    driver = start(mode="open-sea", seed=1, **flags)
    driver.bot_plays(Bot("bold", 1), lambda world: world.dikes and not world.work)
    driver.run(30)
    driver.tap(pyxel.KEY_ESCAPE)
    driver.select("stack-bytes")
    return driver


def swimmers(world):
    return repr([vars(swimmer) for swimmer in world.swimmers])


def test_a_change_of_stack_drains_the_last_field_again_and_leaves_the_game_alone(start, screen):
    driver = paused_after_a_dike(start)
    game, world = driver.play.game, driver.world
    before = game.as_run(), bytes(world.field.cells), swimmers(world)
    assert "Paused" not in screen.words
    driver.run(10, pyxel.KEY_LEFT)
    replay = driver.scene.bar.replay
    places = [swimmer.place for swimmer in replay.world.swimmers]
    enough = 2 * replay.field.seeds_needed("span")
    assert (replay.world.stack.size, bool(replay.world.work)) == (enough, True)
    while not replay.outcome:
        driver.run(1)
    driver.run(60)
    assert "every seed fitted" in screen.words
    assert [swimmer.place for swimmer in replay.world.swimmers] == places
    assert (game.as_run(), bytes(world.field.cells), swimmers(world)) == before
    driver.tap(pyxel.KEY_ESCAPE)
    assert ("Paused" in screen.words, driver.scene.bar.replay) == (True, None)
    driver.tap(pyxel.KEY_ESCAPE)
    driver.run(1)
    assert world.tuning.pump.stack_bytes == enough


@pytest.mark.parametrize("flood", ["span", "rows", "queue", "pixel"])
@pytest.mark.parametrize("size", [256, 65536])
def test_three_presses_at_most_overflow_the_field(start, screen, flood, size):
    driver = paused_after_a_dike(start, flood=flood, stack_bytes=size, fill_speed=1000)
    seeds = field_to_show(driver.stage).seeds_needed(flood)
    assert f" {seeds} seeds, or {2 * seeds} bytes" in screen.words
    overflowed = []
    while len(overflowed) < 3 and not any(overflowed):
        driver.tap(pyxel.KEY_LEFT)
        while not driver.scene.bar.replay.outcome:
            driver.run(1)
        overflowed.append("did not fit" in screen.words)
        assert overflowed[-1] == (driver.stage.settings.stack_bytes < 2 * seeds)
    assert any(overflowed)


def test_a_field_with_no_forks_gives_way_to_the_sample(start, screen):
    driver = start(mode="open-sea", seed=1)
    for key in (pyxel.KEY_UP, pyxel.KEY_LEFT, pyxel.KEY_DOWN):
        driver.run(8, key, pyxel.KEY_Z)
    driver.run(90)
    assert driver.stage.last_field.seeds_needed("span") == 1
    driver.tap(pyxel.KEY_ESCAPE)
    driver.select("stack-bytes")
    driver.tap(pyxel.KEY_LEFT)
    assert driver.scene.bar.replay.field is sample_field()
    assert "This sample field needs" in screen.words


@pytest.mark.parametrize("leak", [None, Leak("span", 2)])
def test_each_drain_of_a_sea_is_replayed_tick_for_tick(leak):
    tuning, bot = Tuning(fill_speed=400).with_leak(leak), Bot("bold", 1)
    game = Playthrough(OpenSea(), 1, tuning)
    world = game.world
    while world.dikes < 3 and not world.over:
        last = game.last_field
        game.tick(bot.command(world))
        if game.last_field is not last:
            again, fish = game.last_field.world(tuning), swimmers(world)
            while world.work:
                game.tick()
                again.tick()
                assert (again.field.cells, again.percent) == (world.field.cells, world.percent)
            assert (again.work, again.find) == (None, world.find)
            for _ in range(0 if world.over else 20):
                game.tick()
            assert swimmers(game.last_field.world(tuning)) == fish
    assert game.last_field


def test_a_resumed_game_has_its_last_field(start):
    game = paused_after_a_dike(start).play.game
    playback = Playback(game.mode, game.as_run(), Tuning())
    playback.advance()
    assert playback.game.last_field.cells == game.last_field.cells


def test_the_palette_changes_at_once_and_a_hidden_row_takes_no_click(start, screen):
    driver = paused_after_a_dike(start)
    driver.click_on("palette")
    assert driver.stage.settings.palette == "dusk"
    driver.click_on("leave-for-now")
    assert (type(driver.scene), "Paused" in screen.words) == (Pause, True)


@pytest.mark.parametrize("whose", ["force", "coast"])
def test_a_pump_that_is_not_the_players_cannot_be_changed(start, screen, whose):
    coast = code_of(replace(start().stage.coasts[0], stack=4))
    flags = {"coast": coast} if whose == "coast" else {"mode": "expedition", "force": 4, "seed": 1}
    driver = start(**flags)
    driver.read_cards()
    driver.run(40)
    driver.tap(pyxel.KEY_ESCAPE)
    driver.select("stack-bytes")
    driver.tap(pyxel.KEY_LEFT, pyxel.KEY_RETURN)
    assert f"This {whose} has its own pump" in screen.words
    assert ("4 bytes" in screen.words, driver.stage.settings.stack_bytes) == (True, 256)
    driver.choose("options")
    driver.run(30)
    driver.choose("the-pump")
    driver.tap(pyxel.KEY_RIGHT)
    assert f"This {whose} has its own pump" in screen.words
    assert driver.scene.replay.world.stack.size == 1024
    driver.play.save_now()
    assert driver.world.tuning.leak == Leak("span", 4)


def test_the_fullest_menu_stays_clear_of_the_bar(start, screen):
    driver = paused_after_a_dike(start)
    driver.play.game.tools += list(Tool)[:6]
    driver.select("resume")
    assert "Tools and pairs 1/2" in screen.words
    assert 0 <= screen.panels[-1].y < screen.panels[-1].bottom <= FIELD.bottom
