"""The pump's visit: it rises at the dike's end, works through its stack, and sinks again."""

from typing import NamedTuple

import pyxel

from ...fill import Flood, Phase
from ...palette.roles import INK, PIKE
from ...rules.events import Cue
from ...rules.sea.breach import Breach
from ...rules.sea.drain import Drain
from ...rules.sea.field import PUDDLE
from ...rules.sea.puddles import LEAK
from ...rules.units import SECOND, Point
from ...rules.world import World
from ...ui.layout import Box
from . import tube
from .beads import Bead
from .lost import lost_seeds
from .pictures import FLYING, FRAMES, MARKER, PLANKS, SIDE, SPILT, picture_of
from .seeds import Seeds
from .site import site_for

DECK = 4  # the height of the planks that it stands on
RISE, SHORTEST_VISIT = 6, 20  # frames
STROKE, CALM_STROKE = 4, 12  # frames, for each of the pump's pictures
COUGH, BOUNCE, FLIGHT = 10, 24, 8  # frames
ARC = 18  # the height of a bead's flight
COUGH_SHAKE = (0, 1, 1, -1, -1)
LEAK_SHOWN = 2 * SECOND


class Bounce(NamedTuple):
    """A bead that did not fit, on its way from the tube to its place."""

    place: Point
    since: int  # the frame


