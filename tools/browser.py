"""The exported page in a real Chromium. The browser tests use it; run alone, it times the page.

    POLDER_WEB_RUNTIME=FOLDER python tools/browser.py [start | frames]

FOLDER holds Pyxel's `wasm/` and `docs/images/`, and `node_modules/pyodide`. With the value `cdn`
the page loads them from the internet, as it does for players.
"""

import io
import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from itertools import product
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Route, sync_playwright

from game.settings.table import Settings
from game.shell.export import export

RUNTIME = "POLDER_WEB_RUNTIME"
PARTS = {"start", "frames"}
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"]
DESKTOP: dict[str, Any] = {"viewport": {"width": 512, "height": 448}}
FIND_APP = """
import gc, json, sys
if "polder_app" not in globals():
    polder_app = next(o for o in gc.get_objects() if type(o).__name__ == "App")
app, stage = polder_app, polder_app.stage
"""
BOTS = {
    path.name: path.read_text("utf-8") for path in Path(__file__).with_name("bots").glob("*.py")
}
TIMING = f"""
import pathlib, time
pathlib.Path("/tools/bots").mkdir(parents=True, exist_ok=True)
for name, source in {BOTS!a}.items():
    pathlib.Path("/tools/bots", name).write_text(source)
sys.path.append("/tools")
from bots import Bot
from game.modes import OpenSea, Voyage
from game.rules.creatures.everyday import Puffer
from game.rules.units import RIGHT, UP, Command
from game.scenes.play.play import new_game

def begin(mode, seed, number):
    stage.close_all()
    stage.open(new_game(stage, mode, seed, number), wipe=False)
    return stage.scene, stage.scene.game.world

def frame(play, command):
    stage.controls.commands = lambda beavers, auto_build: [command]
    play.coach.begin()
    begun = time.perf_counter()
    app.update(), app.draw()
    return time.perf_counter() - begun

times, seed = [], 0
"""
# As the parts of these names in frames.py.
PLAYS = {
    "busiest coast": """
while len(times) < 3000:
    seed += 1
    (play, world), bot = begin(Voyage(stage.coasts), seed, 10), Bot("bold", seed)
    while world.purse.lives and not world.over:
        times.append(frame(play, bot.command(world)))
""",
    "largest drain": """
play, world = begin(OpenSea(), 1, 1)
world.gifts.frost, world.swimmers[:] = 10**6, [Puffer(241, 100, world.chance)]
while not world.work:
    frame(play, Command(RIGHT) if world.pip.x < 232 else Command(UP, build=True))
while world.work:
    times.append(frame(play, Command()))
""",
}
EMPTY_APP = """
import pyxel
pyxel.init(256, 224, fps=60)
pyxel.run(lambda: None, lambda: pyxel.cls(1))
"""
# The page's own clock, at the prompt, the click and the first picture that Pyxel hands to WebGL.
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  if (document.getElementById("pyxel-prompt")) setTimeout(() => times.prompt ??= performance.now());
}).observe(document, {childList: true, subtree: true});
addEventListener("pointerdown", (event) => times.click ??= event.timeStamp, true);
for (const {prototype} of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const draw = prototype.drawArrays;
  prototype.drawArrays = function (...what) {
    times.frame ??= performance.now();
    return draw.apply(this, what);
  };
}
"""


@contextmanager
def browser_page(runtime: str, **device: Any) -> Iterator[Page]:
    def answer(route: Route) -> None:
        url = route.request.url
        if match := re.search(r"/pyxel@[^/]+/(.*)|/pyodide/[^/]+/full/(.*)", url):
            path = Path(runtime, match[1] or f"node_modules/pyodide/{match[2]}")
            route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})
        else:
            route.abort()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_context(**device or DESKTOP).new_page()
        page.set_default_timeout(120_000)
        if runtime != "cdn":
            page.route(re.compile(r"^https?://(?!127\.0\.0\.1:|localhost:)"), answer)
        yield page
        browser.close()


def load(page: Page, html: Path | str, query: str = "", touch: bool = False) -> None:
    page.goto((html if isinstance(html, str) else html.as_uri()) + query)
    page.wait_for_selector("#pyxel-prompt")
    (page.touchscreen.tap if touch else page.mouse.click)(150, 150)
    page.wait_for_function(
        """document.querySelector("#pyxel-error-overlay") ||
        window.pyxelContext.pyodide?.runPython("import sys; 'game.shell.app' in sys.modules")"""
    )


def peek(page: Page, expression: str, first: str = "") -> Any:
    """The value of some Python in the running game, where `stage` is the game's stage."""
    if error := page.query_selector("#pyxel-error-overlay"):
        raise RuntimeError(error.inner_text())
    code = f"{FIND_APP}{first}\njson.dumps({expression})"
    return json.loads(page.evaluate("code => window.pyxelContext.pyodide.runPython(code)", code))


