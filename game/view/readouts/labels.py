"""The words in the field: a hint and what it points at, the multipliers, and a death's cause."""

from itertools import product

import pyxel

from ...palette.roles import CRAB, GOLD, PAPER
from ...rules.world import DEATH_HOLD, World
from ...ui import text
from ...ui.layout import FIELD, Box
from ...ui.sprites import Sprite
from ..cast.looks import LOOKS
from .clearing import (
    REACH,
    body_of,
    clearest,
    covered,
    dangers,
    places_near,
    round_about,
    water_under,
)
from .multiplier import MultiplierTag, in_a_chain, tag_for

BANNER = FIELD.split_top(text.LINE)[0]
FOOT = FIELD.split_bottom(text.LINE)[1]
PAR_CLOCK = BANNER.split_right(text.width("Par 0:00") + 2 * text.TAG_MARGIN)[1]
ROOM = FIELD.width - 2 * text.TAG_MARGIN
CORNER = Sprite(0, 224, 12, 12, "props")  # a frame for each corner of what a hint explains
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
        self._hint = ""
        self._subject: Box | None = None
        self._death_shown = 0  # frames left
        self.hint_box: Box | None = None
        self.death_box: Box | None = None
        self.multipliers: list[MultiplierTag] = []
        self._threats: list[Box] | None = None  # in this frame, once something has asked

    @property
    def hint_boxes(self) -> list[Box]:
        return [self.hint_box] if self.hint_box else []

    def show_death(self) -> None:
        self._death_shown, self.death_box = DEATH_HOLD, None

    def update(self, hint: str, subject: Box | None) -> None:
        world, self._subject, self._threats = self._world, subject, None
        if self._death_shown:
            self._death_shown -= 1
        if (hint := "" if self._death_shown else hint) != self._hint:  # one sentence at a time
            self._hint, self.hint_box = hint, None
        if hint:
            has_banner = world.ticks and world.timber_left
            self._place_hint([*self._kept(), BANNER] if has_banner else self._kept())
        if self._death_shown:
            self._place_death([*self._kept(), BANNER])
        else:
            self.death_box = None
        self.multipliers = []
        for beaver in world.beavers:
            if beaver.dike or in_a_chain(world):
                self.multipliers.append(tag_for(beaver, world, self._dangers(), self._words()))

    def taken(self) -> list[Box]:
        """By beavers, dangers and these labels, so no place for a pop-up."""
        return self._kept() + self._dangers() + self._words()

    def draw_multipliers(self) -> None:
        for tag in self.multipliers:
            tag.draw()

    def draw_hint(self) -> None:
        if box := self.hint_box:
            for number, line in enumerate(text.lines(self._hint, ROOM)):
                text.tag(box.middle[0], box.y + 1 + number * text.LINE, line, GOLD)

    def draw_over_actors(self) -> None:
        if (box := self._subject) and box != PAR_CLOCK:
            for frame, corner in enumerate(product((box.x, box.right), (box.y, box.bottom))):
                CORNER.draw(*corner, frame)
        if box := self.death_box:
            cause, (x, y) = self._world.death
            radius = max(RING_LEAST, RING_MOST - 2 * (DEATH_HOLD - self._death_shown))
            pyxel.circb(x, y, radius, PAPER)
            pyxel.circb(x, y, radius + 1, CRAB)
            text.tag(box.middle[0], box.y + 1, DEATHS[cause])

    def _kept(self) -> list[Box]:
        """What no label may cover."""
        kept = [round_about(beaver.place) for beaver in self._world.beavers]
        kept += [self._subject] if self._subject else []
        return kept + (self._scene_of_death() if self._death_shown else [])

    def _dangers(self) -> list[Box]:
        if self._threats is None:
            self._threats = dangers(self._world)
        return self._threats

    def _words(self) -> list[Box]:
        words = [BANNER, *filter(None, (self.hint_box, self.death_box))]
        for tag in self.multipliers:
            words.append(tag.box)
        return words

    def _scene_of_death(self) -> list[Box]:
        cause, place = self._world.death
        bite = round_about(place)
        bodies = [body_of(swimmer) for swimmer in self._world.swimmers if swimmer.kind == cause]
        return [bite, *(body for body in bodies if body.meets(bite.inset(-REACH)))]

    def _place_hint(self, kept: list[Box]) -> None:
        """Prefer the land above or below the sea. Creatures pass over a hint, so it stays put."""
        if self.hint_box and not covered(self.hint_box, kept):
            return
        field, lines = self._world.field, text.lines(self._hint, ROOM)
        width = max(map(text.width, lines)) + 2 * text.TAG_MARGIN
        top, *others, bottom = places_near(BANNER.middle, width, text.LINE * len(lines))
        ends = sorted([top, bottom], key=lambda box: bool(water_under(box, field)))
        self.hint_box = clearest(ends, kept, self._dangers())
        if covered(self.hint_box, kept):
            self.hint_box = clearest([*ends, *others], kept, self._dangers())

    def _place_death(self, kept: list[Box]) -> None:
        threats = self._dangers()
        if not self.death_box or covered(self.death_box, kept + threats):
            cause, place = self._world.death
            width = text.width(DEATHS[cause]) + 2 * text.TAG_MARGIN
            self.death_box = clearest(places_near(place, width, text.LINE), kept, threats)
