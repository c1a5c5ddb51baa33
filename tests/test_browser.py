"""The exported page in a real browser. docs/publishing.md says how to provide the runtime."""

import json

import pytest
from browser import RUNTIME, browser_page, load, peek
from support import need, need_variable

from game.export import export
from game.settings import Settings

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
SCENE = "type(stage.scene).__name__"
# Where each control is on Pyxel's virtual pad: its picture, and how far across and down.
PAD = {
    "ArrowUp": ("cross", 0.5, 0.15),
    "ArrowDown": ("cross", 0.5, 0.85),
    "ArrowLeft": ("cross", 0.15, 0.5),
    "z": ("button", 0.5, 0.85),
    "Enter": ("menu", 0.75, 0.5),
}


@pytest.fixture
def runtime():
    need("chromium")
    return need_variable(RUNTIME, "a folder with Pyxel's web runtime, or to cdn")


@pytest.fixture
def html(tmp_path, runtime):
    return export(Settings(), tmp_path)[1]


class Player:
    def __init__(self, page, touch=False):
        self.page, self.touch, self.down = page, touch, ()
        self.devtools = page.context.new_cdp_session(page)

    def hold(self, *keys):
        if not self.touch:
            for key in set(self.down) - set(keys):
                self.page.keyboard.up(key)
            for key in set(keys) - set(self.down):
                self.page.keyboard.down(key)
        else:
            if self.down:
                self._touch("touchEnd", ())
            if keys:
                self._touch("touchStart", keys)
        self.down = keys

    def _touch(self, kind, keys):
        points = []
        for number, key in enumerate(keys):
            name, across, down = PAD[key]
            box = self.page.locator(f"#pyxel-gamepad-{name}").bounding_box()
            x, y = box["x"] + across * box["width"], box["y"] + down * box["height"]
            points.append({"x": x, "y": y, "id": number})
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def until(self, expression):
        for _ in range(3000):
            if peek(self.page, f"bool({expression})"):
                return
            self.page.wait_for_timeout(10)
        pytest.fail(f"waited in vain for {expression}")

    def frames(self, count):
        self.until(f"stage.frame >= {peek(self.page, 'stage.frame') + count}")

    def tap(self, *keys):
        for key in keys:
            self.hold(key)
            self.frames(2)
            self.hold()
            self.frames(2)

    def win_land(self):
        self.hold("z", "ArrowUp")
        self.until("stage.scene.game.world.pip.y < 180")
        self.hold("z", "ArrowLeft")
        self.until("stage.scene.game.purse.score")
        self.hold()
        self.frames(40)

    def end_game(self):
        self.tap("Enter", "ArrowUp", "z", "ArrowUp", "z")
        self.frames(40)
        return peek(self.page, "stage.scene.ledger.score.points")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_score_outlives_a_reload(runtime, html, device, tmp_path):
    touch = device == "phone"
    with browser_page(runtime, **PHONE if touch else {}) as page:
        load(page, html, "?seed=1", touch)
        player = Player(page, touch)
        assert "Quit" not in peek(page, "[item.label for item in stage.scene.menu.items]")
        player.until("sys.modules['pyxel'].play_pos(0) and sys.modules['pyxel'].play_pos(0)[1] > 0")
        page.screenshot(path=tmp_path / "title.png")
        player.tap("z")
        player.win_land()
        page.screenshot(path=tmp_path / "play.png")
        points = player.end_game()
        player.tap("ArrowUp", "Enter")

        load(page, html, touch=touch)
        player.tap("ArrowUp", "ArrowUp", "z")
        player.frames(30)
        page.screenshot(path=tmp_path / "scores.png")
        assert peek(page, SCENE) == "Scores"
        table = "[[s.initials, s.points] for s in stage.store.save.scores['open-sea']]"
        assert peek(page, table) == [["QIP", points]]


def test_parameters_and_keys_never_stop_the_page(runtime, html, tmp_path):
    with browser_page(runtime) as page:
        load(page, html, "?stack_bytes=8&seed=3&mode=lab&palette=dusk&lives=<b>many")
        settings = peek(page, "vars(stage.settings)")
        assert settings == vars(Settings(stack_bytes=8, seed=3, mode="lab", palette="dusk"))
        assert "lives must be" in peek(page, "stage.notices.waiting[0]")
        player = Player(page)
        player.frames(100)
        page.screenshot(path=tmp_path / "lab.png")
        player.tap("Escape", "Escape", "Tab", "q", "Backspace", "ArrowDown", "z", "z")
        assert peek(page, "stage.scene.game.mode.name") == "voyage"
        player.frames(30)
        page.screenshot(path=tmp_path / "voyage.png")


def test_every_screen_draws_on_the_web_runtime(runtime, html):
    with browser_page(runtime) as page:
        load(page, html)
        player, seen = Player(page), set()
        for _ in range(4):
            player.tap("ArrowUp", "z", "ArrowRight")
            seen.add(peek(page, SCENE))
            player.tap("x")
        player.tap("z", "ArrowUp", "ArrowUp", "z")
        seen.add(peek(page, SCENE))
        peek(page, "0", "from game.scenes.ending import Ending; stage.open(Ending(stage))")
        player.frames(10)
        assert seen == {"Options", "Scores", "Help", "Lab", "Tour"}


def test_blocked_storage_gives_a_notice_and_play_goes_on(runtime, html):
    with browser_page(runtime) as page:
        page.add_init_script(
            "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
        )
        load(page, html, "?mode=open-sea&seed=1")
        assert "blocked" in peek(page, "stage.notices.waiting[0]")
        player = Player(page)
        player.win_land()
        assert player.end_game() == peek(page, "stage.store.save.scores['open-sea'][0].points") > 0


def test_damaged_storage_is_set_aside(runtime, html):
    with browser_page(runtime) as page:
        page.add_init_script("localStorage.setItem('polder', '{broken')")
        load(page, html)
        assert "polder.damaged-1" in peek(page, "stage.notices.waiting[0]")
        kept = json.loads(page.evaluate("JSON.stringify(localStorage)"))
        assert kept == {"polder.damaged-1": "{broken"}
