"""Resource files that are saved or dropped while the game runs."""

import functools
import gc
import shutil
import zipfile

import pytest
import pyxel
from bots import Bot
from driver import start_pyxel
from hands import drop
from restext import write_document
from support import RESOURCES, SAMPLES

from game.resources.contents import contents_of
from game.resources.document import (
    art_file,
    art_names,
    padded,
    read_document,
)
from game.resources.files import GameFiles
from game.resources.in_use import use_further
from game.resources.migration import read_main
from game.shell.app import WATCH_EVERY
from game.shell.live_art import load_resources
from game.sound.library import tune_at
from game.sound.tunes import Tune
from game.ui import sprites
from game.ui.sheets import image_of, pixels
from game.view.scenery.ground import picture_of
from game.view.scenery.regions import LOOKS


@pytest.fixture(autouse=True)
def built_in_art():
    start_pyxel()
    yield
    load_resources(RESOURCES)
    for name in art_names():
        use_further(name, art_file(name))


@pytest.fixture
def mine(tmp_path):
    return shutil.copyfile(RESOURCES, tmp_path / "my.pyxres")


def paint(source, path, sprite, colour):
    document = read_document(source)
    image = document["images"][sprite.sheet if isinstance(sprite.sheet, int) else 0]
    image["data"] = [padded(row, 256) for row in padded(image["data"], 256)]
    for row in image["data"][sprite.v : sprite.v + sprite.height]:
        row[sprite.u : sprite.u + sprite.width] = [colour] * sprite.width
    write_document(document, path)
    return path


def recolour(source, path):
    """Every colour but the transparent one becomes another."""
    document = read_document(source)
    for image in document["images"]:
        image["data"] = [
            [c if c == sprites.CLEAR else c % 13 + 3 for c in row] for row in image["data"]
        ]
    write_document(document, path)


def shown(driver):
    return driver.picture().tobytes()


@pytest.mark.parametrize("mode", ["open-sea", "voyage", "harbour", "workshop", "expedition"])
def test_a_screen_looks_as_if_the_saved_art_had_been_there_from_the_start(start, mine, mode):
    def run(driver):
        driver.run(WATCH_EVERY)
        driver.stage.notices.withdraw("")
        driver.run(1)
        return shown(driver)

    driver = start(mode=mode, seed=1, resources=str(mine))
    before = run(driver)
    recolour(mine, mine)
    for name in art_names():
        recolour(art_file(name), mine.with_stem(name))
    after = run(driver)

    for thing in gc.get_objects():
        if type(thing) is functools._lru_cache_wrapper and thing.__module__.startswith("game."):
            thing.cache_clear()
    fresh = start(mode=mode, seed=1, resources=str(mine))
    run(fresh)
    assert before != after == run(fresh)


def test_a_half_written_file_changes_nothing_until_it_is_whole(start, mine):
    driver = start(mode="open-sea", resources=str(mine))
    world, art, whole = driver.world, bytes(pixels(pyxel.images[0])), mine.read_bytes()
    mine.write_bytes(whole[:5000])
    mine.with_stem("title").write_bytes(b"PK")
    driver.run(WATCH_EVERY)
    assert driver.stage.notices.waiting == [
        f"{name}.pyxres: damaged, or not yet saved whole" for name in ("my", "title")
    ]
    assert bytes(pixels(pyxel.images[0])) == art
    assert len(set(pixels(image_of("title")))) > 9
    paint(RESOURCES, mine, sprites.PIP_DOWN, 13)
    driver.run(WATCH_EVERY)
    assert (pyxel.images[0].pget(0, 32), driver.world) == (13, world)


def test_a_saved_tune_plays_at_once_and_ours_returns_when_the_file_goes(start, mine, monkeypatch):
    driver = start(resources=str(mine))
    driver.run(1)
    driver.stage.audio.music(Tune.MEADOW_EBB)
    monkeypatch.setattr(driver.scene, "update", lambda: None)
    played, play, ours = [], pyxel.play, tune_at(Tune.MEADOW_EBB.value)[0][0].speed
    monkeypatch.setattr(
        pyxel, "play", lambda *a, **k: (played.append(a[1][0].speed), play(*a, **k))
    )
    paint(mine, mine, sprites.PIP_DOWN, 13)
    driver.run(WATCH_EVERY)
    assert played == []
    music = read_document(art_file("sea_music"))
    for sound in music["sounds"]:
        sound["speed"] = 77
    write_document(music, mine.with_stem("sea_music"))
    driver.run(WATCH_EVERY)
    assert played == [77] * 3
    mine.with_stem("sea_music").unlink()
    driver.run(WATCH_EVERY)
    assert played[3] == ours


