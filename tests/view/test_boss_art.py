"""How the bosses are shown, and their art in older resource files."""

import pytest
from bots import Bot
from support import RESOURCES, SAMPLES

from game.resources.contents import Area, contents_of
from game.resources.document import padded, read_document
from game.resources.migration import MainFile, layout_of
from game.resources.pip import carry_pip
from game.scenes.play.coach import TURN_TIME
from game.view.cast.boss_shows import show_of

HERON = Area(160, 0, 8, 8)


@pytest.mark.parametrize("layout", [1, 2, 3])
def test_an_older_file_gets_all_later_art_and_keeps_its_own(layout):
    old, ours = read_document(SAMPLES / f"layout-{layout}.pyxres"), read_document(RESOURCES)
    assert (layout_of(old), layout_of(ours)) == (layout, 4)
    theirs, today, opened = contents_of(old), contents_of(ours), MainFile(old).contents.images
    theirs.paste(today.cut(HERON), HERON)
    carry_pip(theirs, None, theirs)  # the first sample has a redrawn Pip
    assert opened[:2] == [theirs.images[0], today.images[1]]
    assert opened[2][:-8] == today.images[2][:-8]  # but for layout 3's stamp


def test_a_redrawn_boss_is_scaled_up():
    old = read_document(SAMPLES / "layout-2.pyxres")
    rows = old["images"][1]["data"] = [padded(r, 256) for r in old["images"][1]["data"]]
    for row in rows[32:56]:
        row[32:64] = [13] * 32
    opened = MainFile(old).contents
    assert [*map(list, opened.cut(Area(0, 32, 256, 24, 1)))] == rows[32:56]
    assert opened.cut(Area(0, 140, 48, 1, 2)) == [bytes([13] * 48)]


@pytest.mark.slow
@pytest.mark.parametrize("coast", [14, 17, 18])
def test_a_boss_has_an_entrance_a_task_on_show_and_a_defeat(start, screen, coast):
    driver = start(mode="voyage", level=coast, seed=2, lives=9, fill_speed=1000)
    show, world = show_of(driver.world), driver.world
    driver.run(60)
    assert (world.goal.foe.title.lower() in screen.words.lower(), world.ticks) == (True, 0)
    driver.read_cards()
    driver.run(TURN_TIME + 2)  # the coast's hint comes first
    assert show.task(world) in screen.words
    driver.bot_plays(Bot("hunter"))
    driver.run(300)
    assert (show.headline in screen.words, "Stay" in screen.words) == (True, False)


@pytest.mark.parametrize("layout", [3, 4])
def test_a_recent_file_opens_whole(layout):
    kept = read_document(SAMPLES / f"layout-{layout}.pyxres")
    before, after = contents_of(kept), MainFile(kept).contents
    assert (layout_of(kept), after == before) == (layout, layout == 4)
    before.paste(after.cut(HERON), HERON)
    assert after.images == before.images
