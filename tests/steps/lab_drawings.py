"""What the tests of lab drawings share with others."""

import pytest

from game.fill import format_map

MINE = "K....\n.###.\n....."
LINKED = "\n".join(["." * 41] * 27)
HERE, THERE = (100, 24), (120, 24)  # open water on the first shape


def picture(driver):
    return "\n".join(format_map(driver.stage.scenes[1].grid))


def go_to(driver, shape):
    for _ in driver.scene.drawings.names():
        if driver.scene.shape != shape:
            driver.choose("shape")
    assert driver.scene.shape == shape


@pytest.fixture
def artist(start):
    """The Lab of a player who has a saved drawing."""
    start().stage.store.change(lambda save: setattr(save, "drawing", MINE))
    return lambda **flags: start(mode="lab", **flags)