def slow_down(page: Page, slower: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slower})


def empty_page(folder: Path) -> Path:
    """Pyxel's own page for an app that only clears the screen."""
    import pyxel.cli

    with chdir(folder), redirect_stdout(io.StringIO()):
        Path("empty").mkdir()
        Path("empty/main.py").write_text(EMPTY_APP)
        pyxel.cli.package_pyxel_app("empty", "empty/main.py")
        pyxel.cli.create_html_from_pyxel_app("empty.pyxapp")
    return folder / "empty.html"


def time_start(runtime: str, html: Path) -> tuple[float, float]:
    """Seconds from opening to the prompt, and from the click to the first frame."""
    with browser_page(runtime) as page:
        page.add_init_script(STOPWATCH)
        page.goto(html.as_uri())
        page.wait_for_function("times.prompt")
        page.mouse.click(150, 150)
        page.wait_for_function("times.frame || document.querySelector('#pyxel-error-overlay')")
        if error := page.query_selector("#pyxel-error-overlay"):
            raise RuntimeError(error.inner_text())
        times = page.evaluate("times")
    return times["prompt"] / 1000, (times["frame"] - times["click"]) / 1000


def print_starts(runtime: str, polder: Path, empty: Path) -> None:
    """The quickest of three starts each, in turns."""
    turns = [[time_start(runtime, html) for html in (polder, empty)] for _ in range(3)]
    (ours_ready, ours), (bare_ready, bare) = (min(t, key=sum) for t in zip(*turns, strict=True))
    print(f"{'':24}{'Polder':>8}{'empty app':>12}{'ratio':>8}")
    for label, mine, theirs in (
        ("opening to the prompt", ours_ready, bare_ready),
        ("click to first frame", ours, bare),
        ("both", ours_ready + ours, bare_ready + bare),
    ):
        print(f"{label:24}{mine:6.2f} s{theirs:10.2f} s{mine / theirs:8.2f}")


def print_frames(runtime: str, polder: Path) -> None:
    with browser_page(runtime) as page:
        load(page, polder, "?mode=open-sea")
        count = "stage.frame, time.perf_counter()"
        frame, begun = peek(page, f"({count})", "import time")
        page.wait_for_timeout(5_000)
        later, now = peek(page, f"({count})")
        print(f"updates a second: {(later - frame) / (now - begun):.1f}")
        for slower, (name, script) in product((1, 4), PLAYS.items()):
            slow_down(page, slower)
            times = sorted(1000 * seconds for seconds in peek(page, "times", TIMING + script))
            mean, p99 = sum(times) / len(times), times[len(times) * 99 // 100]
            print(f"{name}, slowed x{slower}: mean {mean:.2f} ms, 99th percentile {p99:.2f} ms")


def main() -> None:
    runtime, parts = os.environ.get(RUNTIME), set(sys.argv[1:]) or PARTS
    if not runtime or parts - PARTS:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        polder = export(Settings(lives=9), Path(folder))[1]
        if "start" in parts:
            print_starts(runtime, polder, empty_page(Path(folder)))
        if "frames" in parts:
            print_frames(runtime, polder)


if __name__ == "__main__":
    main()
