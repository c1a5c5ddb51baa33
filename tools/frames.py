"""Time every frame of the real app in each of its parts, beside two of Pyxel's own games.

    python tools/frames.py [PART ...]

bench.py runs all of it. Each frame is played twice and the quicker kept, ours and the baselines'
alike, so that a busy machine is not taken for a slow frame. Each play has a process of its own,
so that it pays for every first use of a picture, as a player does.
"""

import argparse
import gc
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pyxel
from bots import Bot
from driver import Driver
from pictures import play_coast

from game.fill import WALL
from game.lab.course import COURSE
from game.lab.screens.course import CHOICES, NEXT, TIMELINE
from game.lab.shapes import make_shape
from game.rules.creatures.everyday import Puffer
from game.rules.sea.field import LAND, SEA
from game.rules.tuning import BUDGETS
from game.settings.table import Value
from game.workshop.screens import editor_view

Script = Callable[[Driver], None]
Play = tuple[Script, dict[str, Value]]  # and the flags that the game starts with

BUSIEST_FRAMES, PAINT_FRAMES = 6000, 150
LAST_SEA_TIMED = 10
SLIVER_FROM, DRAIN_FRAMES = 232, 450
HARD_SHAPES = ("open", "midgame", "comb", "maze", "pillars")


def timed(script: Script, flags: dict[str, Value]) -> list[float]:
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), None, **flags)
        driver.knows_the_game()
        driver.run(1)  # the first frame is part of starting up
        gc.freeze()  # as the game does when it has started
        times: list[float] = []
        driver.after_frame = lambda: times.append(driver.frame_seconds)
        script(driver)
        gc.unfreeze()
        return times


def on_coasts(*numbers: int, frames: int) -> Script:
    def script(driver: Driver) -> None:
        for number in numbers:
            end, seed = driver.stage.frame + frames, 0
            while driver.stage.frame < end:
                seed += 1
                driver.stage.close_all()
                play_coast(driver, number, seed)
                driver.bot_plays(Bot("bold", seed), lambda _: driver.stage.frame >= end)  # noqa: B023

    return script


def expedition(driver: Driver) -> None:
    """With every win, crossing and level load, through all three regions."""
    while True:
        driver.bot_plays(Bot("hunter"))
        if not driver.world.won_at or driver.play.game.number == LAST_SEA_TIMED:
            return
        driver.after_a_win("sail-on")
        while driver.play.game.crossing:
            driver.tap(pyxel.KEY_SPACE)


def menus(driver: Driver) -> None:
    driver.run(700)
    for label in ("voyage", "how-to-play", "best-scores", "options", "seed-or-link", "open-sea"):
        driver.choose(label)
        for _ in range(10):
            driver.tap(pyxel.KEY_RIGHT)
            driver.run(20)
        driver.tap(pyxel.KEY_ESCAPE)


def workshop(driver: Driver) -> None:
    for label in ("new-coast", "stepping-stones"):
        driver.choose(label)
    for column in range(2, 30):
        pyxel.set_mouse_pos(*editor_view.middle_of((column, 2)))
        driver.run(6, pyxel.MOUSE_BUTTON_LEFT)
    driver.run(200)
    driver.tap(pyxel.KEY_RETURN, pyxel.KEY_RETURN, pyxel.KEY_ESCAPE)
    driver.choose("your-palette")
    driver.select("hue")
    driver.run(300, pyxel.KEY_RIGHT)


def lab(driver: Driver) -> None:
    for id in ["speed", "run"] + ["shape"] * 8 + ["flood"] * 5 + ["show", "race"]:
        driver.choose(id)
        driver.run(60)
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("course")
    for _ in COURSE:
        driver.run(30)
        driver.click(*CHOICES.middle)  # an answer, or Play or Pause
        driver.run(30)
        for x in range(TIMELINE.x, TIMELINE.right, 2):
            pyxel.set_mouse_pos(x, TIMELINE.middle[1])
            driver.run(1, pyxel.MOUSE_BUTTON_LEFT)
        driver.run(1)
        driver.click(*NEXT.middle)