class PumpShow:
    """On a coast whose puzzle is the pump, it never leaves."""

    def __init__(self, world: World) -> None:
        self.site: Box | None = None  # while the pump is there
        self.seeds, self.lost = Seeds(), lost_seeds(world.field)
        self.bounces: list[Bounce] = []
        self.leak_shown = 0  # frames left
        self._world = world
        self._drain: Drain | None = None
        self._working = False
        self._end = world.pip.place
        self._frame = self._came = self._risen = self._cough = 0
        if world.coast.is_puzzle:
            self._rise(None)
            self._risen = RISE

    @property
    def waiting(self) -> list[Point]:
        """Where each waiting seed's bead lies on the water, oldest first."""
        return [seed.pool for seed in self.seeds.waiting]

    def bead_place(self, index: int) -> Point:
        """In the tube, from 0 at the bottom."""
        return self.tube.bead_place(self._foot, index + 1)

    def follow_tick(self) -> None:
        """Call after each tick of the world."""
        world, work = self._world, self._world.work
        was_working, self._working = self._working, bool(work)
        if not (work or was_working):
            return
        drain = work if isinstance(work, Drain) and work.closing.laid else None
        if drain and drain is not self._drain:
            self.site, self.bounces, self._cough = None, [], 0
            self._end, self._risen = drain.closing.laid[-1], 0
        self._drain = drain
        if not work:
            self.lost = lost_seeds(world.field)
        elif self.lost:
            self.lost = [place for place in self.lost if world.field.at(*place) == PUDDLE]
        painting = drain if drain and drain.claim.phase is Phase.PAINT else None
        if not self.site and (painting or (world.coast.is_puzzle and not drain)):
            self._rise(painting.flood if painting else None)
        self._hear_cough()
        shown = work if isinstance(work, Breach) else painting
        turn = painting.turn if painting else None
        self.seeds.follow_tick(shown.flood if shown else None, turn, self._frame)
        if painting:
            self.tube.make_room(self.seeds.crowd or len(self.seeds.waiting))

    def update(self) -> None:
        """Call once a frame."""
        self._frame += 1
        if self.leak_shown:
            self.leak_shown -= 1
        if self.site:
            self._cough = max(0, self._cough - 1)
            self.bounces = [one for one in self.bounces if self._frame - one.since < BOUNCE]
            early = self._frame - self._came < SHORTEST_VISIT
            stays = self._drain or early or self._world.coast.is_puzzle
            self._risen = min(RISE, self._risen + 1) if stays else self._risen - 1
            if self._risen <= 0:
                self.site, self.bounces = None, []

    def draw(self, calm: bool) -> None:
        """Call before whatever moves is drawn, so that it hides none."""
        for place in self.lost:
            MARKER.draw(*place)
        if self.site:
            self._draw_pump(self.site, calm)
        self.seeds.draw(self._frame, calm)
        if self.site and self._risen == RISE and not calm:
            self._draw_flights()

    def _rise(self, draining: Flood | None) -> None:
        """It waits for the survey, which tells it which side of the dike drains."""
        world, pump = self._world, self._world.tuning.pump
        self._picture = picture_of(pump.flood, pump.stack_bytes, world.tuning.pacing)
        self.tube, self._came = tube.Tube(pump.stack_bytes), self._frame
        size = SIDE + tube.WIDTH - 1, max(SIDE, self.tube.most_height) + DECK
        beavers = [beaver.place for beaver in world.beavers]
        self.site = site = site_for(size, self._end, world.field, beavers, draining)
        half, on_left = tube.WIDTH // 2, self._end[0] < site.middle[0]  # on the dike's side
        self._foot = site.x + half if on_left else site.right - half - 1, site.bottom - DECK
        self._middle = site.right - SIDE // 2 if on_left else site.x + SIDE // 2

    def _hear_cough(self) -> None:
        for event in self._world.events:
            if event.cue is Cue.OVERFLOW and event.kind == LEAK:
                self.leak_shown = LEAK_SHOWN
            elif event.cue is Cue.OVERFLOW and self._drain:
                self._cough = COUGH
                if not self.bounces or self._frame - self.bounces[-1].since > COUGH // 2:
                    self.bounces.append(Bounce((event.x, event.y), self._frame))

    def _draw_pump(self, site: Box, calm: bool) -> None:
        (x, y), seeds = self._foot, self.seeds
        if self._risen == RISE and self._drain:
            _draw_pipe((x, y + 1), self._end)
        sunk = site.height * (RISE - self._risen) // RISE
        shake = 0 if calm else COUGH_SHAKE[self._cough % len(COUGH_SHAKE)]
        stroke = self._frame // (CALM_STROKE if calm else STROKE) % FRAMES if self._drain else 0
        beads = [seed.bead for seed in seeds.waiting]
        if seeds.crowd and not (calm and seeds.crowd <= tube.LONGEST):
            beads = [*map(Bead, range(1, seeds.crowd + 1)[-tube.LONGEST :])]
        pyxel.clip(site.x - 2, 0, site.width + 4, site.bottom)
        PLANKS.draw_at(site.x, y + sunk - 1)
        self._picture.draw(self._middle + shake, y - SIDE // 2 + sunk, stroke)
        self.tube.draw((x - shake, y + sunk), beads, bool(self.bounces if calm else self._cough))
        pyxel.clip()

    def _draw_flights(self) -> None:
        """A bead flies to the tube as its seed begins to wait, and back as its turn comes."""
        frame, seeds = self._frame, self.seeds
        for _, pool, bead, since in seeds.waiting[-2:]:
            if frame - since < FLIGHT:
                FLYING.draw(*_arc(pool, self.bead_place(bead.number - 1), frame - since, FLIGHT))
        if (seed := seeds.taken) and (age := frame - seed.since) < FLIGHT:
            FLYING.draw(*_arc(self.bead_place(seed.bead.number - 1), seed.pool, age, FLIGHT))
        for place, since in self.bounces:
            SPILT.draw(*_arc(self.tube.mouth(self._foot), place, frame - since, BOUNCE))


def _arc(start: Point, end: Point, age: int, lasts: int) -> Point:
    (x, y), (to_x, to_y) = start, end
    height = 4 * ARC * age * (lasts - age) // lasts**2
    return x + (to_x - x) * age // lasts, max(4, y + (to_y - y) * age // lasts - height)


def _draw_pipe(start: Point, end: Point) -> None:
    """Across, and then up or down."""
    (x, y), (to_x, to_y) = start, end
    for colour, half in ((INK, 1), (PIKE, 0)):
        side = 2 * half + 1
        pyxel.rect(min(x, to_x) - half, y - half, abs(x - to_x) + side, side, colour)
        pyxel.rect(to_x - half, min(y, to_y) - half, side, abs(y - to_y) + side, colour)
