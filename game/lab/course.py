"""The course, for a newcomer to flood fills. Each page brings one idea, and uses no later one."""

from ..fill import OPEN, QueueFlood, parse_map
from ..fill.pixel import FOUR_WAYS
from ..fill.record import Deed
from ..rules.tuning import Pump
from . import scripts
from .film import FLOODED
from .page import CoursePage, Question, Shows
from .puzzles import PUZZLES
from .scripts import Moment
from .shot import Shot


def _open(width: int, height: int) -> str:
    return " ".join(["." * width] * height)


POND, LAKE = _open(5, 5), _open(17, 15)
ROOMS = "...#..... ...#..... ......### ####..#.. ......#.. ..#...#.."
HOOK = "..#.. ..#.. ..... ###.# ....."
SLANT = "....#.. ...#... ..#.... .#..... #...... ......."
ISLES = "........... ..##...##.. ..##...##.. ........... ....###.... ....###.... ..........."
BARS = "............. .#.#.#.#.#.#. .#.#.#.#.#.#. .#.#.#.#.#.#."
KEEPER_LAST = "...#.... ...#.... ...#.... ...###.. .....#.. .....#.. ######.. ...K.... ........"
KEEPER_FIRST = "...#.... .K.#.... ...#.... ...###.. .....#.. .....#.. ######.. ........ ........"
TWO_KEEPERS = "........ ..K..... ######## ........ ........ ........ ######## .....K.. ........"
POCKETS = "..#..#.. ..#..#.. ###..### ........ ...K.... ........ ####.... ...#.... ...#...."
DIAMOND = 61  # the cells within five moves of the middle


class EightWayFlood(QueueFlood):
    """Only to show why the game does not use one."""

    ways = (*FOUR_WAYS, (-1, -1), (1, -1), (-1, 1), (1, 1))


def _first_cell_is_done(shot: Shot) -> bool:
    """Whether a cell of the pond is flooded, and each of its open neighbours has a seed."""
    if FLOODED not in shot.a:
        return False
    beside = parse_map(POND.replace(" ", "\n")).beside(shot.a.index(FLOODED))
    return len(shot.seeds) == sum(shot.a[cell] == OPEN for cell in beside)


_CODE = Shows.SEEDS | Shows.CODE
_ALL = _CODE | Shows.STACK | Shows.GAUGE
_BOTH_MAPS = Shows.MAP_B | Shows.CODE
_RECURSIVE, _QUEUE = Pump(flood="recursive"), Pump(flood="queue")
_SIMPLE, _REGIONS = Pump(algorithm="simple", paint="wipe"), Pump(paint="wipe")

