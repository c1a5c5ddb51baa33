"""The words in the field: a hint and what it points at, the multipliers, and a death's cause."""

import pyxel

from ...palette.roles import CRAB, GOLD, INK, PAPER
from ...rules.world import DEATH_HOLD, World
from ...ui import text
from ...ui.layout import FIELD, GAP, Box
from ..cast.looks import LOOKS
from .clearing import REACH, body_of, clearest, dangers, places_near, round_about, water_under
from .multiplier import MultiplierTag, tag_for

BANNER = FIELD.split_top(text.LINE)[0]
FOOT = FIELD.split_bottom(text.LINE)[1]
PAR_CLOCK = BANNER.split_right(text.width("Par 0:00") + 2 * text.TAG_MARGIN)[1]
ROOM = FIELD.width - 2 * text.TAG_MARGIN
RING_LEAST, RING_MOST = 9, 30
DEATHS = {kind: looks.death for kind, looks in LOOKS.items()}
DEATHS |= {
    "timber": "Out of timber! A new load costs a life",
    "crab": "Pinched by a crab!",
    "sea": "The sea wore the dike away!",
}


class Labels:
    """A label stays where it is until it would cover something important."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._lines: list[str] = []
        self._subject: Box | None = None
        self._death_shown = 0  # frames left
        self.hint_box: Box | None = None
        self.foot_box: Box | None = None  # of the hint's last line, if that stands apart
        self.death_box: Box | None = None
        self.multipliers: list[MultiplierTag] = []
        self.taken: list[Box] = []  # by beavers, dangers and these labels: no place for a pop-up

    @property
    def hint_boxes(self) -> list[Box]:
        return [box for box in (self.hint_box, self.foot_box) if box]

    def show_death(self) -> None:
        self._death_shown, self.death_box = DEATH_HOLD, None

    def update(self, hint: str, subject: Box | None) -> None:
        world = self._world
        lines = [line for part in hint.splitlines() for line in text.lines(part, ROOM)]
        if lines != self._lines:
            self.hint_box = self.foot_box = None
        self._lines, self._subject = lines, subject
        self._death_shown = max(0, self._death_shown - 1)
        kept = [round_about(beaver.place) for beaver in world.beavers]
        kept += [subject] if subject else []
        kept += self._scene_of_death() if self._death_shown else []
        threats = dangers(world)
        if lines:
            has_banner = world.ticks and (world.timber_left or world.stays)
            self._place_hint([*kept, BANNER] if has_banner else kept, threats)
        words = [box for box in (self.hint_box, self.foot_box, BANNER) if box]
        if self._death_shown:
            self._place_death(kept + words, threats)
        else:
            self.death_box = None
        words += [self.death_box] if self.death_box else []
        self.multipliers = []
        for beaver in world.beavers:
            if tag := tag_for(beaver, world, threats, words):
                self.multipliers.append(tag)
                words.append(tag.box)
        self.taken = kept + threats + words

    def draw_multipliers(self) -> None:
        for tag in self.multipliers:
            tag.draw()

    def draw_hint(self) -> None:
        rows = [row for box in self.hint_boxes for row in box.rows(box.height // text.LINE)]
        for row, line in zip(rows, self._lines, strict=True):
            text.tag(row.middle[0], row.y + 1, line, GOLD)

    def draw_over_actors(self) -> None:
        if self._subject and self._subject != PAR_CLOCK:
            _draw_corners(self._subject)
        if box := self.death_box:
            cause, (x, y) = self._world.death
            radius = max(RING_LEAST, RING_MOST - 2 * (DEATH_HOLD - self._death_shown))
            pyxel.circb(x, y, radius, PAPER)
            pyxel.circb(x, y, radius + 1, CRAB)
            text.tag(box.middle[0], box.y + 1, DEATHS[cause])

    def _scene_of_death(self) -> list[Box]:
        cause, place = self._world.death
        bite = round_about(place)
        bodies = [body_of(swimmer) for swimmer in self._world.swimmers if swimmer.kind == cause]
        return [bite, *(body for body in bodies if body.meets(bite.inset(-REACH)))]

    def _place_hint(self, kept: list[Box], threats: list[Box]) -> None:
        """Prefer the land above or below the sea. Creatures pass over a hint, so it stays put."""
        boxes = self.hint_boxes
        if boxes and not any(box.meets(other) for box in boxes for other in kept):
            return
        field, lines = self._world.field, self._lines
        top, *others, bottom = _places_for(lines)
        ends, self.foot_box = [top, bottom], None
        if water_under(top, field) and not water_under(bottom, field):
            ends.reverse()
        self.hint_box = clearest(ends, kept, threats)
        if any(map(self.hint_box.meets, kept)):
            self.hint_box = clearest([*ends, *others], kept, threats)
        if len(lines) > 1 and water_under(self.hint_box, field):
            head, foot = _places_for(lines[:-1])[0], _places_for(lines[-1:])[-1]
            sideways = [foot._replace(x=x) for x in (foot.x, FIELD.width - foot.width, 0)]
            foot = clearest(sideways, kept)
            in_the_way = any(box.meets(other) for box in (head, foot) for other in kept)
            if not (in_the_way or water_under(foot, field)):
                self.hint_box, self.foot_box = head, foot

    def _place_death(self, kept: list[Box], threats: list[Box]) -> None:
        if not self.death_box or any(map(self.death_box.meets, kept + threats)):
            cause, place = self._world.death
            width = text.width(DEATHS[cause]) + 2 * text.TAG_MARGIN
            self.death_box = clearest(places_near(place, width, text.LINE), kept, threats)


def _places_for(lines: list[str]) -> list[Box]:
    """From the top of the field to the bottom."""
    width = max(map(text.width, lines)) + 2 * text.TAG_MARGIN
    return places_near(BANNER.middle, width, text.LINE * len(lines))


def _draw_corners(box: Box) -> None:
    for colour, shade in ((INK, 1), (GOLD, 0)):
        for x, dx in ((box.x + shade, GAP), (box.right + shade, -GAP)):
            for y, dy in ((box.y + shade, GAP), (box.bottom + shade, -GAP)):
                pyxel.line(x, y, x + dx, y, colour)
                pyxel.line(x, y, x, y + dy, colour)
