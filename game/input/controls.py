"""From keys, pads, sticks and the mouse to a few buttons, and from those to the rules' commands."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import Enum, auto

import pyxel

from ..rules import units
from ..rules.units import Command, Point
from ..view.screen import HEIGHT, WIDTH
from .keys import ARROWS, DEFAULT, ENTER, MOVES, SEATS, key_name

STICK_DEAD_ZONE = 14_000  # of 32768
REPEAT_AFTER, REPEAT_EVERY = 18, 4  # frames
IGNORE_BUTTONS = units.SECOND // 2  # when a panel breaks in on play, and they may still be mashed
PADS = range(4)
PAD_STRIDE = pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A
UNKNOWN = 0, 0  # where Pyxel has the mouse until it has heard of it
BACK_CORNER = 28, HEIGHT - 14  # a click left of and below this is the back button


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


Held = dict[Button, int]  # frames since each was pressed
Keys = Mapping[Button, Iterable[int]]

WAYS = dict(zip((Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT), units.DIRECTIONS, strict=True))
FIXED_KEYS: Keys = {button: (key,) for button, key in zip(WAYS, ARROWS, strict=True)} | {
    Button.CONFIRM: ENTER,
    Button.BACK: (pyxel.KEY_ESCAPE, pyxel.KEY_BACKSPACE),
    Button.PAUSE: (*ENTER, pyxel.KEY_ESCAPE),
    Button.EXTRA: (pyxel.KEY_TAB,),
}
PAD_KEYS: Keys = {
    Button.UP: (pyxel.GAMEPAD1_BUTTON_DPAD_UP,),
    Button.DOWN: (pyxel.GAMEPAD1_BUTTON_DPAD_DOWN,),
    Button.LEFT: (pyxel.GAMEPAD1_BUTTON_DPAD_LEFT,),
    Button.RIGHT: (pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT,),
    Button.BUILD: (pyxel.GAMEPAD1_BUTTON_A,),
    Button.CONFIRM: (pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_START),
    Button.BACK: (pyxel.GAMEPAD1_BUTTON_B,),
    Button.PAUSE: (pyxel.GAMEPAD1_BUTTON_START,),
    Button.EXTRA: (pyxel.GAMEPAD1_BUTTON_Y,),
}
STICKS = {
    pyxel.GAMEPAD1_AXIS_LEFTX: (Button.LEFT, Button.RIGHT),
    pyxel.GAMEPAD1_AXIS_LEFTY: (Button.UP, Button.DOWN),
}
PAD_NAMES = {"move": "D-pad", "build": "(A)", "back": "(B)", "pause": "Start", "stack": "(Y)"}
TYPED = {getattr(pyxel, f"KEY_{mark}"): mark for mark in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"}


class Controls:
    """In menus and in a game for one, every device counts. With two beavers each has its own."""

    def __init__(self, on_pad: bool = False) -> None:
        self.held: Held = {}
        self.on_pad = on_pad  # whether a pad was used after the keyboard
        self.pointing = False  # whether the mouse or a finger was used after both
        self.pointer: Point | None = None  # while it is inside the picture
        self.pointer_moved = False
        self.click: Point | None = None
        self.dragging = False
        self.mouse = UNKNOWN  # wherever it is, for a stroke that leaves the picture
        self._menu_keys: Held = {}
        self._seats: list[Held] = [{} for _ in SEATS]
        self._pads: list[Held] = [{} for _ in PADS]
        self._pad_seats: dict[int, int] = {}
        self._last_builder = 0  # the seat whose build key was last pressed
        self.bind(DEFAULT)

    def bind(self, keys: Mapping[str, int]) -> None:
        """In menus an arrow is always an arrow, whatever else it has been given to do."""
        self.keys = keys
        jobs = dict(zip(MOVES, WAYS, strict=True)) | {"build": Button.BUILD}
        self._seat_keys: list[Keys] = [
            {button: (keys[f"{seat} {job}"],) for job, button in jobs.items()} for seat in SEATS
        ]
        bound = [(button, key) for seat in self._seat_keys for button, (key,) in seat.items()]
        bound += [(Button.CONFIRM, key) for button, key in bound if button is Button.BUILD]
        self._all_keys = defaultdict(
            list, {button: list(fixed) for button, fixed in FIXED_KEYS.items()}
        )
        for button, key in [*bound, (Button.BACK, keys["back"]), (Button.EXTRA, keys["stack"])]:
            if key not in ARROWS:
                self._all_keys[button].append(key)

    def poll(self) -> None:
        self._menu_keys = _poll_keys(self._all_keys, self._menu_keys)
        self._seats = [_poll_keys(*pair) for pair in zip(self._seat_keys, self._seats, strict=True)]
        self._pads = [_poll_pad(slot, self._pads[slot]) for slot in PADS]
        self.held = _merged([self._menu_keys, *self._pads])
        self._poll_pointer()
        for seat, held in enumerate(self._seats):
            if held.get(Button.BUILD) == 0:
                self._last_builder = seat
        if pyxel.input_keys:
            self.on_pad = self.pointing = False
        for slot, held in enumerate(self._pads):
            if 0 in held.values():
                self.on_pad, self.pointing = True, False
                self._pad_seats.setdefault(slot, self._seat_for(slot))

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

    @property
    def pointed_at(self) -> Point | None:
        """The pointer, in a frame in which it has moved or clicked."""
        return self.pointer if self.pointer_moved or self.click else None

    @property
    def page_turn(self) -> int:
        """Left or right, or a click: back in the left third of the picture, and on elsewhere."""
        return (-1 if self.click[0] < WIDTH // 3 else 1) if self.click else self.across

    def typed(self) -> str:
        return "".join(mark for key, mark in TYPED.items() if pyxel.btnp(key))

    def letter_held(self) -> bool:
        return any(map(pyxel.btn, TYPED))

    def commands(self, players: int, auto_build: bool) -> list[Command]:
        if players == 1:
            return [_command(_merged([*self._seats, *self._pads]), auto_build)]
        return [
            _command(_merged([held, *self._pads_of(seat)]), auto_build)
            for seat, held in enumerate(self._seats)
        ]

    def say(self, words: str, seat: int | None = None) -> str:
        """Fill in {move}, {build}, {back}, {pause} and {stack}, for a seat or the last device."""
        if self.on_pad if seat is None else self._pads_of(seat):
            return words.format_map(PAD_NAMES)
        moves = [
            self.keys[f"{SEATS[seat or 0]} {move}"] for move in ("up", "left", "down", "right")
        ]
        return words.format(
            move="Arrows" if set(moves) == set(ARROWS) else " ".join(map(key_name, moves)),
            build=key_name(
                self.keys[f"{SEATS[self._last_builder if seat is None else seat]} build"]
            ),
            back="Esc",
            pause="Enter",
            stack="Tab",
        )

    def _pads_of(self, seat: int) -> list[Held]:
        return [self._pads[slot] for slot, taken in self._pad_seats.items() if taken == seat]

    def _seat_for(self, slot: int) -> int:
        """The first pad is Wren's, so that it can be mixed with the arrows, and the next is Pip's.

        One device can appear in two slots. A pad that moves just as another does is that pad.
        """
        twins = [
            seat for old, seat in self._pad_seats.items() if self._pads[old] == self._pads[slot]
        ]
        return twins[0] if twins else int(1 not in self._pad_seats.values())

    def _poll_pointer(self) -> None:
        before, self.mouse = self.mouse, (pyxel.mouse_x, pyxel.mouse_y)
        x, y = self.mouse
        self.pointer = (x, y) if 0 <= x < WIDTH and 0 <= y < HEIGHT else None
        self.pointer_moved = bool(self.pointer) and before not in (self.mouse, UNKNOWN)
        self.dragging = pyxel.btn(pyxel.MOUSE_BUTTON_LEFT) and (self.dragging or bool(self.pointer))
        self.click = self.pointer if pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT) else None
        self.pointing |= self.pointer_moved or bool(self.click)
        if self.click and x < BACK_CORNER[0] and y >= BACK_CORNER[1]:
            self.click, self.held[Button.BACK] = None, 0


def _poll_keys(keys: Keys, before: Held, shift: int = 0) -> Held:
    held: Held = {}
    for button, codes in keys.items():
        for code in codes:
            if pyxel.btn(code + shift):
                age = 0 if pyxel.btnp(code + shift) else before.get(button, -1) + 1
                held[button] = min(age, held.get(button, age))
    return held


def _poll_pad(slot: int, before: Held) -> Held:
    held = _poll_keys(PAD_KEYS, before, slot * PAD_STRIDE)
    for axis, buttons in STICKS.items():
        tilt = pyxel.btnv(axis + slot * PAD_STRIDE)
        if abs(tilt) > STICK_DEAD_ZONE:
            held.setdefault(buttons[tilt > 0], before.get(buttons[tilt > 0], -1) + 1)
    return held


def _merged(devices: Iterable[Held]) -> Held:
    held: Held = {}
    for device in devices:
        for button, age in device.items():
            held[button] = min(age, held.get(button, age))
    return held


def _command(held: Held, auto_build: bool) -> Command:
    newest = sorted((button for button in held if button in WAYS), key=held.__getitem__)
    move, other, *_ = [*(WAYS[button] for button in newest), None, None]
    building = Button.BUILD in held
    return Command(move, building or auto_build, other, hurry=building)
