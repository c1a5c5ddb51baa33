"""The few buttons that every device comes down to."""

from collections.abc import Container, Iterable, Mapping, Sequence
from enum import Enum, auto

import pyxel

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


def held_by(jobs: Jobs, before: Held, spent: Container[int] = ()) -> Held:
    """What one device holds in this frame. Keys that are `spent` do nothing."""
    held: Held = {}
    for code in filter(pyxel.btn, jobs):
        if code not in spent:
            struck = pyxel.btnp(code)
            for button in jobs[code]:
                if struck or button not in held:
                    held[button] = before[button] + 1 if button in before and not struck else 0
    return held


def merged(devices: Iterable[Held]) -> Held:
    """A button that is held on two devices is as old as its newer press."""
    held: Held = {}
    for device in devices:
        for button in device:
            if button not in held or device[button] < held[button]:
                held[button] = device[button]
    return held
