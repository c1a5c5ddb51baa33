"""The fill, held against SciPy's labelling of the same maps."""

import itertools
import random
import tracemalloc

import numpy as np
import pytest
from scipy import ndimage

from game.fill import (
    FRESH,
    OPEN,
    WALL,
    Claim,
    Grid,
    Phase,
    PixelFlood,
    QueueFlood,
    RecursiveFlood,
    RowsFlood,
    SpanFlood,
    Stack,
    StackOverflowError,
    format_map,
    parse_map,
)
from game.lab.shapes import SHAPES, make_shape

COMBINATIONS = [
    {"algorithm": algorithm, "flood": flood, "paint": paint}
    for algorithm, flood, paint in itertools.product(
        ("simple", "regions"), ("span", "pixel", "queue", "rows"), ("flood", "wipe")
    )
]
every_combination = pytest.mark.parametrize(
    "how", COMBINATIONS, ids=lambda how: "-".join(how.values())
)


def expected(grid, algorithm):
    cells = np.array(grid.cells).reshape(grid.height, grid.width)
    labels = ndimage.label(cells == OPEN)[0].ravel()
    kept = labels[grid.keepers]
    if algorithm == "regions":
        claimed = (labels > 0) & ~np.isin(labels, kept)
    else:
        claimed = labels > 1 if 1 in kept else labels == 1
    return np.where(claimed, FRESH, cells.ravel()).astype(np.uint8).tobytes()


def check(grid, stack_bytes, how, budgets=(500, 500), dike=()):
    claim = Claim(grid.copy(), Stack(stack_bytes), dike=dike, **how)
    while not claim.done:
        claim.advance(*budgets)
    assert claim.a.cells == expected(grid, how["algorithm"])
    assert claim.claimed == claim.a.cells.count(FRESH)
    assert claim.stack.peak <= stack_bytes
    return claim


def with_keepers(grid, count, chance):
    water = [index for index, cell in enumerate(grid.cells) if cell == OPEN]
    grid.keepers = chance.sample(water, min(count, len(water)))
    return grid


@every_combination
@pytest.mark.slow
def test_random_maps_at_any_stack_size_and_budget(how):
    chance = random.Random(1)
    for _ in range(150):
        width, height, walls = chance.randint(1, 70), chance.randint(1, 20), chance.random() * 0.6
        cells = bytearray(WALL * (chance.random() < walls) for _ in range(width * height))
        grid = with_keepers(Grid(width, height, cells), chance.randint(0, 4), chance)
        size = chance.choice([2, 2, 3, 4, 7, 16, 256, 65536])
        budgets = chance.choice([1, 7, 999]), chance.choice([1, 7, 999])
        check(grid, size, how, budgets, dike=chance.choices(range(len(cells)), k=3))


@every_combination
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.slow
def test_shapes(how, shape):
    for size, keepers in itertools.product((2, 6, 256, 65536), (0, 1)):
        check(with_keepers(make_shape(shape, 71, 33), keepers, random.Random(2)), size, how)


@every_combination
@pytest.mark.parametrize("keepers", [0, 5, 600])
def test_far_more_regions_than_ids(how, keepers):
    cells = bytearray(WALL * (x % 3 == 2 or y % 2) for y in range(60) for x in range(90))
    check(with_keepers(Grid(90, 60, cells), keepers, random.Random(3)), 2, how)


@pytest.mark.parametrize("flood", ["span", "pixel", "queue", "rows"])
def test_the_largest_map_with_the_smallest_stack(flood):
    grid = make_shape("pillars", 256, 256)
    grid.cells[-300:] = bytes(300)  # open up to the very last cell
    assert check(grid, 2, {"algorithm": "regions", "flood": flood}).stack.overflows >= 1000 * (
        flood != "rows"
    )


