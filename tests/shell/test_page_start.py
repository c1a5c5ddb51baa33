"""The page does its slow work before the click."""

import subprocess
import sys
import zipfile

import pytest
from browser import browser_page, load, peek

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
document.check_document = lambda found: (unpacked.append(found), check(found))
pyxel.init = lambda *size, **options: init(*size, headless=True)
pyxel.run = lambda update, draw: (update(), draw())
runpy.run_path(main, run_name="__main__")
print([name for name in set(sys.modules) - before if name.startswith("game")], len(unpacked))
"""


def test_after_the_click_no_module_is_compiled_and_no_resource_file_is_checked(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    zipfile.ZipFile(export(Settings(), tmp_path)[0]).extractall(tmp_path)
    command = [sys.executable, "-c", BEFORE_AND_AFTER, str(tmp_path / "polder")]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.stdout.splitlines()[-1:] == ["[] 0"], done.stderr


@pytest.mark.slow
def test_a_browser_prepares_once_and_starts_afresh_on_pyxels_restart(tmp_path, runtime):
    with browser_page(runtime) as page:
        load(page, export(Settings(), tmp_path)[1])
        coasts_read = "sys.modules['game.shell.launch']._coasts_in.cache_info()[:2]"
        assert peek(page, coasts_read) == [1, 1]  # read before the click, and found after it
        page.evaluate("resetPyxel()")
        assert peek(page, coasts_read) == [0, 1]
