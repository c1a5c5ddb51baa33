"""The exported page in a real browser. docs/publishing.md says how to provide the runtime."""

import json

import pytest
from browser import DESKTOP, RUNTIME, browser_page, load, peek
from support import need, need_variable

from game.scenes.play.initials import dials
from game.settings.table import Settings
from game.shell.export import export
from game.view.layout import Box

pytestmark = pytest.mark.slow

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
SCENE = "type(stage.scene).__name__"
HIDE = "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"
SWALLOW = "event => event.stopImmediatePropagation()"
QUIET_SEA = """
from game.scenes.play.lessons import CARDS
stage.store.change(lambda save: setattr(save, "taught", [*CARDS]))
stage.scene.game.world.gifts.frost = 10**9
stage.scene.game.world.tide.tick = lambda: False
"""
# Where each control is on Pyxel's virtual pad: its picture, and how far across and down.
PAD = {
    "ArrowUp": ("cross", 0.5, 0.15),
    "ArrowDown": ("cross", 0.5, 0.85),
    "ArrowLeft": ("cross", 0.15, 0.5),
    "ArrowRight": ("cross", 0.85, 0.5),
    "z": ("button", 0.5, 0.85),
    "x": ("button", 0.85, 0.5),
    "Tab": ("button", 0.5, 0.15),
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
            self.page.evaluate("new Promise(requestAnimationFrame)")
        pytest.fail(f"waited in vain for {expression}")

    def frames(self, count):
        self.until(f"stage.frame >= {peek(self.page, 'stage.frame') + count}")

    def tap(self, *keys):
        for key in keys:
            self.hold(key)
            self.frames(2)
            self.hold()
            self.frames(2)

    def choose(self, *labels):
        for label in labels:
            self.until("hasattr(stage.scene, 'menu')")
            while peek(self.page, "stage.scene.menu.item.label") != label:
                self.tap("ArrowDown")
            self.tap("z")

    def finger(self, kind, *place):
        points = [{"x": place[0], "y": place[1]}] if place else []
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def on_page(self, x, y):
        box = self.page.locator("#canvas").bounding_box()
        width, height = box["width"], box["height"]
        scale = min(width / 256, height / 224)
        return (width - 256 * scale) / 2 + x * scale, (height - 224 * scale) / 2 + y * scale

    def point(self, x, y):
        """At a place in the picture."""
        self.finger("touchStart", *self.on_page(x, y))
        self.frames(3)
        self.finger("touchEnd")
        self.frames(3)

    def point_at(self, *labels):
        for label in labels:
            top, left, width, pitch, _ = peek(self.page, "stage.scene.menu.layout")
            row = peek(self.page, "[item.label for item in stage.scene.menu.items]").index(label)
            self.point(left + width // 2, top + pitch * row + 3)

    def swipe(self, start, *moves):
        """From a place in the picture, or beyond it, by so many of the page's pixels."""
        x, y = self.on_page(*start)
        self.finger("touchStart", x, y)
        for dx, dy in moves:
            x, y = x + dx, y + dy
            self.finger("touchMove", x, y)
            self.frames(8)
        self.finger("touchEnd")
        self.frames(2)

    def read_cards(self):
        while peek(self.page, "bool(stage.scene.coach.opening)"):
            self.tap("z")

    def win_land(self):
        self.read_cards()
        self.hold("z", "ArrowUp")
        self.until("stage.scene.game.world.pip.y < 180")
        self.hold("z", "ArrowLeft")
        self.until("stage.scene.game.purse.score")
        self.hold()
        self.frames(40)

    def end_game(self):
        self.tap("Enter")
        self.choose("End game", "Yes")
        self.frames(40)
        return peek(self.page, "stage.scene.autosave.score.points")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_score_outlives_a_reload(runtime, html, device, tmp_path):
    touch = device == "phone"
    with browser_page(runtime, **PHONE if touch else {}) as page:
        load(page, html, "?seed=1&touch=pad", touch)
        player = Player(page, touch)
        assert "Quit" not in peek(page, "[item.label for item in stage.scene.menu.items]")
        player.until("sys.modules['pyxel'].play_pos(0) and sys.modules['pyxel'].play_pos(0)[1] > 0")
        page.screenshot(path=tmp_path / "title.png")
        player.choose("More seas", "Open Sea")
        player.win_land()
        page.screenshot(path=tmp_path / "play.png")
        points = player.end_game()
        player.tap("ArrowUp", "Enter")

        load(page, html, "?touch=pad", touch)
        player.choose("Help, options", "Best scores")
        player.tap("ArrowLeft")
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
        player.tap("Escape", "Escape", "Tab", "q", "Backspace")
        player.choose("Voyage")
        player.tap("z")
        assert peek(page, "stage.scene.game.mode.name") == "voyage"
        player.frames(30)
        page.screenshot(path=tmp_path / "voyage.png")


def test_every_screen_draws_on_the_web_runtime(runtime, html):
    with browser_page(runtime) as page:
        load(page, html)
        player, seen = Player(page), set()
        for path in (
            ("More seas", "Seed or link"),
            ("Fill Lab", "Course"),
            ("Fill Lab", "Race"),
            ("Workshop", "+ Your palette"),
            ("Workshop", "+ New coast", "A generated coast"),
            ("Expedition",),
            ("Help, options", "How to play"),
            ("Help, options", "Best scores"),
            ("Help, options", "Options", "Keys"),
        ):
            player.choose(*path)
            seen.add(peek(page, SCENE))
            player.tap("ArrowRight")
            peek(page, "0", "stage.close_all()")
            player.tap("Escape")
        ending = "from game.scenes.play.ending import Ending; from game.modes import Voyage"
        peek(page, "0", f"{ending}; stage.open(Ending(stage, Voyage.story))")
        player.frames(10)
        assert seen == {
            "Entry",
            "Course",
            "Race",
            "PaletteEditor",
            "CoastEditor",
            "Play",
            "Help",
            "Scores",
            "KeyOptions",
        }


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
        assert kept["polder.damaged-1"] == "{broken" != kept.get("polder")


@pytest.mark.parametrize(
    "script",
    ["delete Navigator.prototype.getGamepads", "navigator.getGamepads = () => { throw Error(); }"],
)
def test_the_page_needs_no_gamepads(runtime, html, script):
    with browser_page(runtime) as page:
        page.add_init_script(script)
        load(page, html, "?mode=open-sea&seed=1&play=a.b.polder&gamepad=enabled")
        assert peek(page, "list(stage.notices.waiting)") == []
        Player(page).win_land()


@pytest.mark.parametrize("target", ["window.dispatchEvent(new Event('blur'))", HIDE])
def test_looking_away_pauses(runtime, html, target):
    with browser_page(runtime) as page:
        load(page, html, "?mode=open-sea&seed=1")
        player = Player(page)
        player.read_cards()
        page.evaluate(target)
        player.frames(2)
        assert peek(page, SCENE) == "Pause"


@pytest.mark.parametrize("phone", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_touch_on_the_pad_is_not_a_click_and_a_tap_on_a_menu_is(runtime, html, phone, tmp_path):
    with browser_page(runtime, **phone) as page:
        load(page, html, "?mode=lab&touch=pad", touch=True)
        player = Player(page, touch=True)
        assert peek(page, "stage.controls.say('{build}')") == "(A)"
        player.tap("Tab")
        player.choose("Draw")
        player.tap("Tab", "x")
        assert peek(page, "len(stage.scene.grid.keepers)") == 2
        player.choose("Course")
        player.tap("ArrowLeft", "Tab")
        assert peek(page, "stage.scene.index") == 0
        player.point(10, 218)
        player.point(10, 218)
        player.frames(30)
        page.screenshot(path=tmp_path / "phone.png")
        player.point(128, 103)
        assert peek(page, "len(stage.scenes)") == 2
        labels = page.evaluate("getComputedStyle(window['pyxel-gamepad-button']).backgroundImage")
        assert all(f"%3E{label}%3C" in labels for label in "ABY")


@pytest.mark.parametrize(
    ("phone", "outside"), [(PHONE, (128, 290)), (SIDEWAYS, (310, 150))], ids=["upright", "sideways"]
)
def test_a_game_by_swipes_and_taps_alone(runtime, html, phone, outside, tmp_path):
    with browser_page(runtime, **phone) as page:
        load(page, html, "?seed=1&game_speed=35", touch=True)
        player, pip = Player(page, touch=True), "stage.scene.game.world.pip"
        player.swipe((128, 103), (40, 0))
        assert peek(page, f"[{SCENE}, stage.controls.swiping]") == ["Title", True]
        assert not page.locator("#pyxel-gamepad-cross").is_visible()
        assert page.locator("#canvas").bounding_box() == {"x": 0, "y": 0} | phone["viewport"]
        player.point_at("More seas", "Open Sea")
        player.frames(30)
        page.screenshot(path=tmp_path / "card.png")
        peek(page, "0", QUIET_SEA)
        player.point(*outside)
        player.swipe((128, 215), (-40, 0))
        player.until(f"{pip}.y < 190")  # round the corner
        player.point(*outside)
        place = peek(page, f"{pip}.place")
        player.finger("touchStart", *player.on_page(128, 215))
        player.finger("touchCancel")
        player.frames(10)
        assert peek(page, f"[{SCENE}, {pip}.place, {pip}.dike]") == ["Play", place, []]
        player.swipe(outside, (40, 0), (0, 40))
        player.until("stage.scene.game.purse.score")
        page.screenshot(path=tmp_path / "play.png")
        player.point(128, 215)
        player.point_at("Options", "Play")
        player.frames(30)
        page.screenshot(path=tmp_path / "options.png")
        player.point_at("Touch")
        assert page.locator("#pyxel-gamepad-cross").is_visible()
        assert peek(page, "stage.scene.menu.item.label") == "Touch"
        page.screenshot(path=tmp_path / "pad.png")
        player.point_at("Touch")
        assert peek(page, "stage.settings.touch") == "swipe"
        player.point(10, 218)
        player.point(10, 218)
        player.point_at("End game", "Yes")
        player.frames(40)
        first, *_, ok = dials(Box(*peek(page, "stage.scene.dials")))
        player.point(first.middle[0], first.y + 4)
        player.point(*ok.middle)
        assert peek(page, "stage.store.save.scores['open-sea'][0].initials") == "QIP"


def test_a_cancelled_touch_lets_go_of_the_pad(runtime, html):
    with browser_page(runtime, **PHONE) as page:
        load(page, html, "?touch=pad", touch=True)
        player = Player(page, touch=True)
        player.hold("ArrowLeft")
        player.until("stage.controls.held")
        player.finger("touchCancel")
        player.frames(3)
        assert peek(page, "len(stage.controls.held)") == 0


def test_an_expedition_goes_on_from_the_same_tick_after_a_reload(runtime, html):
    world = "stage.scenes[1].game.world"
    state = f"[{world}.ticks, {world}.pip.place, [s.place for s in {world}.swimmers]]"
    with browser_page(runtime) as page:
        load(page, html, "?mode=expedition&seed=1")
        player = Player(page)
        player.read_cards()
        player.hold("ArrowLeft")
        player.frames(20)
        player.hold()
        # With no more frames and no change of visibility, only `pagehide` can save this tick.
        page.evaluate(f"addEventListener('visibilitychange', {SWALLOW}, true)")
        left = peek(page, state, "stage.scene.update = stage.scene.interrupt = lambda: None")
        load(page, html)
        player.choose("Expedition")
        player.tap("z")
        player.until(f"{SCENE} == 'Pause'")
        assert peek(page, state) == left


def test_a_link_is_copied_at_game_over_and_pasted_at_the_title(runtime, html):
    with browser_page(
        runtime, **DESKTOP, permissions=["clipboard-read", "clipboard-write"]
    ) as page:
        load(page, html, "?mode=open-sea&seed=77&palette=dusk")
        player = Player(page)
        player.end_game()
        player.choose("Copy a link")
        link = page.evaluate("navigator.clipboard.readText()")
        assert link == html.as_uri() + "?mode=open-sea&seed=77"
        load(page, html)
        page.keyboard.press("Control+v")
        player.until("len(stage.scenes) > 1")
        assert peek(page, "stage.scene.game.seed") == 77
        player.end_game()
        player.choose("Title", "More seas", "Seed or link")
        page.keyboard.type("123", delay=50)
        player.tap("Enter")
        assert peek(page, "stage.scene.game.seed") == 123


def test_options_saved_in_one_build_leave_another_alone(runtime, html, tmp_path):
    other = export(Settings(palette="neon"), tmp_path / "other", "<b>Pip</b> & co")[1]
    with browser_page(runtime) as page:
        load(page, html)
        player = Player(page)
        player.choose("Help, options", "Options", "Look and sound", "Palette")
        load(page, other)
        assert "dusk" in page.evaluate("localStorage.polder")
        assert (peek(page, "stage.settings.palette"), page.title()) == ("neon", "<b>Pip</b> & co")
        assert (
            page.locator("link[rel=icon]").last.get_attribute("href").startswith("data:image/svg")
        )


@pytest.mark.parametrize("blocked", ["pyxel.js", "pyodide.js"])
def test_without_the_cdn_the_page_says_why(runtime, html, blocked):
    with browser_page(runtime) as page:
        page.route(f"**/{blocked}", lambda route: route.abort())
        page.goto(html.as_uri())
        assert "needs to be online" in page.wait_for_selector("#offline").inner_text()
