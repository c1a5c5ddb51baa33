"""A flood as a paint bucket: on maps of many colours, the ink's among them."""

import random
import subprocess
import sys

import pytest
import pyxel
from driver import start_pyxel
from support import ROOT

from game.fill import WALL, Grid, PixelFlood, QueueFlood, RowsFlood, SpanFlood, Stack

every_flood = pytest.mark.parametrize("kind", [SpanFlood, PixelFlood, QueueFlood, RowsFlood])


def region(cells, width, start):
    """The plain reference, with a list that grows as it likes."""
    found, todo = {start}, [start]
    while todo:
        y, x = divmod(todo.pop(), width)
        for to_x, to_y in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            cell = to_y * width + to_x
            inside = 0 <= to_x < width and 0 <= cell < len(cells)
            if inside and cell not in found and cells[cell] == cells[start]:
                found.add(cell)
                todo.append(cell)
    return found


@every_flood
def test_recolouring_is_exact_with_any_stack_and_budget(kind):
    chance, overflowed = random.Random(1), 0
    for _ in range(120):
        width, height = chance.randint(1, 70), chance.randint(1, 12)
        colours = chance.sample(range(WALL), 3)
        cells = bytearray(chance.choices([*colours, WALL], [13, 5, 1, 1], k=width * height))
        cells[start := chance.randrange(len(cells))] = colours[0]
        flood = kind(Grid(width, height, cells), Stack(chance.choice([2, 2, 4, 7, 64, 65536])))
        for ink in (colours[1], colours[2], colours[0]):  # each merges it with older ink
            inside, canvas = region(cells, width, start), bytearray(len(cells))
            wanted = [ink if cell in inside else old for cell, old in enumerate(cells)]
            flood.start(start, ink)
            flood.paint_onto(canvas, 1)
            while not flood.done:
                flood.run(chance.choice([1, 5, 999]))
            assert (list(cells), flood.area) == (wanted, len(inside))
            assert {cell for cell, paint in enumerate(canvas) if paint} == inside
        overflowed += flood.stack.overflows > 0
    assert overflowed > 30


MEASURE = """
import sys, tracemalloc
from game import fill

cells = bytearray(7 if x % 2 and y % 2 else 1 for y in range(100) for x in range(100))
flood = getattr(fill, sys.argv[1])(fill.Grid(100, 100, cells), fill.Stack(4))
tracemalloc.start()
flood.start(0, 7)
flood.finish()
print(tracemalloc.get_traced_memory()[1], cells.count(7))
"""


@every_flood
def test_a_bucket_takes_one_copy_of_the_map_at_the_start_and_no_more(kind):
    """In a process of its own, since tracemalloc counts what every thread allocates."""
    command = [sys.executable, "-c", MEASURE, kind.__name__]
    peak, flooded = map(int, subprocess.check_output(command, cwd=ROOT).split())
    assert flooded == 10_000 < peak < flooded + 5000


@every_flood
def test_filling_with_the_colour_that_is_there_does_nothing(kind):
    cells, canvas = bytearray([3, 3, 3, 7]), bytearray(4)
    flood = kind(Grid(4, 1, cells), Stack(4))
    flood.start(0, 5)  # which is left unfinished
    flood.start(3, 7)
    flood.paint_onto(canvas, 1)
    assert (flood.done, flood.run(9), flood.area, flood.stack.used) == (True, 0, 0, 0)
    assert (list(cells), any(canvas)) == ([3, 3, 3, 7], False)


def test_the_manuals_bucket_fills_a_pyxel_image_and_takes_a_second_click():
    section = (ROOT / "docs" / "fill.md").read_text("utf-8").split("### A paint bucket")[1]
    names = {}
    exec(section.split("```python")[1].split("```")[0], names)
    start_pyxel()
    image = pyxel.Image(5, 2)
    image.set(0, 0, ["33739", "37339"])
    for _ in range(2):
        names["bucket"](image, 0, 1, 7)
    rows = ["".join(str(image.pget(x, y)) for x in range(5)) for y in range(2)]
    assert rows == ["77739", "77339"]
