"""How early or late a person may press a key. Pip starts at 16,200, on the bottom shore."""

import random

import pytest
import soak
from seas import walled
from support import FOREVER, WAYS, play

from game.rules.sea.field import DIKE, SEA
from game.rules.tuning import Tuning
from game.rules.units import Command, distance

in_any_wind = pytest.mark.parametrize("gust", [0, FOREVER])


def hold(world, keys, build=True):
    """Such as "R8 UR2 W1", in ticks, with the newer of two keys first. It ends with a claim."""
    for word in keys.split():
        held = word.rstrip("0123456789")
        move, other = (WAYS.get(key) for key in held.ljust(2))
        for _ in range(int(word[len(held) :])):
            if not world.dikes:
                before = world.pip.place
                world.tick(*[Command(move, build, other)] * len(world.beavers))
                assert distance(before, world.pip.place) <= 3
    return world


def window(x, change, build, gust=0, shore_ends=False):
    """The frames, counted from the exact one, in which a press takes the side path at x."""

    def world():
        made = walled((x, 100, x, 200), gust=gust)
        if shore_ends:
            made.field.fill((x + 1, 200, x + 20, 204), SEA)
        return made

    exact = next(t for t in range(99) if hold(world(), f"R{t}", build).pip.x > x) - 1
    frames = []
    for tick in range(max(1, exact - 20), exact + 12):
        pip = hold(world(), f"R{tick} {change} U30", build).pip
        if pip.x == x and pip.y < 200 and not pip.dike:
            frames.append(tick - exact)
    return frames


def span(first, last):
    return list(range(first, last + 1))


@pytest.mark.parametrize(
    ("x", "change", "first", "last"),
    [(100, "", -8, 3), (100, "UR3", -11, 3), (100, "W1", -8, 3), (100, "W5", -8, 3)],
)
def test_a_run_takes_a_side_path_in_twelve_frames(x, change, first, last):
    assert window(x, change, build=False) == span(first, last)


@in_any_wind
@pytest.mark.parametrize("x", [30, 32, 36, 40, 100])
@pytest.mark.parametrize("change", ["", "UR10", "W2", "W5"])
def test_a_walk_is_as_forgiving_as_a_run(x, change, gust):
    assert set(span(-8, 3)) <= set(window(x, change, False, gust))


@pytest.mark.parametrize("x", [26, 100])
@pytest.mark.parametrize("change", ["", "UR10"])
def test_with_build_held_a_side_path_has_six_frames(x, change):
    assert window(x, change, build=True) == span(-3, 2)


def test_running_off_the_end_of_a_shore_is_taken_back():
    assert set(span(-3, 2)) <= set(window(100, "", build=True, shore_ends=True))


@pytest.mark.parametrize("x", [98, 102])
def test_from_rest_a_dike_starts_right_beside_a_wall(x):
    world = walled((100, 100, 100, 200))
    play(world, f"r{x - 16} W1 U110")
    assert (world.pip.dike[0], world.pip.place) == ((x, 200), (x, 90))


def test_after_a_stop_pip_is_carried_nowhere():
    assert hold(walled((30, 100, 30, 200)), "R12 W6 U9", build=False).pip.place == (28, 200)


def test_a_new_key_or_a_late_build_button_ends_the_carry():
    world = hold(walled((100, 100, 100, 200)), "R42 U1", build=False)
    x = world.pip.x
    assert hold(world, "U4").pip.dike[0] == (x, 200) != (100, 200)
    world = hold(walled((100, 100, 100, 200)), "R42 U1 L2", build=False)
    assert world.pip.place == (x - 2, 200)


def test_the_path_just_left_is_no_missed_turning():
    world = walled((16, 100, 16, 200))
    assert hold(world, "U8 D8 R2 U4").pip.dike[0] == (18, 200)


@in_any_wind
@pytest.mark.parametrize("keys", ["D200", "DU10 D200", "DU200"])
def test_holding_reverse_lifts_the_whole_dike(keys, gust):
    world = hold(walled(gust=gust), f"U20 R20 D8 R10 U30 {keys}")
    assert (world.pip.place, DIKE in world.field.cells, world.dikes) == ((16, 200), False, 0)


