"""The course, for a newcomer to flood fills. Each page brings one idea, and uses no later one."""

from ..fill import QueueFlood
from ..fill.pixel import FOUR_WAYS
from ..rules.tuning import Pump
from . import scripts
from .film import FLOODED
from .page import CoursePage, Question, Shows
from .puzzles import PUZZLES
from .scripts import Act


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
        "every open cell that it can reach from where it starts. Drag the bar below to watch "
        "it again.",
        ROOMS, scripts.SPREAD, speed=6, start=(1, 1), pump=_QUEUE,
    ),
    CoursePage(
        "neighbours", "Neighbours",
        "The flood moves from a cell to its four neighbours: left, right, up and down. These "
        "walls meet only at their corners. Will a flood from the top left get past them?",
        SLANT, scripts.SPREAD, speed=4, start=(0, 0), pump=_QUEUE,
        question=Question(
            ("Yes", "No"), 1,
            "Cells that share only a corner are not neighbours, so a slanting wall holds.",
        ),
    ),
    CoursePage(
        "corners", "Why only four?",
        "This flood counts the four corner cells as neighbours too, and slips through the same "
        "wall. So from here on we keep to four.",
        SLANT, scripts.SPREAD, speed=5, start=(0, 0), pump=_QUEUE, kind=EightWayFlood,
    ),
    CoursePage(
        "seeds", "Seeds",
        "A computer floods one cell at a time, so it must remember where to go next. It leaves "
        "a note on each open neighbour. Such a note is called a seed.",
        POND, scripts.SEEDS, Shows.SEEDS, 1, (2, 2),
        ends=lambda shot: len(shot.seeds) == len(FOUR_WAYS),
    ),
    CoursePage(
        "loop", "The whole fill",
        "Do the same with every seed, until none is left. Skip one if its cell is flooded by "
        "then. That is all a flood fill is. Here it is as code: the lit line is what it just did.",
        HOOK, scripts.SEEDS, _CODE, 2, (0, 0),
    ),
    CoursePage(
        "stack", "The stack",
        "Seeds wait in a pile called a stack. To push is to put one on top. To pop is to take "
        "the top one, the newest. Each is written as across,down, counting from 0.",
        HOOK, scripts.STACK, _CODE | Shows.STACK, 2, (0, 0),
    ),
    CoursePage(
        "bytes", "Memory",
        "A stack takes memory, counted in bytes: two for each seed. An old computer might spare "
        "256. The gauge shows how many are in use, and the peak is the most so far.",
        POND, scripts.STACK, _ALL, 8, (0, 0),
    ),
    CoursePage(
        "overflow", "Overflow",
        "256 bytes hold 128 seeds. One more would be an overflow. This map is ten times as big "
        "as the last one. Will its seeds fit?",
        LAKE, scripts.OVERFLOW, _ALL, 90, (0, 0), Pump(flood="pixel", overflow="drop"),
        ends=lambda shot: shot.act is Act.SPILL,
        question=Question(
            ("Yes", "No"), 1,
            "Seeds are pushed faster than they are popped, so a bigger map needs a bigger stack. "
            "We need a better way.",
        ),
    ),
    CoursePage(
        "recursion", "Recursion",
        "Textbooks use no seeds: fill calls itself on each open neighbour. That is recursion. "
        "But each call stays on a stack until it returns, and takes four bytes.",
        HOOK, scripts.RECURSION, _ALL, 2, (0, 0), _RECURSIVE,
    ),
    CoursePage(
        "depth", "How deep does it go?",
        "This map has 25 cells, and the fill starts in a corner. At the most, how many calls "
        "will be on the stack at once?",
        POND, scripts.RECURSION, _ALL, 8, (0, 0), _RECURSIVE,
        pauses=lambda shot: shot.a.count(FLOODED) == len(shot.a),
        question=Question(
            ("4", "9", "25"), 2,
            "The flood snakes through every cell before any call returns.",
        ),
    ),
    CoursePage(
        "crash", "Recursion overflows",
        "So recursion is no better. 256 bytes hold 64 calls, and the next one crashes the "
        "program. Polder's map has over 50,000 cells.",
        LAKE, scripts.RECURSION, _ALL, 25, (0, 0), _RECURSIVE,
    ),
    CoursePage(
        "queue", "A queue",
        "Back to seeds, but now take the oldest first, as in a queue at a shop. Starting in the "
        "middle, what shape will the flood make?",
        LAKE, scripts.QUEUE, _ALL, 40, (8, 7), _QUEUE,
        pauses=lambda shot: shot.act is Act.PUSH and shot.a.count(FLOODED) == DIAMOND,
        question=Question(
            ("Snake", "Square", "Diamond"), 2,
            "Near cells are flooded before far ones. Only the rim holds seeds, so the map that "
            "overflowed now fits.",
        ),
    ),
    CoursePage(
        "runs", "Runs",
        "Back to a stack, with far fewer seeds. A run is a line of open cells, side by side. "
        "Flood a whole run at once, and push just one seed for each run above or below it.",
        ISLES, scripts.RUNS, _ALL, 2, (0, 0), Pump(),
    ),
    CoursePage(
        "rows", "Rows",
        "Or let one seed stand for a whole row of the map, and flood every run in it that the "
        "flood meets. That suits a map of many short runs.",
        BARS, scripts.ROWS, _ALL, 1, (0, 0), Pump(flood="rows"),
    ),
    CoursePage(
        "drop", "Dropping seeds",
        "With a seed for each run, a stack can still overflow. This one holds three seeds, and "
        "drops any more. Seven channels lead down. How many will never be flooded?",
        BARS, scripts.DROP, _ALL, 3, (0, 0), Pump(6, overflow="drop"),
        question=Question(
            ("None", "Three", "Four"), 2,
            "Three seeds fit and four are dropped. Nothing else leads to those channels, so they "
            "are left as holes in the flood.",
        ),
    ),
    CoursePage(
        "marks", "Marking rows",
        "So when a seed does not fit, mark its row. When the stack is empty, search that row "
        "for an open cell that touches the flood. Now even a tiny stack leaves no holes.",
        BARS, scripts.MARK, _ALL, 3, (0, 0), Pump(6),
    ),
)
_CLAIMS = (
    CoursePage(
        "keepers", "What Polder fills",
        "Your walls cut the open cells into pools. An eel is a keeper: its pool must stay as it "
        "is. The game must claim every other pool, which means to turn it into land.",
        KEEPER_LAST, scripts.LAND, speed=3, pump=_REGIONS,
    ),
    CoursePage(
        "map-b", "Maps A and B",
        "Does a pool hold a keeper? Flood it and see. But that would spoil the real map, A. So "
        "flood a copy, map B, from its first open cell in reading order.",
        KEEPER_LAST, scripts.SCRATCH, _BOTH_MAPS, 3, pump=_SIMPLE,
        ends=lambda shot: shot.act is Act.NO_KEEPER,
    ),
    CoursePage(
        "claim", "No keeper: claim it",
        "The flood meets no keeper, so this pool is ours. Map B shows just which cells to turn "
        "into land on map A.",
        KEEPER_LAST, scripts.CLAIM, _BOTH_MAPS, 3, pump=_SIMPLE,
    ),
    CoursePage(
        "rest", "A keeper: claim the rest",
        "This time the flood meets the keeper. There is no need to flood again: claim all that "
        "is still open on map B. This method is called simple.",
        KEEPER_FIRST, scripts.SIMPLE, _BOTH_MAPS, 3, pump=_SIMPLE,
    ),
    CoursePage(
        "buried", "Two keepers",
        "Here are three pools, and only the middle one should be claimed. How many will simple "
        "claim?",
        TWO_KEEPERS, scripts.SIMPLE, _BOTH_MAPS, 4, pump=_SIMPLE,
        question=Question(
            ("One", "Two", "Three"), 1,
            "It meets the top keeper and claims all the rest, so it buries the other keeper.",
        ),
    ),
    CoursePage(
        "missed", "Many pools",
        "Simple can also claim too little. Here the first pool has no keeper, so it claims that "
        "one and stops. It never looks at the others.",
        POCKETS, scripts.SIMPLE, _BOTH_MAPS, 3, pump=_SIMPLE,
    ),
    CoursePage(
        "ids", "A number for each pool",
        "So flood every pool in turn, each with a number of its own: its ID. Claim it if no "
        "keeper is on that ID. This is right on any map.",
        POCKETS, scripts.REGIONS, _BOTH_MAPS | Shows.IDS, 3, pump=_REGIONS,
    ),
    CoursePage(
        "6502", "On a real 8-bit chip",
        "The 6502 drove many computers of the 1980s. Polder comes with simple written for it, with "
        "runs and marks. To claim half of a map of 256 by 208 cells, it takes:",
        figures=(
            ("Maps A and B, eight cells to a byte", "13,312 bytes"),
            ("Code", "687 bytes"),
            ("Stack", "256 bytes"),
            ("Marks, a byte for each row", "208 bytes"),
            ("Odds and ends", "29 bytes"),
            ("Memory in all", "14,492 bytes"),
            ("Ticks of the chip's clock", "453,690 cycles"),
            ("Time, at a million ticks a second", "0.45 seconds"),
        ),
    ),
)
# fmt: on
COURSE = (*_FLOODS, *_CLAIMS, *PUZZLES)
