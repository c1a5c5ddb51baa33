import json

import pytest
import soak
from support import ROOT, make_world, play

from game.rules.sea.field import LAND, SEA


@pytest.mark.slow
def test_a_short_soak_of_the_rules(python):
    report = json.loads(python(ROOT / "tools/soak.py", "--ticks", 100_000, "--json"))
    assert (report["ticks"], report["violations"]) == (100_000, 0)
    assert report["claims"] > 100
    assert report["own_pumps"] > 0
    assert len(report["resumes"]) >= 4


@pytest.mark.slow
def test_a_short_mash_of_the_scenes(python):
    report = json.loads(python(ROOT / "tools/soak.py", "--frames", 15_000, "--seed", 1, "--json"))
    assert report["violations"] == 0
    assert {"Play", "Pause", "Options", "Chart", "Lab", "Help"} <= set(report["scenes"])


def test_the_soak_notices_a_broken_world():
    world = make_world("###### #...E# #....# ##P###")
    play(world, "U16")
    assert [*soak.faults_now(world), *soak.faults_after_claim(world)] == []
    world.field.fill((10, 10, 14, 20), SEA)
    world.field.put(36, 12, LAND)
    world.field.fill((14, 6, 18, 10), LAND)
    assert [*soak.faults_now(world), *soak.faults_after_claim(world)] == [
        "the eel is in land",
        "Pip is off the paths",
        "Pip cannot move",
        "water with no fish is left, or a fish is buried",
        "a puddle or a crop touches the sea",
        "the percent disagrees with a recount",
    ]
