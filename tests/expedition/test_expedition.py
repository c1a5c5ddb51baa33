"""The generator, and a run from the title to its ending."""

import json

import pytest
import pyxel
import tool_trials
from bots import Bot
from driver import start_pyxel
from hands import keep_run
from loudness import seconds
from support import ROOT

from game.coasts.checks import find_fault
from game.coasts.stock import fingerprint
from game.expedition import SEAS, make_sea
from game.modes import Expedition, Playthrough, Run, Table
from game.rules.goal import target_for
from game.rules.points.score import Purse
from game.rules.sea.tide import CYCLE
from game.rules.tools import Tool
from game.rules.tuning import Tuning
from game.scenes.play.crossing import Crossing
from game.scenes.play.ending import Ending
from game.scenes.play.game_over import GameOver
from game.scenes.play.play import Play
from game.scenes.play.resume import Resume
from game.scenes.play.summary import Summary
from game.sound.audio import Tune, from_verse, tune_for


@pytest.mark.parametrize("seed", range(12))
def test_every_coast_is_sound_and_kinds_are_met_one_at_a_time(seed):
    met = {"E"}
    for number in range(1, SEAS + 1):
        pair = [make_sea(seed, number, richer) for richer in (False, True)]
        assert [find_fault(coast) for coast in pair] == [None, None]
        assert (
            pair[0].tiles != pair[1].tiles,
            pair[0].pace < pair[1].pace or "net" in [p.goal for p in pair],
        ) == (True, True)
        kinds = [
            set("".join(coast.tiles).translate(str.maketrans("<>^V", "~~~~"))) & set("EKUJH~")
            for coast in pair
        ]
        for kind in kinds:
            assert len(kind - met) <= 1
            assert not kind - met or kind & met <= set("EKU")
        assert kinds[0] - met == kinds[1] - met
        met |= kinds[0]
    assert met == set("EKUJH~")
    assert {make_sea(seed, n).goal for n in range(1, SEAS + 1)} == {
        "drain",
        "net",
        "sheep",
        "timber",
    }


@pytest.mark.parametrize("seed", range(6))
def test_the_target_rises_gently_and_the_safer_coast_never_needs_more_land(seed):
    before = make_sea(seed, 1, force=1).target
    for number in range(2, SEAS + 1):
        safer, richer = (make_sea(seed, number, way, 1) for way in (False, True))
        assert target_for(safer, Tuning(), Tool) <= target_for(richer, Tuning())
        assert number > 3 or safer.target - before <= 5
        before = safer.target


@pytest.mark.parametrize("force", [1, 2])
def test_herons_stand_in_every_ordinary_sea_of_the_moor_and_nowhere_else(force):
    for richer in (False, True):
        seas = [n for n in range(1, SEAS + 1) if make_sea(3, n, richer, force).find("H")]
        assert seas == [9, 10, 11]


def test_seeds_differ():
    assert len({fingerprint(make_sea(seed, 1)) for seed in range(40)}) == 40


def test_lives_are_topped_up_after_a_boss_and_the_hat_adds_one():
    def lives(number, tool, *tools):
        game = Playthrough(Expedition(), 1, Tuning(), number, Purse(1), tools=tools)
        game.cross(False, tool)
        return game.purse.lives

    found = lives(3, Tool.NET), lives(4, Tool.NET), lives(3, Tool.HAT), lives(4, Tool.NET, Tool.HAT)
    assert found == (1, 3, 2, 4)


def test_a_tool_that_is_held_is_not_offered_again():
    game, bot = Playthrough(Expedition(), 3, Tuning()), Bot()
    while not game.at_last_sea:
        assert len(set(game.tools_on_offer) - set(game.tools)) == 2
        bot.cross(game)


def test_the_richer_coast_pays_half_as_much_again():
    def factor(richer):
        return Playthrough(Expedition(), 1, Tuning(), 6, route=[richer] * 6).world.scoring.factor

    assert (factor(False), factor(True)) == (6, 9)


def cross(driver, *keys):
    driver.after_a_win("sail-on")
    driver.run(30)
    driver.tap(*keys, pyxel.KEY_Z)


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.slow
def test_a_run_is_saved_between_seas_and_resumed(start, players):
    flags = {"mode": "expedition", "target": 20, "lives": 8, "players": players}
    driver = start(seed=4, **flags)
    driver.bot_plays(Bot("hunter"))
    won = driver.world.purse.score

    driver = start(**flags)  # the window was closed at "Polder won!"
    assert isinstance(driver.scene, Resume)
    driver.choose("go-on")
    driver.after_a_win("sail-on")
    driver.run(2)
    assert isinstance(driver.scene, Crossing)
    offered = driver.play.game.tools_on_offer
    driver.run(30)
    driver.tap(pyxel.KEY_RIGHT, pyxel.KEY_Z)
    driver.run(1)
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("leave-for-now")

    driver = start(**flags | {"target": 75})
    driver.choose("go-on")
    game = driver.play.game
    assert (game.world.coast, game.tools, game.purse.score) == (
        make_sea(4, 2, True),
        offered[1:2],
        won,
    )
    assert (game.purse.lives, len(game.world.beavers)) == (8, players)
    ((score,),) = driver.stage.store.save.scores.values()
    assert (score.easier, driver.play.autosave.score.played) == (True, score.played)


