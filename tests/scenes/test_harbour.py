"""The Harbour, by every device, done well and done badly."""

import pytest
import pyxel
from driver import ARROWS
from steps.harbour import by_keys, follow_the_dots, see_it_out
from steps.swipes import touch

from game.expedition import make_sea
from game.modes.harbour import BASINS, Attempt
from game.rules.units import COLUMNS, ROWS, SECOND, Command
from game.scenes.menus.title import Title
from game.scenes.play.harbour import LINGER, PAUSE_BUTTON, Departure, Harbour, HarbourPause
from game.scenes.play.play import Play
from game.scenes.play.stack_lesson import LINES
from game.system.host import TouchPhase

PAD = {
    ARROWS[way]: key
    for way, key in (
        ((0, -1), pyxel.GAMEPAD1_BUTTON_DPAD_UP),
        ((-1, 0), pyxel.GAMEPAD1_BUTTON_DPAD_LEFT),
    )
}


def finger(driver, *points):
    """It lands on the first, and lifts at the last."""
    steps = [
        (TouchPhase.DOWN, points[0]),
        *((TouchPhase.MOVE, p) for p in points[1:]),
        (TouchPhase.UP, points[-1]),
    ]
    for phase, point in steps:
        driver.app.stage.host.touches = lambda phase=phase, point=point: [touch(phase, *point)]
        driver.run(1)
    driver.app.stage.host.touches = list


def by_pad(driver, way, cells):
    driver.run(cells, PAD[ARROWS[way]], pyxel.GAMEPAD1_BUTTON_A)


def by_auto_build(driver, way, cells):
    driver.run(cells, ARROWS[way])


def by_swipe(driver, way, cells):
    finger(driver, (128, 100), (128 + 40 * way[0], 100 + 40 * way[1]))
    driver.run(cells)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("move", "flags", "prompt"),
    [
        (by_keys, {"players": 2}, "Hold Space + Up, then Left"),
        (by_pad, {}, "Hold (A) + up, then left"),
        (by_auto_build, {"auto_build": True}, "Hold Up, then Left"),
        (by_swipe, {}, "Swipe up, then left"),
    ],
)
def test_the_dots_lead_through_three_seas_to_an_expedition(start, screen, move, flags, prompt):
    driver = start(new_player=True, mode="harbour", **flags)
    if move is by_swipe:
        driver.stage.controls.use_touch(True)
    follow_the_dots(driver, move)
    driver.run(1)
    assert prompt in screen.words
    follow_the_dots(driver, move)
    follow_the_dots(driver, move)
    game, save = driver.scene.game, driver.stage.store.save
    assert (game.mode.name, game.number, game.purse.score) == ("expedition", 1, 0)
    assert (game.players, driver.scene.coach.card) == (flags.get("players", 1), None)
    assert (save.scores, {"building", "eel", "daring"} <= set(save.taught)) == ({}, True)


@pytest.mark.parametrize("basin", BASINS[1:], ids=lambda basin: basin.name)
def test_the_dots_are_safe_however_long_the_player_waits(basin):
    for wait in range(0, 40 * SECOND, 173):
        attempt = Attempt(basin)
        for way, ticks in ((None, wait), *basin.route, (None, 3 * SECOND)):
            for _ in range(ticks):
                attempt.tick(Command(way, True))
        world = attempt.world
        assert (attempt.passed, world.deaths, world.shore.crabs) == (True, 0, []), wait
        assert len(world.swimmers) == 1


