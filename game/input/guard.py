"""Keeping a press that was meant for one screen off the screen that follows it."""

from ..rules.units import SECOND, Point

WITHIN = SECOND // 2
NEAR = 6  # pixels, by which a hand or a finger may stray between the halves of a double click


class Guard:
    def __init__(self) -> None:
        self._click: Point | None = None  # the last, until it is too old to be half of a double
        self._age = 0
        self._screen_changed = False
        self._deaf_for = 0  # frames

    @property
    def deaf(self) -> bool:
        """Whether choosing is ignored for now, by a button or by a click."""
        return self._deaf_for > 0

    def new_screen(self, deaf: bool = False) -> None:
        """The second half of a double click is ignored. With `deaf`, so is all choosing, briefly.

        That is for a screen that breaks in on play, or on which a press cannot be taken back.
        """
        self._screen_changed = True
        self._deaf_for = WITHIN if deaf else 0

    def follow(self, click: Point | None, other_press: bool) -> bool:
        """Call it once a frame. Tells whether this frame's click is to be ignored."""
        self._age += 1
        if self._deaf_for:
            self._deaf_for -= 1
        if other_press or self._age > WITHIN:
            self._click = None
        if not click:
            return False
        if self._click and self._screen_changed:
            strayed = max(abs(now - then) for now, then in zip(click, self._click, strict=True))
            if strayed <= NEAR:
                return True
        self._click, self._age, self._screen_changed = click, 0, False
        return self.deaf
