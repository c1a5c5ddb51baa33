"""The fills as pseudocode. Each line knows the acts that light it, and what to say of them."""

from enum import Enum, auto
from typing import NamedTuple

from ..rules.units import Point


class Act(Enum):
    READY = auto()
    BEGIN = auto()  # a queue floods its first cell
    TAKE = auto()
    SKIP = auto()
    FLOOD = auto()
    PUSH = auto()
    SPILL = auto()
    FIND = auto()
    UNMARK = auto()
    CALL = auto()
    RETURN = auto()
    COPY = auto()
    SURVEY = auto()
    NO_KEEPER = auto()
    KEEPER = auto()
    CLAIM = auto()
    CLAIM_REST = auto()
    DONE = auto()


class Line(NamedTuple):
    code: str
    says: dict[Act, str] = {}  # noqa: RUF012 - never changed. {at} and {id} are filled in


Script = tuple[Line, ...]


def lit_by(script: Script, act: Act) -> int | None:
    return next((number for number, line in enumerate(script) if act in line.says), None)


def told(script: Script, act: Act, at: Point | None, region: int = 0) -> str:
    """What the script says of an act, which may be nothing."""
    line, (x, y) = lit_by(script, act), at or (0, 0)
    return "" if line is None else script[line].says[act].format(at=f"{x},{y}", id=region)


def script_for(flood: str, drops: bool) -> Script:
    """A whole flood, with what it does when its stack is full."""
    if flood == "recursive":
        return RECURSION
    loop = {"pixel": STACK, "span": RUNS, "rows": ROWS, "queue": QUEUE}[flood]
    return (*loop, _DROP) if drops else (*loop, _MARK, _SEARCH)


_LOOP = Line("while there are seeds:")
_NEIGHBOURS = Line(" for each open neighbour:")
_SKIP = Line(" if flooded, skip it", {Act.SKIP: "Another seed got here first. Nothing to do."})
_FLOOD = Line(" flood its cell", {Act.FLOOD: "Flood the seed's cell."})
_POP = Line(" pop a seed", {Act.TAKE: "Pop {at} off the top of the stack."})
_PUSH = Line("  push a seed", {Act.PUSH: "Push {at} on top of the stack."})

SPREAD = (Line("", {Act.FLOOD: "The flood spreads.", Act.BEGIN: "The flood starts here."}),)
SEEDS = (
    _LOOP,
    Line(" take a seed", {Act.TAKE: "Take a seed."}),
    _SKIP,
    _FLOOD,
    _NEIGHBOURS,
    Line("  leave a seed", {Act.PUSH: "This neighbour is open, so leave a seed on it."}),
)
STACK = (_LOOP, _POP, _SKIP, _FLOOD, _NEIGHBOURS, _PUSH)
NO_ROOM = Line(
    "  no room? overflow!", {Act.SPILL: "Overflow! There is no room for a seed at {at}."}
)
OVERFLOW = (*STACK, NO_ROOM)
RECURSION = (
    Line("fill(cell):", {Act.CALL: "A call of fill begins at {at}, and goes on the stack."}),
    Line(" flood the cell", {Act.FLOOD: "This call floods its own cell."}),
    _NEIGHBOURS,
    Line("  fill(neighbour)", {Act.SPILL: "Overflow! There is no room for a call at {at}."}),
    Line(" return", {Act.RETURN: "No neighbour is open. The call ends, and leaves the stack."}),
)
QUEUE = (
    Line("flood the first cell", {Act.BEGIN: "Flood the cell of the first seed."}),
    _LOOP,
    Line(" take the oldest seed", {Act.TAKE: "Take {at} from the front of the queue."}),
    _NEIGHBOURS,
    Line("  flood it", {Act.FLOOD: "Flood its neighbour, {at}."}),
    Line("  add a seed at the back", {Act.PUSH: "Add {at} at the back of the queue."}),
)
RUNS = (
    _LOOP,
    _POP,
    _SKIP,
    Line(" flood its whole run", {Act.FLOOD: "Flood left and right, as far as the run goes."}),
    Line(" for each run it touches:"),
    Line("  push a seed", {Act.PUSH: "Push {at}: one seed for the whole of that run."}),
)
ROWS = (
    _LOOP,
    _POP,
    Line(" flood its row's runs", {Act.FLOOD: "In its row, flood each run that the flood meets."}),
    Line(" for each row they touch:"),
    Line("  push a seed", {Act.PUSH: "Push {at}: one seed for the whole of that row."}),
)
_DROP = Line("  no room? drop it", {Act.SPILL: "There is no room for a seed, so it is dropped."})
_MARK = Line(
    "  no room? mark its row", {Act.SPILL: "There is no room for a seed, so its row is marked."}
)
_SEARCH = Line(
    " empty? search the marks",
    {
        Act.FIND: "The stack is empty, so search a marked row. {at} touches the flood: push it.",
        Act.UNMARK: "Nothing open in the marked row touches the flood now. Rub out the mark.",
    },
)
DROP, MARK = script_for("span", drops=True), script_for("span", drops=False)

LAND = (Line("", {Act.CLAIM: "This pool has no keeper, so it becomes land."}),)
_COPY = Line("copy map A to map B", {Act.COPY: "Copy a row of map A to map B."})
SCRATCH = (
    _COPY,
    Line("flood B's first pool", {Act.SURVEY: "Flood on map B. Map A does not change."}),
    Line(
        "look for a keeper in it",
        {
            Act.KEEPER: "A keeper is on a flooded cell: this is its pool.",
            Act.NO_KEEPER: "No keeper is on a flooded cell: this pool has none.",
        },
    ),
)
CLAIM = (
    *SCRATCH,
    Line("if there is none:"),
    Line(" claim that pool on A", {Act.CLAIM: "What is flooded on map B becomes land on map A."}),
)
SIMPLE = (
    *CLAIM,
    Line("else:"),
    Line(
        " claim all the rest on A",
        {Act.CLAIM_REST: "What is still open on map B becomes land on map A."},
    ),
)
REGIONS = (
    _COPY,
    Line("for each pool on B:"),
    Line(" flood it with a new ID", {Act.SURVEY: "Flood this pool with ID {id}."}),
    Line(
        " look for a keeper on it",
        {
            Act.KEEPER: "A keeper is on ID {id}, so that pool stays as it is.",
            Act.NO_KEEPER: "No keeper is on ID {id}.",
        },
    ),
    Line(" if there is none:"),
    Line("  claim that ID on A", {Act.CLAIM: "What has ID {id} on map B becomes land on map A."}),
)
