"""What stands beside an experiment's map: legend, gauge, graph, code and stack."""

from collections.abc import Sequence

import pyxel

from ...fill import Stack
from ...palette import roles
from ...ui import layout, sprites, text
from ...ui.layout import GAP, Box, Part
from ...view.readouts.gauge import draw_gauge
from ..experiment import HISTORY, Experiment
from ..listings import LISTINGS
from .lab_view import DOTS, REGION_COLOURS, SMALL_LETTER, SMALL_LINE

HEADER = text.LINE + 2
TIMELINE = 10  # a strip that is kept free under the map
CAPTION = 3 * text.LINE
CODE_WIDTH = 2 + SMALL_LETTER * max(len(line) for code in LISTINGS.values() for line in code.lines)
SEED_WIDTH = len("255,255") * SMALL_LETTER + 1
GRAPH_WIDTH = HISTORY
SWATCH = text.CAPITAL
_LEGEND = (
    ((roles.SEA,), "open"),
    ((roles.EARTH,), "wall"),
    (REGION_COLOURS, "IDs"),
    ((roles.DEEP,), "old ID"),
    ((roles.GRASS,), "done"),
    ((roles.GOLD,), "seed"),
    ((roles.CRAB,), "mark"),
    ((), "keeper"),
)
LEGEND_COLUMNS = 2
LEGEND_HEIGHT = len(_LEGEND) // LEGEND_COLUMNS * text.LINE


def draw_header(box: Box, title: str, note: str = "") -> None:
    text.write(box.x, box.text_y, title, roles.FOAM, bold=True)
    text.right(box.right, box.text_y, note, text.QUIET)


def draw_legend(box: Box) -> None:
    rows = box.rows(len(_LEGEND) // LEGEND_COLUMNS)
    places = [place for row in rows for place in row.columns(LEGEND_COLUMNS)]
    for (colours, meaning), place in zip(_LEGEND, places, strict=True):
        swatch = place._replace(width=SWATCH, height=SWATCH)
        for colour in colours:
            pyxel.rect(*swatch, text.QUIET)
            pyxel.rect(*swatch.inset(1), colour)
            pyxel.pset(*swatch.middle, DOTS.get(colour, colour))
            place, swatch = swatch, swatch._replace(x=swatch.right - 1)
        if not colours:
            sprites.EEL_BODY.draw(*swatch.middle, 1)
        text.write(place.x + SWATCH + GAP // 2, place.y, meaning, text.QUIET)


def counts(experiment: Experiment) -> list[Part]:
    """The stack's gauge and the tallies."""
    claim, stack = experiment.claim, experiment.claim.stack

    def gauge(box: Box) -> None:
        bar, beside = box.split_right(text.width(f"peak {'0' * len(str(stack.size))}"), GAP)
        draw_gauge(bar.x, bar.y, bar.width, text.CAPITAL, stack, experiment.spilling)
        text.right(beside.right, beside.y, f"peak {stack.peak}")

    tallies = [("Steps", str(claim.steps)), ("Overflows", str(stack.overflows))]
    return [
        layout.pair("Stack", f"{stack.used}/{stack.size} bytes"),
        Part(0, text.LINE, gauge),
        *(layout.pair(*tally) for tally in tallies),
    ]


def draw_graph(experiment: Experiment, box: Box) -> None:
    stack = experiment.claim.stack
    title, plot = box.split_top(text.LINE)
    text.write(title.x, title.y, "Depth over time")
    pyxel.rect(*plot, roles.DEEP)
    for column, depth in enumerate(experiment.depths):
        height = -(-depth * plot.height // max(stack.peak, stack.entry_bytes))
        colour = roles.CRAB if depth == stack.size else roles.GOLD
        pyxel.rect(plot.x + column, plot.bottom - height, 1, height, colour)


def draw_code(experiment: Experiment, box: Box) -> None:
    """The last line that did something is lit."""
    draw_lines(experiment.listing.lines, experiment.lit, box)


def draw_lines(lines: Sequence[str], lit: int | None, box: Box) -> None:
    for number, line in enumerate(lines):
        row = box._replace(y=box.y + number * SMALL_LINE, height=SMALL_LINE)
        face, ink = (roles.PAPER, roles.INK) if number == lit else (roles.INK, roles.PAPER)
        draw_small(row, line, face, ink)


def draw_stack(experiment: Experiment, box: Box) -> None:
    """Its real contents, as x,y, with the one that will be taken next first."""
    stack: Stack = experiment.claim.stack
    places = [
        column._replace(y=box.y + row * SMALL_LINE, height=SMALL_LINE)
        for column in box.columns((box.width + 1) // (SEED_WIDTH + 1), gap=1)
        for row in range(box.height // SMALL_LINE)
    ]
    room, queue = len(places), experiment.pump.flood == "queue"
    seeds = stack.seeds()[:room] if queue else stack.seeds(room)[::-1]
    entries = [f"{seed_x},{seed_y}" for seed_x, seed_y in seeds] or ["empty"]
    if (more := stack.used // stack.entry_bytes - room) > 0:
        entries[-1] = f"+{more + 1}"
    for number, (entry, place) in enumerate(zip(entries, places, strict=False)):
        draw_small(place, entry, roles.DEEP, roles.PAPER if number else roles.GOLD)


def draw_small(box: Box, words: str, face: int, ink: int) -> None:
    pyxel.rect(*box, face)
    pyxel.text(box.x + 1, box.y + 1, words, ink)
