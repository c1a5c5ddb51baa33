"""The settings that the rules care about, and the fill's budgets."""

from dataclasses import dataclass

from ..fill import Algorithm, FloodKind, Paint
from .level import USUAL_TARGET
from .units import SECOND

# Steps a frame, to survey and to paint. A span's step does a run and a pixel's does a cell.
BUDGETS = {"span": (110, 6), "pixel": (800, 300)}
HURRY_AFTER = SECOND  # the build button is often still down when a claim begins
HURRY = 4


@dataclass(frozen=True)
class Tuning:
    stack_bytes: int = 256
    flood: FloodKind = "span"
    algorithm: Algorithm = "simple"
    paint: Paint = "flood"
    fill_speed: int = 100
    lives: int = 3
    target: int = USUAL_TARGET

    def budgets(self, hurried: bool) -> tuple[int, int]:
        percent = self.fill_speed * (HURRY if hurried else 1)
        survey, paint = BUDGETS[self.flood]
        if self.paint == "wipe":
            paint = BUDGETS["span"][1]
        return max(1, survey * percent // 100), max(1, paint * percent // 100)
