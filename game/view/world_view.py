"""Draws one sea, layer by layer from the water up."""

from collections.abc import Callable
from typing import NamedTuple

import pyxel

from ..fill import Claim, Phase
from ..palette.roles import FOAM, PAPER
from ..resources.in_use import ArtWatch
from ..rules.events import Cue
from ..rules.sea.breach import Breach
from ..rules.sea.coast import CURRENT_TILES
from ..rules.sea.drain import Drain
from ..rules.units import TILE
from ..rules.world import State, World
from ..screen import FIELD_HEIGHT, WIDTH
from ..ui import sprites
from ..ui.layout import Box
from ..ui.sheets import pixels
from ..ui.sprites import CLEAR, Sprite
from .cast import actors
from .cast.boss_shows import show_of
from .pump.show import PumpShow
from .readouts.labels import BANNER, Labels
from .readouts.popups import Popups
from .readouts.strip import draw_banner, draw_strip
from .scenery import dikes
from .scenery.countryside import Countryside
from .scenery.effects import Effects, draw_rain
from .scenery.find import FindView
from .scenery.floods import FloodViews
from .scenery.front import STRIDE
from .scenery.ground import Ground
from .scenery.nets import Nets
from .scenery.puddles import PuddleView
from .scenery.water import Water

RIPPLE_ROWS = 40
CHEVRON = Sprite(48, 224, 8, 8, "props")  # a frame for each kind of current
SLIDE_FRAMES = 4  # for each pixel that a current's chevrons move
SURVEY_SHOWN_AFTER = 4  # frames: a quicker survey would only flicker
SHAKE = (2, -2, 1, -1, 1, -1)


class Extras(NamedTuple):
    """What a scene adds to the picture of a sea, or leaves out of it."""

    over_land: Callable[[], None] = lambda: None
    ghost: Callable[[Labels], None] = lambda labels: None
    numbers: bool = True  # the banner and the multipliers
    popups: bool = True


