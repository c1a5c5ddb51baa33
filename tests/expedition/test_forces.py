"""Wind forces: their twists, how they open and travel, and the summary of a run."""

from dataclasses import replace

import pytest
import pyxel
from bots import Bot
from hands import keep_run
from pyxel import GAMEPAD1_BUTTON_A as A
from seas import FAR_EEL, route, sea

from game.coasts.checks import find_fault
from game.expedition import SEAS, make_sea
from game.expedition.forces import FORCES, TOP_FORCE
from game.modes import DailySea, Expedition, Playthrough, Run
from game.rules.points.score import Purse
from game.rules.tools import Tool
from game.rules.tuning import Tuning
from game.scenes.play.force_picker import ForcePicker
from game.scenes.play.game_over import GameOver
from game.scenes.play.play import Play
from game.scenes.play.summary import Summary, chat_text

POLDER = "0" * 48 * 39


def world_at(force, number, **more):
    return Playthrough(Expedition(force), 5, Tuning(), number, **more).world


def lives_after(force, number):
    game = Playthrough(Expedition(force), 5, Tuning(), number, Purse(1))
    game.world.won_at = 1
    game.cross(False, None)
    return game.purse.lives


def conditions(force):
    worlds = [world_at(force, number) for number in range(1, SEAS + 1)]
    return {
        "leak": worlds[0].tuning.leak is not None,
        "eels": sum(len(world.coast.find("E")) for world in worlds),
        "herons": sum(len(world.coast.find("H")) for world in worlds),
        "storms": sum(world.coast.storm for world in worlds),
        "pace": sum(world.coast.pace for world in worlds),
        "lives": -lives_after(force, 4),
    }


@pytest.mark.parametrize(
    ("force", "twists"),
    list(enumerate(["pace", "leak pace", "eels", "storms", "herons", "pace lives"], 3)),
)
def test_each_force_adds_its_twist_and_pays_the_same(force, twists):
    before, after = conditions(force - 1), conditions(force)
    assert [name for name in before if after[name] != before[name]] == twists.split()
    assert all(after[twist] > before[twist] for twist in twists.split())
    assert world_at(force, 3).scoring.factor == world_at(1, 3).scoring.factor == 3


@pytest.mark.parametrize(("force", "leaks"), [(3, False), (4, True)])
def test_the_leak_leaves_a_puddle_even_in_a_plain_rectangle(force, leaks):
    world = sea(FAR_EEL)
    world.retune(Expedition(force).tuned(Tuning()))
    route(world, (80, 200), (80, 8))
    assert (world.field.puddles * 100 > 5 * world.field.first_sea) == leaks


def test_force_1_is_slower_and_tops_lives_up_after_every_sea():
    assert conditions(1)["pace"] < conditions(2)["pace"]
    assert (lives_after(1, 2), lives_after(2, 2), lives_after(2, 4)) == (3, 1, 3)


@pytest.mark.parametrize("force", [1, TOP_FORCE])
def test_the_coasts_of_the_outer_forces_are_sound(force):
    seas = [make_sea(force, n, richer, force) for n in range(1, 13) for richer in (False, True)]
    assert {find_fault(coast) for coast in seas} == {None}


def test_the_daily_sea_is_force_2_whatever_the_setting(start):
    assert start(mode="daily", force=7).play.game.mode.force == DailySea().force == 2


def test_the_options_cannot_mend_a_forces_leak(start):
    driver = start(mode="expedition", force=4)
    driver.stage.live.choose({"leaky": True, "stack_bytes": 4096})
    driver.run(2)
    assert driver.world.tuning.leak == FORCES[4].leak


def picker(driver, held=1):
    driver.select("expedition")
    driver.run(held, A)
    driver.run(30)
    assert isinstance(driver.scene, ForcePicker)
    return [item.label for item in driver.focus.targets if item.label]


def test_two_forces_are_open_at_first_and_a_held_key_picks_neither(start):
    driver = start()
    assert picker(driver, held=10) == ["Force 1: Light air", "Force 2: Fair wind"]
    driver.tap(A)
    assert driver.play.game.mode.force == 1


def test_every_force_can_be_read_about(start, screen):
    driver = start()
    driver.stage.store.change(lambda save: save.win_force(TOP_FORCE, easier=True))
    driver.run(1)
    assert "Force 8 won*" in screen.words
    assert len(picker(driver)) == len(FORCES)
    for force, wind in FORCES.items():
        driver.select(f"force-{force}")
        assert wind.twist in screen.words


def win_last_sea(start, force):
    keep_run(start(), Run(4, 9, route=[False] * SEAS, polders=[POLDER] * 11, force=force))
    driver = start(mode="expedition", fill_speed=1000)
    driver.choose("go-on")
    driver.choose("resume")
    driver.bot_plays(Bot("hunter"))
    driver.run(2)
    return driver


@pytest.mark.slow
def test_a_win_opens_the_next_force_even_if_the_window_is_closed_at_once(start, screen):
    assert win_last_sea(start, 3).play.game.mode.force == 3
    driver = start()
    driver.run(1)
    assert "Force 3 won" in screen.words
    assert [table.key for table in driver.stage.store.save.scores] == ["expedition-force-3"]
    driver.stage.store.change(lambda save: save.runs.clear())
    assert picker(driver)[-1] == "Force 4: Leaky pump"


def test_a_force_travels_in_a_link_for_that_game_alone(start, screen):
    driver = start(mode="expedition", seed=9, force=5)
    driver.read_cards()
    driver.world.purse.lives = 1
    driver.run(4, pyxel.KEY_UP, pyxel.KEY_Z)
    while isinstance(driver.scene, Play):
        driver.run(1)
    assert isinstance(driver.scene, GameOver)
    assert "--force 5 --seed 9" in screen.words
    assert (driver.stage.store.save.force_won, driver.stage.settings.force) == (0, 0)

    driver = start()
    driver.scene.paste("polder --mode expedition --force 5 --seed 9")
    assert (type(driver.scene), driver.world.coast) == (Play, make_sea(9, 1, force=5))


def test_a_link_from_before_forces_gives_force_2(start):
    assert start(mode="expedition", seed=9).play.game.mode.force == 2


def test_a_run_at_an_unknown_force_is_refused():
    with pytest.raises(ValueError, match="does not add up"):
        replace(Run(4, 3, route=[False]), force=TOP_FORCE + 1)


def test_the_summary_is_a_few_lines_for_a_chat(start, screen, capsys):
    route = [False, True, False, False, True, False]
    purse, tools = Purse(1, 123456, 300_000), [Tool.NET, Tool.KITE]
    game = Playthrough(Expedition(3), 7, Tuning(), 6, purse, route, tools, [POLDER] * 5)
    lines = [
        "Polder: Expedition. Force 3: Swift fish",
        "#$## $~.. ....",
        "5 of 12 polders, 123,456 points",
        "Wide net, Kite",
        "LINK",
    ]
    assert chat_text(game, "LINK", easier=False).splitlines() == lines
    driver = start()
    driver.stage.open(Summary(driver.stage, game, "LINK"), wipe=False)
    driver.run(70)
    driver.run(10, pyxel.KEY_RIGHT)
    driver.run(10, A)
    assert capsys.readouterr().out.splitlines() == lines
    assert "Force 3: Swift fish" in screen.words


def test_extra_lives_come_at_100_000_and_every_500_000_after():
    purse = Playthrough(Expedition(5), 1, Tuning(), 9).purse
    purse.earn(purse.next_life)
    assert (purse.lives, purse.score, purse.next_life) == (4, 100_000, 600_000)
