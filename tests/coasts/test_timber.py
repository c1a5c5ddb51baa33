"""A coast must have timber for the ponds that its target needs."""

import pytest

from game.coasts import read_coast, to_code
from game.coasts.checks import find_fault
from game.rules.sea.coast import FOOTPATH_TILE, Coast


def ten_ponds(timber, target):
    rows = [["#"] * 32 for _ in range(26)]
    for pond in range(10):
        for row in rows[1:23]:
            row[1 + 3 * pond : 3 + 3 * pond] = ".."
        rows[5][1 + 3 * pond], rows[23][1 + 3 * pond] = "E", "+"
    rows[24][1:29], rows[0][1] = "+" * 28, "P"
    tiles = tuple("".join(row).replace("+", FOOTPATH_TILE) for row in rows)
    return Coast("Ponds", tiles, goal="timber", timber=timber, target=target)


@pytest.mark.parametrize(("timber", "target", "short"), [(1, 99, 1), (4, 99, 0), (1, 30, 0)])
def test_each_pond_needs_a_dike_and_a_coast_short_of_timber_still_opens(timber, target, short):
    coast = ten_ponds(timber, target)
    fault = "needs 10 dikes, one for each pond, but has timber for 1" if short else None
    assert (str(find_fault(coast)), read_coast(to_code(coast))) == (str(fault), coast)
