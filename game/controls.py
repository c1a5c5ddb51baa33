"""From keys, pad and stick to a few buttons, and from those to the rules' command."""

from enum import Enum, auto

import pyxel

from .rules import units
from .rules.units import Command

STICK_DEAD_ZONE = 14_000  # of 32768
REPEAT_AFTER, REPEAT_EVERY = 18, 4  # frames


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


_BUILD = pyxel.KEY_Z, pyxel.KEY_SPACE, pyxel.GAMEPAD1_BUTTON_A
_ENTER = pyxel.KEY_RETURN, pyxel.KEY_KP_ENTER, pyxel.GAMEPAD1_BUTTON_START
BINDINGS = {
    Button.UP: (pyxel.KEY_UP, pyxel.KEY_W, pyxel.GAMEPAD1_BUTTON_DPAD_UP),
    Button.DOWN: (pyxel.KEY_DOWN, pyxel.KEY_S, pyxel.GAMEPAD1_BUTTON_DPAD_DOWN),
    Button.LEFT: (pyxel.KEY_LEFT, pyxel.KEY_A, pyxel.GAMEPAD1_BUTTON_DPAD_LEFT),
    Button.RIGHT: (pyxel.KEY_RIGHT, pyxel.KEY_D, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT),
    Button.BUILD: _BUILD,
    Button.CONFIRM: _BUILD + _ENTER,
    Button.BACK: (pyxel.KEY_X, pyxel.KEY_ESCAPE, pyxel.KEY_BACKSPACE, pyxel.GAMEPAD1_BUTTON_B),
    Button.PAUSE: (*_ENTER, pyxel.KEY_ESCAPE),
    Button.EXTRA: (pyxel.KEY_TAB, pyxel.KEY_C, pyxel.GAMEPAD1_BUTTON_Y),
}
WAYS = {
    Button.UP: units.UP,
    Button.DOWN: units.DOWN,
    Button.LEFT: units.LEFT,
    Button.RIGHT: units.RIGHT,
}
TYPED = {getattr(pyxel, f"KEY_{mark}"): mark for mark in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"}


class Controls:
    def __init__(self) -> None:
        self.held: dict[Button, int] = {}  # frames since each was pressed

    def poll(self) -> None:
        held = {
            button: 0 if any(map(pyxel.btnp, keys)) else self.held.get(button, -1) + 1
            for button, keys in BINDINGS.items()
            if any(map(pyxel.btn, keys))
        }
        for axis, less, more in (
            (pyxel.GAMEPAD1_AXIS_LEFTX, Button.LEFT, Button.RIGHT),
            (pyxel.GAMEPAD1_AXIS_LEFTY, Button.UP, Button.DOWN),
        ):
            tilt = pyxel.btnv(axis)
            if abs(tilt) > STICK_DEAD_ZONE:
                button = less if tilt < 0 else more
                held.setdefault(button, self.held.get(button, -1) + 1)
        self.held = held

    def pressed(self, button: Button) -> bool:
        return self.held.get(button) == 0

    def repeated(self, button: Button) -> bool:
        """Pressed, or held for long enough to repeat."""
        frames = self.held.get(button, -1)
        return frames == 0 or (frames >= REPEAT_AFTER and frames % REPEAT_EVERY == 0)

    @property
    def across(self) -> int:
        return self.repeated(Button.RIGHT) - self.repeated(Button.LEFT)

    @property
    def down(self) -> int:
        return self.repeated(Button.DOWN) - self.repeated(Button.UP)

    def typed(self) -> str:
        return "".join(mark for key, mark in TYPED.items() if pyxel.btnp(key))

    def letter_held(self) -> bool:
        return any(map(pyxel.btn, TYPED))

    def command(self, auto_build: bool) -> Command:
        newest = sorted(
            (button for button in self.held if button in WAYS), key=self.held.__getitem__
        )
        move, other, *_ = [*(WAYS[button] for button in newest), None, None]
        building = Button.BUILD in self.held
        return Command(move, building or auto_build, other, hurry=building)
