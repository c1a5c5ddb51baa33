"""Seeking in an experiment, and the bar that does it."""

import pytest

from game.fill.claim import FLOODS
from game.lab.experiment import Experiment
from game.lab.shapes import make_shape
from game.rules.tuning import Pump


def state(experiment):
    claim = experiment.claim
    cells = bytes(claim.a.cells + claim.b.cells + claim.flood.marks)
    said = None if experiment.over else experiment.caption
    return experiment.position, cells, claim.stack.seeds(), claim.stack.peak, experiment.lit, said


@pytest.mark.parametrize("overflow", ["recover", "drop"])
@pytest.mark.parametrize("flood", FLOODS)
def test_seeking_and_stepping_back_find_what_single_steps_did(flood, overflow):
    pump = Pump(400 if flood == "recursive" else 4, flood, overflow=overflow)
    experiment = Experiment(make_shape("pillars", 31, 17), pump)
    states = [state(experiment)]
    while not experiment.over:
        experiment.step()
        states.append(state(experiment))
    for number in (*range(len(states) - 1, 0, -97), 1, len(states) - 1):
        experiment.seek(states[number][0])
        assert state(experiment) == states[number]
        experiment.back()
        assert state(experiment) == states[number - 1]
    experiment.seek(0)
    while experiment.length < states[-1][0]:
        experiment.run(0)
    assert (state(experiment), experiment.length) == (states[0], states[-1][0])


def test_a_long_seek_is_spread_over_frames():
    experiment = Experiment(make_shape("open", 256, 256), Pump(65536, "pixel"))
    experiment.seek(100_000)
    assert experiment.position < 30_000
    for _ in range(5):
        experiment.run(0)
    assert 100_000 <= experiment.position < 100_040
