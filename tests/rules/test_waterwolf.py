"""How the Waterwolf hunts, what each mill teaches it, and why one dike cannot beat it."""

import pytest
import soak
from seas import go, route, sea, strips
from support import cues, make_world, play

from game.rules.creatures.waterwolf import PROWLS_AT, STRUCK, Attack
from game.rules.events import Cue
from game.rules.units import SECOND, distance
from game.rules.world import State

MILLS = ("G", 4, 10), ("B", 12, 10), ("B", 20, 10)


def turn(world, count):
    (wolf,) = world.swimmers
    for mill in world.gifts.mills[:count]:
        mill.turning = True
    wolf.pumped(world.gifts.mills)
    wolf.struck = world.gifts.frost = 0


def fight(stage=0, place=(29, 2)):
    world = sea(("O", *place), *MILLS, pace=100)
    (wolf,) = world.swimmers
    turn(world, stage)
    return world, wolf


def still(*creatures):
    world = sea(*creatures)
    world.swimmers[0].tick = lambda waters, pace: None
    return world, world.swimmers[0]


def test_it_follows_a_beaver_that_is_ashore():
    world, wolf = fight()
    play(world, f"W{20 * SECOND}")
    for _ in range(5):
        play(world, f"W{SECOND}")
        assert distance(wolf.place, world.pip.place) < 2 * PROWLS_AT


def test_it_chases_down_an_open_dike():
    world, _ = fight(place=(9, 19))
    play(world, f"U30 W{2 * SECOND}")
    assert world.death[0] == "waterwolf"


def test_a_dike_into_its_tail_is_bitten():
    world, wolf = still(("O", 29, 2), *MILLS)
    wolf.joints[-1] = 16, 180
    play(world, "U30")
    assert world.death[0] == "waterwolf"


def test_each_mill_shortens_it():
    (world, wolf), shapes = still(("O", 29, 2), *MILLS), []
    for _ in range(2):
        strips(world, 60, 1)
        shapes.append((wolf.radius, len(wolf.joints)))
    assert shapes == [(8, 42), (6, 32)]


@pytest.mark.parametrize(("stage", "attack"), [(0, None), (1, Attack.HOWL), (2, Attack.DIVE)])
def test_each_mill_teaches_it_an_attack_with_a_long_warning(stage, attack):
    world, wolf = fight(stage, (20, 20))
    warned = Cue.BOSS_WARNS in cues(play(world, "U12"))
    place = wolf.place
    play(world, f"W{SECOND // 2}")
    assert (wolf.attack, warned) == (attack, bool(attack))
    assert (wolf.place == place, wolf.breakers, world.deaths) == (bool(attack), [], 0)


def test_a_breaker_breaks_a_dike_from_afar():
    world, wolf = fight(1, (12, 22))
    play(world, "U12")
    wolf.speed = 0
    play(world, f"W{2 * SECOND}")
    assert world.death[0] == "waterwolf"
    assert distance(wolf.place, world.death[1]) > 50


def test_breakers_spare_a_beaver_that_has_backed_up():
    world, wolf = fight(1, (12, 22))
    play(world, f"U12 D12 W{SECOND // 2}")
    assert len(wolf.breakers) == 3
    play(world, f"W{4 * SECOND}")
    assert (wolf.breakers, world.deaths) == ([], 0)


def test_it_does_not_attack_through_land():
    world = sea(("O", 12, 22), *(("#", 6, row) for row in range(1, 25)), *MILLS)
    turn(world, 1)
    assert Cue.BOSS_WARNS not in cues(play(world, "U40"))


@pytest.mark.parametrize("crossed", [False, True])
def test_it_rises_at_its_whirlpool_and_bites_a_dike_that_crosses_it(crossed):
    world, wolf = fight(2, (20, 22))
    play(world, "U12")
    aim = wolf.aim
    if crossed:
        route(world, (16, aim[1] & ~1), (aim[0] & ~1, aim[1] & ~1))
    play(world, f"W{wolf.warning}")
    assert (wolf.place, world.deaths, list(soak.faults_now(world))) == (aim, crossed, [])


def test_a_field_starts_only_one_mill_which_strikes_it_still():
    world, wolf = still(("O", 29, 2), *MILLS)
    route(world, (200, 200), (200, 8))
    assert (world.progress.done, wolf.struck, wolf.struck_by) == (1, STRUCK, (36, 84))
    del wolf.tick
    place, world.gifts.frost = wolf.place, 0
    play(world, f"W{STRUCK}")
    assert wolf.place == place
    play(world, f"W{SECOND}")
    assert wolf.place != place


def test_a_causeway_and_a_tight_ring_start_no_mill_but_a_real_field_then_does():
    world, _ = still(("O", 29, 2), ("G", 12, 20), ("B", 20, 10))
    route(world, (100, 200), (100, 168), (100, 170), (106, 170), (106, 158), (94, 158), (94, 172))
    route(world, (100, 172))
    route(world, (100, 174), (108, 174), (108, 170), (106, 170))
    assert (world.gifts.mills[1].is_dry(world.field), world.progress.done) == (True, 0)
    route(world, (106, 158), (94, 158), (94, 8))
    assert world.progress.done == 1


def test_a_real_field_that_reaches_no_mill_starts_none():
    world, _ = still(("O", 29, 2), ("G", 20, 10))
    route(world, (100, 200), (100, 8))
    assert (world.percent > 30, world.progress.done) == (True, 0)


def test_it_does_not_idle_behind_an_islet():
    wall = [("#", column, 20) for column in range(6, 20)]
    world = sea(("O", 13, 17), *wall, *MILLS, pace=100)
    route(world, (104, 200))
    (wolf,), world.gifts.frost = world.swimmers, 0
    farthest = 0
    for _ in range(4):
        play(world, f"W{SECOND}")
        farthest = max(farthest, distance(wolf.place, (108, 140)))
    assert farthest > 50


def test_two_mills_on_one_islet_are_freed_together():
    world, _ = still(("O", 29, 2), ("G", 4, 10), ("B", 5, 10))
    route(world, (100, 200), (100, 8))
    assert world.state is State.WON


def test_penned_beside_a_mill_in_a_small_sea_it_is_netted():
    rows = ["#" * 14, *["#" + "." * 12 + "#"] * 6, "#P" + "#" * 12]
    rows[2], rows[5] = "#..........O.#", "#........G...#"
    world = make_world(" ".join(rows))
    world.swimmers[0].tick = lambda waters, pace: None
    go(world, 64, 56)
    assert Cue.NETTED in cues(go(world, 64, 8))
    assert world.state is State.WON
