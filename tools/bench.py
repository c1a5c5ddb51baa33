"""Measure the fill beside three others, and the frame beside Laser Jetman's.

    python tools/bench.py [--json]

Fills take turns, and the best of each one's turns is kept. Each frame is played twice and the
quicker kept, ours and the baseline's alike, so that a busy machine is not taken for a slow frame.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pyxel
from driver import Driver, start_pyxel
from pictures import play_coast
from PIL import Image, ImageDraw

from game.bot import Bot
from game.fill import FRESH, OPEN, WALL, Grid, Stack
from game.fill.claim import FLOODS
from game.lab.shapes import make_shape
from game.rules.field import LAND, SEA
from game.rules.tuning import BUDGETS
from game.rules.world import State
from game.screen import FIELD_HEIGHT, WIDTH
from game.settings import Value
from game.view.sprites import pixels

MAPS = ("open", "midgame", "comb", "maze", "pillars", "spiral")
TURNS, LEAST_TIME = 11, 0.02  # a turn repeats a quick fill for this many seconds
BUSIEST_FRAMES = 6000
TOOLS = Path(__file__).resolve().parent

Fill = tuple[Callable[[], object], Callable[[], bytes]]  # do it, and read the cells afterwards

TO_TITLE = """
import time
import pyxel
init = pyxel.init
pyxel.init = lambda *size, **rest: init(*size, **rest, headless=True)
def run(update, draw):
    update(), draw()
    print(time.time(), flush=True)
    for _ in range(2500):  # well into the demo
        update(), draw()
    print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
pyxel.run = run
from game.cli import main
main([])
"""


def ours(grid: Grid, start: int, stack_bytes: int = 256, kind: str = "span") -> Fill:
    flood = FLOODS[kind](grid, Stack(stack_bytes))

    def run() -> None:
        flood.start(start, walled=True)  # as a claim starts it
        while not flood.done:
            flood.run(BUDGETS[kind][0])

    return run, lambda: bytes(grid.cells)


def plain(grid: Grid, start: int) -> Fill:
    """What anyone would write: a list that grows as it likes, and no check of the map's edges."""

    def run() -> None:
        cells, width, todo, target, ink = grid.cells, grid.width, [start], OPEN, FRESH
        cells[start] = ink
        while todo:
            cell = todo.pop()
            for beside in (cell - 1, cell + 1, cell - width, cell + width):
                if cells[beside] == target:
                    cells[beside] = ink
                    todo.append(beside)

    return run, lambda: bytes(grid.cells)


def pillow(grid: Grid, start: int) -> Fill:
    image = Image.frombytes("L", (grid.width, grid.height), bytes(grid.cells))
    return lambda: ImageDraw.floodfill(image, divmod(start, grid.width)[::-1], FRESH), image.tobytes


def native(grid: Grid, start: int) -> Fill:
    image = pyxel.Image(grid.width, grid.height)
    pixels(image)[:] = grid.cells
    y, x = divmod(start, grid.width)
    return lambda: image.fill(x, y, 1), lambda: bytes(pixels(image)).replace(b"\1", bytes([FRESH]))


def opencv(grid: Grid, start: int) -> Fill:
    array = np.frombuffer(grid.cells, np.uint8).reshape(grid.height, grid.width)
    y, x = divmod(start, grid.width)
    return lambda: cv2.floodFill(array, None, (x, y), (FRESH,), flags=4), array.tobytes


FILLS: dict[str, Callable[[Grid, int], Fill]] = {
    "ours": ours,
    "ours_2_bytes": lambda grid, start: ours(grid, start, 2),
    "pillow": pillow,
    "pyxel": native,
    "opencv": opencv,
    "plain": plain,
    **{kind: partial(ours, kind=kind) for kind in BUDGETS},
}


def race(runners: dict[str, tuple[str, Grid]]) -> tuple[dict[str, float], set[bytes]]:
    """Each runner is a fill and a map. Returns their best times, and every result seen."""
    times: dict[str, list[float]] = {name: [] for name in runners}
    results = set()
    for _, (name, (fill, grid)) in product(range(TURNS), runners.items()):
        spent = 0.0
        while spent < LEAST_TIME:
            run, read = FILLS[fill](grid.copy(), grid.cells.find(OPEN))
            begun = time.perf_counter()
            run()
            times[name].append(time.perf_counter() - begun)
            spent += times[name][-1]
        results.add(read())
    return {name: min(taken) for name, taken in times.items()}, results


def side_by_side(shape: str) -> dict[str, float]:
    grid = make_shape(shape, WIDTH, FIELD_HEIGHT)
    times, results = race({fill: (fill, grid) for fill in FILLS})
    if len(results) != 1 or results == {bytes(grid.cells)}:
        sys.exit(f"on {shape}, the fills did not all fill the same cells")
    return times


