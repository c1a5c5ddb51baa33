"""A run is never lost and never undone, however it is left."""

import gc
import json
import random
import weakref
from dataclasses import replace

import pytest
import pyxel
from bots import Bot
from hands import keep_run
from soak import BLANK_POLDER, masher, state_of
from support import SAMPLES

from game.modes import DailySea, Expedition, Playthrough, Run, Table, versions
from game.modes.playback import TICKS_A_FRAME, Playback
from game.rules.points.score import FIRST_EXTRA_LIFE, Purse
from game.rules.tools import Tool
from game.rules.tuning import Pump, Tuning
from game.rules.units import SECOND
from game.rules.world import State
from game.scenes.menus.title import Title
from game.scenes.play.crossing import Crossing
from game.scenes.play.game_over import GameOver
from game.scenes.play.pause import Pause
from game.scenes.play.play import OUSTED, Play
from game.scenes.play.resume import BEGUN_AGAIN, ENDED, CatchingUp, Resume
from game.scenes.play.won import Won
from game.storage import Save, Score, Store
from game.storage.save_format import from_json, to_json
from game.system.save_places import SaveFile
from game.ui.focus import id_of

PUMPS = [Pump(), Pump(2, "rows"), Pump(16, "pixel"), Pump(64, "queue", paint="wipe")]


def through_the_save(run):
    return from_json(to_json(Save(runs={"": run}))).runs[""]


def played_back(run, tuning):
    playback = Playback(Expedition(), through_the_save(run), tuning)
    while not playback.done:
        playback.advance(997)
    return playback


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_a_sea_plays_back_exactly_under_other_settings(seed):
    chance, number, players = random.Random(seed), 5 + seed, 1 + seed % 2
    tuning = Tuning(PUMPS[seed % 4], 1000, target=40, players=players)
    tools, polders = chance.sample(list(Tool), 4), [BLANK_POLDER] * (number - 1)
    game = Playthrough(Expedition(), seed, tuning, number, Purse(9), (), tools, polders)
    seats = [Bot("bold", seed).command, masher(chance)][:players]
    while game.world.ticks < 25 * SECOND and game.world.state is not State.WON:
        game.tick(*(seat(game.world) for seat in seats))
    again = played_back(game.as_run(), Tuning(PUMPS[(seed + 1) % 4], fill_speed=1, target=90))
    while again.game.world.state is State.DYING is not game.world.state:
        again.game.tick()  # the hold after a death is not recorded
    assert game.world.dikes
    assert (state_of(again.game), again.begun_again) == (state_of(game), False)
    assert (again.game.as_run(), again.game.world.tuning.fill_speed) == (game.as_run(), 1)


def test_the_next_extra_life_is_saved():
    purse = Purse(3)
    purse.earn(FIRST_EXTRA_LIFE)
    run = Playthrough(Expedition(), 1, Tuning(), purse=purse).as_run()
    for saved in (run, replace(run, sea=None)):
        resumed = played_back(saved, Tuning()).game.purse
        assert (resumed.earn(1), resumed.lives) == (False, 4)


@pytest.mark.parametrize("inputs", ["a", "?1", "aa5", "k9a99999999a99999999"])
def test_a_recording_that_does_not_fit_begins_the_sea_again(inputs):
    run = Playthrough(Expedition(), 1, Tuning(lives=1)).as_run()
    again = played_back(replace(run, sea=replace(run.sea, inputs=inputs)), Tuning())
    assert (again.begun_again, again.game.world.ticks, again.game.purse.lives) == (True, 0, 1)


def leave(driver):
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("leave-for-now")


def go_on(start, **flags):
    driver = start(**{"mode": "expedition"} | flags)
    driver.choose("go-on")
    return driver


def begin_a_dike(driver):
    go_out_and_wait(driver, lambda: driver.world.pip.dike)
    return driver


def go_out_and_wait(driver, until):
    """On a dike of a few cells, which the sea wears away."""
    world = driver.world
    for key in (pyxel.KEY_UP, pyxel.KEY_LEFT, pyxel.KEY_DOWN, pyxel.KEY_RIGHT) * 50:
        if not (world.pip.dike or until()):
            driver.run(1)
            driver.run(6, key, pyxel.KEY_Z)
    while not until():
        assert isinstance(driver.scene, Play)
        driver.run(1)


