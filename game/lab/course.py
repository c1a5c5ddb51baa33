"""The course: small maps, each with one thing to see, for a newcomer to flood fills."""

from dataclasses import dataclass
from typing import NamedTuple

from ..fill import OPEN, Flood, QueueFlood, parse_map
from ..fill.pixel import FOUR_WAYS
from ..rules.tuning import Pump
from .experiment import Experiment
from .shapes import SHAPES, make_shape

SIZE = 21, 17
POND = "..... ..... ..... ..... ....."
HOOK = "..#.. ..#.. ..... ###.# ....."
SLANT = "....#.. ...#... ..#.... .#..... #...... ......."
BARS = "............. .#.#.#.#.#.#. .#.#.#.#.#.#. .#.#.#.#.#.#. .#.#.#.#.#.#. .#.#.#.#.#.#."


class EightWayFlood(QueueFlood):
    """Only to show why the game does not use one."""

    ways = (*FOUR_WAYS, (-1, -1), (1, -1), (-1, 1), (1, 1))


class Question(NamedTuple):
    choices: tuple[str, ...]
    answer: int
    why: str


@dataclass(frozen=True)
class Stop:
    chapter: str
    map: str  # a shape's name, or rows
    pump: Pump
    speed: int  # steps a second
    words: str
    start: tuple[int, int] | None = None  # of a bare flood. With None it is a whole claim
    question: Question | None = None
    steps: int | None = None  # after which it pauses
    kind: type[Flood] | None = None

    def experiment(self) -> Experiment:
        grid = (
            make_shape(self.map, *SIZE)
            if self.map in SHAPES
            else parse_map(self.map.replace(" ", "\n"))
        )
        if not self.start:
            return Experiment(grid, self.pump)
        grid.keepers = []
        start = grid.cells.index(OPEN, self.start[1] * grid.width + self.start[0])
        return Experiment(grid, self.pump, start, self.kind)


_RECURSIVE, _PIXEL, _QUEUE = Pump(flood="recursive"), Pump(1024, "pixel"), Pump(1024, "queue")
COURSE = (
    Stop(
        "One cell",
        POND,
        _PIXEL,
        1,
        "A map is a grid of cells. To flood one is to colour it. Then note its four neighbours:"
        " left, right, up, down. A note is a seed.",
        (2, 2),
        steps=1,
    ),
    Stop(
        "One cell",
        HOOK,
        _PIXEL,
        3,
        "Do the same for every seed, until none is left. Walls stop it. That is all that a "
        "flood fill is.",
        (0, 0),
    ),
    Stop(
        "Recursion",
        HOOK,
        _RECURSIVE,
        2,
        "The textbook has no notes: fill just calls itself on each neighbour. But every call "
        "that waits keeps a frame on the stack.",
        (0, 0),
    ),
    Stop(
        "Recursion",
        POND,
        _RECURSIVE,
        6,
        "This pond has 25 cells. Starting in a corner, how many calls will be waiting at once, "
        "at the most?",
        (0, 0),
        Question(
            ("4", "9", "25"),
            2,
            "It snakes through every cell before any call returns. The stack needs a frame for "
            "each.",
        ),
    ),
    Stop(
        "The overflow",
        "open",
        _RECURSIVE,
        12,
        "An 8-bit machine's stack was 256 bytes. A frame takes 4. Will this small pool fit?",
        (1, 1),
        Question(
            ("Yes", "No"),
            1,
            "It crashes 64 cells in. A screen has 50,000. So the textbook fill could not be used.",
        ),
    ),
    Stop(
        "Our own stack",
        "open",
        _PIXEL,
        60,
        "Keep seeds on a stack of our own, and we can see when it is full. But the need still "
        "grows with the area: over 256 bytes here.",
        (1, 1),
    ),
    Stop(
        "A queue",
        "open",
        _QUEUE,
        30,
        "Now take the oldest seed first, not the newest. What shape will the flood make?",
        (10, 8),
        Question(
            ("Snake", "Square", "Diamond"),
            2,
            "Cells are reached in order of distance. Only the rim is in the queue, so it stays "
            "short.",
        ),
    ),
    Stop(
        "Spans and rows",
        "midgame",
        Pump(),
        6,
        "Flood a whole run at once, and push one seed for each run that it touches. Now a pool "
        "needs only a few bytes.",
        (1, 1),
    ),
    Stop(
        "Spans and rows",
        BARS,
        Pump(flood="rows"),
        1,
        "Or take a whole row: every run in it that touches the flood. 8-bit fills did this "
        "eight cells to a byte.",
        (0, 0),
    ),
    Stop(
        "A full stack",
        BARS,
        Pump(6, overflow="drop"),
        6,
        "This stack holds three seeds, and forgets any more. The top run touches seven. How "
        "many stay dry?",
        (0, 0),
        Question(
            ("None", "Four", "All"),
            1,
            "A forgotten seed is a hole, unless another seed happens to lead there.",
        ),
    ),
    Stop(
        "A full stack",
        BARS,
        Pump(6),
        6,
        "So mark the row of a seed that does not fit. When the stack is empty, search marked "
        "rows for cells that touch the flood. No holes.",
        (0, 0),
    ),
    Stop(
        "Diagonals",
        SLANT,
        _QUEUE,
        3,
        "These wall cells meet only at their corners. A flood with four neighbours cannot pass "
        "them.",
        (0, 0),
    ),
    Stop(
        "Diagonals",
        SLANT,
        _QUEUE,
        5,
        "With eight neighbours it leaks between the corners. So the game's flood never moves "
        "diagonally.",
        (0, 0),
        kind=EightWayFlood,
    ),
    Stop(
        "Maps A and B",
        "midgame",
        Pump(algorithm="simple"),
        10,
        "Which side of a dike is drained? Flood a copy, map B, from its first open cell. It "
        "meets the keeper, so invert: claim all the rest.",
    ),
    Stop(
        "Maps A and B",
        "midgame",
        Pump(algorithm="simple", paint="wipe"),
        10,
        "The claim can be painted without a second flood: just copy what is left on map B to "
        "map A, a run at a time.",
    ),
    Stop(
        "Simple fails",
        "parted",
        Pump(algorithm="simple"),
        20,
        "That method is called simple. Here are three pools, and two keepers. What will it get "
        "wrong?",
        None,
        Question(
            ("Nothing", "A keeper", "The middle"),
            1,
            "It meets one keeper and claims all the rest, the other keeper's pool too.",
        ),
    ),
    Stop(
        "Simple fails",
        "pockets",
        Pump(algorithm="simple"),
        8,
        "Here the first flood meets no keeper, so simple claims it and stops. It never looks at"
        " the other pockets.",
    ),
    Stop(
        "IDs",
        "pockets",
        Pump(),
        20,
        "So flood every region, each with an ID of its own. Claim it if no keeper stands on "
        "that ID. This is always right.",
    ),
    Stop(
        "IDs",
        "parted",
        Pump(),
        24,
        "Both keepers are spared. That is the game's fill. Now draw a map in the Lab, and try "
        "to break it.",
    ),
)
