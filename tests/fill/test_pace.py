"""How long a drain holds the world still, in frames, and what is heard meanwhile."""

from functools import cache

import pytest
import pyxel
from bots import Bot
from runner import play_sea
from seas import FAR_EEL, sea, walled
from support import cues

from game.coasts import read_coasts
from game.modes import Playthrough, Voyage
from game.resources import bundled
from game.rules.events import Cue, Event
from game.rules.sea.field import PUDDLE
from game.rules.sea.puddles import LEAK
from game.rules.tuning import BUDGETS, Leak, Pump, Tuning
from game.rules.units import SECOND, UP, Command
from game.sound.audio import Audio

FIVE_INLETS = [(x, 8, x + 4, 140) for x in (28, 48, 68, 88, 108)]


def drained(world, x):
    """Cut off the sea left of x. Returns each held frame's events, and its search's place."""
    world.pip.x = x
    while not world.work:
        world.tick(Command(UP, True))
    work, frames = world.work, []
    while world.work:
        world.tick(Command())
        frames.append((list(world.events), work.flood.searching and work.flood.at))
    return frames


def heard(frames):
    return [event for events, _ in frames for event in events]


@cache
def branching(flood, stack_bytes):
    world = walled(*FIVE_INLETS, tuning=Tuning(Pump(stack_bytes, flood)))
    world.banks = ()
    return world, drained(world, 128)


@pytest.mark.parametrize("flood", BUDGETS)
def test_a_sliver_is_a_gulp_and_half_the_sea_takes_about_two_seconds(flood):
    tuning = Tuning(Pump(flood=flood))
    assert len(drained(sea(FAR_EEL, tuning=tuning), 10)) <= 8
    assert 1.9 * SECOND <= len(drained(sea(FAR_EEL, tuning=tuning), 128)) <= 2.5 * SECOND


@pytest.mark.parametrize("flood", BUDGETS)
def test_two_bytes_are_slower_on_a_branching_field_and_win_the_same(flood):
    (tiny, slow), (usual, quick) = branching(flood, 2), branching(flood, 256)
    assert 1.5 * len(quick) <= len(slow) <= len(quick) + 4 * SECOND
    assert (tiny.field.cells, tiny.ticks) == (usual.field.cells, usual.ticks)
    assert tiny.purse.score == usual.purse.score > 0


@pytest.mark.parametrize(("flood", "most"), [("span", 120), ("rows", 112), ("pixel", 125)])
def test_a_bot_is_not_held_long_and_the_stack_does_not_change_its_recording(flood, most):
    voyage = Voyage(read_coasts(bundled("resources.pyxres")))
    games = [Playthrough(voyage, 11, Tuning(Pump(size, flood)), 1) for size in (256, 2)]
    usual, tiny = (play_sea(game, Bot("bold", 11)) for game in games)
    assert usual.drain_frames <= most
    assert tiny.score == usual.score > 0
    assert str(games[0].recorder) == str(games[1].recorder)


def test_a_search_moves_along_the_row_of_a_refused_seed():
    _, frames = branching("span", 2)
    refused = {event.y for event in heard(frames) if event.cue is Cue.OVERFLOW}
    places = [at for _, at in frames if at]
    assert {y for _, y in places} >= refused != set()
    assert len(set(places)) > 20
    assert not any(at for _, at in branching("span", 256)[1])


@pytest.mark.parametrize("x", [128, 220])
def test_a_game_with_no_puddle_tells_of_no_leak(x):
    """The survey of the open sea would not fit, and neither would the larger field's seeds."""
    world = sea(FAR_EEL, tuning=Tuning().with_leak(Leak("pixel", 65536)))
    events = heard(drained(world, x))
    assert (world.field.puddles, world.stack.overflows > 0) == (0, x == 220)
    assert LEAK not in {event.kind for event in events}


def test_a_leak_is_told_once_where_the_water_stays():
    world = walled(*FIVE_INLETS, tuning=Tuning().with_leak(Leak("span", 2)))
    (leak,) = [event for event in heard(drained(world, 128)) if event.kind == LEAK]
    assert world.field.at(leak.x, leak.y) == PUDDLE


def notes_played(monkeypatch, ticks):
    """The notes of each sound that the real Pyxel is given to play."""
    played, play = [], pyxel.play

    def note_and_play(channel, sounds):
        played.extend(list(sound.notes) for sound in sounds)
        play(channel, sounds)

    with monkeypatch.context() as patch:
        patch.setattr(pyxel, "play", note_and_play)
        audio = Audio()
        for events in ticks:
            audio.update()
            audio.hear(events)
    return played


def test_the_pitch_climbs_with_the_area(start, monkeypatch):
    start()
    half = [events for events, _ in drained(sea(FAR_EEL), 128)]
    gulps = [notes[0] for notes in notes_played(monkeypatch, half) if len(notes) == 2]
    assert len(gulps) >= 12
    assert gulps == sorted(set(gulps))
    assert Cue.PUMPED not in cues(heard(drained(sea(FAR_EEL), 10)))


def test_only_a_large_field_ends_on_a_chord_and_each_crop_has_its_own(start, monkeypatch):
    start()
    chords = set()
    for crop in (Cue.REEDS, Cue.PASTURE, Cue.TULIPS):
        large = [Event(Cue.DIKE_CLOSED)], [Event(Cue.PUMPED, number=12)], [Event(crop)]
        small = [Event(Cue.DIKE_CLOSED)], [Event(crop)]
        played = notes_played(monkeypatch, large + small)
        assert len(played) == 6
        chords.add(frozenset(played[3]))
    assert len(chords) == 3
