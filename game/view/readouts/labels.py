"""The words in the field: a hint with a mark on what it explains, and the cause of a death."""

import pyxel

from ...palette.roles import CRAB, GOLD, INK, PAPER
from ...rules.world import DEATH_HOLD, World
from ...ui import text
from ...ui.layout import FIELD, GAP, Box
from ..cast.looks import LOOKS
from .clearing import REACH, body_of, clearest, places_near, round_about

BANNER = FIELD.split_top(text.LINE)[0]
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
        self.death_box: Box | None = None

    def show_death(self) -> None:
        self._death_shown, self.death_box = DEATH_HOLD, None

    def update(self, hint: str, subject: Box | None) -> None:
        world = self._world
        lines = [line for part in hint.splitlines() for line in text.lines(part, ROOM)]
        if lines != self._lines:
            self.hint_box = None
        self._lines, self._subject = lines, subject
        self._death_shown = max(0, self._death_shown - 1)
        kept = [round_about(beaver.place) for beaver in world.beavers]
        kept += [subject] if subject else []
        kept += self._scene_of_death() if self._death_shown else []
        if lines:
            has_banner = world.timber_left or world.stays
            self._place_hint([*kept, BANNER] if has_banner else kept)
        if self._death_shown:
            self._place_death(kept + [box for box in (self.hint_box, BANNER) if box])
        else:
            self.death_box = None

    def draw_hint(self) -> None:
        if box := self.hint_box:
            for number, line in enumerate(self._lines):
                text.tag(box.middle[0], box.y + 1 + number * text.LINE, line, GOLD)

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

    def _place_hint(self, kept: list[Box]) -> None:
        """Prefer the land above or below the sea."""
        if not self.hint_box or any(map(self.hint_box.meets, kept)):
            width = max(map(text.width, self._lines)) + 2 * text.TAG_MARGIN
            top, *others, bottom = places_near(BANNER.middle, width, text.LINE * len(self._lines))
            self.hint_box = clearest([top, bottom, *others], kept)

    def _place_death(self, kept: list[Box]) -> None:
        if not self.death_box or any(map(self.death_box.meets, kept)):
            cause, place = self._world.death
            width = text.width(DEATHS[cause]) + 2 * text.TAG_MARGIN
            self.death_box = clearest(places_near(place, width, text.LINE), kept)


def _draw_corners(box: Box) -> None:
    for colour, shade in ((INK, 1), (GOLD, 0)):
        for x, dx in ((box.x + shade, GAP), (box.right + shade, -GAP)):
            for y, dy in ((box.y + shade, GAP), (box.bottom + shade, -GAP)):
                pyxel.line(x, y, x + dx, y, colour)
                pyxel.line(x, y, x, y + dy, colour)
