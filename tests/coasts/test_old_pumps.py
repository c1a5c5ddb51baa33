"""A coast's own pump, and the six puzzles of The Old Pumps, played by keys."""

from dataclasses import replace
from zipfile import ZipFile

import pytest
import pyxel
from bots.shores import way_to
from driver import ARROWS
from puzzle_search import share_won
from support import SAMPLES

from game.coasts import from_text, load_coast, to_code, to_text
from game.coasts.built_in import old_pumps
from game.coasts.checks import find_fault, find_flaw
from game.modes import CampaignVoyage, Playthrough, Voyage
from game.modes.locks import counted, unlocked
from game.modes.medals import ALL_MEDALS
from game.rules.sea.field import PATH
from game.rules.tuning import Leak, Tuning
from game.rules.units import DIRECTIONS, LEFT, RIGHT, SECOND, UP, ahead
from game.rules.world import State
from game.scenes.menus.campaign_title import CampaignTitle
from game.scenes.play.chart import Chart
from game.scenes.play.failed_try import FailedTry
from game.scenes.play.play import Play
from game.system.files import PolderError
from game.workshop.draft import Draft
from game.workshop.screens.coast_details import CoastDetails

COASTS = old_pumps().coasts
# Each dike is its corners, from shore to shore.
BERTH, JETS_BERTH = [(48, 160), (48, 192)], [(46, 168), (46, 192)]
STEPS = [(48, 64), (48, 84), (92, 84), (92, 116), (148, 116), (148, 148), (196, 148), (196, 176)]
WINNING = {  # each is its clue, followed to the letter
    "The Sail": [[(64, 88), (64, 184)]],
    "The Hare": [[(86, 160), (86, 184)]],
    "The Comb": [[(148, 160), (148, 192)], BERTH],
    "The Organ": [STEPS],
    "Six Islets": [[(76, y), (76, end)] for y, end in ((184, 152), (136, 112), (96, 64), (48, 16))],
    "The Fountain": [[(48, 104), (248, 104)], JETS_BERTH],
}
# Each is the idea of the coast before, or for the first the obvious dike.
LEAKING = {
    "The Sail": [[(64, 184), (64, 88)]],
    "The Hare": [[(48, 160), (48, 184)]],
    "The Comb": [[(84, 160), (84, 192)], [(40, 160), (40, 192)]],
    "The Organ": [[(48, 64), (48, 88)]],
    "Six Islets": [[(52, 168), (52, 32)]],
    "The Fountain": [[(152, 192), (152, 96)], JETS_BERTH],
}


def set_sail(start, name, **flags):
    number = [coast.name for coast in COASTS].index(name) + 1
    return start(coast=old_pumps().as_code(), level=number, **{"seed": 1} | flags)


def walk(driver, place):
    world, ways = driver.world, {place: None}
    for cell in (reached := [place]):
        for way in DIRECTIONS:
            if (near := ahead(cell, way)) not in ways and world.field.at(*near) == PATH:
                ways[near] = -way[0], -way[1]
                reached.append(near)
    for _ in range(20 * SECOND):
        if world.pip.place == place:
            driver.run(2)
            return
        driver.run(1, ARROWS[ways[world.pip.place]])
    pytest.fail(f"Pip did not reach {place}")


def lay(driver, plan):
    world = driver.world
    for first, *corners in plan:
        if world.over:
            break
        walk(driver, first)
        dikes = world.dikes
        for corner in corners:
            way = way_to(world.pip.place, corner)
            for _ in range(10 * SECOND):
                if world.pip.place != corner and world.dikes == dikes and not world.over:
                    driver.run(1, pyxel.KEY_SPACE, ARROWS[way])
        while world.work:
            driver.run(1)
    return world


@pytest.mark.parametrize("coast", COASTS, ids=lambda coast: coast.name)
def test_each_is_a_sound_puzzle(coast):
    assert (coast.is_puzzle, find_fault(coast), find_flaw(coast)) == (True, None, None)


