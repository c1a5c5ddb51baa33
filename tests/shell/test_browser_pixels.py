"""The picture's pixels are even on any screen, and the pointer is true."""

import io
from itertools import groupby

import pytest
from browser import browser_page, load, peek
from page_player import PHONE, Player
from PIL import Image

from game.settings.table import Settings
from game.shell.export import export

pytestmark = pytest.mark.slow

WHITE, RED = (255, 255, 255), (255, 0, 0)
CHEQUERS = """
import pyxel
pyxel.colors[14], pyxel.colors[15] = 0xFFFFFF, 0xFF0000
board = pyxel.Image(256, 224)
board.set(0, 0, ["ef" * 128, "fe" * 128] * 112)
stage.scene.draw = lambda: (pyxel.blt(0, 0, board, 0, 0, 256, 224), pyxel.mouse(False))
stage.scene.update = stage.notices.draw = lambda: None
"""
SCREENS = {
    "phone": (PHONE | {"device_scale_factor": 3}, (844, 390)),
    "laptop": ({"viewport": {"width": 1366, "height": 650}}, (700, 900)),
    "frame": ({"viewport": {"width": 768, "height": 672}, "device_scale_factor": 1.25}, (601, 533)),
}


def runs(line):
    return [len([*run]) for colour, run in groupby(line) if colour in (WHITE, RED)]


@pytest.mark.parametrize(("device", "resized"), SCREENS.values(), ids=SCREENS)
def test_columns_and_rows_differ_by_one_device_pixel_at_most(runtime, tmp_path, device, resized):
    touch = device.get("has_touch", False)
    with browser_page(runtime, **device) as page:
        load(page, export(Settings(touch="pad"), tmp_path)[1], touch=touch)
        player = Player(page, touch)
        peek(page, "0", CHEQUERS)
        for size in (device["viewport"], dict(zip(("width", "height"), resized, strict=True))):
            page.set_viewport_size(size)
            player.frames(10)
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            x, y = (int(at * picture.width / size["width"]) for at in player.on_page(128.5, 100.5))
            columns = runs(picture.getpixel((at, y)) for at in range(picture.width))
            rows = runs(picture.getpixel((x, at)) for at in range(picture.height))
            assert (len(columns), len(rows)) == (256, 224)
            assert max(columns + rows) - min(columns + rows) <= 1
            for place in ([0, 112], [255, 60], [130, 223], [97, 0]):
                point = page.touchscreen.tap if touch else page.mouse.move
                point(*player.on_page(place[0] + 0.5, place[1] + 0.5))
                player.frames(3)
                found = peek(page, "[pyxel.mouse_x, pyxel.mouse_y]")
                assert found == pytest.approx(place, abs=1)
