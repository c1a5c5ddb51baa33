"""The real app on headless Pyxel, worked only by buttons."""

import gc
import weakref
from datetime import UTC, datetime, timedelta, timezone
from itertools import pairwise

import numpy as np
import pytest
import pyxel
from bots import Bot
from hands import end_game, nibble
from pictures import play_coast
from pyxel import GAMEPAD1_BUTTON_A as A
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_LEFT as LEFT
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT
from pyxel import GAMEPAD1_BUTTON_DPAD_UP as UP
from pyxel import GAMEPAD1_BUTTON_START as START

from game.modes import OneCoast, Table, Voyage
from game.modes.expedition import daily_seed
from game.modes.medals import UNHARMED, WON
from game.palette import roles
from game.rules.chance import Chance
from game.rules.sea.coast import Coast, open_sea
from game.rules.sea.field import DIKE, SEA
from game.rules.world import State
from game.scenes.menus.help import PAGES
from game.scenes.menus.scores import Scores
from game.scenes.menus.title import DEMO_AFTER, Title
from game.scenes.play.chart import Chart
from game.scenes.play.ending import Ending
from game.scenes.play.game_over import GameOver
from game.scenes.play.lessons import CARDS
from game.scenes.play.pause import Pause
from game.scenes.play.play import Play, new_game
from game.scenes.play.won import Won
from game.sound.audio import Tune
from game.storage.save import Record


@pytest.mark.slow
def test_from_the_title_through_a_won_level_to_game_over(start):
    driver = start(seed=5)
    assert isinstance(driver.scene, Title)
    driver.choose("open-sea")
    world, sea_on_screen = driver.world, []

    def watch():
        if world.claim and world.claim.claimed:
            sea_on_screen.append(driver.picture().histogram()[roles.SEA])

    driver.after_frame = watch
    driver.bot_plays(Bot("bold", 1), lambda world: sea_on_screen and not world.claim)
    assert sum(after < before - 100 for before, after in pairwise(sea_on_screen)) > 15
    assert driver.bot_plays(Bot("hunter", 1)).state is State.WON
    driver.after_frame = lambda: None
    driver.after_a_win("sail-on")
    game = driver.scene.game
    assert game.number == 2
    while isinstance(driver.scene, Play):
        driver.tap(pyxel.KEY_SPACE)
    assert (type(driver.scene), game.purse.lives) == (GameOver, 0)

    driver.run(40)
    driver.choose("sign")
    driver.tap(pyxel.KEY_Z, pyxel.KEY_X, pyxel.KEY_BACKSPACE, pyxel.KEY_W, pyxel.KEY_D)
    driver.tap(pyxel.KEY_RETURN)
    assert isinstance(driver.scene, Scores)
    (saved,) = start().stage.store.save.scores[Table("open-sea")]
    assert (saved.initials, saved.points, saved.seed) == ("ZWD", game.purse.score, 5)
    assert not saved.easier


def test_initials_by_pad_and_the_mark_for_easier_rules(start):
    driver = start(mode="open-sea", seed=1, lives=5)
    nibble(driver)
    end_game(driver)
    assert start().stage.store.save.scores[Table("open-sea")][0].initials == ""  # already safe
    driver.tap(UP, A, A, UP, UP, A, A)
    (saved,) = driver.stage.store.save.scores[Table("open-sea")]
    assert (saved.initials, saved.easier) == ("QIR", True)
    driver.tap(B)
    driver.choose("play-again")
    assert (driver.scene.game.purse.score, len(driver.stage.scenes)) == (0, 2)


def test_slowing_the_game_for_a_moment_marks_the_score(start):
    driver = start(mode="open-sea")
    for way in (LEFT, RIGHT):
        driver.tap(START)
        driver.choose("options")
        driver.select("game-speed")
        driver.tap(way)
        if way == LEFT:
            driver.choose("yes")
        driver.tap(B, B, B)
    assert (driver.stage.settings.game_speed, driver.scene.autosave.easier) == (100, True)