# fmt: off
_FLOODS = (
    CoursePage(
        "flood", "A flood fill",
        "A map is a grid of cells. Some are walls, and the rest are open. A flood fill colours "
        "every open cell that it can reach from its start, the flag.",
        ROOMS, scripts.SPREAD, speed=6, start=(1, 1), pump=_QUEUE,
        hint="Try it: click to add or remove a wall, or drag the flag.",
    ),
    CoursePage(
        "neighbours", "Neighbours",
        "The flood moves from a cell to its four neighbours: left, right, up and down.",
        SLANT, scripts.SPREAD, speed=4, start=(0, 0), pump=_QUEUE,
        question=Question(
            "These walls meet only at their corners. Will the flood get past them?",
            ("Yes", "No"), 1,
            "The slanting wall holds: cells that share only a corner are not neighbours.",
        ),
    ),
    CoursePage(
        "corners", "Why only four?",
        "This flood counts the four corner cells as neighbours too, so no thin slanting wall can "
        "hold it. From the next page on, we keep to four.",
        SLANT, scripts.SPREAD, speed=5, start=(0, 0), pump=_QUEUE, kind=EightWayFlood,
        hint="It is the same wall. Can you thicken it until it holds?",
    ),
    CoursePage(
        "seeds", "Seeds",
        "A computer floods one cell at a time, so it must remember where to go next. It leaves a "
        "note on each open neighbour. Such a note is called a seed.",
        POND, scripts.SEEDS, Shows.SEEDS, 1, (2, 2),
        ends=_first_cell_is_done,
        hint="Drag the flag to a corner. How many seeds then?",
    ),
    CoursePage(
        "loop", "The whole fill",
        "Do the same with every seed, until none is left. Skip one if its cell is flooded by "
        "then. That is all a flood fill is. In the code, the lit line is what it just did.",
        HOOK, scripts.SEEDS, _CODE, 2, (0, 0),
        hint="Press Step to follow it line by line.",
    ),
    CoursePage(
        "stack", "The stack",
        "Seeds wait in a pile called a stack. To push is to put one on top. To pop is to take the "
        "top one, the newest. Each is written as across,down, counting from 0.",
        HOOK, scripts.STACK, _CODE | Shows.STACK, 2, (0, 0),
        hint="Point at a seed in the stack to light its cell.",
    ),
    CoursePage(
        "bytes", "Memory",
        "A stack takes memory, counted in bytes: two for each seed. An old computer might spare "
        "256. The gauge shows how many are in use, and the peak is the most so far.",
        POND, scripts.STACK, _ALL, 8, (0, 0),
        hint="Change the stack's size below. How small can it be?",
    ),
    CoursePage(
        "overflow", "Overflow",
        "A seed that does not fit on the stack is an overflow. 256 bytes hold 128 seeds.",
        LAKE, scripts.OVERFLOW, _ALL, 90, (0, 0), Pump(flood="pixel", overflow="drop"),
        ends=lambda shot: shot.act is Deed.SPILL,
        question=Question(
            "This map is ten times as big as the last one. Will its seeds fit?",
            ("Yes", "No"), 1,
            "This big map's seeds do not fit: they are pushed faster than they are popped.",
        ),
    ),
    CoursePage(
        "recursion", "Recursion",
        "Textbooks use no seeds: fill calls itself on each open neighbour. That is recursion. But "
        "each call stays on a stack until it returns, and takes four bytes.",
        HOOK, scripts.RECURSION, _ALL, 2, (0, 0), _RECURSIVE,
        hint="The line joins the calls that have not yet returned.",
    ),
    CoursePage(
        "depth", "Call depth",
        "A call returns only after all the calls that it makes. So the stack holds the whole "
        "path back to the flag.",
        POND, scripts.RECURSION, _ALL, 8, (0, 0), _RECURSIVE,
        pauses=lambda shot: shot.a.count(FLOODED) == len(shot.a),
        question=Question(
            "This map has 25 cells. At the most, how many calls will be on the stack at once?",
            ("4", "9", "25"), 2,
            "The path snakes through all 25 cells before any call returns.",
        ),
    ),
    CoursePage(
        "crash", "A crash",
        "So recursion is no better. 256 bytes hold 64 calls, and a call that does not fit crashes "
        "the program. Polder's map has over 50,000 cells.",
        LAKE, scripts.RECURSION, _ALL, 25, (0, 0), _RECURSIVE,
        hint="This one has 255. How big a stack does it need?",
    ),
    CoursePage(
        "queue", "A queue",
        "Back to seeds, but now take the oldest first, as in a queue at a shop. Near cells are "
        "flooded before far ones.",
        LAKE, scripts.QUEUE, _ALL, 40, (8, 7), _QUEUE,
        pauses=lambda shot: shot.a.count(FLOODED) == DIAMOND,
        question=Question(
            "Starting in the middle, what shape will the flood make?",
            ("Snake", "Square", "Diamond"), 2,
            "The flood is a diamond. Only its rim holds seeds, so the big map fits.",
        ),
    ),
    CoursePage(
        "runs", "Runs",
        "Back to a stack, with far fewer seeds. A run is a line of open cells, side by side. "
        "Flood a whole run at once, and push just one seed for each run above or below it.",
        ISLES, scripts.RUNS, _ALL, 2, (0, 0), Pump(),
        hint="Add walls to cut the runs up, and watch the peak.",
    ),
    CoursePage(
        "rows", "Rows",
        "Or let one seed stand for a whole row of the map, and flood every run in it that the "
        "flood meets. That suits a map of many short runs.",
        BARS, scripts.ROWS, _ALL, 1, (0, 0), Pump(flood="rows"),
        hint="Here, one seed at a time is enough.",
    ),
    CoursePage(
        "drop", "Dropped seeds",
        "A stack can still overflow. If it drops the seeds that do not fit, it may leave holes in "
        "the flood.",
        BARS, scripts.DROP, _ALL, 3, (0, 0), Pump(6, overflow="drop"),
        question=Question(
            "This one holds three seeds, and seven channels lead down. How many will never be "
            "flooded?",
            ("None", "Three", "Four"), 2,
            "Three seeds fit, so four of the seven channels are never flooded.",
        ),
    ),
    CoursePage(
        "marks", "Marking rows",
        "So when a seed does not fit, mark its row. When the stack is empty, search that row for "
        "an open cell that touches the flood. Now even a tiny stack leaves no holes.",
        BARS, scripts.MARK, _ALL, 3, (0, 0), Pump(6),
        hint="Try it with just 2 bytes.",
    ),
)
_CLAIMS = (
    CoursePage(
        "keepers", "Keepers",
        "Your walls cut the open cells into pools. An eel is a keeper: its pool must stay as it "
        "is. The game must claim every other pool, which means to turn it into land.",
        KEEPER_LAST, scripts.LAND, speed=3, pump=_REGIONS,
        hint="Drag the keeper into the other pool.",
    ),
    CoursePage(
        "map-b", "Maps A and B",
        "Does a pool hold a keeper? Flood it and see. But that would spoil the real map, A. So "
        "flood a copy, map B, from its first open cell in reading order.",
        KEEPER_LAST, scripts.SCRATCH, _BOTH_MAPS, 3, pump=_SIMPLE,
        ends=lambda shot: shot.act in (Deed.JUDGE, Moment.NO_KEEPER),
        hint="Change map A, and the copy follows.",
    ),
    CoursePage(
        "claim", "No keeper",
        "If the flood meets no keeper, that pool is ours. Map B shows just which cells to turn "
        "into land on map A.",
        KEEPER_LAST, scripts.CLAIM, _BOTH_MAPS, 3, pump=_SIMPLE,
        hint="Here it meets none. Open a gap in the wall, and it will.",
        ends=lambda shot: shot.act is Deed.JUDGE,
    ),
    CoursePage(
        "rest", "A keeper",
        "If the flood meets a keeper, there is no need to flood again: claim all that is still "
        "open on map B. This method is called simple.",
        KEEPER_FIRST, scripts.SIMPLE, _BOTH_MAPS, 3, pump=_SIMPLE,
        hint="Here the keeper is in the first pool.",
    ),
    CoursePage(
        "buried", "Two keepers",
        "Simple floods only one pool, so it never sees the keepers in the others.",
        TWO_KEEPERS, scripts.SIMPLE, _BOTH_MAPS, 4, pump=_SIMPLE,
        question=Question(
            "Here are three pools, and only the middle one should be claimed. How many will "
            "simple claim?",
            ("One", "Two", "Three"), 1,
            "It claims two pools, all but the top one, and so buries a keeper.",
        ),
    ),
    CoursePage(
        "missed", "Many pools",
        "Simple can also claim too little. If the first pool has no keeper, it claims that one "
        "and stops. It never looks at the others.",
        POCKETS, scripts.SIMPLE, _BOTH_MAPS, 3, pump=_SIMPLE,
        hint="Here it misses two pools.",
    ),
    CoursePage(
        "ids", "Pool IDs",
        "So flood every pool in turn, each with a number of its own: its ID. Claim it if no "
        "keeper is on that ID. This is right on any map.",
        POCKETS, scripts.REGIONS, _BOTH_MAPS | Shows.IDS, 3, pump=_REGIONS,
        hint="Draw more pools, and try to fool it.",
    ),
    CoursePage(
        "6502", "An 8-bit chip",
        "The 6502 drove many computers of the 1980s. Polder comes with simple written for it, "
        "with runs and marks. This is what it takes to claim half of a map of 256 by 208 cells. "
        "Each square is 256 bytes of memory.",
        shows=Shows.CHIP,
    ),
)
_RECAP = CoursePage(
    "recap", "Recap",
    "Every flood fill must remember where to go next. Longer strides need less memory, marks make "
    "a full stack safe, and IDs claim the right pools.",
    ISLES, scripts.RUNS, Shows.SEEDS | Shows.PEAKS, 6, (0, 0), Pump(),
    hint="Can you draw a map on which a queue beats runs?",
)
# fmt: on
# Links hold a page's number, so a new page goes at the end.
COURSE = (*_FLOODS, *_CLAIMS, *PUZZLES, _RECAP)
CHAPTERS = {  # by the name of the first page
    "flood": "Cell by cell",
    "queue": "Less memory",
    "keepers": "Claiming land",
    "leak": "Your turn",
}
