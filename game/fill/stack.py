"""The fill's only work list."""

from copy import copy

from .record import Deed, Step

SEED_BYTES = 2
MIN_BYTES = SEED_BYTES
MAX_BYTES = 65536


class Stack:
    """Seeds of two bytes, x then y, in memory that is allocated once."""

    def __init__(self, stack_bytes: int = 256) -> None:
        if stack_bytes not in range(MIN_BYTES, MAX_BYTES + 1):
            raise ValueError(f"stack_bytes must be a whole number from {MIN_BYTES} to {MAX_BYTES}")
        self.size = int(stack_bytes) // SEED_BYTES * SEED_BYTES
        self.memory = bytearray(self.size)
        self.head = 0  # where the oldest seed is. Only a queue moves it
        self.entry_bytes = SEED_BYTES  # more, for call frames
        self.used = self.peak = self.overflows = 0
        self.log: list[Step] | None = None  # give it a list, and the fill adds each step to it
        self._floods = [0]  # how many have used the memory. A borrower shares this list

    def push(self, x: int, y: int) -> bool:
        """Add a seed after the newest. If there is no room, count an overflow and return False."""
        used = self.used
        if used == self.size:
            self.overflows += 1
            if self.log is not None:
                self.note(Deed.SPILL, x, y)
            return False
        end = (self.head + used) % self.size
        self.memory[end], self.memory[end + 1] = x, y
        self.used = used = used + SEED_BYTES
        if used > self.peak:
            self.peak = used
        if self.log is not None:
            self.note(Deed.PUSH, x, y)
        return True

    def pop(self) -> tuple[int, int]:
        """Take the newest seed. A flood uses this or `pop_oldest`, and never both."""
        end = self.used = self.used - SEED_BYTES
        x, y = self.memory[end], self.memory[end + 1]
        if self.log is not None:
            self.note(Deed.POP, x, y)
        return x, y

    def pop_oldest(self) -> tuple[int, int]:
        """Take the oldest seed, as a queue does. The memory is then used as a ring."""
        head = self.head
        self.head, self.used = (head + SEED_BYTES) % self.size, self.used - SEED_BYTES
        x, y = self.memory[head], self.memory[head + 1]
        if self.log is not None:
            self.note(Deed.POP_OLDEST, x, y)
        return x, y

    def note(self, deed: Deed, x: int = 0, y: int = 0, count: int = 0) -> None:
        """Add a step to the log. Busy loops first ask whether there is one, to save the call."""
        if self.log is not None:
            self.log.append(Step(deed, x, y, count))

    @property
    def ticket(self) -> int:
        """It changes when the stack is emptied, so that a flood can tell its seeds are gone."""
        return self._floods[0]

    def take(self, entry_bytes: int = SEED_BYTES) -> int:
        """Empty the stack for a new flood, and return that flood's ticket."""
        self.head = self.used = 0
        self.entry_bytes = entry_bytes
        self._floods[0] += 1
        return self.ticket

    def reset(self) -> None:
        """Empty the stack and zero its counts."""
        self.take()
        self.peak = self.overflows = 0

    def borrow(self) -> "Stack":
        """A stack in the same memory, with counts of its own and no log."""
        borrower = copy(self)
        borrower.log = None
        borrower.reset()
        return borrower

    def seeds(self, newest: int = MAX_BYTES) -> list[tuple[int, int]]:
        """A copy of the newest seeds, oldest first, for drawing."""
        end, each = self.head + self.used, self.entry_bytes
        held = self.memory[self.head : end] + self.memory[: max(0, end - self.size)]
        held = held[max(0, len(held) - newest * each) :]
        return list(zip(held[::each], held[1::each], strict=True))
