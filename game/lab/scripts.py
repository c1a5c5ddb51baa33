"""The fills as pseudocode. Each line knows the acts that light it, and what to say of them."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..fill.record import Deed, Step
from ..rules.units import Point


class Moment(Enum):
    """What a script speaks of, beside the deeds in a fill's record."""

    READY = auto()
    BEGIN = auto()  # a queue floods its first cell
    NO_KEEPER = auto()
    PAINT_REST = auto()
    DONE = auto()


Act = Deed | Moment


def acts_in(log: Iterable[Step]) -> Iterator[tuple[Act, Step]]:
    """A search and the push of what it found are told as one."""
    before = None
    for step in log:
        if before is Deed.FIND:
            yield Deed.FIND, step
        elif before is Deed.POP_OLDEST and step.deed is Deed.FLOOD:
            yield Moment.BEGIN, step
        elif step.deed is not Deed.FIND:
            yield step.deed, step
        before = step.deed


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
_SKIP = Line(" if flooded, skip it", {Deed.SKIP: "Another seed got here first. Nothing to do."})
_FLOOD = Line(" flood its cell", {Deed.FLOOD: "Flood the seed's cell."})
_POP = Line(" pop a seed", {Deed.POP: "Pop {at} off the top of the stack."})
_PUSH = Line("  push a seed", {Deed.PUSH: "Push {at} on top of the stack."})

SPREAD = (Line("", {Deed.FLOOD: "The flood spreads.", Moment.BEGIN: "The flood starts here."}),)
SEEDS = (
    _LOOP,
    Line(" take a seed", {Deed.POP: "Take a seed."}),
    _SKIP,
    _FLOOD,
    _NEIGHBOURS,
    Line("  leave a seed", {Deed.PUSH: "This neighbour is open, so leave a seed on it."}),
)
STACK = (_LOOP, _POP, _SKIP, _FLOOD, _NEIGHBOURS, _PUSH)
NO_ROOM = Line(
    "  no room? overflow!", {Deed.SPILL: "Overflow! There is no room for a seed at {at}."}
)
OVERFLOW = (*STACK, NO_ROOM)
RECURSION = (
    Line("fill(cell):", {Deed.PUSH: "A call of fill begins at {at}, and goes on the stack."}),
    Line(" flood the cell", {Deed.FLOOD: "This call floods its own cell."}),
    _NEIGHBOURS,
    Line("  fill(neighbour)", {Deed.SPILL: "Overflow! There is no room for a call at {at}."}),
    Line(" return", {Deed.POP: "No neighbour is open. The call ends, and leaves the stack."}),
)
QUEUE = (
    _LOOP,
    Line(" take the oldest seed", {Deed.POP_OLDEST: "Take {at} from the front of the queue."}),
    Line(" flood it, if it is open", {Moment.BEGIN: "The first seed's cell is open: flood it."}),
    _NEIGHBOURS,
    Line("  add a seed at the back", {Deed.PUSH: "Add {at} at the back of the queue."}),
    Line("  flood its cell at once", {Deed.FLOOD: "Flood {at} now, so it is added only once."}),
)
RUNS = (
    _LOOP,
    _POP,
    _SKIP,
    Line(" flood its whole run", {Deed.FLOOD: "Flood left and right, as far as the run goes."}),
    Line(" for each run it touches:"),
    Line("  push a seed", {Deed.PUSH: "Push {at}: one seed for the whole of that run."}),
)
ROWS = (
    _LOOP,
    _POP,
    Line(" flood its row's runs", {Deed.FLOOD: "In its row, flood each run that the flood meets."}),
    Line(" for each row they touch:"),
    Line("  push a seed", {Deed.PUSH: "Push {at}: one seed for the whole of that row."}),
)
_DROP = Line("  no room? drop it", {Deed.SPILL: "There is no room for a seed, so it is dropped."})
_MARK = Line(
    "  no room? mark its row", {Deed.SPILL: "There is no room for a seed, so its row is marked."}
)
_SEARCH = Line(
    " empty? search the marks",
    {
        Deed.FIND: "The stack is empty, so search a marked row. {at} touches the flood: push it.",
        Deed.UNMARK: "Nothing open in the marked row touches the flood now. Rub out the mark.",
    },
)
DROP, MARK = script_for("span", drops=True), script_for("span", drops=False)

LAND = (Line("", {Deed.PAINT: "This pool has no keeper, so it becomes land."}),)
_COPY = Line("copy map A to map B", {Deed.COPY: "Copy a row of map A to map B."})
SCRATCH = (
    _COPY,
    Line("flood B's first pool", {Deed.SURVEY: "Flood on map B. Map A does not change."}),
    Line(
        "look for a keeper in it",
        {
            Deed.JUDGE: "A keeper is on a flooded cell: this is its pool.",
            Moment.NO_KEEPER: "No keeper is on a flooded cell: this pool has none.",
        },
    ),
)
CLAIM = (
    *SCRATCH,
    Line("if there is none:"),
    Line(" claim that pool on A", {Deed.PAINT: "What is flooded on map B becomes land on map A."}),
)
SIMPLE = (
    *CLAIM,
    Line("else:"),
    Line(
        " claim all the rest on A",
        {Moment.PAINT_REST: "What is still open on map B becomes land on map A."},
    ),
)
REGIONS = (
    _COPY,
    Line("for each pool on B:"),
    Line(" flood it with a new ID", {Deed.SURVEY: "Flood this pool with ID {id}."}),
    Line(
        " look for a keeper on it",
        {
            Deed.JUDGE: "A keeper is on ID {id}, so that pool stays as it is.",
            Moment.NO_KEEPER: "No keeper is on ID {id}.",
        },
    ),
    Line(" if there is none:"),
    Line("  claim that ID on A", {Deed.PAINT: "What has ID {id} on map B becomes land on map A."}),
)
