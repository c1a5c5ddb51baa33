"""What the tests of swipes share with others."""

import pytest
import pyxel
from driver import Driver

from game.system.host import Host, Touch, TouchPhase


def touch(phase, x, y, finger=0):
    """In the picture's pixels, on an upright page with 200 more above it and below."""
    return Touch(phase, finger, x, y + 200, (256, 624))


class Phone(Host):
    has_touch = True
    waiting = ()

    def touches(self):
        touches, self.waiting = list(self.waiting), ()
        return touches


@pytest.fixture
def phone(start, monkeypatch):
    monkeypatch.setattr(Driver, "host", Phone)
    return start


def stroke(driver, place, move=(0, 0), end=TouchPhase.UP):
    """Pyxel, too, hears of it, as its mouse."""
    to = place[0] + move[0], place[1] + move[1]
    for phase, point in ((TouchPhase.DOWN, place), (TouchPhase.MOVE, to), (end, to)):
        driver.stage.host.waiting = [touch(phase, *point)]
        pyxel.set_mouse_pos(*point)
        driver.run(*(1,) if phase is end else (5, pyxel.MOUSE_BUTTON_LEFT))
