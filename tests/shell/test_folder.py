"""A game of one's own: `new`, `edit`, play and `export`, on one folder."""

import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
import pyxel
from restext import write_document
from support import ROOT, SAMPLES
from windows import share_of, wait_for

from game.coasts import load_either
from game.palette import load_palette, roles
from game.resources.document import art_file, art_names, read_document
from game.resources.in_use import restore_further
from game.scenes.play.chart import Chart
from game.settings.sources import Sources, read_config
from game.shell.app import WATCH_EVERY
from game.shell.arguments import parse
from game.ui.sheets import image_of

# The real editor, with no window. It draws one pixel, visits every tilemap, and saves.
EDITING = """
import sys, pyxel
from game.cli import main
init = pyxel.init
pyxel.init = lambda *size, **options: init(*size, headless=True)
def run(update, draw):
    editor = update.__self__
    pyxel.images[0].pset(0, 0, 13)
    editor.editor_type_var = 1
    for editor._editors[1].tilemap_index_var in range(8):
        update(), draw()
    pyxel.save(editor._resource_file)
    print(*list(pyxel.colors)[16:])
pyxel.run = run
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture
def mine(polder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert polder("new", "mine")[0] == 0
    return tmp_path / "mine"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def playing(start, folder):
    config = folder / "polder.toml"
    return start(Sources(config=read_config(config), config_path=config))


def paint(path, colour):
    document = read_document(path)
    document["images"][0]["data"] = [[colour]]
    write_document(document, path)


def test_new_makes_a_whole_game(mine):
    assert {path.stem for path in mine.glob("*.pyxres")} == {"resources", *art_names()}
    config = read_config(mine / "polder.toml")
    assert config["title"] == "Mine"
    assert [coast.name for coast in load_either(config["coast"]).coasts] == ["First Bay"]
    assert (mine / "resources.pyxpal").exists()


@pytest.mark.parametrize("name", ["Zoë's 海 \U0001f337", "2027", "a = [b]"])
def test_any_name_makes_a_game_that_the_commands_find(polder, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert polder("new", name)[0] == 0
    assert tomllib.loads(polder("settings", name)[1])["title"].lower() == name.lower()
    assert parse([name, "--lives", "5"]).config == Path(name, "polder.toml")


@pytest.mark.parametrize("kept", ["polder.toml", "title.pyxres", "coasts/1.txt"])
def test_new_never_overwrites(refused, tmp_path, kept):
    (path := tmp_path / "old" / kept).parent.mkdir(parents=True)
    path.write_text("mine")
    assert f"{path} is there already" in refused("new", tmp_path / "old")
    assert contents(tmp_path / "old") == {path: b"mine"}


def test_mistakes_are_named(refused, mine):
    assert "cannot be written" in refused("new", mine / "polder.toml")
    assert ", title, " in refused("edit", "mine", "titel")
    assert "polder.toml: cannot be read" in refused("edit", "mine/coasts")
    (mine / "polder.toml").write_text("lives = 5")
    assert "names no resources" in refused("edit", "mine")


def test_a_folder_of_coasts_alone_is_a_campaign(polder, mine):
    assert polder("settings", "mine/coasts") == polder("settings", "--coast", "mine/coasts")


@pytest.mark.parametrize(("name", "file"), [((), "resources"), (("Title",), "title")])
def test_the_editor_opens_a_file_in_the_games_colours(python, mine, name, file):
    (mine / "title.pyxres").unlink()
    (mine / "resources.pyxpal").write_text("".join(f"#{c:06x}\n" for c in load_palette("dusk")))
    before = contents(mine)
    shown = python("-c", EDITING, "edit", mine, *name, cwd=ROOT, SDL_VIDEODRIVER="offscreen")
    assert [*map(int, shown.split())] == load_palette("dusk")
    edited = mine / f"{file}.pyxres"
    assert read_document(edited)["images"][0]["data"][0][0] == 13
    assert [path for path, data in contents(mine).items() if data != before.get(path)] == [edited]


def test_the_editor_opens_an_art_file_that_has_one_tilemap(python, mine):
    document = read_document(art_file("wolf"))
    write_document(document | {"tilemaps": document["tilemaps"][:1]}, mine / "wolf.pyxres")
    python("-c", EDITING, "edit", mine, "wolf", cwd=ROOT, SDL_VIDEODRIVER="offscreen")
    assert len(read_document(mine / "wolf.pyxres")["tilemaps"]) == 8


@pytest.mark.slow
def test_the_editor_opens_a_real_window(mine, display):
    command, variables = [sys.executable, "-m", "game", "edit", mine], {"DISPLAY": display}
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | variables) as editor:
        try:
            wait_for(lambda: editor.poll() or share_of(display, roles.SEA) > 0.05, "our art")
            assert editor.poll() is None
        finally:
            editor.kill()


def test_each_save_is_seen_at_once(start, mine):
    driver, coast = playing(start, mine), mine / "coasts/1.txt"
    driver.choose("play")
    shutil.copyfile(SAMPLES / "coast-1.txt", mine / "coasts/2.txt")
    driver.run(WATCH_EVERY)
    assert (type(driver.scene), len(driver.scene.mode.coasts)) == (Chart, 2)

    driver.run(30)
    driver.tap(pyxel.KEY_SPACE)
    world, text = driver.world, coast.read_text("utf-8")
    for words in ("half a coast", text):
        coast.write_text(words, "utf-8")
        driver.run(WATCH_EVERY)
        assert driver.world is world
    coast.write_text(text.replace(f"target: {world.target}", "target: 41"), "utf-8")
    paint(mine / "wolf.pyxres", 13)
    (mine / "resources.pyxpal").write_text("".join(f"{c:06x}\n" for c in load_palette("neon")))
    driver.run(WATCH_EVERY)
    assert (driver.world.target, image_of("wolf").pget(0, 0)) == (41, 13)
    assert driver.stage.live.colours == load_palette("neon")
    restore_further()


def test_the_export_holds_the_folder_but_no_copy_that_is_unedited(polder, mine, tmp_path):
    paint(mine / "wolf.pyxres", 13)
    assert polder("export", "mine")[0] == 0
    assert "<title>Mine</title>" in Path("dist/polder.html").read_text("utf-8")
    with zipfile.ZipFile("dist/polder.pyxapp") as app:
        assert app.read("polder/wolf.pyxres") == (mine / "wolf.pyxres").read_bytes()
        assert "polder/title.pyxres" not in app.namelist()
        assert b"campaign='k1-" in app.read("polder/main.py")
