"""The stack's figures, which Tab puts in the strip."""

import pytest
import pyxel


@pytest.mark.parametrize(("size", "seeds"), [(256, 3), (65536, 24000)])
def test_tab_counts_seeds_as_well_as_bytes(start, screen, size, seeds):
    driver = start(mode="open-sea", stack_bytes=size)
    driver.read_cards()
    for _ in range(seeds):
        driver.world.stack.push(9, 9)
    driver.world.stack.pop()
    driver.tap(pyxel.KEY_TAB)
    assert f"Seeds {seeds - 1}, peak {seeds} {2 * seeds - 2}/{size} bytes" in screen.words