def lose_a_life(driver):
    world, deaths = driver.world, driver.world.deaths
    go_out_and_wait(driver, lambda: world.deaths > deaths or world.state is State.DYING)


def test_the_first_sea_goes_on_paused_from_the_same_tick_with_its_crops(start):
    driver = start(mode="expedition", seed=4)
    driver.bot_plays(Bot("bold"), lambda world: world.percent > 10 and len(world.pip.dike) > 20)
    game = driver.play.game
    leave(driver)
    driver.choose("expedition")
    driver.choose("go-on")
    driver.run(30)
    assert (type(driver.scene), state_of(driver.play.game)) == (Pause, state_of(game))
    pyxel.cls(2)
    driver.play.view._ground.draw()
    shown = driver.picture().tobytes()
    assert not any(shown[at] == 2 for at, cell in enumerate(game.world.field.cells) if cell > 3)


def test_a_closed_window_loses_two_seconds_at_most_and_never_a_death(start, tmp_path):
    driver = start(mode="expedition", seed=4)
    world, lost = begin_a_dike(driver).world, []

    def close_the_window():
        (run,) = Store(SaveFile(tmp_path / "saves"), pytest.fail).save.runs.values()
        ticks = sum(map(int, "".join(c if c.isdigit() else " " for c in run.sea.inputs).split()))
        lost.append((world.ticks - ticks, run.lives - world.purse.lives))

    driver.after_frame = close_the_window
    lose_a_life(driver)
    assert (SECOND < max(lost)[0] <= 2 * SECOND, {lives for _, lives in lost}) == (True, {0})
    resumed = go_on(start).world
    assert (resumed.purse.lives, resumed.state, resumed.ticks) == (2, State.DYING, world.ticks)


def test_leaving_just_before_a_death_does_not_dodge_it(start):
    driver = start(mode="expedition", seed=4)
    go_out_and_wait(driver, lambda: driver.world.pip.worn)
    leave(driver)
    driver = go_on(start)
    driver.choose("resume")
    assert driver.world.pip.worn
    driver.tap(pyxel.KEY_UP)
    driver.run(3 * SECOND)
    assert driver.world.purse.lives == 2


def test_leaving_during_the_last_death_ends_the_run(start):
    driver = start(mode="expedition", seed=4, lives=1)
    lose_a_life(driver)
    assert not start().stage.store.save.runs
    leave(driver)
    assert isinstance(driver.scene, GameOver)


@pytest.mark.slow
def test_a_stay_that_was_lost_stays_lost(start):
    driver = start(mode="voyage", level=1, seed=4, target=20)
    won = driver.bot_plays(Bot("hunter")).purse.score
    driver.after_a_win("stay")
    lose_a_life(driver)
    leave(driver)
    driver = go_on(start, mode="title")
    driver.choose("resume")
    driver.run(2 * SECOND)
    assert (isinstance(driver.scene, Won), driver.world.may_stay) == (True, False)
    assert driver.world.purse.score == won


def test_a_crossing_cannot_be_left_for_another_stay(start):
    driver = start(mode="expedition", seed=4, target=20)
    driver.bot_plays(Bot("hunter"))
    driver.after_a_win("sail-on")
    driver = go_on(start)
    assert (type(driver.scene), len(driver.play.game.polders)) == (Crossing, 1)


@pytest.mark.parametrize(
    ("table", "others"), [(Table("daily"), 1), (Table("expedition"), 10), (Table("voyage"), 10)]
)
def test_a_score_that_falls_gives_back_the_place_that_it_took(table, others):
    save = Save()
    earlier = [Score(points=33_451, played=str(number)) for number in range(others)]
    for score in earlier:
        save.put_score(table, score)
    save.put_score(table, higher := Score(points=41_791, played="now"), final=False)
    assert save.table(table) == [higher, *earlier[:-1]]
    save.put_score(table, replace(higher, points=31_269))
    assert save.scores[table] == earlier


