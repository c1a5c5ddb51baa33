"""How the bosses are shown, and their art in older resource files."""

import pytest
from support import RESOURCES, SAMPLES

from game.bot import Bot
from game.resources.document import _pixels, completed, layout_of, read_document
from game.view.cast.boss_shows import show_of


@pytest.mark.parametrize("layout", [1, 2])
def test_an_older_file_gets_all_later_art_and_keeps_its_own(layout):
    old, ours = read_document(SAMPLES / f"layout-{layout}.pyxres"), read_document(RESOURCES)
    assert (layout_of(old), layout_of(ours)) == (layout, 4)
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
