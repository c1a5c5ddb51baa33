"""Keeping the second half of a double click off the screen that the first half opened."""

from ..rules.units import SECOND, Point

WITHIN = SECOND // 2
NEAR = 6  # pixels, by which a hand or a finger may stray between the two


class DoubleClicks:
    def __init__(self) -> None:
        self._first: Point | None = None
        self._age = 0
        self._screen_changed = False

    def follow(self, click: Point | None, other_press: bool) -> bool:
        """Call it once a frame. Tells whether this click is to be ignored."""
        self._age += 1
        if other_press or self._age > WITHIN:
            self._first = None
        if not click:
            return False
        if self._first and self._screen_changed:
            strayed = max(abs(now - then) for now, then in zip(click, self._first, strict=True))
            if strayed <= NEAR:
                return True
        self._first, self._age, self._screen_changed = click, 0, False
        return False

    def screen_changed(self) -> None:
        self._screen_changed = True
