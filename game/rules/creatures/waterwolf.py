"""The last boss, and the mills that beat it."""

from ..events import Cue
from ..goal import Progress, Standing
from ..sea.coast import MILL_TILES
from ..sea.mill import Mill, islet
from ..units import SECOND, TURN
from .bosses import BeatBoss, Boss
from .digger import Digger
from .swimmer import Swimmer, Waters

WOLF_RADII = (10, 8, 6)  # at each stage
MAINLAND = (0, 0)  # a tile of the outer ring


class FreeMills(BeatBoss):
    def progress(self, now: Standing) -> Progress:
        return Progress(sum(mill.turning for mill in now.mills), len(now.mills), "mills")

    def fault(self) -> str | None:
        mills = self.coast.find("".join(MILL_TILES))
        if all(MAINLAND in islet(self.coast, column, row) for _, column, row in mills):
            return f"has {self.foe.title}, but no mill on an islet to pump it down"
        return None

    def wants_drained(self, thing: Swimmer | Mill) -> bool:
        return isinstance(thing, Mill) and not thing.turning


class Surge(Digger):
    kind, cue = "surge", Cue.BOSS_WARNS


class Waterwolf(Boss):
    """Sends a surge against a dike whenever the tide turns. Each freed mill shrinks it."""

    kind, mark, column = "waterwolf", "O", 14
    title, goal = "the Waterwolf", FreeMills
    speed = 110
    size = WOLF_RADII[0]
    nets = Swimmer.nets * len(WOLF_RADII)

    def pumped(self, turning: int, mills: int) -> None:
        if turning < mills:
            self.stage = min(-(-turning * len(WOLF_RADII) // mills), len(WOLF_RADII) - 1)
            self.radius = WOLF_RADII[self.stage]

    def at_tide(self, waters: Waters) -> type[Digger]:
        return Surge

    def _behave(self, waters: Waters, pace: int) -> None:
        if self.age % SECOND == 0:
            self.angle = (self.angle + waters.chance.between(-TURN // 12, TURN // 12)) % TURN
        self._cruise(waters.field, self.speed * pace // 100)
