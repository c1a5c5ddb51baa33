"""The few buttons that every device comes down to."""

from collections.abc import Iterable, Mapping, Sequence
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
Keys = Mapping[Button, Sequence[int]]  # Pyxel's codes for each button
Jobs = dict[int, list[Button]]  # the same, the other way round

WAYS = dict(zip((Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT), DIRECTIONS, strict=True))


def jobs_of(keys: Keys, shift: int = 0) -> Jobs:
    jobs: Jobs = {}
    for button, codes in keys.items():
        for code in codes:
            jobs.setdefault(code + shift, []).append(button)
    return jobs


def merged(devices: Iterable[Held]) -> Held:
    """A button that is held on two devices is as old as its newer press."""
    held: Held = {}
    for device in devices:
        for button in device:
            if button not in held or device[button] < held[button]:
                held[button] = device[button]
    return held
