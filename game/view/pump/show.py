"""The pump's visit: it rises at the dike's end, works through its stack, and sinks again."""

from typing import NamedTuple

import pyxel

from ...fill import Flood, Phase
from ...fill.stack import SEED_BYTES
from ...palette.roles import EARTH, GOLD, INK, PIKE, SAND
from ...rules.events import Cue
from ...rules.sea.breach import Breach
from ...rules.sea.drain import Drain
from ...rules.sea.puddles import LEAK
from ...rules.units import SECOND, Point
from ...rules.world import World
from ...ui.layout import Box
from . import tube
from .lost import LostSeeds
from .pictures import FRAMES, SIDE, SPILT, picture_of
from .seeds import WAITED, Seeds
from .site import site_for

DECK = 4  # the height of the planks that it stands on
RISE, SHORTEST_VISIT = 6, 20  # frames
STROKE, CALM_STROKE = 4, 12  # frames, for each of the pump's pictures
COUGH, BOUNCE, BOUNCE_HEIGHT = 10, 24, 18
DROP, DROP_SPEED = 21, 3  # pixels that a new bead falls: in all, and in a frame
COUGH_SHAKE = (0, 1, 1, -1, -1)
THREAD = 10  # frames for which a dotted line joins a bead to its bubble
LEAK_SHOWN = 2 * SECOND


class Bounce(NamedTuple):
    """A bead that did not fit, on its way from the tube to its place."""

    place: Point
    since: int  # the frame