@pytest.mark.parametrize("key", [pyxel.KEY_RETURN, pyxel.KEY_ESCAPE, START])
def test_pause_holds_the_world(start, key):
    driver = start(mode="open-sea")
    driver.read_cards()
    world, ticks = driver.world, driver.world.ticks
    driver.tap(key)
    driver.run(20)
    assert (type(driver.scene), world.ticks) == (Pause, ticks)
    driver.tap(key)
    assert world.ticks == ticks + 1


@pytest.mark.parametrize(
    "keys", [(pyxel.KEY_UP, pyxel.KEY_Z), (pyxel.KEY_W, pyxel.KEY_SPACE), (UP, A)]
)
def test_keys_and_pad_build(start, keys):
    driver = start(mode="open-sea")
    driver.run(6, keys[0])
    assert driver.world.pip.y == 200
    driver.run(6, *keys)
    assert driver.world.pip.y == 194


def test_the_stick_and_auto_build_and_game_speed(start):
    driver = start(mode="open-sea", auto_build=True, game_speed=50)
    pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTY, -30_000)
    driver.run(20)
    pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTY, 0)
    assert driver.world.pip.y == 190


@pytest.mark.parametrize("flags", [{}, {"flood": "pixel"}, {"paint": "wipe"}, {"fill_speed": 1000}])
@pytest.mark.slow
def test_the_ground_on_screen_ends_up_matching_the_field(start, flags):
    driver = start(**flags)
    play_coast(driver, 1)
    world, view, bot = driver.world, driver.scene.view, Bot("bold")
    while world.percent < 20 or world.claim:
        for _ in range(2):  # more than one tick to a frame, as at a high game speed
            world.tick(bot.command(world))
            view.follow_tick()
        view.update()
    for _ in range(10):
        view.update()
    pyxel.cls(roles.SEA)
    view._ground.draw()
    shown = np.asarray(driver.picture())[:208].ravel()
    land = ~np.isin(np.array(world.field.cells), (SEA, DIKE))
    assert not np.isin(shown[land], (roles.SEA, roles.FOAM)).any()
    assert (shown[~land] == roles.SEA).mean() > 0.9  # the rest is kerbs and banks


@pytest.mark.slow
def test_the_voyage_unlocks_saves_and_ends(start):
    driver = start(mode="voyage", seed=2, target=5)
    driver.tap(RIGHT, A)
    assert driver.scene.game.number == 1  # the second coast is still locked
    driver.bot_plays(Bot())
    assert start().stage.store.save.medals == {"Eel Bay": WON | UNHARMED}

    driver = start(mode="voyage", seed=2, target=2, lives=9)
    assert (type(driver.scene), driver.scene.index) == (Chart, 1)
    driver.stage.coasts = driver.stage.coasts[:4]
    driver.stage.close(then=Chart(driver.stage, 2))
    driver.tap(A)
    driver.choose("start-a-new-one")
    while isinstance(driver.scene, Play):
        driver.bot_plays(Bot())
        driver.after_a_win("sail-on")
    assert isinstance(driver.scene, Ending)
    assert len(driver.stage.store.save.medals) == 4
    driver.run(70)
    driver.tap(A)
    assert (type(driver.scene), driver.scene.autosave.score.level) == (GameOver, 4)


def test_a_first_dike_that_only_reaches_an_islet_is_explained(start):
    driver = start(new_player=True)
    rows = list(open_sea(1, Chance(1)).tiles)
    rows[18] = rows[18][:15] + "###" + rows[18][18:]
    driver.stage.open(new_game(driver.stage, OneCoast(Coast("Islet", tuple(rows)))))
    play, world = driver.scene, driver.world
    world.gifts.frost = 10**6
    driver.read_cards()
    driver.run(70, pyxel.KEY_UP, pyxel.KEY_Z)
    driver.run(30)
    assert (world.dikes, world.scoring.points, "cut off" in play.coach.hint(False)) == (1, 0, True)
    driver.bot_plays(Bot("bold"), lambda world: world.scoring.points)
    assert "building" in driver.stage.store.save.taught


