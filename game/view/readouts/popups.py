"""The pop-up, which gives a dike's points and its greatest deed, and the icons of tools at work."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from ...palette.roles import GOLD, PAPER
from ...rules.creatures.heron import Heron
from ...rules.events import Cue, Event
from ...rules.points.daring import crop_for
from ...rules.points.scoring import WITH_PRIZE
from ...rules.sea.field import Field
from ...rules.sea.find import SIZE
from ...rules.tools import Tool
from ...rules.units import SECOND
from ...ui import text, timber
from ...ui.layout import Box
from ..cast.tool_looks import FLASH, draw_flash
from ..scenery.dikes import CROP_COLOURS
from ..scenery.find import NAMES
from .clearing import clearest, covered, in_field, round_about, water_under

LIFE, FLASH_LIFE = SECOND * 3 // 2, SECOND
RIM, RISE = 4, 3
# Where a pop-up or an icon may stand, from the place of its event. The nearest come first.
SHIFTS = sorted(
    ((dx, dy) for dy in range(-72, 73, 24) for dx in range(-72, 73, 24)),
    key=lambda shift: shift[0] ** 2 + shift[1] ** 2,
)
NEAR = 21  # so many of them are near enough to be chosen just for being dry
HARVESTS = (Cue.REEDS, Cue.PASTURE, Cue.TULIPS)
DEEDS = {  # the greatest first
    Cue.EXTRA_LIFE: "Extra life!",
    Cue.BOSS_STRUCK: "It breaks free!",
    Cue.BREACH: "Breach!",
    Cue.FOUND: "",
    Cue.PARTED: "Parted!",
    Cue.NETTED: "Netted!",
    Cue.RESCUED: "Rescued!",
    Cue.GUST: "Gust!",
    Cue.FROST: "Frost!",
    Cue.BELL: "Ebb!",
    Cue.CLOSE_SHAVE: "Close shave!",
    Cue.STRANDED: "Stranded!",
    Cue.MUSKRAT_FLEES: "Shoo!",
}


@dataclass
class Popup:
    """It stands in one of its `places`, and moves only to make way."""

    harvest: Event | None = None
    deed: Event | None = None
    places: list[Box] = field(default_factory=list)
    box: Box | None = None
    age: int = 0

    @cached_property
    def points(self) -> str:
        """What the dike enclosed, and its multiplier."""
        if not (harvest := self.harvest):
            return ""
        what = "Land+prize" if harvest.kind == WITH_PRIZE else "Land"
        return f"{what} {harvest.points} ×{harvest.number}"

    @cached_property
    def words(self) -> str:
        if not (deed := self.deed):
            return ""
        if deed.cue is Cue.FOUND:
            return f"{NAMES[deed.kind]}!"
        return DEEDS[Cue.MUSKRAT_FLEES if deed.kind == Heron.kind else deed.cue]

    def make_way(self, *taken: Sequence[Box]) -> Box:
        if not self.box or covered(self.box, chain(*taken)):
            self.box = clearest(self.places, *taken)
        return self.box


class Popups:
    def __init__(self, field: Field) -> None:
        self._field = field
        self.shown: deque[Popup] = deque(maxlen=1)
        self.flashes: dict[Tool, Popup] = {}
        self._find: list[Box] = []  # that the pop-up names

    def show(self, events: Sequence[Event]) -> None:
        """A new dike or a death ends the pop-up. Any other deed can only take over its words."""
        if not events:
            return
        for event in events:
            if event.cue is Cue.TOOL and (tool := Tool(event.kind)) not in self.flashes:
                self.flashes[tool] = Popup(places=_places(event, FLASH, FLASH))
        harvest = next((event for event in events if event.cue in HARVESTS), None)
        if harvest or any(event.cue is Cue.LIFE_LOST for event in events):
            self.shown.clear()
        deed = min((event for event in events if event.cue in DEEDS), key=_rank, default=None)
        if self.shown and (old := self.shown[0]).harvest:
            if not deed or (old.deed and _rank(old.deed) <= _rank(deed)):
                return
            harvest = old.harvest
        if first := harvest or deed:
            self._pop_up(Popup(harvest, deed), first)

    def update(self, find_taken: Callable[[], Sequence[Box]]) -> None:
        """Everything makes way for what has taken a place."""
        if not (self.shown or self.flashes):
            return
        taken = find_taken()
        for popup in (*self.shown, *self.flashes.values()):
            popup.age += 1
        if self.shown and self.shown[0].age > LIFE:
            self.shown.clear()
        self.flashes = {tool: f for tool, f in self.flashes.items() if f.age <= FLASH_LIFE}
        own = [popup.make_way(taken, self._find) for popup in self.shown]
        for flash in self.flashes.values():
            own.append(flash.make_way(taken, own))

    def draw(self, calm: bool) -> None:
        for tool, flash in self.flashes.items():
            if flash.box:
                draw_flash(tool, flash.box, lit=calm or flash.age // 10 % 2 == 0)
        for popup in self.shown:
            if popup.box:
                _draw_plate(popup, popup.box)

    def _pop_up(self, popup: Popup, first: Event) -> None:
        """A dike's goes on the driest spot near it. One that names a find stands by the find."""
        found = popup.deed if popup.deed and popup.deed.cue is Cue.FOUND else None
        self._find = [round_about((found.x, found.y), SIZE // 2)] if found else []
        width = max(text.width(popup.points, bold=True), text.width(popup.words)) + 2 * RIM
        lines = 2 if popup.points and popup.words else 1
        places = _places(found or first, width, lines * text.LINE + RIM + RISE + 1)
        if popup.harvest and not found:
            places[:NEAR] = sorted(places[:NEAR], key=lambda box: water_under(box, self._field))
        popup.places = places
        self.shown.append(popup)


def _rank(deed: Event) -> int:
    return list(DEEDS).index(deed.cue)


def _places(event: Event, width: int, height: int) -> list[Box]:
    left, top = event.x - width // 2, event.y - height // 2
    return [in_field(Box(left + dx, top + dy, width, height)) for dx, dy in SHIFTS]


def _draw_plate(popup: Popup, box: Box) -> None:
    """One plate, edged in the colour of the crop. It rises to the top of its box."""
    colour = CROP_COLOURS[crop_for(popup.harvest.number)] if popup.harvest else GOLD
    y = box.y + max(0, RISE - popup.age // 2)
    timber.framed(box.x, y, box.width, box.height - RISE, colour)
    top = y + RIM
    if popup.points:
        text.heading(top, popup.points, colour, box.middle[0])
        top += text.LINE
    text.centred(top, popup.words, PAPER, box.middle[0])
