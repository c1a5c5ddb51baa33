"""The screens' backdrops and woodwork are art, which users can redraw."""

import shutil

import pytest
from restext import write_document
from support import RESOURCES

from game.palette.roles import JELLY
from game.resources.document import art_file, art_names, padded, read_document
from game.resources.in_use import use_further
from game.shell.live_art import load_resources
from game.ui import timber
from game.ui.sprites import Sprite
from game.view import places, sea_map
from game.view.scenery import drain_art


@pytest.fixture(autouse=True)
def built_in_art():
    yield
    load_resources(RESOURCES)
    for name in art_names():
        use_further(name, art_file(name))


@pytest.mark.parametrize(
    ("sprite", "way"),
    [
        (timber.PLANKS[1][0], []),
        (timber.POST, ["options"]),
        (timber.PANEL, ["best-scores"]),
        (places.LOGBOOK, ["how-to-play"]),
        (places.WALL, ["options", "play"]),
        (sea_map.CHART, ["voyage"]),
        (Sprite(0, 0, 256, 210, ("props", 2)), ["fill-lab"]),  # the tiles of maps
        (drain_art.DEPTHS_RAMP, ["voyage", "coast-1"]),
        (places.LANTERN, ["options", "play"]),  # an older file's sprite, in front of that wall
    ],
)
def test_a_redrawn_picture_shows(start, tmp_path, sprite, way):
    mine = shutil.copyfile(RESOURCES, tmp_path / "my.pyxres")

    def shown():
        driver = start(resources=str(mine))
        for id in way:
            driver.choose(id)
        driver.run(20)
        return driver.picture().tobytes().count(JELLY)

    before = shown()
    name, number = (sprite.sheet, 0) if isinstance(sprite.sheet, str) else sprite.sheet
    document = read_document(art_file(name))
    image = document["images"][number]
    image["data"] = [padded(row, 256) for row in padded(image["data"], 256)]
    for row in image["data"][sprite.v : sprite.v + sprite.height]:
        row[sprite.u : sprite.u + sprite.width] = [JELLY] * sprite.width
    write_document(document, mine.with_stem(name))
    assert shown() > before + 100