def test_the_crossing_and_the_chart_name_the_target_that_will_be_played_for(start, screen):
    run = Run(11, 3, route=[False] * 5, tools=["stakes"], polders=["0" * 48 * 39] * 5)
    run.easier = True
    keep_run(start(), run)
    driver = start(mode="expedition", target=65)
    driver.choose("go-on")
    driver.run(30)
    assert (make_sea(11, 6).target, "Drain 63%" in screen.words) == (70, True)
    driver.tap(pyxel.KEY_Z)
    assert driver.world.target == 63

    driver = start(mode="voyage", target=65)
    driver.run(30)
    assert (driver.stage.coasts[0].target, "Drain 65%" in screen.words) == (75, True)


@pytest.mark.parametrize(("won", "pays"), [(2, 3), (5, 6), (8, 9)])
def test_the_crossing_names_what_the_sea_will_pay(start, screen, won, pays):
    keep_run(start(), Run(11, 3, route=[False] * won, polders=["0" * 48 * 39] * won))
    driver = start(mode="expedition")
    driver.choose("go-on")
    driver.run(30)
    assert f"Safer ×{pays}" in screen.words
    driver.tap(pyxel.KEY_Z)
    assert driver.world.scoring.factor == pays


@pytest.mark.slow
def test_a_lost_run_shows_its_polders_and_is_gone(start):
    driver = start(mode="expedition", seed=4, target=20, lives=1)
    driver.bot_plays(Bot("hunter"))
    cross(driver)
    driver.world.purse.lives = 1
    driver.run(4, pyxel.KEY_UP, pyxel.KEY_Z)
    driver.run(300)
    assert (type(driver.scene), len(driver.scene._pictures)) == (Summary, 1)
    assert isinstance(start(mode="expedition").scene, Play)


@pytest.mark.slow
def test_the_last_boss_leads_to_the_ending_the_summary_and_the_top_ten(start):
    run = Run(4, 9, route=[False] * SEAS, tools=list(Tool)[:11], polders=["0" * 48 * 39] * 11)
    keep_run(start(), run)
    driver = start(mode="expedition", fill_speed=1000)
    driver.choose("go-on")
    driver.choose("resume")
    driver.bot_plays(Bot("hunter"))
    driver.after_a_win("sail-on")
    for scene in (Ending, Summary):
        assert isinstance(driver.scene, scene)
        driver.run(100)
        driver.tap(pyxel.KEY_Z)
    save = driver.stage.store.save
    assert (type(driver.scene), save.runs, save.table(Table("expedition"))[0].level) == (
        GameOver,
        {},
        SEAS,
    )


@pytest.mark.parametrize("number", [1, 5, 9])
def test_a_region_plays_over_a_minute_of_music_before_it_repeats(number):
    start_pyxel()
    world = Playthrough(Expedition(), 1, Tuning(), number).world
    heard = []
    for _ in range(6):
        tune, verse = tune_for(world, number)
        heard.append(from_verse(tune, verse)[0][0])
        for _ in range(CYCLE // 2):
            world.tide.tick()
    assert (len({tuple(sound.notes) for sound in heard}), seconds(heard) > 60) == (6, True)
    world.land = world.field.first_sea * (world.target - 3) // 100
    assert (tune_for(world, number)[0] is Tune.NEARLY) == (world.progress.of == "percent")


def test_a_boss_has_a_theme():
    world = Playthrough(Expedition(), 1, Tuning(), 4).world
    assert tune_for(world, 4)[0] is Tune.WHISKERS


def test_a_tool_is_tried_on_the_same_seas_as_none(python):
    arguments = "--seas", 2, "--tools", "bulbs", "--json"
    bulbs = json.loads(python(ROOT / "tools/tool_trials.py", *arguments))["tools"]["bulbs"]
    assert bulbs["Points, %"][0] > 0
    bare, hatted = ([tool_trials.play(tools, seed) for seed in (0, 1)] for tools in ([], ["hat"]))
    assert set(tool_trials.compare(bare, hatted).values()) == {(0, 0)}  # it acts between seas
