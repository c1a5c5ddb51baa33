"""The drains and breaches that can still be seen. Each plays on after its flood has ended."""

from ...rules.sea.breach import Breach
from ...rules.sea.drain import Drain
from ...rules.world import World
from .ground import Ground
from .inrush import Inrush
from .mudflat import Mudflat, prepare

HURRIED = 8  # times as fast: a crop finishes rising before a breach can reach it


class FloodViews:
    def __init__(self, world: World, ground: Ground) -> None:
        self._world, self._ground = world, ground
        self._flats: list[Mudflat] = []
        self._rushes: list[Inrush] = []
        self._work: Drain | Breach | None = None
        self._begun: list[tuple[Drain | Breach, bytes]] = []  # each with the field before it
        self._preparing = prepare(world)
        self.follow_tick()

    @property
    def busy(self) -> bool:
        return bool(self._flats or self._rushes)

    def follow_tick(self) -> None:
        work = self._world.work
        if work and work is not self._work:
            self._begun.append((work, bytes(self._world.field.cells)))
        self._work = work

    def update(self, due: bool) -> None:
        """Call after the ground has drawn its new footpaths. Fronts step only when `due`."""
        world = self._world
        if not (self._begun or self._flats or self._rushes):
            if world.ticks:  # a sea's first frame has enough to do
                next(self._preparing, None)
            return
        for work, before in self._begun:
            if isinstance(work, Breach):
                self._rushes.append(Inrush(world, work, before, self._ground))
            elif work.closing.laid:
                self._flats.append(Mudflat(world, work, before, self._ground.off_path_cells()))
        self._begun.clear()
        for flat in self._flats:
            flat.update(due, HURRIED if self._rushes and flat.work is not world.work else 1)
        for rush in self._rushes if due else ():
            rush.update()
        self._flats = [flat for flat in self._flats if not flat.over]
        self._rushes = [rush for rush in self._rushes if not rush.over]

    def draw(self, calm: bool) -> None:
        for rush in self._rushes:
            rush.draw(calm)
        for flat in self._flats:
            flat.draw(calm)

    def draw_life(self, calm: bool) -> None:
        for flat in self._flats:
            flat.draw_life(calm)
