"""What stands beside an experiment's map: legend, gauge, graph, code and stack."""

from collections.abc import Sequence

import pyxel

from ...fill import Stack
from ...palette import roles
from ...rules.units import Point
from ...ui import layout, sprites, text
from ...ui.layout import GAP, Box, Part
from ...view.readouts.gauge import draw_gauge
from ..experiment import HISTORY, Experiment
from ..scripts import Script
from .lab_view import DOTS, REGION_COLOURS, SMALL_LETTER, SMALL_LINE

HEADER = text.LINE + 2
TIMELINE = 10  # a strip that is kept free under the map
CAPTION = 3 * text.LINE
CODE_WIDTH = 2 + SMALL_LETTER * 26  # letters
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


def gauge(stack: Stack, spilling: bool) -> list[Part]:
    def bar(box: Box) -> None:
        left, beside = box.split_right(text.width(f"peak {'0' * len(str(stack.size))}"), GAP)
        draw_gauge(left.x, left.y, left.width, text.CAPITAL, stack, spilling)
        text.right(beside.right, beside.y, f"peak {stack.peak}")

    return [layout.pair("Bytes", f"{stack.used} of {stack.size}"), Part(0, text.LINE, bar)]


def counts(experiment: Experiment) -> list[Part]:
    """The stack's gauge and the tallies."""
    claim = experiment.claim
    return [
        *gauge(claim.stack, experiment.spilling),
        layout.pair("Steps", str(claim.steps)),
        layout.pair("Overflows", str(claim.stack.overflows)),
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


def draw_code(script: Script, lit: int | None, box: Box) -> None:
    """If the box is too short, it scrolls to the lit line."""
    room = box.height // SMALL_LINE
    first = max(0, (lit or 0) + 1 - room)
    for number, line in enumerate(script[first : first + room], first):
        row = box._replace(y=box.y + (number - first) * SMALL_LINE, height=SMALL_LINE)
        face, ink = (roles.PAPER, roles.INK) if number == lit else (roles.INK, roles.PAPER)
        draw_small(row, line.code, face, ink)


def draw_stack(seeds: Sequence[Point], count: int, flood: str, box: Box) -> None:
    """A pile that grows upwards, or a queue with its front at the top.

    `seeds` are oldest first. Of the `count` in all, they must include those that are taken next.
    """
    queue = flood == "queue"
    label, *places = [
        row
        for column in box.columns(max(1, (box.width + 1) // (SEED_WIDTH + 1)), gap=1)
        for row in column.rows(box.height // SMALL_LINE)[:: 1 if queue else -1]
    ]
    draw_small(label, "front" if queue else "stack", roles.INK, text.QUIET)
    room = len(places) if count <= len(places) else len(places) - 1
    entries = [f"{x},{y}" for x, y in (seeds[:room] if queue else seeds[-room:])]
    if count > room:
        entries.insert(room if queue else 0, f"+{count - room}")
    for entry, place in zip(entries, places, strict=False):
        draw_small(place, entry, roles.DEEP, roles.JELLY if flood == "recursive" else roles.GOLD)


def draw_small(box: Box, words: str, face: int, ink: int) -> None:
    pyxel.rect(*box, face)
    pyxel.text(box.x + 1, box.y + 1, words, ink)
