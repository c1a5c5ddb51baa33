"""The pump, its beads and its seeds, watched through real drains."""

import pytest
import pyxel
from driver import start_pyxel
from seas import FAR_EEL, sea

from game.palette.roles import CRAB, GOLD, INK
from game.rules.sea.drain import Closing
from game.rules.sea.field import PUDDLE, REEDS, SEA
from game.rules.tuning import BUDGETS, Pump, Tuning
from game.rules.units import SECOND, Command, distance
from game.screen import FIELD_HEIGHT, WIDTH
from game.settings.table import PUMPS
from game.ui.layout import Box
from game.ui.sheets import pixels
from game.view.pump.beads import Look
from game.view.pump.lost import APART
from game.view.pump.pictures import picture_of
from game.view.pump.show import RISE
from game.view.world_view import WorldView

COMB = [(16, 110), (40, 110), (40, 160), (52, 160), (52, 120), (72, 120), (72, 160), (84, 160)]
COMB += [(84, 120), (104, 120), (104, 200)]
# The rows flood takes a comb's teeth together, and needs forks that turn back at several heights.
ARCHES = [(16, 196), (50, 196), (50, 170), (30, 170), (30, 190), (16, 190), (16, 160), (50, 160)]
ARCHES += [(50, 130), (30, 130), (30, 150), (16, 150), (16, 120), (70, 120), (70, 200)]
BOX = [(16, 150), (80, 150), (80, 200)]
HALF = [(16, 196), (128, 196), (128, 8)]


def watch(stack_bytes=256, flood="span", leaky=False):
    start_pyxel()
    return WorldView(sea(FAR_EEL, tuning=Tuning(Pump(stack_bytes, flood), leaky=leaky)))


def frame(view, move=None):
    view.world.tick(Command(move, True) if move else Command())
    view.follow_tick()
    view.update()


def drain(view, corners):
    """Lay a dike, and yield after each frame of its drain."""
    world, pip = view.world, view.world.pip
    for x, y in corners:
        for _ in range(10 * SECOND):
            if pip.place == (x, y) or world.work:
                break
            frame(view, ((x > pip.x) - (x < pip.x), (y > pip.y) - (y < pip.y)))
    assert world.work
    while world.work:
        frame(view)
        yield


def test_each_named_pump_and_each_flood_has_its_own_picture():
    assert len({picture_of(**values) for values in PUMPS.values()}) == len(PUMPS)
    assert len({picture_of(flood, 256, "steps") for flood in BUDGETS}) == len(BUDGETS)


