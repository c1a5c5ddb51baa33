"""Edge cases that often break a territory game: tunnelling, ties, holes and safe spots."""

import pytest
import soak
from bots import Bot
from support import RESOURCES, make_world, picture, play

from game.coasts import read_coasts
from game.modes import OpenSea, Playthrough, Voyage
from game.rules.creatures.crab import Crab
from game.rules.points import score
from game.rules.sea.field import DIKE, LAND, PATH, SEA
from game.rules.tuning import Tuning
from game.rules.units import ONE, Command
from game.rules.world import DEATH_HOLD, State

POND = "########## #........# #........# #....{}...# #........# #........# ##P#######"
every_swimmer = pytest.mark.parametrize("mark", "EKUJ")  # it starts at 44,28 and Pip at 16,48


@every_swimmer
@pytest.mark.parametrize("pool", [(44, 28, 44, 28), (20, 28, 60, 28), (41, 25, 47, 31)])
def test_a_squeezed_creature_stays_put(mark, pool):
    world = make_world(POND.format(mark), frozen=False, pace=300)
    world.field.fill((9, 9, 71, 40), LAND)
    world.field.fill(pool, SEA)
    world.purse.lives = 99
    play(world, "W1500")
    assert (world.swimmers[0].x, world.swimmers[0].y) == (44, 28)


@every_swimmer
@pytest.mark.parametrize("barrier", [PATH, DIKE])
def test_no_creature_is_fast_enough_to_step_over_a_line(mark, barrier):
    world = make_world(POND.format(mark), frozen=False, pace=4000)
    world.field.fill((30, 9, 30, 47), barrier)
    for _ in range(400):
        world.tick(Command())
        assert world.swimmers[0].x > 33
    assert (world.deaths > 0) == (barrier == DIKE)


def test_a_dike_closed_on_the_tick_of_a_bite_holds():
    def race(steps_left):
        world = make_world(POND.format("U"), pace=200)
        play(world, f"r24 U{40 - steps_left}")  # the dike passes one cell from the puffer's body
        puffer = world.swimmers[0]
        puffer.angle, puffer._part_x, world.gifts.frost = 128, 1 - ONE, 0
        play(world, "U1")
        return world.state, world.land > 0

    assert race(1) == (State.PLAYING, True)
    assert race(2) == (State.DYING, False)


def test_a_dike_cannot_run_through_any_part_of_an_eel():
    for x in range(18, 46, 2):
        world = make_world(POND.format("E"))
        world.swimmers[0].joints.extend((max(12, 44 - 3 * joint), 28) for joint in range(17))
        play(world, f"r{x - 16} U30")
        assert (world.state, world.death[0]) == (State.DYING, "eel")


@pytest.mark.parametrize("number", [5, 8, 11])
@pytest.mark.slow
def test_creatures_stay_in_water_and_pip_can_reach_it(number):
    world = Playthrough(Voyage(read_coasts(RESOURCES)), 3, Tuning(lives=9), number).world
    bot, claims = Bot("bold", 3), 0
    while not world.over and claims < 12:
        draining = world.claim
        world.tick(bot.command(world))
        if draining and not world.claim:
            claims += 1
            assert all(world.field.at(s.x, s.y) == SEA for s in world.swimmers)
            assert list(soak.faults_after_claim(world)) == []
    assert claims > 2


def test_crabs_flee_a_working_pump_and_a_new_one_is_harmless_for_a_second():
    world = make_world(POND.format("E"))
    world.shore.crabs[:] = Crab(8, 20), Crab(72, 20)
    play(world, "U40")
    assert (world.dikes, world.shore.crabs) == (1, [])
    world.shore.crabs.append(Crab(*world.pip.place))
    play(world, "W58")
    assert not world.deaths
    play(world, "W4")
    assert world.death[0] == "crab"


def test_there_is_no_safety_after_a_death():
    world = make_world(POND.format("U"))
    play(world, f"r28 U17 W{DEATH_HOLD}")
    assert (world.state, world.purse.lives, world.pip.y) == (State.PLAYING, 2, 48)
    play(world, "U17")
    assert (world.state, world.purse.lives) == (State.DYING, 1)


@pytest.mark.parametrize("number", [1, 3])
def test_no_straight_opening_always_works(number):
    outcomes = set()
    for seed in range(20):
        world = Playthrough(OpenSea(), seed, Tuning(), number).world
        play(world, "U192")
        outcomes.add(world.deaths)
    assert outcomes == {0, 1}


def test_no_hole_is_left_where_claims_meet():
    world = make_world(POND.format("E"))
    play(world, "U4 L8 R8 D4 R2 U6 L10")
    assert picture(world, 8, 40, 22, 48) == [
        "+.......",
        "P+++++..",
        "++++++..",
        "+rrr++..",
        "++++++++",
    ]
    assert all(world.field.at(x, y) != SEA for x in range(8, 19) for y in range(42, 49))


def test_reversing_lifts_the_dike_and_never_kills():
    world = Playthrough(OpenSea(), 1, Tuning()).world
    world.gifts.frost, before = 10_000, world.field.cells.copy()
    play(world, "U20 R110 U40 W150 D40 L110 D20")  # longer than the wear, and partly worn
    assert (world.deaths, world.pip.dike, world.field.cells) == (0, [], before)


def test_score_and_lives_stop_at_what_the_strip_can_show():
    purse = score.Purse(3)
    purse.earn(10**12)
    purse.earn(1)
    assert (purse.score, purse.lives) == (99_999_999, 9)
