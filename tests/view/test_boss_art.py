"""How the bosses are shown, and their art in older resource files."""

import pytest
from support import RESOURCES, SAMPLES

from game.bot import Bot
from game.resources.document import _pixels, completed, layout_of, read_document
from game.view.cast.boss_shows import show_of


@pytest.mark.parametrize("layout", [1, 2, 3])
def test_an_older_file_gets_all_later_art_and_keeps_its_own(layout):
    old, ours = read_document(SAMPLES / f"layout-{layout}.pyxres"), read_document(RESOURCES)
    assert (layout_of(old), layout_of(ours)) == (layout, 4)
    wanted = [_pixels(image) for image in (old["images"][0], *ours["images"][1:])]
    for theirs, row in zip(wanted[0][:8], _pixels(ours["images"][0]), strict=False):
        theirs[160:168] = row[160:168]  # the heron's tile
    opened = list(map(_pixels, completed(old)["images"]))
    assert (opened[:2], opened[2][:-1]) == (wanted[:2], wanted[2][:-1])  # but for layout 3's stamp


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


@pytest.mark.parametrize("layout", [3, 4])
def test_a_recent_file_opens_whole(layout):
    kept, opened = (read_document(SAMPLES / f"layout-{layout}.pyxres") for _ in range(2))
    opened = completed(opened)
    assert layout_of(kept) == layout
    before, after = ([*map(_pixels, file.pop("images"))] for file in (kept, opened))
    assert (after[0][8:], after[1], after[2][:-1]) == (before[0][8:], before[1], before[2][:-1])
    assert (after == before, opened) == (layout == 4, kept)