@pytest.mark.parametrize(
    "corners", [BOX, [(16, 8)], [(16, 190), (8, 190)], [(16, 100), (248, 100)]]
)
@pytest.mark.parametrize("stack_bytes", [2, 16, 256])
def test_the_pump_stands_near_the_end_off_the_beaver_and_then_leaves(corners, stack_bytes):
    view = watch(stack_bytes)
    (site,) = {view.pump.site for _ in drain(view, corners)} - {None}
    x, y = view.world.pip.place
    assert Box(0, 0, WIDTH, FIELD_HEIGHT).holds(site[:2])
    assert site.right <= WIDTH and site.bottom <= FIELD_HEIGHT
    assert not site.meets(Box(x - 8, y - 8, 16, 16))
    assert site.inset(-20).holds((x, y))
    for _ in range(SECOND // 2):
        frame(view)
    assert view.pump.site is None


def test_the_pump_keeps_off_the_water_that_it_drains():
    view = watch()
    (site,) = {view.pump.site for _ in drain(view, BOX)} - {None}
    assert site.x >= 80


def patch(x, y):
    """The face of the bead that is drawn there."""
    return [pyxel.pget(x + dx, y + dy) for dx in range(-3, 4) for dy in range(-2, 3)]


def test_a_waiting_pool_and_its_place_in_the_tube_show_the_same_bead():
    view, most = watch(), 0
    for _ in drain(view, HALF):
        pump, seeds = view.pump, view.world.stack.seeds()
        if pump.waiting and pump.site and not view.world.work.turn:
            assert [seed.cell for seed in pump.seeds.waiting] == seeds[: len(pump.waiting)]
            assert len(seeds) - len(pump.waiting) in (0, 1)  # the seed in hand
        if len(pump.waiting) >= 3 and pump._risen == RISE:
            top, most = len(pump.waiting) - 1, max(most, len(pump.waiting))
            pump.draw(calm=True)
            on_water = patch(*pump.waiting[top])
            pump._draw_pump(pump.site, calm=True)
            assert INK in on_water and on_water == patch(*pump.bead_place(top))
    assert most >= 5


def test_the_gold_bead_lies_on_the_pool_that_drains_next():
    view, jumps, gold = watch(), 0, None
    for _ in drain(view, HALF):
        field, waiting = view.world.field, view.pump.seeds.waiting
        lit = [seed for seed in waiting if seed.bead.look is Look.NEXT]
        wet = [seed for seed in waiting if field.at(*seed.cell) == SEA]
        assert lit == wet[-1:]
        assert all(seed.bead.look is Look.DRY for seed in waiting if seed not in wet)
        if (taken := view.pump.seeds.taken) and taken != gold:
            gold, jumps = taken, jumps + 1
            assert taken.bead.number >= max([seed.bead.number for seed in wet], default=0) - 1
    assert jumps >= 3


def test_a_puzzles_pump_is_in_sight_before_its_first_dike_and_after():
    start_pyxel()
    view = WorldView(sea(FAR_EEL, stack=4, goal="timber", timber=400))
    assert (bool(view.pump.site), view.pump.tube.places) == (True, 2)
    list(drain(view, BOX))
    for _ in range(SECOND):
        frame(view)
    assert view.pump.site


@pytest.mark.parametrize(("stack_bytes", "coughs"), [(2, True), (256, False)])
def test_a_full_stack_coughs_and_a_sound_pump_never_says_leak(stack_bytes, coughs):
    view = watch(stack_bytes)
    assert any([bool(view.pump.bounces) for _ in drain(view, COMB)]) == coughs  # noqa: C419
    assert (view.pump.leak_shown, view.pump.lost) == (0, [])


@pytest.mark.parametrize("flood", BUDGETS)
def test_a_marker_lies_in_a_puddle_for_as_long_as_it_stays(flood):
    view = watch(2, flood, leaky=True)
    list(drain(view, ARCHES if flood == "rows" else COMB))
    field, places = view.world.field, view.pump.lost
    assert view.pump.leak_shown and places
    assert {field.at(*place) for place in places} == {PUDDLE}
    for _ in range(3 * SECOND):
        frame(view)
    assert view.pump.lost == places
    pyxel.cls(0)
    view.pump.draw(calm=False)
    assert CRAB in bytes(pixels(pyxel.screen))
    field.cells[:] = field.cells.replace(bytes([PUDDLE]), bytes([REEDS]))
    view.world.begin_drain(Closing())
    for _ in range(SECOND):
        frame(view)
    assert view.pump.lost == []


@pytest.mark.parametrize("flood", BUDGETS)
def test_a_game_that_is_gone_on_with_has_its_markers(flood):
    view = watch(2, flood, leaky=True)
    list(drain(view, ARCHES if flood == "rows" else COMB))
    before, after = view.pump.lost, WorldView(view.world).pump.lost
    assert {view.world.field.at(*place) for place in after} == {PUDDLE}
    for place in before:
        assert min(distance(place, other) for other in after) < APART


def test_a_leak_in_play_leaves_markers_on_its_puddles(start):
    driver = start(mode="expedition", force=4, seed=3)
    driver.read_cards()
    driver.run(40)
    driver.world.gifts.frost = 10 * SECOND
    driver.run(60, pyxel.KEY_Z, pyxel.KEY_UP)
    driver.run(3 * SECOND, pyxel.KEY_Z, pyxel.KEY_LEFT)
    driver.run(3 * SECOND)
    assert {driver.world.field.at(*place) for place in driver.play.view.pump.lost} == {PUDDLE}


def test_a_dropped_seed_whose_water_drains_anyway_is_no_leak():
    view = watch(256, "pixel", leaky=True)
    view.world.banks = ()
    dropped = max(view.world.claim.dropped for _ in drain(view, BOX) if view.world.claim)
    assert dropped and not view.world.field.puddles
    assert (view.pump.leak_shown, view.pump.lost) == (0, [])


def test_the_figures_change_nothing_over_the_water():
    view, water = watch(8), 201 * WIDTH
    for _ in drain(view, COMB):
        view.draw()
        plain = bytes(pixels(pyxel.screen))
        view.draw(overlay=True)
        shown = bytes(pixels(pyxel.screen))
        assert shown[:water] == plain[:water] and shown != plain


def test_one_key_shows_the_figures(start, screen):
    driver = start(mode="open-sea")
    driver.run(1)
    assert "Overflows 0" not in screen.words
    driver.tap(pyxel.KEY_TAB)
    assert "Overflows 0" in screen.words


@pytest.mark.parametrize("flood", ["pixel", "queue"])
def test_a_crowd_of_seeds_is_seen_on_the_water(flood):
    view = watch(1024, flood)
    next(True for _ in drain(view, BOX) if view.pump.seeds.crowd > 30)
    pyxel.cls(0)
    view.pump.seeds.draw(0, calm=False)
    assert GOLD in bytes(pixels(pyxel.screen))


def test_a_fish_does_not_hide_the_stack():
    def tube():
        view.draw(calm=True)
        return [pyxel.pget(x, y) for x in range(site.x, site.right) for y in [site.bottom - 10]]

    view = watch()
    next(_ for _ in drain(view, HALF) if view.world.percent > 20)
    site = view.pump.site
    before = tube()
    view.world.swimmers[0].leap_to((site.middle[0], site.bottom - 10))
    assert sum(a != b for a, b in zip(before, tube(), strict=True)) < 4