class PumpShow:
    def __init__(self, world: World) -> None:
        self.site: Box | None = None  # while the pump is there
        self.seeds, self.lost = Seeds(), LostSeeds(world.field)
        self.bounces: list[Bounce] = []
        self.leak_shown = 0  # frames left
        self._world = world
        self._drain: Drain | None = None
        self._working = False
        self._end = world.pip.place
        self._choose_pump()
        self._frame = self._came = self._risen = self._cough = self._drop = 0
        self.beads = self._calm_beads = 0

    def follow_tick(self) -> None:
        """Call after each tick of the world."""
        world, work = self._world, self._world.work
        was_working, self._working = self._working, bool(work)
        if not (work or was_working or self.lost.places):
            return
        drain = work if isinstance(work, Drain) and work.closing.laid else None
        if drain and drain is not self._drain:
            self._begin(drain)
        steps = world.stack.log or []
        self.lost.follow_tick(drain.flood if drain else None, steps)
        steps.clear()
        if any(event.cue is Cue.OVERFLOW and event.kind == LEAK for event in world.events):
            self.leak_shown = LEAK_SHOWN
        self._drain = drain
        painting = drain if drain and drain.claim.phase is Phase.PAINT else None
        if painting:
            self.site = self.site or self._rise(painting.flood)
            self._hear_cough()
        shown = work if isinstance(work, Breach) else painting
        self.seeds.follow_tick(shown.flood if shown else None)
        before, self.beads = self.beads, world.stack.used // SEED_BYTES if painting else 0
        if self.beads != before:
            self._drop = DROP if self.beads > before else 0

    def update(self) -> None:
        """Call once a frame."""
        self._frame += 1
        if self.leak_shown:
            self.leak_shown -= 1
        self.seeds.update()
        if self._frame % CALM_STROKE == 0:
            self._calm_beads = self.beads
        if self.site:
            self._cough, self._drop = max(0, self._cough - 1), max(0, self._drop - DROP_SPEED)
            self.bounces = [one for one in self.bounces if self._frame - one.since < BOUNCE]
            stays = self._drain or self._frame - self._came < SHORTEST_VISIT
            self._risen = min(RISE, self._risen + 1) if stays else self._risen - 1
            if self._risen <= 0:
                self.site, self.bounces = None, []

    def draw(self, calm: bool) -> None:
        """Call before the beavers and the creatures are drawn, so that it hides none."""
        self.lost.draw(
            but=[] if calm or not self.bounces else [bounce.place for bounce in self.bounces]
        )
        if self.site:
            self._draw_pump(self.site, calm)
        self.seeds.draw(self._frame, calm)
        if self.site and self._risen == RISE and not calm:
            self._draw_threads(self._foot(self.site))
            self._draw_bounces(self.tube.mouth(self._foot(self.site)))

    def _choose_pump(self) -> None:
        tuning = self._world.tuning
        self._picture = picture_of(tuning.pump.flood, tuning.pump.stack_bytes, tuning.pacing)
        self.tube = tube.Tube(self._world.stack)

    def _begin(self, drain: Drain) -> None:
        self._choose_pump()
        self.site, self.bounces, self._cough, self._drop = None, [], 0, 0
        self._end, self._risen = drain.closing.laid[-1], 0
        if self._world.tuning.leaky:
            drain.stack.log = []

    def _rise(self, draining: Flood) -> Box:
        """It waits for the survey, which tells it which side of the dike drains."""
        self._came = self._frame
        size = SIDE + tube.WIDTH - 1, max(SIDE, self.tube.height) + DECK
        beavers = [beaver.place for beaver in self._world.beavers]
        return site_for(size, self._end, self._world.field, beavers, draining)

    def _hear_cough(self) -> None:
        for event in self._world.events:
            if event.cue is Cue.OVERFLOW and event.kind != LEAK:
                self._cough = COUGH
                if not self.bounces or self._frame - self.bounces[-1].since > COUGH // 2:
                    self.bounces.append(Bounce((event.x, event.y), self._frame))

    def _tube_is_left(self, site: Box) -> bool:
        """The tube is on the side of the dike's end."""
        return self._end[0] < site.middle[0]

    def _foot(self, site: Box) -> Point:
        half = tube.WIDTH // 2
        x = site.x + half if self._tube_is_left(site) else site.right - half - 1
        return x, site.bottom - DECK

    def _draw_pump(self, site: Box, calm: bool) -> None:
        x, y = self._foot(site)
        if self._risen == RISE:
            _draw_pipe((x, y + 1), self._end)
        sunk = site.height * (RISE - self._risen) // RISE
        shake = 0 if calm else COUGH_SHAKE[self._cough % len(COUGH_SHAKE)]
        middle = site.right - SIDE // 2 if self._tube_is_left(site) else site.x + SIDE // 2
        stroke = self._frame // (CALM_STROKE if calm else STROKE) % FRAMES
        pyxel.clip(site.x - 2, 0, site.width + 4, site.bottom)
        _draw_deck(site.x, y + sunk - 1, site.width)
        self._picture.draw(middle + shake, y - SIDE // 2 + sunk, stroke)
        if calm:
            self.tube.draw((x, y + sunk), self._calm_beads, bool(self.bounces))
        else:
            self.tube.draw((x - shake, y + sunk), self.beads, bool(self._cough), self._drop)
        pyxel.clip()

    def _draw_threads(self, foot: Point) -> None:
        """As a seed begins to wait, and as its turn comes, a bead runs between tube and bubble."""
        ages = self.seeds.ages
        for number, (seed, age) in enumerate(ages.items() if len(ages) <= tube.LONGEST else ()):
            if WAITED <= age < WAITED + THREAD:
                _draw_thread(seed, self.tube.bead_place(foot, number), age - WAITED)
        for seed, age in self.seeds.bursts[-2:]:
            if age < THREAD:
                _draw_thread(self.tube.mouth(foot), seed, age)

    def _draw_bounces(self, mouth: Point) -> None:
        for place, since in self.bounces:
            age = self._frame - since
            x, y = _between(mouth, place, age * age, BOUNCE * BOUNCE)
            SPILT.draw(x, max(3, y - 4 * BOUNCE_HEIGHT * age * (BOUNCE - age) // BOUNCE**2))


def _between(start: Point, end: Point, part: int, whole: int) -> Point:
    (x, y), (to_x, to_y) = start, end
    return x + (to_x - x) * part // whole, y + (to_y - y) * part // whole


def _draw_thread(start: Point, end: Point, age: int) -> None:
    dots = max(abs(start[0] - end[0]), abs(start[1] - end[1])) // 5 + 1
    for dot in range(dots):
        x, y = _between(start, end, dot, dots)
        pyxel.pset(x, y, GOLD)
        pyxel.pset(x, y + 1, INK)
    x, y = _between(start, end, age + 1, THREAD)
    pyxel.circ(x, y, 2, INK)
    pyxel.circ(x, y, 1, GOLD)


def _draw_deck(x: int, y: int, width: int) -> None:
    pyxel.rect(x, y, width, DECK, INK)
    pyxel.rect(x + 1, y + 1, width - 2, 1, SAND)
    pyxel.rect(x + 1, y + 2, width - 2, 1, EARTH)
    for post in (x + 2, x + width // 2 - 2, x + width - 6):
        pyxel.rect(post, y + 2, 4, DECK - 1, INK)
        pyxel.rect(post + 1, y + 2, 2, DECK - 2, EARTH)


def _draw_pipe(start: Point, end: Point) -> None:
    """Across, and then up or down."""
    (x, y), (to_x, to_y) = start, end
    for colour, half in ((INK, 1), (PIKE, 0)):
        side = 2 * half + 1
        pyxel.rect(min(x, to_x) - half, y - half, abs(x - to_x) + side, side, colour)
        pyxel.rect(to_x - half, min(y, to_y) - half, side, abs(y - to_y) + side, colour)
