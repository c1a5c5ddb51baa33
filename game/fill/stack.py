"""The fill's only work list."""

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
        self.used = 0
        self.peak = 0
        self.overflows = 0
        self.turn = 0  # counts its users, so that a flood can tell when it has lost its seeds

    def reset(self) -> None:
        """Empty the stack and zero its counts."""
        self.used = self.peak = self.overflows = 0
        self.turn += 1

    def seeds(self, newest: int = MAX_BYTES) -> list[tuple[int, int]]:
        """A copy of the newest seeds, oldest first, for drawing."""
        held = self.memory[max(0, self.used - newest * SEED_BYTES) : self.used]
        return list(zip(held[::2], held[1::2], strict=True))
