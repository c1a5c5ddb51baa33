"""Running and stopping on a footpath."""

from seas import FAR_EEL, go, sea
from support import cues, play

from game.rules.events import Cue


def test_pip_runs_after_a_quarter_second_and_round_corners_but_never_on_a_dike():
    world = sea(FAR_EEL)
    assert Cue.RUNNING not in cues(play(world, "R15"))
    assert world.pip.x == 16 + 15
    assert Cue.RUNNING in cues(play(world, "R11"))
    assert world.pip.x == 16 + 16 + 2 * 10
    go(world, 248, 200)
    play(world, "U5")
    assert world.pip.y == 190
    play(world, "L6")
    assert world.pip.x == 242


def test_a_tap_after_a_run_is_one_step():
    world = sea(FAR_EEL)
    play(world, "R26 W1 R1 W9")
    assert world.pip.x == 54


def test_a_turn_pressed_far_from_any_corner_stops_pip():
    world = sea(FAR_EEL)
    play(world, "R10 D8", build=False)
    assert world.pip.x == 26
