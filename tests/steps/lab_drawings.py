"""What the tests of lab drawings share with others."""

import pytest

from game.fill import format_map
from game.storage.edit import Edit
from game.storage.save import OWN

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
    Edit(start().stage.store, lambda save: save.drawings, OWN).write(MINE)
    return lambda **flags: start(mode="lab", **flags)