@pytest.mark.parametrize("name", WINNING)
def test_the_written_plan_wins(start, name):
    assert lay(set_sail(start, name, fill_speed=400), WINNING[name]).state is State.WON


@pytest.mark.parametrize("name", ["The Hare", "The Comb", "Six Islets", "The Fountain"])
def test_the_way_that_a_dike_is_built_is_the_idea_of_only_two(start, name):
    plan = [dike[::-1] for dike in WINNING[name]]
    plan = plan[::-1] if name == "Six Islets" else plan  # an islet is reached by its dike
    assert lay(set_sail(start, name, fill_speed=400), plan).state is State.WON


@pytest.mark.slow
@pytest.mark.parametrize("coast", COASTS[2:], ids=lambda coast: coast.name)
def test_under_a_tenth_of_the_random_plans_that_enclose_enough_win(coast):
    assert share_won(coast, plans=150, seed=3) < 0.1


def test_the_search_tells_a_leak_from_none():
    sail = COASTS[0]
    assert 0.2 < share_won(sail, plans=30, seed=1) < 0.8
    assert share_won(replace(sail, stack=256), plans=30, seed=1) == 1


def test_medals_won_on_the_first_edition_stay():
    names = {"The Comb #f9cc4cfb in 9a2c6ffd", "The Fountain #c0c78ada in 9a2c6ffd"}
    medals = dict.fromkeys(names, ALL_MEDALS)
    mode = CampaignVoyage(old_pumps())
    held = counted(mode, medals, unlocked(mode, medals))
    assert [held[mode.saved_name(coast)] for coast in COASTS] == [
        0,
        0,
        ALL_MEDALS,
        0,
        0,
        ALL_MEDALS,
    ]


@pytest.mark.parametrize("name", LEAKING)
def test_the_obvious_plan_leaks_too_much_whatever_the_options(start, name):
    options = {"stack_bytes": 4096, "flood": "rows", "target": 10, "fill_speed": 400}
    driver = set_sail(start, name, **options)
    world = lay(driver, LEAKING[name])
    assert (type(driver.scene), world.deaths) == (FailedTry, 0)
    assert world.field.puddles * 100 // world.field.first_sea >= 5


@pytest.mark.parametrize("number", range(1, len(COASTS) + 1))
def test_however_long_the_player_thinks_the_fish_keeps_its_berth_and_no_crab_comes(number):
    for seed in range(4):
        game = Playthrough(Voyage(COASTS), seed, Tuning(), number)
        fish = game.world.swimmers[0]
        for _ in range(40 * SECOND):
            game.tick()
            assert not (fish.x + fish.radius >= 44 or game.world.shore.crabs)


def test_a_later_dike_pumps_no_puddle_not_even_one_that_nets_the_fish(start):
    driver = start(coast=to_code(replace(COASTS[2], target=75)), seed=1, fill_speed=400)
    world = lay(driver, [BERTH])
    puddles = world.field.puddles
    lay(driver, [[(28, 192), (28, 160)]])
    assert (world.swimmers, world.field.puddles) == ([], puddles)
    assert puddles


def test_a_failed_try_costs_nothing_and_one_press_tries_again(start, screen):
    driver = set_sail(start, "The Sail", lives=1)
    failed = lay(driver, LEAKING["The Sail"])
    driver.run(2 * SECOND, pyxel.KEY_SPACE)  # as if the keys were still held
    driver.run(5)
    assert "Those it lost left" in screen.words
    assert (failed.purse.score > 0, any(driver.stage.store.save.scores.values())) == (True, False)
    driver.run(10, pyxel.KEY_SPACE)
    world = driver.world
    assert (type(driver.scene), world is failed) == (Play, False)
    assert (world.purse.lives, world.purse.score, world.field.puddles) == (1, 0, 0)
    assert lay(driver, WINNING["The Sail"]).state is State.WON
    driver.after_a_win("sail-on")
    ((entry,),) = driver.stage.store.save.scores.values()
    assert entry.points == world.purse.score
    assert driver.world.tuning.leak == Leak("span", 4)