def growth(shape: str) -> dict[str, float]:
    """Seconds for a growing share of the field's rows."""
    heights = {f"{share}": round(FIELD_HEIGHT * share) for share in (0.1, 0.2, 0.5, 1)}
    return race({name: ("ours", make_shape(shape, WIDTH, h)) for name, h in heights.items()})[0]


def timed_twice(script: Callable[[Driver], None], **flags: Value) -> list[float]:
    runs = []
    for _ in range(2):
        with tempfile.TemporaryDirectory() as folder:
            driver = Driver(Path(folder), None, **flags)
            times: list[float] = []
            driver.after_frame = lambda: times.append(driver.frame_seconds)  # noqa: B023
            script(driver)
            runs.append(times)
    return [min(pair) for pair in zip(*runs, strict=True)]


def busiest_coast(driver: Driver) -> None:
    coasts = driver.stage.coasts
    number = 1 + max(range(len(coasts)), key=lambda index: len(coasts[index].find("EKUJGFB")))
    end, seed = driver.stage.frame + BUSIEST_FRAMES, 0
    while driver.stage.frame < end:
        seed += 1
        play_coast(driver, number, seed)
        driver.bot_plays(
            Bot("bold", seed), lambda world: driver.stage.frame >= end or not world.purse.lives
        )


def hard_claim(shape: str) -> Callable[[Driver], None]:
    """An Open Sea whose left half is this shape, closed off and drained with the overlay on."""

    def script(driver: Driver) -> None:
        world = driver.world
        world.gifts.frost = 10**6
        driver.tap(pyxel.KEY_TAB)
        world.swimmers.clear()
        walls = make_shape(shape, 113, 193)
        for index, cell in enumerate(walls.cells):
            y, x = divmod(index, walls.width)
            if 0 < x < walls.width - 1 and world.field.at(8 + x, 8 + y) == SEA and cell == WALL:
                world.field.put(8 + x, 8 + y, LAND)
        driver.run(192, pyxel.KEY_UP, pyxel.KEY_Z)
        for _ in range(600):
            if world.state is State.DRAINING:
                driver.run(1)

    return script


def frames() -> dict[str, float]:
    def jetman() -> list[float]:
        return list(json.loads(subprocess.check_output([sys.executable, TOOLS / "baseline.py"])))

    first = jetman()
    busy = timed_twice(busiest_coast, lives=9)
    worst = max(busy)
    for shape, flood, size in product(MAPS, ("span", "pixel"), (2, 256, 65536)):
        flags: dict[str, Value] = {"mode": "open-sea", "seed": 1, "algorithm": "regions"}
        worst = max(worst, *timed_twice(hard_claim(shape), **flags, flood=flood, stack_bytes=size))
    baseline = [min(pair) for pair in zip(first, jetman(), strict=True)]
    return {
        "ours_median": float(np.median(busy)),
        "ours_p99": float(np.percentile(busy, 99)),
        "ours_max": worst,
        "baseline_p99": float(np.percentile(baseline, 99)),
    }


def start_up() -> dict[str, float]:
    """From starting Python to the title's first frame. Linux only, for the memory."""
    with tempfile.TemporaryDirectory() as home:
        variables = {"HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        begun = time.time()
        output = subprocess.check_output([sys.executable, "-c", TO_TITLE], env=variables)
    shown, kilobytes = output.split()
    return {"title_seconds": float(shown) - begun, "peak_bytes": int(kilobytes) * 1024}


def print_tables(result: dict[str, Any]) -> None:
    print("| Map | Ours | 2-byte stack | Pillow | Pyxel | OpenCV | Times Pillow's speed |")
    print("|---" * 7 + "|")
    for name, fill in result["fill"].items():
        cells = " | ".join(f"{seconds * 1000:.3g}" for seconds in fill.values())
        print(f"| {name} | {cells} | {fill['pillow'] / fill['ours']:.1f} |")
    print("\nAll times are in milliseconds.")
    for name, times in (*result["growth"].items(), ("frame", result["frame"])):
        print(
            f"{name}:", ", ".join(f"{key} {seconds * 1000:.3g}" for key, seconds in times.items())
        )
    if start := result.get("start"):
        print(f"time to the title: {start['title_seconds'] * 1000:.0f}")
        print(f"peak memory: {start['peak_bytes'] / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the fill and the frame.")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    start_pyxel()
    result: dict[str, Any] = {
        "fill": {name: side_by_side(name) for name in MAPS},
        "growth": {name: growth(name) for name in ("open", "pillars")},
        "frame": frames(),
    }
    if sys.platform == "linux":
        result["start"] = start_up()
    if args.json:
        print(json.dumps(result))
    else:
        print_tables(result)


if __name__ == "__main__":
    main()
