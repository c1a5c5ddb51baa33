"""A dike wins what it encloses, times its daring. Each rule is tested through the world."""

import pytest
from seas import FAR_EEL, harvests, route, sea, strips
from support import FOREVER, WAYS, cues, play

from game.modes import Playthrough, Voyage
from game.modes.medals import DRAINED, UNHARMED, WON
from game.rules.events import Cue
from game.rules.points import score
from game.rules.points.daring import CELLS_A_STEP, CHAIN_TICKS, NEAR, OFFSHORE, SHAVE, TOP_NUMBER
from game.rules.sea.coast import Coast
from game.rules.sea.field import LAND, PASTURE, REEDS, TULIPS
from game.rules.tools import Tool
from game.rules.tuning import Tuning
from game.rules.units import SECOND, Command
from game.rules.world import DEATH_HOLD, State
from game.scenes.play.won import count_up
from game.view.readouts.popups import Popups

MIDDLE = 128


def far_out(*creatures, **coast):
    """Pip is at 128,150, on a dike that has left the shore well behind."""
    world = sea(*creatures or [FAR_EEL], **coast)
    route(world, (MIDDLE, 200), (MIDDLE, 150))
    return world


def counted(world):
    """The daring cells of Pip's dike, below the top number."""
    steps, percent = world.daring.number(world.pip) - 1, world.daring.toward_next(world.pip)
    return steps * CELLS_A_STEP + round(percent * CELLS_A_STEP / 100)


def gain(world, moves):
    before = counted(world)
    play(world, moves)
    return counted(world) - before


