"""What the page does about the browser's keys, a hidden tab, drops and WebGL."""

import pytest
from browser import browser_page, load, peek
from page_player import Player
from server import serving

from game.coasts.built_in import old_pumps
from game.coasts.loading import code_of
from game.settings.table import Settings
from game.shell.export import export

pytestmark = pytest.mark.slow

SCENE = "type(stage.scene).__name__"
AUDIO = "pyxelContext.pyodide._module.SDL2.audioContext.state"
# As in Pyxel 2.9.9, frames come by requestAnimationFrame, which a hidden tab does not serve.
HIDEABLE = """
const realFrame = requestAnimationFrame, waiting = [];
let hidden = false;
Object.defineProperty(document, "hidden", {get: () => hidden});
Object.defineProperty(document, "visibilityState", {get: () => hidden ? "hidden" : "visible"});
window.requestAnimationFrame = (act) => realFrame((time) => hidden ? waiting.push(act) : act(time));
window.hide = (value) => {
  hidden = value;
  document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
  waiting.splice(0).forEach((act) => requestAnimationFrame(act));
};
"""
# Whether the browser may still act on the key.
SEND_KEY = """([kind, key, code, keyCode, more]) => document.body.dispatchEvent(
  new KeyboardEvent(kind, {key, code, keyCode, bubbles: true, cancelable: true, ...more}))"""
CTRL, CMD = {"ctrlKey": True}, {"metaKey": True}
COUNT_UNDOS = """
from game.input.buttons import Button
undos = []
stage.scene.update = lambda: stage.controls.pressed(Button.UNDO) and undos.append(stage.frame)
"""


@pytest.fixture
def address(tmp_path, runtime):
    """On a server, since Chromium lets no page on file:// read a dropped folder."""
    html = export(Settings(seed=1), tmp_path / "site")[1]
    with serving(html.parent) as server:
        yield server.address + html.name


def drop(player, path):
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": 200, "y": 200, "data": data}
        player.devtools.send("Input.dispatchDragEvent", event)


def test_keys_reach_the_browser_and_cmd_z_works_each_time(runtime, address):
    with browser_page(runtime) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        load(page, address)
        player = Player(page)
        player.frames(2)
        assert [url for url in requests if url.startswith("http://127.0.0.1")] == [address]
        peek(page, "0", COUNT_UNDOS)

        def send(kind, *key):
            allowed = page.evaluate(SEND_KEY, [kind, *key])
            player.frames(2)
            return allowed

        for *key, is_the_browsers in (
            ("F5", "F5", 116, {}, True),
            ("F11", "F11", 122, {}, True),
            ("F12", "F12", 123, {}, True),
            ("r", "KeyR", 82, CTRL, True),
            ("к", "KeyR", 82, CTRL, True),
            ("l", "KeyL", 76, CTRL, True),
            ("-", "Minus", 189, CTRL, True),
            ("d", "KeyD", 68, CTRL, False),
            ("ArrowDown", "ArrowDown", 40, {}, False),
        ):
            assert send("keydown", *key) == is_the_browsers, key
            send("keyup", *key)

        send("keydown", "Meta", "MetaLeft", 91, CMD | {"location": 1})
        for _ in range(3):  # as on a Mac, with no release
            send("keydown", "z", "KeyZ", 90, CMD)
        send("keyup", "Meta", "MetaLeft", 91, {"location": 1})
        assert peek(page, "[len(undos), sys.modules['pyxel'].btn(ord('z'))]") == [3, False]


def test_a_dropped_folder_is_read_or_gives_a_notice(runtime, address, tmp_path):
    empty, campaign, huge = tmp_path / "empty", tmp_path / "Pip's seas", tmp_path / "film.mp4"
    empty.mkdir()
    campaign.mkdir()
    coasts = old_pumps().coasts[:2]
    for number, coast in enumerate(coasts):
        (campaign / f"{number}.txt").write_text(code_of(coast))
    with huge.open("wb") as file:
        file.truncate(40 * 2**20)
    (tmp_path / "grün.hex").write_text("000000\n00ff00\n")
    with browser_page(runtime) as page:
        load(page, address)
        player = Player(page)
        player.frames(2)
        peek(page, "0", "told = []; stage.notices.add = stage.host.notify = told.append")
        for count, (path, words) in enumerate(
            [(empty, "empty"), (huge, "film.mp4 is too large")], 1
        ):
            drop(player, path)
            player.until(f"len(told) == {count}")
            assert peek(page, "told[-1]").startswith(words)
        drop(player, campaign)
        player.until(f"{SCENE} == 'CampaignTitle'")
        names = peek(page, "[coast.name for coast in stage.scene.campaign.coasts]")
        assert names == [coast.name for coast in coasts]
        drop(player, tmp_path / "grün.hex")
        player.until("'Palette: grün.hex' in told")


def test_a_hidden_tab_is_silent_and_a_lost_picture_costs_nothing(runtime, address, tmp_path):
    ticks = "stage.scenes[1].game.world.ticks"
    with browser_page(runtime) as page:
        page.add_init_script(HIDEABLE)
        load(page, address, "?mode=expedition&seed=1")
        player = Player(page)
        player.read_cards()
        page.evaluate("pyxelContext.pyodide._module._emscripten_set_main_loop_timing(1, 1)")
        player.frames(5)
        page.wait_for_function(f"{AUDIO} == 'running'")
        left = peek(page, ticks, "import js; js.hide(True)")
        page.wait_for_function(f"{AUDIO} == 'suspended'", polling=50, timeout=10_000)
        page.evaluate("hide(false)")
        page.wait_for_function(f"{AUDIO} == 'running'")
        player.frames(5)
        assert peek(page, f"[{SCENE}, {ticks}]") == ["Pause", left]

        player.tap("Enter")
        player.begin_dike()
        page.evaluate("""(canvas.getContext("webgl2") ?? canvas.getContext("webgl"))
            .getExtension("WEBGL_lose_context").loseContext()""")
        page.wait_for_selector("#polder-lost")
        left = peek(page, ticks)
        page.wait_for_function(f"{AUDIO} == 'suspended'")
        page.screenshot(path=tmp_path / "lost.png")
        page.keyboard.press("Escape")
        # The game must be saved already, since a browser in trouble may give no more warning.
        peek(page, "0", "stage.scenes[1].save_now = lambda: None")
        with page.expect_navigation():
            page.get_by_role("button", name="Reload").click()
        load(page, address)
        player.choose("go-on")
        player.until(f"{SCENE} == 'Pause'")
        assert peek(page, ticks) == left


def test_without_webgl_the_page_says_so(runtime, address):
    with browser_page(runtime) as page:
        page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
        page.goto(address)
        page.wait_for_selector("#pyxel-prompt")
        page.mouse.click(150, 150)
        assert page.locator("#offline").inner_text().startswith("This game needs WebGL")
        assert not page.evaluate("pyxelContext.initialized")
