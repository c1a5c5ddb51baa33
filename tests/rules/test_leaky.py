"""The leaky pump, its puddles, and the tricks that must not pay."""

from dataclasses import replace

import pytest
from bots import Bot
from hands import end_game
from seas import FAR_EEL, harvests, route, sea
from soak import faults_after_claim, state_of
from support import WAYS, cues, play

from game.fill import Claim, Stack, parse_map
from game.modes import Expedition, OpenSea, Playthrough
from game.modes.playback import Playback
from game.modes.recording import read_inputs
from game.rules.chance import Chance
from game.rules.events import Cue
from game.rules.points.score import CELLS_A_POINT
from game.rules.sea.field import PUDDLE, SEA
from game.rules.sea.puddles import LEAK
from game.rules.sea.weak_spot import find_weak_spots
from game.rules.tuning import Leak, Pump, Tuning
from game.rules.units import SECOND, Command
from game.rules.world import State
from game.scenes.play.game_over import GameOver
from game.scenes.play.lessons import CARDS
from game.settings.shared import read_shared

TINY = Tuning().with_leak(Leak("span", 2))
BUCKET = Tuning().with_leak(Leak("pixel", 2))
ISLANDS = [("#", column, row) for column in (4, 7, 10) for row in (16, 19, 22)]
ROUND_THE_ISLANDS = (16, 104), (104, 104), (104, 200)
CUPS = [("#", x, y + dy) for y in (16, 19, 22) for x, dy in ((4, -1), (5, 0), (6, 0), (7, -1))]
A_SMALL_DIKE = (120, 200), (120, 196), (124, 196), (124, 200)


def leaked(tuning=TINY, *creatures, **coast):
    world = sea(FAR_EEL, *ISLANDS, *creatures, tuning=tuning, **coast)
    return world, route(world, *ROUND_THE_ISLANDS)


def test_a_field_with_no_fork_drains_whole_and_a_branching_one_leaks():
    plain = sea(FAR_EEL, tuning=TINY.with_leak(Leak("span", 4)))
    plain.banks = ()
    route(plain, *ROUND_THE_ISLANDS)
    assert (plain.land > 8000, plain.field.puddles) == (True, 0)
    (sound, paid), (world, events) = leaked(Tuning(Pump(2))), leaked()
    assert (sound.field.puddles, world.field.puddles > 0) == (0, True)
    assert world.land + world.field.puddles == sound.land
    assert world.field.cells.count(SEA) == sound.field.cells.count(SEA)
    assert world.purse.score < sound.purse.score
    assert LEAK in {event.kind for event in events} - {event.kind for event in paid}


@pytest.mark.parametrize("flood", ["span", "rows", "queue", "pixel"])
def test_puddles_depend_on_the_flood_and_the_stack_alone(flood):
    tunings = [
        Tuning(Pump(2, flood, algorithm, paint=paint), speed, leaky=True)
        for algorithm, paint, speed in (("simple", "wipe", 70), ("regions", "flood", 100_000))
    ]
    one, other = (leaked(tuning, *CUPS, algorithm=None)[0].field for tuning in tunings)
    assert one.puddles
    assert one.cells == other.cells


