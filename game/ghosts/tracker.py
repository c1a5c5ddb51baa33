"""Noting what happens on a coast, to make a ghost of it."""

from ..rules.world import World
from .ghost import Footstep, Ghost, Mark, coast_print


class Tracker:
    def __init__(self, world: World, seed: int, rules: int) -> None:
        self._world, self._seed, self._rules = world, seed, rules
        self._path = [Footstep(0, *world.pip.place)]
        self._marks = [Mark(0, 0, 0)]

    def follow_tick(self) -> None:
        """Call after each tick of the world."""
        world, path, marks = self._world, self._path, self._marks
        if world.ticks > path[-1].tick:
            step = Footstep(world.ticks, *world.pip.place)
            if len(path) > 1 and _in_line(path[-2], path[-1], step):
                path.pop()
            path.append(step)
        if not world.work and (standing := (world.percent, world.scoring.points)) != marks[-1][1:]:
            if marks[-1].tick == world.ticks:
                marks.pop()
            marks.append(Mark(world.ticks, *standing))

    def ghost(self, easier: bool) -> Ghost:
        """A ghost of the game so far."""
        coast, worth = coast_print(self._world.coast), 100 * self._world.scoring.factor
        return Ghost(coast, self._seed, worth, easier, (*self._path,), (*self._marks,), self._rules)


def _in_line(first: Footstep, middle: Footstep, last: Footstep) -> bool:
    before, after = middle.tick - first.tick, last.tick - middle.tick
    across = (middle.x - first.x) * after == (last.x - middle.x) * before
    return across and (middle.y - first.y) * after == (last.y - middle.y) * before
