"""How many ticks a frame has at the game's speed."""

from ...rules.units import Command


class Pacer:
    def __init__(self) -> None:
        self._owed = 0  # hundredths of a tick
        self._carried: list[Command] = []  # from a frame in which a slow game did not tick

    def ticks(self, commands: list[Command], percent: int) -> list[list[Command]]:
        """The commands for each tick of this frame."""
        for seat, carried in enumerate(self._carried):
            commands[seat] = commands[seat] if commands[seat].move else carried
        ticks, self._owed = divmod(self._owed + percent, 100)
        self._carried = [] if ticks else commands
        return [commands] * ticks
