"""The page where it is published: in frames, offline, and on a network that fails."""

import json
from functools import partial

import pytest
from browser import DESKTOP, browser_page, load, peek
from page_player import PHONE, Player
from server import serving, serving_by_nginx
from support import ROOT, SAMPLES, need
from windows import wait_for

from game.settings.table import Settings
from game.shell.export import export, load_runtime

pytestmark = pytest.mark.slow

PANEL = "#polder-panel[open]"
ADDRESS = "https://example.org/my-game"
COAST = (SAMPLES / "code-1.txt").read_text("utf-8").strip()
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
STORED = "async () => (await navigator.serviceWorker.ready) && (await caches.keys())"
UPDATE = "async () => { await (await navigator.serviceWorker.ready).update(); }"
READY = "#offline-ready"
HAS_PAGE = "async () => Boolean(await caches.match('index.html'))"
CLEAR = "async () => { for (const key of await caches.keys()) await caches.delete(key); }"


def in_a_frame(page, server, folder):
    """Of another origin, and refused the clipboard, prompts and downloads."""
    game = server.address.replace("127.0.0.1", "localhost") + "polder.html"
    (folder / "index.html").write_text(
        f'<iframe src="{game}" sandbox="allow-scripts allow-same-origin" '
        'style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>'
    )
    page.goto(server.address)
    frame = page.frames[1]
    frame.wait_for_selector("#pyxel-prompt")
    page.mouse.click(150, 150)
    frame.wait_for_function("window.polderPage")
    return frame


def files_of(runtime):
    return partial(load_runtime, "" if runtime == "cdn" else runtime)


def texts(frame):
    frame.wait_for_selector(PANEL)
    return [box.input_value() for box in frame.query_selector_all(f"{PANEL} textarea")]


@pytest.mark.parametrize("address", ["", ADDRESS])
def test_a_frame_says_what_happened_and_shows_the_text(runtime, tmp_path, address):
    export(Settings(address=address), tmp_path)
    with serving(tmp_path) as server, browser_page(runtime) as page:
        frame = in_a_frame(page, server, tmp_path)
        share = partial(peek, frame, "0", f"stage.scene.share({{'coast': {COAST!r}}})")
        page.keyboard.press("ArrowDown")
        share()
        assert texts(frame) == [f"{ADDRESS}?coast={COAST}"] * bool(address) + [COAST]
        assert "is copied" in frame.inner_text(PANEL)
        page.screenshot(path=tmp_path / "panel.png")
        page.keyboard.press("Space", delay=200)
        page.keyboard.press("Enter", delay=200)
        assert (peek(frame, "len(stage.scenes)"), frame.query_selector(PANEL)) == (1, None)

        frame.evaluate("document.execCommand = () => false")
        share()
        assert texts(frame)[-1] == COAST
        assert "would not copy" in frame.inner_text(PANEL)
        page.keyboard.press("Escape")
        peek(frame, "0", "stage.host.offer_file('a.txt', '<b>mine</b>')")
        assert texts(frame) == ["<b>mine</b>"]
        assert peek(frame, "[n for n in stage.notices.waiting if 'storage' not in n]") == []


def test_a_phone_takes_its_save_to_another_browser(runtime, tmp_path):
    html = export(Settings(), tmp_path)[1]
    with browser_page(runtime, **PHONE) as page:
        page.add_init_script("navigator.storage.persist = async () => window.asked = true")
        load(page, html, touch=True)
        player = Player(page, touch=True)
        player.point_at("options", "your-save", "merge-a-copy")
        page.screenshot(path=tmp_path / "panel.png")
        page.set_input_files(f"{PANEL} input", SAMPLES / "save-3-full.json")
        player.until("type(stage.scene).__name__ == 'Confirm'")
        player.point_at("yes")
        assert page.evaluate("window.asked")
        with page.expect_download() as download:
            player.point_at("write-a-copy")
        copy = json.loads(download.value.path().read_text("utf-8"))
        sample = json.loads((SAMPLES / "save-3-full.json").read_text("utf-8"))
        assert (copy["scores"], copy["medals"]) == (sample["scores"], sample["medals"])
        imported = "from game.storage.save_format import to_json"
        assert copy == json.loads(peek(page, "to_json(stage.store.save)", imported))
        page.tap(f"{PANEL} button:last-child")
        player.frames(10)
        assert peek(page, "[stage.host.covered, type(stage.scene).__name__]") == [
            False,
            "SaveOptions",
        ]


