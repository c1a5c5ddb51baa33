"""The fill's only work list."""

SEED_BYTES = 2
MIN_BYTES = SEED_BYTES
MAX_BYTES = 65536


class Turn:
    """One flood's use of a stack. It tells the flood what became of seeds that it left there."""

    ended = False  # a reset threw them away
    lost = False  # another flood or claim took the stack


class Stack:
    """Seeds of two bytes, x then y, in memory that is allocated once."""

    def __init__(self, stack_bytes: int = 256) -> None:
        if stack_bytes not in range(MIN_BYTES, MAX_BYTES + 1):
            raise ValueError(f"stack_bytes must be a whole number from {MIN_BYTES} to {MAX_BYTES}")
        self.size = int(stack_bytes) // SEED_BYTES * SEED_BYTES
        self.memory = bytearray(self.size)
        self.head = 0  # where the oldest seed is. Only a queue moves it
        self.entry_bytes = SEED_BYTES  # more, for call frames
        self.used = 0
        self.peak = 0
        self.overflows = 0
        self.cycles = 0  # of an 8-bit machine, if the caller counts them
        self.turn = Turn()

    def reset(self) -> None:
        """Empty the stack and zero its counts. That ends a flood which had seeds on it."""
        if self.used:
            self.turn.ended = True
        self.used = self.peak = self.overflows = self.cycles = 0

    def take(self, entry_bytes: int = SEED_BYTES) -> Turn:
        """Empty the stack for a new user."""
        self.turn.lost = self.used > 0
        self.turn = Turn()
        self.used, self.entry_bytes = 0, entry_bytes
        return self.turn

    def seeds(self, newest: int = MAX_BYTES) -> list[tuple[int, int]]:
        """A copy of the newest seeds, oldest first, for drawing."""
        end, each = self.head + self.used, self.entry_bytes
        held = self.memory[self.head : end] + self.memory[: max(0, end - self.size)]
        held = held[max(0, len(held) - newest * each) :]
        return list(zip(held[::each], held[1::each], strict=True))
