"""The fill, held against SciPy's labelling of the same maps."""

import itertools
import random
import tracemalloc

import numpy as np
import pytest
from scipy import ndimage

from game.fill import FRESH, OPEN, WALL, Claim, Grid, Phase, SpanFlood, Stack, format_map, parse_map
from game.lab.shapes import SHAPES, make_shape

COMBINATIONS = [
    {"algorithm": algorithm, "flood": flood, "paint": paint}
    for algorithm, flood, paint in itertools.product(
        ("simple", "regions"), ("span", "pixel"), ("flood", "wipe")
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
def test_shapes(how, shape):
    for size, keepers in itertools.product((2, 6, 256, 65536), (0, 1)):
        check(with_keepers(make_shape(shape, 71, 33), keepers, random.Random(2)), size, how)


@every_combination
@pytest.mark.parametrize("keepers", [0, 5, 600])
def test_far_more_regions_than_ids(how, keepers):
    cells = bytearray(WALL * (x % 3 == 2 or y % 2) for y in range(60) for x in range(90))
    check(with_keepers(Grid(90, 60, cells), keepers, random.Random(3)), 2, how)


@pytest.mark.parametrize("flood", ["span", "pixel"])
def test_the_largest_map_with_the_smallest_stack(flood):
    grid = make_shape("pillars", 256, 256)
    grid.cells[-300:] = bytes(300)  # open up to the very last cell
    assert check(grid, 2, {"algorithm": "regions", "flood": flood}).stack.overflows > 1000


def herringbone(width, height):
    cells = (y % 2 and (x + y // 2 * 3) % 6 != 0 for y in range(height) for x in range(width))
    return Grid(width, height, bytearray(WALL * wall for wall in cells))


@pytest.mark.parametrize("flood", ["span", "pixel"])
@pytest.mark.parametrize("shape", ["open", "comb", "pillars", "herringbone"])
def test_fault_11_memory_does_not_grow_with_the_region(flood, shape):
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
    assert large < small + 1000 < 5000  # 25 times the area; only a few rows' worth may differ


@every_combination
@pytest.mark.parametrize("shape", ["open", "comb", "maze"])
def test_a_frame_does_bounded_real_work(how, shape):
    grid = make_shape(shape, 101, 61)
    claim = Claim(grid, Stack(2), **how)
    frames = 0
    while not claim.done:
        steps, painted = claim.steps, claim.claimed
        claim.advance(20, 10)
        frames += 1
        assert claim.steps - steps <= 20 + 10 + 2 * grid.width
        assert grid.cells.count(FRESH) == claim.claimed <= painted + 10 * grid.width
    assert frames > 15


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
