"""Where the Lab's parts are, and what can be shown under its map."""

from collections.abc import Callable

from ...ui import layout
from ...ui.layout import ABOVE_FOOTER, GAP, Box
from ..experiment import Experiment
from ..views import instruments
from .drawings import SHAPE_SIZE

CELL = 4
MAP_WIDTH, MAP_HEIGHT = (cells * CELL for cells in SHAPE_SIZE)
_UPPER, _LOWER = ABOVE_FOOTER.inset(1, 0).split_top(
    instruments.HEADER + MAP_HEIGHT + instruments.TIMELINE, 1
)
_LEFT, TABS = _UPPER.split_left(MAP_WIDTH, GAP // 2)
HEADER, _UNDER_HEADER = _LEFT.split_top(instruments.HEADER)
WINDOW, TIMELINE = _UNDER_HEADER.split_top(MAP_HEIGHT)
CAPTION, PANEL = _LOWER.inset(1, 0).split_top(instruments.CAPTION, 1)
KEY_WIDTH = 88
SEEDS_LISTED = 64  # more than the panel has room for


def _key(experiment: Experiment, box: Box) -> None:
    instruments.draw_legend(_beside_counts(experiment, box, KEY_WIDTH))


def _code(experiment: Experiment, box: Box) -> None:
    code, pile = box.split_left(instruments.CODE_WIDTH, 2 * GAP)
    instruments.draw_code(experiment.script, experiment.lit, code)
    flood, stack = experiment.pump.flood, experiment.claim.stack
    seeds = stack.seeds() if flood == "queue" else stack.seeds(SEEDS_LISTED)
    instruments.draw_stack(seeds, stack.used // experiment.claim.flood.entry_bytes, flood, pile)


def _graph(experiment: Experiment, box: Box) -> None:
    instruments.draw_graph(experiment, _beside_counts(experiment, box, instruments.GRAPH_WIDTH))


def _beside_counts(experiment: Experiment, box: Box, width: int) -> Box:
    """Draw the counts, leaving that much room."""
    counts, rest = box.inset(0, GAP).split_right(width, 3 * GAP)
    claim = experiment.claim
    layout.draw_parts(instruments.counts(claim.stack, claim.steps, experiment.spilling), counts)
    return rest


PANELS: dict[str, Callable[[Experiment, Box], None]] = {"key": _key, "code": _code, "graph": _graph}
