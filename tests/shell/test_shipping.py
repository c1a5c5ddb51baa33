"""Pyxel's own commands on a clone, and the download that needs no Python."""

import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
import pyxel
from executable import libraries_in
from inputs import PLAYER, app_in
from support import ROOT
from windows import share_of, wait_for

from game.palette import roles

MAIN = "game/__main__.py"
# Pyxel's command line, with the copy of Polder that is installed for the tests out of its reach.
ONLY_PYXEL = f"""
import sys
sys.path[:] = [path for path in sys.path if path not in ("", {str(ROOT)!r})]
import pyxel.cli
pyxel.cli.cli()
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="this needs X11's ways")


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "clone"
    shutil.copytree(ROOT / "game", folder / "game", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("resources.pyxres", "resources.pyxpal"):
        shutil.copy(ROOT / name, folder)
    return folder


def data_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if path.suffix != ".pyc"}


@contextmanager
def on_its_title(command, display, cwd, **variables):
    variables = os.environ | {"DISPLAY": display, "PYTHONUNBUFFERED": "1"} | variables
    pipes = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, cwd=cwd, env=variables, **pipes) as game:
        try:
            wait_for(lambda: game.poll() or share_of(display, roles.GOLD) > 0.01, "the title")
            assert game.poll() is None
            yield game
        finally:
            if game.poll() is None:
                os.killpg(game.pid, 9)


@on_linux
@pytest.mark.slow
@pytest.mark.parametrize("words", [("run", MAIN), ("watch", ".", MAIN), ("play", "taken.pyxapp")])
def test_pyxel_plays_a_clone_and_its_screenshots_go_home(words, clone, display, home, python):
    if words[0] == "play":
        python("-c", ONLY_PYXEL, "package", ".", MAIN, cwd=clone)
        python("-c", ONLY_PYXEL, "app2html", "clone.pyxapp", cwd=clone)
        app_in(clone / "clone.html", clone)
        shutil.rmtree(clone / "game")
    before = {*clone.rglob("*")}
    with on_its_title([sys.executable, "-c", ONLY_PYXEL, *words], display, clone) as game:
        press = "mousemove 400 40 sleep 0.5 keydown alt sleep 0.2 key 1 sleep 0.2 keyup alt"
        subprocess.run(["xdotool", *press.split()], env=os.environ | {"DISPLAY": display})
        wait_for(lambda: [*home.glob("*.png")], "a screenshot")
        assert {
            path.name for path in {*clone.rglob("*")} - before if "cpython" not in path.name
        } <= {"__pycache__"}
        if words[0] == "watch":
            (clone / MAIN).touch()
            assert any(line.startswith("rerun") for line in game.stdout)


def test_a_package_with_no_resources_says_what_to_do(clone, python):
    python("-c", ONLY_PYXEL, "package", "game", MAIN, cwd=clone)
    command = [sys.executable, "-c", ONLY_PYXEL, "play", "game.pyxapp"]
    done = subprocess.run(command, cwd=clone, capture_output=True, text=True, timeout=60)
    assert f"pyxel package . {MAIN}" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_script_takes_flags_when_python_runs_it(clone, python):
    assert "lives = 7" in python(MAIN, "settings", "--lives", 7, cwd=clone)


def test_any_title_survives_pyxel_play_on_a_narrow_console(polder, python, tmp_path):
    flags = "--title", "Żuławy 海", "--mode", "open-sea", "--seed", 1
    assert polder("export", "--out", tmp_path, *flags)[0] == 0
    app = tmp_path / "polder.pyxapp"
    narrow = {"PYTHONIOENCODING": "cp1252", "SDL_VIDEODRIVER": "dummy"}
    assert ": Zu?awy ?" in python(PLAYER, app, cwd=tmp_path, **narrow)
    with zipfile.ZipFile(app) as archive:
        assert tomllib.loads(archive.read("polder/defaults.toml").decode())["title"] == flags[1]


@on_linux
@pytest.mark.slow
def test_the_download_plays_and_exports_with_no_python(python, display, tmp_path):
    python(ROOT / "tools/executable.py", "--out", tmp_path / "built")
    shutil.unpack_archive(next((tmp_path / "built").glob("*.tar.gz")), tmp_path / "a folder")
    shutil.rmtree(tmp_path / "built")
    (folder,) = (tmp_path / "a folder").iterdir()
    terms = (folder / "LICENCES.txt").read_text("utf-8")
    assert all(words in terms for words in ("Takashi Kitao", "symphonia", "OpenSSL"))
    pyxels_own = Path(pyxel.__file__).with_name("libs") / "libSDL2-2.0.so.0"
    assert {path.read_bytes() for path in folder.rglob("libSDL*")} == {pyxels_own.read_bytes()}
    assert data_in(folder / "_internal/game") > data_in(ROOT / "game")
    with on_its_title([folder / "polder"], display, tmp_path, PATH=""):
        python("export", executable=folder / "polder", cwd=tmp_path, PATH="")
    assert [*folder.glob("_internal/pyxel-*/sboms/*.json")]
    with zipfile.ZipFile(tmp_path / "dist/polder.pyxapp") as app:
        assert {"polder/game/rules/world.py", "polder/game/system/page.js"} < {*app.namelist()}


def test_a_download_names_the_libraries_that_it_holds_and_refuses_an_unknown_one(tmp_path):
    for name in ("libssl.so.3", "VCRUNTIME140.dll", "libz.1.dylib", "libpython3.11.so.1.0"):
        (tmp_path / name).touch()
    listed = [line.partition(",")[0] for line in libraries_in(tmp_path).splitlines()[3:]]
    assert listed == [
        "VCRUNTIME140.dll: Microsoft's C runtime",
        "libssl.so.3: OpenSSL",
        "libz.1.dylib: zlib",
    ]
    (tmp_path / "libreadline.so.8").touch()
    with pytest.raises(SystemExit, match=r"libreadline\.so\.8 would be in the download"):
        libraries_in(tmp_path)
