"""Watching a real window, under Xvfb."""

import time

import pytest
from PIL import ImageGrab

from game.palette import load_palette


def wait_for(condition, what):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail(f"waited in vain for {what}")


def share_of(display, role):
    """Of the game's picture."""
    palette, screen = load_palette("polder"), ImageGrab.grab(xdisplay=display).convert("RGB")
    counts = {int.from_bytes(rgb): n for n, rgb in screen.getcolors(1 << 20)}
    return counts.get(palette[role], 0) / max(1, sum(counts.get(c, 0) for c in palette))