@pytest.mark.parametrize(
    ("key", "code"), [("v", "Period"), ("м", "KeyV")], ids=["Dvorak", "Russian"]
)
def test_pasting_on_other_keyboards(runtime, tmp_path, key, code):
    with browser_page(runtime, **DESKTOP, **CLIPBOARD) as page:
        load(page, export(Settings(), tmp_path)[1])
        page.evaluate("navigator.clipboard.writeText('seed 77')")
        player, press = Player(page), {"key": key, "code": code, "windowsVirtualKeyCode": ord("V")}
        player.devtools.send(
            "Input.dispatchKeyEvent", {"type": "rawKeyDown", "modifiers": 2} | press
        )
        player.frames(10)
        assert peek(page, "stage.scene.game.seed") == 77


@pytest.mark.parametrize(
    "lost",
    ["pyxel.js", "pyodide.js", "*.whl", "*logo*", "*to_start*", "*.wasm", "*.asm.*js", "*.zip"],
)
@pytest.mark.parametrize("status", [None, 404])
def test_any_failed_download_gives_one_clear_message(runtime, tmp_path, lost, status):
    with browser_page(runtime) as page:
        page.route(f"**/{lost}", lambda r: r.fulfill(status=status) if status else r.abort())
        page.goto(export(Settings(), tmp_path)[1].as_uri())
        assert (
            "needs to be online" in page.wait_for_selector("#offline", timeout=40_000).inner_text()
        )
        page.wait_for_timeout(500)
        assert page.evaluate("document.elementFromPoint(200, 200).id") == "offline"


def test_the_offline_export_starts_with_no_network_and_takes_up_a_newer_one(runtime, tmp_path):
    files = files_of(runtime)
    folder, _ = export(Settings(lives=4), tmp_path, runtime=files)
    with serving(tmp_path) as server, browser_page("cdn", **PHONE) as page:
        address, asked = f"{server.address}{folder.name}/", []
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto(address)
        assert "MB of about" in page.inner_text("#loading")
        page.wait_for_selector("#pyxel-prompt")
        first = page.evaluate(STORED)
        page.evaluate(UPDATE)  # a Chromium that has just started does none until it has been idle
        devtools = page.context.new_cdp_session(page)
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

        def lives(query=""):
            devtools.send("Network.clearBrowserCache")
            load(page, address, query, touch=True)
            return peek(page, "stage.settings.lives")

        server.down = True
        assert lives("index.html?mode=open-sea") == 4
        export(Settings(lives=5), tmp_path, runtime=files)
        server.down = False
        assert lives() == 5
        wait_for(lambda: page.evaluate(STORED)[0] != first[0], "the newer export to be stored")
        server.down = True
        assert (lives(), len(page.evaluate(STORED))) == (5, 1)
        assert [url for url in asked if not url.startswith((server.address, "data:"))] == []


def test_the_offline_export_starts_on_a_stock_nginx(runtime, tmp_path):
    need("nginx")
    folder, _ = export(Settings(lives=4), tmp_path, runtime=files_of(runtime))
    with serving_by_nginx(folder) as address, browser_page("cdn") as page:
        page.goto(address)
        assert page.wait_for_selector(f"{READY}, #offline").inner_text() == "Ready to play offline"
        page.screenshot(path=tmp_path / "ready.png")
        page.mouse.click(150, 150)
        page.wait_for_function("window.polderPage")
        assert peek(page, "stage.settings.lives") == 4
        page.wait_for_selector(READY, state="detached")


def test_cleared_caches_refill_and_a_stalled_page_starts_the_stored_one(runtime, tmp_path):
    folder, _ = export(Settings(lives=4), tmp_path, runtime=files_of(runtime))
    with serving(folder) as server, browser_page("cdn") as page:
        page.goto(server.address)
        page.wait_for_selector(READY)
        page.evaluate(CLEAR)
        page.reload()
        page.wait_for_selector("#pyxel-prompt")
        wait_for(lambda: page.evaluate(HAS_PAGE), "the cache to refill")
        assert page.query_selector(READY) is None

        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        server.stalls = True  # first, or the browser could store the newer export meanwhile
        export(Settings(lives=5), tmp_path, runtime=files_of(runtime))
        server.asked.clear()
        load(page, server.address)
        assert peek(page, "stage.settings.lives") == 4
        assert {*server.asked} - {"/worker.js"} == {"/index.html"}  # any other could hang the game


def test_pyxels_own_page_of_a_clone_plays(runtime, tmp_path, python):
    pyxel = partial(python, "-m", "pyxel", cwd=tmp_path)
    pyxel("package", ROOT, ROOT / "game/__main__.py")
    pyxel("app2html", f"{ROOT.name}.pyxapp")
    with browser_page(runtime) as page:
        load(page, tmp_path / f"{ROOT.name}.html", "?mode=open-sea&seed=1")
        Player(page).win_land()
        assert "open-sea" in page.evaluate("localStorage.polder")