@pytest.mark.slow
def test_a_mistake_only_begins_that_sea_again(start, screen):
    driver = start(new_player=True)
    driver.choose("the-harbour")
    harbour = driver.scene
    driver.run(60, pyxel.KEY_RIGHT, pyxel.KEY_UP)
    assert "Walk back to the dots" in screen.words
    by_keys(driver, (-1, 0), 110)  # a way of the player's own
    see_it_out(driver)
    by_keys(driver, (0, -1), 30)
    while not harbour.attempt.over:  # at the eel, and then idling
        by_keys(driver, (1, 0), 1) if driver.world.pip.x < 168 else driver.run(1)
    assert "No harm done" in screen.words
    see_it_out(driver)
    assert (harbour.passed, driver.world.dikes) == (1, 0)
    follow_the_dots(driver)
    for way in ((0, -1), (-1, 0), (0, 1)):  # too timid
        by_keys(driver, way, 10)
    driver.run(LINGER // 2)
    assert "Tulips need ×4" in screen.words
    see_it_out(driver)
    follow_the_dots(driver)
    assert driver.scene.game.purse.lives == 3


@pytest.mark.parametrize("key", [pyxel.KEY_RETURN, pyxel.GAMEPAD1_BUTTON_START, None])
def test_it_pauses_but_not_at_a_double_press_and_the_pause_can_skip_it(start, screen, key):
    driver = start(new_player=True)
    driver.tap(pyxel.KEY_RETURN, pyxel.KEY_RETURN)
    driver.run(40)
    assert (type(driver.scene), "Enter: pause" in screen.words) == (Harbour, True)
    if key:
        driver.run(10, key)
    else:
        driver.stage.controls.use_touch(True)
        finger(driver, PAUSE_BUTTON.middle)
    ticks = driver.stage.scenes[1].world.ticks
    driver.run(30)
    assert (type(driver.scene), driver.stage.scenes[1].world.ticks) == (HarbourPause, ticks)
    driver.run(10, pyxel.KEY_RETURN)
    assert type(driver.scene) is Harbour
    driver.scene.interrupt()
    driver.choose("skip")
    assert (type(driver.scene), driver.scene.coach.card.title) == (Play, "Eel")


def test_it_ends_with_pip_setting_sail_and_its_lessons_are_saved_by_then(start, screen):
    driver = start(new_player=True, mode="harbour")
    driver.scene.passed = len(BASINS) - 1
    for way, cells in BASINS[0].route:
        by_keys(driver, way, cells)
    while isinstance(driver.scene, Harbour):
        driver.run(1)
    assert (type(driver.scene), "Pip sets sail" in screen.words) == (Departure, True)
    assert "daring" in driver.stage.store.save.taught
    driver.run(4 * SECOND)
    assert [type(scene) for scene in driver.stage.scenes] == [Title, Play]


def in_the_last_basin(start):
    driver = start(new_player=True, mode="harbour")
    driver.scene.passed = len(BASINS) - 2
    follow_the_dots(driver)
    return driver


def drain_frames(driver, screen, keys=lambda frame: ()):
    """Follows the dots. Returns the lines that were read, and how long the drain took."""
    harbour, read, frames = driver.scene, [], 0
    by_keys(driver, *BASINS[-1].route[0])
    while not harbour.attempt.over:
        driver.run(1, *keys(frames := frames + 1))
        if (line := harbour.lesson.line) and line not in read:
            assert line in screen.words
            read.append(line)
    return read, frames


@pytest.mark.parametrize(
    ("keys", "most"),
    [
        (lambda frame: (), 15),
        (lambda frame: (pyxel.KEY_SPACE, pyxel.KEY_UP), 15),
        (lambda frame: (pyxel.KEY_SPACE,) if frame % 30 == 0 else (), 4),
    ],
    ids=["watching", "keys still held", "hurrying"],
)
def test_one_drain_names_a_seed_the_stack_and_its_order_and_only_once(start, screen, keys, most):
    driver = in_the_last_basin(start)
    read, slow = drain_frames(driver, screen, keys)
    assert read == [*LINES]
    driver.scene.attempt.passed = False
    see_it_out(driver)
    read, usual = drain_frames(driver, screen, keys)
    assert (read, SECOND < slow - usual <= most * SECOND) == ([], True)


@pytest.mark.parametrize("key", [pyxel.KEY_ESCAPE, pyxel.KEY_X, pyxel.GAMEPAD1_BUTTON_B])
def test_going_back_only_pauses_and_keeps_the_finished_basins(start, screen, key):
    driver = start(new_player=True, mode="harbour")
    follow_the_dots(driver)
    driver.settle()
    for paused in (True, False):
        driver.run(10, key)
        driver.run(20)
        assert ("Paused" in screen.words) == paused
    assert driver.scene.passed == 1


def test_one_who_leaves_halfway_is_offered_it_again(start):
    driver = start(new_player=True, mode="harbour")
    follow_the_dots(driver)
    driver.settle()
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("leave")
    assert (type(driver.scene), driver.focus.target.id) == (Title, "the-harbour")


def test_every_first_sea_is_a_plain_bay():
    for seed in range(60):
        coast = make_sea(seed, 1)
        land = {(x, y) for x in range(COLUMNS) for y in range(ROWS) if not coast.is_sea(x, y)}
        edge = {(0, 0)}
        while edge:
            land -= edge
            edge = land & {(x + dx, y + dy) for x, y in edge for dx, dy in ARROWS}
        assert (land, coast.target, set("".join(coast.tiles))) == (set(), 78, set("#.EP"))