def herringbone(width, height):
    cells = (y % 2 and (x + y // 2 * 3) % 6 != 0 for y in range(height) for x in range(width))
    return Grid(width, height, bytearray(WALL * wall for wall in cells))


@pytest.mark.parametrize("flood", ["span", "pixel", "queue", "rows"])
@pytest.mark.parametrize("shape", ["open", "comb", "pillars", "herringbone"])
@pytest.mark.slow
def test_memory_does_not_grow_with_the_region(flood, shape):
    def extra_bytes(side):
        grid = herringbone(side, side) if shape == "herringbone" else make_shape(shape, side, side)
        claim = Claim(grid, Stack(16), flood=flood)
        tracemalloc.start()
        claim.finish()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert OPEN not in grid.cells
        return peak

    small, large = extra_bytes(20), extra_bytes(100)
    assert large < small + 2000 < 7000  # 25 times the area; only a few rows' worth may differ


@every_combination
@pytest.mark.parametrize("shape", ["open", "comb", "maze"])
def test_a_frame_does_bounded_real_work(how, shape):
    grid = make_shape(shape, 101, 61)
    claim = Claim(grid, Stack(2), **how)
    frames = 0
    a_step = 1 if how["flood"] == "pixel" and how["paint"] == "flood" else grid.width  # cells
    while not claim.done:
        copying = claim.phase is Phase.COPY
        a, b = np.array(grid.cells), np.array(claim.b.cells)
        claim.advance(20, 10)
        frames += 1
        assert np.count_nonzero(a != grid.cells) <= 10 * a_step
        assert np.count_nonzero(b != claim.b.cells) <= 30 * (grid.width if copying else a_step)
        assert grid.cells.count(FRESH) == claim.claimed
    assert frames > 10


def test_phase_seeds_and_marks_can_be_read_as_it_runs():
    claim = Claim(parse_map(".....\n.#.#.\n.#.#."), Stack(4))
    assert claim.phase is Phase.COPY
    claim.advance(3, 0)
    claim.advance(1, 0)
    assert claim.phase is Phase.SURVEY
    assert claim.stack.seeds() == [(0, 1), (2, 1)]
    assert (claim.flood.marked_rows(), claim.stack.overflows) == ([1], 1)
    claim.finish()
    assert (claim.phase, claim.flood.marked_rows(), claim.claimed) == (Phase.DONE, [], 11)


@pytest.mark.parametrize(
    ("algorithm", "first_row"), [("regions", "#"), ("simple", "#"), ("simple", "K")]
)
def test_drop_leaves_holes(algorithm, first_row):
    grid = parse_map(f"{first_row}####\n#####\n.....\n.#.#.")
    Claim(grid, Stack(2), algorithm=algorithm, overflow="drop").finish()
    assert format_map(grid)[2:] == ["ooooo", "o#.#."]


def test_painting_starts_beside_the_dike():
    claim = Claim(parse_map("...\n...\n...\n###\n.K."), Stack(), dike=[9, 10])
    while not claim.claimed:
        claim.advance(1, 1)
    assert format_map(claim.a) == ["...", "...", "ooo", "###", ".K."]


@pytest.mark.parametrize("algorithm", ["simple", "regions"])
def test_parted_keepers_can_stop_the_claim(algorithm):
    claim = Claim(parse_map("K.#.K"), Stack(), algorithm=algorithm, stop_if_parted=True)
    claim.finish()
    assert (claim.parted, claim.claimed) == (True, 0)


def test_an_odd_stack_rounds_down_and_bad_arguments_are_named():
    assert [len(Stack(size).memory) for size in (2, 3, 257, 65536)] == [2, 2, 256, 65536]
    for size in (1, 65537):
        with pytest.raises(ValueError, match=r"^stack_bytes"):
            Stack(size)
    with pytest.raises(ValueError, match=r"^flood must be span or pixel"):
        Claim(parse_map("."), Stack(), flood="wave")
    with pytest.raises(ValueError, match=r"^index"):
        SpanFlood(parse_map("#"), Stack()).start(0)


def flooded(flood, index, ink=FRESH):
    flood.start(index, ink)
    while not flood.done:
        flood.run(1)
    return list(flood.grid.cells)


@pytest.mark.parametrize("kind", [SpanFlood, PixelFlood, QueueFlood, RowsFlood])
def test_any_other_value_stops_a_flood(kind):
    assert flooded(kind(Grid(5, 1, bytearray([0, 0, 1, 0, 0])), Stack()), 0, 7) == [7, 7, 1, 0, 0]
    chance = random.Random(4)
    for _ in range(200):
        width, height = chance.randint(1, 40), chance.randint(1, 12)
        cells = np.array(chance.choices([0, 1, 9, WALL], [2, 7, 1, 1], k=width * height))
        cells[start := chance.randrange(len(cells))] = 1
        labels = ndimage.label(cells.reshape(height, width) == 1)[0].ravel()
        flood = kind(Grid(width, height, bytearray(cells.tolist())), Stack(chance.choice([2, 64])))
        assert flooded(flood, start) == np.where(labels == labels[start], FRESH, cells).tolist()
        assert flood.area == np.count_nonzero(labels == labels[start])


def test_a_claim_that_has_lost_its_stack_says_so_and_the_other_is_right():
    stack, grid = Stack(), make_shape("comb", 21, 11)
    first = Claim(grid.copy(), stack)
    first.advance(15, 15)
    second = Claim(grid.copy(), stack)
    second.advance(15, 15)
    for _ in range(2):
        with pytest.raises(ValueError, match=r"^stack"):
            first.advance(15, 15)
    second.finish()
    assert (first.done, second.a.cells) == (False, expected(grid, "regions"))


@every_combination
@pytest.mark.parametrize("budgets", [(100, 0), (0, 100), (0, 0), (-1, -1)])
def test_a_claim_ends_on_any_budget(how, budgets):
    check(make_shape("pockets", 21, 17), 4, how, budgets)


@pytest.mark.parametrize("algorithm", ["simple", "regions"])
def test_a_keeper_on_a_wall_is_not_parted_from_anyone(algorithm):
    grid = parse_map("K.#..")
    grid.keepers.append(2)
    claim = Claim(grid, Stack(), algorithm=algorithm, stop_if_parted=True)
    claim.finish()
    assert (claim.parted, format_map(grid)) == (False, ["K.#oo"])


@pytest.mark.parametrize("paint", ["flood", "wipe"])
@pytest.mark.parametrize(
    ("algorithm", "text", "cells"),
    [("regions", "..#K#...", [2, 2, WALL, 0, WALL, 3, 3, 3]), ("simple", "K#.#..", [0, WALL, 3])],
)
def test_the_crop_is_chosen_from_the_area(paint, algorithm, text, cells):
    grid = parse_map(text)
    Claim(grid, Stack(), algorithm=algorithm, paint=paint, crop=lambda area: area).finish()
    assert list(grid.cells[: len(cells)]) == cells


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("index", lambda grid: SpanFlood(grid, Stack()).start(-1)),
        ("index", lambda grid: PixelFlood(grid, Stack()).start(3)),
        ("index", lambda grid: SpanFlood(parse_map("#"), Stack()).start(0)),
        ("ink", lambda grid: SpanFlood(grid, Stack()).start(0, WALL)),
        ("canvas", lambda grid: SpanFlood(grid, Stack()).paint_onto(bytearray(2), 1)),
        ("paint", lambda grid: SpanFlood(grid, Stack()).paint_onto(bytearray(3), 256)),
        ("crop", lambda grid: Claim(grid, Stack(), crop=lambda area: 256).finish()),
        ("keepers", lambda grid: Claim(Grid(3, 1, grid.cells, [-1]), Stack())),
        ("keepers", lambda grid: Claim(Grid(3, 1, grid.cells, [3]), Stack())),
        ("dike", lambda grid: Claim(grid, Stack(), dike=[3])),
        ("canvas", lambda grid: SpanFlood(grid, Stack()).paint_onto([0, 0, 0], 1)),
        ("canvas", lambda grid: SpanFlood(grid, Stack()).paint_onto(grid.cells, 1)),
        ("paint_onto", lambda grid: SpanFlood(grid, Stack()).paint_onto(bytearray(3), 1)),
        ("cells", lambda grid: Grid(3, 1, bytes(3))),
        ("cells", lambda grid: Grid(3, 1, [0, 0, 0])),
        ("cells", lambda grid: (grid.cells.pop(), SpanFlood(grid, Stack()).start(0))),
        ("cells", lambda grid: (grid.cells.pop(), Claim(grid, Stack()))),
        ("cells", lambda grid: Grid(2, 1, grid.cells)),
        ("width", lambda grid: Grid(0, 1, bytearray())),
        ("stack_bytes", lambda grid: Stack(2.5)),
    ],
)
def test_a_bad_argument_is_named(name, mistake):
    with pytest.raises(ValueError, match=f"^{name} "):
        mistake(parse_map("..."))


