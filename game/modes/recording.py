"""The inputs of one sea, as text.

An entry is a letter for each beaver's command and then the ticks for which they held, or a `!` for
staying on after a win. Ticks in which the world is held still are left out, so a recording does not
depend on a sound pump's settings. A leaky pump's do change the game: `(span 4)` says that from here
on it leaks, with that flood and so many bytes of stack, and `()` that it is sound again. On a sea
that leaves the algorithm to the player, `[regions]` or `[simple]` says which is used from here on.
"""

import re
from collections.abc import Sequence
from itertools import product
from string import ascii_letters
from typing import NamedTuple, get_args

from ..fill import Algorithm
from ..fill.stack import MAX_BYTES, MIN_BYTES
from ..rules.tuning import BUDGETS, Leak
from ..rules.units import DIRECTIONS, Command

STAY = "!"
FIRST_ALGORITHM: Algorithm = "simple"


class InputSpan(NamedTuple):
    commands: Sequence[Command]  # empty if the player chose to stay on after a win
    ticks: int
    leak: Leak | None
    algorithm: Algorithm


_WAYS = (None, *DIRECTIONS)
_COMMANDS = {
    letter: Command(*parts)
    for letter, parts in zip(ascii_letters, product(_WAYS, (False, True), _WAYS), strict=False)
}
_LETTERS = {command[:3]: letter for letter, command in _COMMANDS.items()}  # with no `hurry`


class Recorder:
    def __init__(self) -> None:
        self._done = ""
        self._held, self._ticks = "", 0
        self._leak: Leak | None = None
        self._algorithm = FIRST_ALGORITHM

    def __str__(self) -> str:
        return f"{self._done}{self._held}{self._ticks or ''}"

    def add(self, commands: Sequence[Command], leak: Leak | None, algorithm: Algorithm) -> None:
        """One tick."""
        if algorithm != self._algorithm:
            self._algorithm = algorithm
            self._note(f"[{algorithm}]")
        if leak != self._leak:
            self._leak = leak
            self._note(f"({leak.flood} {leak.stack_bytes})" if leak else "()")
        letters = "".join([_LETTERS[command[:3]] for command in commands])
        if letters != self._held:
            self._done, self._held, self._ticks = str(self), letters, 0
        self._ticks += 1

    def add_stay(self) -> None:
        self._note(STAY)

    def _note(self, mark: str) -> None:
        self._done, self._held, self._ticks = f"{self}{mark}", "", 0


def read_inputs(text: str, players: int) -> list[InputSpan]:
    """Parse a recording. Raises ValueError."""
    held = rf"([{''.join(_COMMANDS)}]{{{players}}})([0-9]{{1,8}})"
    pump = rf"(\((?:({'|'.join(BUDGETS)}) ([0-9]{{1,5}}))?\))"
    side = rf"\[({'|'.join(get_args(Algorithm))})\]"
    entry = re.compile(f"{held}|{pump}|{side}|{STAY}")
    if entry.sub("", text):
        raise ValueError("inputs has text that is not a recorded command")
    entries, leak, algorithm = [], None, FIRST_ALGORITHM
    for letters, ticks, changed, flood, stack_bytes, chosen in entry.findall(text):
        if flood and not MIN_BYTES <= int(stack_bytes) <= MAX_BYTES:
            raise ValueError("inputs has a stack size that is out of range")
        if changed:
            leak = Leak(flood, int(stack_bytes)) if flood else None
        elif chosen:
            algorithm = chosen
        else:
            commands = [_COMMANDS[letter] for letter in letters]
            entries.append(InputSpan(commands, int(ticks or 0), leak, algorithm))
    return entries
