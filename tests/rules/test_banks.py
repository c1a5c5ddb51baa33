"""Sandbanks fork a drain's flood, and change nothing else."""

import pytest
from seas import FAR_EEL, route, sea
from stack_needs import drained, played_fields

from game.fill import Deed
from game.modes import Expedition, Playthrough
from game.rules.sea.banks import AREA, Bank
from game.rules.sea.field import CROPS, PUDDLE, SEA
from game.rules.tuning import BUDGETS, Leak, Pump, Tuning
from game.rules.units import SECOND, UP, Command


def closed(x, *banks, **coast):
    """The sea left of x has just been cut off. With no banks given, it has the coast's own."""
    world = sea(FAR_EEL, **coast)
    world.banks, world.pip.x = banks or world.banks, x
    world.gifts.frost = 10**6
    while not world.work:
        world.tick(Command(UP, True))
    return world


def frames_of(world):
    drain = world.work
    while world.work:
        world.tick()
        yield drain


def outcome(world):
    list(frames_of(world))
    return bytes(world.field.cells), world.land, world.purse.score, world.ticks


@pytest.mark.parametrize("flood", BUDGETS)
@pytest.mark.parametrize("paint", ["flood", "wipe"])
@pytest.mark.parametrize(("stack_bytes", "algorithm"), [(2, None), (256, "regions")])
def test_the_land_and_the_score_are_as_without_them(flood, paint, stack_bytes, algorithm):
    tuning = Tuning(Pump(stack_bytes, flood, "simple", paint=paint), fill_speed=1000)
    world = closed(100, tuning=tuning, algorithm=algorithm)
    drain = world.work
    assert outcome(world) == outcome(closed(100, Bank(200, 100), tuning=tuning))
    assert (len(drain.banks.surfaced), drain.banks.bare) == (4, [])


def test_the_side_that_simple_never_surveyed_has_its_banks():
    world = sea(("E", 2, 2), algorithm=None)
    world.gifts.frost, world.pip.x = 10**6, 128
    route(world, (128, 8))
    assert (world.percent, world.stack.peak >= 6) == (50, True)


def test_only_a_bank_that_is_wholly_inside_surfaces_and_it_is_a_fork():
    inside, touching, crossed = Bank(20, 60), Bank(34, 100), Bank(38, 150)
    world = closed(40, inside, touching, crossed)
    *_, drain = frames_of(world)
    assert (drain.banks.surfaced, world.stack.peak, drain.banks.sown) == ([inside], 6, AREA)


def test_they_are_sea_until_the_flood_has_been_round_them():
    world = closed(40, bank := Bank(20, 60))
    seen = {
        (bool(drain.banks.bare), world.field.at(*bank.place) == SEA) for drain in frames_of(world)
    }
    assert seen >= {(True, True), (False, False)} and (True, False) not in seen


def test_the_flood_holds_before_it_jumps_to_the_top_seed_and_less_for_a_dry_one():
    world = closed(60, Bank(30, 60))
    log = world.stack.log = []
    turns = [(d.turn, world.stack.seeds(1)) for d in frames_of(world) if d.turn]
    assert all([turn] == top for turn, top in turns)
    [dry] = [(x, y) for deed, x, y, _ in log if deed is Deed.SKIP]
    held = [turn for turn, _ in turns]
    assert 2 <= held.count(dry) <= 4 and 8 <= len(held) - held.count(dry) <= 11


def test_a_leak_leaves_a_pool_behind_a_bank_and_does_not_depend_on_the_pace():
    outcomes = []
    for speed in (100, 100_000):
        world = closed(128, tuning=Tuning(fill_speed=speed).with_leak(Leak("span", 2)))
        outcomes.append(outcome(world))
        field = world.field
        assert world.land == field.first_sea - field.cells.count(SEA) - field.puddles
        assert field.puddles > 500
        assert {field.at(*bank.place) for bank in world.banks if bank.left < 120} <= {
            PUDDLE,
            *CROPS,
        }
    assert outcomes[0] == outcomes[1]


def test_they_follow_from_the_tiles_and_keep_off_the_find_and_off_a_coast_with_its_own_pump():
    assert sea(FAR_EEL).banks == sea(FAR_EEL).banks != sea(("E", 5, 5)).banks
    world = Playthrough(Expedition(), 1, Tuning()).world
    left, top, right, bottom = world.find.box
    assert not any(left <= x <= right and top <= y <= bottom for x, y in world.banks)
    assert sea(FAR_EEL, stack=8).banks == ()


def test_half_the_sea_holds_about_eight_seeds_and_takes_under_three_seconds():
    world = closed(128)
    assert len(list(frames_of(world))) <= 3 * SECOND
    assert 6 <= world.stack.peak // 2 <= 12


@pytest.mark.slow
def test_four_in_five_large_fields_hold_three_seeds():
    fields = [field for seed in range(700, 712) for field in played_fields(seed, "bold")]
    large = [drain for field in fields if (drain := drained(field, Pump())).percent >= 5]
    assert sum(drain.seeds >= 3 for drain in large) >= 0.8 * len(large) > 20
