"""A puzzle has no clock or staying, keeps its hints in sight, and is quick to try again."""

from dataclasses import replace

import pyxel
from driver import ARROWS

from game.coasts import from_text, load_coast, to_code, to_text
from game.coasts.built_in import old_pumps
from game.ghosts import coast_print
from game.rules.units import DOWN, LEFT, RIGHT, UP
from game.scenes.play.failed_try import FailedTry
from game.scenes.play.won import PANEL_AFTER
from game.view.readouts.clearing import round_about

SAIL = replace(old_pumps().coasts[0], hint="Pick a corner", clue="Come down from the mast")


def sail(start, coast=SAIL):
    return start(coast=to_code(coast), seed=1, fill_speed=400)


def dike(driver, way):
    world, dikes = driver.world, driver.world.dikes
    while world.work or (world.dikes == dikes and not world.over):
        driver.run(1, pyxel.KEY_SPACE, ARROWS[way])
    driver.run(2)
    return world


def test_a_puzzle_has_no_par_and_no_staying(start, screen):
    driver = sail(start, replace(SAIL, target=5, par=999))
    driver.run(2, ARROWS[RIGHT])
    assert "Par" not in screen.words
    world = dike(driver, UP)
    driver.run(PANEL_AFTER + 1)
    assert (bool(world.won_at), world.scoring.for_time, "stay" in driver.ids) == (True, 0, False)


def test_a_failure_speaks_of_seeds_and_its_words_and_pip_hide_no_buoy(start, screen):
    driver = sail(start)
    world = dike(driver, UP)
    assert type(driver.scene) is FailedTry
    assert "The stack holds 1 seed. Those it lost left" in screen.words
    assert "Land" not in screen.words
    buoys = driver.play.view.pump.lost
    words = [line.box for line in screen.written]
    assert buoys
    assert not any(round_about(buoy).meets(box) for buoy in buoys for box in words)
    driver.app.draw()
    with_pip = driver.picture().tobytes()
    world.pip.x += 40
    driver.app.draw()
    assert driver.picture().tobytes() == with_pip


def test_the_hint_stays_and_the_clue_comes_after_three_tries(start, screen):
    def shown():
        driver.run(1)
        return SAIL.hint in screen.words, SAIL.clue in screen.words

    driver = sail(start)
    for tries in (1, 2, 3):
        dike(driver, UP)
        assert shown() == (True, tries == 3)
        driver.choose("try-again")
        driver.tap(pyxel.KEY_ESCAPE)
        assert shown() == (True, tries == 3)
        driver.choose("resume")
    driver = start()
    driver.choose("go-on")
    assert shown() == (True, True)


def test_a_try_begins_where_the_last_dike_did_even_after_a_reload(start):
    driver = sail(start)
    first = driver.world.pip.place
    driver.run(12, ARROWS[RIGHT])
    driver.run(8)
    root = driver.world.pip.place
    dike(driver, UP)
    driver.choose("try-again")
    assert first != driver.world.pip.place == root
    driver.run(10, pyxel.KEY_SPACE, ARROWS[UP])
    laid = [*driver.world.pip.dike]
    driver.stage.save_now()
    driver = start()
    driver.choose("go-on")
    assert (driver.world.pip.dike, laid[0]) == (laid, root)


def test_with_two_dikes_a_try_begins_at_the_first_since_the_second_may_leave_from_it(start):
    driver = sail(start, replace(SAIL, timber=2, stack=256, target=99))
    driver.run(10, ARROWS[LEFT])
    driver.run(8)
    root = driver.world.pip.place
    dike(driver, UP)
    driver.run(10, ARROWS[DOWN])
    driver.run(8)
    game = driver.play.game
    driver.run(6, pyxel.KEY_SPACE, ARROWS[LEFT])
    assert game.world.pip.dike
    game.try_again()
    assert game.world.pip.place == root


def test_a_clue_goes_with_its_coast_and_does_not_make_it_another():
    assert from_text(to_text(SAIL)) == load_coast(to_code(SAIL)) == SAIL
    assert coast_print(SAIL) == coast_print(replace(SAIL, clue=""))