def land_points(cells):
    return -(-cells // score.CELLS_A_POINT)


@pytest.mark.parametrize("footpath", [False, True])
def test_daring_begins_eight_cells_from_a_shore_or_footpath(footpath):
    def dares(gap):
        world, x = sea(FAR_EEL), 60 if footpath else 8
        world.field.add_footpath((x, 8, x, 200))
        route(world, (x + gap, 200), (x + gap, 100))
        return counted(world) > 0

    assert (OFFSHORE, dares(6), dares(8)) == (8, False, True)


def test_a_cell_is_daring_only_in_sight_of_a_swimmer():
    world = far_out()
    assert gain(world, "u10") == 10
    world.field.fill((200, 9, 200, 199), LAND)
    assert gain(world, "u10") == 0


@pytest.mark.parametrize(
    ("mark", "tools", "cells"), [("J", [], 10), ("J", [Tool.GLOVES], 0), ("S", [], 0)]
)
def test_only_a_swimmer_that_can_bite_counts(mark, tools, cells):
    world = far_out(FAR_EEL, (mark, 3, 3), tools=tools)
    world.field.fill((200, 9, 200, 199), LAND)
    assert gain(world, "u10") == cells


@pytest.mark.parametrize(("gap", "cells"), [(NEAR, 20), (NEAR + 1, 10)])
def test_a_cell_near_the_swimmer_counts_double(gap, cells):
    world = far_out(("U", 29, 2))
    puffer = world.swimmers[0]
    puffer.x, puffer.y = MIDDLE + gap + puffer.radius, 146
    assert gain(world, "u10") == cells


def test_lifting_a_dike_takes_its_daring_back():
    world = far_out()
    assert (gain(world, "u30"), gain(world, "d30"), gain(world, "u30")) == (30, -30, 30)


def test_the_number_rises_every_24_cells_up_to_eight():
    world = far_out()
    events = route(world, (MIDDLE, 50), (60, 50), (60, 150))
    raised = [event for event in events if event.cue is Cue.RAISED]
    assert raised[0].y - raised[1].y == 24
    assert [event.number for event in raised] == list(range(raised[0].number, 9))
    assert world.daring.number(world.pip) == TOP_NUMBER == 8


@pytest.mark.parametrize(("number", "crop"), [(1, REEDS), (2, PASTURE), (3, PASTURE), (4, TULIPS)])
def test_the_number_picks_the_crop_and_multiplies_the_field(number, crop):
    world = sea(FAR_EEL)
    route(world, (MIDDLE, 200), (MIDDLE, 198))
    while world.daring.number(world.pip) < number:
        play(world, "u2")
    world.field.fill((140, 9, 140, 199), LAND)  # the rest is laid out of sight
    ((points, closed_at),) = harvests(route(world, (MIDDLE, 8)))
    assert (closed_at, world.field.at(60, 100)) == (number, crop)
    assert world.scoring.dikes == points * number > 0


def closed_beside(creature, gap, frozen=False, depth=60, **coast):
    """What a close shave added to a dike's number, and whether it was announced."""
    world = sea(FAR_EEL, (creature, 25, 10), **coast)
    route(world, (MIDDLE, 200), (MIDDLE, 200 - depth), (100, 200 - depth), (100, 198))
    swimmer, number = world.swimmers[1], world.daring.number(world.pip)
    swimmer.x, swimmer.y = MIDDLE + gap + swimmer.radius, 204 - depth
    play(world, "D1")
    world.gifts.frost = FOREVER * frozen
    events = play(world, "D1")
    return harvests(events)[0][1] - number, Cue.CLOSE_SHAVE in cues(events)


def test_a_close_shave_adds_one():
    assert (closed_beside("U", SHAVE), closed_beside("U", SHAVE + 1)) == ((1, True), (0, False))
    assert closed_beside("J", SHAVE) == (1, True)


def test_no_shave_comes_from_a_harmless_or_frozen_swimmer_or_a_timid_dike():
    assert closed_beside("J", SHAVE, tools=[Tool.GLOVES]) == (0, False)
    assert closed_beside("U", SHAVE, frozen=True) == (0, False)
    assert closed_beside("U", SHAVE, depth=6) == (0, False)


@pytest.mark.parametrize(("wait", "chained"), [(CHAIN_TICKS - 20, True), (CHAIN_TICKS, False)])
def test_a_dike_begun_soon_starts_from_half_of_the_last(wait, chained):
    world = sea(FAR_EEL)
    ((_, number),) = harvests(strips(world, 100, 1))
    play(world, f"r8 W{wait} d2")
    assert number >= 4
    assert world.daring.number(world.pip) == (number // 2 if chained else 1)


def test_a_death_ends_the_chain():
    world = sea(FAR_EEL, ("J", 15, 2))
    strips(world, 100, 1)
    assert world.daring.next_start > 1
    route(world, (124, 8), (124, 20))
    assert (world.deaths, world.daring.next_start) == (1, 1)


def test_all_that_a_dike_encloses_is_added_up_multiplied_and_shown_once():
    world = sea(FAR_EEL, ("S", 3, 10), ("S", 5, 5), ("J", 3, 3), ("G", 6, 18))
    route(world, (100, 200), (100, 10))
    popups, events = Popups(world.field), []
    while not world.dikes or world.work:
        world.tick(Command(WAYS["U"], True))
        popups.show(world.events)
        events += world.events
    ((points, number),) = harvests(events)
    land = land_points(world.land - 191)  # less the dike itself
    assert points == land + 2 * score.SHEEP_POINTS + score.MILL_POINTS
    assert (world.purse.score, number > 1) == (points * number, True)
    (popup,) = popups.shown
    assert (popup.points, popup.words) == (
        f"Land+prize {points} ×{number}",
        "Rescued!",
    )
    popups.update(list)
    assert popup.box.x == 0  # as far onto the new land as it fits


@pytest.mark.parametrize(
    ("creatures", "parting", "corners", "land", "prize"),
    [
        ([FAR_EEL, ("U", 2, 22)], False, [(44, 164), (8, 164)], 35 * 35, score.NETTING_POINTS),
        ([("W", 29, 12)], False, [(MIDDLE, 8)], 119 * 191, score.BOSS_POINTS),
        ([FAR_EEL, ("E", 4, 12)], True, [(MIDDLE, 8)], 0, score.PARTING_POINTS),
    ],
)
def test_prizes_are_multiplied_with_the_land(creatures, parting, corners, land, prize):
    world = sea(*creatures, parting_wins=parting)
    ((points, number),) = harvests(route(world, (corners[0][0], 200), *corners))
    assert points == land_points(land) + prize
    assert (world.scoring.dikes, number > 1) == (points * number, True)


def won_game(number=1, wait=0, bitten=False):
    coast = Coast("Test", sea(("E", 30, 2), ("J", 2, 23)).coast.tiles, par=20)
    game = Playthrough(Voyage([coast] * 5), 1, Tuning(), number)
    world = game.world
    world.gifts.frost, world.tide.tick = FOREVER, lambda: False
    play(world, f"R1 W1 U10 W{DEATH_HOLD + wait}" if bitten else f"W{wait}")
    route(world, (200, 200), (200, 8))
    assert (world.state, world.percent, world.deaths) == (State.WON, 80, bitten)
    return game, world


def test_the_win_panel_adds_only_time_and_no_life_lost():
    _, world = won_game(number=5)
    dikes, seconds = world.scoring.dikes, world.won_at // SECOND
    time, unharmed = dikes * 2 * (20 - seconds) // 100, dikes // 10
    assert count_up(world) == [
        ("Dikes, 80% drained", dikes),
        (f"{20 - seconds} s under par", time),
        ("No life lost", unharmed),
        (f"Total, in 0:{seconds:02}", dikes + time + unharmed),
    ]
    assert world.purse.score == dikes + time + unharmed


def test_a_dikes_points_include_the_seas_factor_as_they_are_won():
    def first_dike(number):
        world = Playthrough(Voyage([sea(FAR_EEL).coast] * 7), 1, Tuning(), number).world
        world.gifts.frost, world.swimmers[0].bites = FOREVER, False
        ((points, multiplier),) = harvests(route(world, (60, 200), (60, 8)))
        assert world.purse.score == points * multiplier
        return points

    assert first_dike(7) == 7 * first_dike(1) > 0


def test_the_bonuses_are_at_most_a_third_of_a_seas_points():
    world = sea(FAR_EEL, par=999)
    route(world, (208, 200), (208, 8))
    assert 0.33 < 1 - world.scoring.dikes / world.purse.score <= 1 / 3


def test_the_win_panel_leaves_out_what_was_not_earned():
    def words(**how):
        return " ".join(words for words, _ in count_up(won_game(**how)[1]))

    late, bitten = words(wait=20 * SECOND), words(bitten=True)
    assert ("par" in late, "No life" in late) == (False, True)
    assert ("par" in bitten, "No life" in bitten) == (True, False)


def test_a_stay_wins_the_medal_and_no_points():
    game, world = won_game()
    before = world.purse.score
    game.stay()
    route(world, (214, 8), (214, 200))
    assert (world.state, world.target, world.percent) == (State.PLAYING, 90, 86)
    route(world, (226, 200), (226, 8))
    assert (world.state, game.medals) == (State.WON, WON | UNHARMED | DRAINED)
    assert (world.purse.score, game.may_stay) == (before, False)


def test_a_bite_while_staying_only_ends_the_sea():
    game, world = won_game(number=5)
    before = world.purse.score, world.purse.lives
    game.stay()
    play(world, f"R10 D4 W{130 + DEATH_HOLD}")
    assert (world.state, game.may_stay, game.medals) == (State.WON, False, WON | UNHARMED)
    assert (world.purse.score, world.purse.lives) == before


def test_two_beavers_dikes_that_meet_add_their_daring():
    world = sea(FAR_EEL, tuning=Tuning(players=2))
    pip, wren = world.beavers
    pip.x, wren.x, events = 100, 140, []
    for ways, ticks in (("UU", 50), ("RL", 19)):
        for _ in range(ticks):
            world.tick(*(Command(WAYS[way], True) for way in ways))
    first, second = map(world.daring.number, world.beavers)
    while not harvests(events):
        world.tick(Command(WAYS["R"], True), Command(WAYS["L"], True))
        events += world.events
    ((_, number),) = harvests(events)
    assert min(first, second) > 1
    assert number - (first + second - 1) in (0, 1)  # their remainders may make a step
