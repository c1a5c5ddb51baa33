"""The steering's figures, through Pyxel's keys and the whole app. Pip starts at 16,200."""

import math
from statistics import NormalDist

import pytest
import pyxel
from bots import Bot
from seas import walled

from game.modes import OpenSea, Playthrough
from game.rules.units import SECOND

pytestmark = pytest.mark.slow

KEYS = {"U": pyxel.KEY_UP, "D": pyxel.KEY_DOWN, "L": pyxel.KEY_LEFT, "R": pyxel.KEY_RIGHT}
KEYS["b"] = pyxel.KEY_SPACE
SIDE_PATH, WALL = (70, 100, 70, 200), (40, 8, 42, 170)


@pytest.fixture
def app(start):
    """A game that is not drawn, to save time."""

    def begin(**flags):
        driver = start(mode="open-sea", seed=1, **flags)
        driver.app.draw = lambda: None
        return driver

    return begin


def press(driver, keys):
    """Such as "R8 URb2 6", in frames: arrows, and b for build. Returns Pip."""
    for word in keys.split():
        held = word.rstrip("0123456789")
        driver.run(int(word[len(held) :]), *map(KEYS.get, held))
    return driver.world.pip


def among(driver, *walls):
    driver.play.game.world = walled(*walls)
    driver.run(1)
    driver.read_cards()
    driver.run(7)
    return driver


@pytest.mark.parametrize(
    ("build", "auto_build", "gap", "early", "late"),
    [("", False, 0, 8, 3), ("", False, 5, 8, 3), ("b", False, 0, 3, 2), ("", True, 0, 3, 2)],
    ids=["running", "a gap between the keys", "build held", "auto build"],
)
def test_the_window_for_a_side_path(app, build, auto_build, gap, early, late):
    driver, frames = app(auto_build=auto_build), []
    among(driver, SIDE_PATH)
    exact = next(n for n in range(1, 99) if press(driver, f"R{build}1").x >= 70)
    for off in range(-early - 2, late + 3):
        pip = press(among(driver, SIDE_PATH), f"R{build}{exact + off} {gap} U{build}20")
        if pip.x == 70 and pip.y < 200 and not pip.dike:
            frames.append(off)
    assert frames == list(range(-early, late + 1))


@pytest.mark.parametrize("keys", ["D70", "Db70", "UD5 D65", "8 D70"])
def test_holding_reverse_retraces_the_whole_dike(app, keys):
    driver = among(app())
    pip = press(driver, f"Ub14 R14 D6 R8 U14 {keys}")
    assert (pip.place, pip.dike, driver.world.dikes) == ((16, 200), [], 0)


def test_a_stick_well_off_its_axis_does_not_turn_the_dike(app):
    driver, ways = among(app()), {}
    try:
        for degrees in (0, 26, -26, 45, 51, 54):
            angle = math.radians(degrees)
            pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTX, int(32767 * math.sin(angle)))
            pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTY, int(-32767 * math.cos(angle)))
            ways[degrees] = press(driver, "b8").x
    finally:
        for axis in (pyxel.GAMEPAD1_AXIS_LEFTX, pyxel.GAMEPAD1_AXIS_LEFTY):
            pyxel.set_btnv(axis, 0)
    assert [degrees for degrees, x in ways.items() if x != 16] == [54]


@pytest.mark.parametrize("keys", ["Ub", "U"], ids=["by hand", "auto build"])
def test_past_a_thin_wall_needs_a_fresh_press(app, keys):
    driver = among(app(auto_build=keys == "U"), (8, 180, 8, 200))
    driver.world.field.add_footpath((8, 180, 200, 180))
    press(driver, f"{keys}30")
    while driver.world.work:
        press(driver, f"{keys}1")
    assert press(driver, f"{keys}30").place == (16, 180)
    assert press(driver, f"1 {keys}4").place == (16, 176)


def test_with_60_ms_of_jitter_a_tip_is_hit_85_times_in_100(app):
    driver, hits = app(), []
    for frames in range(16, 34):
        press(among(driver, WALL), f"Ub10 R{frames} U30")
        hits += [frames] * driver.world.dikes
    assert hits == list(range(hits[0], hits[0] + 12))
    jitter = NormalDist(0, 0.060 * SECOND)
    assert 2 * jitter.cdf(len(hits) / 2) - 1 > 0.85


def test_a_tap_of_83_ms_is_one_step(app):
    driver = among(app())
    assert [press(driver, "R5 6").x for _ in range(3)] == [18, 20, 22]


@pytest.mark.parametrize("style", ["novice", "average"])
def test_a_bot_with_hands_plays_the_same_game_by_real_keys(app, style):
    def moment(world):
        return world.ticks, world.pip.place, world.land, world.deaths, world.purse.score

    driver, by_keys, direct = app(), [], []
    driver.read_cards()
    world, bot = Playthrough(OpenSea(), 1, driver.stage.settings.tuning).world, Bot(style, 1)
    while world.ticks < driver.world.ticks:
        world.tick()
    driver.after_frame = lambda: by_keys.append(moment(driver.world))
    driver.bot_plays(Bot(style, 1), until=lambda world: world.dikes == 5)
    for _ in by_keys:
        world.tick(bot.command(world))
        direct.append(moment(world))
    assert (direct, world.dikes) == (by_keys, 5)


def test_an_exact_bot_wins_by_real_keys(app):
    assert app(lives=9, fill_speed=1000).bot_plays(Bot("careful", 1)).state.name == "WON"
