"""The inputs of one sea, as text.

An entry is a letter for each beaver's command and then the ticks for which they held, or a `!` for
staying on after a win. Ticks in which the world is held still are left out, so a recording does not
depend on the fill's settings.
"""

import re
from collections.abc import Sequence
from itertools import product
from string import ascii_letters

from ..rules.units import DIRECTIONS, Command

STAY = "!"
Entry = tuple[Sequence[Command], int]  # with no commands, it is a stay

_WAYS = (None, *DIRECTIONS)
_COMMANDS = {
    letter: Command(*parts)
    for letter, parts in zip(ascii_letters, product(_WAYS, (False, True), _WAYS), strict=False)
}
_LETTERS = {command: letter for letter, command in _COMMANDS.items()}


class Recorder:
    def __init__(self) -> None:
        self._done = ""
        self._held, self._ticks = "", 0

    def __str__(self) -> str:
        return f"{self._done}{self._held}{self._ticks or ''}"

    def add(self, commands: Sequence[Command], ticks: int = 1) -> None:
        letters = "".join(_LETTERS[command._replace(hurry=False)] for command in commands)
        if letters != self._held:
            self._done, self._held, self._ticks = str(self), letters, 0
        self._ticks += ticks

    def add_stay(self) -> None:
        self._done, self._held, self._ticks = f"{self}{STAY}", "", 0


def read_inputs(text: str, players: int) -> list[Entry]:
    """Raises ValueError."""
    entry = re.compile(rf"([{''.join(_COMMANDS)}]{{{players}}})([0-9]{{1,8}})|{STAY}")
    if entry.sub("", text):
        raise ValueError("inputs has something that is no entry")
    return [
        ([_COMMANDS[letter] for letter in letters], int(ticks or 0))
        for letters, ticks in entry.findall(text)
    ]
