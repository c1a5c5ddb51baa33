"""How a file's layout is told, and that Pyxel's editor reaches all of ours."""

import pytest
import pyxel
from driver import start_pyxel
from support import RESOURCES, ROOT, SAMPLES

from game.resources.contents import contents_of
from game.resources.document import ART, read_document
from game.resources.migration import MainFile, layout_of
from game.shell.live_art import load_resources


@pytest.mark.parametrize("path", [RESOURCES, *sorted(ART.glob("*.pyxres"))], ids=lambda p: p.name)
def test_pyxels_editor_reaches_every_note(path):
    document = read_document(path)
    assert (len(document["sounds"]), len(document["musics"])) == (64, 8)
    assert (len(document["images"]), len(document["tilemaps"]) <= 8) == (3, True)
    assert all(len(music["seqs"]) <= 4 for music in document["musics"])
    assert max(sound["speed"] for sound in document["sounds"]) <= 99
    assert max(len(sound["notes"]) for sound in document["sounds"]) <= 48
    assert all(len(seq) <= 32 for music in document["musics"] for seq in music["seqs"])


def test_the_mark_outlasts_drawing_and_saving_in_pyxel(tmp_path):
    start_pyxel()
    pyxel.load(str(RESOURCES))
    try:
        for image in pyxel.images:
            image.cls(3)
        for tilemap in pyxel.tilemaps:
            tilemap.rect(0, 0, 256, 240, (1, 0))
        pyxel.save(str(tmp_path / "mine.pyxres"))
    finally:
        load_resources(RESOURCES)
    mine = read_document(tmp_path / "mine.pyxres")
    assert layout_of(mine) == 4
    assert MainFile(mine).contents == contents_of(mine)


@pytest.mark.parametrize("layout", [3, 4])
def test_a_redrawn_boss_stays_when_the_last_pixels_are_touched(layout):
    mine = read_document(SAMPLES / f"layout-{layout}.pyxres")
    image = contents_of(mine).images[2]
    for top in range(128, 164):
        image[256 * top : 256 * top + 144] = [13] * 144
    image[-16:] = [5] * 16
    mine["images"][2]["data"] = [list(image[at : at + 256]) for at in range(0, len(image), 256)]
    assert (layout_of(mine), MainFile(mine).contents.images[2]) == (layout, image)


def test_a_sketch_in_the_second_layouts_spare_image_does_not_make_it_the_third():
    mine = read_document(SAMPLES / "layout-2.pyxres")
    mine["images"][2]["data"] = [[1, 2, 3]]
    assert layout_of(mine) == 2


def test_starting_writes_no_temporary_file(python):
    """So a full disk cannot stop it. An older file is migrated in memory."""
    script = f"""
import sys, pyxel
from game.cli import main
def refuse(event, details):
    assert not event.startswith("tempfile."), details
sys.addaudithook(refuse)
pyxel.run = lambda update, draw: (update(), draw(), print("drawn"))
main(["--resources", {str(SAMPLES / "layout-2.pyxres")!r}])
"""
    assert "drawn" in python("-c", script, cwd=ROOT, SDL_VIDEODRIVER="offscreen")
