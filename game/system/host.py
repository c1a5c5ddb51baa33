"""What the game asks of the place where it runs. This is a desktop's answer; see also `page`."""

import atexit
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from itertools import count
from pathlib import Path
from typing import NamedTuple

from .files import PolderError, reason, write_text
from .save_places import SavePlace
from .terminal import give_up_output


class TouchPhase(Enum):
    DOWN = "touchstart"
    MOVE = "touchmove"
    UP = "touchend"
    CANCEL = "touchcancel"


class Touch(NamedTuple):
    """In the page's pixels, from the top left of Pyxel's canvas."""

    phase: TouchPhase
    finger: int
    x: float
    y: float
    canvas: tuple[float, float]  # its width and height


@dataclass(frozen=True)
class Build:
    """One export. Several can share a browser's storage, so each keeps its own options."""

    title: str = "Polder"
    key: str = ""  # empty for a build with nothing baked in
    baked: tuple[str, ...] = ()  # the names of the settings that it changes
    campaign: str = ""  # its code. It is no setting, so that a link to one coast leaves it be
    address: str = ""  # at which it is published, if that is not the page's own


class Host:
    """A desktop. Pyxel gives us neither its clipboard nor its focus."""

    can_quit = True
    has_clipboard = False
    has_touch = False
    has_latin_keys = False  # a Cyrillic key arrives as the Latin letter in its place
    covered = False  # by a panel of its own, which has the keys and the pointer

    def __init__(self, save_place: SavePlace, build: Build = Build()) -> None:
        self.save_place, self.build = save_place, build
        self.notify: Callable[[str], None] = lambda notice: None

    def lost_focus(self) -> bool:
        """Since it was last asked."""
        return False

    def on_leaving(self, act: Callable[[], None]) -> None:
        """`act` is called, between frames, when there may be no more of them."""
        atexit.register(act)

    def pasted(self) -> str:
        """Since it was last asked."""
        return ""

    def touches(self) -> list[Touch]:
        """Since it was last asked."""
        return []

    def show_pad(self, shown: bool) -> None:
        """Pyxel's on-screen pad. Without it the picture has the whole page."""

    def link(self, values: Mapping[str, object]) -> str:
        """What starts the game with these settings."""
        return " ".join(
            ["polder", *(f"--{name.replace('_', '-')} {value}" for name, value in values.items())]
        )

    def drop_from_address(self, names: Iterable[str]) -> None:
        """So that a reload does not bring these settings back."""

    def copy(self, text: str, code: str = "") -> None:
        """Tells the player what came of it. `code` is the same thing without a link."""
        try:
            print(text, flush=True)
        except OSError as error:
            give_up_output()
            raise PolderError(f"It cannot be printed: {reason(error)}") from error
        self.notify("It is printed in the terminal" if sys.stdout else "It needs a terminal")

    def offer_file(self, name: str, text: str) -> None:
        """Tells the player where it has gone. It never replaces a file. Raises PolderError."""
        stem, suffix = name.rsplit(".", 1)
        paths = (
            Path.home() / f"{stem}{f'-{number}' * (number > 1)}.{suffix}" for number in count(1)
        )
        path = next(path for path in paths if not path.exists())
        write_text(path, text)
        self.notify(f"Written to {path}")

    def ask_for_paste(self) -> None:
        """Give the player a way to paste, or to pick a text file, that needs no keyboard."""

    def uncover(self) -> None:
        """Close its panel."""
