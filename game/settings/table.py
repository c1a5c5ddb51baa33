"""The one table of settings. Flags, files, page parameters and the options screen all read it."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from enum import Enum
from typing import Any, Literal, get_args
from urllib.parse import urlsplit

from ..coasts import Campaign, find_code
from ..coasts.campaign import LONGEST
from ..coasts.keys import read_words
from ..coasts.tilemap import MOST_COASTS
from ..expedition.forces import TOP_FORCE
from ..fill import Algorithm, FloodKind, Overflow, Paint
from ..fill.stack import MAX_BYTES, MIN_BYTES
from ..ghosts import find_ghost
from ..palette import BUILT_IN, DEFAULT_PALETTE, find_colours
from ..resources.files import GameFiles
from ..rules.goal import HIGHEST_TARGET
from ..rules.points.score import MOST_LIVES
from ..rules.tuning import BUDGETS, Pacing, Pump, Tuning
from ..system.chat import plain
from ..system.files import TRUTHS, PolderError
from .hertz import read_hertz, show_hertz
from .maps import find_map_code

Value = int | str | bool
Values = dict[str, Value]

PUMPS: dict[str, Values] = {
    "Steam pump": {"flood": "span", "stack_bytes": 256, "pacing": "steps"},
    "Fountain": {"flood": "queue", "stack_bytes": 1024, "pacing": "steps"},
    "Arcade": {"flood": "span", "stack_bytes": 256, "pacing": "cycles"},
    "Windmill": {"flood": "pixel", "stack_bytes": 256, "pacing": "steps"},
    "Bucket": {"flood": "pixel", "stack_bytes": 16, "pacing": "steps"},
}
FILL_SPEEDS = 10, 25, 50, 100, 200, 400, 1000  # percent, as the options offer them
GAME_SPEEDS = 50, 65, 80, 100, 125, 150
VOLUMES = range(0, 101, 10)
MOST_PAGES = 99  # of the course
RANDOM = "random"
POLDER = "Polder"
_ADDRESS = re.compile(r"https?://[^\s/?#]+[^\s#]*", re.IGNORECASE)
_HEX_RUN = re.compile(r"(?<![^\W_])(?<![/\\])[0-9a-f][0-9a-f\n]{95,110}(?![^\W_]|\.\w)", re.I)


class Group(Enum):
    """A page of the options."""

    PLAY = "Play"
    LOOK = "Look and sound"
    PUMP = "The pump"


@dataclass(frozen=True)
class Setting:
    default: Value
    help: str
    words: tuple[str, ...] = ()
    numbers: range = range(0)
    file: bool = False
    longest: int = 0  # letters, if it is its maker's own text, which no link can set
    unit: str = ""
    hertz: bool = False  # its numbers are read and shown as a clock's rate
    stops: tuple[Value, ...] = ()  # the values that the options screen offers, if not all
    group: Group | None = None  # with none, it is not on the options screen
    needs_touch: bool = False  # to be on the options screen
    code: Callable[[str], str | None] = lambda text: None  # finds a value that is given in full

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def allowed(self) -> str:
        kinds = ["true", "false"] if self.is_switch else list(self.words)
        if self.hertz:
            low, high = self.show(self.numbers[0]), self.show(self.numbers[-1])
            kinds.append(f"a rate from {low} to {high}, such as 1.79MHz or 500000")
        elif self.numbers:
            kinds.append(f"a whole number from {self.numbers[0]} to {self.numbers[-1]}")
        if self.file:
            kinds.append("a file's path")
        if self.longest:
            kinds.append(f"text of up to {self.longest} characters")
        return " or ".join(filter(None, [", ".join(kinds[:-1]), kinds[-1]]))

    @property
    def choices(self) -> tuple[Value, ...]:
        return (False, True) if self.is_switch else self.stops or self.words or tuple(self.numbers)

    def show(self, value: Value) -> str:
        """The value as text, with its unit."""
        return show_hertz(int(value)) if self.hertz else f"{value}{self.unit}"

    def is_path(self, value: object) -> bool:
        return self.file and value not in ("", *self.words) and not self.code(str(value))

    def read(self, name: str, raw: object) -> Value:
        """The value that was meant, however it was spelt."""
        try:
            text = str(raw).strip()
        except (ValueError, RecursionError):  # Python will not spell out a huge number or list
            raise PolderError(f"{name} must be {self.allowed}, not something so large") from None
        if self.longest and isinstance(raw, str | int):
            if name == "address":
                return _checked_address(text)
            return read_words(name, text, self.longest)
        word = re.sub("[_ ]", "-", text.lower())
        if self.is_switch and word in TRUTHS:
            return TRUTHS[word]
        if word in self.words:
            return word
        if code := self.code(text):
            return code
        with suppress(ValueError):
            digits = re.sub(r"\.0+$", "", text.removesuffix(self.unit))
            number = read_hertz(text) if self.hertz else int(digits)
            if number in self.numbers:
                return number
        # A bare word is a misspelt name, not a path.
        is_path = name in ("coast", "map", "ghost") or re.search(r"[/\\]|\.\w", text)
        if self.file and isinstance(raw, str) and (is_path or text == self.default):
            return text
        raise PolderError(f"{name} must be {self.allowed}, not {text[:40]!r}")


def find_palette(text: str) -> str | None:
    """Find a palette written out in hexadecimal in any text, even across a line break."""
    runs = _HEX_RUN.findall(plain(text))
    lines = (run.split("\n") for run in runs)
    heads = ("".join(parts[:count]) for parts in lines for count in range(1, len(parts) + 1))
    return next(filter(None, map(find_colours, heads)), None)


def _checked_address(text: str) -> str:
    with suppress(ValueError):  # such as an unclosed bracket, or a byte that is not text
        if not text or (_ADDRESS.fullmatch(text) and urlsplit(text).hostname and text.encode()):
            return text
    raise PolderError("address must be a page's whole address, such as https://example.org/x")


def _row(default: Value, help: str, **details: Any) -> Any:
    return field(default=default, metadata={"setting": Setting(default, help, **details)})


def _percent(default: int, help: str, numbers: range, stops: Iterable[int], group: Group) -> Any:
    return _row(default, help, numbers=numbers, unit="%", stops=(*stops,), group=group)


@dataclass(frozen=True)
class Settings:
    mode: str = _row(
        "title",
        "Where to start",
        words=("title", "expedition", "open-sea", "daily", "voyage", "harbour", "lab", "workshop"),
    )
    seed: int | str = _row(
        RANDOM,
        "The same seed and moves give the same game",
        words=(RANDOM,),
        numbers=range(2**32),
    )
    level: int = _row(
        0,
        "The coast on which a Voyage starts, or 0 to choose on the chart",
        numbers=range(MOST_COASTS + 1),
    )
    force: int = _row(
        0, "An Expedition's wind force, or 0 to choose on setting out", numbers=range(TOP_FORCE + 1)
    )
    players: int = _row(
        1, "One beaver, or two who share a sea", numbers=range(1, 3), group=Group.PLAY
    )
    resources: str = _row("", "An edited copy of resources.pyxres", file=True)
    coast: str = _row(
        "",
        "A coast to play at once, as a file or a share code. Several, or a folder, are a campaign",
        file=True,
        code=find_code,
    )
    ghost: str = _row(
        "",
        "A friend's ghost to race at once, as a file or a share code",
        file=True,
        code=find_ghost,
    )
    map: str = _row(
        "",
        "A map for the Fill Lab, as a file or a code",
        file=True,
        code=find_map_code,
    )
    page: int = _row(
        0,
        "A page of the course on flood fills to open, or 0 for none",
        numbers=range(MOST_PAGES + 1),
    )
    palette: str = _row(
        DEFAULT_PALETTE,
        "The colours",
        words=(DEFAULT_PALETTE, *BUILT_IN),
        file=True,
        code=find_palette,
        group=Group.LOOK,
    )
    stack_bytes: int = _row(
        Tuning.pump.stack_bytes,
        "The fill's stack. A seed takes two bytes",
        numbers=range(MIN_BYTES, MAX_BYTES + 1),
        stops=(2, 4, 6, 8, 16, 32, 64, 128, 256, 1024, 4096, 65536),
        group=Group.PUMP,
    )
    leaky: bool = _row(
        Tuning.leaky, "A seed that does not fit is lost, and leaves a puddle", group=Group.PUMP
    )
    flood: FloodKind = _row(
        Tuning.pump.flood,
        "How much a seed floods, and which seed is next",
        words=get_args(FloodKind),
        group=Group.PUMP,
    )
    algorithm: Algorithm | Literal["auto"] = _row(
        "auto",
        "How to pick the side to drain. With auto, simple in Open Sea and regions on a map",
        words=("auto", *get_args(Algorithm)),
        stops=get_args(Algorithm),
        group=Group.PUMP,
    )
    paint: Paint = _row(
        Tuning.pump.paint,
        "Drain from the dike, or row by row",
        words=get_args(Paint),
        group=Group.PUMP,
    )
    overflow: Overflow = _row(
        Pump.overflow,
        "In the Lab and polder fill, what painting does with a seed that does not fit",
        words=get_args(Overflow),
    )
    fill_speed: int = _percent(
        Tuning.fill_speed, "How fast the pump works", range(1, 1001), FILL_SPEEDS, Group.PUMP
    )
    pacing: Pacing = _row(
        Tuning.pacing,
        "Time a drain by its steps, or by an 8-bit machine's cycles",
        words=get_args(Pacing),
        group=Group.PUMP,
    )
    clock: int = _row(
        Tuning.clock,
        "That machine's cycles in a second",
        numbers=range(10_000, 100_000_001),
        hertz=True,
        stops=(250_000, 500_000, 1_000_000, 2_000_000, 4_000_000, 8_000_000),
        group=Group.PUMP,
    )
    lives: int = _row(
        Tuning.lives, "Lives to start with", numbers=range(1, MOST_LIVES + 1), group=Group.PLAY
    )
    target: int = _percent(
        Tuning.target,
        "The share of the sea to drain",
        range(1, HIGHEST_TARGET + 1),
        range(40, 100, 5),
        Group.PLAY,
    )
    game_speed: int = _percent(
        100, "The speed of all play", range(25, 201), GAME_SPEEDS, Group.PLAY
    )
    auto_build: bool = _row(False, "Build without holding the button", group=Group.PLAY)
    show_ghost: bool = _row(True, "Race the ghost of a coast's best game", group=Group.PLAY)
    touch: str = _row(
        "swipe",
        "Steer by swipes, or by a pad on the screen",
        words=("swipe", "pad"),
        group=Group.PLAY,
        needs_touch=True,
    )
    reduced_flashing: bool = _row(False, "No shaking, rain, ripples or wipes", group=Group.LOOK)
    fullscreen: bool = _row(
        False, "On a desktop, fill the screen. So do F11 and Alt+Enter", group=Group.LOOK
    )
    music_volume: int = _percent(70, "The loudness of the music", range(101), VOLUMES, Group.LOOK)
    effects_volume: int = _percent(
        100, "The loudness of the effects", range(101), VOLUMES, Group.LOOK
    )
    title: str = _row("", "The name of your game", longest=LONGEST["title"])
    tagline: str = _row("", "A line under that name", longest=LONGEST["tagline"])
    author: str = _row("", "Who made it", longest=LONGEST["author"])
    address: str = _row("", "Where its page will be, for players' links", longest=2000)

    def worn_by(self, campaign: Campaign) -> Campaign:
        """The campaign under the title, tagline and author, where these are set."""
        words = {name: getattr(self, name) or getattr(campaign, name) for name in LONGEST}
        return replace(campaign, **words)

    @property
    def files(self) -> GameFiles:
        return GameFiles.named(self.resources)

    @property
    def pump(self) -> Pump:
        """For a map, in the Lab or `polder fill`."""
        parts = {part.name: getattr(self, part.name) for part in fields(Pump)}
        if self.algorithm == "auto":
            del parts["algorithm"]
        return Pump(**parts)

    @property
    def opens_lab(self) -> bool:
        asked = self.mode == "lab" or (self.mode == "title" and bool(self.map or self.page))
        return asked and not (self.coast or self.ghost)

    def check(self) -> None:
        """Raise PolderError for a combination of settings that cannot work."""
        if self.flood not in BUDGETS and not self.opens_lab:
            raise PolderError(f"the {self.flood} flood is only for --mode lab and polder fill")

    @property
    def tuning(self) -> Tuning:
        """Play must be exact, so it never drops a seed, and never recurses."""
        flood = self.flood if self.flood in BUDGETS else Pump.flood
        algorithm = Tuning.pump.algorithm if self.algorithm == "auto" else self.algorithm
        pump = replace(self.pump, algorithm=algorithm, flood=flood, overflow=Pump.overflow)
        parts = {part.name: getattr(self, part.name) for part in fields(Tuning)}
        return replace(Tuning(**parts), pump=pump)

    @property
    def easier(self) -> bool:
        is_slower = self.game_speed < Settings.game_speed
        return is_slower or self.lives > Settings.lives or self.target < Settings.target


TABLE: dict[str, Setting] = {entry.name: entry.metadata["setting"] for entry in fields(Settings)}


def settings_from(*layers: Values) -> Settings:
    """Later layers win."""
    merged: dict[str, Any] = {name: value for layer in layers for name, value in layer.items()}
    return Settings(**merged)


def setting_name(key: str) -> str:
    """The table's spelling of a name."""
    name = re.sub("[- ]", "_", key.strip().lower())
    if name in TABLE:
        return name
    near = get_close_matches(name[:40], TABLE, 1, 0.5)
    advice = f"did you mean {near[0]}?" if near else f"the settings are {', '.join(TABLE)}"
    raise PolderError(f"unknown setting {key[:40]!r}; {advice}")


def read_in_link(name: str, raw: object) -> Value:
    """Read a value from a link, which cannot name a file. A switch with no value is on."""
    setting = TABLE[name]
    if not (setting.file or setting.longest):
        return setting.read(name, raw if raw != "" or not setting.is_switch else True)
    with suppress(PolderError):
        if setting.file and not setting.is_path(value := setting.read(name, raw)):
            return value
    if setting.longest or name == "resources":
        raise PolderError(f"{name} cannot be given in a link")
    raise PolderError(f"{name} must be {', '.join(setting.words) or 'a code'} here")


def read_setting(key: str, raw: object) -> Values:
    name = setting_name(key)
    return {name: TABLE[name].read(name, raw)}
