"""Resource files in an exported page, in a real browser."""

import shutil

import pytest
from browser import browser_page, load, peek
from page_player import Player
from support import RESOURCES

from game.resources.document import art_file, read_document, write_document
from game.settings.table import Settings
from game.shell.export import export

DROP = """bytes => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped.pyxres"));
  const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
  document.querySelector("canvas").dispatchEvent(event);
}"""


def filled(source, path, colour):
    document = read_document(source)
    document["images"][0]["data"] = [[colour]]
    write_document(document, path)
    return path


@pytest.mark.slow
def test_a_page_has_the_users_further_files_and_takes_a_drop(runtime, tmp_path):
    mine = shutil.copyfile(RESOURCES, tmp_path / "my.pyxres")
    filled(art_file("wolf"), tmp_path / "wolf.pyxres", 9)
    dropped = filled(RESOURCES, tmp_path / "dropped.pyxres", 13)
    html = export(Settings(resources=str(mine)), tmp_path / "out")[1]
    with browser_page(runtime) as page:
        load(page, html, "?mode=open-sea")
        assert peek(page, "sys.modules['game.ui.sheets'].image_of('wolf').pget(0, 0)") == 9
        page.evaluate(DROP, list(dropped.read_bytes()))
        player = Player(page)
        player.until("sys.modules['pyxel'].images[0].pget(0, 32) == 13")
        player.frames(5)
        assert peek(page, "stage.notices.waiting") == ["Art and sound: dropped.pyxres"]
