"""Which way a stick points, and which beaver each pad steers."""

from collections.abc import Sequence

from .buttons import WAYS, Button, Held

PUSHED, LET_GO = 14_000, 11_000  # a stick's tilt, of 32768
TAKES_OVER = 130  # percent of the held way's tilt that another way needs: 52 degrees round
WREN = 1  # her seat


def stick_way(x: int, y: int, before: Button | None) -> Button | None:
    """The stronger axis wins. The way already held is favoured, so that it cannot flicker."""
    tilts = {button: x * dx + y * dy for button, (dx, dy) in WAYS.items()}
    strongest = max(tilts, key=tilts.__getitem__)
    pushed = tilts[strongest] > PUSHED
    if before and tilts[before] > LET_GO:
        takes_over = pushed and tilts[strongest] * 100 > tilts[before] * TAKES_OVER
        return strongest if takes_over else before
    return strongest if pushed else None


class PadSeats:
    """The first pad is Wren's, so that it can be mixed with the arrows, and the next is Pip's.

    One device can appear in two slots. A pad that has always moved just as another is that pad.
    """

    def __init__(self) -> None:
        self._devices: list[list[int]] = []  # the slots of each, in the order of first use

    def follow(self, pads: Sequence[Held]) -> None:
        """Call it once a frame."""
        known = [slot for slots in self._devices for slot in slots]
        new = [slot for slot, held in enumerate(pads) if held and slot not in known]
        for slots in self._devices:
            new += [slot for slot in slots if pads[slot] != pads[slots[0]]]
            slots[:] = [slot for slot in slots if slot not in new]
        for slot in new:
            twins = [slots for slots in self._devices if pads[slot] == pads[slots[0]]]
            if twins and pads[slot]:
                twins[0].append(slot)
            else:
                self._devices.append([slot])

    def slots_of(self, seat: int) -> list[int]:
        devices = self._devices[:1] if seat == WREN else self._devices[1:]
        return [slot for slots in devices for slot in slots]
