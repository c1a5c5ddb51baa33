"""Measure each flood beside four other fills, and the frames beside two of Pyxel's own games.

    python tools/bench.py [--json]

Fills take turns, and the best of each one's turns is kept. "ours" is the span flood.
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
from typing import Any

import cv2
import numpy as np
import pyxel
from driver import start_pyxel
from frames import measure_frames
from PIL import Image, ImageDraw
from saving import measure_saving

from game.fill import FRESH, OPEN, Grid, Stack
from game.fill.claim import FLOODS
from game.lab.shapes import make_shape
from game.rules.tuning import BUDGETS
from game.screen import FIELD_HEIGHT, WIDTH
from game.ui.sheets import pixels

MAPS = ("open", "midgame", "comb", "maze", "pillars", "spiral")
TURNS, LEAST_TIME = 7, 0.02  # a turn repeats a quick fill for this many seconds

Fill = tuple[Callable[[], object], Callable[[], bytes]]  # do it, and read the cells afterwards

TO_TITLE = """
import time
import pyxel
init = pyxel.init
pyxel.init = lambda *size, **rest: init(*size, **rest, headless=True)
def run(update, draw):
    update(), draw()
    print(time.time(), flush=True)
    app = update.__self__.app  # without its clock
    for _ in range(2500):  # well into the demo
        app.update(), app.draw()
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


def start_up() -> dict[str, float]:
    """From starting Python to the title's first frame. Linux only, for the memory."""
    with tempfile.TemporaryDirectory() as home:
        variables = {"HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        begun = time.time()
        output = subprocess.check_output([sys.executable, "-c", TO_TITLE], env=variables)
    shown, kilobytes = output.split()
    return {"title_seconds": float(shown) - begun, "peak_bytes": int(kilobytes) * 1024}


def print_tables(result: dict[str, Any]) -> None:
    for title, part in (("Map", "fill"), ("Share", "growth"), ("Frames", "frame_parts")):
        columns = list(next(iter(result[part].values())))
        print(f"| {title} | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
        for name, times in result[part].items():
            print(
                f"| {name} | {' | '.join(f'{seconds * 1000:.3g}' for seconds in times.values())} |"
            )
        print()
    print("All times are in milliseconds.")
    for part in ("frame", "saving"):
        print(", ".join(f"{name} {seconds * 1000:.3g}" for name, seconds in result[part].items()))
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
        **measure_frames(),
        "saving": measure_saving(),
    }
    if sys.platform == "linux":
        result["start"] = start_up()
    if args.json:
        print(json.dumps(result))
    else:
        print_tables(result)


if __name__ == "__main__":
    main()
