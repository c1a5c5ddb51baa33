"""The most stack that a game's fills have needed."""

from dataclasses import dataclass

from ..fill.stack import SEED_BYTES
from ..rules.tuning import PumpStack


@dataclass(frozen=True)
class StackNeed:
    played: str = ""  # the game, as in its score
    peak: int = 0  # bytes. After an overflow, the game needed more than this
    overflowed: bool = False

    def including(self, stack: PumpStack) -> "StackNeed":
        """This need, raised to cover another fill. Counting a fill twice changes nothing."""
        short = stack.overflows > stack.harmless
        overflowed = self.overflowed or short
        least = max(_least(self.peak, self.overflowed), _least(stack.peak, short))
        return StackNeed(self.played, least - SEED_BYTES if overflowed else least, overflowed)


def _least(peak: int, overflowed: bool) -> int:
    return peak + SEED_BYTES if overflowed else peak
