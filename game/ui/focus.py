"""A screen's list of targets, which keys, pads, the mouse and fingers all work. It never draws."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pyxel

from ..input.controls import Button, Controls
from ..rules.units import Direction, Point
from ..sound.audio import Audio, Click
from .layout import FINGER, Box
from .slider import Slider

NOWHERE = Box(0, 0, 0, 0)
MOST_DIGITS = 4
SIDEWAYS_COST = 4  # a pixel off the line of travel counts as this many along it


@dataclass
class Target:
    """With `choose` it is a button. With `adjust` it is a setting, which left and right step."""

    id: str
    label: str = ""
    choose: Callable[[], object] | None = None
    value: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    help: str = ""
    box: Box = NOWHERE
    less: Box = NOWHERE  # where a click steps a setting back. Elsewhere it steps on
    slider: Slider | None = None  # lets its number be dragged along `track`, or typed
    track: Box = NOWHERE
    repeats: bool = False  # for as long as the button is held
    pointer_only: bool = False  # it can be clicked, but it never takes the focus
    look_first: bool = False  # one click gives it the focus, and the next chooses it
    sideways: bool = False  # left and right step it, wherever the focus is
    presses: Button | None = None  # a click on it is a press of this button


@dataclass
class Cursor:
    """All that a screen keeps of its focus from frame to frame."""

    row: int = 0  # in the list of targets
    typed: str = ""  # a number that has not been entered yet
    sliding: bool = False


@lru_cache(512)
def id_of(name: str) -> str:
    """For a target that is known only by a name, such as a coast: "Eel Bay" is "eel-bay"."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


def button(label: str, choose: Callable[[], object], help: str = "") -> Target:
    return Target(id_of(label), label, choose, help=help)


def page_turner(box: Box, turn: Callable[[int], object]) -> Target:
    """Left and right turn the page. So does a click: back in the box's left third, or else on."""
    less = box.columns(3)[0]
    return Target("page", adjust=turn, box=box, less=less, pointer_only=True, sideways=True)


def row_at(targets: Sequence[Target], point: Point) -> int | None:
    """Which target a click there is for. Where boxes overlap, it is the smallest."""
    under = [(target.box, row) for row, target in enumerate(targets)]
    sizes = [(box.width * box.height, row) for box, row in under if box.holds(point)]
    return min(sizes)[1] if sizes else None


@dataclass
class Focus:
    _controls: Controls
    _audio: Audio
    targets: Sequence[Target]
    _cursor: Cursor

    @property
    def index(self) -> int:
        return min(self._cursor.row, len(self.targets) - 1)

    @property
    def target(self) -> Target:
        """The one that has the focus."""
        return self.targets[self.index]

    def __getitem__(self, id: str) -> Target:
        return self.targets[self.index_of(id)]

    def index_of(self, id: str) -> int:
        return [target.id for target in self.targets].index(id)

    def move_to(self, id: str) -> None:
        self._cursor.row = self.index_of(id)

    def update(self) -> None:
        """One action in a frame, since an action may close the scene."""
        controls, target = self._controls, self.target
        confirm = controls.repeated if target.repeats else controls.pressed
        if self.follow_typing() or self.follow_pointer():
            pass
        elif confirm(Button.CONFIRM):
            self._use(target, 1)
        elif controls.down or controls.across:
            way = (0, controls.down) if controls.down else (controls.across, 0)
            if not target.adjust:
                target = next((other for other in self.targets if other.sideways), target)
            if way[0] and target.adjust:
                self._use(target, way[0])
            elif (row := self.next_from(self.index, way)) != self.index:
                self._cursor.row = row
                self._audio.click(Click.MOVE)

    def next_from(self, index: int, way: Direction) -> int:
        """The nearest target that way. Past the last, the focus comes round from the far side."""
        here = self.targets[index].box
        ahead, behind = [], []
        for other, target in enumerate(self.targets):
            if other == index or target.pointer_only:
                continue
            along, aside, off_centre = _bearing(here, target.box, way)
            if along >= 0:
                ahead.append((along + SIDEWAYS_COST * aside, off_centre, other))
            elif not aside:
                behind.append((along, off_centre, other))
        return min(ahead or behind, default=(index,))[-1]

    def follow_typing(self) -> bool:
        """Tell whether it took this frame's key. Ask before Back, since Backspace erases here."""
        controls, cursor, target = self._controls, self._cursor, self.target
        if not target.slider:
            return False
        if digits := controls.digits():
            cursor.typed = (cursor.typed + digits)[:MOST_DIGITS]
            return True
        if cursor.typed and pyxel.btnp(pyxel.KEY_BACKSPACE):
            cursor.typed = cursor.typed[:-1]
            return True
        if cursor.typed and (controls.click or any(map(controls.pressed, Button))):
            typed, cursor.typed = cursor.typed, ""
            target.slider.take(target.label, typed)
            self._audio.click(Click.MOVE)
            return controls.pressed(Button.CONFIRM)
        return bool(cursor.typed)

    def follow_pointer(self) -> bool:
        """Tell whether a target was clicked or dragged."""
        controls, cursor = self._controls, self._cursor
        if not cursor.sliding:
            pointer = controls.pointed_at
            if not pointer or (row := row_at(self.targets, pointer)) is None:
                return False
            target, had_focus = self.targets[row], row == self.index
            if not target.pointer_only and (controls.click or not target.look_first):
                cursor.row = row
            if not controls.click:
                return False
            if target.look_first and not had_focus:
                self._audio.click(Click.MOVE)
            elif target.less.holds(pointer):
                self._use(target, -1)
            elif not target.slider or pointer[0] >= target.less.right:
                self._use(target, 1)
            else:
                cursor.sliding = target.track.inset(-FINGER // 2).holds(pointer)
        if cursor.sliding and self.target.slider:
            self.target.slider.drag(self.target.track, controls.mouse[0])
        cursor.sliding &= controls.dragging  # only now: a slow frame holds a move and its release
        return True

    def _use(self, target: Target, step: int) -> None:
        if target.adjust:
            target.adjust(step)
        elif target.choose:
            target.choose()
        else:
            return
        self._audio.click(Click.MOVE if target.adjust or target.repeats else Click.CHOOSE)


def _bearing(here: Box, there: Box, way: Direction) -> tuple[int, int, int]:
    """The gap to a box along a way, the gap to one side, and how far its middle is off the line."""
    if way[0]:
        here, there = (Box(y, x, height, width) for x, y, width, height in (here, there))
    along = there.y - here.bottom if sum(way) > 0 else here.y - there.bottom
    aside = max(0, there.x - here.right + 1, here.x - there.right + 1)
    return along, aside, abs(there.middle[0] - here.middle[0])
