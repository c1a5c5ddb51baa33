"""One level's picture, from the water up."""

import pyxel

from ..fill import Claim, Phase
from ..palette.roles import CRAB, FOAM, PAPER
from ..rules.events import Cue
from ..rules.units import SECOND
from ..rules.world import State, World
from ..screen import FIELD_HEIGHT, WIDTH
from . import actors, text
from .effects import Effects, draw_rain
from .gauge import draw_overlay
from .ground import Ground
from .looks import LOOKS
from .sprites import CLEAR, pixels
from .strip import draw_strip
from .water import Water

SPILL_SHOWN = SECOND // 2
RIPPLE_ROWS = 40
SHAKE = (2, -2, 1, -1, 1, -1)
DEATHS = {kind: looks.death for kind, looks in LOOKS.items()}
DEATHS |= {"crab": "Pinched by a crab!", "sea": "The sea wore the dike away!"}


class WorldView:
    def __init__(self, world: World) -> None:
        self.world = world
        self._water = Water(world.field.footpaths)
        self._ground = Ground(world.field)
        self._effects = Effects()
        self._ripple = pyxel.Image(WIDTH, RIPPLE_ROWS)
        self._frame = 0
        self._spill = 0
        self._painted = False
        self._score = world.purse.score  # as shown; it counts up to the real one

    def follow_tick(self) -> None:
        """Call after each tick of the world."""
        self._painted |= bool(self.world.claim or self.world.events)
        for event in self.world.events:
            self._effects.show(event)
            if event.cue is Cue.OVERFLOW:
                self._spill = SPILL_SHOWN

    def update(self) -> None:
        """Call once a frame."""
        world = self.world
        self._frame += 1
        self._spill = max(0, self._spill - 1)
        self._score -= (self._score - world.purse.score) // 6
        self._water.update(world.tide.height)
        self._ground.update(self._painted)
        self._painted = False
        if world.claim and world.claim.phase is Phase.PAINT:
            self._effects.burst(*world.claim.flood.at, 1, (FOAM, PAPER))
        if world.state is State.WON and self._frame % 2:
            self._effects.drop_petal()
        self._effects.update()

    def draw(self, calm: bool = False, overlay: bool = False) -> None:
        """`calm` leaves out whatever flickers."""
        world = self.world
        dying = world.state is State.DYING
        if dying and not calm and world.state_age < 2 * len(SHAKE):
            pyxel.camera(SHAKE[world.state_age // 2], 0)
        self._water.draw()
        if world.claim and world.claim.phase is Phase.SURVEY and not calm:
            self._draw_ripple(world.claim)
        self._ground.draw()
        for mill in world.mills:
            actors.draw_mill(mill, self._frame)
        self._effects.draw_popups()  # under whatever the player must keep an eye on
        actors.draw_dike(world.pip)
        for swimmer in world.swimmers:
            actors.draw_swimmer(swimmer, world)
        actors.draw_pip(world, self._frame)
        for crab in world.crabs:
            actors.draw_crab(crab)
        if world.level.storm and not calm and world.state is not State.WON:
            draw_rain(self._frame)
        self._effects.draw_specks()
        pyxel.camera()
        if dying:
            self._draw_death()
        if overlay:
            draw_overlay(world.stack, world.claim, bool(self._spill))
        draw_strip(world, self._score, bool(self._spill))

    def _draw_ripple(self, claim: Claim) -> None:
        """The surveyed cells of map B, near where the flood is working."""
        top = max(0, min(claim.flood.at[1] - RIPPLE_ROWS // 2, FIELD_HEIGHT - RIPPLE_ROWS))
        colours = bytearray([CLEAR]) * 256
        colours[claim.region] = FOAM
        rows = claim.b.cells[top * WIDTH : (top + RIPPLE_ROWS) * WIDTH]
        pixels(self._ripple)[:] = rows.translate(colours)
        pyxel.dither(0.125)
        pyxel.blt(0, top, self._ripple, 0, 0, WIDTH, RIPPLE_ROWS, CLEAR)
        pyxel.dither(1)

    def _draw_death(self) -> None:
        cause, (x, y) = self.world.death
        radius = max(9, 30 - 2 * self.world.state_age)
        pyxel.circb(x, y, radius, PAPER)
        pyxel.circb(x, y, radius + 1, CRAB)
        text.tag(x, y - 20 if y > 40 else y + 16, DEATHS[cause])
