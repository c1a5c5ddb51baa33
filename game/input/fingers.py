"""From the touches on a page to swipes, taps and pinches."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..rules.units import DOWN, LEFT, RIGHT, SECOND, UP, Direction, Point
from ..screen import HEIGHT, WIDTH
from ..system.host import Touch, TouchPhase

SWIPE_LENGTH = 18  # of the page's pixels, which is about 3 mm
CLEAR_TURN = 1.5  # times as far along the new way as across it, for a finger that has not rested
RESTED_AFTER = SECOND // 5
TOGETHER = SECOND // 5  # the most frames between the landings of a two-finger tap
LONGEST_TAP = SECOND * 2 // 3  # a touch that stays longer is resting
GRIP = 24  # of the page's pixels: the rim that a hand grazes, and twice this at a corner
ECHO_FRAMES = 3  # for which Pyxel may still report a lifted finger as its mouse


@dataclass
class Finger:
    x: float  # where it was when it landed, or last went a swipe's length
    y: float
    since: int  # the frame in which it did
    way: Direction | None = None
    may_tap: bool = True


class Fingers:
    """`swipe`, `tap` and `two_finger_tap` last for one frame."""

    def __init__(self) -> None:
        self.swipe: Direction | None = None
        self.tap: Point | None = None  # in the picture's pixels, though it may lie outside
        self.two_finger_tap = False
        self._down: dict[int, Finger] = {}
        self._frame = 0
        self._touched_at = -ECHO_FRAMES

    @property
    def down(self) -> bool:
        return bool(self._down)

    @property
    def busy(self) -> bool:
        return self.down or self._frame - self._touched_at < ECHO_FRAMES

    def follow(self, touches: Iterable[Touch]) -> None:
        """Call it once a frame."""
        self._frame += 1
        self.swipe, self.tap, self.two_finger_tap = None, None, False
        for touch in touches:
            self._touched_at = self._frame
            if touch.phase is TouchPhase.DOWN:
                may_tap = not _is_grip(touch)
                self._down[touch.finger] = Finger(touch.x, touch.y, self._frame, may_tap=may_tap)
            elif touch.phase is TouchPhase.CANCEL:
                self._down.pop(touch.finger, None)
            elif finger := self._down.get(touch.finger):
                self._move(finger, touch)
                if touch.phase is TouchPhase.UP:
                    self._lift(self._down.pop(touch.finger), touch)

    def _move(self, finger: Finger, touch: Touch) -> None:
        """One long stroke is one swipe. To swipe again, a finger must turn or rest."""
        dx, dy = touch.x - finger.x, touch.y - finger.y
        across, along = sorted((abs(dx), abs(dy)))
        if along < SWIPE_LENGTH:
            return
        way = (RIGHT if dx > 0 else LEFT) if abs(dx) > abs(dy) else (DOWN if dy > 0 else UP)
        afresh = finger.way is None or self._frame - finger.since > RESTED_AFTER
        if afresh or (way != finger.way and along >= CLEAR_TURN * across):
            self.swipe = finger.way = way
        finger.x, finger.y, finger.since, finger.may_tap = touch.x, touch.y, self._frame, False

    def _lift(self, finger: Finger, touch: Touch) -> None:
        if not finger.may_tap or self._frame - finger.since > LONGEST_TAP:
            return
        partners = [
            other
            for other in self._down.values()
            if other.may_tap and abs(other.since - finger.since) <= TOGETHER
        ]
        for partner in partners:
            partner.may_tap = False
        if partners:
            self.two_finger_tap = True
        else:
            self.tap = _in_picture(touch)


class Pinch:
    """It is `on` from the landing of a second finger until every finger has lifted."""

    def __init__(self) -> None:
        self._down: set[int] = set()
        self._frames_left = 0

    @property
    def on(self) -> bool:
        return self._frames_left > 0

    def follow(self, touches: Iterable[Touch]) -> None:
        """Call it once a frame."""
        if self.on and not self._down:
            self._frames_left -= 1
        for touch in touches:
            if touch.phase is TouchPhase.DOWN:
                self._down.add(touch.finger)
                self._frames_left = ECHO_FRAMES if len(self._down) > 1 else 0
            elif touch.phase is not TouchPhase.MOVE:
                self._down.discard(touch.finger)


def _is_grip(touch: Touch) -> bool:
    """Whether it is off the picture, and where the hand that holds the phone would graze it."""
    (x, y), (width, height) = _in_picture(touch), touch.canvas
    if 0 <= x < WIDTH and 0 <= y < HEIGHT:
        return False
    to_edges = min(touch.x, width - touch.x), min(touch.y, height - touch.y)
    return min(to_edges) < GRIP or max(to_edges) < 2 * GRIP


def _in_picture(touch: Touch) -> Point:
    """Pyxel draws the picture in the middle of its canvas, as large as fits."""
    width, height = touch.canvas
    scale = min(width / WIDTH, height / HEIGHT)
    return (
        int((touch.x - width / 2) // scale) + WIDTH // 2,
        int((touch.y - height / 2) // scale) + HEIGHT // 2,
    )
