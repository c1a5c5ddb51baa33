"""Resource files in an exported page, in a real browser."""

import shutil

import pytest
from browser import browser_page, load, peek
from page_player import Player
from restext import write_document
from support import RESOURCES

from game.resources.document import art_file, read_document
from game.settings.table import Settings
from game.shell.export import export

# What the drop handler of Pyxel's page does. Older runtimes have none.
DROP = """
open("/tmp/dropped.pyxres", "wb").write(bytes.fromhex("{}"))
sys.modules["pyxel"]._dropped_files = ["/tmp/dropped.pyxres"]
"""


def filled(source, path, colour):
    document = read_document(source)
    document["images"][0]["data"] = [[colour]]
    write_document(document, path)
    return path


@pytest.mark.slow
def test_a_browser_has_the_users_further_files_and_takes_a_drop(runtime, tmp_path):
    mine = shutil.copyfile(RESOURCES, tmp_path / "my.pyxres")
    filled(art_file("wolf"), tmp_path / "wolf.pyxres", 9)
    dropped = filled(RESOURCES, tmp_path / "dropped.pyxres", 13)
    html = export(Settings(resources=str(mine)), tmp_path / "out")[1]
    with browser_page(runtime) as page:
        load(page, html, "?mode=open-sea")
        assert peek(page, "sys.modules['game.ui.sheets'].image_of('wolf').pget(0, 0)") == 9
        peek(page, "0", DROP.format(dropped.read_bytes().hex()))
        player = Player(page)
        player.until("sys.modules['pyxel'].images[0].pget(0, 32) == 13")
        player.frames(5)
        assert peek(page, "stage.notices.waiting") == ["Art and sound: dropped.pyxres"]
