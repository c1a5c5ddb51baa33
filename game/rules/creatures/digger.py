"""What the tide sends to dig through a dike, unless a beaver gets there first."""

from typing import ClassVar

from ..events import Cue
from ..sea.weak_spot import WeakSpot
from ..units import SECOND

DIGGING = 8 * SECOND


class Digger:
    kind: ClassVar[str]
    cue: ClassVar[Cue]  # of each scratch

    def __init__(self, spot: WeakSpot) -> None:
        self.spot, self.place = spot, spot.place
        self.age = 0


class Muskrat(Digger):
    kind, cue = "muskrat", Cue.MUSKRAT_DIGS
