"""The web export, and installs, each tried away from the checkout."""

import html
import re
import shutil
import subprocess
import sys
import zipfile
from html.parser import HTMLParser
from pathlib import Path

import pytest
import pyxel.cli
import restext
from inputs import PLAYER, app_in, played
from PIL import Image
from restext import write_document
from support import RESOURCES, ROOT, need

from game import __version__
from game.palette import DEFAULT_PALETTE, load_palette
from game.resources import read_document
from game.resources.document import art_file
from game.settings.sources import Sources, read_config
from game.settings.table import Settings, read_setting
from game.shell.export import export
from game.shell.export.dressing import preview_tags
from game.system.files import PolderError
from game.view.drained_word import lettering

FILES = ["polder-cover.png", "polder.html", "polder.pyxapp", "polder.zip"]
NIBBLE = 9 * 9 + 29  # the cells that play_headless.py wins: the pool, and the dike round it


def test_export_writes_its_files_and_leaves_the_rest(polder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dist").mkdir()
    for mine in ("dist/index.html", "polder.pyxapp"):
        (tmp_path / mine).write_text("mine")
    status, out, _ = polder("export")
    assert status == 0
    assert all(str(tmp_path / "dist" / name) in out for name in FILES)
    assert sorted(path.name for path in (tmp_path / "dist").iterdir()) == ["index.html", *FILES]
    assert (
        Path("dist/index.html").read_text("utf-8")
        == Path("polder.pyxapp").read_text("utf-8")
        == "mine"
    )

    page = Path("dist/polder.html").read_bytes()
    assert b"<title>Polder</title>" in page
    assert len(page) < 1_000_000
    with zipfile.ZipFile("dist/polder.zip") as bundle:
        assert bundle.namelist() == ["index.html", "polder-cover.png"]
        assert bundle.read("index.html") == page
    metadata = pyxel.cli.get_pyxel_app_metadata("dist/polder.pyxapp")
    assert (metadata["title"], metadata["version"]) == ("Polder", __version__)
    with zipfile.ZipFile("dist/polder.pyxapp") as app:
        assert not [name for name in app.namelist() if re.search("(tests|tools|docs)/|pyc$", name)]


@pytest.mark.slow
def test_the_app_in_the_page_plays_with_the_tweaks_baked_in(polder, python, tmp_path):
    mine = tmp_path / "mine"
    mine.mkdir()
    text = restext.to_text(read_document(RESOURCES)).replace("EEL.BAY", "OUR.BAY")
    restext.write_document(restext.from_text(text), mine / "r.pyxres")
    (mine / "two.hex").write_text("000000\nffffff")
    (mine / "my.toml").write_text("palette = 'two.hex'\nresources = 'r.pyxres'\nlives = 5")
    flags = "--mode", "open-sea", "--seed", 1, "--stack-bytes", 8, "--config", mine / "my.toml"
    assert polder("export", "--out", tmp_path / "out", *flags)[0] == 0
    shutil.rmtree(mine)

    app = app_in(tmp_path / "out/polder.html", tmp_path)
    away = {"cwd": tmp_path, "HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy"}
    report = played(python("-I", PLAYER, app, **away))
    assert (report["land"], report["coast"]) == (NIBBLE, "Our Bay")
    assert (report["settings"]["stack_bytes"], report["settings"]["lives"]) == (8, 5)
    assert set(report["colours"]) == {0, 0xFFFFFF}
    assert not Path(report["code"]).is_relative_to(ROOT)
    with zipfile.ZipFile(app) as archive:
        assert not any(str(tmp_path).encode() in archive.read(name) for name in archive.namelist())


def test_a_folder_that_cannot_be_written(refused, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be written" in refused("export", "--out", tmp_path / "file")


@pytest.fixture
def home(monkeypatch):
    """pip needs the real home, for its own settings. The game is given another one below."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """An sdist, and a wheel that is built from it."""
    folder = tmp_path_factory.mktemp("built")
    subprocess.run([sys.executable, "-m", "build", "-o", folder, ROOT], check=True)
    return folder


@pytest.mark.parametrize("kind", ["whl", "tar.gz", "git"])
@pytest.mark.slow
def test_an_installed_copy_plays_and_exports(kind, built, python, tmp_path):
    if kind == "git":
        need("git")
        if not (ROOT / ".git").exists():
            pytest.skip("this copy of the project is not a git checkout")
    source = f"git+{ROOT.as_uri()}" if kind == "git" else next(built.glob(f"*.{kind}"))
    python("-m", "venv", "--without-pip", tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    python("-m", "pip", "--python", tmp_path / "env", "install", "--quiet", source)

    away = {"cwd": tmp_path, "HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy"}
    flags = "--mode", "open-sea", "--seed", 1
    report = played(python("-I", PLAYER, *flags, executable=scripts / "python", **away))
    assert report["land"] == NIBBLE
    assert Path(report["code"]).is_relative_to(tmp_path / "env")
    python("export", *flags, executable=scripts / "polder", **away)
    app = app_in(tmp_path / "dist/polder.html", tmp_path)
    away["HOME"] = str(tmp_path / "dist")  # where the first game does not wait
    assert played(python("-I", PLAYER, app, **away))["land"] == NIBBLE


def test_a_title_stays_text(polder, refused, tmp_path):
    title = '</title><script>x</script> "Pip\'s" {海}'
    assert polder("export", "--out", tmp_path, "--title", title + "\nimport os")[0] == 0
    page = (tmp_path / "polder.html").read_text("utf-8")
    assert html.unescape(re.search("<title>(.*?)</title>", page)[1]) == title + " import os"
    assert "<script>x" not in page
    assert "title must be" in refused("export", "--out", tmp_path, "--title", "x" * 81)


def tags_of(page):
    tags, parser = {}, HTMLParser()

    def note(tag, pairs):
        if tag == "meta" and "content" in (found := dict(pairs)):
            tags[found.get("name") or found.get("property")] = found["content"]

    parser.handle_starttag = note
    parser.feed(page.read_text("utf-8"))
    return tags


def test_the_preview_tags_hold_the_users_words_as_text(tmp_path):
    words = '"><script>x</script> & {it}'
    address = "https://example.org/a/b.html"
    settings = Settings(title=words, address=address, tagline=words + "!", author="'Jo'")
    page = export(settings, tmp_path)[1]
    tags = tags_of(page)
    assert (tags["og:title"], tags["author"]) == (words, "'Jo'")
    assert tags["description"] == tags["og:description"] == words + "!"
    assert tags["og:image"] == "https://example.org/a/polder-cover.png"
    assert "<script>x" not in page.read_text("utf-8")
    with pytest.raises(PolderError, match="address must be"):
        read_setting("address", "https://[example")


def test_an_export_with_no_campaign_wears_its_words(polder, start, screen, tmp_path):
    name = "Pip\u200c 8"
    words = "--title", name, "--tagline", "Eight bytes.", "--author", "Jo"
    assert polder("export", "--out", tmp_path, *words)[0] == 0
    with zipfile.ZipFile(tmp_path / "polder.pyxapp") as archive:
        baked = read_config(Path(archive.extract("polder/defaults.toml", tmp_path)))
    driver = start(Sources(baked=baked))
    driver.run(1)
    assert "Eight bytes. by Jo" in screen.words and "Grow tulips" not in screen.words
    word = lettering("Pip 8")
    assert driver.scene.picture.word._dry == bytes(word.data_ptr())


def test_the_cover_has_the_builds_palette_and_title_and_needs_no_display(python, tmp_path):
    flags = "--palette", "dusk", "--title", "Pip 8", "--out", tmp_path / "a"
    python("-m", "game", "export", *flags, cwd=ROOT, DISPLAY="", SDL_VIDEODRIVER="none")
    other = export(Settings(palette="dusk", title="Pip 9"), tmp_path / "b")[-1]
    with Image.open(tmp_path / "a/polder-cover.png") as cover, Image.open(other) as second:
        assert cover.size == (630, 500)
        colours = {int.from_bytes(bytes(colour)) for _, colour in cover.getcolors()}
        assert colours == set(load_palette("dusk"))
        assert cover.tobytes() != second.tobytes()


def test_further_art_beside_the_users_resources_is_packed_and_on_the_cover(tmp_path):
    shutil.copyfile(RESOURCES, main := tmp_path / "mine.pyxres")
    scenery = read_document(art_file("title"))
    scenery["images"][0]["data"] = [[12]]
    write_document(scenery, edited := tmp_path / "title.pyxres")
    app, *_, cover = export(Settings(resources=str(main)), tmp_path / "out")
    with zipfile.ZipFile(app) as archive:
        assert archive.read("polder/title.pyxres") == edited.read_bytes()
    with Image.open(cover) as picture:
        assert int.from_bytes(bytes(picture.getpixel((0, 0)))) == load_palette(DEFAULT_PALETTE)[12]


def test_art_beside_a_clones_own_resources_is_exported(python, tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("resources.pyxres", "resources.pyxpal"):
        shutil.copy(ROOT / name, tmp_path)
    scenery = read_document(art_file("title"))
    scenery["images"][0]["data"] = [[12]]
    write_document(scenery, edited := tmp_path / "title.pyxres")
    python("-m", "game", "export", cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "dist/polder.pyxapp") as archive:
        assert archive.read("polder/title.pyxres") == edited.read_bytes()


def test_damaged_art_is_not_exported(refused, tmp_path):
    shutil.copyfile(RESOURCES, main := tmp_path / "mine.pyxres")
    (tmp_path / "wolf.pyxres").write_bytes(art_file("wolf").read_bytes()[:100])
    assert "wolf.pyxres: damaged" in refused("export", "--resources", main, "--out", tmp_path)


@pytest.mark.parametrize(
    ("address", "folder"),
    [
        ("https://me.example/game", "https://me.example/game/"),
        ("https://me.example/game/", "https://me.example/game/"),
        ("https://me.example/game-1.2?lives=5", "https://me.example/game-1.2/"),
        ("https://me.example/game/Polder.HTML?lives=5", "https://me.example/game/"),
        ("https://me.example", "https://me.example/"),
        ("", ""),
    ],
)
def test_the_previews_picture_is_beside_the_page(address, folder):
    tags = preview_tags(Settings(address=address), "")
    assert f'"og:image" content="{folder}polder-cover.png"' in tags