def test_at_the_root_reverse_does_not_set_out_again_until_it_is_pressed_again():
    world = hold(walled(), "U20 R20 D8 U200")
    assert (world.pip.place, world.pip.dike) == ((16, 200), [])
    assert hold(world, "W1 U4").pip.place == (16, 196)


@pytest.mark.parametrize("late", span(-8, 10))
@pytest.mark.parametrize("change", ["", "DL10"])
def test_steering_back_round_a_corner_lays_nothing(late, change):
    world = hold(walled(), f"U40 R20 L{20 + late} {change} D60")
    assert (world.pip.place, world.dikes) == ((16, 200), 0)


def test_another_key_ends_the_retreat():
    assert hold(walled(), "U40 R20 L30 R10").pip.place == (26, 170)


def test_two_beavers_retreat_each_along_its_own_dike():
    world = hold(walled(tuning=Tuning(players=2)), "U20 R8 D6 U99")
    assert [beaver.place for beaver in world.beavers] == [(16, 200), (32, 200)]
    assert list(soak.faults_now(world)) == []


WALL = 60, 8, 62, 140  # it hangs from the top shore


def aim(ticks, change="", gust=0, wall=WALL):
    return hold(walled(wall, gust=gust), f"U20 R{ticks} {change} U60")


@pytest.mark.parametrize(
    ("gust", "change", "frames"), [(0, "", 12), (0, "UR10", 12), (0, "W5", 12), (FOREVER, "", 14)]
)
def test_most_dikes_aimed_at_a_tip_hit_it(gust, change, frames):
    hits = [ticks for ticks in range(20, 60) if aim(ticks, change, gust).dikes]
    assert hits == span(hits[0], hits[0] + frames - 1)
    chance, middle = random.Random(1), (hits[0] + hits[-1]) / 2
    assert sum(round(chance.gauss(middle, 3.6)) in hits for _ in range(4000)) >= 3400


def test_a_snap_turns_in_level_with_the_tip():
    world = aim(40)
    assert (world.pip.place, world.field.footpaths[-1]) == ((60, 140), (56, 140, 60, 140))


@pytest.mark.parametrize("wall", [(60, 8, 68, 140), (60, 130, 100, 132)])
def test_no_snap_to_a_headland_or_a_wall_that_lies_across(wall):
    assert aim(42, wall=wall).pip.place == (58, 120)


def test_no_snap_along_a_shore():
    assert hold(walled(), "L6 W1 U100").pip.place == (10, 100)
    assert hold(walled(), "U2 R100").pip.place == (116, 198)


@pytest.mark.parametrize("root", [140, 100])
def test_no_snap_to_the_wall_that_the_dike_left(root):
    world = walled(WALL)
    world.pip.x, world.pip.y = 62, root
    hold(world, f"R10 D{160 - root} L14 U40")
    assert (world.dikes, world.pip.place) == (0, (58, 120))


@pytest.mark.parametrize("keys", ["W6 U60", "U36 W1 U24"])
def test_a_stop_before_the_turn_or_a_fresh_press_passes_the_tip(keys):
    assert hold(walled(WALL), f"U20 R42 {keys}").pip.place == (58, 120)


@pytest.mark.parametrize("ticks", span(36, 42))
def test_keys_toward_the_wall_or_away_win_over_a_snap(ticks):
    assert hold(walled(WALL), f"U20 R40 U{ticks} L20").pip.x < 46
    toward = hold(walled(WALL), f"U20 R40 U{ticks} R20")
    assert toward.dikes == (ticks > 38)


@pytest.mark.parametrize("seed", range(8))
def test_mashed_keys_among_walls_keep_dikes_even_and_apart(seed):
    walls = [(x, 150, x + 2, 200) for x in (24, 40, 52)] + [(30, 8, 32, 130)]
    world = walled(*walls, gust=FOREVER * (seed % 2), tuning=Tuning(players=2, lives=9))
    hands = [soak.masher(random.Random(seed + seat * 100)) for seat in range(2)]
    for _ in range(1500):
        world.tick(*(hand(world) for hand in hands))
        assert list(soak.faults_now(world)) == []
        for beaver in world.beavers:
            assert len(set(beaver.dike)) == len(beaver.dike)
            assert not any(x & y & 1 for x, y in beaver.dike)