def hard_claim(shape: str) -> Script:
    """An Open Sea whose left half is this shape, closed off and drained with the overlay on."""

    def script(driver: Driver) -> None:
        world = driver.world
        world.gifts.frost = 10**6
        world.swimmers[:] = [Puffer(200, 100, world.chance)]
        driver.tap(pyxel.KEY_TAB)
        walls = make_shape(shape, 113, 193)
        for index, cell in enumerate(walls.cells):
            y, x = divmod(index, walls.width)
            if 0 < x < walls.width - 1 and world.field.at(8 + x, 8 + y) == SEA and cell == WALL:
                world.field.put(8 + x, 8 + y, LAND)
        driver.run(192, pyxel.KEY_UP, pyxel.KEY_Z)
        driver.hold()
        if not (claim := world.claim):
            sys.exit(f"on {shape}, the dike did not close")
        while world.claim and not claim.claimed:
            driver.run(1)
        for _ in range(PAINT_FRAMES):
            driver.run(bool(world.claim))
        if not claim.claimed:
            sys.exit(f"on {shape}, the claim painted nothing")

    return script


def largest_drain(driver: Driver) -> None:
    """The only fish is shut into a sliver, so nearly all of an Open Sea drains at once."""
    world = driver.world
    world.gifts.frost = 10**6
    world.swimmers[:] = [Puffer(241, 100, world.chance)]
    while world.pip.place[0] < SLIVER_FROM:
        driver.run(1, pyxel.KEY_RIGHT)
    driver.run(192, pyxel.KEY_UP, pyxel.KEY_Z)
    driver.run(DRAIN_FRAMES)
    if not world.won_at:
        sys.exit("the largest drain did not win the sea")


OPEN_SEA: dict[str, Value] = {"mode": "open-sea", "seed": 1}
PARTS: dict[str, list[Play]] = {
    "busiest coast": [(on_coasts(10, frames=BUSIEST_FRAMES), {"lives": 9})],
    "bosses": [(on_coasts(14, 17, 18, frames=1500), {"lives": 9})],
    "two players": [(on_coasts(10, frames=2000), {"lives": 9, "players": 2})],
    "expedition": [(expedition, {"mode": "expedition", "seed": 1, "lives": 9, "target": 25})],
    "largest drain": [(largest_drain, OPEN_SEA)],
    "menus": [(menus, {"seed": 1})],
    "workshop": [(workshop, {"mode": "workshop"})],
    "lab": [(lab, {"mode": "lab"})],
}
PARTS |= {
    f"hard claims, {flood}": [
        (
            hard_claim(shape),
            OPEN_SEA | {"algorithm": "regions", "flood": flood, "stack_bytes": size},
        )
        for shape, size in product(HARD_SHAPES, (2, 65536))
    ]
    for flood in BUDGETS
}


def play_part(name: str) -> list[float]:
    return [seconds for script, flags in PARTS[name] for seconds in timed(script, flags)]


def time_part(name: str) -> list[float]:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        return [min(pair) for pair in zip(*fresh.map(play_part, [name] * 2), strict=True)]


def baseline(game: str) -> float:
    command = [sys.executable, str(Path(__file__).with_name("baseline.py")), game]
    runs = [json.loads(subprocess.check_output(command).splitlines()[-1]) for _ in range(2)]
    return float(np.percentile(np.min(runs, axis=0), 99))


def joined(parts: Iterable[list[float]]) -> list[float]:
    return [seconds for times in parts for seconds in times]


def summary(times: list[float]) -> dict[str, float]:
    return {
        "median": float(np.median(times)),
        "p99": float(np.percentile(times, 99)),
        "max": max(times),
    }


def measure_frames() -> dict[str, object]:
    parts = {name: time_part(name) for name in PARTS}
    every = summary(joined(parts.values()))
    parts["hard claims"] = joined(parts[f"hard claims, {flood}"] for flood in BUDGETS)
    return {
        "frame": {f"ours_{name}": seconds for name, seconds in every.items()}
        | {"baseline_p99": baseline("laser-jetman"), "vortexion_p99": baseline("vortexion")},
        "frame_parts": {name: summary(times) for name, times in parts.items()},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Time frames, in milliseconds.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {'; '.join(PARTS)}")
    names = parser.parse_args().parts or [*PARTS]
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]!r}")
    jetman = baseline("laser-jetman")
    print(f"Laser Jetman's p99 is {jetman * 1000:.3g} ms.\n")
    print("| Part | median | p99 | max | p99, times Laser Jetman's |\n|---|---|---|---|---|")
    for name in names:
        times = summary(time_part(name))
        shown = " | ".join(f"{seconds * 1000:.3g}" for seconds in times.values())
        print(f"| {name} | {shown} | {times['p99'] / jetman:.2g} |", flush=True)


if __name__ == "__main__":
    main()
