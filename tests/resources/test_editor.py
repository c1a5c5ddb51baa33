"""Our resource files in Pyxel's real editor, and what it or a USB stick can do to them."""

import shutil

import pytest
from restext import write_document
from support import RESOURCES, SAMPLES

from game.resources import document
from game.resources.contents import contents_of
from game.resources.document import art_file, art_names, read_document
from game.resources.files import GameFiles
from game.system.files import PolderError

# It steps through every image and tilemap, shows the sounds and the tunes, and presses Ctrl+S.
EDIT = """
import sys, pyxel, pyxel.editor
pyxel.init(240, 180, headless=True, fps=1000, capture_sec=0)
pyxel.init = pyxel.run = lambda *arguments, **named: None
colours = list(pyxel.colors)
for path in sys.argv[1:]:
    pyxel.colors[:] = colours
    app = pyxel.editor.App(path, "image")
    banks = ("image", 3), ("tilemap", 8), ("sound", 64), ("music", 8)
    for page, (bank, count) in enumerate(banks):
        app.editor_type_var = page
        for index in range(count) if count < 9 else (0, count - 1):
            setattr(app._editor, f"{bank}_index_var", index)
            app.update_all()
            app.draw_all()
    for down in (True, False):
        for key in (pyxel.KEY_CTRL, pyxel.KEY_S):
            pyxel.set_btn(key, down)
        app.update_all()
        pyxel.flip()
"""


@pytest.mark.slow
def test_pyxels_editor_shows_every_bank_of_every_file_and_saves_it_whole(python, tmp_path):
    ours = [RESOURCES, *map(art_file, art_names())]
    copies = [shutil.copyfile(path, tmp_path / path.name) for path in ours]
    python("-c", EDIT, *copies)
    for path, copy in zip(ours, copies, strict=True):
        assert copy.read_bytes() != path.read_bytes(), "it was not saved"
        assert contents_of(read_document(copy)) == contents_of(read_document(path)), path.name


@pytest.mark.parametrize(
    "tiles",
    [[[0, 0, 3, 0, 0, 0], [0]], [[1, 0] * 256], [[1, 0, 2, 0, 3, 0, 4, 1, 0, 0], [0]]],
    ids=["one", "a flood of land", "a doodle"],
)
def test_stray_tiles_do_not_make_an_art_file_a_main_one(tmp_path, tiles):
    title, beside = read_document(art_file("title")), tmp_path / "title.pyxres"
    title["tilemaps"][0]["data"] = tiles
    write_document(title, beside)
    assert GameFiles(tmp_path / "my.pyxres").art("title") == beside


@pytest.mark.parametrize("layout", range(1, 5))
def test_a_main_file_with_an_art_files_name_is_not_taken_for_art(tmp_path, layout):
    shutil.copyfile(SAMPLES / f"layout-{layout}.pyxres", tmp_path / "title.pyxres")
    assert GameFiles(tmp_path / "my.pyxres").art("title") == art_file("title")


def test_an_art_file_with_one_tilemap_still_opens(tmp_path):
    old = shutil.copyfile(SAMPLES / "art-4-moor.pyxres", tmp_path / "moor.pyxres")
    assert GameFiles(tmp_path / "my.pyxres").art("moor") == old
    assert len(set(contents_of(read_document(old)).images[0])) > 3


def test_a_pixel_in_a_17th_colour_is_named(tmp_path):
    title, path = read_document(art_file("title")), tmp_path / "title.pyxres"
    rows = title["images"][1]["data"] = [[2] * 256 for _ in range(256)]
    rows[40][12] = 16
    write_document(title, path)
    with pytest.raises(PolderError, match=r"pyxres: pixel 12,40 of image 1 has colour 16, and"):
        read_document(path)


def test_what_macos_leaves_beside_a_file_is_not_art(tmp_path, monkeypatch):
    for name in ("title.pyxres", "._title.pyxres"):
        (tmp_path / name).write_bytes(b"\0\5\26\7")
    monkeypatch.setattr(document, "ART", tmp_path)
    assert art_names.__wrapped__() == ["title"]
