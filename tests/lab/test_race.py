"""The race: what is seen agrees with the verdict, and it is paused, stepped and shared."""

from itertools import combinations
from urllib.parse import urlencode

import pytest
import pyxel

from game.fill import OPEN, Stack, StackOverflowError, format_map, parse_map
from game.fill.claim import FLOODS
from game.lab.racing import Track
from game.lab.screens.drawings import SHAPE_SIZE
from game.lab.screens.lab import Lab
from game.lab.screens.race import Race
from game.lab.shapes import SHAPES, make_shape
from game.rules.tuning import Pump
from game.settings.maps import CODES, Rival, load_map, to_map_code
from game.settings.shared import read_shared
from game.system.files import PolderError


def step_that_fills(track, pump):
    """By the bare flood, one step at a time. None if it crashes."""
    flood = FLOODS[pump.flood](track.grid.copy(), Stack(pump.stack_bytes))
    flood.start(track.grid.cells.index(OPEN))
    steps = before = 0
    try:
        while flood.area < track.cells:
            before, steps = steps, steps + flood.run(1)
    except StackOverflowError:
        return None
    return before + 1


@pytest.mark.parametrize("speed", [240, 10**6])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_first_map_that_is_seen_full_is_the_winners(shape, speed):
    grid = make_shape(shape, *SHAPE_SIZE)
    for pair in combinations(FLOODS, 2):
        track, seen = Track(grid, [Pump(flood=flood) for flood in pair]), []
        left_open = grid.cells.count(OPEN) - track.cells
        while not track.over:
            track.run(speed)
            seen = seen or [
                side
                for side in (0, 1)
                if track.lanes[side].flood.grid.cells.count(OPEN) == left_open
            ]
            assert track.winner == (seen[0] if len(seen) == 1 else None), pair
        for lane in track.lanes:
            assert (lane.steps if lane.full else None) == step_that_fills(track, lane.pump)


def test_a_race_is_paused_stepped_and_played_again(start):
    driver = start(mode="lab", flood="pixel")
    driver.choose("race")
    track = driver.scene.track
    driver.run(40)
    driver.click_on("run")
    paused = track.position
    driver.run(20)
    assert track.position == paused > 0
    driver.click_on("step")
    driver.run(5)
    assert [lane.steps for lane in track.lanes] == [paused + 1] * 2
    driver.click_on("again")
    driver.run(5)
    assert track.position == 0
    driver.scene.speed = 20000
    driver.click_on("run")
    driver.run(30)
    assert track.over
    driver.scene.speed = 2
    driver.click_on("run")
    assert (track.playing, track.position) == (True, 0)


@pytest.mark.parametrize("way", ["title", "lab", "race", "query"])
def test_a_races_link_opens_that_race(start, capsys, way):
    driver = start(map=to_map_code(parse_map("..#K.")), flood="recursive", stack_bytes=16)
    for id in ("race", "right", "speed", "share"):
        driver.choose(id)
    sent, pumps = capsys.readouterr().out, driver.scene.track.pumps
    if way == "query":
        driver = start(address=urlencode(read_shared(sent)))
    else:
        driver = {"title": start, "lab": lambda: start(mode="lab"), "race": lambda: driver}[way]()
        driver.scene.paste(sent)
    race = driver.scene
    assert (type(race), race.track.pumps, race.speed) == (Race, pumps, 240)
    driver.tap(pyxel.KEY_ESCAPE)
    assert (type(driver.scene), format_map(driver.scene.grid)) == (Lab, ["..#K."])


@pytest.mark.parametrize("text", ["..\nrace fast 60", "..\nrace span 0", "##\nrace span 60"])
def test_a_race_that_cannot_be_run_is_refused(text):
    with pytest.raises(PolderError, match="damaged"):
        load_map(CODES.pack(text))


def test_the_largest_map_has_room_for_its_race():
    grid = make_shape("open", 256, 256)
    assert load_map(to_map_code(grid, Rival("recursive", 20000))) == grid


def test_both_lanes_show_one_part_of_a_large_map(start):
    driver = start(map=to_map_code(make_shape("pillars", 200, 200)), stack_bytes=4096)
    driver.choose("race")
    race, places = driver.scene, set()
    race.speed = 200_000
    while not race.track.over:
        driver.run(1)
        places.add(tuple(view.first for view in race._views))
    assert len(places) > 1
    assert [left for left, right in places if left != right] == []
