"""Random numbers that are the same on every Python."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_MASK = 0xFFFF_FFFF


class Chance:
    """A counter, scrambled by multiplying and shifting, so that near seeds give far results."""

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def below(self, limit: int) -> int:
        self.state = mixed = (self.state + 0x9E37_79B9) & _MASK
        mixed = (mixed ^ mixed >> 16) * 0x85EB_CA6B & _MASK
        mixed = (mixed ^ mixed >> 13) * 0xC2B2_AE35 & _MASK
        return (mixed ^ mixed >> 16) * limit >> 32

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]