@pytest.mark.parametrize("later", [TINY, Tuning(), Tuning(Pump(paint="wipe"))])
def test_a_later_dike_pumps_puddles_and_they_pay_once_as_reeds(later):
    world, _ = leaked()
    wet, score = world.field.puddles, world.purse.score
    world.retune(later)
    assert not harvests(play(world, "W5"))
    world.daring.close = lambda *_: (8, False)
    (own, number), pumped = harvests(route(world, *A_SMALL_DIKE))
    assert pumped == ((wet - world.field.puddles) // CELLS_A_POINT, 1)
    assert (number, world.purse.score - score) == (8, 8 * own + pumped[0])
    assert later.leaky or not world.field.puddles
    assert not list(faults_after_claim(world))


def test_a_sheep_and_a_jellyfish_in_a_puddle_are_out_of_the_sea():
    cells = leaked(BUCKET)[0].field.cells
    wet = [
        (x, y)
        for x in range(3, 12)
        for y in range(14, 24)
        if cells[(y * 256 + x) * 8 + 1028] == PUDDLE
    ]
    world, events = leaked(BUCKET, ("S", *wet[0]), ("J", *wet[-1]))
    assert {Cue.RESCUED, Cue.STRANDED} <= set(cues(events))
    assert len(world.swimmers) == 1


def test_puddles_shield_no_dike_and_a_breach_takes_the_whole_field():
    (sound, _), (world, _) = leaked(Tuning()), leaked(BUCKET)
    spots = [find_weak_spots(w.field, w.pools, w.beavers, Chance(1)) for w in (sound, world)]
    assert spots[0] == spots[1]
    for each in (sound, world):
        route(each, *A_SMALL_DIKE)
        each._breach(spots[0][1])
        play(each, "W1")
    assert (world.land, world.field.cells) == (sound.land, sound.field.cells)
    assert (world.field.spoilt, world.field.puddles) == (sound.field.spoilt, 0)


@pytest.mark.parametrize("tuning", [TINY, replace(BUCKET, fill_speed=1000)])
def test_netting_the_last_fish_leaves_no_puddle(tuning):
    world = sea(("E", 1, 22), *ISLANDS, tuning=tuning)
    world.swimmers[0].x = 12
    route(world, (32, 200), (32, 160), (8, 160))
    assert (world.state, world.percent, world.field.puddles) == (State.WON, 100, 0)


@pytest.mark.slow
def test_a_bot_wins_the_open_sea_with_the_worst_pump():
    game = Playthrough(OpenSea(), 1, replace(BUCKET, fill_speed=1000, lives=9))
    bot, wettest = Bot("hunter", 1), 0
    while not game.world.over:
        game.tick(bot.command(game.world))
        wettest = max(wettest, game.world.field.puddles)
    assert (game.world.state, wettest > 1000) == (State.WON, True)


@pytest.mark.slow
def test_a_run_plays_back_through_every_change_of_pump():
    leaks = [Leak("pixel", 16), Leak("rows", 2), None, Leak("span", 2)]
    usual = Tuning(fill_speed=300, target=99, lives=9)
    game, bot = Playthrough(Expedition(), 3, usual.with_leak(leaks[0])), Bot("bold", 3)
    world = game.world
    while world.dikes < 5 or not world.field.puddles or world.work:
        game.tick(bot.command(world))
        world.retune(usual.with_leak(leaks[world.dikes % len(leaks)]))  # in mid-drain
        assert not world.over
        assert world.ticks < 60 * SECOND
    for now in (Tuning(), BUCKET):
        playback = Playback(Expedition(), game.as_run(), now)
        while not playback.done:
            playback.advance(97)
        assert (state_of(playback.game), playback.game.as_run()) == (state_of(game), game.as_run())
        assert playback.game.world.tuning == now


@pytest.mark.parametrize("inputs", ["(span 1)a1", "(span 65538)a1", "(recursive 8)a1", "(span)a1"])
def test_a_recording_of_an_impossible_pump_is_refused(inputs):
    with pytest.raises(ValueError, match="inputs has"):
        read_inputs(inputs, 1)


def test_a_claim_checks_its_water():
    with pytest.raises(ValueError, match=r"^water must"):
        Claim(parse_map(".."), Stack(), water=256)


def test_a_link_carries_the_leak(start):
    driver = start(mode="open-sea", leaky=True, stack_bytes=4)
    end_game(driver)
    assert isinstance(driver.scene, GameOver)
    values = read_shared(driver.scene._link)
    assert (values["leaky"], values["flood"], values["stack_bytes"]) == (True, "span", 4)


def test_the_seed_is_seen_to_fall_and_the_puddle_is_explained(start, screen):
    driver = start(mode="open-sea", seed=1, leaky=True, stack_bytes=2)
    driver.stage.store.change(lambda save: save.taught.remove("puddle"))
    driver.run(SECOND)
    driver.play.coach.begin()
    world, fell = driver.world, False
    world.gifts.frost = 100 * SECOND
    ways = "U" * 40 + "R" * 20 + "D" * 20 + "R" * 20 + "U" * 20 + "R" * 20 + "D" * 40  # a cup
    for way in ways:
        world.tick(Command(WAYS[way], True))
    for _ in range(2 * SECOND):
        driver.run(1)
        fell |= "Leak" in screen.words and bool(driver.play.view.pump.lost)
    driver.run(SECOND)
    assert fell
    assert CARDS["puddle"].line in screen.words


def test_the_arcade_pump_leaves_and_pumps_the_same_puddles():
    worlds = [leaked(replace(TINY, pacing=pacing))[0] for pacing in ("steps", "cycles")]
    before = worlds[0].field.puddles
    for world in worlds:
        route(world, *A_SMALL_DIKE)
    assert 0 <= worlds[0].field.puddles < before
    assert worlds[0].field.cells == worlds[1].field.cells
    assert worlds[0].purse == worlds[1].purse
