"""What the game needs from its platform. `Host` is the desktop, and `page.PageHost` the browser."""

import atexit
import errno
import io
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from itertools import count
from pathlib import Path
from typing import NamedTuple

from .files import PolderError, reason, write_text
from .save_places import SavePlace


class TouchPhase(Enum):
    DOWN = "touchstart"
    MOVE = "touchmove"
    UP = "touchend"
    CANCEL = "touchcancel"


class Touch(NamedTuple):
    """A touch event, in the page's pixels from the top left of the room that the picture has."""

    phase: TouchPhase
    finger: int
    x: float
    y: float
    canvas: tuple[float, float]  # its width and height


class Typed(NamedTuple):
    """What stands in the host's text box."""

    words: str
    done: bool


@dataclass(frozen=True)
class Build:
    """One export. Several can share a browser's storage, so each keeps its own options."""

    key: str = ""  # empty for a build with nothing baked in
    baked: tuple[str, ...] = ()  # the names of the settings that it changes
    # The code of its campaign; this is not a setting, so a link to one coast does not replace it.
    campaign: str = ""
    address: str = ""  # at which it is published, if that is not the page's own


class Host:
    """A desktop. Pyxel gives us neither its clipboard nor its focus."""

    can_quit = True
    files_change = True  # another program may save one that the game has read
    link_name = "command"  # what the player knows a link as
    has_clipboard = False
    has_touch = False
    has_latin_keys = False  # a Cyrillic key arrives as the Latin letter in its place
    is_ios_app = False  # on the Home Screen, where it may not see the browser's save
    covered = False  # whether the host's own panel is open and takes the keys and the pointer

    def __init__(self, save_place: SavePlace, build: Build = Build()) -> None:
        self.save_place, self.build = save_place, build
        self.notify: Callable[[str], None] = lambda notice: None

    def lost_focus(self) -> bool:
        """Whether, since the last call, it has lost focus or a pad, or been asked to pause."""
        return False

    def on_leaving(self, act: Callable[[], None]) -> None:
        """Call `act`, between frames, whenever the game may be about to close."""
        atexit.register(act)

    def pasted(self) -> str:
        """The text pasted since the last call."""
        return ""

    def touches(self) -> list[Touch]:
        """The touch events since the last call."""
        return []

    def show_pad(self, shown: bool) -> None:
        """Show or hide Pyxel's on-screen pad. Without it the picture has the whole page."""

    def surround(self, width: int, height: int, colours: Mapping[str, int]) -> None:
        """Colour whatever the host shows round a picture of this size."""

    def allow_pause(self, allowed: bool) -> None:
        """Light or dim the host's pause button."""

    def link(self, values: Mapping[str, object]) -> str:
        """What starts the game with these settings."""
        return " ".join(
            ["polder", *(f"--{name.replace('_', '-')} {value}" for name, value in values.items())]
        )

    def set_address(self, values: Mapping[str, object], names: Iterable[str]) -> None:
        """Put these settings in the page's address, for a reload, in place of all with `names`."""

    def copy(self, text: str, code: str = "", name: str = "result") -> None:
        """Hand over text to share, and tell the player how.

        `code` is the same thing without a link, and `name` is what a notice calls it.
        """
        try:
            print(text, flush=True)
        except OSError as error:
            give_up_output()
            raise PolderError(f"The {name} cannot be printed: {reason(error)}") from error
        where = "is printed in the terminal" if sys.stdout else "needs a terminal"
        self.notify(f"The {name} {where}")

    def offer_file(self, name: str, text: str) -> None:
        """Write a new file, never replacing one, and tell the player where. Raises PolderError."""
        stem, suffix = name.rsplit(".", 1)
        paths = (
            Path.home() / (f"{stem}-{number}.{suffix}" if number > 1 else name)
            for number in count(1)
        )
        path = next(path for path in paths if not path.exists())
        write_text(path, text)
        self.notify(f"The file is saved as {path}")

    def ask_for_paste(self) -> None:
        """Give the player a way to paste, or to pick a text file, that needs no keyboard."""

    def ask_for_text(self, title: str, problem: str, words: str, longest: int) -> None:
        """Show a text box, for which a phone brings up its own keyboard."""

    def typed(self) -> Typed | None:
        """The text box's contents, if they have changed or been accepted since the last call."""
        return None

    def uncover(self) -> None:
        """Close its panel."""


def print_any_letter() -> None:
    """Print characters that the console cannot show as escapes, instead of failing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def give_up_output() -> None:
    """Drop standard output after a failed write, or Python would retry it on exit."""
    sys.stdout = None


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL
    )
