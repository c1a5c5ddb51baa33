"""The player's last field, drained over and over in a world of its own."""

from ..fill.stack import SEED_BYTES
from ..rules.last_field import LastField, sample_field
from ..rules.masks import where
from ..rules.sea.field import PUDDLE
from ..rules.tuning import Tuning
from ..rules.units import SECOND, some
from ..ui import layout, text
from ..view.world_view import Extras
from .live_sea import LiveSea
from .stage import Stage

REST = 3 * SECOND  # on the finished field
PUMP_ROOM = 80  # rows
# Of a leaky pixel flood, for which 16 bytes can drain less than 2.
MORE_CAN_DRAIN_LESS = (
    "With 2 bytes it sweeps row by row. With a few more it can wall itself in, and drain less."
)


def field_to_show(stage: Stage) -> LastField:
    """The last field, unless it has no forks. One seed fits in any stack."""
    last = stage.last_field
    has_forks = last and last.seeds_needed(stage.settings.tuning.pump.flood) > 1
    return last if last and has_forks else sample_field()


def need_in_words(stage: Stage) -> str:
    field = field_to_show(stage)
    seeds = field.seeds_needed(stage.settings.tuning.pump.flood)
    whose = "Your last field needed" if field is stage.last_field else "This sample field needs"
    return f"{whose} {seeds} seeds, or {seeds * SEED_BYTES} bytes"


class Replay:
    """It is heard only the first time. Its world ticks only while it drains, so nothing swims."""

    def __init__(self, stage: Stage, tuning: Tuning) -> None:
        self._stage, self.tuning = stage, tuning
        self.field = field_to_show(stage)
        self.outcome = ""  # known once it has been seen to the end
        self._begin()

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

    def draw_caption(self) -> None:
        """At the top or the bottom of the field, away from the pump."""
        lines = [need_in_words(self._stage), self.outcome]
        if self.tuning.leaky and self.tuning.pump.flood == "pixel":
            lines += text.lines(MORE_CAN_DRAIN_LESS, layout.WIDEST)
        lines = [*filter(None, lines)]
        near_top = self.field.closing.laid[-1][1] < PUMP_ROOM
        top = layout.FIELD.bottom - len(lines) * text.LINE if near_top else 0
        for number, line in enumerate(lines):
            text.tag(layout.FIELD.middle[0], top + 1 + number * text.LINE, line)

    def _begin(self) -> None:
        no_score = Extras(numbers=False, popups=False)
        self.world = self.field.world(self.tuning)
        self.view = LiveSea(self._stage, self.world, no_score)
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
            return f"Dry in {took}, but {some(overflows, 'seed')} did not fit"
        return f"Dry in {took}, and every seed fitted"
