"""The exported page in a real browser. docs/publishing.md says how to provide the runtime."""

import json

import pytest
from browser import DESKTOP, browser_page, load, peek
from page_player import PHONE, Player

from game.settings.table import Settings
from game.shell.export import export

pytestmark = pytest.mark.slow

SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
SCENE = "type(stage.scene).__name__"
HIDE = "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"
SWALLOW = "event => event.stopImmediatePropagation()"
QUIET_SEA = """
from game.scenes.play.lessons import CARDS
stage.store.change(lambda save: setattr(save, "taught", [*CARDS]))
stage.scene.game.world.gifts.frost = 10**9
stage.scene.game.world.tide.tick = bool  # which gives False, and can be pickled
"""


@pytest.fixture
def html(tmp_path, runtime):
    return export(Settings(seed=1), tmp_path)[1]


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_score_outlives_a_reload(runtime, html, device, tmp_path):
    touch = device == "phone"
    with browser_page(runtime, **PHONE if touch else {}) as page:
        load(page, html, "?touch=pad", touch)
        player = Player(page, touch)
        assert "Quit" not in peek(page, "[item.label for item in stage.scene.focus.targets]")
        player.until("sys.modules['pyxel'].play_pos(0) and sys.modules['pyxel'].play_pos(0)[1] > 0")
        page.screenshot(path=tmp_path / "title.png")
        player.choose("open-sea")
        player.win_land()
        page.screenshot(path=tmp_path / "play.png")
        points = player.end_game()
        player.tap("ArrowUp", "Enter")

        load(page, html, "?touch=pad", touch)
        player.choose("best-scores")
        player.tap("ArrowLeft")
        player.frames(30)
        page.screenshot(path=tmp_path / "scores.png")
        assert peek(page, SCENE) == "Scores"
        table = "[[s.initials, s.points] for s in [*stage.store.save.scores.values()][0]]"
        assert peek(page, table) == [["QIP", points]]


def test_an_invitation_stays_in_the_address_and_a_choice_replaces_a_setting(runtime, html):
    with browser_page(runtime) as page:
        load(page, html, "?mode=open-sea&Seed=3&lives=9&palette=peat&ref=friend")
        assert peek(page, "stage.settings.palette") == "peat"
        kept = "?lives=9&palette=peat&mode=open-sea&seed=3&ref=friend"
        assert page.evaluate("location.search") == kept
        peek(page, "stage.close_all()")
        assert page.evaluate("location.search") == "?ref=friend"
        load(page, html, "?palette=peat&lives=5")
        peek(page, "stage.live.choose({'palette': 'dusk'})")
        page.wait_for_function("location.search == '?lives=5'")


def test_parameters_and_keys_never_stop_the_page(runtime, html, tmp_path):
    with browser_page(runtime) as page:
        load(page, html, "?stack_bytes=12&seed=3&mode=lab&palette=dusk&lives=<b>many")
        assert peek(page, f"[{SCENE}, stage.settings.palette]") == ["Lab", "dusk"]
        assert peek(page, "stage.scene.pump.stack_bytes") == 12
        assert "lives must be" in peek(page, "str(stage.notices.waiting)")
        player = Player(page)
        player.frames(100)
        page.screenshot(path=tmp_path / "lab.png")
        player.tap("Escape", "Escape", "Tab", "q", "Backspace")
        player.choose("voyage")
        player.tap("z")
        assert peek(page, "stage.scene.game.mode.name") == "voyage"
        player.frames(30)
        page.screenshot(path=tmp_path / "voyage.png")


