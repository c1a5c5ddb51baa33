"""Undo and redo, of values that are never changed in place."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")
STEPS_KEPT = 200


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self.now = self.committed = first
        self._before: deque[T] = deque(maxlen=STEPS_KEPT)
        self._after: list[T] = []

    def commit(self) -> None:
        if self.now != self.committed:
            self._before.append(self.committed)
            self._after.clear()
            self.committed = self.now

    def undo(self) -> None:
        self.commit()
        if self._before:
            self._after.append(self.now)
            self.now = self.committed = self._before.pop()

    def redo(self) -> None:
        self.commit()
        if self._after:
            self._before.append(self.now)
            self.now = self.committed = self._after.pop()
