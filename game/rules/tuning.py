"""The settings that the rules care about, and the fill's budgets."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from ..fill import Algorithm, Claim, FloodKind, Grid, Overflow, Paint, Stack
from .sea.coast import USUAL_TARGET
from .units import SECOND

# The game's floods, and a frame's worth of their steps, to survey and to paint. The Arcade pump
# and the benchmarks work in such pieces. sea/pace.py times the usual drain.
# A step does a run, a cell, a cell or a row.
BUDGETS = {"span": (110, 6), "pixel": (400, 250), "queue": (400, 200), "rows": (60, 3)}
HURRY_AFTER = SECOND  # the build button is often still down when a claim begins
HURRY = 4

Pacing = Literal["steps", "cycles"]


class PumpStack(Stack):
    """A stack, with what the game counts beside the fill's own figures."""

    cycles = 0  # of the Arcade pump's 6502


@dataclass(frozen=True)
class Pump:
    """How a claim is made: its stack, its flood, and how it picks and paints a side."""

    stack_bytes: int = 256
    flood: FloodKind = "span"
    algorithm: Algorithm = "regions"
    overflow: Overflow = "recover"
    paint: Paint = "flood"

    def claim(self, grid: Grid, stack: Stack | None = None, **more: Any) -> Claim:
        choices = dict(vars(self))
        stack_bytes = choices.pop("stack_bytes")
        return Claim(grid, stack or Stack(stack_bytes), **choices | more)


class Leak(NamedTuple):
    """All the settings on which a leaky pump's puddles depend."""

    flood: FloodKind
    stack_bytes: int


@dataclass(frozen=True)
class Tuning:
    pump: Pump = Pump(algorithm="simple")
    fill_speed: int = 100
    lives: int = 3
    target: int = USUAL_TARGET
    players: int = 1
    leaky: bool = False
    pacing: Pacing = "steps"
    clock: int = 1_000_000  # cycles a second

    @property
    def leak(self) -> Leak | None:
        return Leak(self.pump.flood, self.pump.stack_bytes) if self.leaky else None

    def with_leak(self, leak: Leak | None) -> "Tuning":
        """The same, with this leaky pump, or with one that is sound."""
        pump = replace(self.pump, **leak._asdict()) if leak else self.pump
        return replace(self, pump=pump, leaky=bool(leak))
