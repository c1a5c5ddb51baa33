"""The page does its slow work before the click."""

import shutil
import subprocess
import sys
import zipfile

import pytest
from browser import browser_page, load, peek
from support import ROOT

from game.settings.table import Settings
from game.shell.export import export

BEFORE_AND_AFTER = """
import runpy, sys
sys.path.insert(0, sys.argv[1])
main = sys.argv[1] + "/main.py"
import pyxel
init, pyxel.init = pyxel.init, None  # there is no window before the click
runpy.run_path(main, run_name="before_the_click")

from game.resources import document
before, unpacked = set(sys.modules), []
check = document.check_document
document.check_document = lambda found, path: (unpacked.append(found), check(found, path))
pyxel.init = lambda *size, **options: init(*size, headless=True)
pyxel.run = lambda update, draw: (update(), draw())
runpy.run_path(main, run_name="__main__")
print([name for name in set(sys.modules) - before if name.startswith("game")], len(unpacked))
"""
ART_READ = """
import os, sys, pyxel
from game.cli import main
from game.resources import document, in_use
def run(update, draw):
    for _ in range(int(sys.argv[1])):
        update.__self__.app.update()
    print(sorted(in_use._files) == document.art_names())
os.environ["SDL_VIDEODRIVER"], init = "offscreen", pyxel.init
pyxel.init, pyxel.run = lambda *size, **options: init(*size, headless=True), run
main(sys.argv[2:])
"""


def test_after_the_click_no_module_is_compiled_and_only_the_titles_art_is_read(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    zipfile.ZipFile(export(Settings(), tmp_path)[0]).extractall(tmp_path)
    command = [sys.executable, "-c", BEFORE_AND_AFTER, str(tmp_path / "polder")]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.stdout.splitlines()[-1:] == ["[] 3"], done.stderr  # one is read ahead


def test_the_title_reads_the_rest_of_the_art_and_a_game_has_it_from_the_start(python):
    assert python("-c", ART_READ, "0", cwd=ROOT).split() == ["False"]
    assert python("-c", ART_READ, "30", cwd=ROOT).split() == ["True"]
    assert python("-c", ART_READ, "0", "--mode", "open-sea", cwd=ROOT).split() == ["True"]


def test_a_clone_with_a_damaged_art_file_says_which(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game")
    for name in ("resources.pyxres", "resources.pyxpal"):
        shutil.copy(ROOT / name, tmp_path)
    (damaged := tmp_path / "game/art/wolf.pyxres").write_bytes(b"PK")
    command = [sys.executable, "-c", ART_READ, "30"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.stderr == f"polder: {damaged}: damaged, or not yet saved whole\n"


@pytest.mark.slow
def test_a_browser_prepares_once_and_starts_afresh_on_pyxels_restart(tmp_path, runtime):
    with browser_page(runtime) as page:
        load(page, export(Settings(), tmp_path)[1])
        coasts_read = "sys.modules['game.shell.launch']._coasts_in.cache_info()[:2]"
        assert peek(page, coasts_read) == [1, 1]  # read before the click, and found after it
        page.evaluate("resetPyxel()")
        assert peek(page, coasts_read) == [0, 1]
        assert peek(page, "gc.isenabled()")
