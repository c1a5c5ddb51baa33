"""Pip starts at 16,200 and Wren at 32,200."""

import json
from operator import ne

import pytest
import pyxel
import soak
from bots import Bot
from hands import PADS, end_game
from seas import FAR_EEL, sea
from support import ROOT, WAYS, cues

from game.modes import OpenSea, Playthrough, Table
from game.rules.creatures.crab import Crab
from game.rules.events import Cue
from game.rules.sea.field import DIKE, PATH, SEA
from game.rules.tuning import Tuning
from game.rules.units import LEFT, UP, Command
from game.rules.world import SITTING_OUT, State


def two(*creatures, lives=3):
    return sea(*creatures or [FAR_EEL], tuning=Tuning(players=2, lives=lives))


def both(world, moves):
    """Moves such as "UU8 R-4": Pip's way, Wren's, and ticks. Every invariant is checked."""
    events = []
    for move in moves.split():
        for _ in range(int(move[2:])):
            world.tick(*(Command(WAYS.get(way), True) for way in move[:2]))
            events += world.events
            while world.work:
                world.tick()
                events += world.events
            assert [*soak.faults_now(world), *soak.faults_after_claim(world)] == []
    return events


def fields(events):
    return sum(cue in (Cue.REEDS, Cue.PASTURE, Cue.TULIPS) for cue in cues(events))


@pytest.mark.parametrize(
    "moves", ["UU20 RL8", "UU20 R-1 RL8", "UU20 -U10 R-16", "UU20 -U9 R-15 RU1"]
)
def test_dikes_that_meet_both_close(moves):
    world = two()
    events = both(world, moves)
    assert (cues(events).count(Cue.DIKE_CLOSED), fields(events)) == (1, 1)
    assert (world.field.at(24, 190) != SEA, DIKE in world.field.cells) == (True, False)


def test_dikes_that_close_on_the_same_tick_both_count():
    world = two()
    events = both(world, "UU10 LR4 DD10 --1")
    assert (fields(events), world.land) == (2, 2 * (3 * 9 + 23))


@pytest.mark.parametrize("last", ["-L1", "UL1"])
def test_a_dike_buried_by_the_partners_claim_becomes_a_footpath(last):
    world = two()
    both(world, "-R10 -U40 U-20 -L33")
    pip, wren = world.beavers
    both(world, last)
    assert (wren.dike, pip.dike, world.field.at(16, 190)) == ([], [], PATH)
    both(world, "D-30")
    assert pip.place == (16, 200)


def test_a_claim_treats_the_partners_open_dike_as_water():
    world = two()
    both(world, "-U30 U-10 L-8")
    assert (len(world.beavers[1].dike), world.field.at(32, 180)) == (31, DIKE)
    assert world.land == 8 * 10


def test_a_bitten_beaver_sits_out_while_the_other_plays_on():
    world = two(("U", 2, 22))
    pip, wren = world.beavers
    both(world, "-R20 UU2 R-2 UU20")
    assert (world.state, world.purse.lives, pip.place, pip.dike) == (
        State.PLAYING,
        2,
        (16, 200),
        [],
    )
    both(world, "UU60")
    assert (pip.place, len(wren.dike)) == ((16, 200), 83)
    both(world, f"L-{SITTING_OUT - 60}")
    assert pip.x < 16


def test_the_last_life_ends_the_game_for_both():
    world = two(lives=1)
    world.shore.crabs.append(Crab(60, 200))
    both(world, "--300")
    assert (world.state, world.purse.lives) == (State.LOST, 0)


def test_bots_in_both_seats_win_together():
    world = Playthrough(OpenSea(), 2, Tuning(players=2, lives=9, fill_speed=1000)).world
    bots, builders = [Bot("careful", 2, seat) for seat in (0, 1)], set()
    while not world.over:
        world.tick(*(bot.command(world) for bot in bots))
        builders |= {seat for seat, beaver in enumerate(world.beavers) if beaver.dike}
    assert (world.state, builders) == (State.WON, {0, 1})


@pytest.mark.slow
def test_a_short_soak(python):
    arguments = "--ticks", 60_000, "--players", 2, "--json"
    report = json.loads(python(ROOT / "tools/soak.py", *arguments))
    assert (report["violations"], report["claims"] > 100) == (0, True)


PIP_KEYS, WREN_KEYS = (pyxel.KEY_UP, pyxel.KEY_SPACE), (pyxel.KEY_W, pyxel.KEY_Z)


@pytest.mark.parametrize(
    ("wren", "pip"),
    [(WREN_KEYS, PIP_KEYS), (PADS[2], PIP_KEYS), (PADS[0], PADS[3]), (PADS[0] + PADS[1], PADS[2])],
    ids=["keyboard", "mixed", "pads", "a pad in two slots"],
)
def test_each_player_steers_their_own_beaver(start, wren, pip):
    driver = start(mode="open-sea", players=2, seed=1)
    driver.run(4, *wren)
    driver.run(10, *pip)
    assert [beaver.y for beaver in driver.world.beavers] == [190, 196]


def test_the_title_offers_two_and_their_scores_are_kept_apart(start):
    driver = start(seed=1)
    driver.choose("players")
    driver.choose("open-sea")
    driver.run(10, *PIP_KEYS)
    driver.run(130, pyxel.KEY_LEFT)
    end_game(driver)
    assert list(start().stage.store.save.scores) == [Table("open-sea", players=2)]
    assert start().stage.settings.players == 2


def test_a_bite_is_put_down_to_the_beaver_whose_dike_it_is():
    world = two(("U", 6, 22))
    both(world, "UU40")
    world.swimmers[0].angle, world.gifts.frost = 128, 0
    both(world, "--40")
    assert [bool(beaver.dike) for beaver in world.beavers] == [True, False]


def test_a_partner_met_in_mid_step_stands_at_the_end_of_the_footpath():
    world = two()
    both(world, "UU20 R-11 RU5")
    assert (world.beavers[1].place, world.field.at(32, 175)) == ((32, 176), SEA)


def test_two_beavers_in_one_place_are_both_seen(start):
    driver = start(mode="open-sea", players=2, seed=1)
    driver.tap(pyxel.KEY_SPACE)
    pip, wren = driver.world.beavers
    wren.x, pictures = pip.x, []
    for heading in (UP, LEFT):
        pip.heading = heading
        driver.app.draw()
        pictures.append(driver.picture().tobytes())
    assert sum(map(ne, *pictures)) > 25  # pixels that change as Pip turns