@pytest.mark.slow
def test_every_rule_of_the_hunt_is_taught_when_it_is_met(start):
    driver = start(lives=9, new_player=True)
    driver.stage.open(new_game(driver.stage, Voyage(driver.stage.coasts), 1, 9))
    driver.bot_plays(Bot("stall", 1), lambda world: "breach" in driver.stage.store.save.taught)
    driver.bot_plays(Bot("hunter", 1))
    met = {"pike", "puffer", "jellyfish", "bell", "muskrat", "breach", "running", "par"}
    assert met | {"chain", "shave"} <= set(driver.stage.store.save.taught)


@pytest.mark.slow
def test_a_win_can_be_stayed_on_or_stopped_at_and_its_bests_are_kept(start):
    driver = start(seed=1)
    play_coast(driver, 1)
    world = driver.bot_plays(Bot())
    best = start().stage.store.save.record("Eel Bay")
    assert (best.points, best.ticks) == (world.purse.score, world.ticks)
    driver.after_a_win("stay")
    driver.bot_plays(Bot())
    assert isinstance(driver.scene, Won)
    driver.after_a_win("stop-here")
    driver.choose("yes")
    save = start().stage.store.save
    assert (type(driver.scene), save.table(Table("voyage"))[0].points) == (
        GameOver,
        world.purse.score,
    )
    assert save.record("Eel Bay") == Record(world.purse.score, best.ticks)


@pytest.mark.slow
def test_the_ground_on_screen_follows_a_breach(start):
    driver = start(lives=9)
    play_coast(driver, 5, 2)
    world = driver.bot_plays(Bot("stall", 1), lambda w: w.field.spoilt.bit_count() > 500)
    driver.run(40)
    pyxel.cls(roles.SEA)
    driver.scene.view._ground.draw()
    spoilt = np.frombuffer(world.field.spoilt.to_bytes(256 * 208), np.uint8) > 0
    assert (np.asarray(driver.picture())[:208].ravel()[spoilt] == roles.SEA).mean() > 0.75


def test_the_daily_seed_is_the_utc_date(start):
    assert daily_seed(datetime(2027, 1, 1, 1, tzinfo=timezone(timedelta(hours=2)))) == 20261231
    before = daily_seed(datetime.now(UTC))
    assert before <= start(mode="daily", seed=3).scene.game.seed <= daily_seed(datetime.now(UTC))


@pytest.mark.slow
def test_the_bot_plays_behind_an_idle_title(start):
    driver = start()
    demo = driver.scene.demo.view.world
    driver.run(2 * DEMO_AFTER)
    assert demo.land > 0
    driver.tap(A)
    assert isinstance(driver.scene, Title)  # that press only brought the menu back
    assert driver.stage.store.save.scores == {}


@pytest.mark.slow
def test_the_music_follows_the_tide(start):
    driver = start(mode="open-sea", seed=1)
    driver.run(1, UP)
    tunes = []
    driver.after_frame = lambda: tunes.append(driver.stage.audio.tune)
    driver.run(721)
    assert (tunes[717], tunes[719]) == (Tune.EBB, Tune.FLOOD)


@pytest.mark.slow
def test_the_screen_never_flashes(start):
    """A flash is a quarter of the screen growing a tenth lighter and then darker, or back."""
    driver = start(lives=9, flood="pixel", stack_bytes=16)
    play_coast(driver, 12)
    frames = []
    driver.after_frame = lambda: frames.append(np.asarray(driver.picture().convert("L"), np.int16))
    driver.bot_plays(Bot("bold"), lambda world: len(frames) > 1500)
    changes = [
        max((after - before > 25).mean(), (before - after > 25).mean()) > 0.25
        for before, after in pairwise(frames)
    ]
    assert max(sum(changes[at : at + 60]) for at in range(len(changes))) <= 6


def test_every_lesson_is_in_the_help():
    assert set(CARDS.values()) <= {card for page in PAGES.values() for card in page}


def test_a_finished_game_is_let_go_at_once_without_a_collection(start):
    driver = start(mode="open-sea", seed=1)
    gc.disable()
    try:
        nibble(driver)
        held = [weakref.ref(part) for part in (driver.scene.view, driver.world, driver.world.stack)]
        end_game(driver)
        driver.tap(START, B)
        driver.choose("title")
        assert [part() for part in held] == [None] * 3
    finally:
        gc.enable()
