"""From keys, pads, the mouse and fingers to a few buttons, and on to the rules' commands."""

import re
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from itertools import chain

import pyxel

from ..rules.beavers.beaver import Beaver
from ..rules.units import Command, Point
from ..screen import FIELD_HEIGHT, HEIGHT, WIDTH
from ..system.host import Touch
from .buttons import WAYS as WAYS
from .buttons import Button as Button
from .buttons import Held, Jobs, Keys, jobs_of, merged
from .chords import Chords, command_held
from .cruise import Cruise
from .fingers import Fingers, Pinch
from .guard import Guard
from .keys import ARROWS, DEFAULT, ENTER, KEYPAD, MOVES, SEATS, key_name
from .pads import PadSeats, stick_way
from .steering import Steering

REPEAT_AFTER, REPEAT_EVERY = 18, 4  # frames
PADS = range(4)
PAD_STRIDE = pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A
UNKNOWN = 0, 0  # where Pyxel has the mouse until it has heard of it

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
    Button.BUILD: (pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_X),
    Button.CONFIRM: (pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_X, pyxel.GAMEPAD1_BUTTON_START),
    Button.BACK: (pyxel.GAMEPAD1_BUTTON_B, pyxel.GAMEPAD1_BUTTON_BACK),
    Button.PAUSE: (pyxel.GAMEPAD1_BUTTON_START,),
    Button.EXTRA: (pyxel.GAMEPAD1_BUTTON_Y,),
}
STICKS = [
    (pyxel.GAMEPAD1_AXIS_LEFTX + slot * PAD_STRIDE, pyxel.GAMEPAD1_AXIS_LEFTY + slot * PAD_STRIDE)
    for slot in PADS
]
PAD_JOBS = [jobs_of(PAD_KEYS, slot * PAD_STRIDE) for slot in PADS]
PAD_CODES, AXES = [*chain(*PAD_JOBS)], [*chain(*STICKS)]
PAD_NAMES = {"move": "D-pad", "build": "(A)", "back": "(B)", "pause": "Start", "stack": "(Y)"}
FINGER_NAMES = {
    "move": "Swipe",
    "build": "Tap",
    "back": "Back",
    "pause": "Bottom bar",
    "stack": "a two-finger tap",
    "across": "Tap < or >",
    "dike_keys": "Swipe",
    "lay_dike": "Swipe",
}
ON_SCREEN = ("{move}:", "{back}:", "{pause}:", "{stack}:")  # in a menu, a finger taps a target
TYPED = {getattr(pyxel, f"KEY_{mark}"): mark for mark in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"}


class Controls:
    """In menus and in a game for one, every device counts. With two beavers each has its own."""

    def __init__(self, letters: Container[str] = "") -> None:
        """`letters` are those that can be shown as a key's name."""
        self._letters = letters
        self.held: Held = {}
        self.on_pad = False  # whether a pad was used after the keyboard
        self.pointing = False  # whether the mouse or a finger was used after both
        self.pointer: Point | None = None  # while it is inside the picture
        self.pointer_moved = False
        self.click: Point | None = None
        self.dragging = False
        self.mouse = UNKNOWN  # wherever it is, for a stroke that leaves the picture
        self.typing = False  # whether the scene takes keys as text in this frame
        self.fingers = Fingers()
        self.pinch = Pinch()
        self.guard = Guard()
        self._swipes: bool | None = None  # whether a touch screen is swiped, if there is one
        self._cruise = Cruise()
        self._menu_keys: Held = {}
        self._pad_buttons: Held = {}  # of all the pads
        self._seats: list[Held] = [{} for _ in SEATS]
        self._pads: list[Held] = [{} for _ in PADS]
        self._sticks: list[Button | None] = [None for _ in PADS]
        self._pad_seats = PadSeats()
        self._steerings = [Steering() for _ in SEATS]
        self._last_builder = 0  # the seat whose build key was last pressed
        self._spent: set[int] = set()  # keys that were down when the keys were rebound
        self._chords = Chords()
        self.bind(DEFAULT)

    def bind(self, keys: Mapping[str, int]) -> None:
        """In menus an arrow is always an arrow, whatever else it has been given to do.

        The keypad's arrows do as the arrows do, unless they have jobs of their own.
        """
        self.keys = keys
        self._named: dict[object, Mapping[str, str]] = {}  # what `_names` has worked out
        jobs = dict(zip(MOVES, WAYS, strict=True)) | {"build": Button.BUILD}
        seat_keys = [
            {button: (keys[f"{seat} {job}"],) for job, button in jobs.items()} for seat in SEATS
        ]
        bound = [(button, key) for seat in seat_keys for button, (key,) in seat.items()]
        bound += [(Button.CONFIRM, key) for button, key in bound if button is Button.BUILD]
        self._all_keys = defaultdict(
            list, {button: list(fixed) for button, fixed in FIXED_KEYS.items()}
        )
        for button, key in [*bound, (Button.BACK, keys["back"]), (Button.EXTRA, keys["stack"])]:
            if key not in ARROWS:
                self._all_keys[button].append(key)
        if not self._all_keys[Button.BUILD]:  # both are arrows, and the editors need one
            spare = next(key for key in (pyxel.KEY_SPACE, *TYPED) if key not in keys.values())
            self._all_keys[Button.BUILD].append(spare)
            self._all_keys[Button.CONFIRM].append(spare)
        self._menu_jobs, self._seat_jobs = jobs_of(self._all_keys), [*map(jobs_of, seat_keys)]
        for device in (self._menu_jobs, *self._seat_jobs):
            for arrow, twin in KEYPAD.items():
                if arrow in device and twin not in keys.values():
                    device[twin] = device[arrow]

    def rebind(self, keys: Mapping[str, int]) -> None:
        """A key that is down does not do its new job until it is pressed again."""
        self._spent = set(filter(pyxel.btn, keys.values()))
        self.bind(keys)

    def use_touch(self, swipes: bool) -> None:
        """A touch screen is worked by swipes and taps, or else by Pyxel's on-screen pad."""
        if swipes != self._swipes:
            self._swipes = self.pointing = swipes
            self.on_pad = not swipes

    def poll(self, touches: Sequence[Touch] = (), strokes: bool = False) -> None:
        """With `strokes` a finger draws, so it is a mouse and does not swipe."""
        self.typing = False
        self._poll_keys()
        if self._pad_buttons or any(map(pyxel.btn, PAD_CODES)) or any(map(pyxel.btnv, AXES)):
            self._pads = [self._poll_pad(slot) for slot in PADS]
            self._pad_seats.follow(self._pads)
            self._pad_buttons = merged(self._pads)
        self.held = merged([self._menu_keys, self._pad_buttons])
        if self._swipes is None:
            self._poll_mouse()
        else:
            self._poll_touches(touches, strokes)
        if self.guard.follow(self.click, 0 in self.held.values()):
            self.click = self.pointer = self.fingers.tap = None
        if pyxel.input_keys:
            self.on_pad = self.pointing = False
        if self._pad_buttons and 0 in self._pad_buttons.values():
            self.on_pad, self.pointing = True, False

    def pressed(self, button: Button) -> bool:
        if self.held.get(button) != 0:
            return False
        return not (self.guard.deaf and button in (Button.CONFIRM, Button.BUILD))

    def take_click_as(self, button: Button) -> None:
        self.click, self.held[button] = None, 0

    def repeated(self, button: Button) -> bool:
        """Pressed, or held for long enough to repeat."""
        frames = self.held.get(button, -1)
        return frames == 0 or (frames >= REPEAT_AFTER and frames % REPEAT_EVERY == 0)

    @property
    def swiping(self) -> bool:
        """Whether the player is using swipes and taps, and has no buttons."""
        return bool(self._swipes) and self.pointing

    @property
    def pausing(self) -> bool:
        """The pause button, or a click or a tap anywhere on the status strip."""
        point = self.click or (self.fingers.tap and _inside(self.fingers.tap))
        return self.pressed(Button.PAUSE) or bool(point and point[1] >= FIELD_HEIGHT)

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

    def shortcut(self, *keys: int) -> bool:
        """Whether one of them was struck, and has no other meaning. Ask after the scene has run."""
        struck = {*filter(pyxel.btnp, keys)} - {*self.keys.values()}
        return bool(struck) and not (self.typing or command_held())

    def typed(self) -> str:
        self.typing = True
        if command_held():
            return ""
        return "".join(mark for key, mark in TYPED.items() if pyxel.btnp(key))

    def digits(self) -> str:
        return "".join(filter("0123456789".__contains__, pyxel.input_text))

    def letter_held(self) -> bool:
        return any(map(pyxel.btn, TYPED))

    def commands(self, beavers: Sequence[Beaver], auto_build: bool) -> list[Command]:
        """One for each beaver. Call it once in each frame of play."""
        commands = []
        for seat, beaver in enumerate(beavers):
            if len(beavers) == 1:
                held = merged([*self._seats, self._pad_buttons])
            else:
                held = merged([self._seats[seat], *self._pads_of(seat)])
            commands.append(self._steerings[seat].command(held, beaver, auto_build))
        if not self._swipes:
            return commands
        if self.fingers.tap or commands[0].move:
            self.stop()
        cruising = self._cruise.command(self.fingers.swipe, beavers[0])
        if not commands[0].move and (cruising.move or self.fingers.down):
            commands[0] = cruising._replace(hurry=self.fingers.down)
        return commands

    def stop(self) -> None:
        """Pip no longer keeps going from the last swipe."""
        self._cruise.stop()

    def say(self, words: str, seat: int | None = None) -> str:
        """Fill in {build} and the other keys of FINGER_NAMES, for a seat or for the last device.

        Words of the form "{build}: go on" are a menu's prompt, and name the keys that work there.
        """
        return words.format_map(self._names(seat, "}:" in words)) if "{" in words else words

    def prompts(self, words: str) -> str:
        """A menu's prompts, with two or more spaces between them. A finger needs only some."""
        if self.swiping:
            needed = (part for part in re.split("  +", words) if not part.startswith(ON_SCREEN))
            words = "    ".join(needed)
        return words.format_map(self._names(None, in_menu=True)) if "{" in words else words

    def key_name(self, key: int) -> str:
        return key_name(key, self._letters)

    def _names(self, seat: int | None, in_menu: bool) -> Mapping[str, str]:
        if self.swiping and not seat:
            return FINGER_NAMES
        on_pad = self.on_pad if seat is None else bool(self._pads_of(seat))
        if (key := (seat, in_menu, on_pad, self._last_builder)) not in self._named:
            names = PAD_NAMES if on_pad else self._key_names(seat, in_menu)
            self._named[key] = names | {
                "across": "Left, right",
                "dike_keys": f"{names['move']} + {names['build']}",
                "lay_dike": f"Hold {names['build']} and steer",
            }
        return self._named[key]

    def _key_names(self, seat: int | None, in_menu: bool) -> dict[str, str]:
        mover, builder = SEATS[seat or 0], SEATS[self._last_builder if seat is None else seat]
        moves = [self.keys[f"{mover} {move}"] for move in ("up", "left", "down", "right")]
        fixed = {"back": Button.BACK, "pause": Button.PAUSE, "stack": Button.EXTRA}
        build = self.keys[f"{builder} build"]
        if in_menu and build in ARROWS:
            build = self._all_keys[Button.BUILD][0]
        arrows = in_menu or set(moves) == set(ARROWS)
        return {
            "move": "Arrows" if arrows else " ".join(map(self.key_name, moves)),
            "build": self.key_name(build),
            **{job: self.key_name(FIXED_KEYS[button][0]) for job, button in fixed.items()},
        }

    def _pads_of(self, seat: int) -> list[Held]:
        return [self._pads[slot] for slot in self._pad_seats.slots_of(seat)]

    def _poll_keys(self) -> None:
        if self._spent:
            self._spent = {key for key in self._spent if pyxel.btn(key) and not pyxel.btnp(key)}
        chords = self._chords
        history = chords.poll(self.keys)
        chorded = self._spent | chords.letters
        self._menu_keys = _held_by(self._menu_jobs, self._menu_keys, chorded) | history
        spent = self._spent if chords.is_game_key else chorded
        for seat, jobs in enumerate(self._seat_jobs):
            held = self._seats[seat] = _held_by(jobs, self._seats[seat], spent)
            if held and held.get(Button.BUILD) == 0 and not chords.letters:
                self._last_builder = seat

    def _poll_pad(self, slot: int) -> Held:
        before, (x, y) = self._pads[slot], map(pyxel.btnv, STICKS[slot])
        held = _held_by(PAD_JOBS[slot], before)
        way = self._sticks[slot] = stick_way(x, y, self._sticks[slot]) if x or y else None
        if way:
            held.setdefault(way, before.get(way, -1) + 1)
        return held

    def _poll_touches(self, touches: Sequence[Touch], strokes: bool) -> None:
        if self._swipes and not strokes:
            self.fingers.follow(touches)
        elif self.fingers.busy:
            self.fingers = Fingers()
        if self.fingers.busy:
            self._poll_fingers()
        else:
            self._poll_mouse()
        self.pinch.follow(touches)
        if strokes and self.pinch.on:
            self.click, self.dragging, self.pointer_moved = None, False, False

    def _poll_fingers(self) -> None:
        """Pyxel takes every touch for a press of its mouse. Here only a tap is a click."""
        tap = self.fingers.tap
        self.mouse = tap or (pyxel.mouse_x, pyxel.mouse_y)
        self.click = self.pointer = _inside(tap) if tap else None
        self.pointer_moved = self.dragging = self.on_pad = False
        self.pointing = True
        if self.fingers.two_finger_tap:
            self.held[Button.EXTRA] = 0

    def _poll_mouse(self) -> None:
        before, self.mouse = self.mouse, (pyxel.mouse_x, pyxel.mouse_y)
        self.pointer = _inside(self.mouse)
        self.dragging = pyxel.btn(pyxel.MOUSE_BUTTON_LEFT) and (self.dragging or bool(self.pointer))
        moved = bool(self.pointer) and before not in (self.mouse, UNKNOWN)
        # A finger cannot hover, though its last place shifts when the picture is refitted.
        self.pointer_moved = moved and (self.dragging or self._swipes is None)
        self.click = self.pointer if pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT) else None
        self.pointing |= self.pointer_moved or bool(self.click)


def _held_by(jobs: Jobs, before: Held, spent: Container[int] = ()) -> Held:
    """What one device holds in this frame. Keys that are `spent` do nothing."""
    held: Held = {}
    for code in filter(pyxel.btn, jobs):
        if code not in spent:
            struck = pyxel.btnp(code)
            for button in jobs[code]:
                if struck or button not in held:
                    held[button] = before[button] + 1 if button in before and not struck else 0
    return held


def _inside(point: Point) -> Point | None:
    return point if 0 <= point[0] < WIDTH and 0 <= point[1] < HEIGHT else None
