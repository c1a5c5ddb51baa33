"""Measure every frame of the real app in each of its parts, beside two of Pyxel's own games.

    python tools/frames.py [PART ...]                       # milliseconds
    python tools/frames.py --against efe63cb [PART ...]     # and as a share of that commit's
    python tools/frames.py --measure picture --against HEAD # the frames that look different
    python tools/frames.py --measure calls [--budget]       # count calls, and set the tests' budget

A time is the quicker of two plays, ours and the others' alike, so that a busy machine is not taken
for a slow frame. Two commits play in turns.
"""

import argparse
import gc
import json
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from itertools import product, zip_longest
from pathlib import Path

import numpy as np
import pyxel
from bots import Bot
from driver import Driver
from frame_probe import MEASURES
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

ROOT = Path(__file__).resolve().parents[1]
BUDGET = ROOT / "tests/frame_calls.json"
BUSIEST_FRAMES, PAINT_FRAMES = 6000, 150
LAST_SEA_TIMED = 10
SLIVER_FROM, DRAIN_FRAMES = 232, 450
HARD_SHAPES = ("open", "midgame", "comb", "maze", "pillars")


def play_part(name: str) -> None:
    """For frame_probe.py, which watches the frames."""
    for script, flags in PARTS[name]:
        random.seed(1)
        with tempfile.TemporaryDirectory() as folder:
            driver = Driver(Path(folder), None, **flags)
            driver.knows_the_game()
            driver.run(1)
            gc.freeze()  # as the game does when it has started
            script(driver)
            gc.unfreeze()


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


def probe(name: str, measure: str, checkout: Path = ROOT) -> list[float]:
    """A number for each frame of a part."""
    command = [sys.executable, str(ROOT / "tools/frame_probe.py"), str(checkout), measure, name]
    numbers: list[float] = json.loads(subprocess.check_output(command).splitlines()[-1])
    return numbers


def in_turns(name: str, measure: str, checkouts: list[Path]) -> list[list[float]]:
    """For each checkout, the least that each frame took."""
    plays = 2 if measure in ("seconds", "cpu") else 1
    turns = [[probe(name, measure, checkout) for checkout in checkouts] for _ in range(plays)]
    return [np.min(runs, axis=0).tolist() for runs in zip(*turns, strict=True)]


def check_out(commit: str, folder: Path) -> Path:
    archive = folder / "commit.zip"
    subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    return folder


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
    parts = {name: in_turns(name, "seconds", [ROOT])[0] for name in PARTS}
    every = summary(joined(parts.values()))
    parts["hard claims"] = joined(parts[f"hard claims, {flood}"] for flood in BUDGETS)
    return {
        "frame": {f"ours_{name}": seconds for name, seconds in every.items()}
        | {"baseline_p99": baseline("laser-jetman"), "vortexion_p99": baseline("vortexion")},
        "frame_parts": {name: summary(times) for name, times in parts.items()},
    }


def compare_pictures(names: list[str], other: Path) -> None:
    failed = False
    for name in names:
        ours, theirs = in_turns(name, "picture", [ROOT, other])
        differ = [n for n, pair in enumerate(zip_longest(ours, theirs), 2) if pair[0] != pair[1]]
        first = f", from frame {differ[0]}" if differ else ""
        print(f"{name}: {len(differ)} of {len(ours)} frames differ{first}", flush=True)
        failed |= bool(differ)
    sys.exit(failed)


def print_table(names: list[str], measure: str, others: list[Path]) -> dict[str, dict[str, float]]:
    """Returns our figures, by part."""
    timed, figures = measure != "calls", {}
    jetman = baseline("laser-jetman") if measure == "seconds" else 0
    columns = ["median", "p99", "max"]
    columns += [f"{column}, times the other's" for column in columns if others]
    if jetman:
        print(f"Laser Jetman's p99 is {jetman * 1000:.3g} ms.\n")
        columns.append("p99, times Laser Jetman's")
    print(f"| Part | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for name in names:
        ours, *theirs = map(summary, in_turns(name, measure, [ROOT, *others]))
        cells = [f"{number * 1000:.3g}" if timed else f"{number:.0f}" for number in ours.values()]
        cells += [f"{ours[key] / other[key]:.2f}" for other in theirs for key in ours]
        cells += [f"{ours['p99'] / jetman:.2g}"] if jetman else []
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
        figures[name] = ours
    return figures


def set_budget(figures: dict[str, dict[str, float]]) -> None:
    budget = json.loads(BUDGET.read_text("utf-8")) if BUDGET.exists() else {}
    for name, calls in figures.items():
        budget[name] = {"median": round(calls["median"]), "max": round(calls["max"])}
    BUDGET.write_text(json.dumps(budget, indent=1) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure frames.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {'; '.join(PARTS)}")
    parser.add_argument("--measure", choices=MEASURES, default="seconds")
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--budget", action="store_true", help=f"write the calls to {BUDGET.name}")
    args = parser.parse_args()
    names = args.parts or [*PARTS]
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]!r}")
    if args.measure == "picture" and not args.against:
        parser.error("--measure picture needs --against")
    if args.budget and args.measure != "calls":
        parser.error("--budget needs --measure calls")
    with tempfile.TemporaryDirectory() as folder:
        others = [check_out(args.against, Path(folder))] if args.against else []
        if args.measure == "picture":
            compare_pictures(names, others[0])
        figures = print_table(names, args.measure, others)
    if args.budget:
        set_budget(figures)


if __name__ == "__main__":
    main()