def test_dropped_files_are_used_and_watched(start, tmp_path):
    driver = start(mode="voyage", level=1)
    world, corner = driver.world, sprites.Sprite(0, 0, sheet="wolf")
    main = paint(SAMPLES / "layout-1.pyxres", tmp_path / "download", sprites.PIP_DOWN, 13)
    drop(driver, main)
    assert (pyxel.images[0].pget(0, 32), driver.world) == (13, world)
    assert len(driver.stage.coasts) < 18
    (tmp_path / "other").mkdir()
    drop(driver, wolf := paint(art_file("wolf"), tmp_path / "other/wolf.pyxres", corner, 9))
    assert image_of("wolf").pget(0, 0) == 9
    paint(wolf, wolf, corner, 10)
    paint(main, main, sprites.PIP_DOWN, 11)
    driver.run(WATCH_EVERY)
    assert (image_of("wolf").pget(0, 0), pyxel.images[0].pget(0, 32)) == (10, 11)


def test_a_copy_of_the_main_file_may_have_a_further_files_name(start, mine):
    shutil.copyfile(mine, mine.with_stem("title"))
    shutil.copyfile(art_file("wolf"), mine.with_stem("wolf"))
    ours = bytes(pixels(image_of("title")))
    start(resources=str(mine))
    assert bytes(pixels(image_of("title"))) == ours
    found = [GameFiles(mine).art(name) for name in ("title", "wolf")]
    assert found == [art_file("title"), mine.with_stem("wolf")]


@pytest.mark.parametrize("old", [False, True])
def test_another_games_file_is_told_from_a_broken_copy(start, refused, tmp_path, old):
    path, document = tmp_path / "jump.pyxres", read_document(art_file("wolf"))
    document["tilemaps"][0]["data"] = [[1, 0, 2, 0, 0]]
    write_document(document, path)
    if old:
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("pyxel_resource/version", "1.4.3")
    driver = start()
    drop(driver, path)
    (notice,) = driver.stage.notices.waiting
    assert notice.startswith("jump.pyxres: not a copy of Polder's resource file. To make one, copy")
    assert notice in refused("--resources", path)


def test_a_copy_with_no_good_coast_is_still_known_as_a_copy(refused, mine):
    document = read_document(SAMPLES / "layout-3.pyxres")
    document["tilemaps"][0]["data"] = [[1, 0, 0]]
    write_document(document, mine)
    assert "no start for Pip" in refused("--resources", mine)


@pytest.mark.parametrize("layout", [1, 2, 3, 4])
def test_what_a_release_came_with_does_not_count_as_redrawn(layout):
    assert read_main(SAMPLES / f"layout-{layout}.pyxres").redrawn == set()


@pytest.mark.parametrize("sprite", [sprites.MUD, sprites.REEDS[0]], ids=["mud", "seedlings"])
def test_redrawn_mud_and_seedlings_show_in_a_drain(start, mine, sprite):
    pink = 13
    paint(SAMPLES / "layout-3.pyxres", mine, sprite, pink)
    for crop in (sprites.PASTURE, sprites.TULIPS) if sprite != sprites.MUD else ():
        paint(mine, mine, crop[0], pink)
    load_resources(mine)
    driver, counts = start(mode="open-sea", seed=1), []
    driver.after_frame = lambda: counts.append(shown(driver).count(pink))
    driver.bot_plays(
        Bot("bold", 1), until=lambda world: len(counts) > 900 or max(counts, default=0) > 900
    )
    assert counts[0] < 300 < 900 < max(counts)


def test_a_redrawn_wavelet_shows_in_every_region(mine):
    load_resources(paint(mine, mine, sprites.WAVELET, 13))
    for look in LOOKS:
        picture = pyxel.Image(24, 8)
        look.wave.stamp(picture, 0, 0)
        assert bytes(pixels(picture)) == (bytes([13] * 8) + bytes(16)) * 8


def test_redrawn_land_is_not_hidden_by_our_patches(mine):
    load_resources(paint(mine, mine, sprites.SCENERY[2][0], 13))
    patches = [set(picture_of(look.land)) for look in LOOKS]
    assert [colours == {sprites.CLEAR} for colours in patches] == [False, False, True, False]


def test_a_redrawn_whiskers_stays_even_with_the_puddles_erased(mine):
    paint(SAMPLES / "layout-3.pyxres", mine, sprites.WHISKERS_SWIMMING, 13)
    paint(mine, mine, sprites.Sprite(255, 255, 1, 1, 2), 5)
    paint(mine, mine, sprites.Sprite(128, 16, 64, 16, 1), sprites.CLEAR)
    assert read_main(mine).contents.images[1:] == contents_of(read_document(mine)).images[1:]


@pytest.mark.parametrize("name", art_names())
def test_pyxels_editor_opens_each_file_in_polders_colours(name):
    """The editor reads the palette beside a file, so each needs a copy of resources.pyxpal."""
    assert (
        art_file(name).with_suffix(".pyxpal").read_text()
        == RESOURCES.with_suffix(".pyxpal").read_text()
    )


def test_a_redrawn_lock_shows_on_the_chart(start, mine):
    driver = start(mode="voyage", resources=str(mine))
    driver.run(4 * WATCH_EVERY)
    before = shown(driver).count(13)
    paint(mine, mine, sprites.LOCK, 13)
    driver.run(WATCH_EVERY)
    assert shown(driver).count(13) - before > 64
