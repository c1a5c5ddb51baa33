"""A find on the screen, in the save and on the chart."""

from copy import deepcopy

import pyxel

from game.modes import Voyage
from game.rules.sea.find import KINDS
from game.scenes.play.chart import Chart
from game.storage.merge_rules import merge
from game.storage.save import Save
from game.view.scenery.find import NAMES, PICTURES


def dike_up_from(driver, x):
    world = driver.world
    world.pip.x = x
    for _ in range(600):
        driver.run(1, pyxel.KEY_UP, pyxel.KEY_SPACE)
        if world.dikes and not world.work:
            return


def test_every_kind_has_a_name_and_a_picture_of_its_own(start):
    start()
    seen = set()
    for kind in KINDS:
        pyxel.cls(0)
        PICTURES[kind].draw(14, 14)
        seen.add(tuple(pyxel.pget(x, y) for x in range(28) for y in range(28)))
    assert len(seen) == len(set(map(NAMES.get, KINDS))) == 12


def test_a_raised_find_is_named_and_is_saved_before_the_sea_is_won(start):
    driver = start(mode="voyage", level=1, seed=1)
    driver.run(5)
    world = driver.world
    world.swimmers[0].x, world.swimmers[0].y, world.gifts.frost = 220, 110, 10**6
    world.swimmers[0].bites = False
    dike_up_from(driver, world.find.box[2] + 5)
    assert [popup.words for popup in driver.play.view.popups.shown] == ["A drowned church!"]
    assert not world.won_at

    stage = start().stage
    assert stage.store.save.finds == {"Eel Bay": "church"}
    chart = Chart(stage, mode=Voyage(stage.coasts))
    assert (chart.raised_find(0), chart.raised_find(1)) == (PICTURES["church"], None)


def test_finds_merge_the_same_in_either_order():
    one, two = Save(finds={"a": "bell", "b": "well"}), Save(finds={"b": "chest", "c": "wreck"})
    first = deepcopy(one)
    merge(first, two)
    merge(two, one)
    assert first.finds == two.finds == {"a": "bell", "b": "well", "c": "wreck"}