@pytest.mark.parametrize("stamp", ["PLAY", "GENERATOR"])
def test_another_version_begins_the_sea_again_and_keeps_the_score(start, monkeypatch, stamp):
    driver = start(mode="expedition", seed=4)
    lose_a_life(driver)
    reached = driver.bot_plays(Bot("bold"), lambda world: world.purse.score).purse.score
    monkeypatch.setattr(versions, stamp, getattr(versions, stamp) + 1)
    for _ in range(2):
        driver = go_on(start)
        assert (driver.world.ticks, driver.world.purse) == (0, Purse(2))
        assert [score.points for score in driver.stage.store.save.table(Table("expedition"))] == [
            reached
        ]
        monkeypatch.undo()
        assert BEGUN_AGAIN in driver.stage.notices.waiting


def test_a_run_from_version_2_goes_on(start, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/save.json").write_text((SAMPLES / "save-2.json").read_text("utf-8"))
    driver = go_on(start, players=1)
    driver.run(30)
    driver.tap(pyxel.KEY_SPACE)
    game = driver.play.game
    assert (game.seed, game.number, len(game.polders)) == (1, 2, 1)
    assert game.purse == Purse(5, 27284)
    assert driver.play.autosave.score.played == "2026-12-25T16:50:52.152405+00:00"


def test_a_long_sea_catches_up_over_frames_and_can_be_left_meanwhile(start):
    game, bot = Playthrough(Expedition(), 1, Tuning(target=99, lives=9)), Bot("careful")
    while game.world.ticks <= TICKS_A_FRAME:
        game.tick(bot.command(game.world))
    keep_run(start(), game.as_run())
    for key, scene in ((pyxel.KEY_ESCAPE, Title), (pyxel.KEY_LEFT, Pause)):
        driver = start(mode="expedition")
        driver.run(1, pyxel.KEY_Z)
        assert isinstance(driver.scene, CatchingUp)
        driver.run(1, key)
        assert isinstance(driver.scene, scene)
    assert state_of(driver.play.game) == state_of(game)


def test_yesterdays_daily_sea_is_finished_for_its_own_day(start, monkeypatch):
    monkeypatch.setattr(DailySea, "fixed_seed", lambda self: 20270101)
    driver = start(mode="daily")
    leave(begin_a_dike(driver))
    monkeypatch.setattr(DailySea, "fixed_seed", lambda self: 20270102)
    driver.choose("daily-sea")
    driver.choose("today-s-sea")
    assert driver.play.game.seed == 20270102
    leave(begin_a_dike(driver))
    driver.choose("daily-sea")
    for label in ("another-game", "go-on", "resume"):
        driver.choose(label)
    driver.bot_plays(Bot("bold"), lambda world: world.purse.score)
    assert [score.seed for score in start().stage.store.save.table(Table("daily"))] == [20270101]


def test_a_second_window_cannot_delete_or_roll_back_a_run(start):
    second = start(mode="expedition", seed=4, lives=9)
    begin_a_dike(second).tap(pyxel.KEY_ESCAPE)
    stale = start(mode="expedition")
    first = go_on(start)
    first.choose("resume")
    first.bot_plays(Bot("bold"), lambda world: world.purse.score)
    game = first.play.game
    leave(first)

    second.choose("resume")
    assert (type(second.scene), OUSTED in second.stage.notices.waiting) == (Title, True)
    stale.choose("go-on")
    assert state_of(stale.play.game) == state_of(game)


def test_a_window_that_is_still_playing_cannot_end_a_run_that_was_taken_up(start):
    old = start(mode="expedition", seed=4, lives=1)
    go_out_and_wait(old, lambda: old.world.pip.worn)
    go_on(start)
    old.run(10)
    assert (type(old.scene), len(start().stage.store.save.runs)) == (Title, 1)


def test_a_stale_screen_neither_revives_a_run_nor_gives_up_what_it_has_not_shown(start):
    begin_a_dike(start(mode="expedition", seed=4, lives=1))
    giver, reviver, player = (start(mode="expedition") for _ in range(3))
    player.choose("go-on")
    for label in ("give-it-up", "yes"):
        giver.choose(label)
    assert (type(giver.scene), len(giver.stage.store.save.runs)) == (Resume, 1)
    player.choose("resume")
    player.tap(pyxel.KEY_UP)
    lose_a_life(player)
    reviver.choose("go-on")
    assert (type(reviver.scene), ENDED in reviver.stage.notices.waiting) == (Title, True)


def test_a_new_one_starts_beside_the_run_that_waits_and_giving_up_asks(start):
    begin_a_dike(start(mode="expedition", seed=4))
    driver = start(mode="expedition")
    driver.choose("start-a-new-one")
    seed = begin_a_dike(driver).play.game.seed
    driver = start()
    for label in ("go-on", "another-game", "give-it-up", "no", "give-it-up", "yes"):
        runs = {run.seed: played for played, run in driver.stage.store.save.runs.items()}
        assert {*runs} == {4, seed}
        driver.choose(label)
    save = start().stage.store.save
    assert ([*save.runs], [*save.ended]) == ([runs[seed]], [runs[4]])


@pytest.mark.parametrize("pasted", [False, True])
def test_a_friends_link_is_played_beside_your_own_run_and_only_once(start, pasted):
    keep_run(start(), Run(5, 3))
    if pasted:
        driver = start()
        driver.scene.paste("https://example.org/?mode=expedition&seed=9999999&lives=1")
    else:
        driver = start(mode="expedition", seed=9999999, lives=1)
    assert (driver.play.game.seed, driver.world.purse.lives) == (9999999, 1)
    begin_a_dike(driver)
    assert {run.seed for run in driver.stage.store.save.runs.values()} == {5, 9999999}
    lose_a_life(driver)
    driver.run(3 * SECOND)
    assert "Same game again" in [item.label for item in driver.focus.targets]
    driver.choose("play-again")
    assert driver.play.game.seed != 9999999


def test_a_pasted_link_lends_its_settings_to_its_game_alone(start):
    driver = start()
    driver.scene.paste("polder --mode open-sea --seed 3 --players 2 --lives 5")
    assert (len(driver.world.beavers), driver.world.purse.lives) == (2, 5)
    driver.stage.close_all()
    driver.choose("open-sea")
    assert (len(driver.world.beavers), driver.world.purse.lives) == (1, 3)
    assert driver.stage.store.save.options == {}


@pytest.mark.slow
def test_a_voyages_link_names_its_coast_and_its_rules(start):
    driver = start(mode="voyage", level=5, seed=8, lives=1, players=2)
    lose_a_life(driver)
    driver.run(2 * SECOND)
    link, friend = driver.scene._link, start()
    assert link == "polder --mode voyage --level 5 --seed 8 --players 2 --lives 1"
    friend.scene.paste(link)
    assert (friend.world.coast.name, friend.play.game.seed) == ("The Narrows", 8)


@pytest.mark.parametrize(
    "labels",
    [
        ["Options", "Keys"],
        ["Options", "The pump"],
        ["Options", "Reset all"],
        ["Fill Lab", "Race"],
        ["Fill Lab", "Course"],
        ["Workshop", "+ New coast", "Eel Bay"],
        ["Workshop", "+ Your palette"],
        ["Voyage"],
        ["Expedition"],
        ["seed-or-link"],
    ],
)
def test_a_closed_screen_is_let_go_at_once(start, labels):
    driver = start()
    gc.disable()
    try:
        for label in labels:
            driver.choose(id_of(label))
        if isinstance(driver.scene, Play):
            driver.tap(pyxel.KEY_ESCAPE)
        scenes = [weakref.ref(scene) for scene in driver.stage.scenes[1:]]
        driver.stage.close_all()
        assert {scene() for scene in scenes} == {None}
    finally:
        gc.enable()


def test_the_version_3_sample_goes_on(start, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/save.json").write_text(text := (SAMPLES / "save-3.json").read_text("utf-8"))
    (run,) = json.loads(text)["runs"].values()
    game = go_on(start, players=1).play.game
    assert (game.seed, game.route, game.tools) == (run["seed"], run["route"], run["tools"])
    assert (game.purse.lives, game.polders) == (run["lives"], run["polders"])