def test_every_screen_draws_on_the_web_runtime(runtime, html):
    with browser_page(runtime) as page:
        load(page, html)
        player, seen = Player(page), set()
        for path in (
            ("seed-or-link",),
            ("fill-lab", "course"),
            ("fill-lab", "race"),
            ("workshop", "your-palette"),
            ("workshop", "new-coast", "a-generated-coast"),
            ("daily-sea",),
            ("how-to-play",),
            ("best-scores",),
            ("options", "keys"),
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
            "SharedEntry",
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
        assert (
            player.end_game()
            == peek(page, "stage.store.save.scores[[*stage.store.save.scores][0]][0].points")
            > 0
        )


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
        player.choose("draw")
        player.tap("Tab", "x")
        assert peek(page, "len(stage.scene.grid.keepers)") == 2
        player.choose("course")
        player.tap("ArrowLeft", "Tab")
        assert peek(page, "stage.scene.index") == 0
        player.point(10, 218)
        player.point(10, 218)
        player.frames(30)
        page.screenshot(path=tmp_path / "phone.png")
        player.point_at("options")
        assert peek(page, SCENE) == "Options"
        labels = page.evaluate("getComputedStyle(window['pyxel-gamepad-button']).backgroundImage")
        assert all(f"%3E{label}%3C" in labels for label in "ABXY")


@pytest.mark.parametrize(
    ("phone", "outside"), [(PHONE, (128, 290)), (SIDEWAYS, (310, 150))], ids=["upright", "sideways"]
)
def test_a_game_by_swipes_and_taps_alone(runtime, html, phone, outside, tmp_path):
    with browser_page(runtime, **phone) as page:
        load(page, html, "?game_speed=35", touch=True)
        player, pip = Player(page, touch=True), "stage.scene.game.world.pip"
        player.swipe((128, 103), (40, 0))
        assert peek(page, f"[{SCENE}, stage.controls.swiping]") == ["Title", True]
        assert not page.locator("#pyxel-gamepad-cross").is_visible()
        assert page.locator("#polder-room").bounding_box() == {"x": 0, "y": 0} | phone["viewport"]
        player.point_at("open-sea")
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
        player.point_at("options", "play")
        player.frames(30)
        page.screenshot(path=tmp_path / "options.png")
        player.point_at("touch")
        assert page.locator("#pyxel-gamepad-cross").is_visible()
        assert peek(page, "stage.scene.menu.target.label") == "Touch"
        page.screenshot(path=tmp_path / "pad.png")
        player.point_at("touch")
        assert peek(page, "stage.settings.touch") == "swipe"
        player.point(10, 218)
        player.point(10, 218)
        player.point_at("end-game", "yes")
        player.frames(40)
        player.point_at("up-0", "ok")
        assert (
            peek(page, "stage.store.save.scores[[*stage.store.save.scores][0]][0].initials")
            == "QIP"
        )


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
        player.begin_dike()
        # With no more frames and no change of visibility, only `pagehide` can save this tick.
        page.evaluate(f"addEventListener('visibilitychange', {SWALLOW}, true)")
        left = peek(page, state, "stage.scene.update = stage.scene.interrupt = lambda: None")
        load(page, html)
        player.choose("go-on")
        player.until(f"{SCENE} == 'Pause'")
        assert peek(page, state) == left


def test_a_link_is_copied_at_game_over_and_pasted_at_the_title(runtime, html):
    with browser_page(
        runtime, **DESKTOP, permissions=["clipboard-read", "clipboard-write"]
    ) as page:
        load(page, html, "?mode=open-sea&seed=77&palette=dusk")
        player = Player(page)
        player.end_game()
        player.choose("copy-a-link")
        link = page.evaluate("navigator.clipboard.readText()")
        assert link == html.as_uri() + "?mode=open-sea&seed=77"
        load(page, html)
        page.keyboard.press("Control+v")
        player.until("len(stage.scenes) > 1")
        assert peek(page, "stage.scene.game.seed") == 77
        player.end_game()
        player.choose("title", "seed-or-link")
        page.keyboard.type("123", delay=50)
        player.tap("Enter")
        assert peek(page, "stage.scene.game.seed") == 123


def test_options_saved_in_one_build_leave_another_alone(runtime, html, tmp_path):
    other = export(Settings(palette="neon", title="<b>Pip</b> & co"), tmp_path / "other")[1]
    with browser_page(runtime) as page:
        load(page, html)
        player = Player(page)
        player.choose("options", "look-and-sound", "palette")
        load(page, other)
        assert "dusk" in page.evaluate("localStorage.polder")
        assert (peek(page, "stage.settings.palette"), page.title()) == ("neon", "<b>Pip</b> & co")
        assert (
            page.locator("link[rel=icon]").last.get_attribute("href").startswith("data:image/svg")
        )
