"""The page follows the system's wish for less motion, and can be paused on any touch screen."""

import pytest
from browser import browser_page, load, peek
from page_player import PHONE, Player

from game.settings.table import Settings
from game.shell.export import export

pytestmark = pytest.mark.slow

CALM = "stage.settings.reduced_flashing"


def test_reduced_motion_is_the_default_until_the_player_chooses(runtime, tmp_path):
    html = export(Settings(), tmp_path)[1]
    with browser_page(runtime, reduced_motion="reduce") as page:
        load(page, html)
        assert peek(page, CALM) is True
        peek(page, "stage.live.choose({'reduced_flashing': False})")
        load(page, html)
        assert peek(page, CALM) is False


def test_a_square_touch_screen_has_a_pause_button_in_play_alone(runtime, tmp_path):
    html = export(Settings(), tmp_path)[1]
    with browser_page(runtime, **PHONE | {"viewport": {"width": 673, "height": 660}}) as page:
        load(page, html, "?mode=open-sea&seed=1", touch=True)
        player, buttons = Player(page, touch=True), page.locator("#polder-buttons button:visible")
        player.frames(10)
        page.screenshot(path=tmp_path / "square.png")
        assert (peek(page, CALM), buttons.count()) == (False, 1)
        box = buttons.bounding_box()
        page.touchscreen.tap(box["x"] + 22, box["y"] + 22)
        player.frames(3)
        assert (peek(page, "type(stage.scene).__name__"), buttons.count()) == ("Pause", 0)