def test_a_bite_is_a_free_try_too(start):
    driver = set_sail(start, "The Sail")
    fish = driver.world.swimmers[0]
    walk(driver, (48, 184))
    driver.run(20, pyxel.KEY_SPACE, ARROWS[UP])
    for _ in range(10 * SECOND):
        if not driver.world.over:
            pip = driver.world.pip
            way = LEFT if pip.x > fish.x else UP if pip.y > fish.y else RIGHT
            driver.run(1, pyxel.KEY_SPACE, ARROWS[way])
    assert (type(driver.scene), driver.world.deaths, driver.world.purse.lives) == (FailedTry, 1, 3)


def test_a_newcomer_finds_it_on_the_title_and_leaves_a_failed_try_for_the_chart(start):
    driver = start(new_player=True)
    driver.choose("ways-to-play")
    assert "the-old-pumps" in driver.ids
    driver.knows_the_game()
    driver.choose("the-old-pumps")
    assert (type(driver.scene), driver.ids) == (CampaignTitle, ["play", "players", "back"])
    driver.choose("play")
    driver.choose("coast-1")
    lay(driver, LEAKING["The Sail"])
    driver.choose("leave")
    assert (type(driver.scene), driver.stage.store.save.runs) == (Chart, {})


def test_a_game_that_was_closed_on_a_failed_try_goes_on_there(start):
    lay(set_sail(start, "The Sail"), LEAKING["The Sail"])
    driver = start()
    driver.choose("go-on")
    driver.run(5)
    driver.choose("try-again")
    assert (driver.world.dikes, driver.world.tuning.leak) == (0, Leak("span", 2))


def test_a_coasts_pump_outlasts_the_options_and_does_not_follow_to_the_next_coast():
    game = Playthrough(Voyage([COASTS[0], replace(COASTS[1], stack=0)]), 1, Tuning())
    game.retune(Tuning(fill_speed=200))
    assert game.world.tuning.leak == Leak("span", 2)
    game.sail_on()
    assert game.world.tuning == Tuning(fill_speed=200)


def test_the_samples_with_a_pump_open():
    coast = load_coast(str(SAMPLES / "coast-2.txt"))
    assert (coast.stack, coast.flood) == (16, "queue")
    assert load_coast((SAMPLES / "code-2.txt").read_text("utf-8")) == coast
    assert load_coast(to_code(coast)) == coast


@pytest.mark.parametrize("line", ["stack: 1", "stack: 9999", "flood: recursive"])
def test_a_pump_that_cannot_work_is_refused(line):
    with pytest.raises(PolderError, match="must be"):
        from_text(f"{line}\n{to_text(replace(COASTS[0], stack=0))}")


def test_the_editor_sets_a_pump(start):
    driver, draft = start(), Draft(replace(COASTS[0], stack=0))  # with the most rows
    driver.stage.open(CoastDetails(driver.stage, draft, lambda: None))
    driver.choose("more")
    assert "flood" not in driver.ids
    for row in ("stack", "flood"):
        driver.select(row)
        driver.tap(pyxel.KEY_RIGHT)
    assert (draft.now.stack, draft.now.flood) == (2, "pixel")


def test_an_export_packs_the_campaign(polder, tmp_path):
    assert polder("export", "--out", tmp_path)[0] == 0
    with ZipFile(tmp_path / "polder.pyxapp") as app:
        assert "polder/game/coasts/old_pumps.txt" in app.namelist()


def test_a_try_ends_as_soon_as_its_puddles_put_the_target_out_of_reach(start):
    world = lay(set_sail(start, "The Comb", fill_speed=400), [BERTH])
    assert (world.state, world.timber_left) == (State.LOST, 1)