def test_the_queue_spreads_as_a_diamond_round_its_ring():
    grid, stack = parse_map("\n".join(["." * 9] * 9)), Stack(24)
    flood = QueueFlood(grid, stack)
    flood.start(40)
    flood.run(13)
    diamond = [(x, y) for y in range(9) for x in range(9) if abs(x - 4) + abs(y - 4) <= 3]
    assert [(i % 9, i // 9) for i, cell in enumerate(grid.cells) if cell == FRESH] == diamond
    assert sorted(stack.seeds()) == sorted(c for c in diamond if abs(c[0] - 4) + abs(c[1] - 4) == 3)
    assert (stack.head > 0, stack.overflows) == (True, 0)


def test_the_rows_flood_takes_every_touched_run_in_one_step():
    grid = parse_map("#.......\n..#..#.#\n#.#####.")
    flood = RowsFlood(grid, Stack())
    flood.start(4)
    assert (flood.run(2), format_map(grid)) == (2, ["#ooooooo", "oo#oo#o#", "#.#####."])


def test_the_recursive_flood_goes_as_deep_as_real_recursion_and_overflows_there():
    def depth(cells, x, y):
        cells[y][x] = "o"
        deepest = 0
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if cells[y + dy][x + dx] == ".":
                deepest = max(deepest, depth(cells, x + dx, y + dy))
        return deepest + 1

    for shape in ("open", "maze", "comb", "pillars"):
        grid = make_shape(shape, 21, 15)
        need = 4 * depth([list(row) for row in format_map(grid)], 1, 1)
        assert (
            check(grid, need, {"algorithm": "regions", "flood": "recursive"}, (7, 1)).stack.peak
            == need
        )
        for size in (need - 1, 2):
            flood = RecursiveFlood(grid.copy(), Stack(size))
            flood.start(22)
            with pytest.raises(
                StackOverflowError, match=f"^stack overflow: call {size // 4 + 1} deep"
            ):
                flood.finish()
            assert not flood.done


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pixel_floods_counts_do_not_depend_on_its_budget(shape):
    def counts(budget):
        claim = check(
            make_shape(shape, 41, 23),
            8,
            {"algorithm": "regions", "flood": "pixel"},
            (budget, budget),
        )
        return claim.steps, claim.stack.peak, claim.stack.overflows

    assert counts(1) == counts(999)


def test_a_row_that_does_not_fit_is_counted_and_marked():
    stack = Stack(2)
    flood = RowsFlood(parse_map("#..\n#..\n#.."), stack)
    flood.start(4)
    flood.run(1)
    assert (bytes(stack.memory), stack.overflows, flood.marked_rows()) == (bytes([1, 0]), 1, [2])
