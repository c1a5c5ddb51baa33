"""Budgets, holes, and floods and claims that are interrupted."""

import pytest

from game.fill import (
    Claim,
    Phase,
    PixelFlood,
    QueueFlood,
    RowsFlood,
    SpanFlood,
    Stack,
    format_map,
    parse_map,
)

COMB = ".....\n.#.#.\n.#.#."
FULL_COMB = ["ooooo", "o#o#o", "o#o#o"]
every_flood = pytest.mark.parametrize("kind", [SpanFlood, PixelFlood, QueueFlood, RowsFlood])


def started(kind, stack_bytes=256, **how):
    flood = kind(parse_map(COMB), Stack(stack_bytes))
    flood.start(0, **how)
    return flood


def finished(grid, **how):
    claim = Claim(grid, Stack(2), **how)
    claim.finish()
    return claim


def test_holes_are_filled_by_starting_in_one_or_by_recovering():
    flood, other = (started(SpanFlood, 2, recover=False) for _ in range(2))
    flood.finish()
    other.finish()
    assert format_map(flood.grid) == ["ooooo", "o#.#.", "o#.#."]
    flood.recover = True
    flood.finish()
    assert format_map(flood.grid) == FULL_COMB
    other.start(7)
    other.finish()
    assert format_map(other.grid) == ["ooooo", "o#o#.", "o#o#."]


@every_flood
@pytest.mark.parametrize("budget", [0, -1])
def test_a_flood_with_no_budget_does_nothing(kind, budget):
    flood = started(kind)
    assert (flood.run(budget), flood.area, flood.done) == (0, 0, False)


def test_a_search_can_be_watched():
    flood = started(SpanFlood, 2)
    while flood.stack.used:
        flood.run(1)
    assert (flood.searching, flood.marked_rows()) == (False, [1])
    flood.run(1)
    assert (flood.searching, flood.at, flood.stack.seeds()) == (True, (2, 1), [(2, 1)])


@every_flood
@pytest.mark.parametrize(
    "interrupt",
    [
        Stack.reset,
        lambda stack: Claim(parse_map("."), stack),
        lambda stack: SpanFlood(parse_map("."), stack).start(0),
    ],
)
def test_a_flood_that_has_lost_its_stack_says_so_and_can_start_again(kind, interrupt):
    flood = started(kind)
    interrupt(flood.stack)
    with pytest.raises(ValueError, match=r"^stack"):
        flood.finish()
    assert (flood.done, flood.area) == (False, 0)
    flood.start(0)
    flood.finish()
    assert format_map(flood.grid) == FULL_COMB


def test_a_finished_flood_leaves_the_next_ones_seeds_alone():
    first = started(SpanFlood)
    first.finish()
    SpanFlood(parse_map(COMB), first.stack).start(4)
    assert (first.done, first.run(9), first.stack.seeds()) == (True, 0, [(4, 0)])


@pytest.mark.parametrize("phase", [Phase.SURVEY, Phase.PAINT])
def test_a_claim_whose_stack_was_reset_does_not_pass_for_done(phase):
    claim = Claim(parse_map(COMB), Stack())
    while claim.phase is not phase:
        claim.advance(1, 1)
    claim.stack.reset()
    with pytest.raises(ValueError, match=r"^stack"):
        claim.finish()


def test_a_claim_whose_crop_raised_does_not_pass_for_done():
    claim = Claim(parse_map(COMB), Stack(), crop=lambda area: {}[area])
    for _ in range(2):
        with pytest.raises(KeyError):
            claim.finish()


@pytest.mark.parametrize("paint", ["flood", "wipe"])
def test_a_crop_of_0_counts_cells_and_leaves_them_open(paint):
    claim = finished(parse_map("..#K#."), paint=paint, crop=lambda area: 0)
    assert (claim.claimed, format_map(claim.a)) == (3, ["..#K#."])


def test_each_dike_cell_starts_a_flood_where_seeds_are_dropped():
    claim = finished(parse_map(COMB), overflow="drop", dike=[13, 11, 1])
    assert format_map(claim.a) == FULL_COMB
