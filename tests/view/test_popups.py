"""The words in the field say one thing, and stand clear of what the player must see."""

from itertools import pairwise

import pytest
import pyxel
from bots import Bot
from driver import start_pyxel
from seas import sea

from game.coasts.built_in import old_pumps
from game.ghosts import from_ghost_code, to_ghost_code
from game.ghosts.dikes import GhostDikes
from game.modes import OpenSea, Playthrough, Voyage
from game.rules.events import Cue, Event
from game.rules.tools import Tool
from game.rules.tuning import Tuning
from game.rules.world import World
from game.scenes.play.coach import TURN_TIME
from game.scenes.play.play import new_game
from game.scenes.play.resume import Resume
from game.ui import text
from game.view.cast.waterwolf import task
from game.view.readouts.clearing import dangers, round_about, water_under
from game.view.readouts.labels import Labels
from game.view.readouts.popups import Popups
from game.view.readouts.strip import COUNT, GOAL


def voyage(number=1) -> Playthrough:
    return Playthrough(Voyage(start_pyxel()), 1, Tuning(lives=9), number)


def play(world: World, tick):
    bot = Bot("hunter", 1)
    while not world.over:
        tick(bot.command(world))
        yield


def test_a_dike_has_one_pop_up_with_only_its_greatest_deed():
    popups = Popups(voyage().world.field)
    deeds = [Event(cue, 90, 90) for cue in (Cue.CLOSE_SHAVE, Cue.NETTED, Cue.BOSS_STRUCK)]
    popups.show([*deeds, Event(Cue.REEDS, 90, 90, 300, number=2)])
    popups.show([Event(Cue.BREACH, 20, 20), Event(Cue.MUSKRAT_FLEES, 20, 20)])
    assert [(p.points, p.words) for p in popups.shown] == [("Land 300 ×2", "It breaks free!")]
    popups.show([Event(Cue.LIFE_LOST), Event(Cue.BREACH, 90, 90)])
    assert [(p.points, p.words) for p in popups.shown] == [("", "Breach!")]


def test_tools_flash_their_icons_side_by_side_with_no_words():
    popups, pip = Popups(voyage().world.field), round_about((8, 8))
    popups.show([Event(Cue.TOOL, 8, 8, kind=tool) for tool in (Tool.KITE, Tool.DECOY, Tool.KITE)])
    popups.update(lambda: [pip])
    kite, decoy = (flash.box for flash in popups.flashes.values())
    assert not (popups.shown or kite.meets(decoy) or kite.meets(pip) or decoy.meets(pip))


@pytest.mark.parametrize("number", [1, 3])
def test_no_pop_up_meets_a_beaver_a_danger_or_the_multiplier(number):
    game = voyage(number)
    world, seen = game.world, 0
    labels, popups = Labels(world), Popups(world.field)
    for _ in play(world, game.tick):
        popups.show(world.events)
        labels.update("", None)
        popups.update(labels.taken)
        pip, tags = round_about(world.pip.place, 8), [tag.box for tag in labels.multipliers]
        assert not any(map(pip.meets, tags))
        for popup in popups.shown:
            seen += 1
            assert not any(map(popup.box.meets, [pip, *dangers(world), *tags]))
    assert seen


@pytest.mark.parametrize("number", [1, 3])
def test_a_ghost_read_from_its_code_lays_the_dikes_that_were_played(number):
    game = voyage(number)
    world, played = game.world, {}
    for _ in play(world, game.tick):
        played[world.ticks] = list(world.pip.dike)
    ghost = from_ghost_code(to_ghost_code(game.tracker.ghost(False)))
    dikes, right = GhostDikes(ghost, world.coast), 0
    for tick, dike in played.items():
        dikes.follow(tick)
        length = sum(abs(a - c) + abs(b - d) for (a, b), (c, d) in pairwise(dikes.open))
        right += abs(length - len(dike)) <= 8 + len(dike) // 8
    assert max(map(len, played.values())) > 40
    assert right / len(played) > 0.95


@pytest.mark.parametrize("number", range(1, len(old_pumps().coasts) + 1))
def test_the_opening_hint_hides_no_water_of_an_old_pump(start, screen, number):
    driver = start(coast=old_pumps().as_code(), level=number, seed=1)
    driver.run(TURN_TIME + 2)
    labels, world = driver.play.view.labels, driver.world
    assert not water_under(labels.hint_box, world.field)
    assert world.coast.hint in screen.words


def test_the_waterwolfs_longest_task_fits_the_strip():
    assert text.width(task(sea(("O", 29, 2), ("G", 4, 10)))) <= COUNT.right - GOAL.x


def test_a_click_on_a_boat_or_a_step_sideways_shows_that_waiting_game(start, screen):
    driver = start()
    stage = driver.stage
    for mode in (OpenSea(), Voyage(stage.coasts)):
        stage.open(new_game(stage, mode, 1), wipe=False)
        driver.bot_plays(Bot("hunter", 1), until=lambda world: world.scoring.points)
        driver.play.save_now()
        stage.close(wipe=False)
    stage.open(Resume(stage), wipe=False)
    driver.run(1)
    driver.click_on("boat-2")
    assert ("Open Sea" in screen.words, "Waiting game 2 of 2" in screen.words) == (True, True)
    driver.tap(pyxel.KEY_LEFT)
    assert ("Voyage" in screen.words, driver.focus.target.id) == (True, "go-on")
