"""Calls to `game.fill` that programs rely on, however odd, with the results that they give."""

import random
import subprocess
import sys
from array import array

import pytest

from game.fill import (
    FRESH,
    OPEN,
    WALL,
    Claim,
    Grid,
    Phase,
    PixelFlood,
    SpanFlood,
    Stack,
    format_map,
    parse_map,
)

COMB = ".....\n.#.#.\n.#.#."
FULL_COMB = ["ooooo", "o#o#o", "o#o#o"]
both_floods = pytest.mark.parametrize("kind", [SpanFlood, PixelFlood])


def started(kind, text=COMB, stack_bytes=256, **how):
    flood = kind(parse_map(text), Stack(stack_bytes))
    flood.start(0, **how)
    return flood


def finished(grid, **how):
    claim = Claim(grid, Stack(2), **how)
    claim.finish()
    return claim


def test_the_floods_can_be_imported_from_their_module():
    code = (
        "import game.fill as fill; assert fill.flood.PixelFlood is fill.PixelFlood;"
        "from game.fill.flood import Flood, SpanFlood; assert SpanFlood is fill.SpanFlood"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("stack_bytes", [2, 256])
@pytest.mark.parametrize("cells", [list, lambda values: array("H", values)])
def test_a_pixel_flood_takes_any_sequence_and_any_values(cells, stack_bytes):
    grid, canvas = Grid(3, 2, cells([500, 500, 500, 500, 9, 500])), [0] * 6
    flood = PixelFlood(grid, Stack(stack_bytes))
    flood.start(1, 1000)
    flood.paint_onto(canvas, -1)
    flood.finish()
    assert (list(grid.cells), canvas) == ([1000] * 4 + [9, 1000], [-1] * 4 + [0, -1])


@both_floods
def test_starting_again_in_a_hole_floods_that_hole(kind):
    chance = random.Random(1)
    holes = 0
    for _ in range(60):
        cells = bytearray(WALL * (chance.random() < 0.3) for _ in range(20 * 10))
        cells[0] = OPEN
        grid = Grid(20, 10, cells)
        whole = kind(grid.copy(), Stack(999))
        whole.start(0)
        whole.finish()
        first = kind(grid, Stack(2))
        first.start(0, recover=False)
        first.finish()
        for cell in range(len(cells)):
            if cells[cell] != whole.grid.cells[cell]:
                holes += 1
                floods = kind(grid.copy(), Stack(999)), kind(grid, Stack(2))
                for flood in floods:
                    flood.start(cell)
                    flood.finish()
                assert floods[0].grid == grid
        assert grid == whole.grid
    assert holes > 60


def test_earlier_ink_that_would_lead_to_another_region_is_refused():
    flood = SpanFlood(
        Grid(6, 2, bytearray([0, 0, 0, *[WALL] * 3, 0, WALL, 0, WALL, 7, 0])), Stack(2)
    )
    flood.start(1, 7)
    with pytest.raises(ValueError, match=r"^ink"):
        flood.finish()


def test_dropped_seeds_can_be_recovered_afterwards():
    flood = started(SpanFlood, stack_bytes=2, recover=False)
    flood.finish()
    assert format_map(flood.grid) == ["ooooo", "o#.#.", "o#.#."]
    flood.recover = True
    flood.finish()
    assert format_map(flood.grid) == FULL_COMB


@both_floods
@pytest.mark.parametrize("budget", [0, -1])
def test_a_flood_with_no_budget_does_nothing(kind, budget):
    flood = started(kind)
    assert (flood.run(budget), flood.area, flood.done) == (0, 0, False)


@both_floods
@pytest.mark.parametrize("stack_bytes", [2, 256])
def test_a_reset_ends_a_flood(kind, stack_bytes):
    flood = started(kind, stack_bytes=stack_bytes)
    flood.run(1)
    area = flood.area
    flood.stack.reset()
    assert (flood.done, flood.run(99), flood.area, flood.marked_rows()) == (True, 0, area, [])
    flood.start(10)
    flood.finish()
    assert flood.grid.cells[5] == FRESH


@pytest.mark.parametrize("phase", [Phase.SURVEY, Phase.PAINT])
def test_a_claim_that_a_reset_cut_short_does_not_pass_for_done(phase):
    claim = Claim(parse_map(COMB), Stack(), paint="flood" if phase is Phase.PAINT else "wipe")
    while claim.phase is not phase:
        claim.advance(1, 1)
    claim.stack.reset()
    with pytest.raises(ValueError, match=r"^stack"):
        claim.finish()


def test_a_new_claim_does_not_end_a_flood_quietly():
    flood = started(SpanFlood)
    Claim(parse_map("."), flood.stack)
    with pytest.raises(ValueError, match=r"^stack"):
        flood.finish()


def test_a_flood_with_only_marks_left_can_lend_its_stack():
    flood = started(SpanFlood, stack_bytes=2)
    while flood.stack.used:
        flood.run(1)
    assert flood.marked_rows() == [1]
    Claim(parse_map("..."), flood.stack).finish()
    flood.finish()
    assert format_map(flood.grid) == FULL_COMB


@both_floods
def test_a_seed_can_be_pushed_by_hand(kind):
    flood = kind(parse_map(COMB), Stack())
    flood.stack.used = 2  # the seed 0, 0
    flood.finish()
    assert format_map(flood.grid) == FULL_COMB


def test_a_flood_can_be_given_a_grid_of_another_width():
    flood = started(PixelFlood, "...\n...\n...")
    flood.finish()
    flood.grid = parse_map("#####\n#...#\n##.##\n#####")
    flood.start(7)
    flood.finish()
    assert format_map(flood.grid) == ["#####", "#ooo#", "##o##", "#####"]


def test_at_is_the_last_cell_flooded_in_a_corridor():
    flood = started(PixelFlood, ".######\n......#\n#######")
    assert (flood.run(5), flood.at) == (5, (3, 1))


@both_floods
@pytest.mark.parametrize("length", [2, 4, 8])
def test_a_canvas_need_only_hold_the_region(kind, length):
    flood, canvas = started(kind, "..#."), bytearray(length)
    flood.paint_onto(canvas, 5)
    flood.finish()
    assert list(canvas) == [5, 5] + [0] * (length - 2)


def test_no_canvas_stops_the_painting():
    flood, canvas = started(PixelFlood, "..."), bytearray(3)
    flood.paint_onto(canvas, 5)
    flood.run(1)
    flood.paint_onto(None, 0)
    flood.finish()
    assert list(canvas) == [5, 0, 0]


@pytest.mark.parametrize("paint", ["flood", "wipe"])
def test_a_crop_of_0_counts_cells_and_leaves_them_open(paint):
    claim = finished(parse_map("..#K#."), paint=paint, crop=lambda area: 0)
    assert (claim.claimed, format_map(claim.a)) == (3, ["..#K#."])


def test_each_dike_cell_starts_a_flood_where_seeds_are_dropped():
    claim = finished(parse_map(COMB), overflow="drop", dike=[13, 11, 1])
    assert format_map(claim.a) == FULL_COMB


def test_keepers_can_be_an_iterator():
    grid = Grid(3, 1, bytearray([OPEN, WALL, OPEN]), iter([0]))
    assert list(finished(grid).a.cells) == [OPEN, WALL, FRESH]


def test_a_keeper_counts_if_its_cell_is_open_when_the_map_is_copied():
    grid = Grid(3, 1, bytearray([WALL, WALL, OPEN]), [0])
    claim = Claim(grid, Stack())
    grid.cells[0] = OPEN
    claim.finish()
    assert format_map(grid) == ["K#o"]


def test_bytes_can_be_surveyed_but_not_painted():
    cells = bytes([OPEN, WALL, OPEN])
    assert finished(Grid(3, 1, cells, [0, 2]), stop_if_parted=True).parted
    with pytest.raises(ValueError, match=r"^grid"):
        finished(Grid(3, 1, cells, [0]))
