"""The few buttons that every device comes down to."""

from collections.abc import Iterable
from enum import Enum, auto

from ..rules.units import DIRECTIONS


class Button(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    BUILD = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    EXTRA = auto()
    UNDO = auto()
    REDO = auto()

    __hash__ = object.__hash__  # Enum's own is in Python, and is called many times a frame


Held = dict[Button, int]  # frames since each was pressed

WAYS = dict(zip((Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT), DIRECTIONS, strict=True))


def merged(devices: Iterable[Held]) -> Held:
    """A button that is held on two devices is as old as its newer press."""
    held: Held = {}
    for device in devices:
        for button, age in device.items():
            held[button] = min(age, held.get(button, age))
    return held
