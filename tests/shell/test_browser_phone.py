"""The page on a phone: its surround, buttons, panels and keyboard."""

import io

import pytest
from browser import browser_page, load, peek
from page_player import PHONE, Player
from PIL import Image

from game.palette.roles import DEEP, INK
from game.settings.table import Settings
from game.shell.export import export

pytestmark = pytest.mark.slow

SCENE = "type(stage.scene).__name__"
PANEL = "#polder-panel[open]"
PYXELS_GREY = 0x20, 0x22, 0x24
SAFARI_WITH_MANIFEST = """
navigator.standalone = false;
addEventListener("polder-loaded", () =>
  document.head.append(Object.assign(document.createElement("link"), {rel: "manifest"})));
"""
QUIET_SEA = """
from game.scenes.play.lessons import CARDS
stage.store.change(lambda save: setattr(save, "taught", [*CARDS]))
stage.store.change(lambda save: save.add_medals("Bay", 1))
stage.live.choose({"game_speed": 35})
stage.scene.coach.begin()
stage.scene.game.world.gifts.frost = 10**9
"""


def colour(page, role):
    return tuple(peek(page, f"stage.live.colours[{role}]").to_bytes(3))


def test_the_surround_buttons_keyboard_and_copy_of_a_phone(runtime, tmp_path):
    def look(name):
        picture = Image.open(io.BytesIO(page.screenshot(path=tmp_path / f"{name}.png")))
        return picture.convert("RGB")

    def press(label):
        box = page.locator(f"#polder-buttons [aria-label='{label}']").bounding_box()
        page.touchscreen.tap(box["x"] + 22, box["y"] + 22)
        player.frames(3)

    def assert_surrounded(name):
        player.frames(10)
        picture = look(name)
        assert picture.getpixel((1, 1)) == colour(page, DEEP)
        assert PYXELS_GREY not in {found for _, found in picture.getcolors(1 << 24)}

    html = export(Settings(), tmp_path)[1]
    with browser_page(runtime, **PHONE) as page:
        page.add_init_script(SAFARI_WITH_MANIFEST)
        load(page, html, touch=True)
        player = Player(page, touch=True)
        assert_surrounded("title")

        page.set_default_timeout(30_000)
        player.point_at("seed-or-link")
        assert peek(page, f"[{SCENE}, stage.host.covered]") == ["SharedEntry", True]
        assert page.evaluate("document.activeElement.enterKeyHint") == "done"
        page.keyboard.insert_text("?? ??")
        page.keyboard.press("Enter")
        page.wait_for_selector(f"{PANEL} [role=status]")
        look("keyboard")
        ground = page.evaluate("getComputedStyle(window['polder-panel']).backgroundColor")
        assert ground == f"rgb{colour(page, INK)}"
        page.fill(f"{PANEL} textarea", "?mode=open-sea&seed=77")
        page.tap(f"{PANEL} button")
        player.until(f"{SCENE} == 'Play'")
        assert peek(page, "stage.scene.game.seed", QUIET_SEA) == 77

        player.swipe((128, 290), (0, -40))
        player.until("stage.scene.game.world.pip.dike")
        page.evaluate(
            "dispatchEvent(Object.assign(new Event('gamepaddisconnected'), {gamepad: "
            "{index: 3, id: '', mapping: '', timestamp: 0, axes: [], buttons: []}}))"
        )
        player.frames(2)
        assert peek(page, SCENE) == "Pause"
        player.point_at("resume")
        assert peek(page, SCENE) == "Play"
        assert_surrounded("upright")
        press("Pause")
        assert peek(page, SCENE) == "Pause"

        peek(page, "stage.live.choose({'palette': 'dusk'})")
        page.set_viewport_size({"width": 844, "height": 390})
        assert_surrounded("sideways")
        press("Install")
        look("install")
        save = page.input_value(f"{PANEL} textarea")
        read = "from game.storage.merging import read_save"
        assert peek(page, f"read_save({save!r}).medals", read) == {"Bay": 1}
        page.tap(f"{PANEL} > button:last-child")

        peek(page, "stage.live.choose({'touch': 'pad'})")
        assert_surrounded("sideways-pad")
        page.set_viewport_size(PHONE["viewport"])
        assert_surrounded("upright-pad")
        press("Full screen")
        page.wait_for_function("document.fullscreenElement")
        assert_surrounded("full")
        press("Full screen")
        page.wait_for_function("!document.fullscreenElement")
