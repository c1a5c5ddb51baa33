"""The guided tour: small maps, each with one thing to see."""

from dataclasses import dataclass

from ..rules.tuning import Rig
from .experiment import Experiment
from .shapes import make_shape

WIDTH, HEIGHT = 21, 17


@dataclass(frozen=True)
class Stop:
    title: str
    shape: str
    rig: Rig
    speed: int  # steps a second
    words: str

    def experiment(self) -> Experiment:
        return Experiment(make_shape(self.shape, WIDTH, HEIGHT), self.rig)


TOUR = (
    Stop(
        "Simple: inverting",
        "midgame",
        Rig(algorithm="simple"),
        12,
        "A dike has split the sea. Flood from the first open cell. This flood meets the keeper, "
        "so it took the wrong side: claim everything else. One flood is enough.",
    ),
    Stop(
        "Simple buries a keeper",
        "parted",
        Rig(algorithm="simple"),
        24,
        "Now there are two keepers, apart. The flood meets one, so simple claims everything "
        "else, the other keeper's pool included.",
    ),
    Stop(
        "Regions spares it",
        "parted",
        Rig(),
        30,
        "Regions floods every pool with an ID of its own, and claims only those in which it "
        "met no keeper.",
    ),
    Stop(
        "Simple misses pockets",
        "pockets",
        Rig(algorithm="simple"),
        10,
        "Here the first flood meets no keeper, so simple claims it and stops. It never looks "
        "at the other empty pockets.",
    ),
    Stop(
        "Regions finds them",
        "pockets",
        Rig(),
        24,
        "Regions goes on until map B has no open cell left, so no pocket can hide.",
    ),
    Stop(
        "The textbook fill",
        "open",
        Rig(flood="pixel", stack_bytes=1024),
        120,
        "One seed for each neighbour, and room to spare. Watch the peak: this small pool already "
        "needs more than a 256-byte page, and the need grows with the area.",
    ),
    Stop(
        "One seed a run",
        "open",
        Rig(stack_bytes=1024),
        12,
        "The span flood takes a whole run at once. The same pool never needs more than one "
        "seed: two bytes.",
    ),
    Stop(
        "Dropping seeds",
        "pillars",
        Rig(stack_bytes=16, flood="pixel", overflow="drop"),
        120,
        "This stack holds eight seeds. When painting, a seed that does not fit is forgotten, "
        "and so is the water behind it. The holes stay for good.",
    ),
    Stop(
        "Recovering them",
        "pillars",
        Rig(stack_bytes=16, flood="pixel"),
        120,
        "The same stack, but a seed that does not fit marks its row. When the stack is empty, "
        "marked rows are searched for water that touches the flood. No holes.",
    ),
)
