"""A fill's log tells all that it did, and the manual's plain span flood is the one that runs."""

import random
from contextlib import suppress

import pytest
from support import ROOT

from game.fill import (
    FRESH,
    OPEN,
    WALL,
    Claim,
    Deed,
    Grid,
    RowsFlood,
    SpanFlood,
    Stack,
    StackOverflowError,
    format_map,
    parse_map,
)
from game.fill.base import MARK_BITS
from game.fill.claim import FLOODS

MANUAL = (ROOT / "docs" / "fill.md").read_text("utf-8")


def any_grid(chance):
    width, height = chance.randint(1, 70), chance.randint(1, 9)
    cells = bytearray(chance.choices([OPEN, WALL], [3, 1], k=width * height))
    cells[0] = OPEN
    return Grid(width, height, cells, [chance.randrange(len(cells))])


def logging(stack_bytes):
    stack = Stack(stack_bytes)
    stack.log = []
    return stack


@pytest.mark.parametrize("flood", FLOODS)
@pytest.mark.parametrize("paint", ["flood", "wipe"])
def test_the_log_alone_replays_a_claim(flood, paint):
    chance = random.Random(1)
    for _ in range(25):
        grid, stack = any_grid(chance), logging(chance.choice([4, 8, 400]))
        cells, seeds, spills, crop = grid.cells.copy(), [], 0, None
        algorithm = chance.choice(["simple", "regions"])
        claim = Claim(grid, stack, flood=flood, paint=paint, algorithm=algorithm)
        with suppress(StackOverflowError):
            while not claim.done:
                claim.advance(7, 3)
                for deed, x, y, count in stack.log:
                    spills += deed is Deed.SPILL
                    if deed is Deed.PUSH:
                        seeds.append((x, y))
                    elif deed in (Deed.POP, Deed.POP_OLDEST):
                        assert seeds.pop(-1 if deed is Deed.POP else 0) == (x, y)
                    elif deed in (Deed.SURVEY, Deed.PAINT):
                        crop = count if deed is Deed.PAINT else None
                    elif deed is Deed.FLOOD and crop:
                        start = y * grid.width + x
                        cells[start : start + count] = [crop] * count
                stack.log.clear()
                assert (cells, seeds, spills) == (grid.cells, stack.seeds(), stack.overflows)


def test_a_quick_survey_shares_the_memory_and_leaves_no_count_or_log():
    stack = logging(2)
    claim = Claim(parse_map("K....\n.#.#."), stack, quick_survey=True)
    claim.finish()
    assert claim.flood.stack.memory is stack.memory and claim.flood.stack.overflows == 2
    assert (stack.peak, stack.overflows) == (0, 0)
    assert {step.deed for step in stack.log} == {Deed.COPY, Deed.SURVEY, Deed.JUDGE}


def by_the_manual(grid, stack):
    """Returns the marks that it leaves."""
    names, marks = {}, bytearray(grid.height)
    exec(MANUAL[MANUAL.index("def span(") :].split("```")[0], names)

    def is_open(x, y):
        inside = 0 <= x < grid.width and 0 <= y < grid.height
        return inside and grid.cells[y * grid.width + x] == OPEN

    def flood(left, right, y):
        for x in range(left, right + 1):
            grid.cells[y * grid.width + x] = FRESH

    def mark(x, y):
        marks[y] |= MARK_BITS[x]

    stack.push(0, 0)
    names["span"](is_open, flood, mark, stack)
    return marks


def test_the_fast_span_flood_does_as_the_manuals_seed_for_seed():
    chance = random.Random(2)
    for _ in range(150):
        grid, size = any_grid(chance), chance.choice([2, 4, 8, 256])
        fast, plain = SpanFlood(grid.copy(), logging(size)), logging(size)
        fast.start(0, recover=False)
        fast.finish()
        marks = by_the_manual(grid, plain)
        seeds = [step for step in fast.stack.log if step.deed not in (Deed.FLOOD, Deed.SKIP)]
        assert (seeds, fast.stack.peak) == (plain.log, plain.peak)
        assert (fast.grid.cells, fast.marks) == (grid.cells, marks)


def test_the_manuals_rows_flood():
    lines = MANUAL.split(" step 1 ")[1].split("```")[0].splitlines()[1:]
    pictures = ["\n".join(rows) for rows in zip(*map(str.split, lines), strict=True)]
    flood = RowsFlood(parse_map(pictures[0].replace("o", ".")), logging(256))
    flood.start(0)
    flood.finish()
    assert "\n".join(format_map(flood.grid)) == pictures[-1]
    pushed = [(x, y) for deed, x, y, _ in flood.stack.log if deed is Deed.PUSH]
    assert pushed == [(0, 0), divmod(pictures[2].index("s"), 8)[::-1]]
    assert [y for deed, _, y, _ in flood.stack.log if deed is Deed.FLOOD][:7] == [
        0,
        *[1] * 3,
        *[2] * 3,
    ]
