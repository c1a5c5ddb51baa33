"""The player's last field, drained over and over in a world of its own."""

from ..rules.last_field import sample_field
from ..rules.masks import where
from ..rules.sea.field import PUDDLE
from ..rules.tuning import Tuning
from ..rules.units import SECOND
from ..rules.world import World
from ..ui import layout, text
from ..ui.layout import Box
from .live_sea import LiveSea
from .stage import Stage

REST = 3 * SECOND  # on the finished field
FEW_BYTES = 4
PUMP_ROOM = 40  # rows


class Replay:
    """It is heard only the first time. Its world ticks only while it drains, so nothing swims."""

    def __init__(self, stage: Stage, tuning: Tuning) -> None:
        self._stage, self.tuning = stage, tuning
        self.field = stage.last_field or sample_field()
        self.outcome = ""  # known once it has been seen to the end
        self._begin()

    @property
    def world(self) -> World:
        return self.view.world

    def update(self) -> None:
        if self._rested > REST:
            self._begin()
        world = self.world
        for _ in range(self.view.ticks_due()):
            if world.work:
                world.tick()
                self._ticks += 1
                self.view.after_tick(heard=not self.outcome)
        if not world.work:
            self.outcome = self.outcome or self._in_words()
            self._rested += 1
        self.view.update()

    def draw(self) -> None:
        self.view.show(status=False)

    def draw_caption(self, window: Box = layout.FIELD) -> None:
        """At the top or the bottom of what is seen of the field, away from the pump."""
        whose = "Your last field" if self._stage.last_field else "A sample field"
        near_top = self.field.closing.laid[-1][1] < PUMP_ROOM
        words = f"{whose}: {self.outcome}" if self.outcome else whose
        text.tag(window.middle[0], window.bottom - text.LINE + 1 if near_top else 1, words)

    def _begin(self) -> None:
        self.view = LiveSea(self._stage, self.field.world(self.tuning))
        self._ticks = self._rested = 0
        self._land = self.world.land
        self.view.after_tick(heard=not self.outcome)

    def _in_words(self) -> str:
        world, took = self.world, f"{self._ticks / SECOND:.1f} s"
        puddles = where(world.field.cells, PUDDLE) & ~where(self.field.cells, PUDDLE)
        if wet := puddles.bit_count():
            share = wet * 100 // (wet + world.land - self._land)
            return f"{max(1, share)}% is left as puddles"
        if overflows := world.stack.overflows:
            return f"dry in {took}, {overflows} seed{'s' if overflows > 1 else ''} did not fit"
        if world.stack.peak <= FEW_BYTES:
            return f"so few forks that {world.stack.peak} bytes are enough"
        return f"dry in {took}, using {world.stack.peak} bytes"
