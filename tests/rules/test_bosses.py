"""What each boss asks for, and its art in older resource files."""

import pytest
import soak
from seas import route, sea, strips
from support import RESOURCES, SAMPLES, play

from game.bot import Bot
from game.resources.document import _pixels, completed, layout_of, read_document
from game.rules.world import State
from game.view.cast.boss_shows import show_of


def test_baited_whiskers_is_stunned_and_a_dike_only_shoves_him():
    world = sea(("W", 8, 16))
    whiskers, world.gifts.frost = world.swimmers[0], 0
    play(world, "U10 D10 W130")
    assert (whiskers.stunned > 0, world.deaths) == (True, 0)
    whiskers.x, whiskers.y = 100, 100
    route(world, (100, 200), (100, 8))
    assert (world.deaths, world.swimmers, list(soak.faults_now(world))) == (0, [whiskers], [])


def test_the_queens_pieces_are_netted_only_apart():
    world = sea(("Q", 29, 12))
    for width in (112, 48, 32):
        strips(world, width, 1)
    assert ([piece.stage for piece in world.swimmers], world.state) == ([1, 1], State.PLAYING)
    world.swimmers[0].x = 210
    world.swimmers[0].joints.extend([world.swimmers[0].place] * 20)
    strips(world, 22, 1)
    assert (world.swimmers, world.state, world.next_target) == ([], State.WON, None)


def test_each_mill_pumps_the_waterwolf_smaller():
    world, radii = sea(("O", 29, 2), ("G", 4, 10), ("B", 12, 10), ("F", 20, 10)), []
    for _ in range(2):
        strips(world, 60, 1)
        radii.append(world.swimmers[0].radius)
    assert radii == [8, 6]


@pytest.mark.parametrize("layout", [1, 2])
def test_an_older_file_gets_all_later_art_and_keeps_its_own(layout):
    old, ours = read_document(SAMPLES / f"layout-{layout}.pyxres"), read_document(RESOURCES)
    assert (layout_of(old), layout_of(ours)) == (layout, 3)
    wanted = [_pixels(image) for image in (old["images"][0], *ours["images"][1:])]
    assert list(map(_pixels, completed(old)["images"])) == wanted


def test_a_redrawn_boss_is_scaled_up():
    old = read_document(SAMPLES / "layout-2.pyxres")
    rows = old["images"][1]["data"] = _pixels(old["images"][1])
    for row in rows[32:56]:
        row[32:64] = [13] * 32
    _, later, bosses = map(_pixels, completed(old)["images"])
    assert (later[32:56], bosses[140][:48]) == (rows[32:56], [13] * 48)


@pytest.mark.slow
@pytest.mark.parametrize("coast", [14, 17, 18])
def test_a_boss_has_an_entrance_a_task_on_show_and_a_defeat(start, screen, coast):
    driver = start(mode="voyage", level=coast, seed=2, lives=9, fill_speed=1000)
    show, world = show_of(driver.world), driver.world
    driver.run(60)
    assert (world.goal.foe.title.lower() in screen.words.lower(), world.ticks) == (True, 0)
    driver.read_cards()
    driver.run(2)
    assert show.task(world) in screen.words
    driver.bot_plays(Bot("hunter"))
    driver.run(300)
    assert (show.headline in screen.words, "Stay" in screen.words) == (True, False)


def test_a_file_of_layout_3_opens_whole():
    kept = read_document(SAMPLES / "layout-3.pyxres")
    opened = completed(read_document(SAMPLES / "layout-3.pyxres"))
    assert layout_of(kept) == 3
    assert [*map(_pixels, opened.pop("images"))] == [*map(_pixels, kept.pop("images"))]
    assert opened == kept