class WorldView:
    def __init__(self, world: World, extras: Extras | None = None) -> None:
        self.world, self._extras = world, extras or Extras()
        self.labels = Labels(world)
        self._art = ArtWatch()
        self._water = Water(world.field, world.coast.region, world.banks)
        self._ground = Ground(world.field, world.coast.region)
        self._countryside = Countryside(world.coast, world.field, self._ground.image)
        self._puddles = PuddleView(world.field, self._ground)
        self.floods = FloodViews(world, self._ground)
        self._currents = [
            (column * TILE, row * TILE, CURRENT_TILES[mark], list(CURRENT_TILES).index(mark))
            for mark, column, row in world.coast.find("".join(CURRENT_TILES))
            if (column + row) % 2
        ]
        self._find = FindView(world)
        self._effects = Effects()
        self.popups = Popups(world.field)
        self._ripple = pyxel.Image(WIDTH, RIPPLE_ROWS)
        self._sea = pyxel.Image(WIDTH, FIELD_HEIGHT)
        self._sea_phase: object = None  # of all that is in that picture
        self._frame = 0
        self._nets = Nets(self._ground)
        self.pump = PumpShow(world)
        self._show = show_of(world)
        self._won_for = self._surveying = 0  # frames
        self._shake = 0  # frames left
        self._painted = self._working = False
        self._score = world.purse.score  # as shown; it counts up to the real one

    def follow_tick(self) -> None:
        """Call after each tick of the world."""
        world = self.world
        self._painted |= bool(world.work) or self._working
        self._working = bool(world.work)
        self.floods.follow_tick()
        self.pump.follow_tick()
        if self._extras.popups:
            self.popups.show(world.events)
        for event in world.events:
            self._effects.show(event)
            if event.cue is Cue.BREACH and isinstance(world.work, Breach):
                self._ground.open_gap(world.work.gap)
            if event.cue is Cue.LIFE_LOST:
                self.labels.show_death()
            if event.cue in (Cue.LIFE_LOST, Cue.BREACH):
                self._shake = 2 * len(SHAKE)

    def update(self, hint: str = "", subject: Box | None = None) -> None:
        """Call once a frame. `subject` is what the hint explains."""
        world, work = self.world, self.world.work
        self._frame += 1
        self._won_for = self._won_for + 1 if world.state is State.WON else 0
        self.pump.update()
        self._shake = max(0, self._shake - 1)
        self.labels.update(hint, subject)
        behind = world.purse.score - self._score
        self._score = world.purse.score - max(0, behind) * 5 // 6
        surveys = world.claim and world.claim.phase is Phase.SURVEY
        self._surveying = self._surveying + 1 if surveys else 0
        self._water.update(world.tide.height)
        due = self._frame % STRIDE == 0
        if self._painted:
            self._ground.update(due)
        self._ground.age(world.state is State.WON, bool(work) or self._painted)
        self._puddles.update(self._painted and due)
        self.floods.update(due)
        self._nets.update(world)
        self._find.update(self._painted and due)
        self._painted &= not due
        if isinstance(work, Breach):
            self._effects.burst(*work.place, 2, (FOAM, PAPER))
        if world.state is State.WON and self._frame % 2:
            self._effects.drop_petal()
        self._effects.update()
        self.popups.update(self.labels.taken)

    def draw(
        self, calm: bool = False, overlay: bool = False, status: bool = True, swimmers: bool = True
    ) -> None:
        """`calm` leaves out whatever flickers. `status` is the banner and the strip."""
        world = self.world
        if self._art.changed():
            self._water.make_pictures()
            self._ground.lay_patterns()
            self._countryside = Countryside(world.coast, world.field, self._ground.image)
            self._sea_phase = None
        if self._shake and not calm:
            pyxel.camera(SHAKE[self._shake // 2], 0)
        self._draw_sea()
        if world.claim and self._surveying > SURVEY_SHOWN_AFTER and not calm:
            self._draw_ripple(world.claim)
        self._nets.draw_knots()
        self._ground.draw()
        self._countryside.paint_life(pyxel.screen, 0 if calm else self._frame)
        self._puddles.draw(calm)
        self.floods.draw(calm)
        self._nets.draw_mesh(world)
        self.floods.draw_life(calm)
        self._find.draw(calm)
        for mill in world.gifts.mills:
            actors.draw_mill(mill, self._frame)
        hint = self.labels.hint_box
        if status and self._extras.numbers and not (hint and hint.meets(BANNER)):
            draw_banner(world)
        self._extras.over_land()
        if swimmers and world.work:  # they are still, and must not hide the stack
            self._draw_swimmers()
        self.pump.draw(calm)
        self.popups.draw(calm)  # under whatever the player must keep an eye on
        self._extras.ghost(self.labels)
        self.labels.draw_hint()
        if self._show and swimmers and not world.over:
            self._show.marks(world, self._frame)
        self._draw_actors(swimmers and not world.work)
        if world.coast.storm and not calm and world.state is not State.WON:
            draw_rain(self._frame)
        self._effects.draw_specks()
        pyxel.camera()
        self.labels.draw_over_actors()
        if status:
            said = world.over or hint or self.labels.death_box  # one sentence at a time
            task = self._show.task(world) if self._show and not said else ""
            draw_strip(world, self._score, overlay, bool(self.pump.leak_shown), task)

    def _draw_sea(self) -> None:
        """The water and what lies in it change seldom, so their picture is kept until one does."""
        slide = self._frame // SLIDE_FRAMES if self._currents else 0
        shores = len(self.world.field.footpaths)
        phase = self._water.phase, self._find.shadow_phase, slide, shores, self._shake
        if phase == self._sea_phase and not self._shake:
            pyxel.blt(0, 0, self._sea, 0, 0, WIDTH, FIELD_HEIGHT)
            return
        self._water.draw()
        self._find.draw_shadow()
        self._draw_currents()
        self._sea.blt(0, 0, pyxel.screen, 0, 0, WIDTH, FIELD_HEIGHT)
        self._sea_phase = phase

    def _draw_actors(self, swimmers: bool) -> None:
        world = self.world
        if world.gifts.decoy:
            sprites.DECOY.draw(*world.gifts.decoy)
        for beaver in world.beavers:
            dikes.draw_dike(beaver, world.daring.number(beaver), self._frame)
        if self._extras.numbers:
            self.labels.draw_multipliers()
        if swimmers:
            self._draw_swimmers()
        if world.shore.digger and not world.over:
            actors.draw_digger(world.shore.digger, self._frame)
        self._effects.draw_exits()
        for beaver in world.beavers:
            actors.draw_beaver(beaver, world, self._frame)
        for crab in world.shore.crabs:
            actors.draw_crab(crab)

    def _draw_swimmers(self) -> None:
        world = self.world
        netted = world.work.netted if isinstance(world.work, Drain) else []
        for swimmer in world.swimmers:
            if swimmer.boss and world.state is State.WON and self._show and self._show.remains:
                self._show.remains(*swimmer.place, self._won_for)
            elif swimmer not in netted:
                actors.draw_swimmer(swimmer, world)

    def _draw_currents(self) -> None:
        """Chevrons that slide along, under the land."""
        slide = self._frame // SLIDE_FRAMES % (2 * TILE) - TILE + 1
        for x, y, (dx, dy), frame in self._currents:
            CHEVRON.draw_at(x + dx * slide, y + dy * slide, frame)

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
